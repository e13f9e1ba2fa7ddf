#include "model/tiles/sheet.h"

#include "base/error.h"
#include "base/size-limits.h"

static gboolean
is_in_range (TwSheetCut cut)
{
  return cut.tile_size >= 1 && cut.margin >= 0 && cut.spacing >= 0 && cut.tile_size <= TW_MAX_PICTURE_SIDE &&
         cut.margin <= TW_MAX_PICTURE_SIDE && cut.spacing <= TW_MAX_PICTURE_SIDE;
}

static int
count_along (int length, TwSheetCut cut)
{
  return is_in_range (cut) ? MAX (0, length - cut.margin + cut.spacing) / (cut.tile_size + cut.spacing) : 0;
}

gboolean
tw_sheet_check (const TwPicture *sheet, TwSheetCut cut, GError **error)
{
  if (!is_in_range (cut))
    return tw_fail (error, TW_ERROR_INVALID,
                    _ ("the tile size must be from 1 to %d, and the margin and spacing from 0 to the same"),
                    TW_MAX_PICTURE_SIDE);
  if (tw_sheet_count_tiles (sheet, cut) == 0)
    return tw_fail (error, TW_ERROR_INVALID,
                    _ ("a picture of %d × %d has no room for a tile of size %d after a margin of %d"), sheet->width,
                    sheet->height, cut.tile_size, cut.margin);
  return TRUE;
}

int
tw_sheet_count_columns (const TwPicture *sheet, TwSheetCut cut)
{
  return count_along (sheet->width, cut);
}

int
tw_sheet_count_tiles (const TwPicture *sheet, TwSheetCut cut)
{
  return count_along (sheet->width, cut) * count_along (sheet->height, cut);
}

TwRect
tw_sheet_locate (const TwPicture *sheet, TwSheetCut cut, int tile)
{
  int columns = tw_sheet_count_columns (sheet, cut);
  int step = cut.tile_size + cut.spacing;

  if (columns == 0 || tile < 0 || tile >= tw_sheet_count_tiles (sheet, cut))
    return (TwRect){ 0 };
  return (TwRect){ cut.margin + tile % columns * step, cut.margin + tile / columns * step, cut.tile_size,
                   cut.tile_size };
}
