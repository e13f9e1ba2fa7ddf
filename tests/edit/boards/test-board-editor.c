#include "support/strokes.h"
#include "support/support.h"

#include "base/size-limits.h"
#include "edit/boards/board-ops.h"
#include "edit/core/selection.h"

#define EXAMPLE "1,1,2,5,8,8,1,4,5,8,4,8"
#define BLANK "0,0,0,0,0,0,0,0,0,0,0,0"

#define assert_code(editor, member, expected)                                                                          \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    g_autofree char *code = tw_code_format (tw_board_editor_get_board (editor)->member);                               \
    g_assert_cmpstr (code, ==, expected);                                                                              \
  }                                                                                                                    \
  G_STMT_END

static TwBoardEditor *
make_editor (const char *code)
{
  g_autoptr (TwAdventure) adventure = tw_adventure_new ();
  g_autoptr (TwDocument) document = tw_document_new (adventure);
  TwBoardEditor *editor = tw_board_editor_new (document);

  g_assert_null (tw_editor_get_scene (TW_EDITOR (editor)));
  if (code)
    g_assert_true (tw_boards_set_code (editor, code, FALSE, NULL));
  return editor;
}

static void
test_walls_toggle (void)
{
  g_autoptr (TwBoardEditor) editor = make_editor (BLANK);

  tw_test_stroke (editor, "wall", "1.5,0.95");
  assert_code (editor, walls, "1,0,0,0,0,0,0,0,0,0,0,0");
  tw_test_stroke (editor, "wall", "1,1 2.5,1.1 4,1");
  assert_code (editor, walls, "1,1,0,4,0,0,0,0,0,0,0,0");
  tw_test_stroke (editor, "wall", "3,1 1.4,1 1,1");
  assert_code (editor, walls, "0,1,0,0,0,0,0,0,0,0,0,0");
  tw_test_stroke (editor, "wall", "0,3 5,3 hold");
  g_assert_false (tw_editor_get_tool_mark (TW_EDITOR (editor)).removes);
  tw_editor_cancel (TW_EDITOR (editor));
  /* The rim takes nothing, and leaves no step. */
  tw_test_stroke (editor, "wall", "0,0 5,0");
  tw_document_undo (tw_test_document (editor));
  assert_code (editor, walls, "1,1,0,4,0,0,0,0,0,0,0,0");
}

static void
test_doors_stay_in_walls (void)
{
  g_autoptr (TwBoardEditor) editor = make_editor (BLANK);

  tw_test_stroke (editor, "door", "1.5,0.95");
  assert_code (editor, walls, "1,0,0,0,0,0,0,0,0,0,0,0");
  assert_code (editor, doors, "1,0,0,0,0,0,0,0,0,0,0,0");
  g_assert_cmpint (tw_board_editor_get_options (editor).pane, ==, TW_BOARD_PANE_DOORS);
  tw_test_stroke (editor, "door", "1.5,0.95");
  assert_code (editor, walls, "1,0,0,0,0,0,0,0,0,0,0,0");
  assert_code (editor, doors, BLANK);
  tw_test_stroke (editor, "door", "1.5,0.95");
  tw_test_stroke (editor, "wall", "1.5,0.95");
  assert_code (editor, doors, BLANK);
}

static void
test_suggested_door_turns_with_the_board (void)
{
  g_autoptr (TwBoardEditor) editor = make_editor (EXAMPLE);
  g_autofree char *status = NULL;

  tw_boards_place_door (editor, 0);
  tw_boards_place_door (editor, TW_INNER_EDGES);
  assert_code (editor, doors, "0,0,0,0,0,8,0,0,0,0,0,0");
  tw_editor_move (TW_EDITOR (editor), (TwInput){ .spot = tw_spot_at (0.5, 2.5) });
  status = tw_editor_describe (TW_EDITOR (editor));
  g_assert_cmpstr (status, ==, "0, 2 · 2 steps · exit");
  tw_board_selection_class.transform (TW_EDITOR (editor), TW_TRANSFORM_TURN_RIGHT);
  assert_code (editor, walls, "2,1,2,4,8,10,10,4,8,8,4,4");
  assert_code (editor, doors, "0,0,0,4,0,0,0,0,0,0,0,0");
  g_assert_true (tw_boards_set_code (editor, BLANK, FALSE, NULL));
  assert_code (editor, doors, BLANK);
}

static void
test_typing_is_one_step (void)
{
  g_autoptr (TwBoardEditor) editor = make_editor (EXAMPLE);

  g_assert_true (tw_boards_set_code (editor, "1,1,2,1,8,8,1,4,5,8,4,8", TRUE, NULL));
  g_assert_false (tw_boards_set_code (editor, "1,1,2,19,8,8,1,4,5,8,4,8", TRUE, NULL));
  g_assert_true (tw_boards_set_code (editor, "1,1,2,12,8,8,1,4,5,8,4,8", TRUE, NULL));
  tw_document_undo (tw_test_document (editor));
  assert_code (editor, walls, EXAMPLE);
}

static void
test_picks_follow_the_seed (void)
{
  g_autoptr (TwBoardEditor) editor = make_editor (NULL);
  TwBoardOptions options = tw_board_editor_get_options (editor);

  options.seed = 0;
  tw_board_editor_set_options (editor, options);
  g_assert_true (tw_boards_pick (editor, NULL));
  tw_boards_place_door (editor, 0);
  g_assert_true (tw_boards_pick_again (editor, NULL));
  g_assert_cmpint (tw_board_editor_get_options (editor).seed, ==, 1);
  assert_code (editor, walls, "1,1,1,4,1,2,11,2,9,8,0,8");
  assert_code (editor, doors, BLANK);

  options.filter.min_walls = TW_MOST_WALLS + 1;
  tw_board_editor_set_options (editor, options);
  g_assert_false (tw_boards_pick (editor, NULL));
  g_assert_false (tw_boards_pick_again (editor, NULL));
  g_assert_cmpint (tw_adventure_count_boards (tw_editor_get_adventure (TW_EDITOR (editor))), ==, 1);
}

static void
test_a_copy_has_its_doors (void)
{
  static const char *const wrong[][2] = {
    { EXAMPLE " / 0,0", "in the doors, after the slash, a board’s code has 12 numbers, and this has 2" },
    { EXAMPLE " / 2,0,0,0,0,0,0,0,0,0,0,0", "number 1 after the slash has a door where there is no wall" },
  };
  g_autoptr (TwBoardEditor) from = make_editor (EXAMPLE), to = make_editor (NULL);
  const TwSelectionClass *selection = TW_EDITOR_GET_CLASS (from)->selection;
  g_autofree char *plain = selection->copy (TW_EDITOR (from)), *with_doors = NULL;

  g_assert_cmpstr (plain, ==, EXAMPLE);
  tw_boards_place_door (from, 0);
  with_doors = selection->copy (TW_EDITOR (from));
  /* Onto no board, and then onto one with the same walls. */
  for (int round = 0; round < 2; round++) {
    g_assert_true (selection->paste (TW_EDITOR (to), with_doors, NULL));
    g_assert_true (tw_board_editor_get_board (to)->doors);
    g_assert_cmpuint (tw_board_editor_get_board (to)->doors, ==, tw_board_editor_get_board (from)->doors);
    g_assert_true (selection->paste (TW_EDITOR (to), plain, NULL));
    assert_code (to, doors, BLANK);
  }
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (selection->paste (TW_EDITOR (to), wrong[i][0], &error));
    g_assert_cmpstr (error->message, ==, wrong[i][1]);
  }
}

static void
test_every_change_undoes_and_saves (void)
{
  g_autoptr (TwBoardEditor) editor = make_editor (NULL);
  TwDocument *document = tw_test_document (editor);
  g_autoptr (TwAdventure) start = tw_part_ref (tw_document_get (document));
  g_autoptr (TwAdventure) reread = NULL;
  g_autoptr (TwFloor) floor = NULL;
  g_autofree char *text = NULL;
  TwPlace place;
  int n_steps = 0;

  g_assert_true (TW_EDITOR_GET_CLASS (editor)->selection->paste (TW_EDITOR (editor), EXAMPLE, NULL));
  g_assert_true (tw_maps_duplicate (TW_EDITOR (editor), NULL));
  tw_board_selection_class.clear (TW_EDITOR (editor));
  g_assert_true (tw_maps_add (TW_EDITOR (editor), NULL));
  g_assert_cmpint (tw_board_editor_get_board (editor)->player, ==, TW_PLAYER_BLUE);
  tw_maps_rename (TW_EDITOR (editor), "Mine");
  tw_boards_set_player (editor, TW_PLAYER_YELLOW);
  tw_maps_move (TW_EDITOR (editor), 0);
  tw_editor_go_to (TW_EDITOR (editor), &(TwPlace){ .page = TW_PAGE_BOARDS, .index = 2, .tile = TW_NO_TILE });
  tw_maps_delete (TW_EDITOR (editor));
  floor = tw_boards_make_floor (editor, &tw_arrangements[1], (const int[]){ 0, 1 }, TRUE);
  g_assert_true (tw_boards_add_floor (editor, floor, &place, NULL));
  g_assert_cmpstr (tw_adventure_get_floor (tw_document_get (document), place.index)->name, ==, "Mine + Board 1");

  text = tw_test_to_text (tw_document_get (document));
  reread = tw_test_parse (text, NULL);
  for (; tw_document_get_undo_name (document); n_steps++)
    tw_document_undo (document);
  g_assert_cmpint (n_steps, ==, 9);
  g_assert_true (tw_part_equal (tw_document_get (document), start));
  g_assert_null (tw_board_editor_get_board (editor));
  while (tw_document_get_redo_name (document))
    tw_document_redo (document);
  g_assert_true (tw_part_equal (tw_document_get (document), reread));
}

static void
test_limit (void)
{
  g_autoptr (TwBoardEditor) editor = make_editor (EXAMPLE);

  for (int i = 1; i < TW_MAX_BOARDS; i++)
    g_assert_true (tw_maps_duplicate (TW_EDITOR (editor), NULL));
  g_assert_false (tw_maps_add (TW_EDITOR (editor), NULL));
  g_assert_false (tw_boards_pick (editor, NULL));
  g_assert_cmpint (tw_adventure_count_boards (tw_editor_get_adventure (TW_EDITOR (editor))), ==, TW_MAX_BOARDS);
}

static GBytes *
sign (TwBoardEditor *editor, GBytes **pixels)
{
  const TwScene *scene = tw_editor_get_scene (TW_EDITOR (editor));
  cairo_surface_t *picture = tw_scene_render_thumbnail (scene, tw_theme_get (TRUE), 100);
  GByteArray *signature = g_byte_array_new ();

  *pixels = g_bytes_new (cairo_image_surface_get_data (picture), 100 * cairo_image_surface_get_stride (picture));
  cairo_surface_destroy (picture);
  scene->sign (scene, (TwRect){ 0, 0, 1, 1 }, signature);
  return g_byte_array_free_to_bytes (signature);
}

static void
test_every_mark_is_drawn_and_signed (void)
{
  g_autoptr (TwBoardEditor) editor = make_editor ("0,0,0,7,0,0,0,0,0,0,0,0");

  for (guint flag = TW_BOARD_BREADCRUMBS; flag <= TW_BOARD_PLAIN; flag <<= 1) {
    TwBoardOptions options = tw_board_editor_get_options (editor);
    g_autoptr (GBytes) before = NULL;
    g_autoptr (GBytes) after = NULL;
    g_autoptr (GBytes) old_signature = sign (editor, &before);
    g_autoptr (GBytes) new_signature = NULL;

    options.style ^= flag;
    tw_board_editor_set_options (editor, options);
    new_signature = sign (editor, &after);
    g_assert_false (g_bytes_equal (before, after));
    g_assert_false (g_bytes_equal (old_signature, new_signature));
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/board-editor/walls-toggle", test_walls_toggle);
  g_test_add_func ("/board-editor/doors-stay-in-walls", test_doors_stay_in_walls);
  g_test_add_func ("/board-editor/suggested-door-turns-with-the-board", test_suggested_door_turns_with_the_board);
  g_test_add_func ("/board-editor/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func ("/board-editor/picks-follow-the-seed", test_picks_follow_the_seed);
  g_test_add_func ("/board-editor/every-change-undoes-and-saves", test_every_change_undoes_and_saves);
  g_test_add_func ("/board-editor/limit", test_limit);
  g_test_add_func ("/board-editor/every-mark-is-drawn-and-signed", test_every_mark_is_drawn_and_signed);
  g_test_add_func ("/board-editor/a-copy-has-its-doors", test_a_copy_has_its_doors);
  return tw_test_run ();
}
