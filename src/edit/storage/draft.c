#include "edit/storage/draft.h"

#include "base/error.h"
#include "edit/storage/disk.h"
#include "edit/storage/state-folder.h"
#include "formats/core/format.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define ADVENTURE "draft.thinwall"
#define FACTS "draft.ini"
#define GROUP "Draft"

struct TwDraft {
  GMutex mutex; /* for all of the rest */
  char *folder;
  int lock; /* the folder's descriptor, or -1 */
  gboolean removed;
};

void
tw_draft_facts_clear (TwDraftFacts *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_object (&self->file);
  g_clear_pointer (&self->notes, g_free);
}

static TwDraft *
new_in (const char *folder)
{
  TwDraft *self = g_atomic_rc_box_new0 (TwDraft);

  g_mutex_init (&self->mutex);
  self->folder = g_strdup (folder);
  self->lock = -1;
  return self;
}

TwDraft *
tw_draft_new (void)
{
  g_autofree char *name = g_uuid_string_random ();
  g_autofree char *folder = tw_state_get_path ("drafts", name);

  return new_in (folder);
}

TwDraft *
tw_draft_ref (TwDraft *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
unlock (TwDraft *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

static void
clear_draft (gpointer data)
{
  TwDraft *self = data;

  unlock (self);
  g_mutex_clear (&self->mutex);
  g_free (self->folder);
}

void
tw_draft_unref (TwDraft *self)
{
  g_atomic_rc_box_release_full (self, clear_draft);
}

/* FALSE if someone else holds it. A file system without locks has every draft offered, which loses nothing. */
static gboolean
lock (TwDraft *self)
{
  unlock (self);
  self->lock = g_open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  return self->lock >= 0 && (flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

static gboolean
has_file (TwDraft *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

GPtrArray *
tw_draft_claim_all (void)
{
  g_autofree char *all = tw_state_get_path ("drafts", NULL);
  g_autoptr (GPtrArray) folders = tw_state_list (all);
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) tw_draft_unref);

  for (guint i = 0; i < folders->len; i++) {
    g_autoptr (TwDraft) draft = new_in (folders->pdata[i]);

    if (!lock (draft))
      continue;
    if (has_file (draft, ADVENTURE))
      g_ptr_array_add (drafts, g_steal_pointer (&draft));
    else
      tw_draft_remove (draft);
  }
  return drafts;
}

static char *
spell_facts (const TwDraftFacts *facts)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *uri = facts->file ? g_file_get_uri (facts->file) : NULL;

  if (facts->name)
    g_key_file_set_string (keys, GROUP, "Name", facts->name);
  if (uri)
    g_key_file_set_string (keys, GROUP, "File", uri);
  g_key_file_set_uint64 (keys, GROUP, "Checksum", facts->fingerprint);
  return g_key_file_to_data (keys, NULL, NULL);
}

/* The facts go second: beside an older adventure, a newer fingerprint would let it overwrite the file unasked. */
gboolean
tw_draft_write (TwDraft *self, const TwAdventure *adventure, const TwDraftFacts *facts, GError **error)
{
  g_autoptr (GBytes) bytes = tw_format_thinwall.write (adventure, &(TwFormatOptions){ 0 }, error);
  g_autofree char *text = spell_facts (facts);
  g_autoptr (GBytes) text_bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);

  if (!bytes || self->removed)
    return bytes != NULL;
  /* The first time, or after something has tidied the folder away. */
  if (!has_file (self, ADVENTURE)) {
    g_mkdir_with_parents (self->folder, 0700);
    lock (self);
  }
  return tw_state_write (self->folder, ADVENTURE, bytes, error) &&
         tw_state_write (self->folder, FACTS, text_bytes, error);
}

/* What the file holds now, if nothing has touched it since the facts were written, or else 0. */
static guint64
infer_fingerprint (GFile *file, const char *facts_path)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_TIME_CHANGED, 0, NULL, NULL);
  guint64 changed = info ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_CHANGED) : 0, found = 0;
  GStatBuf status;

  if (changed && g_stat (facts_path, &status) == 0 && (gint64) changed < status.st_mtime)
    tw_disk_compare (file, 0, &found);
  return found;
}

/* The adventure is worth having without them. */
static TwDraftFacts
read_facts (TwDraft *self, GFile *adventure)
{
  g_autofree char *path = g_build_filename (self->folder, FACTS, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *uri = NULL;
  TwDraftFacts facts = { 0 };
  GStatBuf status;

  if (g_stat (g_file_peek_path (adventure), &status) == 0)
    facts.time = (gint64) status.st_mtime * G_USEC_PER_SEC;
  if (!g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL))
    return facts;
  facts.name = g_key_file_get_string (keys, GROUP, "Name", NULL);
  facts.fingerprint = g_key_file_get_uint64 (keys, GROUP, "Checksum", NULL);
  if ((uri = g_key_file_get_string (keys, GROUP, "File", NULL)))
    facts.file = g_file_new_for_uri (uri);
  if (facts.file && !g_key_file_has_key (keys, GROUP, "Checksum", NULL))
    facts.fingerprint = infer_fingerprint (facts.file, path);
  return facts;
}

static void
set_aside (TwDraft *self)
{
  g_autofree char *name = g_path_get_basename (self->folder);
  g_autofree char *all = tw_state_get_path ("damaged-drafts", NULL);
  g_autofree char *folder = g_build_filename (all, name, NULL);

  if (g_mkdir_with_parents (all, 0700) == 0 && g_rename (self->folder, folder) == 0)
    tw_set_string (&self->folder, folder);
}

TwAdventure *
tw_draft_read (TwDraft *self, TwDraftFacts *facts, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, ADVENTURE, NULL);
  g_autoptr (GError) fault = NULL;
  TwAdventure *adventure;

  *facts = read_facts (self, file);
  adventure = tw_disk_read (file, NULL, &facts->notes, &fault);
  /* One from a later version, or too large for the memory that is free, may open another time. */
  if (g_error_matches (fault, TW_ERROR, TW_ERROR_INVALID))
    set_aside (self);
  if (fault)
    g_propagate_error (error, g_steal_pointer (&fault));
  return adventure;
}

void
tw_draft_remove (TwDraft *self)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&self->mutex);
  g_autofree char *adventure = g_build_filename (self->folder, ADVENTURE, NULL);

  /* First, so that no crash leaves it without its facts. */
  g_unlink (adventure);
  tw_state_remove_folder (self->folder);
  self->removed = TRUE;
}

const char *
tw_draft_get_folder (TwDraft *self)
{
  return self->folder;
}
