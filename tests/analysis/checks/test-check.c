#include "support/battle-support.h"
#include "support/event-support.h"
#include "support/play-support.h"

#include "model/events/key-uses.h"
#include "model/events/legend.h"

static void
expect (const char *floors, const char *keys, const char *problems)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (floors, keys);

  tw_assert_problems (adventure, problems);
}

static void
test_reach (void)
{
  expect ("|.|.|", "", "no-entrance");
  expect ("|._.|", "'zones': [{'rows': ['00'], 'wrap': true}]", "no-entrance");
  expect ("|._.|", "'zones': [{'rows': ['00'], 'wrap': true, 'start': {'x': 0, 'y': 0}}]", "");
  expect ("|._.|", ENTRANCE, "");
  expect ("|.|._.|", ENTRANCE, "unreachable@1,0,1*2");
  expect ("|.|.|", ENTRANCE, "");
  expect ("|.|1|", EVENTS (ON_ENTER ("")), "unreachable@1,0,1*1");
  expect ("|.|1|", EVENTS (EXIT), "no-finish@1,0,1*1 unreachable@1,0,1*1");
  expect ("|.D1|", EVENTS (EXIT), "");
  expect ("|.>._.|", ENTRANCE, "no-return@1,0,1*2 one-sided@0,0,1*2");
  expect ("|.>._1|", EVENTS (EXIT), "one-sided@0,0,1*2");
  expect ("|1|._.|", EVENTS ("{'rules': [{'when': 'search', 'side': 'east', 'then': [{'do': 'pass'}]}]}"),
          "no-return@1,0,1*2");
}

static void
test_a_key_that_opens_nothing (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|._1_2|", EVENTS (GIVE ("k") "," GIVE ("k")));
  g_autoptr (TwReport) report = tw_check_adventure (adventure, 1);
  const TwProblem *problem = report->problems->pdata[report->problems->len - 1];

  tw_assert_problems (adventure, "unused-key@1,0,1*1");
  g_assert_cmpstr (problem->message, ==, "“k” on B1 opens nothing");
  tw_problem_set_intended (problem, tw_part_edit (&adventure), TRUE);
  tw_adventure_rename_key (adventure, "k", "score");
  tw_assert_problems (adventure, "[unused-key]@1,0,1*1");
  expect ("|1D.|", EVENTS (GIVE ("k")) GATES (GATE (0, OPENS ("'k'"))), "");
  expect ("|1D.|", EVENTS (GIVE ("k")) GATES (GATE (0, ", 'spends': 'k'")), "");
  expect ("|._.|", EVENTS (GIVE ("k")), "unused-event");
  expect ("|._1|", EVENTS (GIVE ("k") "," LOCK ("east", "k")), "unused-event unused-key@1,0,1*1");
}

static void
test_keys (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|._1D2|", EVENTS (LOCK ("east", "k") "," GIVE ("k")));
  g_autoptr (TwReport) report = tw_check_adventure (adventure, 1);

  tw_assert_problems (adventure, "locked-out@1,0,1*1 unreachable@2,0,1*1 half-locked@1,0,1*1");
  tw_assert_contains (((TwProblem *) report->problems->pdata[0])->message, "“k” on B1 lies behind the lock");
  expect ("|2_1D.|", EVENTS (LOCK ("east", "k") "," GIVE ("k")), "half-locked@1,0,1*1");
  expect ("|._1D.|", "'start_keys': ['k'], " EVENTS (LOCK ("east", "k")), "half-locked@1,0,1*1");
  expect ("|._1_.|", EVENTS (LOCK ("east", "k")), "lock-without-door@1,0,1*1");
}

static void
test_stranded (void)
{
#define TRAP LOCK ("east", "k") "," EXIT
  expect ("|3>1D2|", EVENTS (TRAP ", {'rules': [{'when': 'search', 'then': [{'do': 'give', 'key': 'k'}]}]}"),
          "stranded@1,0,1*1 half-locked@1,0,1*1 one-sided@0,0,1*2");
  expect ("|.>3_1D2|", EVENTS (TRAP "," GIVE ("k")), "half-locked@2,0,1*1 one-sided@0,0,1*2");
  /* Nobody can pass the key without getting it. */
  expect ("|._3>1D2|", EVENTS (TRAP "," GIVE ("k")), "half-locked@2,0,1*1 one-sided@1,0,1*2");
}

static void
test_door_of_many_locks (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|1D2|", EVENTS ("{}, {}"));
  g_autoptr (TwReport) report = NULL;

  /* Listed last first, so that each key takes a round of its own. */
  for (int i = 60; i > 0; i--) {
    g_autofree char *key = g_strdup_printf ("%d", i), *before = g_strdup_printf ("%d", i - 1);
    TwEvent *event = tw_adventure_edit_event (adventure, 0, 1);

    tw_rule_add (tw_event_add_rule (event, TW_TRIGGER_USE, TW_NO_SIDE, i > 1 ? before : NULL), TW_BRANCH_THEN,
                 TW_ACTION_GIVE)
      ->key = g_strdup (key);
    tw_event_add_rule (event, TW_TRIGGER_OPEN, TW_SIDE_EAST, key);
  }
  report = tw_check_adventure (adventure, 1);
  tw_assert_problems (adventure, "half-locked@0,0,1*1");
  g_assert_cmpstr (g_array_index (report->key_order, TwKeyFind, 59).key, ==, "60");
}

static void
test_key_closes_a_way (void)
{
  expect ("|._1_2|", EVENTS ("{'rules': [{'needs': 'k', 'then': [" GO ("teleport", 0, 1) "]}]}," GIVE ("k")), "");
  expect ("|._1_._.|",
          "'start_keys': ['k'], " EVENTS ("{'rules': [{'needs': 'k', 'then': [" GO ("teleport", 0, 1) "]}]}"),
          "unreachable@2,0,1*2");
}

static void
test_destinations (void)
{
  expect ("|._1|#|", EVENTS (ON_ENTER (GO ("teleport", 2, 1))), "bad-destination@1,0,1*1");
  expect ("|._1|#|", EVENTS (ON_ENTER (GO ("teleport", 3, 1))), "bad-destination@1,0,1*1");
  expect ("|._1|#|", EVENTS (ON_ENTER (GO ("teleport", 0, 1))), "");
  expect ("|1|", EVENTS (STAIRS (1)), "bad-destination@0,0,1*1");
  expect ("|1| |2|", EVENTS (STAIRS (1) "," STAIRS (-1)), "");
  expect ("|#|.|", ENTRANCE, "bad-destination@0,0,1*1");
  expect ("|._1_2|", EVENTS (ON_ENTER (GO ("teleport", 2, 1)) "," ON_ENTER (GO ("chute", 1, 1))),
          "teleport-loop@1,0,1*2");
  expect ("|._1_2|", EVENTS (ON_ENTER (GO ("teleport", 2, 1)) "," ON_ENTER (GO ("stairs", 0, 1))), "");
  expect ("|1|", "'events': [" ON_ENTER (GO ("teleport", 0, 1)) "]", "no-entrance");
  expect ("|._1|",
          EVENTS ("{'rules': [{'needs': 'once', 'else': [{'do': 'give', 'key': 'once'}," GO ("teleport", 1, 1) "]}]}"),
          "");
}

static void
test_fixes (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("_2_2>1|", EVENTS (EXIT ","
                                                                               "{'id': 7}"));
  g_autoptr (TwReport) report = tw_check_adventure (adventure, 1);

  tw_assert_problems (adventure, "undefined-event@0,0,1*2 open-edge@0,0,1*1 unused-event one-sided@1,0,1*2");
  tw_part_edit (&adventure);
  for (guint i = 0; i < report->problems->len; i++)
    tw_problem_fix (report->problems->pdata[i], adventure);
  tw_assert_problems (adventure, "no-finish@2,0,1*1 unreachable@2,0,1*1");
  expect ("|.|._._", ENTRANCE, "unreachable@1,0,1*2");
  expect ("|.>#|", ENTRANCE, "");
}

static void
test_values_and_art (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|._.|", ENTRANCE);

  tw_tile_set (tw_adventure_edit_tile (adventure, AT (1, 0, 0)), TW_FIELD_FILLING, 5);
  tw_assert_problems (adventure, "undefined-value@1,0,1*1");
  tw_adventure_put_filling (adventure, 5, tw_filling_new (5, "Lava", 0));
  tw_assert_problems (adventure, "");
  tw_tile_set (tw_adventure_edit_tile (adventure, AT (1, 0, 0)), TW_FIELD_PALETTE, 9);
  tw_assert_problems (adventure, "missing-art@1,0,1*1");
  tw_adventure_put_palette (adventure, 9, tw_palette_new (9, TW_LOOK_NONE));
  tw_assert_problems (adventure, "missing-art@1,0,1*1 missing-art@1,0,1*1 missing-art@1,0,1*1");
  tw_adventure_put_palette (adventure, 9, tw_palette_new (9, TW_LOOK_CRYPT));
  tw_assert_problems (adventure, "");
}

static void
test_battlemaps (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_battle_adventure (1);
  TwBattlemap *map = tw_test_edit_map (adventure, 0);
  TwEvent *event = tw_event_new ("Fight");
  TwAction *fight =
    tw_rule_add (tw_event_add_rule (event, TW_TRIGGER_ENTER, TW_NO_SIDE, NULL), TW_BRANCH_THEN, TW_ACTION_COMBAT);

  tw_assert_problems (adventure, "");
  memset (map->overrides, TW_OVERRIDE_FREE, tw_shape_count_spaces (map->shape));
  for (int i = 0; i < 150; i++)
    map->tiles[i] = i % 2;
  tw_assert_problems (adventure, "over-record");
  tw_adventure_edit_set (adventure, 0)->storage.records = 1;
  tw_assert_problems (adventure, "over-budget");
  memset (map->tiles, 0, tw_shape_count_tiles (TW_DEFAULT_SHAPE));
  memset (map->overrides + 32, TW_OVERRIDE_OCCUPIED, 8);
  tw_assert_problems (adventure, "cut-off");
  map->overrides[32] = TW_OVERRIDE_FREE;
  tw_events_put (adventure->events, 1, event);
  fight->battlemap.map_number = 9;
  tw_assert_problems (adventure, "missing-battlemap unused-event");
  tw_battlemap_ref_set (&fight->battlemap, adventure, 0, 0);
  tw_assert_problems (adventure, "unused-event");
  fight->amount = 60;
  tw_assert_problems (adventure, "stray-units unused-event");
}

static void
test_misspelt_keys (void)
{
  static const char *const cases[][2] = {
    { "'titel': 'A'", "The file’s “titel” (top level) has no effect; did you mean “title”?" },
    { "'entrence': []", "did you mean “entrances”?" },
    { "'boards': [{}, {'color': 'red'}]", "“color” (board 2) has no effect; did you mean “colour”?" },
    { "'events': [{'id': 7, 'rules': [{}, {'else': [{'do': 'stairs', 'floor': 2}]}]}]",
      "“floor” (event 7, rule 2, action 1 of “else”) has no effect; did you mean “floors”?" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|.|", cases[i][0]);
    g_autoptr (TwReport) report = tw_check_adventure (adventure, 1);
    const TwProblem *problem = report->problems->pdata[0];

    tw_assert_contains (problem->message, cases[i][1]);
    g_assert_cmpint (tw_report_count (report, TW_SEVERITY_ERROR), ==, 0);
    tw_problem_set_intended (problem, tw_part_edit (&adventure), TRUE);
    tw_assert_problems (adventure, strstr (cases[i][0], "events") ? "[misspelt-key] no-entrance unused-event"
                                                                  : "[misspelt-key] no-entrance");
    tw_assert_survives_saving (adventure);
  }
}

static void
test_intended (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|.>._.|", ENTRANCE);
  g_autoptr (TwReport) report = tw_check_adventure (adventure, 1);

  tw_problem_set_intended (report->problems->pdata[0], tw_part_edit (&adventure), TRUE);
  tw_assert_problems (adventure, "[no-return]@1,0,1*2 one-sided@0,0,1*2");
  tw_assert_survives_saving (adventure);
  tw_problem_set_intended (report->problems->pdata[0], adventure, FALSE);
  tw_assert_problems (adventure, "no-return@1,0,1*2 one-sided@0,0,1*2");
}

static void
test_cancelled (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|.|", ENTRANCE);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (TwReport) quick = tw_check_quickly (adventure, cancellable);

  g_assert_cmpint (quick->verdict, ==, TW_VERDICT_PENDING);
  g_cancellable_cancel (cancellable);
  g_assert_null (tw_check_quickly (adventure, cancellable));
  g_assert_null (tw_check_exactly (quick, 1, cancellable));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/check/reach", test_reach);
  g_test_add_func ("/check/keys", test_keys);
  g_test_add_func ("/check/a-key-that-opens-nothing", test_a_key_that_opens_nothing);
  g_test_add_func ("/check/stranded", test_stranded);
  g_test_add_func ("/check/door-of-many-locks", test_door_of_many_locks);
  g_test_add_func ("/check/key-closes-a-way", test_key_closes_a_way);
  g_test_add_func ("/check/destinations", test_destinations);
  g_test_add_func ("/check/fixes", test_fixes);
  g_test_add_func ("/check/values-and-art", test_values_and_art);
  g_test_add_func ("/check/battlemaps", test_battlemaps);
  g_test_add_func ("/check/misspelt-keys", test_misspelt_keys);
  g_test_add_func ("/check/intended", test_intended);
  g_test_add_func ("/check/cancelled", test_cancelled);
  return tw_test_run ();
}
