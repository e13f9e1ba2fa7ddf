/* What a frame costs before GTK has it: one pointer move of a wall stroke, and bringing the visible chunks up to date.
 * Fails if a large maze costs more than twice what a small one does. */

#include "benchmark/workloads.h"

#include "edit/maze-editor.h"
#include "render/chunks.h"

#include <time.h>

#define N_FRAMES 401
#define CELL 32
#define VIEW ((TwRect){ 0, 0, TW_DEFAULT_SIDE * CELL, TW_DEFAULT_SIDE * CELL })
#define MOST_GROWTH 2

static void
ignore_chunk (G_GNUC_UNUSED cairo_surface_t *picture, G_GNUC_UNUSED TwRect pixels, G_GNUC_UNUSED gpointer user_data)
{
}

static double
measure (TwMazeSize size)
{
  g_autoptr (TwAdventure) adventure = tw_workload_scatter (size);
  g_autoptr (TwDocument) document = tw_document_new (adventure);
  g_autoptr (TwEditor) editor = TW_EDITOR (tw_maze_editor_new (document));
  g_autoptr (TwChunks) chunks = tw_chunks_new ();
  double times[N_FRAMES], median;

  tw_maze_editor_set_options (TW_MAZE_EDITOR (editor), (TwMazeOptions){ .edge = TW_EDGE_GRID, .both_sides = TRUE });
  tw_editor_press (editor, (TwInput){ .spot = tw_spot_at (0.5, 4.1) });
  for (int frame = 0; frame < N_FRAMES; frame++) {
    clock_t start = clock ();

    tw_editor_move (editor, (TwInput){ .spot = tw_spot_at (1.5 + ABS (frame % 28 - 14), 4.1) });
    tw_chunks_show (chunks, tw_editor_get_scene (editor), tw_theme_get (FALSE), CELL, VIEW, ignore_chunk, NULL);
    times[frame] = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
  }
  tw_editor_release (editor);
  median = tw_benchmark_median (times, N_FRAMES);
  g_print ("%d x %d x %d: %.2f ms a frame\n", size.width, size.height, size.floors, median);
  return median;
}

int
main (void)
{
  double small = measure ((TwMazeSize){ TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 });

  return measure (TW_REFERENCE_SIZE) <= MOST_GROWTH * small ? 0 : 1;
}
