/* The checklist, the verdict, the pins, and the fix for a lock that has come apart. */

#include "support/play-support.h"

#include "edit/checks/checklist.h"
#include "edit/things/problem-fix.h"
#include "model/things/thing-words.h"
#include "render/maze/maze-scene.h"
#include "support/strokes.h"

#define WIN ON_ENTER (DO ("win"))
#define HALVES(east, west) EVENTS (LOCK ("east", east) "," LOCK ("west", west)) ", 'start_keys': ['a', 'b']"

static TwBackgroundCheck *
finish (TwMazeEditor *editor)
{
  TwBackgroundCheck *check = tw_survey_get_check (tw_survey_get (editor));

  while (!tw_background_check_is_done (check))
    g_main_context_iteration (NULL, TRUE);
  return check;
}

static TwMazeEditor *
make_editor (const char *floors, const char *keys)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (floors, keys);
  g_autoptr (TwDocument) document = tw_document_new (adventure);

  return tw_maze_editor_new (document);
}

/* A letter for each item's standing, then for its remedy, and then the verdict with its standing. */
static void
assert_list (TwBackgroundCheck *check, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);
  TwStanding standing;
  g_autofree char *words = tw_checklist_summarise (check, FALSE, &standing);

  for (TwGoal goal = 0; goal < TW_N_GOALS; goal++) {
    TwChecklistItem item = tw_checklist_get (check, goal);

    if (item.text)
      g_string_append_printf (found, "%c%c ", "o.v?x"[item.standing], "-ietpsh"[item.remedy]);
  }
  g_string_append_printf (found, "%c %s", "o.v?x"[standing], words);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
expect_list (const char *floors, const char *keys, const char *expected)
{
  g_autoptr (TwMazeEditor) editor = make_editor (floors, keys);

  assert_list (finish (editor), expected);
}

static void
test_a_half_placed_lock_is_no_error (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor ("|.D1|", EVENTS (WIN) GATES (GATE (0, OPENS ("'a'"))));
  TwStanding standing;

  tw_assert_text (tw_checklist_summarise (finish (editor), TRUE, &standing), "Half placed");
  g_assert_cmpint (standing, ==, TW_STANDING_TO_DO);
}

static void
test_from_a_drawing_to_a_quest (void)
{
  expect_list ("|._.|", "", "oi oe o- o- o No entrance");
  expect_list ("|._.|", ENTRANCE, "v- oe v- o- o No ending");
  expect_list ("|#_1|", EVENTS (WIN), "xp v- o- x- x 1 error");
  expect_list ("|.D1|", EVENTS (WIN) GATES (GATE (0, OPENS ("'a'"))), "v- v- xp xp x 2 errors");
  expect_list ("|._._1|", EVENTS (WIN), "v- v- v- vs v 2 steps");
  expect_list ("|.|1|", EVENTS (WIN) ", 'intended': [{'check': 'no-finish', 'x': 1, 'y': 0, 'floor': 1}]",
               "v- v- v- xp ? Can get stuck");
}

#define ZONE(more) "'zones': [{'rows': ['00']" more "}]"

static void
test_a_world_alone_needs_only_a_start (void)
{
  expect_list ("|._.|", ZONE (""), "ot o No start");
  expect_list ("|._.|", ZONE (", 'start': {'x': 0, 'y': 0}"), "v- v No errors");
  expect_list ("|._.|", ZONE (", 'start': {'x': 0, 'y': 0}, 'wrap': true"), "v- v No problems");
  expect_list ("|.D.|", ZONE (", 'start': {'x': 0, 'y': 0}"), "oi oe o- o- o No entrance");
}

static const TwOverlay *
get_pins (TwMazeEditor *editor)
{
  return ((const TwMazeScene *) tw_editor_get_scene (TW_EDITOR (editor)))->pins;
}

static void
test_an_old_answer_never_shows (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor ("|._1|._.|", EVENTS (WIN));
  TwBackgroundCheck *check = finish (editor);
  g_autofree char *status = NULL;

  g_assert_cmpuint (get_pins (editor)->values[1], ==, TW_PIN_NONE);
  g_assert_cmpuint (get_pins (editor)->values[2], ==, TW_PIN_WARNING);
  tw_maze_editor_show_tile (editor, 0, (TwPoint){ 2, 0 });
  tw_editor_step (TW_EDITOR (editor), TW_SIDE_NORTH);
  status = tw_editor_describe (TW_EDITOR (editor));
  tw_assert_contains (status, "Unreachable");
  tw_test_stroke (editor, "wall", "1.1,0.5");
  assert_list (check, ".- .- .- .- . Checking…");
  g_assert_null (get_pins (editor));
  finish (editor);
  g_assert_cmpuint (get_pins (editor)->values[1], ==, TW_PIN_ERROR);
}

/* It has more marks than any effort can hold. */
static void
test_trying_harder (void)
{
  g_autoptr (TwMazeEditor) editor =
    make_editor ("|.|", EVENTS (RULES (WHEN ("use", ONCE NEEDS ("{'key': 'k', 'max': 0}"), DO_KEY ("toggle", "k")))));
  TwAdventure *adventure = tw_document_begin (tw_test_document (editor), "");
  TwFloor *floor = tw_floor_new ("B1", 120, 120, TW_GROUND_OPEN);
  int tries = 0;

  for (int i = 0; i < floor->width * floor->height; i++)
    tw_tile_set (&floor->tiles[i], TW_FIELD_EVENT, 1);
  g_ptr_array_set_size (adventure->floors, 0);
  g_ptr_array_add (adventure->floors, floor);
  tw_document_commit (tw_test_document (editor), TW_NOWHERE);
  assert_list (finish (editor), "v- oe ?- ?h ? Not decided");
  for (; tw_background_check_can_try_harder (finish (editor)); tries++) {
    TwBackgroundCheck *check = finish (editor);

    tw_background_check_try_harder (check);
    assert_list (check, "v- oe .- .- . Checking…");
  }
  g_assert_cmpint (tries, ==, 3);
  assert_list (finish (editor), "v- oe ?- ?- ? Not decided");
}

static void
expect_mending (const char *floors, const char *keys, const char *problems, const char *lock)
{
  g_autoptr (TwMazeEditor) editor = make_editor (floors, keys);
  const TwReport *report = tw_background_check_get_report (finish (editor));
  const TwAdventure *adventure;
  g_autofree char *words = NULL;

  tw_assert_problems (report->movement->adventure, problems);
  tw_survey_show_problem (tw_survey_get (editor), report->problems->pdata[0]);
  tw_maze_fix_problem (editor);
  adventure = tw_maze_editor_get_adventure (editor);
  words = tw_thing_describe (adventure, tw_adventure_get_door (adventure, (TwSite){ AT (0, 0, 0), TW_SIDE_EAST }));
  tw_assert_contains (words, lock);
  g_assert_cmpint (tw_adventure_count_gates (adventure), ==, 1);
  tw_assert_problems (adventure, "");
  finish (editor);
}

static void
test_locks_that_have_come_apart (void)
{
  g_autoptr (TwAdventure) whole = tw_test_dungeon ("|1D2|", HALVES ("a", "a"));

  tw_assert_problems (whole, "no-ending");
  expect_mending ("|1D.|", EVENTS (LOCK ("east", "a")) ", 'start_keys': ['a']", "half-locked@0,0,1*1", "needs “a”");
  expect_mending ("|1D2|", HALVES ("a", "b"), "half-locked@0,0,1*1", "needs “a” and “b”");
  expect_mending ("|1_2|", HALVES ("a", "a"), "lock-without-door@0,0,1*1", "needs “a”");
}

static void
test_a_fight_needs_no_battlemap (void)
{
  g_autoptr (TwAdventure) adventure =
    tw_test_dungeon ("|1_2_3|", EVENTS (ON_ENTER (DO ("combat")) "," ON_ENTER ("{'do': 'combat', 'map': 2}") "," WIN));
  g_autoptr (TwAdventure) before = tw_part_duplicate (adventure);
  g_autoptr (TwReport) report = tw_check_quickly (before, NULL);

  tw_assert_problems (adventure, "missing-battlemap@1,0,1*1");
  tw_problem_fix (report->problems->pdata[0], adventure);
  tw_assert_problems (adventure, "");
  tw_assert_survives_saving (adventure);
}

static void
test_unused_rows_fold_until_one_is_chosen (void)
{
  g_autoptr (TwMazeEditor) editor =
    make_editor ("|._1|", EVENTS (WIN) ", 'tables': [{'name': 'T', 'rows': [{'name': 'A'}, {'name': 'B'}]}]");
  const TwReport *report = tw_background_check_get_report (finish (editor));
  const TwProblem *first = report->problems->pdata[0], *second = report->problems->pdata[1];
  const TwCheck *folded = NULL;

  tw_assert_text (tw_checklist_count_problems (finish (editor), TW_SEVERITY_ERROR), "1 note");
  g_assert_cmpint (tw_checklist_fold (report, first, NULL, &folded), ==, 2);
  g_assert_cmpint (tw_checklist_fold (report, second, NULL, &folded), ==, 0);
  g_assert_cmpint (tw_checklist_fold (report, second, first, &folded), ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/checklist/a-half-placed-lock-is-no-error", test_a_half_placed_lock_is_no_error);
  g_test_add_func ("/checklist/from-a-drawing-to-a-quest", test_from_a_drawing_to_a_quest);
  g_test_add_func ("/checklist/a-world-alone-needs-only-a-start", test_a_world_alone_needs_only_a_start);
  g_test_add_func ("/checklist/an-old-answer-never-shows", test_an_old_answer_never_shows);
  g_test_add_func ("/checklist/trying-harder", test_trying_harder);
  g_test_add_func ("/checklist/locks-that-have-come-apart", test_locks_that_have_come_apart);
  g_test_add_func ("/checklist/a-fight-needs-no-battlemap", test_a_fight_needs_no_battlemap);
  g_test_add_func ("/checklist/unused-rows-fold-until-one-is-chosen", test_unused_rows_fold_until_one_is_chosen);
  return tw_test_run ();
}
