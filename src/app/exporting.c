/* Export: the maze, a set of battlemaps, or a picture of what is shown. */

#include "app/actions.h"
#include "app/battle-choices.h"
#include "app/battle-page.h"
#include "app/board-page.h"
#include "app/exchange-job.h"
#include "app/form.h"
#include "edit/maze-editor.h"
#include "formats/battle-choice.h"
#include "formats/file-io.h"
#include "formats/map-choice.h"

#include <glib/gi18n.h>

static const TwAdventure *
get_adventure (TwWindow *window)
{
  return tw_document_get (tw_window_get_document (window));
}

static void
on_export_chosen (GFile *file, gpointer user_data)
{
  g_autoptr (TwJob) job = user_data;
  TwDocument *document = tw_window_get_document (job->window);
  g_autoptr (GError) error = NULL;
  g_autoptr (TwAdventure) adventure = tw_part_duplicate (tw_document_get (document));
  g_autofree char *name = NULL;
  g_autofree char *outcome = NULL;

  if (!file)
    return;
  if (tw_document_get_file (document) && g_file_equal (file, tw_document_get_file (document))) {
    tw_window_tell (job->window, _ ("Not Exported"),
                    _ ("That is the adventure’s own file. Export under another name."));
    return;
  }
  /* Whoever asks for a set needs no note that the floors were left out. */
  if (job->options.set_number)
    g_ptr_array_set_size (adventure->floors, 0);
  if (!tw_format_save (job->format, file, adventure, &job->options, &error)) {
    tw_window_show_error (job->window, _ ("Could Not Export"), error);
    return;
  }
  name = tw_file_get_name (file);
  outcome = g_strdup_printf (_ ("Exported “%s”"), name);
  tw_job_report (job, job->window, outcome);
}

static void
choose_export_file (TwJob *job, const char *detail)
{
  tw_exchange_choose_output (job->window, _ ("Export"), job->format, detail, on_export_chosen, g_rc_box_acquire (job));
}

static const TwScene *
get_scene (TwWindow *window)
{
  return tw_editor_get_scene (tw_window_get_editor (window, TW_PAGE_ANY));
}

static gboolean
check_picture (TwForm *form, GError **error)
{
  const TwScene *scene = get_scene (tw_form_get_window (form));
  int cell = tw_form_get_int (form, "cell");

  if (!tw_picture_check_cell (scene, cell, error))
    return FALSE;
  tw_form_say (form, FALSE, _ ("The picture will be %d × %d pixels."), scene->columns * cell, scene->rows * cell);
  return TRUE;
}

static void
accept_picture (TwForm *form)
{
  TwJob *job = tw_form_get_data (form);
  TwPlace place = tw_editor_get_place (tw_window_get_editor (job->window, TW_PAGE_ANY));

  job->options.cell = tw_form_get_int (form, "cell");
  if (place.page == TW_PAGE_BATTLEMAPS) {
    job->options.set_number = place.set_index + 1;
    job->options.map = place.index + 1;
    choose_export_file (job, tw_battle_editor_get_map (tw_battle_page_get_editor (job->window))->name);
  } else {
    TwMazeEditor *maze = tw_window_get_editor (job->window, TW_PAGE_MAZE);

    job->options.floor = tw_maze_editor_get_index (maze) + 1;
    choose_export_file (job, tw_maze_editor_get_floor (maze)->name);
  }
}

static void
ask_cell (TwJob *job)
{
  static const TwFormClass picture_form = { "picture", N_ ("Export a Picture"), N_ ("_Export…"), check_picture,
                                            accept_picture };
  TwForm *form = tw_form_new (&picture_form, job->window, g_rc_box_acquire (job), tw_job_unref);

  tw_form_set_int (form, "cell", tw_picture_get_default_cell (get_scene (job->window)));
  tw_form_show (form, NULL);
}

/* Maps that are over are named before a file is asked for. */
static void
export_set (TwJob *job, int index)
{
  g_autoptr (GError) error = NULL;
  TwBattleChoice choice;

  job->options.set_number = index + 1;
  if (tw_battle_choose_for_bytes (get_adventure (job->window), &(TwFormatOptions){ .set_number = index + 1 }, &choice,
                                  &error))
    choose_export_file (job, choice.set->name);
  else
    tw_window_show_error (job->window, _ ("Could Not Export"), error);
}

static void
accept_set (TwForm *form)
{
  export_set (tw_form_get_data (form), tw_form_get_int (form, "set"));
}

static void
ask_set (TwJob *job)
{
  static const TwFormClass set_form = { "battle-export", N_ ("Export Which Set?"), N_ ("_Export…"), NULL, accept_set };
  int shown = tw_battle_editor_get_set_index (tw_battle_page_get_editor (job->window));
  TwForm *form;

  if (tw_window_get_page (job->window) == TW_PAGE_BATTLEMAPS ||
      tw_adventure_count_sets (get_adventure (job->window)) <= 1) {
    export_set (job, shown);
    return;
  }
  form = tw_form_new (&set_form, job->window, g_rc_box_acquire (job), tw_job_unref);
  tw_choices_set_up (tw_form_get_widget (form, "set"), _ ("Battlemap Set"));
  tw_choices_show_sets (tw_form_get_widget (form, "set"), get_adventure (job->window));
  tw_form_set_int (form, "set", shown);
  tw_form_show (form, NULL);
}

static void
export_as (TwWindow *window, const char *id)
{
  const TwFormat *format = tw_format_find (id);
  g_autoptr (TwJob) job = tw_job_new (window, format);

  if (!format || !format->write)
    return;
  if ((format->flags & ~TW_FORMAT_FOLDER) == TW_FORMAT_BATTLEMAPS)
    ask_set (job);
  else if (!(format->flags & TW_FORMAT_PICTURE))
    choose_export_file (job, NULL);
  else if (get_scene (window) && tw_window_get_page (window) == TW_PAGE_BOARDS)
    tw_board_export_form_show (window, format->id);
  else if (get_scene (window))
    ask_cell (job);
}

static gboolean
has_floors (TwWindow *window)
{
  return tw_adventure_count_floors (get_adventure (window)) > 0;
}

static gboolean
has_battlemaps (TwWindow *window)
{
  return tw_adventure_count_battlemaps (get_adventure (window)) > 0;
}

static gboolean
has_scene (TwWindow *window)
{
  return get_scene (window) != NULL;
}

/* An action is enabled as a whole, so each kind of format has its own. */
static const char *
get_action (const TwFormat *format)
{
  if (format->flags & TW_FORMAT_PICTURE)
    return "win.export-picture::";
  return (format->flags & ~TW_FORMAT_FOLDER) == TW_FORMAT_BATTLEMAPS ? "win.export-set::" : "win.export::";
}

void
tw_exchange_fill_menu (GMenu *menu)
{
  for (const TwFormat *const *format = tw_formats; *format; format++) {
    /* Translators: a format and its extension, in the Export menu. */
    g_autofree char *label = g_strdup_printf (_ ("%s (%s)…"), _ ((*format)->label), (*format)->extension);
    g_autofree char *action = g_strconcat (get_action (*format), (*format)->id, NULL);

    if ((*format)->write && *format != &tw_format_thinwall)
      g_menu_append (menu, label, action);
  }
}

static const TwWindowAction actions[] = {
  { "export", N_ ("Export Engine Tiles"), "<Control>e", .activate = export_as, .is_enabled = has_floors,
    .target = "tiles" },
  { "export-set", N_ ("Export Battlemap Records"), "<Control><Shift>r", .activate = export_as,
    .is_enabled = has_battlemaps, .target = "records" },
  { "export-picture", N_ ("Export a Picture"), "<Control><Shift>e", .activate = export_as, .is_enabled = has_scene,
    .target = "png" },
  { 0 },
};

const TwActionTable tw_export_actions = { TW_PAGE_ANY, actions };
