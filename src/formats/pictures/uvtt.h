/* Universal VTT, for Foundry and other virtual tabletops: one floor as the players' picture, with its walls, doors and
 * lights. Secret rooms are in the picture, since the tabletop's walls hide them until they are found; the
 * players' version leaves them out. */

#pragma once

#include "formats/core/format.h"
#include "render/print/plate.h"

/* Foundry refuses a scene with a finer grid. */
#define TW_UVTT_SMALLEST_CELL 20

/* What the file's picture shows, and its pixels to a tile. It gives the report too. */
TwPlate *tw_uvtt_choose_plate (const TwAdventure *adventure, const TwFormatOptions *options, int *cell, GError **error);

int tw_uvtt_get_default_cell (const TwScene *scene);
