#include "edit/document.h"

#include "edit/delta.h"
#include "formats/file-io.h"
#include "formats/format.h"

#include <glib/gi18n.h>

typedef struct {
  const char *name;
  TwPlace place;
  TwDelta *delta;
  guint64 revision; /* of the state on the other side of the step */
} Step;

struct _TwDocument {
  GObject parent_instance;

  TwAdventure *adventure;
  TwAdventure *base; /* the state at the start of the open transaction, or NULL */
  const char *open_name;
  char *run; /* of the last step, while that may still grow */

  GArray *steps;
  guint n_done;
  guint64 revision, saved_revision, last_revision;

  GFile *file;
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
step_clear (gpointer data)
{
  tw_delta_free (((Step *) data)->delta);
}

static void
tw_document_finalize (GObject *object)
{
  TwDocument *self = TW_DOCUMENT (object);

  g_clear_pointer (&self->adventure, tw_part_unref);
  g_clear_pointer (&self->base, tw_part_unref);
  g_array_unref (self->steps);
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
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, step_clear);
}

static void
emit_changed (TwDocument *self)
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
  g_array_set_size (self->steps, 0);
  self->n_done = 0;
  self->revision = self->saved_revision = ++self->last_revision;
  emit_changed (self);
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

TwAdventure *
tw_document_amend (TwDocument *self, const char *name)
{
  const Step *step;

  g_assert (self->n_done > 0);

  tw_document_begin (self, name);
  step = &g_array_index (self->steps, Step, --self->n_done);
  tw_delta_apply (step->delta, &self->base);
  self->revision = step->revision;
  g_array_set_size (self->steps, self->n_done);
  return tw_document_edit (self);
}

TwAdventure *
tw_document_begin_run (TwDocument *self, const char *name, const char *run)
{
  TwAdventure *adventure =
    (run && g_strcmp0 (run, self->run) == 0 ? tw_document_amend : tw_document_begin) (self, name);

  self->run = g_strdup (run);
  return adventure;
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
tw_document_preview (TwDocument *self)
{
  emit_changed (self);
}

void
tw_document_cancel (TwDocument *self)
{
  tw_document_end_run (self);
  tw_document_rewind (self);
  g_clear_pointer (&self->base, tw_part_unref);
  emit_changed (self);
}

void
tw_document_commit (TwDocument *self, TwPlace place)
{
  Step step = { self->open_name, place, NULL, self->revision };

  g_return_if_fail (self->base);

  if (!(step.delta = tw_delta_new (self->base, self->adventure))) {
    tw_document_cancel (self);
    return;
  }
  g_clear_pointer (&self->base, tw_part_unref);
  g_array_set_size (self->steps, self->n_done++);
  g_array_append_val (self->steps, step);
  self->revision = ++self->last_revision;
  emit_changed (self);
}

const char *
tw_document_get_undo_name (TwDocument *self)
{
  return self->n_done > 0 ? g_array_index (self->steps, Step, self->n_done - 1).name : NULL;
}

const char *
tw_document_get_redo_name (TwDocument *self)
{
  return self->n_done < self->steps->len ? g_array_index (self->steps, Step, self->n_done).name : NULL;
}

static void
cross_step (TwDocument *self, guint index)
{
  Step *step = &g_array_index (self->steps, Step, index);
  guint64 revision = step->revision;
  TwPlace place = step->place;

  tw_document_end_run (self);
  tw_delta_apply (step->delta, &self->adventure);
  step->revision = self->revision;
  self->revision = revision;
  emit_changed (self);
  g_signal_emit (self, signals[SIGNAL_TRAVELLED], 0, &place);
}

void
tw_document_undo (TwDocument *self)
{
  tw_document_settle (self);
  if (self->n_done > 0)
    cross_step (self, --self->n_done);
}

void
tw_document_redo (TwDocument *self)
{
  tw_document_settle (self);
  if (self->n_done < self->steps->len)
    cross_step (self, self->n_done++);
}

gboolean
tw_document_is_modified (TwDocument *self)
{
  return self->revision != self->saved_revision;
}

gboolean
tw_document_is_untouched (TwDocument *self)
{
  return !self->name && self->steps->len == 0 && !self->base;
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

gboolean
tw_document_save (TwDocument *self, GFile *file, GError **error)
{
  tw_document_settle (self);
  if (!tw_format_save (&tw_format_thinwall, file, self->adventure, &(TwFormatOptions){ 0 }, error))
    return FALSE;
  set_file (self, file, NULL);
  self->saved_revision = self->revision;
  emit_changed (self);
  return TRUE;
}

const TwAdventure *
tw_document_get_base (TwDocument *self)
{
  return self->base;
}
