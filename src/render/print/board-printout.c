#include "render/print/board-printout.h"

#include "base/error.h"
#include "render/core/label.h"

#include <math.h>
#include <pango/pangocairo.h>

#define MM TW_POINTS_PER_MM
#define INCH 72.0

/* Squares of an inch and a half just fit between the side margins of A4. The others hold the captions. */
#define SIDE_MARGIN (9.5 * MM)
#define END_MARGIN (24 * MM)
#define CAPTION_HEIGHT (11 * MM)
/* The picture goes on a little past a cut between sheets, so that a slip of the knife leaves no white. */
#define BLEED (1 * MM)
#define MARK_GAP (1.5 * MM)
#define MARK_LENGTH (5 * MM)
#define HAIRLINE 0.4
#define TEXT_SIZE 8.5
#define SLACK 1e-6

typedef struct {
  TwPrintout printout;
  GPtrArray *boards;
  TwBoardPrint print;
  TwPoint sheets; /* to a board when tiled; else the boards of the one page */
} Printout;

gboolean
tw_board_print_check (const TwBoardPrint *print, GError **error)
{
  if (print->square + SLACK >= TW_SMALLEST_SQUARE_MM * MM && print->square - SLACK <= TW_LARGEST_SQUARE_MM * MM)
    return TRUE;
  return tw_fail (error, TW_ERROR_INVALID, _ ("a square must be from %d to %d mm (%.1f to %.0f inches)"),
                  TW_SMALLEST_SQUARE_MM, TW_LARGEST_SQUARE_MM, TW_SMALLEST_SQUARE_MM * MM / INCH,
                  TW_LARGEST_SQUARE_MM * MM / INCH);
}

static int
count_pieces (double room, double square)
{
  int per_sheet = MAX (1, (int) (room / square + SLACK));

  return (TW_BOARD_SIDE + per_sheet - 1) / per_sheet;
}

TwPoint
tw_board_print_count_sheets (const TwBoardPrint *print)
{
  double width, height;

  tw_paper_get_size (print->paper, &width, &height);
  return (TwPoint){ count_pieces (width - 2 * SIDE_MARGIN, print->square),
                    count_pieces (height - 2 * END_MARGIN, print->square) };
}

/* The first square of a piece, with the squares shared out evenly. */
static int
find_cut (int piece, int n_pieces)
{
  return (piece * TW_BOARD_SIDE + n_pieces - 1) / n_pieces;
}

static void
draw_board (const Printout *self, cairo_t *cr, const TwBoard *board, double x, double y)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, self->print.square, self->print.square);
  tw_board_draw (board, self->print.style, cr, tw_theme_get (FALSE));
  cairo_restore (cr);
}

static void
draw_text (cairo_t *cr, const char *text, double x, double y, double width, PangoAlignment alignment, gboolean bold)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Cantarell, Sans");
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);

  pango_font_description_set_absolute_size (font, TEXT_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, (int) (width * PANGO_SCALE));
  pango_layout_set_alignment (layout, alignment);
  tw_layout_set_printable (layout, text);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_cut_marks (cairo_t *cr, const cairo_rectangle_t *piece)
{
  for (int corner = 0; corner < 4; corner++) {
    int east = corner % 2, south = corner / 2;
    double x = piece->x + east * piece->width, y = piece->y + south * piece->height;

    cairo_move_to (cr, x + (east ? MARK_GAP : -MARK_GAP), y);
    cairo_rel_line_to (cr, east ? MARK_LENGTH : -MARK_LENGTH, 0);
    cairo_move_to (cr, x, y + (south ? MARK_GAP : -MARK_GAP));
    cairo_rel_line_to (cr, 0, south ? MARK_LENGTH : -MARK_LENGTH);
  }
  cairo_stroke (cr);
}

/* To check with a ruler that the printer has not shrunk the page. */
static void
draw_scale_bar (const Printout *self, cairo_t *cr, double x, double y)
{
  double length = self->print.inches ? 2 * INCH : 50 * MM;

  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, 0, TEXT_SIZE);
  cairo_rel_line_to (cr, length, 0);
  cairo_rel_line_to (cr, 0, -TEXT_SIZE);
  cairo_stroke (cr);
  draw_text (cr, self->print.inches ? _ ("2 inches") : _ ("50 mm"), x, y - 3, length, PANGO_ALIGN_CENTER, FALSE);
}

/* A little plan of the sheets, with this one filled in. */
static void
draw_locator (const Printout *self, cairo_t *cr, TwPoint sheet, double east, double south)
{
  double side = MIN (2.5 * MM, 6 * MM / self->sheets.y);

  TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, self->sheets.x, self->sheets.y })) {
    cairo_rectangle (cr, east - (self->sheets.x - at.x) * side, south - (self->sheets.y - at.y) * side, side, side);
    if (tw_point_equal (at, sheet))
      cairo_fill_preserve (cr);
    cairo_stroke (cr);
  }
}

static void
draw_captions (const Printout *self, cairo_t *cr, const TwBoard *board, TwPoint sheet)
{
  double west = 1.5 * SIDE_MARGIN, width = self->printout.width - 2 * west;
  double south = self->printout.height - CAPTION_HEIGHT - TEXT_SIZE;
  g_autofree char *code = tw_code_format (board->walls);

  draw_text (cr, board->name, west, CAPTION_HEIGHT, width * 0.55, PANGO_ALIGN_LEFT, TRUE);
  draw_text (cr, code, west + width * 0.55, CAPTION_HEIGHT, width * 0.45, PANGO_ALIGN_RIGHT, FALSE);
  draw_scale_bar (self, cr, west, south);
  if (self->sheets.x * self->sheets.y > 1) {
    /* Translators: which part of a board a sheet of paper holds. */
    g_autofree char *place = g_strdup_printf (_ ("Row %d, column %d"), sheet.y + 1, sheet.x + 1);

    draw_text (cr, place, west + width / 2, south - 1, width / 2 - 9 * MM, PANGO_ALIGN_RIGHT, FALSE);
    draw_locator (self, cr, sheet, west + width, south + TEXT_SIZE);
  }
}

static void
draw_sheet (const TwPrintout *printout, cairo_t *cr, int page)
{
  const Printout *self = (const Printout *) printout;
  const TwBoard *board = self->boards->pdata[page / (self->sheets.x * self->sheets.y)];
  TwPoint sheet = { page % self->sheets.x, page / self->sheets.x % self->sheets.y };
  TwPoint first = { find_cut (sheet.x, self->sheets.x), find_cut (sheet.y, self->sheets.y) };
  double square = self->print.square;
  cairo_rectangle_t piece = { .width = (find_cut (sheet.x + 1, self->sheets.x) - first.x) * square,
                              .height = (find_cut (sheet.y + 1, self->sheets.y) - first.y) * square };

  piece.x = (printout->width - piece.width) / 2;
  piece.y = (printout->height - piece.height) / 2;
  cairo_save (cr);
  cairo_rectangle (cr, piece.x - BLEED, piece.y - BLEED, piece.width + 2 * BLEED, piece.height + 2 * BLEED);
  cairo_clip (cr);
  draw_board (self, cr, board, piece.x - first.x * square, piece.y - first.y * square);
  cairo_restore (cr);

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, HAIRLINE);
  draw_cut_marks (cr, &piece);
  draw_captions (self, cr, board, sheet);
}

static void
draw_side_by_side (const TwPrintout *printout, cairo_t *cr, G_GNUC_UNUSED int page)
{
  const Printout *self = (const Printout *) printout;
  double side = TW_BOARD_SIDE * self->print.square;

  for (int i = 0; i < (int) self->boards->len; i++) {
    TwPoint place = { i % self->sheets.x, i / self->sheets.x };

    draw_board (self, cr, self->boards->pdata[i], place.x * side, place.y * side);
  }
}

static const char *
get_bookmark (const TwPrintout *printout, int page)
{
  const Printout *self = (const Printout *) printout;
  int per_board = self->sheets.x * self->sheets.y;

  return page % per_board ? NULL : ((const TwBoard *) self->boards->pdata[page / per_board])->name;
}

static void
free_printout (TwPrintout *printout)
{
  g_free ((char *) printout->title);
  g_ptr_array_unref (((Printout *) printout)->boards);
  g_free (printout);
}

TwPrintout *
tw_board_printout_new (const TwAdventure *adventure, int first, int count, const TwBoardPrint *print)
{
  Printout *self;

  g_return_val_if_fail (count > 0 && tw_board_print_check (print, NULL), NULL);

  self = g_new0 (Printout, 1);
  self->print = *print;
  self->boards = tw_part_list_new ();
  for (int i = first; i < first + count; i++)
    g_ptr_array_add (self->boards, tw_part_ref (tw_adventure_get_board (adventure, i)));
  self->printout.title = g_strdup (count == 1 ? tw_adventure_get_board (adventure, first)->name : adventure->title);
  self->printout.free = free_printout;
  if (print->tiled) {
    self->sheets = tw_board_print_count_sheets (print);
    self->printout.n_pages = count * self->sheets.x * self->sheets.y;
    self->printout.draw = draw_sheet;
    self->printout.get_bookmark = get_bookmark;
    tw_paper_get_size (print->paper, &self->printout.width, &self->printout.height);
  } else {
    self->sheets.x = (int) ceil (sqrt (count));
    self->sheets.y = (count + self->sheets.x - 1) / self->sheets.x;
    self->printout.n_pages = 1;
    self->printout.draw = draw_side_by_side;
    self->printout.width = self->sheets.x * TW_BOARD_SIDE * print->square;
    self->printout.height = self->sheets.y * TW_BOARD_SIDE * print->square;
  }
  return &self->printout;
}
