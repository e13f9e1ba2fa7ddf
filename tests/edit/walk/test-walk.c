#include "support/play-support.h"

#include "edit/things/thing-editor.h"
#include "edit/walk/viewpoint.h"
#include "edit/walk/walk-errand.h"
#include "edit/walk/walk-motion.h"
#include "edit/walk/walk-show.h"
#include "edit/walk/walk-words.h"

#include <json-glib/json-glib.h>

#define RULE(when, rest) "{'rules': [{'when': '" when "', " rest "}]}"
#define SAY(text) "{'do': 'message', 'text': '" text "'}"

/* At the west end of the first floor, facing east. */
static TwWalk *
start (const char *floors, const char *keys)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (floors, keys);
  TwWalk *walk = tw_walk_new (1);

  tw_walk_start (walk, adventure, AT (0, 0, 0), TW_SIDE_EAST);
  return walk;
}

/* w, s, a and d step, q and e turn, f searches, u uses, a digit takes an offer, and . ends a fight. */
static void
play (TwWalk *walk, const char *keys)
{
  for (; *keys; keys++) {
    if (strchr ("wdsa", *keys))
      tw_walk_step (walk, *keys == 'w' ? 0 : *keys == 'd' ? 1 : *keys == 's' ? 2 : 3);
    else if (*keys == 'q' || *keys == 'e')
      tw_walk_turn (walk, *keys == 'e' ? 1 : 3);
    else if (g_ascii_isdigit (*keys))
      tw_walk_accept (walk, *keys - '1');
    else
      (*keys == 'f' ? tw_walk_search : *keys == 'u' ? tw_walk_use : tw_walk_end_fight) (walk);
  }
}

/* "x,floor", the last command's news, and the offers in brackets, which are round for one that cannot be chosen. */
static void
check (TwWalk *walk, const char *keys, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  play (walk, keys);
  g_string_printf (text, "%d,%d", walk->at.x, walk->at.floor + 1);
  for (guint i = walk->fresh; i < walk->log->len; i++)
    g_string_append_printf (text, " %s", g_array_index (walk->log, TwNews, i).text);
  for (guint i = 0; i < walk->offers->len; i++)
    g_string_append_printf (text, g_array_index (walk->offers, TwOffer, i).lacking ? " (%s)" : " [%s]",
                            g_array_index (walk->offers, TwOffer, i).label);
  g_assert_cmpstr (text->str, ==, expected);
}

/* The items held, or the switches that are on. */
static char *
list_keys (const TwWalk *walk, gboolean switches)
{
  g_autoptr (GArray) held = tw_walk_memory_list_keys (walk->memory, walk->game);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < held->len; i++)
    if (tw_game_get_key_look (walk->game, g_array_index (held, guint, i)).is_switch == switches)
      tw_game_append_key (walk->game, g_array_index (held, guint, i), text);
  return g_string_free (text, FALSE);
}

static void
test_steps (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_adventure ("+---+---+---+---+---+\n"
                                                         "|       >   D   :   |\n"
                                                         "+---+---+---+---+---+\n");
  g_autoptr (TwWalk) walk = tw_walk_new (1);

  tw_walk_start (walk, adventure, AT (0, 0, 0), TW_SIDE_EAST);
  check (walk, "w", "1,1");
  check (walk, "s", "0,1");
  check (walk, "qdd", "2,1");
  check (walk, "a", "2,1");
  g_assert_true (walk->stride.bumped);
  check (walk, "eww", "3,1 Bars block the way.");
  g_assert_cmpint (walk->steps, ==, 5);
}

static void
test_through_walls (void)
{
  g_autoptr (TwWalk) walk = start ("|.|#|1|", EVENTS (ON_ENTER (SAY ("Hello"))));

  tw_walk_set_through_walls (walk, TRUE);
  check (walk, "ww", "2,1 Hello");
  check (walk, "w", "2,1 The floor ends here.");
  check (walk, "s", "1,1");
  tw_walk_set_through_walls (walk, FALSE);
  check (walk, "s", "0,1 [Go Outside]");
  check (walk, "w", "0,1 [Go Outside]");
}

static void
test_keys_and_locks (void)
{
  g_autoptr (TwWalk) walk =
    start ("|._1D3| |2|", EVENTS (LOCK ("east", "red") "," GIVE ("red") "," EXIT) ", 'start_keys': ['map']");
  g_autoptr (TwAdventure) adventure = tw_part_ref (walk->adventure);
  g_autofree char *keys = NULL;

  check (walk, "ww", "1,1 The door needs “red”.");
  tw_walk_start (walk, adventure, AT (0, 0, 1), TW_SIDE_EAST);
  check (walk, "", "0,2 You are at 0, 0 on B2. You gain “red”.");

  /* The key outlasts a return to the map and an edit. */
  tw_walk_stop (walk);
  tw_set_string (&((TwAdventure *) tw_part_edit (&adventure))->title, "Edited");
  tw_walk_start (walk, adventure, AT (1, 0, 0), TW_SIDE_EAST);
  keys = list_keys (walk, FALSE);
  g_assert_cmpstr (keys, ==, "map, red");
  check (walk, "w", "2,1 You unlock the door with “red”. [Leave the Maze]");
  check (walk, "1s", "2,1 You leave the maze. You have finished the adventure.");
  g_assert_cmpint (walk->state, ==, TW_WALK_LEFT);
  g_assert_cmpint (walk->steps, ==, 2);

  tw_walk_restart (walk);
  check (walk, "eww", "1,1 The door needs “red”.");
  tw_walk_take_all_keys (walk);
  check (walk, "w", "2,1 You unlock the door with “red”. [Leave the Maze]");
}

static void
test_stairs_and_elevator (void)
{
  g_autoptr (TwWalk) walk = start (
    "|._1| |2_.| |3_.|", EVENTS (STAIRS (1) "," ON_ENTER ("{'do': 'elevator', 'stops': [1, 2, 3]}") "," STAIRS (1)));

  check (walk, "w", "1,1 [Go Down to B2]");
  check (walk, "2", "1,1 [Go Down to B2]");
  check (walk, "1", "1,2 You are at 1, 0 on B2.");
  g_assert_cmpint (walk->facing, ==, TW_SIDE_WEST);
  check (walk, "w", "0,2 [Ride to B1] [Ride to B3]");
  check (walk, "2", "0,3 You are at 0, 0 on B3. Stairs (1 floor down) leads to no open tile.");
}

static void
test_forced_moves (void)
{
  g_autoptr (TwWalk) walk = start (
    "|._1|2| |._3_4|#|", EVENTS (ON_ENTER (GO ("teleport", 2, 1)) "," ON_ENTER (GO ("chute", 0, 2)) "," ON_ENTER (
                           GO ("teleport", 3, 2)) "," ON_ENTER (GO ("teleport", 2, 2))));
  g_autoptr (TwAdventure) adventure = tw_part_ref (walk->adventure);

  check (walk, "w", "0,2 You are teleported. You fall down a chute. You are at 0, 0 on B2.");
  check (walk, "ww", "1,2 Teleport (to 3, 0 on B2) leads to no open tile. The party is lost.");
  tw_assert_text (tw_walk_describe_ending (walk), "Teleport (to 3, 0 on B2) leads to no open tile.");
  tw_walk_start (walk, adventure, AT (2, 0, 1), TW_SIDE_EAST);
  g_assert_cmpint (walk->state, ==, TW_WALK_LOST);
  g_assert_cmpuint (walk->log->len, <, 300);
  tw_assert_text (tw_walk_describe_ending (walk), "These moves go round for ever.");
}

static void
test_spinners (void)
{
  g_autoptr (TwWalk) walk = start (
    "|2_1|", EVENTS (ON_ENTER ("{'do': 'spinner', 'turn': 'left'}") "," RULE ("use", "'then': [{'do': 'spinner'}]")));
  guint seen = 0;

  for (int i = 0; i < 30 || walk->facing != TW_SIDE_EAST; i++) {
    play (walk, "u");
    seen |= 1U << walk->facing;
  }
  g_assert_cmphex (seen, ==, 15);
  check (walk, "w", "1,1 The floor spins.");
  g_assert_cmpint (walk->facing, ==, TW_SIDE_NORTH);
}

static void
test_secret_door (void)
{
  g_autoptr (TwWalk) walk = start ("|._1|.|", EVENTS (RULE ("search", "'side': 'east', 'then': [{'do': 'pass'}]")));

  check (walk, "ww", "1,1");
  check (walk, "qf", "1,1 You find nothing.");
  check (walk, "ef", "1,1 You find a secret door. [Take the Secret Door to the East]");
  check (walk, "sww", "2,1 You find a secret door.");
  check (walk, "s", "2,1");
}

static void
test_secret_door_stays_found (void)
{
  g_autoptr (TwWalk) walk = start ("|._1|.|", EVENTS (RULE ("search", "'side': 'east', 'then': [{'do': 'pass'}]")));
  g_autoptr (TwAdventure) adventure = tw_part_ref (walk->adventure);

  play (walk, "wf");
  tw_walk_stop (walk);
  tw_adventure_declare_key (tw_part_edit (&adventure), "apple");
  tw_walk_start (walk, adventure, AT (0, 0, 0), TW_SIDE_EAST);
  check (walk, "ww", "2,1 You find a secret door.");

  tw_set_string (&tw_adventure_edit_event (tw_part_edit (&adventure), 0, 1)->name, "Mended");
  tw_walk_start (walk, adventure, AT (0, 0, 0), TW_SIDE_EAST);
  check (walk, "ww", "1,1");
  play (walk, "f");
  tw_walk_restart (walk);
  check (walk, "eww", "1,1");
}

static void
test_other_triggers (void)
{
  g_autoptr (TwWalk) walk = start (
    "|1_2D3|", EVENTS (RULE ("face", "'side': 'north', 'then': [" SAY ("Runes") ", {'do': 'exit'}]") "," RULE (
                 "open", "'side': 'east', 'then': [" GO (
                           "teleport", 0, 1) "]") "," RULE ("use", "'then': [{'do': 'trap', 'name': 'Darts', 'damage': "
                                                                   "2}, {'do': 'npc', 'name': 'Imp', 'text': 'Ha'}]")));

  check (walk, "u", "0,1 Nothing happens. [Go Outside]");
  check (walk, "q", "0,1 Runes [Leave the Maze]");
  check (walk, "e", "0,1 [Leave the Maze]");
  check (walk, "ww", "1,1 [Teleport to B1]");
  check (walk, "wu", "2,1 Darts: 2 points of damage. Imp: “Ha”");
}

static void
test_fights (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (
    "|._1_2|", EVENTS (ON_ENTER ("{'do': 'combat', 'map': 'Pit', 'enemies': 3, 'ambush': 'party'}") "," ON_ENTER (
                 "{'do': 'combat', 'map': 'Gone'}")));
  g_autoptr (TwWalk) walk = tw_walk_new (1);
  TwBattlemapSet *set = tw_battlemap_set_new ("Set", 0);

  g_ptr_array_add (set->maps, tw_battlemap_new ("Pit", TW_DEFAULT_SHAPE));
  g_ptr_array_add (adventure->battlemap_sets, set);
  tw_walk_start (walk, adventure, AT (0, 0, 0), TW_SIDE_EAST);
  check (walk, "ww", "1,1 Pit: a fight against 3 enemies · The party is ambushed");
  g_assert_true (g_array_index (walk->fights, TwFight, 0).map == set->maps->pdata[0]);
  play (walk, ".");
  g_assert_cmpstr (g_array_index (walk->log, TwNews, walk->log->len - 1).text, ==, "You win the fight.");
  check (walk, "w", "2,1 A fight begins, but it names no battlemap that exists.");
}

#define WANDERERS(chance)                                                                                              \
  ", 'palettes': [{'id': 0, 'wandering_chance': " #chance                                                              \
  ", 'wandering': [{'row': 'Rat', 'weight': 3}, {'row': 'Bat'}]}]"

/* The first letter of the monster that a command met, or '-'. */
static char
meet (TwWalk *walk, const char *keys)
{
  play (walk, keys);
  if (!walk->fights->len)
    return '-';
  g_assert_cmpint (g_array_index (walk->fights, TwFight, 0).action->amount, ==, 1);
  return *((TwRowUse *) g_array_index (walk->fights, TwFight, 0).action->rows->pdata[0])->ref.row;
}

static void
test_wanderers_come_by_their_odds (void)
{
  g_autoptr (TwWalk) walk = start ("|._.|", EVENTS (EXIT) WANDERERS (40));
  int counts[128] = { 0 };

  for (int i = 0; i < 1000; i++) {
    const char *keys = i % 2 ? ".s" : ".w";
    char met = meet (walk, keys);
    guint n_lines = walk->fresh;

    tw_walk_take_back (walk);
    g_assert_false (tw_walk_is_held (walk));
    g_assert_cmpuint (walk->log->len, ==, n_lines);
    g_assert_cmpint (meet (walk, keys), ==, met);
    counts[(int) met]++;
  }
  /* Within three standard deviations. */
  g_assert_cmpint (ABS (counts['R'] - 300), <=, 44);
  g_assert_cmpint (ABS (counts['B'] - 100), <=, 29);
}

static void
test_wanderers_come_only_at_a_step (void)
{
  g_autoptr (TwWalk) walk =
    start ("|._._1_2|", EVENTS (ON_ENTER (SAY ("Hello")) "," ON_ENTER (GO ("teleport", 0, 1))) WANDERERS (100));
  g_autoptr (TwAdventure) adventure = tw_part_ref (walk->adventure);
  g_autoptr (TwShow) show = NULL;

  g_assert_cmpint (meet (walk, "asqefu"), ==, '-');
  check (walk, "ww", "1,1 You meet a wandering monster: Bat");
  check (walk, ".w", "2,1 Hello");
  g_assert_cmpint (meet (walk, "w"), ==, '-');
  g_assert_cmpint (walk->at.x, ==, 0);
  tw_walk_set_through_walls (walk, TRUE);
  check (walk, "w", "1,1");
  tw_walk_set_through_walls (walk, FALSE);

  show = tw_show_new (walk, adventure, "in:1 e w e", NULL, NULL);
  while (!tw_show_is_over (show)) {
    tw_show_advance (show);
    g_assert_false (tw_walk_is_held (walk));
  }
  g_assert_cmpint (meet (walk, "s"), !=, '-');
}

static void
answer (TwWalk *walk, const char *typed, const char *expected)
{
  tw_walk_answer (walk, typed);
  check (walk, "", expected);
}

static void
test_quest (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_quest ();
  g_autoptr (TwWalk) walk = tw_walk_new (1);

  tw_walk_start (walk, adventure, AT (0, 0, 0), TW_SIDE_EAST);
  check (walk, "ww", "1,1 The wall needs “lever” to open. [Pull the Lever]");
  check (walk, "u", "1,1 You pull the lever. A wall slides open. [Pull the Lever]");
  check (walk, "w", "2,1 You gain “small key” × 2, and have 2.");
  check (walk, "w", "3,1 You use “small key”.");
  tw_assert_text (list_keys (walk, FALSE), "lever, small key × 1");
  check (walk, "w", "3,1");
  check (walk, "f", "3,1 You find a secret door.");
  check (walk, "w", "4,1 [Go Down to B2] [Leave the Maze]");
  check (walk, "1ww", "1,2 What am I?");
  g_assert_true (tw_walk_has_riddle (walk) && walk->asked);
  answer (walk, "echos", "1,2 You answer “echos”, and nothing happens.");
  answer (walk, "Gold", "1,2 You answer “Gold”, and nothing happens.");
  answer (walk, "\xc2\xa0 ECHO ", "1,2 The answer “Écho” is accepted. You lose “lever”. Something clicks.");
  check (walk, "ww", "3,2 The crown is yours. You have finished the adventure.");
  g_assert_cmpint (walk->state, ==, TW_WALK_WON);
  tw_assert_text (tw_walk_describe_ending (walk), "The crown is yours.");
}

/* The exported games are held to the same table. */
static void
test_folded_answers (void)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GString) choices = g_string_new (NULL);
  g_autoptr (GList) typings = NULL;
  g_autoptr (TwWalk) walk = NULL;
  g_autofree char *keys = NULL;
  JsonArray *answers;
  JsonObject *guesses;

  g_assert_true (
    json_parser_load_from_file (parser, g_test_get_filename (G_TEST_DIST, "games/riddle.json", NULL), NULL));
  answers = json_object_get_array_member (json_node_get_object (json_parser_get_root (parser)), "answers");
  guesses = json_object_get_object_member (json_node_get_object (json_parser_get_root (parser)), "guesses");
  for (guint i = 0; i < json_array_get_length (answers); i++)
    g_string_append_printf (choices, "%s{'text': '%s'}", i ? "," : "", json_array_get_string_element (answers, i));
  keys = g_strdup_printf (EVENTS (RULE ("use", "'then': [" RIDDLE ("%s") "]")), choices->str);
  walk = start ("|._1|", keys);
  play (walk, "w");
  typings = json_object_get_members (guesses);
  for (GList *typed = typings; typed; typed = typed->next) {
    const char *taken = json_object_get_string_member (guesses, typed->data);
    g_autofree char *expected = taken
                                  ? g_strdup_printf ("1,1 The answer “%s” is accepted.", taken)
                                  : g_strdup_printf ("1,1 You answer “%s”, and nothing happens.", (char *) typed->data);

    play (walk, "u");
    answer (walk, typed->data, expected);
  }
}

static void
test_questions (void)
{
  g_autoptr (TwWalk) walk =
    start ("|._1|.|",
           EVENTS (ON_ENTER (ASK (CHOICE ("Pay", NEEDS ("'coin'"), GO ("teleport", 2, 1)) "," CHOICE ("", "", "")))));

  check (walk, "w1", "1,1 Well? (Pay) [Answer 2]");
  g_assert_cmpstr (g_array_index (walk->offers, TwOffer, 0).lacking, ==, "Needs “coin”");
  tw_walk_take_all_keys (walk);
  check (walk, "e", "1,1 [Pay] [Answer 2]");
  check (walk, "1", "2,1 You answer “Pay”. You are teleported. You are at 2, 0 on B1.");
  g_assert_true (walk->stride.jumped && !walk->question);
}

static void
test_look (void)
{
  g_autoptr (TwWalk) walk = start ("|._1|", EVENTS (RULES (WHEN ("face", SIDE ("east"), DO_KEY ("toggle", "lever")))));

  check (walk, "w", "1,1 [Pull the Lever]");
  tw_assert_text (list_keys (walk, TRUE), "");
  check (walk, "q1", "1,1 You pull the lever. Something clicks. [Pull the Lever]");
  tw_assert_text (list_keys (walk, TRUE), "lever");

  tw_walk_free (walk);
  walk = start ("|._1|", EVENTS (RULES (WHEN ("face", SIDE ("east"), DO_KEY ("give", "gem")))));
  check (walk, "w", "1,1 [Look]");
  check (walk, "q", "1,1");
  check (walk, "e1", "1,1 You gain “gem”. [Look]");
}

static void
test_out_and_in (void)
{
  g_autoptr (TwWalk) walk = start (
    "|1|#|.|", "'events': [" GIVE ("k") "], 'entrances': [{'x': 0, 'y': 0, 'floor': 1}, {'x': 1, 'y': 0, 'floor': 1},"
                                        "{'x': 2, 'y': 0, 'floor': 1, 'facing': 'west'}]");

  check (walk, "1wf", "0,1 You leave the maze. [Come In at 0, 0 on B1] [Come In at 2, 0 on B1]");
  check (walk, "2", "2,1 You are at 2, 0 on B1. [Go Outside]");
  g_assert_cmpint (walk->facing, ==, TW_SIDE_WEST);
  tw_assert_text (list_keys (walk, FALSE), "k");
}

static void
test_a_needless_way_out_is_not_offered (void)
{
  g_autoptr (TwWalk) quiet = start ("|1_._2|", EVENTS (ON_ENTER (SAY ("Hello")) "," ON_ENTER ("{'do': 'win'}")));
  g_autoptr (TwWalk) giving = start ("|1_._2|", EVENTS (GIVE ("k") "," ON_ENTER ("{'do': 'win'}")));

  g_assert_cmpuint (quiet->offers->len, ==, 0);
  g_assert_cmpuint (giving->offers->len, ==, 1);
}

static void
test_stairs_arrive_facing_the_longest_way (void)
{
  g_autoptr (TwWalk) walk = start ("|._._1_.| |._._._.|", EVENTS (STAIRS (1)));

  check (walk, "ww1", "2,2 You are at 2, 0 on B2.");
  g_assert_cmpint (walk->facing, ==, TW_SIDE_WEST);
}

static void
test_a_step_into_the_archway_takes_the_stairs (void)
{
  g_autoptr (TwWalk) walk = start ("|._1| |._.|", EVENTS (STAIRS (1)));

  check (walk, "wq", "1,1 [Go Down to B2]");
  check (walk, "w", "1,1 [Go Down to B2]");
  check (walk, "ew", "1,2 You are at 1, 0 on B2.");
}

static void
test_a_fight_shows_its_monsters_numbers (void)
{
  g_autoptr (TwWalk) walk = start (
    "|._1|",
    "'tables': [{'name': 'Monsters', 'columns': [{'name': 'hp', 'type': 'int'}, {'name': 'lore', 'type': 'text'}],"
    "'rows': [{'name': 'Rat', 'hp': 4, 'lore': 'Old'}, {'name': 'Bat'}]}], " EVENTS (
      ON_ENTER ("{'do': 'combat', 'monsters': [{'row': 'Rat', 'count': 2}, {'row': 'Bat'}]}")));

  tw_walk_step (walk, 0);
  tw_assert_text (tw_walk_describe_monsters (walk), "Rat × 2 · hp 4\nBat");
}

static void
assert_loot (const TwWalk *walk, const char *expected)
{
  g_autoptr (GPtrArray) loot = tw_walk_list_loot (walk);

  tw_assert_text (tw_row_uses_describe (loot), expected);
}

static void
test_loot (void)
{
  g_autoptr (TwWalk) walk = start (
    "|._1_2|",
    "'tables': [{'name': 'Items', 'rows': [{'name': 'Potion'}, {'name': 'Gem'}]}], " EVENTS (
      ON_ENTER ("{'do': 'chest', 'items': [{'row': 'Potion'}], 'contents': 'a spoon'}") "," ON_ENTER (
        "{'do': 'chest', 'items': [{'row': 'Gem'}, {'row': 'Potion', 'count': 2}]}, {'do': 'give', 'key': 'Gem'}")));
  g_autoptr (TwAdventure) adventure = tw_part_ref (walk->adventure);

  play (walk, "ww");
  assert_loot (walk, "Potion × 3, a spoon");
  tw_assert_text (list_keys (walk, FALSE), "Gem");
  tw_walk_take_back (walk);
  assert_loot (walk, "Potion, a spoon");
  tw_walk_start (walk, adventure, AT (0, 0, 0), TW_SIDE_EAST);
  assert_loot (walk, "Potion, a spoon");
  tw_walk_restart (walk);
  assert_loot (walk, "");
}

/* A spent key would be gone for nothing if its door locked again. */
static void
test_memory (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_quest ();
  g_autoptr (TwWalk) walk = tw_walk_new (1);
  g_autoptr (TwGate) gate = tw_gate_new ();

  tw_walk_start (walk, adventure, AT (1, 0, 0), TW_SIDE_EAST);
  check (walk, "uwwf", "3,1 You find a secret door.");
  tw_walk_stop (walk);
  /* Both shift the numbers of all that follows. */
  tw_adventure_declare_key (tw_part_edit (&adventure), "apple")->start = 1;
  tw_floor_put_gate (tw_adventure_edit_floor (adventure, 0), (TwPoint){ 0, 0 }, TW_SIDE_EAST, gate);
  tw_walk_start (walk, adventure, AT (1, 0, 0), TW_SIDE_EAST);
  check (walk, "www", "4,1 [Go Down to B2] [Leave the Maze]");
  tw_assert_text (list_keys (walk, FALSE), "apple, lever, small key × 1");

  tw_walk_stop (walk);
  tw_set_string (&tw_adventure_edit_event (tw_part_edit (&adventure), 0, 2)->name, "Mended");
  tw_walk_start (walk, adventure, AT (1, 0, 0), TW_SIDE_EAST);
  check (walk, "w", "2,1 You gain “small key” × 2, and have 3.");
  tw_walk_restart (walk);
  tw_assert_text (list_keys (walk, FALSE), "apple");
}

/* Whatever is pressed, the walk is where its game is, offers only what that allows, and writes nothing. */
static void
test_follows_the_game (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  int n_steps = 0;

  for (int round = 0; round < 60; round++) {
    g_autoptr (TwAdventure) adventure = round % 4 ? tw_test_random_dungeon (rand) : tw_test_quest ();
    g_autofree char *before = tw_test_to_text (adventure);
    g_autoptr (TwWalk) walk = tw_walk_new (round);

    tw_walk_start (walk, adventure, tw_adventure_get_entrance (adventure, 0)->at, TW_SIDE_NORTH);
    for (int i = 0; i < 300 && tw_adventure_get_landing (adventure, walk->at) == TW_LANDING_OPEN; i++) {
      g_assert_true (tw_location_equal (tw_game_get_location (walk->game),
                                        walk->state == TW_WALK_OUTSIDE ? TW_NO_LOCATION : walk->at));
      for (guint offer = 0; offer < walk->offers->len; offer++)
        g_assert_true (tw_play_can (&walk->game->play, &g_array_index (walk->offers, TwOffer, offer).move));
      play (walk, (char[]){ "wwsadfe12u"[g_rand_int_range (rand, 0, 10)], 0 });
    }
    n_steps += walk->steps;
    tw_assert_text (tw_test_to_text (adventure), before);
  }
  g_assert_cmpint (n_steps, >, 1000);
}

static void
test_motion (void)
{
  g_autoptr (TwWalk) walk = start ("|._._1| |._._.|", EVENTS (ON_ENTER (GO ("chute", 0, 2))));

  play (walk, "w");
  g_assert_cmpfloat (tw_walk_get_scene (walk, 0).camera.x, ==, 0.5);
  g_assert_cmpfloat (tw_walk_get_scene (walk, 0.5).camera.x, ==, 1);
  g_assert_cmpfloat (tw_walk_get_scene (walk, 1).camera.x, ==, 1.5);
  /* From north to west is one turn to the left, not three to the right. */
  play (walk, "qq");
  g_assert_cmpfloat (tw_walk_get_scene (walk, 0.5).camera.turns, ==, -0.5);
  play (walk, "f");
  g_assert_cmpfloat (tw_walk_get_duration (walk), ==, 0);
  play (walk, "s");
  g_assert_cmpint (tw_walk_get_scene (walk, 0.49).camera.floor, ==, 0);
  g_assert_cmpfloat (tw_walk_get_scene (walk, 0.5).dimness, ==, 1);
  g_assert_cmpint (tw_walk_get_scene (walk, 0.5).camera.floor, ==, 1);
  g_assert_cmpfloat (tw_walk_get_scene (walk, 1).dimness, ==, 0);
}

static void
check_viewpoint (TwViewpoint *viewpoint, int x, TwSide side)
{
  TwLocation at;
  TwSide facing;

  g_assert_true (tw_viewpoint_locate (viewpoint, &at, &facing));
  g_assert_cmpint (at.x, ==, x);
  g_assert_cmpint (facing, ==, side);
}

static void
test_viewpoint (void)
{
  g_autoptr (TwAdventure) adventure =
    tw_test_dungeon ("|._._._.|#|", "'entrances': [{'x': 2, 'y': 0, 'floor': 1, 'facing': 'west'}]");
  g_autoptr (TwDocument) document = tw_document_new (adventure);
  g_autoptr (TwMazeEditor) maze = tw_maze_editor_new (document);
  TwEditor *editor = TW_EDITOR (maze);
  g_autoptr (TwViewpoint) viewpoint = tw_viewpoint_new (maze);
  TwSightScene scene;

  check_viewpoint (viewpoint, 2, TW_SIDE_WEST);
  tw_editor_step (editor, TW_SIDE_EAST);
  check_viewpoint (viewpoint, 1, TW_SIDE_NORTH);
  tw_maze_editor_show_tile (maze, 0, (TwPoint){ 4, 0 });
  check_viewpoint (viewpoint, 3, TW_SIDE_EAST);

  tw_editor_set_tool (editor, "wall");
  tw_editor_press (editor, (TwInput){ .spot = tw_spot_at (2.05, 0.5) });
  check_viewpoint (viewpoint, 2, TW_SIDE_WEST);
  tw_editor_release (editor);
  check_viewpoint (viewpoint, 2, TW_SIDE_WEST);
  tw_viewpoint_turn (viewpoint, 2);
  tw_viewpoint_step (viewpoint, 2);
  check_viewpoint (viewpoint, 1, TW_SIDE_EAST);

  tw_viewpoint_select (viewpoint, (TwFace){ { 3, 0 }, TW_SIDE_SOUTH }, TW_NO_THING);
  check_viewpoint (viewpoint, 1, TW_SIDE_EAST);
  g_assert_cmpint (tw_editor_get_cursor (editor).tile.x, ==, 3);
  g_assert_cmpint (tw_editor_get_cursor (editor).side, ==, TW_SIDE_SOUTH);
  g_assert_true (tw_viewpoint_get_scene (viewpoint, &scene) && scene.marked.side == TW_SIDE_SOUTH);
  tw_maze_editor_select (maze, NULL);
  g_assert_true (tw_viewpoint_get_scene (viewpoint, &scene) && scene.marked.tile.x < 0);

  tw_document_reset (document, adventure, NULL, "Another");
  tw_editor_step (editor, TW_SIDE_WEST);
  check_viewpoint (viewpoint, 2, TW_SIDE_EAST);
}

#define LEVER RULES (WHEN ("search", SIDE ("north"), DO_KEY ("toggle", "lever")))

static void
test_use_pulls_a_lever (void)
{
  g_autoptr (TwWalk) walk = start ("|._1_.|", EVENTS (LEVER) GATES (GATE (1, OPENS ("'lever'"))));

  play (walk, "w");
  tw_walk_turn (walk, 3);
  tw_walk_use (walk);
  check (walk, "", "1,1 You pull the lever. Bars rise. [Pull the Lever]");
}

static void
test_taking_back (void)
{
  g_autoptr (TwWalk) walk =
    start ("|._1_2|", EVENTS (LEVER "," RULES (WHEN ("enter", ONCE, DO ("win")))) GATES (GATE (1, OPENS ("'lever'"))));
  g_autofree char *switches = NULL, *items = NULL;

  check (walk, "w1", "1,1 You pull the lever. Bars rise. [Pull the Lever]");
  switches = list_keys (walk, TRUE);
  items = list_keys (walk, FALSE);
  g_assert_cmpstr (switches, ==, "lever");
  g_assert_cmpstr (items, ==, "");
  play (walk, "ew");
  g_assert_cmpint (walk->state, ==, TW_WALK_WON);

  /* Turns are no steps. */
  tw_walk_take_back (walk);
  tw_walk_take_back (walk);
  check (walk, "w", "1,1 The gate needs “lever”. [Pull the Lever]");
  tw_walk_set_key (walk, 0, 1);
  check (walk, "w", "2,1 You have finished the adventure.");
  for (int i = 0; i < 5; i++)
    tw_walk_take_back (walk);
  g_assert_cmpint (walk->steps, ==, 0);
  g_assert_cmpuint (walk->log->len, ==, 1);
}

static void
click (TwWalk *walk, int x, TwSide side, TwThingKind kind, const char *expected)
{
  TwSite site = { AT (x, 0, 0), side };
  TwErrand errand =
    tw_errand_new (walk, site, (TwThing){ kind, { site.at, kind == TW_THING_LEVER ? side : TW_NO_SIDE } });

  while (!errand.is_done)
    tw_errand_advance (&errand, walk);
  check (walk, "", expected);
}

static void
test_clicks (void)
{
  g_autoptr (TwWalk) walk =
    start ("|._1_._.D.|2| |._._._._._.|",
           EVENTS (LEVER "," STAIRS (1)) GATES (GATE (2, OPENS ("'lever'")) "," GATE (4, HIDDEN)));

  click (walk, 3, TW_SIDE_EAST, TW_THING_NONE, "2,1 The gate needs “lever”.");
  click (walk, 1, TW_SIDE_NORTH, TW_THING_LEVER, "1,1 You pull the lever. Bars rise. [Pull the Lever]");
  click (walk, 3, TW_SIDE_EAST, TW_THING_NONE, "4,1");
  click (walk, 4, TW_SIDE_EAST, TW_THING_NONE, "4,1 You find a secret door.");
  click (walk, 5, TW_SIDE_EAST, TW_THING_STAIRS, "5,2 You are at 5, 0 on B2.");
  g_assert_cmpint (walk->facing, ==, TW_SIDE_WEST);
}

static void
test_clicks_on_the_map (void)
{
  g_autoptr (TwWalk) walk = start ("|._.D._.|._.|", "");
  TwErrand errand = tw_errand_new_to_tile (walk, AT (3, 0, 0));

  g_assert_true (tw_errand_new_to_tile (walk, AT (4, 0, 0)).is_done);
  g_assert_true (tw_errand_new_to_tile (walk, AT (-1, 9, 0)).is_done);
  while (!errand.is_done)
    tw_errand_advance (&errand, walk);
  check (walk, "", "3,1");
}

/* However it got there, a show stands where the same moves leave a game. */
static void
test_show (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_quest ();
  g_autoptr (TwWalk) walk = tw_walk_new (1);
  g_autoptr (TwShow) show = tw_show_new (walk, adventure, TW_TEST_QUEST_MOVES, NULL, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 100; i++) {
    g_autoptr (TwGame) game = tw_test_game (adventure);

    if (i % 3 == 0)
      tw_show_seek (show, g_rand_int_range (rand, 0, 16));
    else
      (i % 3 == 1 ? tw_show_advance : tw_show_skip) (show);
    for (guint move = 0; move < show->next; move++)
      tw_play_move (&game->play, &g_array_index (show->moves, TwPlayMove, move));
    g_assert_cmpmem (walk->game->play.game, game->play.game_size, game->play.game, game->play.game_size);
  }
  tw_show_seek (show, G_MAXUINT);
  g_assert_true (tw_show_is_over (show));
  g_assert_cmpstr (tw_show_get_outcome (show), ==, "Finished");
  g_assert_null (tw_show_new (walk, adventure, "e e", NULL, NULL));
  g_assert_cmpint (walk->state, ==, TW_WALK_WON);
}

static void
test_show_says_why_it_is_stuck (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|1_2| |.|.|", EVENTS (EXIT "," ON_ENTER (GO ("chute", 1, 2))));
  g_autoptr (TwReport) report = tw_check_adventure (adventure, 1);
  const TwProblem *problem = report->problems->pdata[0];
  g_autofree char *moves = tw_moves_to_string (problem->moves), *why = NULL;
  g_autoptr (TwWalk) walk = tw_walk_new (1);
  g_autoptr (TwShow) show = tw_show_new (walk, adventure, moves, report, NULL);

  tw_show_seek (show, G_MAXUINT);
  why = tw_show_explain (show);
  g_assert_cmpstr (tw_show_get_outcome (show), ==, "Stuck Here");
  g_assert_cmpstr (why, ==, problem->message);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/walk/steps", test_steps);
  g_test_add_func ("/walk/through-walls", test_through_walls);
  g_test_add_func ("/walk/keys-and-locks", test_keys_and_locks);
  g_test_add_func ("/walk/stairs-and-elevator", test_stairs_and_elevator);
  g_test_add_func ("/walk/forced-moves", test_forced_moves);
  g_test_add_func ("/walk/spinners", test_spinners);
  g_test_add_func ("/walk/secret-door", test_secret_door);
  g_test_add_func ("/walk/secret-door-stays-found", test_secret_door_stays_found);
  g_test_add_func ("/walk/other-triggers", test_other_triggers);
  g_test_add_func ("/walk/taking-back", test_taking_back);
  g_test_add_func ("/walk/use-pulls-a-lever", test_use_pulls_a_lever);
  g_test_add_func ("/walk/clicks", test_clicks);
  g_test_add_func ("/walk/clicks-on-the-map", test_clicks_on_the_map);
  g_test_add_func ("/walk/show", test_show);
  g_test_add_func ("/walk/show-says-why-it-is-stuck", test_show_says_why_it_is_stuck);
  g_test_add_func ("/walk/fights", test_fights);
  g_test_add_func ("/walk/wanderers-come-by-their-odds", test_wanderers_come_by_their_odds);
  g_test_add_func ("/walk/wanderers-come-only-at-a-step", test_wanderers_come_only_at_a_step);
  g_test_add_func ("/walk/quest", test_quest);
  g_test_add_func ("/walk/folded-answers", test_folded_answers);
  g_test_add_func ("/walk/questions", test_questions);
  g_test_add_func ("/walk/look", test_look);
  g_test_add_func ("/walk/out-and-in", test_out_and_in);
  g_test_add_func ("/walk/a-needless-way-out-is-not-offered", test_a_needless_way_out_is_not_offered);
  g_test_add_func ("/walk/stairs-arrive-facing-the-longest-way", test_stairs_arrive_facing_the_longest_way);
  g_test_add_func ("/walk/a-step-into-the-archway-takes-the-stairs", test_a_step_into_the_archway_takes_the_stairs);
  g_test_add_func ("/walk/a-fight-shows-its-monsters-numbers", test_a_fight_shows_its_monsters_numbers);
  g_test_add_func ("/walk/loot", test_loot);
  g_test_add_func ("/walk/memory", test_memory);
  g_test_add_func ("/walk/follows-the-game", test_follows_the_game);
  g_test_add_func ("/walk/motion", test_motion);
  g_test_add_func ("/walk/viewpoint", test_viewpoint);
  return tw_test_run ();
}
