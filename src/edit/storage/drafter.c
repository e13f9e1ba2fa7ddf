#include "edit/storage/drafter.h"

/* Tells the states of an adventure apart, those within a stroke too, with what a draft says of its file. */
typedef struct {
  guint stamp;
  guint64 fingerprint;
} State;

typedef struct {
  TwDraft *draft;
  TwAdventure *adventure;
  TwDraftFacts facts;
} Job;

struct _TwDrafter {
  GObject parent_instance;

  TwDocument *document;
  guint delay_ms;

  TwDraft *draft; /* NULL while there is nothing to keep */
  State drafted;  /* the last that was tried */
  guint timer;
  gboolean writing, overdue, failing, discarded;
};

G_DEFINE_FINAL_TYPE (TwDrafter, tw_drafter, G_TYPE_OBJECT)

static guint failed_signal;

static void follow (TwDrafter *self);
static void start_writing (TwDrafter *self);

static State
get_state (TwDrafter *self)
{
  return (State){ tw_document_get (self->document)->part.stamp, tw_document_get_fingerprint (self->document) };
}

static gboolean
has_unsaved_work (TwDrafter *self)
{
  const TwAdventure *base = tw_document_get_base (self->document);

  return !self->discarded &&
         (tw_document_is_modified (self->document) || (base && base != tw_document_get (self->document)));
}

static void
job_free (gpointer data)
{
  Job *job = data;

  tw_draft_unref (job->draft);
  tw_part_unref (job->adventure);
  tw_draft_facts_clear (&job->facts);
  g_free (job);
}

static void
run (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data, G_GNUC_UNUSED GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (tw_draft_write (job->draft, job->adventure, &job->facts, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwDrafter) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->failing;

  self->writing = FALSE;
  self->failing = !g_task_propagate_boolean (G_TASK (result), &error);
  if (self->failing && !was_failing && !self->discarded)
    g_signal_emit (self, failed_signal, 0, error->message);
  if (self->overdue)
    start_writing (self);
  follow (self);
}

static void
start_writing (TwDrafter *self)
{
  GFile *file = tw_document_get_file (self->document);
  g_autoptr (GTask) task = NULL;
  Job job;

  self->overdue = self->writing;
  if (self->writing || !has_unsaved_work (self))
    return;
  if (!self->draft)
    self->draft = tw_draft_new ();
  self->drafted = get_state (self);
  self->writing = TRUE;
  job = (Job){ tw_draft_ref (self->draft),
               tw_part_ref (tw_document_get (self->document)),
               { g_strdup (tw_document_get_name (self->document)), file ? g_object_ref (file) : NULL,
                 self->drafted.fingerprint, 0, NULL } };
  task = g_task_new (NULL, NULL, on_written, g_object_ref (self));
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, run);
}

static gboolean
on_due (gpointer data)
{
  TwDrafter *self = data;

  self->timer = 0;
  start_writing (self);
  return G_SOURCE_REMOVE;
}

static void
remove_draft (TwDrafter *self)
{
  if (self->draft)
    tw_draft_remove (self->draft);
  g_clear_pointer (&self->draft, tw_draft_unref);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->drafted = (State){ 0 };
}

static void
follow (TwDrafter *self)
{
  State state = get_state (self);

  if (!has_unsaved_work (self)) {
    /* Removing would wait for the write, which comes back here anyway. */
    if (!self->writing && !tw_document_is_busy (self->document))
      remove_draft (self);
  } else if (!self->timer && (state.stamp != self->drafted.stamp || state.fingerprint != self->drafted.fingerprint)) {
    /* Ahead of input and painting, which a long drag could otherwise keep it behind. */
    self->timer = g_timeout_add_full (G_PRIORITY_HIGH, self->delay_ms, on_due, self, NULL);
  }
}

void
tw_drafter_resume (TwDrafter *self, TwDraft *draft, const TwDraftFacts *facts)
{
  remove_draft (self);
  tw_document_set_fingerprint (self->document, facts->fingerprint);
  self->drafted = get_state (self);
  tw_document_mark_unsaved (self->document);
  self->draft = tw_draft_ref (draft);
}

void
tw_drafter_discard (TwDrafter *self)
{
  self->discarded = TRUE;
  remove_draft (self);
}

gboolean
tw_drafter_is_behind (TwDrafter *self)
{
  return self->timer || self->writing;
}

static void
finalize (GObject *object)
{
  TwDrafter *self = TW_DRAFTER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->draft, tw_draft_unref);
  g_object_unref (self->document);

  G_OBJECT_CLASS (tw_drafter_parent_class)->finalize (object);
}

static void
tw_drafter_class_init (TwDrafterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  failed_signal =
    g_signal_new ("failed", TW_TYPE_DRAFTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tw_drafter_init (G_GNUC_UNUSED TwDrafter *self)
{
}

TwDrafter *
tw_drafter_new (TwDocument *document, guint delay_ms)
{
  TwDrafter *self = g_object_new (TW_TYPE_DRAFTER, NULL);

  self->document = g_object_ref (document);
  self->delay_ms = delay_ms;
  g_signal_connect_object (document, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  return self;
}
