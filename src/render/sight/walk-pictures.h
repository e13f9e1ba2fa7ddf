/* What walk mode shows beside the first-person view: the map round the party, and a fight's battlemap. */

#pragma once

#include "analysis/tiles/placement.h"
#include "render/core/chunks.h"
#include "render/sight/sight.h"

/* Fills `width` × `height` pixels with the camera's floor, `cell` pixels to a tile, and an arrow in the middle. */
void tw_walk_draw_map (cairo_t *cr, TwChunks *chunks, const TwSightScene *scene, const TwTheme *theme, int cell,
                       int width, int height);

/* As large as fits, in the middle. */
void tw_walk_draw_fight (cairo_t *cr, const TwBattlemapSet *set, const TwBattlemap *map, const TwEncounter *encounter,
                         int width, int height);
