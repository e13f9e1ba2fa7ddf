#include "support/support.h"

#include "formats/pictures/board-export.h"

#include <math.h>

#define MM TW_POINTS_PER_MM

static TwAdventure *
make_boards (int count)
{
  TwAdventure *adventure = tw_adventure_new ();

  for (int i = 0; i < count; i++) {
    TwBoard *board = tw_board_new ("<b>& \"one\"", 0);

    g_assert_true (tw_code_parse ("1,1,2,5,8,8,1,4,5,8,4,8", &board->walls, NULL));
    board->player = i % TW_N_PLAYERS;
    g_ptr_array_add (adventure->boards, board);
  }
  return adventure;
}

static TwPrintout *
make_printout (int count, const TwBoardPrint *print)
{
  g_autoptr (TwAdventure) adventure = make_boards (count);

  return tw_board_printout_new (adventure, 0, count, print);
}

static GBytes *
export_two_small_boards (TwBoardOutput output)
{
  g_autoptr (TwAdventure) adventure = make_boards (2);
  TwBoardChoice choice = { .print = { .square = 36, .inches = TRUE }, .output = output };

  return tw_board_outputs[output].write (adventure, &(TwFormatOptions){ .extra = &choice }, NULL);
}

static gboolean
is_dark (guint32 pixel)
{
  return (pixel >> 8 & 255) < 150;
}

/* The distance in pixels between the outermost marks along a row or a column, and how many runs of them there are. */
static int
measure_marks (cairo_surface_t *page, TwPoint at, TwSide way, int *n_marks)
{
  TwRect bounds = { 0, 0, cairo_image_surface_get_width (page), cairo_image_surface_get_height (page) };
  int first = -1, last = -2;

  *n_marks = 0;
  for (int i = 0; tw_rect_contains (bounds, at); i++, at = tw_point_step (at, way)) {
    if (is_dark (tw_test_get_pixel (page, at.x, at.y))) {
      *n_marks += last != i - 1;
      first = first < 0 ? i : first;
      last = i;
    }
  }
  return last - first;
}

static void
test_cut_marks_are_a_true_size_apart (void)
{
  /* Squares of 50 mm go three across A4 and four down, so the cuts leave 3 + 2 each way. */
  static const TwPoint millimetres[] = { { 150, 150 }, { 100, 150 }, { 150, 100 }, { 100, 100 } };
  const int per_mm = 8;
  g_autoptr (TwPrintout) printout =
    make_printout (2, &(TwBoardPrint){ .square = 50 * MM, .tiled = TRUE, .paper = TW_PAPER_A4 });

  g_assert_cmpint (printout->n_pages, ==, 8);
  for (int i = 0; i < 4; i++) {
    cairo_surface_t *page = tw_printout_render (printout, 4 + i, per_mm / MM);
    TwPoint size = millimetres[i];
    TwPoint outside = { (210 - size.x - 8) * per_mm / 2, (297 - size.y - 8) * per_mm / 2 };
    int n_marks;

    g_assert_cmpfloat_with_epsilon (measure_marks (page, (TwPoint){ 0, outside.y }, TW_SIDE_EAST, &n_marks),
                                    size.x * per_mm, 2);
    g_assert_cmpint (n_marks, ==, 2);
    /* Clear of the captions. */
    for (int y = 0; y < 297 * per_mm; y++)
      if (y < 24 * per_mm || y > 273 * per_mm)
        ((guint32 *) cairo_image_surface_get_data (page))[y * cairo_image_surface_get_width (page) + outside.x] =
          0xffffffff;
    g_assert_cmpfloat_with_epsilon (measure_marks (page, (TwPoint){ outside.x, 0 }, TW_SIDE_SOUTH, &n_marks),
                                    size.y * per_mm, 2);
    g_assert_cmpint (n_marks, ==, 2);
    cairo_surface_destroy (page);
  }
}

/* Each sheet's piece, inside its cut marks, is that part of the whole board. */
static void
test_pieces_make_the_board (void)
{
  static const int cuts[] = { 0, 150, 250 };
  g_autoptr (TwPrintout) tiled =
    make_printout (1, &(TwBoardPrint){ .square = 50 * MM, .tiled = TRUE, .paper = TW_PAPER_A4 });
  g_autoptr (TwPrintout) whole = make_printout (1, &(TwBoardPrint){ .square = 50 * MM });
  cairo_surface_t *board = tw_printout_render (whole, 0, 2 / MM);

  for (int i = 0; i < 4; i++) {
    cairo_surface_t *page = tw_printout_render (tiled, i, 2 / MM);
    TwRect piece = { cuts[i % 2], cuts[i / 2], cuts[i % 2 + 1] - cuts[i % 2], cuts[i / 2 + 1] - cuts[i / 2] };
    int n_different = 0, n_dark = 0;

    TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, 2 * piece.width, 2 * piece.height })) {
      gboolean dark = is_dark (tw_test_get_pixel (page, 210 - piece.width + at.x, 297 - piece.height + at.y));

      n_dark += dark;
      n_different += dark != is_dark (tw_test_get_pixel (board, 2 * piece.x + at.x, 2 * piece.y + at.y));
    }
    g_assert_cmpint (n_dark, >, 4000);
    g_assert_cmpint (n_different, <, n_dark / 50);
    cairo_surface_destroy (page);
  }
  cairo_surface_destroy (board);
}

static void
test_sheets (void)
{
  static const struct {
    double mm;
    TwPaper paper;
    int across, down;
  } cases[] = { { 38.1, TW_PAPER_A4, 1, 1 }, { 38.1, TW_PAPER_LETTER, 1, 1 }, { 40, TW_PAPER_A4, 2, 1 },
                { 49, TW_PAPER_A4, 2, 1 },   { 49, TW_PAPER_LETTER, 2, 2 },   { 127, TW_PAPER_A5, 5, 5 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    TwBoardPrint print = { .square = cases[i].mm * MM, .paper = cases[i].paper };

    g_assert_true (tw_board_print_check (&print, NULL));
    g_assert_cmpint (tw_board_print_count_sheets (&print).x, ==, cases[i].across);
    g_assert_cmpint (tw_board_print_count_sheets (&print).y, ==, cases[i].down);
  }
  g_assert_false (tw_board_print_check (&(TwBoardPrint){ .square = 9.9 * MM }, NULL));
  g_assert_false (tw_board_print_check (&(TwBoardPrint){ .square = 128 * MM }, NULL));
  g_assert_false (tw_board_print_check (&(TwBoardPrint){ .square = NAN }, NULL));
}

static void
test_pictures_know_their_size (void)
{
  /* 11,811 pixels to a metre each way, and the checksum. */
  static const char density[] = "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76";
  g_autoptr (GBytes) svg = export_two_small_boards (TW_BOARD_OUTPUT_SVG);
  g_autoptr (GBytes) png = export_two_small_boards (TW_BOARD_OUTPUT_PNG);
  g_autofree char *start = g_strndup (g_bytes_get_data (svg, NULL), 300);
  cairo_surface_t *picture = tw_test_decode_png (png);

  tw_assert_contains (start, "width=\"360pt\" height=\"180pt\"");
  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 1500);
  g_assert_cmpint (cairo_image_surface_get_height (picture), ==, 750);
  g_assert_cmpmem ((const char *) g_bytes_get_data (png, NULL) + 33, sizeof density - 1, density, sizeof density - 1);
  /* Beside each home's emblem is its player's colour. */
  g_assert_cmphex (tw_test_get_pixel (picture, 375 + 31, 375), ==, 0xffb92b2b);
  g_assert_cmphex (tw_test_get_pixel (picture, 1125 + 31, 375), ==, 0xff2260b8);
  cairo_surface_destroy (picture);
}

static void
test_too_large_a_png (void)
{
  const TwBoardPrint print = { .square = 127 * MM };
  g_autoptr (TwPrintout) printout = make_printout (9, &print);
  g_autofree char *drawing = tw_board_export_describe (printout, &print, TW_BOARD_OUTPUT_SVG, NULL);
  g_autoptr (GError) error = NULL;

  tw_assert_contains (drawing, "1905");
  g_assert_null (tw_board_export_describe (printout, &print, TW_BOARD_OUTPUT_PNG, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/board-export/cut-marks-are-a-true-size-apart", test_cut_marks_are_a_true_size_apart);
  g_test_add_func ("/board-export/pieces-make-the-board", test_pieces_make_the_board);
  g_test_add_func ("/board-export/sheets", test_sheets);
  g_test_add_func ("/board-export/pictures-know-their-size", test_pictures_know_their_size);
  g_test_add_func ("/board-export/too-large-a-png", test_too_large_a_png);
  return tw_test_run ();
}
