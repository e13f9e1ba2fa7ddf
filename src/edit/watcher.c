#include "edit/watcher.h"

struct _TwWatcher {
  GObject parent_instance;

  TwDocument *document;
  gboolean held;
  TwReport *report;

  /* While a check runs. */
  TwAdventure *snapshot;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (TwWatcher, tw_watcher, G_TYPE_OBJECT)

static guint checked_signal;

static void check_if_stale (TwWatcher *self);

const TwReport *
tw_watcher_get_report (TwWatcher *self)
{
  return self->report;
}

/* The report holds its adventure, so any change has made a new one. */
gboolean
tw_watcher_is_current (TwWatcher *self)
{
  return self->report && self->report->maze->adventure == tw_document_get (self->document);
}

static void
run_check (GTask *task, G_GNUC_UNUSED gpointer source, gpointer snapshot, GCancellable *cancellable)
{
  g_task_return_pointer (task, tw_check_adventure (snapshot, cancellable, NULL), NULL);
}

static void
on_finished (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwWatcher) self = user_data;
  g_autoptr (TwReport) report = g_task_propagate_pointer (G_TASK (result), NULL);
  gboolean wanted = report && !g_cancellable_is_cancelled (self->cancellable);

  g_clear_pointer (&self->snapshot, tw_part_unref);
  g_clear_object (&self->cancellable);
  if (wanted) {
    TwReport *old = self->report;

    self->report = g_steal_pointer (&report);
    report = old;
    g_signal_emit (self, checked_signal, 0);
  }
  check_if_stale (self);
}

static void
check_if_stale (TwWatcher *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->held || tw_document_is_busy (self->document))
    return;
  if (self->snapshot && self->snapshot != tw_document_get (self->document))
    g_cancellable_cancel (self->cancellable);
  if (self->snapshot || tw_watcher_is_current (self))
    return;

  self->snapshot = tw_part_ref (tw_document_get (self->document));
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, on_finished, g_object_ref (self));
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, self->snapshot, NULL);
  g_task_run_in_thread (task, run_check);
}

void
tw_watcher_hold (TwWatcher *self, gboolean held)
{
  self->held = held;
  check_if_stale (self);
}

static void
finalize (GObject *object)
{
  TwWatcher *self = TW_WATCHER (object);

  g_clear_pointer (&self->report, tw_report_free);
  g_object_unref (self->document);

  G_OBJECT_CLASS (tw_watcher_parent_class)->finalize (object);
}

static void
tw_watcher_class_init (TwWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  checked_signal = g_signal_new ("checked", TW_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tw_watcher_init (G_GNUC_UNUSED TwWatcher *self)
{
}

TwWatcher *
tw_watcher_new (TwDocument *document)
{
  TwWatcher *self = g_object_new (TW_TYPE_WATCHER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (check_if_stale), self, G_CONNECT_SWAPPED);
  check_if_stale (self);
  return self;
}
