/* A battlemap's circles or starts, their handles, and the units that start on them. */

#pragma once

#include "analysis/tiles/placement.h"
#include "render/core/viewport.h"

#include <cairo.h>

typedef enum {
  TW_RING_PARTY_1,
  TW_RING_PARTY_2,
  TW_RING_ENEMIES_1,
  TW_RING_ENEMIES_2,
  TW_RING_INNER,
  TW_RING_OUTER,
  TW_N_RINGS
} TwRing;

/* The two rings of an ambush share their centre. */
TwCircle tw_ring_get (const TwFormation *formation, TwRing ring);
void tw_ring_set (TwFormation *formation, TwRing ring, TwCircle circle);

gboolean tw_ring_is_used (TwRing ring, TwEncounterKind kind);

/* The same, unless the map has starts in its place. */
gboolean tw_ring_is_shown (TwRing ring, TwEncounterKind kind, const TwBattlemap *map);
const char *tw_ring_describe (TwRing ring);

/* Where a handle is drawn, in tiles. It stays on the map, so that a circle that has left it can be fetched back. */
TwSpot tw_ring_get_handle (TwShape shape, TwCircle circle, gboolean of_radius);

/* Handles are drawn unless `chosen` is TW_N_RINGS. */
void tw_units_draw (cairo_t *cr, const TwViewport *viewport, const TwBattlemap *map, const TwTerrain *terrain,
                    const TwEncounter *encounter, TwRing chosen);

/* Without their circles, starts and trails. */
void tw_units_draw_alone (cairo_t *cr, const TwViewport *viewport, const TwBattlemap *map, const TwTerrain *terrain,
                          const TwEncounter *encounter);
