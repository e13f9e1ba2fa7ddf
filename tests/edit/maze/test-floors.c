#include "support/support.h"

#include "edit/maze/floor-ops.h"
#include "support/strokes.h"

static const char two_rooms[] = "+---+---+\n"
                                "|   D   |\n"
                                "+---+---+\n";

/* The floors' names, with the shown one in brackets. */
static void
assert_floors (TwMazeEditor *editor, const char *expected)
{
  const TwAdventure *adventure = tw_document_get (tw_test_document (editor));
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; i < tw_adventure_count_floors (adventure); i++)
    g_string_append_printf (names, i == tw_maze_editor_get_index (editor) ? "[%s]" : "%s,",
                            tw_adventure_get_floor (adventure, i)->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_list_and_undo_go_to_the_change (void)
{
  static const char *const undone[] = { "B1,[Crypt]B1 copy,", "B1,B1 copy,[Crypt]", "B1,B1 copy,[B2]", "[B1]B2,",
                                        "[B1]" };
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (two_rooms);

  g_assert_true (tw_maps_add (TW_EDITOR (editor), NULL));
  assert_floors (editor, "B1,[B2]");
  tw_maze_editor_show_floor (editor, 0);
  g_assert_true (tw_maps_duplicate (TW_EDITOR (editor), NULL));
  tw_assert_floor (tw_maze_editor_get_floor (editor), two_rooms);
  tw_maze_editor_show_floor (editor, 2);
  tw_maps_rename (TW_EDITOR (editor), "Crypt");
  tw_maps_move (TW_EDITOR (editor), 1);
  tw_maps_delete (TW_EDITOR (editor));
  assert_floors (editor, "B1,[B1 copy]");

  for (guint i = 0; i < G_N_ELEMENTS (undone); i++) {
    tw_maze_editor_show_floor (editor, 0);
    tw_document_undo (tw_test_document (editor));
    assert_floors (editor, undone[i]);
  }
}

static void
test_last_floor_can_go (void)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (two_rooms);

  tw_maps_delete (TW_EDITOR (editor));
  g_assert_null (tw_editor_get_scene (TW_EDITOR (editor)));
  tw_test_stroke (editor, "wall", "0.5,0.1");
  g_assert_true (tw_maps_add (TW_EDITOR (editor), NULL));
  assert_floors (editor, "[B1]");
}

static void
assert_resized (TwResize resize, const char *expected)
{
  g_autoptr (TwMazeEditor) editor = tw_test_maze_editor (two_rooms);

  g_assert_true (tw_floors_resize (editor, &resize, NULL));
  tw_assert_floor (tw_maze_editor_get_floor (editor), expected);
  tw_document_undo (tw_test_document (editor));
  tw_assert_floor (tw_maze_editor_get_floor (editor), two_rooms);
}

static void
test_resize (void)
{
  assert_resized ((TwResize){ 4, 1, { 1, 1 }, TW_NEW_SPACE_ROCK }, "+   +---+---+   +\n"
                                                                   " ###|   D   |### \n"
                                                                   "+   +---+---+   +\n");
  assert_resized ((TwResize){ 3, 1, { 2, 0 }, TW_NEW_SPACE_OPEN }, "+---+---+---+\n"
                                                                   "|   |   D   |\n"
                                                                   "+---+---+---+\n");
  assert_resized ((TwResize){ 3, 1, { 0, 0 }, TW_NEW_SPACE_JOINED }, "+---+---+---+\n"
                                                                     "|   D       |\n"
                                                                     "+---+---+---+\n");
  assert_resized ((TwResize){ 1, 1, { 2, 2 }, TW_NEW_SPACE_ROCK }, "+---+\n"
                                                                   "|   |\n"
                                                                   "+---+\n");
}

static void
test_resize_counts_what_is_cut (void)
{
  g_autoptr (TwFloor) floor = tw_floor_new ("", 5, 4, TW_GROUND_OPEN);
  int n_tiles, n_drawn;

  tw_tile_set (tw_floor_edit (floor, (TwPoint){ 4, 3 }), TW_FIELD_EVENT, 7);
  tw_resize_count_cut (&(TwResize){ 3, 4, { 0, 0 }, 0 }, floor, &n_tiles, &n_drawn);
  g_assert_cmpint (n_tiles, ==, 8);
  g_assert_cmpint (n_drawn, ==, 1);
  tw_resize_count_cut (&(TwResize){ 3, 4, { 2, 0 }, 0 }, floor, &n_tiles, &n_drawn);
  g_assert_cmpint (n_drawn, ==, 0);
}

static void
test_never_grows_past_the_limits (void)
{
  g_autoptr (TwAdventure) many = tw_adventure_new_maze ((TwMazeSize){ 1, 1, 256 }, TW_GROUND_OPEN, NULL);
  g_autoptr (TwAdventure) large = tw_adventure_new_maze ((TwMazeSize){ 500, 500, 16 }, TW_GROUND_OPEN, NULL);
  g_autoptr (TwDocument) document = tw_document_new (many);
  g_autoptr (TwMazeEditor) editor = tw_maze_editor_new (document);

  g_assert_false (tw_maps_add (TW_EDITOR (editor), NULL));
  g_assert_false (tw_floors_resize (editor, &(TwResize){ .width = 513, .height = 1 }, NULL));
  g_assert_false (tw_document_is_modified (document));
  tw_document_reset (document, large, NULL, NULL);
  g_assert_false (tw_maps_duplicate (TW_EDITOR (editor), NULL));
  g_assert_false (tw_floors_resize (editor, &(TwResize){ .width = 501, .height = 500 }, NULL));
  g_assert_false (tw_document_is_modified (document));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/floors/list-and-undo-go-to-the-change", test_list_and_undo_go_to_the_change);
  g_test_add_func ("/floors/last-floor-can-go", test_last_floor_can_go);
  g_test_add_func ("/floors/resize", test_resize);
  g_test_add_func ("/floors/resize-counts-what-is-cut", test_resize_counts_what_is_cut);
  g_test_add_func ("/floors/never-grows-past-the-limits", test_never_grows_past_the_limits);
  return tw_test_run ();
}
