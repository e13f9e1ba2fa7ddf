/* The way into Play, and the first-person view beside the map. */

#include "app/shell/actions.h"

#include "app/maze/maze-page.h"
#include "app/widgets/widgets.h"
#include "edit/maze/survey.h"
#include "model/texts/languages.h"

#include <glib/gi18n.h>

#define LANGUAGE_KEY "play-language"

static TwWalkScreen *
get_screen (TwWindow *window)
{
  return tw_maze_page_get_walk_screen (tw_maze_page_get (window));
}

static void
show_screen (TwWindow *window)
{
  tw_window_show_page (window, TW_PAGE_MAZE);
  tw_maze_page_set_walking (tw_maze_page_get (window), TRUE);
}

/* Empty for the original. */
static const char *
get_language (TwWindow *window)
{
  const char *language = g_object_get_data (G_OBJECT (window), LANGUAGE_KEY);

  return language ? language : "";
}

static TwAdventure *
dup_to_play (TwWindow *window)
{
  const TwAdventure *adventure = tw_window_get_adventure (window);

  return *get_language (window) ? tw_adventure_translate (adventure, get_language (window)) : tw_part_ref (adventure);
}

static void
play_from_here (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (TwAdventure) adventure = dup_to_play (window);
  TwLocation at;
  TwSide facing;

  tw_maze_page_set_walking (tw_maze_page_get (window), FALSE);
  if (!tw_viewpoint_locate (tw_window_get_shared (window)->viewpoint, &at, &facing) ||
      tw_adventure_get_landing (adventure, at) != TW_LANDING_OPEN) {
    tw_window_toast (window,
                     _ ("There is only rock here. Draw a room, and place an entrance in it with the Things tool."));
    return;
  }
  tw_walk_screen_start_at (get_screen (window), adventure, at, facing);
  show_screen (window);
}

/* A world without a maze is walked on its own page. */
static void
play (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (TwAdventure) adventure = dup_to_play (window);

  if (tw_adventure_is_world_alone (adventure)) {
    tw_window_show_page (window, TW_PAGE_WORLD);
    tw_zone_editor_play (tw_window_get_shared (window)->zones);
  } else if (tw_walk_screen_start (get_screen (window), adventure)) {
    show_screen (window);
  } else {
    play_from_here (window, NULL);
  }
}

static void
play_in (TwWindow *window, const char *language)
{
  g_object_set_data_full (G_OBJECT (window), LANGUAGE_KEY, g_strdup (language), g_free);
  play (window, NULL);
}

static GVariant *
get_play_in (TwWindow *window)
{
  return g_variant_new_string (get_language (window));
}

static void
toggle_walk (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  if (tw_window_is_covered (window))
    tw_maze_page_set_walking (tw_maze_page_get (window), FALSE);
  else
    play (window, NULL);
}

static void
show_me (TwWindow *window, const char *moves)
{
  TwBackgroundCheck *check = tw_survey_get_check (tw_survey_get (tw_window_get_maze (window)));
  const TwReport *report = tw_background_check_is_current (check) ? tw_background_check_get_report (check) : NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *sentence = NULL;

  if (tw_walk_screen_show (get_screen (window), tw_window_get_adventure (window), moves, report, &error)) {
    show_screen (window);
  } else {
    sentence = tw_make_sentence (error->message);
    tw_window_toast (window, sentence);
  }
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
  { "walk", N_ ("Play, or Stop"), "F3", .activate = toggle_walk, .is_enabled = tw_window_has_floor,
    .get_state = get_walk },
  { "play", N_ ("Play from the Entrance"), .activate = play, .is_enabled = tw_window_has_floor },
  { "play-from-here", N_ ("Play from Here"), "<Control>F3", .activate = play_from_here,
    .is_enabled = tw_window_has_floor },
  { "play-in", N_ ("Play in a Language"), .activate = play_in, .is_enabled = tw_window_has_floor,
    .get_state = get_play_in, .target = "" },
  { "show-me", N_ ("Show Me"), .activate = show_me, .is_enabled = tw_window_has_floor, .target = "" },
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
