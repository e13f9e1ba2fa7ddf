#include "app/files/exchange-job.h"

#include "app/files/file-state.h"
#include "app/shell/actions.h"
#include "base/file-io.h"

#include <glib/gi18n.h>

#define REPORT_SECONDS 10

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
  g_free (job->set_name);
  g_free ((gpointer) job->options.extra);
  g_ptr_array_unref (job->options.notes);
  g_clear_pointer (&job->options.left_out, g_ptr_array_unref);
}

void
tw_job_unref (gpointer job)
{
  g_rc_box_release_full (job, job_clear);
}

void
tw_report_export (TwWindow *window, GFile *file, const GPtrArray *notes)
{
  g_autofree char *name = tw_file_get_name (file);
  g_autofree char *outcome = g_strdup_printf (_ ("Exported “%s”"), name);
  g_autofree char *markup = g_markup_escape_text (outcome, -1);
  g_autoptr (GString) report = g_string_new (NULL);
  TwFileState *state = tw_get_file_state (window);
  AdwToast *toast = adw_toast_new (markup);

  for (guint i = 0; notes && i < notes->len; i++)
    g_string_append_printf (report, i ? "\n%s" : "%s", (const char *) notes->pdata[i]);
  g_free (state->report_heading);
  g_free (state->report);
  state->report_heading = g_steal_pointer (&outcome);
  state->report = report->len ? g_strdup (report->str) : NULL;
  tw_actions_update (window);
  if (report->len) {
    adw_toast_set_button_label (toast, _ ("See What Was Left Out"));
    adw_toast_set_action_name (toast, "win.export-report");
    adw_toast_set_timeout (toast, REPORT_SECONDS);
  }
  tw_window_show_toast (window, toast);
}
