/* How a picture is cut into tiles, which are numbered row by row from its top left. */

#pragma once

#include "base/picture.h"
#include "model/core/geometry.h"

#define TW_NO_COLOUR_KEY (-1)

typedef struct {
  int tile_size;
  int margin;     /* above and to the left of the first tile */
  int spacing;    /* between tiles */
  int colour_key; /* the 0xRRGGBB that is shown as clear, or TW_NO_COLOUR_KEY */
} TwSheetCut;

#define TW_DEFAULT_CUT ((TwSheetCut){ 16, 0, 0, TW_NO_COLOUR_KEY })

/* Fails unless the numbers are in range and give at least one tile. */
gboolean tw_sheet_check (const TwPicture *sheet, TwSheetCut cut, GError **error);

int tw_sheet_count_columns (const TwPicture *sheet, TwSheetCut cut);

/* Every whole tile in the picture. A set uses no more than the first TW_N_BATTLE_TILES. */
int tw_sheet_count_tiles (const TwPicture *sheet, TwSheetCut cut);

/* A tile's pixels; empty if the sheet has no such tile. */
TwRect tw_sheet_locate (const TwPicture *sheet, TwSheetCut cut, int tile);
