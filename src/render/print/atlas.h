/* Lays plates out as a printout. Each function takes over its plates. */

#pragma once

#include "render/print/plate.h"

#define TW_MAX_ATLAS_PAGES 5000

/* On paper, each plate starting a page. A map that is too large for one is followed by its parts. */
TwPrintout *tw_atlas_new (GPtrArray *plates, GError **error);

/* One page that is as large as it needs to be, measured in pixels. With nothing round the map it has no margin. */
TwPrintout *tw_poster_new (TwPlate *plate, int cell);
