/* The fewest tile changes that bring a battlemap within a number of bytes. A tile is only ever replaced by another of
 * the same map that is alike in terrain, so the mini-map and the fight stay the same. */

#pragma once

#include "model/tiles/battlemap.h"

typedef struct {
  guint8 tiles[TW_BATTLE_AREA]; /* the result; unchanged if there is no fit */
  int changed;
  int bytes; /* the size of `tiles` */
  int least; /* the smallest size that any changes can reach */
} TwFit;

/* Sizes are the meter's, with the mini-map. Of the results with the fewest changes, gives the smallest. */
gboolean tw_fit_battlemap (const TwBattlemap *map, const TwTerrain *terrain, int budget, TwFit *fit);

/* The same for up to TW_BATTLE_AREA tiles, with sizes that count the RLE alone. */
gboolean tw_fit_tiles (const guint8 *tiles, int n_tiles, const TwTerrain *terrain, int budget, TwFit *fit);
