#include "edit/storage/disk.h"

#include "base/error.h"
#include "base/file-io.h"
#include "edit/storage/versions.h"
#include "formats/core/format.h"

/* The fingerprint of any file that cannot be read. */
#define UNREADABLE 1

G_DEFINE_QUARK (tw_disk_error, tw_disk_error)

/* It need only tell accidents apart, so half of the quickest checksum will do. */
guint64
tw_fingerprint (GBytes *bytes)
{
  g_autofree char *digits = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);

  return MAX (g_ascii_strtoull (digits + 16, NULL, 16), UNREADABLE + 1);
}

TwAdventure *
tw_disk_read (GFile *file, guint64 *fingerprint, char **notes, GError **error)
{
  g_autoptr (GBytes) bytes = tw_file_read (file, error);
  g_autoptr (GPtrArray) changes = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  TwAdventure *adventure =
    bytes ? tw_format_thinwall.read (bytes, &(TwFormatOptions){ .notes = changes }, error) : NULL;

  if (!adventure)
    tw_file_prefix_error (file, error);
  else if (fingerprint)
    *fingerprint = tw_fingerprint (bytes);
  if (notes)
    *notes = adventure && changes->len ? g_strjoinv ("\n\n", (char **) changes->pdata) : NULL;
  return adventure;
}

typedef struct {
  GBytes *bytes;       /* NULL if it is gone or cannot be read */
  guint64 fingerprint; /* 0 if it is gone */
  gint64 time;
} Content;

static Content
read_content (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::type,time::modified", 0, NULL, NULL);
  Content content = { 0 };

  /* Reading a pipe would wait for ever. */
  if (!info || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return content;
  content.bytes = tw_file_read (file, NULL);
  content.fingerprint = content.bytes ? tw_fingerprint (content.bytes) : UNREADABLE;
  content.time = (gint64) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) * G_USEC_PER_SEC;
  return content;
}

TwDiskState
tw_disk_compare (GFile *file, guint64 fingerprint, guint64 *found)
{
  Content content = read_content (file);

  g_clear_pointer (&content.bytes, g_bytes_unref);
  *found = content.fingerprint;
  return !*found ? TW_DISK_GONE : *found == fingerprint ? TW_DISK_SAME : TW_DISK_CHANGED;
}

static gboolean
replace (GFile *file, GBytes *bytes, gboolean force, guint64 *fingerprint, GError **error)
{
  static GMutex one_at_a_time;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&one_at_a_time);
  Content old = read_content (file);
  g_autoptr (GBytes) old_bytes = old.bytes;
  guint64 ours = tw_fingerprint (bytes), found;

  if (!force && old.fingerprint && old.fingerprint != *fingerprint && old.fingerprint != ours) {
    g_set_error (error, TW_DISK_ERROR, TW_DISK_ERROR_CHANGED, _ ("another program has changed it"));
    return FALSE;
  }

  /* The old version is kept first in case the process dies, but only if it is someone else's work: otherwise nothing
   * should come between looking at the file and replacing it. */
  if (old_bytes && old.fingerprint != *fingerprint)
    tw_versions_keep (file, old_bytes, old.time, TW_VERSIONS_BYTES);
  if (!tw_file_replace (file, bytes, error)) {
    /* Only the last sync may have failed. */
    if (tw_disk_compare (file, ours, &found) == TW_DISK_SAME)
      *fingerprint = ours;
    return FALSE;
  }
  if (old_bytes)
    tw_versions_keep (file, old_bytes, old.time, TW_VERSIONS_BYTES);
  tw_versions_keep (file, bytes, g_get_real_time (), TW_VERSIONS_BYTES);
  *fingerprint = ours;
  return TRUE;
}

gboolean
tw_disk_write (GFile *file, const TwAdventure *adventure, gboolean force, guint64 *fingerprint, GError **error)
{
  g_autoptr (GBytes) bytes = tw_format_thinwall.write (adventure, &(TwFormatOptions){ 0 }, error);

  if (bytes && replace (file, bytes, force, fingerprint, error))
    return TRUE;
  tw_file_prefix_error (file, error);
  return FALSE;
}
