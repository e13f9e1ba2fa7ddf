#include "edit/core/document.h"

#include "base/file-io.h"

#include <glib/gi18n.h>

/* No state has this revision. */
#define NO_REVISION G_MAXUINT64

struct _TwDocument {
  GObject parent_instance;

  TwAdventure *adventure;
  TwAdventure *base; /* the state at the start of the open transaction, or NULL */
  const char *open_name;
  char *run; /* of the last step, while that may still grow */

  TwHistory history;
  guint64 revision, saved_revision, first_revision, last_revision;

  GFile *file;
  guint64 fingerprint;
  char *name;
};

G_DEFINE_FINAL_TYPE (TwDocument, tw_document, G_TYPE_OBJECT)

enum {
  SIGNAL_CHANGED,
  SIGNAL_TRAVELLED,
  SIGNAL_INTERRUPTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
tw_document_finalize (GObject *object)
{
  TwDocument *self = TW_DOCUMENT (object);

  g_clear_pointer (&self->adventure, tw_part_unref);
  g_clear_pointer (&self->base, tw_part_unref);
  g_array_unref (self->history.steps);
  g_clear_object (&self->file);
  g_free (self->name);
  g_free (self->run);

  G_OBJECT_CLASS (tw_document_parent_class)->finalize (object);
}

static void
tw_document_class_init (TwDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tw_document_finalize;

  signals[SIGNAL_CHANGED] =
    g_signal_new ("changed", TW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_TRAVELLED] = g_signal_new ("travelled", TW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                            G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SIGNAL_INTERRUPTED] =
    g_signal_new ("interrupted", TW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_document_init (TwDocument *self)
{
  self->history = tw_history_make (TW_HISTORY_BYTES);
}

void
tw_document_emit_changed (TwDocument *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
set_adventure (TwDocument *self, const TwAdventure *adventure)
{
  TwAdventure *held = tw_part_ref (adventure);

  g_clear_pointer (&self->adventure, tw_part_unref);
  self->adventure = held;
}

static void
set_file (TwDocument *self, GFile *file, const char *name)
{
  char *old_name = self->name;

  tw_document_end_run (self);
  g_set_object (&self->file, file);
  self->name = file ? tw_file_get_name (file) : g_strdup (name);
  g_free (old_name);
}

TwDocument *
tw_document_new (const TwAdventure *adventure)
{
  TwDocument *self = g_object_new (TW_TYPE_DOCUMENT, NULL);

  set_adventure (self, adventure);
  return self;
}

void
tw_document_reset (TwDocument *self, const TwAdventure *adventure, GFile *file, const char *name)
{
  tw_document_settle (self);
  set_adventure (self, adventure);
  set_file (self, file, name);
  tw_history_clear (&self->history);
  self->fingerprint = 0;
  self->revision = self->saved_revision = self->first_revision = ++self->last_revision;
  tw_document_emit_changed (self);
}

const TwAdventure *
tw_document_get (TwDocument *self)
{
  return self->adventure;
}

void
tw_document_settle (TwDocument *self)
{
  if (self->base)
    g_signal_emit (self, signals[SIGNAL_INTERRUPTED], 0);
  g_warn_if_fail (self->base == NULL);
}

gboolean
tw_document_is_busy (TwDocument *self)
{
  return self->base != NULL;
}

TwAdventure *
tw_document_begin (TwDocument *self, const char *name)
{
  tw_document_settle (self);
  self->base = tw_part_ref (self->adventure);
  self->open_name = name;
  tw_document_end_run (self);
  return tw_document_edit (self);
}

TwAdventure *
tw_document_edit (TwDocument *self)
{
  g_assert (self->base);

  return tw_part_edit (&self->adventure);
}

/* Takes the last step into the transaction that has just begun, and returns its name. */
static const char *
reopen (TwDocument *self)
{
  const TwStep *step;
  const char *name;

  g_assert (self->history.n_done > 0);

  step = tw_history_cross (&self->history, FALSE, &self->base);
  name = step->name;
  self->revision = step->revision;
  tw_history_drop_redo (&self->history);
  return name;
}

void
tw_document_take (TwDocument *self, const char *name, const TwAdventure *adventure, TwPlace place)
{
  tw_document_begin (self, name);
  if (!name)
    self->open_name = reopen (self);
  set_adventure (self, adventure);
  tw_document_commit (self, place);
}

TwAdventure *
tw_document_begin_run (TwDocument *self, const char *name, const char *run)
{
  gboolean goes_on = run && g_strcmp0 (run, self->run) == 0;

  tw_document_begin (self, name);
  if (goes_on)
    reopen (self);
  self->run = g_strdup (run);
  return tw_document_edit (self);
}

void
tw_document_follow (TwDocument *self, GCallback catch_up, GCallback announce, gpointer editor)
{
  if (catch_up)
    g_signal_connect_object (self, "changed", catch_up, editor, G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "changed", announce, editor, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
tw_document_end_run (TwDocument *self)
{
  g_clear_pointer (&self->run, g_free);
}

void
tw_document_rewind (TwDocument *self)
{
  g_return_if_fail (self->base);

  set_adventure (self, self->base);
}

void
tw_document_cancel (TwDocument *self)
{
  tw_document_end_run (self);
  tw_document_rewind (self);
  g_clear_pointer (&self->base, tw_part_unref);
  tw_document_emit_changed (self);
}

void
tw_document_commit (TwDocument *self, TwPlace place)
{
  TwStep step = { self->open_name, place, NULL, self->revision };

  g_return_if_fail (self->base);

  if (!(step.delta = tw_delta_new (self->base, self->adventure))) {
    tw_document_cancel (self);
    return;
  }
  g_clear_pointer (&self->base, tw_part_unref);
  tw_history_push (&self->history, step);
  self->revision = ++self->last_revision;
  tw_document_emit_changed (self);
}

static const char *
get_step_name (TwDocument *self, gboolean redo)
{
  const TwStep *step = tw_history_peek (&self->history, redo);

  return step ? step->name : NULL;
}

const char *
tw_document_get_undo_name (TwDocument *self)
{
  return get_step_name (self, FALSE);
}

const char *
tw_document_get_redo_name (TwDocument *self)
{
  return get_step_name (self, TRUE);
}

static void
cross_step (TwDocument *self, gboolean redo)
{
  guint64 revision;
  TwPlace place;
  TwStep *step;

  tw_document_settle (self);
  if (!tw_history_peek (&self->history, redo))
    return;
  tw_document_end_run (self);
  step = tw_history_cross (&self->history, redo, &self->adventure);
  place = step->place;
  revision = step->revision;
  step->revision = self->revision;
  self->revision = revision;
  tw_document_emit_changed (self);
  g_signal_emit (self, signals[SIGNAL_TRAVELLED], 0, &place);
}

void
tw_document_undo (TwDocument *self)
{
  cross_step (self, FALSE);
}

void
tw_document_redo (TwDocument *self)
{
  cross_step (self, TRUE);
}

gboolean
tw_document_is_modified (TwDocument *self)
{
  return self->revision != self->saved_revision;
}

gboolean
tw_document_is_untouched (TwDocument *self)
{
  return !self->name && self->history.steps->len == 0 && !self->base && !tw_document_is_modified (self);
}

GFile *
tw_document_get_file (TwDocument *self)
{
  return self->file;
}

const char *
tw_document_get_name (TwDocument *self)
{
  return self->name ? self->name : _ ("Untitled");
}

const char *
tw_document_get_label (TwDocument *self)
{
  const char *name = tw_document_get_name (self), *title = tw_document_get (self)->title;

  return !self->file && g_str_equal (name, _ ("Untitled")) && title && *title ? title : name;
}

guint64
tw_document_get_fingerprint (TwDocument *self)
{
  return self->fingerprint;
}

void
tw_document_set_fingerprint (TwDocument *self, guint64 fingerprint)
{
  self->fingerprint = fingerprint;
}

guint64
tw_document_get_revision (TwDocument *self)
{
  return self->revision;
}

void
tw_document_mark_saved (TwDocument *self, GFile *file, guint64 fingerprint, guint64 revision)
{
  /* The save was of an adventure that has since made way for this one. */
  if (revision < self->first_revision)
    return;
  set_file (self, file, NULL);
  self->fingerprint = fingerprint;
  self->saved_revision = revision;
  tw_document_emit_changed (self);
}

void
tw_document_mark_unsaved (TwDocument *self)
{
  self->saved_revision = NO_REVISION;
  tw_document_emit_changed (self);
}

void
tw_document_reload (TwDocument *self, const TwAdventure *adventure, guint64 fingerprint)
{
  tw_document_take (self, _ ("Reload"), adventure, TW_NOWHERE);
  tw_document_mark_saved (self, self->file, fingerprint, self->revision);
}

const TwHistory *
tw_document_get_history (TwDocument *self)
{
  return &self->history;
}

const TwAdventure *
tw_document_get_base (TwDocument *self)
{
  return self->base;
}

void
tw_adventure_set_properties (TwDocument *document, const char *title, TwOrigin origin)
{
  TwAdventure *adventure = tw_document_begin (document, _ ("Change Properties"));

  tw_set_string (&adventure->title, title);
  adventure->origin = origin;
  tw_document_commit (document, TW_NOWHERE);
}
