/* A printout of Wiz-War boards as a file. A PDF is tiled over sheets; an SVG or a PNG is one picture of the true size.
 */

#pragma once

#include "formats/core/format.h"
#include "render/print/board-printout.h"

#define TW_BOARD_PNG_DPI 300

typedef enum {
  TW_BOARD_OUTPUT_PDF,
  TW_BOARD_OUTPUT_SVG,
  TW_BOARD_OUTPUT_PNG,
  TW_N_BOARD_OUTPUTS
} TwBoardOutput;

typedef struct {
  TwBoardPrint print;
  TwBoardOutput output;
  guint board_id; /* 0 for all */
} TwBoardChoice;

/* Each takes a TwBoardChoice as its options' `extra`. */
extern const TwFormat tw_board_outputs[TW_N_BOARD_OUTPUTS];

/* A sentence on how large the result will be. Fails for a PNG that would be too large. */
char *tw_board_export_describe (const TwPrintout *printout, const TwBoardPrint *print, TwBoardOutput output,
                                GError **error);
