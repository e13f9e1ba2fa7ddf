/* The canvas at 1920 × 1080 against a plain copy of that many pixels. A frame is everything that the canvas does, and
 * then putting what has changed on the screen with cairo, as GTK's software renderer does. Drafts are being written
 * all the while. Arguments choose some of the zooms. */

#include "benchmark/workloads.h"

#include "benchmark/frames.h"
#include "edit/storage/drafter.h"
#include "edit/tiles/battle-editor.h"

#include <math.h>

#define N_MOVES 400
#define N_REDRAWS 9
#define MOST_FOR_A_MOVE 3
#define MOST_FOR_A_REDRAW 30

static const int cells[] = { TW_MIN_CELL, 4, 6, 8, 10, 12, 14, 16, 20, 24, 32, 48, 64, 96, 128, TW_MAX_CELL };

/* The 95th percentile of moves along a row, in median copies. */
static double
measure_moves (TwFrames *frames, const char *tool, gboolean pressed)
{
  g_autoptr (TwAdventure) before = tw_part_ref (tw_document_get (tw_editor_get_document (frames->editor)));
  double moves[N_MOVES], copies[N_MOVES];

  tw_editor_set_tool (frames->editor, tool);
  g_assert (g_str_equal (tw_editor_get_tool (frames->editor)->id, tool));
  for (int i = 0; i < N_MOVES; i++) {
    TwInput input = tw_frames_wander (frames, i);
    double start;

    copies[i] = tw_frames_time_copy (frames);
    start = tw_benchmark_now ();
    /* A new stroke every twenty moves. */
    if (pressed && i % 20 == 0)
      tw_editor_press (frames->editor, input);
    else
      tw_editor_move (frames->editor, input);
    if (pressed && i % 20 == 19)
      tw_editor_release (frames->editor);
    g_main_context_iteration (NULL, FALSE);
    tw_frames_draw (frames);
    moves[i] = tw_benchmark_now () - start;
  }
  g_assert (pressed == (before != tw_document_get (tw_editor_get_document (frames->editor))));
  tw_benchmark_median (moves, N_MOVES);
  return moves[N_MOVES * 95 / 100] / tw_benchmark_median (copies, N_MOVES);
}

/* With nothing kept from the frame before, as after a zoom. */
static double
measure_redraw (TwFrames *frames, double *copy)
{
  double redraws[N_REDRAWS], copies[N_REDRAWS];

  for (int i = 0; i < N_REDRAWS; i++) {
    double start;

    copies[i] = tw_frames_time_copy (frames);
    start = tw_benchmark_now ();
    tw_frames_forget (frames);
    tw_frames_draw (frames);
    redraws[i] = tw_benchmark_now () - start;
  }
  *copy = tw_benchmark_median (copies, N_REDRAWS);
  return tw_benchmark_median (redraws, N_REDRAWS) / *copy;
}

static gboolean
is_chosen (int cell, char **arguments)
{
  g_autofree char *text = g_strdup_printf ("%d", cell);

  return !*arguments || g_strv_contains ((const char *const *) arguments, text);
}

static gboolean
measure_zoom (const TwAdventure *adventure, int cell)
{
  g_autoptr (TwDocument) document = tw_document_new (adventure);
  g_autoptr (TwMazeEditor) editor = tw_maze_editor_new (document);
  g_autoptr (TwDrafter) drafter = tw_drafter_new (document, TW_DRAFT_DELAY_MS);
  g_autoptr (TwFrames) frames = tw_frames_new (TW_EDITOR (editor), cell);
  TwMazeOptions options = tw_maze_editor_get_options (editor);
  double copy, redraws[2], moves[4] = { 0 };
  gboolean met = TRUE;

  /* A move's figure is the worse of the two looks. */
  for (int textured = TRUE; textured >= FALSE; textured--) {
    options.textured = textured;
    tw_document_reset (document, adventure, NULL, "");
    tw_maze_editor_set_options (editor, options);
    redraws[textured] = measure_redraw (frames, &copy);
    met &= redraws[textured] <= MOST_FOR_A_REDRAW;
    for (guint j = 0; j < G_N_ELEMENTS (moves); j++) {
      tw_maze_editor_choose_layer (editor, j == 2 ? TW_LAYER_FILLINGS : TW_LAYER_WALLS);
      moves[j] = fmax (moves[j], measure_moves (frames, (const char *[]){ "wall", "wall", "brush", "room" }[j], j > 0));
      met &= moves[j] <= MOST_FOR_A_MOVE;
    }
  }
  g_print ("%4d  %8.2f  %6.1f  %8.1f  %5.1f  %4.1f  %5.1f  %4.1f\n", cell, copy, redraws[0], redraws[1], moves[0],
           moves[1], moves[2], moves[3]);
  tw_drafter_discard (drafter);
  return met;
}

/* As large as fits the view, with the brush's ghost and its cost in bytes. */
static gboolean
measure_battlemap (void)
{
  g_autoptr (TwAdventure) adventure = tw_workload_battles (1);
  g_autoptr (TwDocument) document = tw_document_new (adventure);
  g_autoptr (TwBattleEditor) editor = tw_battle_editor_new (document);
  g_autoptr (TwFrames) frames = tw_frames_new (TW_EDITOR (editor), 1080 / TW_DEFAULT_SHAPE.width);
  double copy, redraw = measure_redraw (frames, &copy);
  double hover = measure_moves (frames, "brush", FALSE), stroke = measure_moves (frames, "brush", TRUE);

  g_print ("a battlemap: redraw %.1f, hover %.1f, brush %.1f\n", redraw, hover, stroke);
  return redraw <= MOST_FOR_A_REDRAW && MAX (hover, stroke) <= MOST_FOR_A_MOVE;
}

int
main (G_GNUC_UNUSED int argc, char **argv)
{
  g_autoptr (TwAdventure) adventure = tw_workload_scatter (TW_REFERENCE_SIZE);
  gboolean met = TRUE;

  g_print ("cell  copy, ms  redraw  textured  hover  wall  brush  room\n");
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    if (is_chosen (cells[i], argv + 1))
      met &= measure_zoom (adventure, cells[i]);
  met &= measure_battlemap ();
  return !met;
}
