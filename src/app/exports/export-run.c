#include "app/exports/export-run.h"

#include "app/files/opening.h"
#include "app/files/task.h"
#include "app/shell/actions.h"
#include "app/shell/browser.h"
#include "base/file-io.h"
#include "base/sandbox.h"
#include "edit/maze/survey.h"

#include <glib/gi18n.h>

#define REPORT_SECONDS 10

typedef struct {
  TwJob *job;
  TwAdventure *snapshot;
  TwFormatOptions options;
  GPtrArray *outputs;
} Run;

static void choose_place (TwJob *job);

static void
on_answer (const char *response, gpointer user_data)
{
  g_autoptr (TwJob) job = user_data;

  if (g_str_equal (response, "elsewhere"))
    choose_place (job);
}

/* Another place is offered only where the place was at fault. */
static void
report_failure (TwJob *job, const GError *error)
{
  const TwResponse responses[] = { { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT },
                                   { "elsewhere", _ ("Choose _Another Place…"), ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  g_autofree char *cause = tw_exchange_describe_failure (job->file, error);
  g_autofree char *body =
    g_strconcat (cause, "\n\n",
                 g_file_query_exists (job->file, NULL) ? _ ("The file that was there is unchanged.")
                                                       : _ ("The file was not written."),
                 NULL);

  if (error->domain == G_IO_ERROR)
    tw_alert_show (GTK_WINDOW (job->window), _ ("Could Not Export"), body, NULL, responses, on_answer,
                   g_rc_box_acquire (job));
  else
    tw_window_show_error (job->window, _ ("Could Not Export"), error);
}

/* Games and pictures open themselves, and data shows its folder. Returns the button's label, or NULL for none. */
static const char *
choose_result (GFile *file, GFile **result)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);
  gboolean is_folder = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
  gboolean is_game = g_str_equal (type, "text/html");
  gboolean is_picture = g_str_has_prefix (type, "image/") || g_str_equal (type, "application/pdf");

  g_clear_object (result);
  if (!is_folder && (is_game || is_picture) && tw_browser_can_open (type)) {
    *result = g_object_ref (file);
    return is_game ? _ ("Play in the Browser") : C_ ("export", "Open");
  }
  if (tw_browser_can_open ("inode/directory") && (is_folder || !tw_sandbox_is_granted_alone (file)))
    *result = is_folder ? g_object_ref (file) : g_file_get_parent (file);
  return *result ? _ ("Show the Folder") : NULL;
}

/* A toast has only one button of its own, so this one goes in its title. */
static GtkWidget *
make_report_title (const char *outcome)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", outcome, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_BUTTON, "label", _ ("See What Was Left Out"), "action-name",
                                "win.export-report", "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL));
  return box;
}

/* A game is exported whatever the check says, since one is often tried half made. */
static char *
describe_outcome (TwWindow *window, GFile *file, gboolean is_game)
{
  TwBackgroundCheck *check = tw_survey_get_check (tw_survey_get (tw_window_get_maze (window)));
  const TwReport *report =
    is_game && tw_background_check_is_current (check) ? tw_background_check_get_report (check) : NULL;
  int count = report ? tw_report_count (report, TW_SEVERITY_ERROR) + tw_report_count (report, TW_SEVERITY_WARNING) : 0;
  g_autofree char *name = tw_file_get_name (file);

  if (!count)
    return g_strdup_printf (_ ("Exported “%s”"), name);
  return g_strdup_printf (
    ngettext ("Exported “%s”, but the check finds %d problem", "Exported “%s”, but the check finds %d problems", count),
    name, count);
}

void
tw_export_report (TwWindow *window, GFile *file, const GPtrArray *notes, gboolean is_game)
{
  g_autofree char *outcome = describe_outcome (window, file, is_game);
  g_autofree char *markup = g_markup_escape_text (outcome, -1);
  g_autoptr (GString) report = g_string_new (NULL);
  TwExportState *state = tw_get_export_state (window);
  const char *opening = choose_result (file, &state->result);
  AdwToast *toast = adw_toast_new (markup);

  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (report, i ? "\n%s" : "%s", (const char *) notes->pdata[i]);
  g_free (state->report_heading);
  g_free (state->report);
  state->report_heading = g_steal_pointer (&outcome);
  state->report = report->len ? g_strdup (report->str) : NULL;
  tw_actions_update (window);
  if (report->len)
    adw_toast_set_custom_title (toast, make_report_title (state->report_heading));
  adw_toast_set_button_label (toast, opening);
  adw_toast_set_action_name (toast, "win.export-open");
  adw_toast_set_timeout (toast, REPORT_SECONDS);
  tw_window_show_toast (window, toast);
}

static gboolean
write_files (TwTask *task, gpointer data, GError **error)
{
  Run *run = data;
  TwFormatOptions options = tw_task_watch_options (task, &run->options);

  run->outputs = tw_format_prepare (run->job->format, run->job->file, run->snapshot, &options, error);
  return run->outputs != NULL;
}

/* The files are replaced only here, where it is certain that Cancel was not pressed. */
static void
on_written (gpointer data, const GError *error)
{
  g_autofree Run *run = data;
  g_autoptr (TwJob) job = run->job;
  g_autoptr (GPtrArray) notes = run->options.notes;
  g_autoptr (GPtrArray) outputs = run->outputs;
  g_autoptr (GError) failure = NULL;
  TwWindow *window = job->window;

  tw_part_unref (run->snapshot);
  g_clear_object (&run->options.keep);
  if (!error && !tw_format_commit (outputs, &failure))
    error = failure;
  if (!error) {
    g_clear_pointer (&tw_get_export_state (window)->last_export, tw_job_unref);
    tw_get_export_state (window)->last_export = g_rc_box_acquire (job);
    tw_export_report (window, job->file, notes, job->format == &tw_format_html);
  } else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    report_failure (job, error);
  }
}

static void
run_export (TwJob *job)
{
  TwWindow *holder = tw_find_window_of (job->window, job->file);
  GFile *own = tw_document_get_file (tw_window_get_document (holder ? holder : job->window));
  g_autofree char *name = tw_file_get_name (job->file);
  g_autofree char *heading = g_strdup_printf (_ ("Exporting “%s”"), name);
  Run run = { g_rc_box_acquire (job), tw_part_duplicate (tw_window_get_adventure (job->window)), job->options, NULL };

  run.options.notes = g_ptr_array_new_with_free_func (g_free);
  run.options.keep = own ? g_object_ref (own) : NULL;
  /* Whoever asks for a set needs no note that the floors were left out. */
  if (job->options.set_number)
    g_ptr_array_set_size (run.snapshot->floors, 0);
  tw_task_run (GTK_WINDOW (job->window), heading, write_files, on_written, g_memdup2 (&run, sizeof run));
}

static void
on_place_chosen (GFile *file, gpointer user_data)
{
  g_autoptr (TwJob) job = user_data;

  if (!file)
    return;
  g_set_object (&job->file, file);
  run_export (job);
}

static void
choose_place (TwJob *job)
{
  tw_exchange_choose_output (job->window, _ ("Export"), job->format, job->detail, on_place_chosen,
                             g_rc_box_acquire (job));
}

static guint
get_id (const GPtrArray *parts, int number)
{
  return number ? ((const TwPart *) parts->pdata[number - 1])->id : 0;
}

void
tw_export_start (TwJob *job, const char *detail)
{
  const TwAdventure *adventure = tw_window_get_adventure (job->window);
  const TwFormatOptions *options = &job->options;

  job->detail = g_strdup (detail);
  job->adventure_id = adventure->part.id;
  job->floor_id = get_id (adventure->floors, options->floor);
  job->zone_id = get_id (adventure->zones, MAX (options->zone, 0));
  job->set_id = get_id (adventure->battlemap_sets, options->set_number);
  if (options->set_number)
    job->map_id = get_id (tw_adventure_get_set (adventure, options->set_number - 1)->maps, options->map);
  choose_place (job);
}

static gboolean
follow (const GPtrArray *parts, guint id, int *number)
{
  *number = id ? tw_part_list_find (parts, id) + 1 : 0;
  return !id || *number;
}

gboolean
tw_export_again (TwWindow *window)
{
  TwJob *job = tw_get_export_state (window)->last_export;
  const TwAdventure *adventure = tw_window_get_adventure (window);
  TwFormatOptions *options;

  if (!job || job->adventure_id != adventure->part.id)
    return FALSE;
  options = &job->options;
  if (follow (adventure->floors, job->floor_id, &options->floor) &&
      (!job->zone_id || follow (adventure->zones, job->zone_id, &options->zone)) &&
      follow (adventure->battlemap_sets, job->set_id, &options->set_number) &&
      (!job->set_id ||
       follow (tw_adventure_get_set (adventure, options->set_number - 1)->maps, job->map_id, &options->map))) {
    run_export (job);
  } else {
    g_autofree char *body = g_strdup_printf (_ ("“%s” is no longer in the adventure."), job->detail);

    tw_window_tell (window, _ ("Could Not Export"), body);
  }
  return TRUE;
}
