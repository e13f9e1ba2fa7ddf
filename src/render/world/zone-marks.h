/* What stands on a zone: its exits, the start and the party. Each mark fills the square from (0, 0) to (1, 1). */

#pragma once

#include "model/world/world.h"
#include "render/core/viewport.h"

#include <cairo.h>

typedef enum {
  TW_ZONE_MARK_EXIT_NORTH,
  TW_ZONE_MARK_EXIT_EAST,
  TW_ZONE_MARK_EXIT_SOUTH,
  TW_ZONE_MARK_EXIT_WEST,
  TW_ZONE_MARK_MAZE,
  TW_ZONE_MARK_NOWHERE,
  TW_ZONE_MARK_ARRIVAL, /* where an exit leads that has none back */
  TW_ZONE_MARK_START,
  TW_ZONE_MARK_PARTY,
  TW_ZONE_MARK_BOAT,
} TwZoneMark;

void tw_zone_mark_draw (cairo_t *cr, TwZoneMark mark);
void tw_zone_mark_draw_at (cairo_t *cr, const TwViewport *viewport, TwZoneMark mark, TwPoint at);

/* That of an exit to another zone is an arrow, which points out through the nearest border. */
TwZoneMark tw_zone_mark_for_exit (const TwAdventure *adventure, const TwZone *zone, const TwZoneExit *way);

/* Names the start, or where an exit leads, if either is on a tile. The name covers the tile to the north. */
void tw_zone_mark_draw_name (cairo_t *cr, const TwViewport *viewport, const TwAdventure *adventure, const TwZone *zone,
                             TwPoint at);

/* All but the party. Only those on `seen` tiles, unless that is NULL. */
void tw_zone_marks_draw (cairo_t *cr, const TwViewport *viewport, const TwAdventure *adventure, int index,
                         const TwRegion *seen);
