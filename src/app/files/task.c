#include "app/files/task.h"

#include "app/widgets/compat.h"
#include "app/widgets/widgets.h"

/* How long the window may stand still before the dialog appears. */
#define PATIENCE (250 * G_TIME_SPAN_MILLISECOND)
#define TICK_MS 80
#define STEPS 1000

typedef struct {
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkProgressBar *bar;
  GtkButton *cancel;
} TwTaskDialog;

TW_DEFINE_WIDGET (TwTaskDialog, tw_task_dialog, GtkBox, GTK_TYPE_BOX, "files/task.ui", TW_CHILD (heading),
                  TW_CHILD (bar), TW_CHILD (cancel))

struct _TwTask {
  GtkWindow *window;
  TwTaskFunc work;
  TwTaskDoneFunc done;
  gpointer data;

  GThread *thread;
  GCancellable *cancellable;
  GAsyncQueue *ended; /* gains an item when the work returns */
  GError *error;
  int step; /* atomic; -1 until the work reports */

  GtkWidget *dialog; /* NULL once it has gone */
  TwTaskDialog *content;
};

static void
set_fraction (double fraction, gpointer task)
{
  g_atomic_int_set (&((TwTask *) task)->step, (int) (CLAMP (fraction, 0, 1) * STEPS));
}

TwFormatOptions
tw_task_watch_options (TwTask *self, const TwFormatOptions *options)
{
  TwFormatOptions watched = *options;

  watched.cancellable = self->cancellable;
  watched.progress = set_fraction;
  watched.progress_data = self;
  return watched;
}

static gpointer
run_thread (gpointer data)
{
  TwTask *self = data;

  if (!self->work (self, self->data, &self->error))
    g_warn_if_fail (self->error != NULL);
  g_async_queue_push (self->ended, self);
  return NULL;
}

static void
finish (TwTask *self)
{
  g_thread_join (self->thread);
  if (self->content) {
    g_signal_handlers_disconnect_by_data (self->content, self);
    g_signal_handlers_disconnect_by_data (self->content->cancel, self);
  }
  if (self->dialog)
    tw_dialog_close (self->dialog);
  if (g_cancellable_is_cancelled (self->cancellable)) {
    g_clear_error (&self->error);
    g_cancellable_set_error_if_cancelled (self->cancellable, &self->error);
  }
  self->done (self->data, self->error);

  g_clear_error (&self->error);
  g_clear_object (&self->content);
  g_async_queue_unref (self->ended);
  g_object_unref (self->cancellable);
  g_object_unref (self->window);
  g_application_release (g_application_get_default ());
  g_free (self);
}

static gboolean
on_tick (gpointer data)
{
  TwTask *self = data;
  int step = g_atomic_int_get (&self->step);

  if (g_async_queue_try_pop (self->ended)) {
    finish (self);
    return G_SOURCE_REMOVE;
  }
  if (self->dialog && step < 0)
    gtk_progress_bar_pulse (self->content->bar);
  else if (self->dialog)
    gtk_progress_bar_set_fraction (self->content->bar, (double) step / STEPS);
  return G_SOURCE_CONTINUE;
}

/* By Cancel, by Escape, or with its window. */
static void
on_dialog_gone (TwTask *self)
{
  self->dialog = NULL;
  g_cancellable_cancel (self->cancellable);
}

static void
on_cancel (TwTask *self)
{
  g_cancellable_cancel (self->cancellable);
  if (self->dialog)
    tw_dialog_close (g_steal_pointer (&self->dialog));
}

static void
show_dialog (TwTask *self, const char *heading)
{
  self->content = g_object_ref_sink (g_object_new (tw_task_dialog_get_type (), NULL));
  gtk_label_set_text (self->content->heading, heading);
  g_signal_connect_swapped (self->content->cancel, "clicked", G_CALLBACK (on_cancel), self);
  g_signal_connect_swapped (self->content, "unmap", G_CALLBACK (on_dialog_gone), self);
  self->dialog = tw_dialog_show (self->window, heading, GTK_WIDGET (self->content), 380, -1);
}

void
tw_task_run (GtkWindow *window, const char *heading, TwTaskFunc work, TwTaskDoneFunc done, gpointer data)
{
  TwTask *self = g_new (TwTask, 1);

  *self = (TwTask){ g_object_ref (window),         work,      done, data, .cancellable = g_cancellable_new (),
                    .ended = g_async_queue_new (), .step = -1 };
  g_application_hold (g_application_get_default ());
  self->thread = g_thread_new ("task", run_thread, self);
  if (g_async_queue_timeout_pop (self->ended, PATIENCE)) {
    finish (self);
  } else {
    if (!gtk_widget_get_visible (GTK_WIDGET (window)))
      gtk_window_present (window);
    show_dialog (self, heading);
    g_timeout_add (TICK_MS, on_tick, self);
  }
}
