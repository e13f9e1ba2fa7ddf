/* Wiz-War boards at their true size: tiled over sheets of paper with cut marks, or side by side on one bare page. */

#pragma once

#include "render/boards/board-scene.h"
#include "render/print/printout.h"

#define TW_SMALLEST_SQUARE_MM 10
#define TW_LARGEST_SQUARE_MM 127

typedef struct {
  double square;   /* in points */
  gboolean inches; /* for the scale bar */
  gboolean tiled;
  TwPaper paper;
  guint style; /* of TwBoardStyle */
} TwBoardPrint;

/* Fails for a square that is too small or too large. */
gboolean tw_board_print_check (const TwBoardPrint *print, GError **error);

/* How many sheets one tiled board takes, across and down. Cuts fall between squares. */
TwPoint tw_board_print_count_sheets (const TwBoardPrint *print);

/* Holds on to `count` of the adventure's boards, from `first`. */
TwPrintout *tw_board_printout_new (const TwAdventure *adventure, int first, int count, const TwBoardPrint *print);
