/* Which maps a picture or an atlas shows, laid out, with the report of what it leaves out. Exports, the preview and
 * Print all start here. */

#pragma once

#include "formats/core/format.h"
#include "render/print/plate.h"

#define TW_MAX_EXPORT_CELL 256

/* One floor or battlemap, and the pixels to a tile that it is to have. */
TwPlate *tw_map_choose_plate (const TwAdventure *adventure, const TwFormatOptions *options, int *cell, GError **error);

/* The same on a page of its own size. */
TwPrintout *tw_map_make_poster (const TwAdventure *adventure, const TwFormatOptions *options, GError **error);

/* The chosen floor or battlemap, or else all floors or all of a set, on paper. */
TwPrintout *tw_map_make_atlas (const TwAdventure *adventure, const TwFormatOptions *options, GError **error);

int tw_picture_get_default_cell (const TwScene *scene);
gboolean tw_picture_check_cell (const TwScene *scene, int least, int cell, GError **error);
