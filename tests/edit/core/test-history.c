#include "support/support.h"

#include "support/strokes.h"

#include <malloc.h>

#define N_STROKES 100000

/* Zero under a sanitizer, which has an allocator of its own. */
static gsize
measure_heap (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return heap.uordblks + heap.hblkhd;
}

static void
test_many_strokes_stay_within_the_bound (void)
{
  static const char *const tools[] = { "wall", "wall", "room", "dig", "rock" };
  g_autoptr (TwAdventure) first = tw_adventure_new_maze ((TwMazeSize){ 32, 32, 1 }, TW_GROUND_OPEN, NULL);
  g_autoptr (TwDocument) document = tw_document_new (first);
  g_autoptr (TwMazeEditor) maze = tw_maze_editor_new (document);
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  const TwHistory *history = tw_document_get_history (document);
  TwEditor *editor = TW_EDITOR (maze);
  gsize before = measure_heap ();

  while (history->n_done < N_STROKES) {
    double x = g_rand_double_range (rand, 0, 26), y = g_rand_double_range (rand, 0, 26);
    double across = g_rand_double_range (rand, 0, 6), down = g_rand_double_range (rand, 0, 6);
    guint n_done = history->n_done;

    tw_editor_set_tool (editor, tools[g_rand_int_range (rand, 0, G_N_ELEMENTS (tools))]);
    tw_editor_press (editor, (TwInput){ .spot = tw_spot_at (x, y) });
    tw_editor_move (editor, (TwInput){ .spot = tw_spot_at (x + across, y + down) });
    tw_editor_release (editor);
    g_assert_cmpuint (history->n_done, >=, n_done);
  }
  g_test_message ("counted as %zu bytes; the heap grew by %zu", history->n_bytes, measure_heap () - before);
  g_assert_cmpuint (history->n_bytes, <=, TW_HISTORY_BYTES);
  g_assert_cmpuint (measure_heap () - before, <=, history->n_bytes);

  while (tw_document_get_undo_name (document))
    tw_document_undo (document);
  g_assert_true (tw_part_equal (tw_document_get (document), first));
}

/* Puts a new floor of that side in place of the only one. */
static void
push_floor (TwHistory *history, TwAdventure **adventure, int side)
{
  g_autoptr (TwAdventure) before = tw_part_ref (*adventure);
  TwAdventure *after = tw_part_edit (adventure);

  g_ptr_array_set_size (after->floors, 0);
  g_ptr_array_add (after->floors, tw_floor_new_blank ("B1", side, side));
  tw_history_push (history, (TwStep){ .delta = tw_delta_new (before, after) });
}

static void
test_the_oldest_steps_make_room (void)
{
  const gsize floor_bytes = 100 * 100 * TW_TILE_BYTES;
  g_autoptr (TwAdventure) adventure = tw_adventure_new ();
  TwHistory history = tw_history_make (10 * floor_bytes);

  for (int side = 60; side <= 100; side++) {
    push_floor (&history, &adventure, side);
    g_assert_cmpuint (history.n_bytes, <=, history.most_bytes);
  }
  g_assert_cmpuint (history.n_done, >=, 9);
  g_assert_cmpuint (history.n_done, <=, 11);
  for (int side = 99; tw_history_peek (&history, FALSE); side--) {
    tw_history_cross (&history, FALSE, &adventure);
    g_assert_cmpint (tw_adventure_get_floor (adventure, 0)->width, ==, side);
  }
  tw_history_drop_redo (&history);
  g_assert_cmpuint (history.n_bytes, ==, 0);

  /* A step that is past the bound by itself can still be undone. */
  push_floor (&history, &adventure, 512);
  push_floor (&history, &adventure, 1);
  g_assert_cmpuint (history.n_done, ==, 1);
  tw_history_cross (&history, FALSE, &adventure);
  g_assert_cmpint (tw_adventure_get_floor (adventure, 0)->width, ==, 512);
  g_array_unref (history.steps);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/history/many-strokes-stay-within-the-bound", test_many_strokes_stay_within_the_bound);
  g_test_add_func ("/history/the-oldest-steps-make-room", test_the_oldest_steps_make_room);
  return tw_test_run ();
}
