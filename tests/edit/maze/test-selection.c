#include "support/support.h"

#include "edit/core/selection.h"
#include "edit/maze/floor-ops.h"
#include "edit/maze/maze-tools.h"
#include "edit/maze/palette-ops.h"
#include "edit/maze/tile-ops.h"
#include "model/events/legend.h"
#include "model/maze/note.h"
#include "render/maze/maze-scene.h"
#include "support/event-support.h"
#include "support/strokes.h"

#define assert_map(editor, map) tw_assert_floor (tw_maze_editor_get_floor (editor), map)

static const TwSelectionClass *const selection = &tw_maze_selection_class;

static const char cell_in_a_hall[] = "+---+---+---+---+\n"
                                     "|       D       |\n"
                                     "+---+---+   +   +\n"
                                     "|               |\n"
                                     "+   +   +   +   +\n"
                                     "|               |\n"
                                     "+---+---+---+---+\n";

static void
assert_selected (TwMazeEditor *editor, const char *expected)
{
  const TwRegion *region = tw_maze_editor_get_selection (editor)->region;
  g_autoptr (GString) drawn = g_string_new (NULL);

  for (int i = 0; region && i < region->width * region->height; i++)
    g_string_append_printf (drawn, i && i % region->width == 0 ? "/%c" : "%c", ".x"[region->tiles[i]]);
  g_assert_cmpstr (drawn->str, ==, expected);
}

static void
set_mode (TwMazeEditor *editor, TwSelectMode mode, guint locked)
{
  TwMazeOptions options = tw_maze_editor_get_options (editor);

  options.select_mode = mode;
  options.locked = locked;
  tw_maze_editor_set_options (editor, options);
}

static void
test_modes_add_and_subtract (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (cell_in_a_hall);

  tw_test_stroke (editor, "select", "1.5,1.5 9,9");
  tw_test_stroke (editor, "select", "control 2.5,2.5");
  assert_selected (editor, "..../.xxx/.x.x");
  tw_test_stroke (editor, "select", "0.5,0.5 hold");
  tw_editor_cancel (TW_EDITOR (editor));
  set_mode (editor, TW_SELECT_ROOM, 0);
  tw_test_stroke (editor, "select", "shift 0.5,0.5");
  assert_selected (editor, "xx../.xxx/.x.x");
  g_assert_false (tw_document_is_modified (tw_test_document (editor)));

  tw_tiles_set_field (editor, TW_FIELD_FILLING, 3);
  tw_maze_editor_choose_layer (editor, TW_LAYER_FILLINGS);
  set_mode (editor, TW_SELECT_SAME, 0);
  tw_test_stroke (editor, "select", "3.5,0.5");
  assert_selected (editor, "..xx/x.../x.x.");
  tw_maps_add (TW_EDITOR (editor), NULL);
  assert_selected (editor, "");
}

static void
test_a_room_leaves_its_corridors (void)
{
  static const char *const cases[][2] = {
    { "0.5,1.5", "x......./xx....../xx......" },
    { "2.5,2.5", "......../......../..xx...." },
    { "4.5,1.5", "......../....xx../....xx.." },
    { "7.5,0.5", "......xx/......xx/......xx" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwMazeEditor) editor = tw_test_maze_editor ("+---+---+---+---+---+---+---+---+\n"
                                                           "|   |                   |       |\n"
                                                           "+   +---+---+---+---+---+   +   +\n"
                                                           "|       |       |               |\n"
                                                           "+   +   +---+---+   +   +   +   +\n"
                                                           "|                       |       |\n"
                                                           "+---+---+---+---+---+---+---+---+\n");

    set_mode (editor, TW_SELECT_ROOM, 0);
    tw_test_stroke (editor, "select", cases[i][0]);
    assert_selected (editor, cases[i][1]);
  }
}

static void
test_a_nudged_room_stays_open_to_its_corridor (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor ("+   +   +---+---+\n"
                                                         " ### ###|       |\n"
                                                         "+---+---+   +   +\n"
                                                         "|               |\n"
                                                         "+---+---+---+---+\n"
                                                         " ### ### ### ### \n"
                                                         "+   +   +   +   +\n");

  set_mode (editor, TW_SELECT_ROOM, 0);
  tw_test_stroke (editor, "select", "3.5,0.5");
  tw_test_stroke (editor, "select", "3.5,0.5 3.5,1.5");
  assert_map (editor, "+   +   +   +   +\n"
                      " ### ### ### ### \n"
                      "+---+---+---+---+\n"
                      "|               |\n"
                      "+---+---+   +   +\n"
                      " ### ###|       |\n"
                      "+   +   +---+---+\n");
}

static void
test_a_corridor_stretches_after_its_room (void)
{
  static const char *const rows[][2] = {
    { "|           |### ### \n", "|                   |\n" },
    { "|   D       |### ### \n", "|           D       |\n" },
    { "|   |       |### ### \n", "|   |### ###|       |\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++) {
    g_autofree char *before = g_strconcat ("+   +---+---+   +   +\n ###|       |### ### \n+---+   +   +   +   +\n",
                                           rows[i][0], "+---+---+---+   +   +\n", NULL);
    const char *between = i < 2 ? "---+---" : "   +   ";
    g_autofree char *after = g_strconcat ("+   +   +   +---+---+\n ### ### ###|       |\n+---+", between, "+   +   +\n",
                                          rows[i][1], "+---+", between, "+---+---+\n", NULL);
    g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (before);

    tw_test_stroke (editor, "select", "1.5,0.5 2.5,1.5");
    tw_test_stroke (editor, "select", "2.5,0.5 4.5,0.5");
    assert_map (editor, after);
  }
}

static void
test_a_corridor_bends_after_its_room (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor ("+---+---+   +   +\n"
                                                         "|       |### ### \n"
                                                         "+   +   +   +   +\n"
                                                         "|       |### ### \n"
                                                         "+-D-+---+   +   +\n"
                                                         "|   |### ### ### \n"
                                                         "+---+   +   +   +\n");

  tw_test_stroke (editor, "select", "0.5,0.5 1.5,1.5");
  tw_test_stroke (editor, "select", "0.5,0.5 2.5,0.5");
  assert_map (editor, "+   +   +---+---+\n"
                      " ### ###|       |\n"
                      "+   +   +   +   +\n"
                      " ### ###|       |\n"
                      "+---+---+-D-+---+\n"
                      "|           |### \n"
                      "+---+---+---+   +\n");
}

static void
test_a_gate_stays_on_its_corridor (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_adventure ("+   +---+---+   +\n"
                                                         " ###|       |### \n"
                                                         "+---+   +   +   +\n"
                                                         "|   D       |### \n"
                                                         "+---+---+---+   +\n"
                                                         " ### ### ### ### \n"
                                                         "+   +   +   +   +\n");
  g_autoptr (TwGate) gate = tw_gate_new ();
  g_autoptr (TwDocument) document = NULL;
  g_autoptr (TwMazeEditor) editor = NULL;

  tw_floor_put_gate (tw_adventure_edit_floor (adventure, 0), (TwPoint){ 0, 1 }, TW_SIDE_EAST, gate);
  document = tw_document_new (adventure);
  editor = tw_maze_editor_new (document);
  tw_test_stroke (editor, "select", "1.5,0.5 2.5,1.5");
  tw_test_stroke (editor, "select", "2.5,0.5 3.5,1.5");
  assert_map (editor, "+   +   +   +   +\n"
                      " ### ### ### ### \n"
                      "+---+---+---+---+\n"
                      "|       D       |\n"
                      "+---+---+   +   +\n"
                      " ### ###|       |\n"
                      "+   +   +---+---+\n");
  g_assert_cmpuint (tw_maze_editor_get_floor (editor)->gates->len, ==, 1);
  g_assert_nonnull (tw_floor_get_gate (tw_maze_editor_get_floor (editor), (TwPoint){ 1, 1 }, TW_SIDE_EAST));
}

static void
gather (GString *said, const char *reason)
{
  g_string_append (said, reason);
}

static void
test_a_move_says_what_it_covered (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|._._1_.|", EVENTS (EXIT));
  g_autoptr (TwDocument) document = tw_document_new (adventure);
  g_autoptr (TwMazeEditor) editor = tw_maze_editor_new (document);
  g_autoptr (GString) said = g_string_new (NULL);

  g_signal_connect_swapped (editor, "refused", G_CALLBACK (gather), said);
  tw_test_stroke (editor, "select", "1.5,0.5");
  tw_test_stroke (editor, "select", "1.5,0.5 2.5,0.5 hold");
  tw_editor_cancel (TW_EDITOR (editor));
  tw_test_stroke (editor, "select", "1.5,0.5 2.5,0.5 1.5,0.6");
  g_assert_cmpstr (said->str, ==, "");
  tw_test_stroke (editor, "select", "1.5,0.5 2.5,0.5");
  tw_test_stroke (editor, "select", "3.5,0.5");
  g_assert_cmpstr (said->str, ==, "The tiles took the place of 1 thing · Undo brings it back");
}

static void
test_move_and_turn_take_notes_along (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (cell_in_a_hall);

  tw_tiles_set_note (editor, (TwPoint){ 1, 0 }, "Door", "");
  tw_test_stroke (editor, "select", "0.5,0.5 1.5,0.5");
  tw_test_stroke (editor, "select", "0.5,0.5 9,9 1.5,1.5");
  selection->transform (TW_EDITOR (editor), TW_TRANSFORM_TURN_RIGHT);
  assert_map (editor, "+---+---+---+---+\n"
                      "|               |\n"
                      "+   +---+   +   +\n"
                      "|   |   |       |\n"
                      "+   +   +   +   +\n"
                      "|   |   |       |\n"
                      "+---+-D-+---+---+\n");
  g_assert_cmpstr (tw_floor_get_note (tw_maze_editor_get_floor (editor), (TwPoint){ 1, 2 })->label, ==, "Door");
  g_assert_cmpuint (tw_maze_editor_get_floor (editor)->notes->len, ==, 1);

  tw_floors_resize (editor, &(TwResize){ 4, 2, { 0, 2 }, 0 }, NULL);
  g_assert_nonnull (tw_floor_get_note (tw_maze_editor_get_floor (editor), (TwPoint){ 1, 1 }));
  for (int i = 0; i < 3; i++)
    tw_document_undo (tw_test_document (editor));
  assert_map (editor, cell_in_a_hall);
}

static void
test_locked_layers_stay (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (cell_in_a_hall);

  tw_test_stroke (editor, "select", "0.5,0.5 1.5,0.5");
  tw_tiles_set_field (editor, TW_FIELD_FILLING, 7);
  set_mode (editor, TW_SELECT_RECTANGLE, TW_LAYER_BIT (TW_LAYER_WALLS));
  tw_test_stroke (editor, "select", "0.5,0.5 2.5,2.5");
  tw_assert_field (editor, TW_FIELD_FILLING, "0000/0000/0077");
  assert_map (editor, cell_in_a_hall);

  /* The selection is not left on tiles that the move never reached. */
  tw_document_undo (tw_test_document (editor));
  assert_selected (editor, "");
}

static void
test_paste_previews_and_crosses_adventures (void)
{
  g_autoptr (TwMazeEditor) source = tw_test_maze_editor (cell_in_a_hall);
  g_autoptr (TwMazeEditor) target = tw_test_maze_editor ("+   +   +   +\n ### ### ### \n+   +   +   +\n");
  g_autofree char *text = NULL;

  tw_test_stroke (source, "select", "1.5,0.5 2.5,0.5");
  tw_tiles_set_field (source, TW_FIELD_PALETTE, tw_palettes_add (tw_test_document (source), NULL, NULL));
  text = selection->copy (TW_EDITOR (source));
  g_assert_false (selection->paste (TW_EDITOR (target), "groceries", NULL));
  g_assert_true (selection->paste (TW_EDITOR (target), text, NULL));
  selection->transform (TW_EDITOR (target), TW_TRANSFORM_MIRROR_ACROSS);
  tw_editor_move (TW_EDITOR (target), (TwInput){ .spot = tw_spot_at (2.5, 0.5) });
  tw_assert_floor (((const TwMazeScene *) tw_editor_get_scene (TW_EDITOR (target)))->floor,
                   "+   +---+---+\n ###|   D   |\n+   +---+---+\n");
  g_assert_false (tw_document_is_modified (tw_test_document (target)));

  tw_test_stroke (target, "select", "0.5,0.5");
  assert_map (target, "+---+---+   +\n|   D   |### \n+---+---+   +\n");
  g_assert_nonnull (tw_adventure_find_palette (tw_maze_editor_get_adventure (target), 3));
  g_assert_false (selection->is_pasting (TW_EDITOR (target)));
}

/* The tiles are random in every bit, so undefined values must survive too. */
static void
test_pasting_leaves_no_one_sided_border (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (10);

  for (int round = 0; round < 200; round++) {
    g_autoptr (TwAdventure) from = tw_test_random_adventure (rand);
    g_autoptr (TwAdventure) to = tw_test_random_adventure (rand);
    const TwFloor *source = tw_adventure_get_floor (from, 0);
    g_autoptr (TwRegion) region = tw_region_new (source->width, source->height);
    g_autoptr (TwBlock) block = NULL;
    g_autoptr (TwRegion) covered = NULL;
    const TwFloor *floor;
    TwRect bounds;

    for (int i = 0; i < source->width * source->height; i++)
      region->tiles[i] = i == 0 || g_rand_boolean (rand);
    block = tw_block_copy (from, 0, region);
    g_assert_true (tw_block_move (block, to, from, 0, &(TwTileMove){ .region = region }, TW_ALL_LAYERS, NULL));
    floor = tw_adventure_get_floor (to, 0);
    covered = tw_block_get_footprint (block, floor, (TwPoint){ 0, 0 });
    bounds = tw_region_get_bounds (covered);

    TW_FOR_EACH_POINT (at, bounds) {
      if (!tw_region_contains (covered, at))
        continue;
      g_assert_cmpmem (tw_floor_get (floor, at)->bytes + 1, 7, tw_floor_get (source, at)->bytes + 1, 7);
      for (TwSide side = 0; side < TW_N_SIDES; side++) {
        const TwTile *beyond = tw_floor_get_neighbour (floor, at, side);
        TwEdge edge = tw_tile_get_side (tw_floor_get (floor, at), side);

        if (tw_region_contains (covered, tw_point_step (at, side)))
          g_assert_cmpint (edge, ==, tw_tile_get_side (tw_floor_get (source, at), side));
        else if (beyond)
          g_assert_cmpint (edge, ==, tw_tile_get_side (beyond, tw_side_opposite (side)));
      }
    }
  }
}

static void
test_four_turns_and_two_mirrors_of_a_room (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (cell_in_a_hall);
  g_autoptr (TwAdventure) first = NULL;

  tw_test_stroke (editor, "select", "0.5,0.5 1.5,0.5");
  tw_test_stroke (editor, "select", "0.5,0.5 1.5,1.5");
  g_assert_true (tw_tiles_set_hex (editor, "?? 2a c7 3c b1 b7 94 99", NULL));
  first = tw_part_ref (tw_maze_editor_get_adventure (editor));
  for (TwTransform how = 0; how < TW_N_TRANSFORMS; how++) {
    for (int i = tw_transform_swaps_axes (how) ? 4 : 2; i > 0; i--) {
      selection->transform (TW_EDITOR (editor), how);
      g_assert_cmpint (tw_part_equal (first, tw_maze_editor_get_adventure (editor)), ==, i == 1);
    }
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/selection/a-corridor-bends-after-its-room", test_a_corridor_bends_after_its_room);
  g_test_add_func ("/selection/a-gate-stays-on-its-corridor", test_a_gate_stays_on_its_corridor);
  g_test_add_func ("/selection/a-move-says-what-it-covered", test_a_move_says_what_it_covered);
  g_test_add_func ("/selection/a-corridor-stretches-after-its-room", test_a_corridor_stretches_after_its_room);
  g_test_add_func ("/selection/a-nudged-room-stays-open-to-its-corridor",
                   test_a_nudged_room_stays_open_to_its_corridor);
  g_test_add_func ("/selection/a-room-leaves-its-corridors", test_a_room_leaves_its_corridors);
  g_test_add_func ("/selection/modes-add-and-subtract", test_modes_add_and_subtract);
  g_test_add_func ("/selection/move-and-turn-take-notes-along", test_move_and_turn_take_notes_along);
  g_test_add_func ("/selection/locked-layers-stay", test_locked_layers_stay);
  g_test_add_func ("/selection/paste-previews-and-crosses-adventures", test_paste_previews_and_crosses_adventures);
  g_test_add_func ("/selection/pasting-leaves-no-one-sided-border", test_pasting_leaves_no_one_sided_border);
  g_test_add_func ("/selection/four-turns-and-two-mirrors-of-a-room", test_four_turns_and_two_mirrors_of_a_room);
  return tw_test_run ();
}
