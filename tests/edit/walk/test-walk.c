#include "support/event-support.h"

#include "edit/walk/viewpoint.h"
#include "edit/walk/walk-motion.h"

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

/* "x,floor", the last command's news, and the offers in brackets. */
static void
check (TwWalk *walk, const char *keys, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  play (walk, keys);
  g_string_printf (text, "%d,%d", walk->at.x, walk->at.floor + 1);
  for (guint i = walk->fresh; i < walk->log->len; i++)
    g_string_append_printf (text, " %s", g_array_index (walk->log, TwNews, i).text);
  for (guint i = 0; i < walk->offers->len; i++)
    g_string_append_printf (text, " [%s]", g_array_index (walk->offers, TwOffer, i).label);
  g_assert_cmpstr (text->str, ==, expected);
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
  check (walk, "s", "0,1");
  check (walk, "w", "0,1");
}

static void
test_keys_and_locks (void)
{
  g_autoptr (TwWalk) walk =
    start ("|._1D3| |2|", EVENTS (LOCK ("east", "red") "," GIVE ("red") "," EXIT) ", 'start_keys': ['map']");
  g_autoptr (TwAdventure) adventure = tw_part_ref (walk->movement->adventure);
  g_autofree char *keys = NULL;

  check (walk, "ww", "1,1 The door needs “red”.");
  tw_walk_start (walk, adventure, AT (0, 0, 1), TW_SIDE_EAST);
  check (walk, "", "0,2 You are at 0, 0 on B2. You gain “red”.");

  /* The key outlasts a return to the map and an edit. */
  tw_walk_stop (walk);
  tw_set_string (&((TwAdventure *) tw_part_edit (&adventure))->title, "Edited");
  tw_walk_start (walk, adventure, AT (1, 0, 0), TW_SIDE_EAST);
  keys = tw_walk_describe_keys (walk);
  g_assert_cmpstr (keys, ==, "map, red");
  check (walk, "w", "2,1 “red” unlocks the door. [Leave the Maze]");
  check (walk, "1s", "2,1 You leave the maze after 2 steps.");
  g_assert_true (walk->finished);

  tw_walk_restart (walk);
  check (walk, "eww", "1,1 The door needs “red”.");
  tw_walk_take_all_keys (walk);
  check (walk, "w", "2,1 “red” unlocks the door. [Leave the Maze]");
}

static void
test_stairs_and_elevator (void)
{
  g_autoptr (TwWalk) walk = start (
    "|._1| |2_.| |3_.|", EVENTS (STAIRS (1) "," ON_ENTER ("{'do': 'elevator', 'stops': [1, 2, 3]}") "," STAIRS (1)));

  check (walk, "w", "1,1 [Go Down to B2]");
  check (walk, "2", "1,1 [Go Down to B2]");
  check (walk, "1", "1,2 You are at 1, 0 on B2.");
  check (walk, "s", "0,2 [Ride to B1] [Ride to B3]");
  check (walk, "2", "0,3 You are at 0, 0 on B3. Stairs (1 floor down) leads to no open tile.");
}

static void
test_forced_moves (void)
{
  g_autoptr (TwWalk) walk = start (
    "|._1|2| |._3_4|#|", EVENTS (ON_ENTER (GO ("teleport", 2, 1)) "," ON_ENTER (GO ("chute", 0, 2)) "," ON_ENTER (
                           GO ("teleport", 3, 2)) "," ON_ENTER (GO ("teleport", 2, 2))));

  check (walk, "w", "0,2 You are teleported. You fall down a chute. You are at 0, 0 on B2.");
  check (walk, "w", "1,2 You are teleported. That move leads to no open tile, so you stay where it starts.");
  check (walk, "w", "2,2 You are teleported. These moves go round for ever, so the walk has stopped them.");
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
  check (walk, "sww", "2,1");
  check (walk, "s", "2,1");
}

static void
test_other_triggers (void)
{
  g_autoptr (TwWalk) walk = start (
    "|1_2D3|", EVENTS (RULE ("face", "'side': 'north', 'then': [" SAY ("Runes") ", {'do': 'exit'}]") "," RULE (
                 "open", "'side': 'east', 'then': [" GO (
                           "teleport", 0, 1) "]") "," RULE ("use", "'then': [{'do': 'trap', 'name': 'Darts', 'damage': "
                                                                   "2}, {'do': 'npc', 'name': 'Imp', 'text': 'Ha'}]")));

  check (walk, "u", "0,1 Nothing happens.");
  check (walk, "q", "0,1 Runes [Leave the Maze]");
  check (walk, "e", "0,1");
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
  check (walk, ".w", "2,1 A fight begins, but it names no battlemap that exists.");
}

/* Every step that a walk takes is one that the movement function offers, every plain one is taken, and nothing is
 * written. */
static void
test_agrees_with_movement (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (TwOutcome) outcome = tw_outcome_new ();
  int n_moved = 0;

  for (int round = 0; round < 60; round++) {
    g_autoptr (TwAdventure) adventure = tw_test_random_dungeon (rand);
    g_autofree char *before = tw_test_to_text (adventure), *after = NULL;
    g_autoptr (TwWalk) walk = tw_walk_new (round);

    tw_walk_start (walk, adventure, tw_adventure_get_entrance (adventure, 0)->at, TW_SIDE_NORTH);
    for (int i = 0; i < 200 && !walk->finished; i++) {
      int turns = g_rand_int_range (rand, 0, 4);
      gboolean plain = FALSE, any = FALSE;

      if (tw_adventure_get_landing (adventure, walk->at) != TW_LANDING_OPEN)
        break;
      tw_movement_index_find_moves (walk->movement, walk->at, &(TwParty){ .keys = walk->party.keys }, FALSE, outcome);
      for (guint move = 0; move < outcome->moves->len; move++) {
        any |= g_array_index (outcome->moves, TwMove, move).side == (walk->facing + turns) % TW_N_SIDES;
        plain |= !g_array_index (outcome->moves, TwMove, move).action &&
                 g_array_index (outcome->moves, TwMove, move).side == (walk->facing + turns) % TW_N_SIDES;
      }
      tw_walk_step (walk, turns);
      g_assert_true (walk->stride.bumped ? !plain : any);
      n_moved += !walk->stride.bumped;
      play (walk, (const char *[]){ "f", "e", "1", "u" }[g_rand_int_range (rand, 0, 4)]);
    }
    after = tw_test_to_text (adventure);
    g_assert_cmpstr (before, ==, after);
  }
  g_assert_cmpint (n_moved, >, 1000);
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

  tw_editor_press (editor, (TwInput){ .spot = tw_spot_at (2.05, 0.5) });
  check_viewpoint (viewpoint, 2, TW_SIDE_WEST);
  tw_editor_release (editor);
  check_viewpoint (viewpoint, 2, TW_SIDE_WEST);
  tw_viewpoint_turn (viewpoint, 2);
  tw_viewpoint_step (viewpoint, 2);
  check_viewpoint (viewpoint, 1, TW_SIDE_EAST);

  tw_viewpoint_select (viewpoint, (TwFace){ { 3, 0 }, TW_SIDE_SOUTH });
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
  g_test_add_func ("/walk/other-triggers", test_other_triggers);
  g_test_add_func ("/walk/fights", test_fights);
  g_test_add_func ("/walk/agrees-with-movement", test_agrees_with_movement);
  g_test_add_func ("/walk/motion", test_motion);
  g_test_add_func ("/walk/viewpoint", test_viewpoint);
  return tw_test_run ();
}
