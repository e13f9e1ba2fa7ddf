/* The way into walk mode, and the first-person view beside the map. */

#include "app/shell/actions.h"

#include "app/maze/maze-page.h"

#include <glib/gi18n.h>

static void
toggle_walk (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  gboolean walking = tw_window_is_covered (window);

  tw_window_show_page (window, TW_PAGE_MAZE);
  tw_maze_page_set_walking (tw_maze_page_get (window), !walking);
}

static GVariant *
get_walk (TwWindow *window)
{
  return g_variant_new_boolean (tw_window_is_covered (window));
}

static void
toggle_sight (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  TwSightPane *pane = tw_maze_page_get_sight (tw_maze_page_get (window));

  tw_sight_pane_set_open (pane, !tw_sight_pane_is_open (pane) || !tw_window_get_panels_shown (window));
  tw_window_set_panels_shown (window, TRUE);
}

static GVariant *
get_sight (TwWindow *window)
{
  return g_variant_new_boolean (tw_sight_pane_is_open (tw_maze_page_get_sight (tw_maze_page_get (window))));
}

static void
look (TwWindow *window, const char *how)
{
  TwViewpoint *viewpoint = tw_window_get_shared (window)->viewpoint;

  if (g_str_equal (how, "left") || g_str_equal (how, "right"))
    tw_viewpoint_turn (viewpoint, g_str_equal (how, "right") ? 1 : 3);
  else
    tw_viewpoint_step (viewpoint, g_str_equal (how, "back") ? 2 : 0);
}

static const TwWindowAction walk_actions[] = {
  { "walk", N_ ("Walk the Maze"), "F3", .activate = toggle_walk, .is_enabled = tw_window_has_floor,
    .get_state = get_walk },
  { 0 },
};

static const TwWindowAction sight_actions[] = {
  { "sight", N_ ("First-Person View"), "<Shift>F3", .activate = toggle_sight, .get_state = get_sight },
  { "look", N_ ("Turn the View Left"), "comma", .activate = look, .is_enabled = tw_window_has_floor, .target = "left" },
  { "look", N_ ("Turn the View Right"), "period", .target = "right" },
  { "look", N_ ("Move the View Forward"), "greater", .target = "forward" },
  { "look", N_ ("Move the View Back"), "less", .target = "back" },
  { 0 },
};

const TwActionTable tw_walk_actions = { TW_PAGE_ANY, walk_actions };
const TwActionTable tw_sight_actions = { TW_PAGE_MAZE, sight_actions };
