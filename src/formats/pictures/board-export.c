#include "formats/pictures/board-export.h"

#include "base/error.h"
#include "formats/pictures/printout-write.h"

#include <math.h>

#define POINTS_PER_INCH 72.0
#define PNG_SCALE (TW_BOARD_PNG_DPI / POINTS_PER_INCH)
/* The signature and the IHDR chunk. */
#define PNG_HEADER_BYTES 33

static char *
describe_area (const TwBoardPrint *print, double width, double height)
{
  double unit = print->inches ? POINTS_PER_INCH : TW_POINTS_PER_MM;

  return g_strdup_printf (print->inches ? _ ("%g × %g inches") : _ ("%g × %g mm"), width / unit, height / unit);
}

char *
tw_board_export_describe (const TwPrintout *printout, const TwBoardPrint *print, TwBoardOutput output, GError **error)
{
  double side = TW_BOARD_SIDE * print->square;
  g_autofree char *area =
    print->tiled ? describe_area (print, side, side) : describe_area (print, printout->width, printout->height);

  if (print->tiled)
    /* Translators: %s is a size, such as "190 × 190 mm". */
    return g_strdup_printf (
      ngettext ("A board is %s. This takes %d sheet.", "A board is %s. This takes %d sheets.", printout->n_pages), area,
      printout->n_pages);
  if (output != TW_BOARD_OUTPUT_PNG)
    /* Translators: %s is a size, such as "190 × 190 mm". */
    return g_strdup_printf (_ ("One drawing of %s."), area);
  if (ceil (MAX (printout->width, printout->height) * PNG_SCALE) <= TW_MAX_EXPORT_SIDE)
    /* Translators: %s is a size, such as "190 × 190 mm". */
    return g_strdup_printf (_ ("One picture of %s, at %d dots to the inch."), area, TW_BOARD_PNG_DPI);
  return tw_fail_null (error, TW_ERROR_LIMIT, _ ("%s is too large for a PNG; choose smaller squares or one board"),
                       area);
}

/* Takes a PNG, and says in it how many dots go to the inch, so that other programs print it at its true size. */
static GBytes *
add_density (GBytes *png)
{
  /* A pHYs chunk for 11,811 pixels to a metre each way, with its length and checksum. */
  static const guint8 chunk[] = { 0,    0, 0, 9,    'p',  'H', 'Y',  's',  0,    0,   0x2e,
                                  0x23, 0, 0, 0x2e, 0x23, 1,   0x78, 0xa5, 0x3f, 0x76 };
  GString *bytes;

  G_STATIC_ASSERT (TW_BOARD_PNG_DPI == 300);
  if (!png)
    return NULL;
  bytes = g_string_new_len (g_bytes_get_data (png, NULL), (gssize) g_bytes_get_size (png));
  g_bytes_unref (png);
  return g_string_free_to_bytes (g_string_insert_len (bytes, PNG_HEADER_BYTES, (const char *) chunk, sizeof chunk));
}

static GBytes *
write_boards (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  const TwBoardChoice *choice = options->extra;
  int first = choice->board_id ? tw_part_list_find (adventure->boards, choice->board_id) : 0;
  int count = choice->board_id ? 1 : tw_adventure_count_boards (adventure);
  g_autoptr (TwPrintout) printout = NULL;
  g_autofree char *fits = NULL;

  if (first < 0 || count == 0)
    return tw_fail_null (error, TW_ERROR_INVALID, _ ("that board is no longer in the adventure"));
  printout = tw_board_printout_new (adventure, first, count, &choice->print);
  if (!(fits = tw_board_export_describe (printout, &choice->print, choice->output, error)))
    return NULL;
  if (choice->output == TW_BOARD_OUTPUT_PDF)
    return tw_printout_to_pdf (printout, options, error);
  return choice->output == TW_BOARD_OUTPUT_SVG
           ? tw_printout_to_svg (printout, 0, options, error)
           : add_density (tw_printout_to_png (printout, 0, PNG_SCALE, options, error));
}

const TwFormat tw_board_outputs[TW_N_BOARD_OUTPUTS] = {
  { .id = "pdf", .label = N_ ("PDF Document"), .extension = ".pdf", .write = write_boards },
  { .id = "svg", .label = N_ ("SVG Drawing"), .extension = ".svg", .write = write_boards },
  { .id = "png", .label = N_ ("PNG Picture"), .extension = ".png", .write = write_boards },
};
