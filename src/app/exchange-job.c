#include "app/exchange-job.h"

TwJob *
tw_job_new (TwWindow *window, const TwFormat *format)
{
  TwJob *job = g_rc_box_new0 (TwJob);

  job->window = window;
  job->format = format;
  job->options.notes = g_ptr_array_new_with_free_func (g_free);
  return job;
}

static void
job_clear (gpointer data)
{
  TwJob *job = data;

  g_clear_object (&job->file);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_free (job->set_name);
  g_ptr_array_unref (job->options.notes);
}

void
tw_job_unref (gpointer job)
{
  g_rc_box_release_full (job, job_clear);
}

/* One note fits in a toast; more need reading. */
void
tw_job_report (TwJob *job, TwWindow *window, const char *outcome)
{
  const GPtrArray *notes = job->options.notes;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, i ? "\n%s" : "%s", (const char *) notes->pdata[i]);
  if (notes->len > 1) {
    tw_window_tell (window, outcome, text->str);
    return;
  }
  g_string_prepend (text, notes->len ? " · " : "");
  g_string_prepend (text, outcome);
  tw_window_toast (window, text->str);
}
