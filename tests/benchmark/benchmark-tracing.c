/* One pointer move of a wall stroke and the update of the view, with and without the largest picture under the floor.
 * Fails if the picture makes it cost more than four times as much. */

#include "benchmark/workloads.h"

#include "base/png-codec.h"
#include "base/size-limits.h"
#include "edit/maze/maze-tracing.h"
#include "render/core/chunks.h"

#include <time.h>

#define N_FRAMES 401
#define CELL 32
#define VIEW ((TwRect){ 0, 0, TW_DEFAULT_SIDE * CELL, TW_DEFAULT_SIDE * CELL })
#define MOST_FOR_TRACING 4

static void
ignore_chunk (G_GNUC_UNUSED cairo_surface_t *picture, G_GNUC_UNUSED TwRect pixels, G_GNUC_UNUSED gpointer user_data)
{
}

static const guint32 *
get_band (G_GNUC_UNUSED int top, G_GNUC_UNUSED int height, gpointer pixels)
{
  return pixels;
}

static TwPicture *
make_largest_picture (void)
{
  gsize n_pixels = (gsize) TW_MAX_PICTURE_SIDE * TW_MAX_PICTURE_SIDE;
  g_autofree guint32 *pixels = g_new (guint32, n_pixels);
  g_autoptr (GBytes) png = NULL;

  for (gsize i = 0; i < n_pixels; i++)
    pixels[i] = i % 64 ? 0xfff0e8d0 : 0xff202020;
  png = tw_png_encode (TW_MAX_PICTURE_SIDE, TW_MAX_PICTURE_SIDE, get_band, pixels, NULL);
  return tw_picture_new (png, NULL);
}

static double
measure (TwMazeSize size, const TwPicture *tracing)
{
  g_autoptr (TwAdventure) adventure = tw_workload_scatter (size);
  g_autoptr (TwDocument) document = tw_document_new (adventure);
  g_autoptr (TwEditor) editor = TW_EDITOR (tw_maze_editor_new (document));
  g_autoptr (TwChunks) chunks = tw_chunks_new ();
  double times[N_FRAMES], median;

  if (tracing)
    tw_maze_trace (TW_MAZE_EDITOR (editor), tracing, NULL);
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
  g_print ("%d x %d x %d%s: %.2f ms a frame\n", size.width, size.height, size.floors, tracing ? ", over a tracing" : "",
           median);
  return median;
}

int
main (void)
{
  const TwMazeSize size = { TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 };
  g_autoptr (TwPicture) picture = make_largest_picture ();
  double plain = measure (size, NULL);
  double traced = measure (size, picture);

  return traced <= MOST_FOR_TRACING * plain ? 0 : 1;
}
