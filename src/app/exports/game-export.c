#include "app/exports/game-export.h"

#include "app/exports/export-run.h"
#include "app/exports/machine-preview.h"
#include "app/files/file-state.h"
#include "app/files/task.h"
#include "app/shell/browser.h"
#include "app/shell/form.h"
#include "app/widgets/widgets.h"
#include "base/file-io.h"
#include "formats/machines/machine-export.h"

#include <glib/gi18n.h>

typedef struct {
  TwWindow *window;
  TwAdventure *snapshot;
  TwGamePlace place; /* without a target, the folder is the file to play in the browser */
  gboolean is_quiet;
  TwFolder *prepared;
  GPtrArray *notes;
} Run;

typedef struct {
  TwForm form;

  GtkListBox *targets;
  GtkCheckButton *same_folder, *on_save;
  GtkLabel *same_name;
  GtkStack *side;
  GtkWidget *machine_column, *no_machine, *preview;
  GtkSpinButton *bank;
  const TwTarget *target;
} TwGameForm;

TW_DEFINE_FORM (TwGameForm, tw_game_form, "exports/game-form.ui", TW_CHILD (targets), TW_CHILD (same_folder),
                TW_CHILD (same_name), TW_CHILD (on_save), TW_CHILD (side), TW_CHILD (machine_column),
                TW_CHILD (no_machine), TW_CHILD (bank))

/* That of the adventure that the window now holds. */
static TwGamePlace *
get_place (TwWindow *window)
{
  TwExportState *state = tw_get_export_state (window);

  if (state->game_owner != tw_window_get_adventure (window)->part.id) {
    g_clear_object (&state->game.folder);
    state->game = tw_game_place_load (tw_document_get_file (tw_window_get_document (window)));
    state->game_owner = tw_window_get_adventure (window)->part.id;
  }
  return &state->game;
}

static void
store_place (TwWindow *window, GFile *adventure)
{
  g_autoptr (GError) error = NULL;

  if (adventure && get_place (window)->target && !tw_game_place_store (get_place (window), adventure, &error))
    tw_window_show_error (window, _ ("Could Not Remember the Folder"), error);
}

static Run *
run_new (TwWindow *window, TwGamePlace place, gboolean is_quiet)
{
  Run run = { window, tw_part_ref (tw_window_get_adventure (window)), place, is_quiet,
              NULL,   g_ptr_array_new_with_free_func (g_free) };

  run.place.folder = place.folder ? g_object_ref (place.folder) : NULL;
  return g_memdup2 (&run, sizeof run);
}

static void
run_free (Run *run)
{
  tw_part_unref (run->snapshot);
  g_clear_object (&run->place.folder);
  g_clear_pointer (&run->prepared, tw_folder_free);
  g_ptr_array_unref (run->notes);
  g_free (run);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_free)

/* `task` may be NULL. */
static gboolean
prepare (TwTask *task, gpointer data, GError **error)
{
  Run *run = data;
  TwFormatOptions options = task ? tw_task_watch_options (task, &(TwFormatOptions){ 0 }) : (TwFormatOptions){ 0 };

  options.bank = run->place.bank;
  options.notes = run->notes;
  if (!run->place.target)
    return tw_format_save (&tw_format_html, run->place.folder, run->snapshot, &options, error);
  run->prepared = tw_target_prepare (run->place.target, run->place.folder, run->snapshot, &options, error);
  return run->prepared != NULL;
}

static void
on_prepared (gpointer data, const GError *error)
{
  g_autoptr (Run) run = data;
  g_autoptr (GError) failure = NULL;
  g_autofree char *name = tw_file_get_name (run->place.folder);
  g_autofree char *outcome = g_strdup_printf (_ ("Saved, and exported to “%s”"), name);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error || !tw_folder_commit (run->prepared, &failure)) {
    tw_get_file_state (run->window)->closing = FALSE;
    tw_window_show_error (run->window, run->is_quiet ? _ ("Saved, but Could Not Export") : _ ("Could Not Export"),
                          error ? error : failure);
  } else if (run->is_quiet) {
    tw_window_flash (run->window, outcome);
  } else {
    g_set_object (&get_place (run->window)->folder, run->place.folder);
    *get_place (run->window) = run->place;
    g_clear_pointer (&tw_get_export_state (run->window)->last_export, tw_job_unref);
    store_place (run->window, tw_document_get_file (tw_window_get_document (run->window)));
    tw_export_report (run->window, run->place.folder, run->notes, TRUE);
  }
}

static void
start (Run *run)
{
  tw_task_run (GTK_WINDOW (run->window), _ ("Exporting the Game"), prepare, on_prepared, run);
}

static void
on_saved (TwWindow *window, GFile *file, const GError *error)
{
  g_autoptr (GError) failure = NULL;
  Run *run;

  if (error)
    return;
  store_place (window, file);
  if (!get_place (window)->on_save)
    return;
  run = run_new (window, *get_place (window), TRUE);
  if (tw_get_file_state (window)->closing) {
    prepare (NULL, run, &failure);
    on_prepared (run, failure);
  } else {
    start (run);
  }
}

/* Asking now, before a save can give it another file, is what makes the place follow Save As. */
static void
on_document_changed (TwWindow *window)
{
  get_place (window);
}

void
tw_game_export_follow (TwWindow *window)
{
  tw_connect (tw_get_file_state (window)->saver, "saved", on_saved, window);
  tw_connect (tw_window_get_document (window), "changed", on_document_changed, window);
}

static char *
name_subfolder (const Run *run)
{
  g_autofree char *stem = tw_exchange_drop_extension (tw_document_get_name (tw_window_get_document (run->window)));

  return g_strconcat (stem, "-", run->place.target->id, NULL);
}

static void
on_place_answered (const char *response, gpointer user_data)
{
  Run *run = user_data;
  g_autofree char *name = name_subfolder (run);
  g_autoptr (GFile) inner = g_file_get_child (run->place.folder, name);

  if (g_str_equal (response, "new"))
    g_set_object (&run->place.folder, inner);
  if (g_str_equal (response, "cancel"))
    run_free (run);
  else
    start (run);
}

/* It may be the user's project, or only the folder that the chooser began in. */
static void
ask_place (Run *run)
{
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "here", _ ("Export _Here"), ADW_RESPONSE_DEFAULT },
                                   { "new", _ ("_New Folder"), ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  g_autofree char *outer = tw_file_get_name (run->place.folder), *inner = name_subfolder (run);
  g_autofree char *body = g_strdup_printf (
    _ ("“%s” already has other files. The export can go among them, or in a folder “%s” inside it."), outer, inner);

  tw_alert_show (GTK_WINDOW (run->window), _ ("Export to a New Folder?"), body, NULL, responses, on_place_answered,
                 run);
}

static void
on_folder_chosen (GFile *folder, gpointer user_data)
{
  Run *run = user_data;

  if (!g_set_object (&run->place.folder, folder))
    run_free (run);
  else if (tw_folder_is_in_use (folder))
    ask_place (run);
  else
    start (run);
}

gboolean
tw_game_export_again (TwWindow *window)
{
  if (get_place (window)->target)
    start (run_new (window, *get_place (window), FALSE));
  return get_place (window)->target != NULL;
}

/* A key can accept the form while a number is still being typed. */
static int
read_bank (TwGameForm *self)
{
  gtk_spin_button_update (self->bank);
  return gtk_spin_button_get_value_as_int (self->bank);
}

static void
accept (TwForm *form)
{
  TwGameForm *self = (TwGameForm *) form;
  const TwGamePlace *last = get_place (form->window);
  gboolean is_same = self->target == last->target && gtk_check_button_get_active (self->same_folder);
  Run *run = run_new (form->window,
                      (TwGamePlace){ self->target, is_same ? last->folder : NULL,
                                     gtk_check_button_get_active (self->on_save), read_bank (self) },
                      FALSE);
  TwFileRequest request = { .title = _ ("Choose a Folder for the Game"),
                            .beside = tw_document_get_file (tw_window_get_document (form->window)),
                            .folder = TRUE };

  if (is_same)
    start (run);
  else
    tw_choose_file (GTK_WINDOW (form->window), &request, on_folder_chosen, run);
}

/* What a target does not use keeps its room, so that the buttons stay where they are. */
static void
on_target_toggled (TwGameForm *self, GtkCheckButton *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (button), GTK_TYPE_LIST_BOX_ROW);
  const TwGamePlace *last = get_place (self->form.window);

  if (!gtk_check_button_get_active (button))
    return;
  self->target = tw_targets[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];
  gtk_widget_set_child_visible (GTK_WIDGET (self->same_folder), self->target == last->target);
  gtk_stack_set_visible_child (self->side,
                               self->target->machine != TW_MACHINE_NONE ? self->machine_column : self->no_machine);
  gtk_widget_set_sensitive (self->machine_column, self->target->machine != TW_MACHINE_NONE);
  if (self->target->machine != TW_MACHINE_NONE)
    tw_machine_preview_show (self->preview, self->target->machine);
  gtk_spin_button_set_value (
    self->bank, self->target == last->target && last->bank ? last->bank : tw_machine_get_bank (self->target->machine));
}

static void
ask (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwFormInfo info = { N_ ("Export for a Game"), N_ ("_Export"), .accept = accept };
  TwGameForm *self = tw_form_new (tw_game_form_get_type (), &info, window);
  const TwGamePlace *last = get_place (window);
  g_autofree char *name = last->folder ? tw_file_get_name (last->folder) : g_strdup ("");
  g_autofree char *same = g_strdup_printf (_ ("Into “%s”, as before"), name);
  const TwTarget *first = last->target ? last->target : tw_target_guess (tw_window_get_adventure (window));
  GtkCheckButton *group = NULL;

  self->preview = tw_machine_preview_new (tw_window_get_adventure (window));
  gtk_box_prepend (GTK_BOX (self->machine_column), self->preview);
  gtk_spin_button_set_range (self->bank, TW_MIN_BANK, TW_MAX_BANK);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->bank))), TRUE);
  for (const TwTarget *const *each = tw_targets; *each; each++) {
    GtkWidget *row = tw_text_row_new (_ ((*each)->label), _ ((*each)->description));
    GtkCheckButton *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", group, "valign", GTK_ALIGN_CENTER, NULL);

    group = button;
    tw_widget_set_name (GTK_WIDGET (button), _ ((*each)->label));
    adw_action_row_add_prefix (ADW_ACTION_ROW (row), GTK_WIDGET (button));
    adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), GTK_WIDGET (button));
    gtk_list_box_append (self->targets, row);
    tw_connect (button, "toggled", on_target_toggled, self);
    if (*each == first)
      gtk_check_button_set_active (button, TRUE);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->same_folder), last->target != NULL);
  gtk_label_set_text (self->same_name, same);
  tw_widget_set_name (GTK_WIDGET (self->same_folder), same);
  gtk_check_button_set_active (self->on_save, last->on_save);
  tw_form_show (&self->form, NULL);
}

static void
on_page_written (gpointer data, const GError *error)
{
  g_autoptr (Run) run = data;

  if (!error)
    tw_browser_open (run->window, run->place.folder);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tw_window_show_error (run->window, _ ("Could Not Export"), error);
}

static void
play_in_browser (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (GFile) page = tw_browser_get_page ("game.html");
  g_autoptr (GError) error = NULL;

  if (tw_games_check (tw_window_get_adventure (window), &error))
    tw_task_run (GTK_WINDOW (window), _ ("Exporting the Game"), prepare, on_page_written,
                 run_new (window, (TwGamePlace){ .folder = page }, FALSE));
  else
    tw_window_show_error (window, _ ("Could Not Play"), error);
}

static const TwWindowAction actions[] = {
  { "export-game", N_ ("Export for a Game"), "<Control><Shift>g", .activate = ask },
  { "play-in-browser", N_ ("Play in the Browser"), "<Control><Shift>F3", .activate = play_in_browser,
    .is_enabled = tw_window_has_floor },
  { 0 },
};

const TwActionTable tw_game_actions = { TW_PAGE_ANY, actions };
