/* Export: the maze, a set of battlemaps, or a picture of what is shown; and Print. */

#include "app/exports/exports.h"

#include "app/exports/export-run.h"
#include "app/exports/game-export.h"
#include "app/exports/map-dialog.h"
#include "app/shell/actions.h"
#include "app/shell/browser.h"
#include "app/shell/form.h"
#include "app/widgets/battle-choices.h"
#include "app/widgets/widgets.h"
#include "edit/core/list-ops.h"
#include "formats/core/battle-choice.h"
#include "formats/registry.h"

#include <glib/gi18n.h>

typedef struct {
  TwForm form;

  GtkDropDown *set;
  TwJob *job;
} TwBattleExportForm;

TW_DEFINE_FORM (TwBattleExportForm, tw_battle_export_form, "exports/battle-export-form.ui", TW_CHILD (set))

/* Maps that are over their records are named before a file is asked for. A folder of files has no such limit. */
static void
export_set (TwJob *job, int index)
{
  g_autoptr (GError) error = NULL;
  TwBattleChoice choice;

  job->options.set_number = index + 1;
  if (job->format->flags & TW_FORMAT_FOLDER
        ? tw_battle_choose (tw_window_get_adventure (job->window), &job->options, &choice, &error)
        : tw_battle_choose_for_bytes (tw_window_get_adventure (job->window), &job->options, &choice, &error))
    tw_export_start (job, choice.set->name);
  else
    tw_window_show_error (job->window, _ ("Could Not Export"), error);
}

static void
accept_set (TwForm *form)
{
  TwBattleExportForm *self = (TwBattleExportForm *) form;

  export_set (self->job, (int) gtk_drop_down_get_selected (self->set));
}

static void
ask_set (TwJob *job)
{
  static const TwFormInfo info = { N_ ("Export Which Set?"), N_ ("_Export…"), .accept = accept_set };
  TwEditor *editor = tw_exchange_find_editor (job->window, TW_FORMAT_BATTLEMAPS);
  int shown = tw_maps_get_shown (editor).set;
  TwBattleExportForm *self;

  if (editor == tw_window_get_editor (job->window) ||
      tw_adventure_count_sets (tw_window_get_adventure (job->window)) <= 1) {
    export_set (job, shown);
    return;
  }
  self = tw_form_new (tw_battle_export_form_get_type (), &info, job->window);
  self->job = g_rc_box_acquire (job);
  tw_free_with (self, job, tw_job_unref);
  tw_choices_set_up (self->set, _ ("Battlemap Set"));
  tw_choices_show_sets (self->set, tw_window_get_adventure (job->window));
  gtk_drop_down_set_selected (self->set, shown);
  tw_form_show (&self->form, NULL);
}

static gboolean
has_battlemaps (TwWindow *window)
{
  return tw_adventure_count_battlemaps (tw_window_get_adventure (window)) > 0;
}

static gboolean
has_scene (TwWindow *window)
{
  return tw_editor_get_scene (tw_window_get_editor (window)) != NULL;
}

static void
export_maze (TwWindow *window, const char *id)
{
  const TwFormat *format = tw_format_find (id);
  g_autoptr (TwJob) job = tw_job_new (window, format);

  if (!format || !format->write)
    return;
  if (format->flags & TW_FORMAT_PICTURE) {
    tw_map_dialog_show (window, format);
  } else if (format->flags & TW_FORMAT_ONE_FLOOR) {
    TwEditor *editor = tw_exchange_find_editor (window, TW_FORMAT_MAZE);
    const TwMapKind *kind = tw_maps_get_kind (editor);

    kind->printing->choose (&job->options, tw_maps_get_shown (editor));
    tw_export_start (job, tw_map_kind_get_name (kind, tw_window_get_adventure (window), tw_maps_get_shown (editor)));
  } else {
    tw_export_start (job, NULL);
  }
}

static void
export_battlemaps (TwWindow *window, const char *id)
{
  g_autoptr (TwJob) job = tw_job_new (window, tw_format_find (id));

  if (job->format && job->format->write)
    ask_set (job);
}

static gboolean
has_zones (TwWindow *window)
{
  return tw_adventure_count_zones (tw_window_get_adventure (window)) > 0;
}

/* A format that holds battlemaps too holds one zone, which is the shown one. */
static void
export_zones (TwWindow *window, const char *id)
{
  g_autoptr (TwJob) job = tw_job_new (window, tw_format_find (id));
  TwZoneEditor *editor = tw_window_get_shared (window)->zones;

  if (!job->format || !job->format->write)
    return;
  job->options.zone = job->format->flags & TW_FORMAT_BATTLEMAPS ? tw_zone_editor_get_index (editor) + 1 : 0;
  tw_export_start (job, job->options.zone ? tw_zone_editor_get_zone (editor)->name : NULL);
}

static void
export_picture (TwWindow *window, const char *id)
{
  const TwFormat *format = tw_format_find (id);

  if (!format || !(format->flags & TW_FORMAT_PICTURE))
    return;
  if (tw_window_get_page_info (window)->export_picture)
    tw_window_get_page_info (window)->export_picture (window, format->id);
  else
    tw_map_dialog_show (window, format);
}

static void
export_again (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  if (!tw_export_again (window) && !tw_game_export_again (window))
    tw_window_toast (window, _ ("Nothing has been exported yet: choose a format under Export in the menu"));
}

static gboolean
has_report (TwWindow *window)
{
  return tw_get_export_state (window)->report != NULL;
}

static void
show_report (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_window_tell (window, tw_get_export_state (window)->report_heading, tw_get_export_state (window)->report);
}

static void
open_result (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_browser_open (window, tw_get_export_state (window)->result);
}

static gboolean
has_result (TwWindow *window)
{
  return tw_get_export_state (window)->result != NULL;
}

static void
print (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  if (tw_window_get_page_info (window)->print)
    tw_window_get_page_info (window)->print (window, NULL);
  else
    tw_map_dialog_show (window, NULL);
}

/* An action is enabled as a whole, so each kind of format has its own. */
static void
add_item (GMenu *section, const char *action, const TwFormat *format)
{
  /* Translators: a format and its extension, in the Export menu. */
  g_autofree char *label = g_strdup_printf (_ ("%s (%s)…"), _ (format->label), format->extension);
  g_autofree char *detailed = g_strconcat ("win.", action, "::", format->id, NULL);

  g_menu_append (section, label, detailed);
}

void
tw_export_fill_menu (GMenu *menu)
{
  g_autoptr (GMenu) games = g_menu_new ();
  g_autoptr (GMenu) pictures = g_menu_new ();
  g_autoptr (GMenu) mazes = g_menu_new ();
  g_autoptr (GMenu) sets = g_menu_new ();
  g_autoptr (GMenu) zones = g_menu_new ();
  g_autoptr (GMenu) more = g_menu_new ();

  g_menu_append (games, _ ("For a _Game Engine or Machine…"), "win.export-game");
  for (const TwFormat *const *format = tw_formats; *format; format++) {
    TwFormatFlags flags = (*format)->write && *format != &tw_format_thinwall ? (*format)->flags : 0;

    if (flags & TW_FORMAT_GAME)
      add_item (games, "export", *format);
    else if (flags & TW_FORMAT_PICTURE)
      add_item (pictures, flags & TW_FORMAT_ONE_FLOOR ? "export" : "export-picture", *format);
    else if (flags & TW_FORMAT_MAZE)
      add_item (mazes, "export", *format);
    else if (flags & TW_FORMAT_BATTLEMAPS)
      add_item (sets, "export-set", *format);
    if (flags & TW_FORMAT_ZONES && !(flags & TW_FORMAT_MAZE))
      add_item (zones, "export-zones", *format);
  }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (games));
  g_menu_append_section (menu, _ ("Pictures"), G_MENU_MODEL (pictures));
  /* In submenus, or the menu would be taller than a small screen. */
  g_menu_append_submenu (more, _ ("The Maze as Data"), G_MENU_MODEL (mazes));
  g_menu_append_submenu (more, _ ("Battlemaps as Data"), G_MENU_MODEL (sets));
  g_menu_append_submenu (more, _ ("Zones as Data"), G_MENU_MODEL (zones));
  g_menu_append_section (menu, C_ ("export", "Data"), G_MENU_MODEL (more));
}

static const TwWindowAction actions[] = {
  { "export", N_ ("Export Engine Tiles"), "<Control>e", .activate = export_maze, .is_enabled = tw_window_has_floor,
    .target = "tiles" },
  { "export-set", N_ ("Export Battlemap Records"), "<Control><Shift>r", .activate = export_battlemaps,
    .is_enabled = has_battlemaps, .target = "records" },
  { "export-zones", N_ ("Export Zone Records"), .activate = export_zones, .is_enabled = has_zones, .target = "zones" },
  { "export-picture", N_ ("Export a Map"), "<Control><Shift>e", .activate = export_picture, .is_enabled = has_scene,
    .target = "png" },
  { "export-again", N_ ("Export Again"), "F12", .activate = export_again },
  { "export-open", N_ ("Open the Last Export"), "<Shift>F12", .activate = open_result, .is_enabled = has_result },
  { "export-report", N_ ("What the Last Export Left Out"), .activate = show_report, .is_enabled = has_report },
  { "print", N_ ("Print"), "<Control>p", .activate = print, .is_enabled = has_scene },
  { 0 },
};

const TwActionTable tw_export_actions = { TW_PAGE_ANY, actions };
