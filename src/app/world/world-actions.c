/* The actions of the World page. */

#include "app/world/world-page.h"

#include "app/shell/list-actions.h"
#include "app/tiles/battle-page.h"
#include "edit/world/zone-ops.h"

#include <glib/gi18n.h>

#define FIGHT_SECONDS 15

static TwZoneEditor *
get_editor (TwWindow *window)
{
  return tw_window_get_shared (window)->zones;
}

#define DEFINE_VIEW(member)                                                                                            \
  static void toggle_##member (TwWindow *window, G_GNUC_UNUSED const char *target)                                     \
  {                                                                                                                    \
    TwZoneView view = tw_zone_editor_get_view (get_editor (window));                                                   \
                                                                                                                       \
    view.member = !view.member;                                                                                        \
    tw_zone_editor_set_view (get_editor (window), view);                                                               \
  }                                                                                                                    \
  static GVariant *get_##member (TwWindow *window)                                                                     \
  {                                                                                                                    \
    return g_variant_new_boolean (tw_zone_editor_get_view (get_editor (window)).member);                               \
  }

DEFINE_VIEW (grid)
DEFINE_VIEW (as_player)
DEFINE_VIEW (overview)

static gboolean
is_dark (TwWindow *window)
{
  return tw_zone_editor_get_zone (get_editor (window)) && tw_zone_editor_get_zone (get_editor (window))->dark;
}

static GVariant *
get_dark (TwWindow *window)
{
  return g_variant_new_boolean (is_dark (window));
}

static void
toggle_dark (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  TwZoneSettings settings = tw_zones_get_settings (get_editor (window));

  settings.dark = !settings.dark;
  tw_zones_change (get_editor (window), &settings, NULL);
}

static gboolean
has_end (TwWindow *window)
{
  return tw_zone_editor_get_end (get_editor (window)).zone >= 0;
}

static gboolean
has_exit (TwWindow *window)
{
  return tw_zone_editor_get_end_exit (get_editor (window)) != NULL;
}

static gboolean
can_follow (TwWindow *window)
{
  return has_exit (window) &&
         tw_world_find_zone (tw_window_get_adventure (window), tw_zone_editor_get_end_exit (get_editor (window))->to);
}

static void
drop_end (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_zone_editor_drop_end (get_editor (window));
}

static void
follow_exit (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  TwWorldPlace to = tw_zone_editor_get_end_exit (get_editor (window))->to;

  tw_zone_editor_drop_end (get_editor (window));
  tw_zone_editor_show (get_editor (window), to);
}

static void
remove_exit (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_zones_remove_exit (get_editor (window));
}

static void
lead_to_maze (TwWindow *window, const char *target)
{
  gint64 entrance;

  if (g_ascii_string_to_signed (target, 10, 0, G_MAXINT, &entrance, NULL) &&
      tw_world_has_entrance (tw_window_get_adventure (window), (int) entrance))
    tw_zones_lead_to_entrance (get_editor (window), (int) entrance);
}

static void
start_here (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_zones_start_here (get_editor (window));
}

static void
on_toast_gone (TwWindow *window)
{
  g_signal_handlers_disconnect_by_func (tw_window_get_page_widget (window, TW_PAGE_WORLD), tw_window_dismiss_toast,
                                        window);
}

/* The window keeps the toast. */
static AdwToast *
offer (TwWindow *window, const char *text, const char *button, const char *action)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_button_label (toast, button);
  adw_toast_set_detailed_action_name (toast, action);
  adw_toast_set_timeout (toast, FIGHT_SECONDS);
  tw_window_show_toast (window, toast);
  return toast;
}

/* The way back is offered until it is taken, by any means. */
static void
fight_here (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  TwFightMap fight;

  if (!tw_zone_editor_choose_fight (get_editor (window), &fight, &error)) {
    offer (window, error->message, _ ("Choose Some…"), "win.zone-fights");
    return;
  }
  tw_battle_editor_show_fight (tw_battle_page_get_editor (window), fight.set, fight.map);
  tw_window_show_page (window, TW_PAGE_BATTLEMAPS);
  text = tw_zone_editor_describe_fight (get_editor (window), fight);
  tw_connect (offer (window, text, _ ("Back to the World"), "win.page::world"), "dismissed", on_toast_gone, window);
  tw_connect (tw_window_get_page_widget (window, TW_PAGE_WORLD), "map", tw_window_dismiss_toast, window);
}

static void
choose_fights (TwWindow *window, const char *target)
{
  tw_zone_editor_choose_ground (get_editor (window));
  tw_tile_form_show (window, target);
}

static const TwWindowAction actions[] = {
  TW_LIST_ACTIONS ("zone", NULL, N_ ("Add a Zone"), N_ ("Duplicate the Zone"), N_ ("Rename the Zone"),
                   N_ ("Move the Zone Up"), N_ ("Move the Zone Down"), N_ ("Delete the Zone")),
  { "zone-edit", N_ ("The Zone’s Size and Properties"), "<Shift>F2", .activate = tw_zone_form_show,
    .is_enabled = tw_list_has_part },
  { "zone-dark", N_ ("The Zone Is Dark"), "d", .activate = toggle_dark, .is_enabled = tw_list_has_part,
    .get_state = get_dark },
  { "zone-grid", N_ ("Show the Grid"), "g", .activate = toggle_grid, .get_state = get_grid },
  { "zone-as-player", N_ ("Show a Dark Zone as the Player Sees It"), "p", .activate = toggle_as_player,
    .is_enabled = is_dark, .get_state = get_as_player },
  { "zone-overview", N_ ("Overview of All Zones"), "o", .activate = toggle_overview, .is_enabled = tw_list_has_part,
    .get_state = get_overview },
  { "zone-tile", N_ ("Next Tile"), "bracketright", .activate = tw_tiles_step, .is_enabled = tw_list_has_part,
    .target = "next" },
  { "zone-tile", N_ ("Previous Tile"), "bracketleft", .target = "previous" },
  { "zone-sheet", N_ ("Import a Tile Sheet"), "<Control><Shift>i", .activate = tw_sheet_form_choose_file,
    .is_enabled = tw_list_has_part },
  { "zone-exit-cancel", N_ ("Cancel the Exit"), "Escape", .activate = drop_end, .is_enabled = has_end },
  { "zone-exit-follow", N_ ("Follow the Exit"), "j", .activate = follow_exit, .is_enabled = can_follow },
  { "zone-exit-remove", N_ ("Remove the Exit"), "<Shift>x", .activate = remove_exit, .is_enabled = has_exit },
  { "zone-exit-maze", N_ ("Lead the Exit to the Maze’s First Entrance"), "m", .activate = lead_to_maze,
    .is_enabled = has_end, .target = "0" },
  { "zone-start", N_ ("The Party Starts Here"), "<Shift>w", .activate = start_here, .is_enabled = tw_list_has_part },
  { "zone-fight", N_ ("Fight Here"), "<Shift>f", .activate = fight_here, .is_enabled = tw_list_has_part },
  { "zone-fights", N_ ("Choose What Is Fought Here"), "<Control><Shift>f", .activate = choose_fights,
    .is_enabled = tw_list_has_part },
  { 0 },
};

const TwActionTable tw_world_actions = { TW_PAGE_WORLD, actions };
