/* A lock or a secret door that is written as rules has a half on each tile of its edge. On the border of a selection,
 * the half outside has to follow the edge, as a gate does. At a floor's rim the inner half is the whole lock, and is
 * mirrored once there is a tile beyond it. Call inside a transaction, and roll it back after a failure. */

#pragma once

#include "model/events/relink.h"
#include "model/things/thing.h"

/* Whether a change to those layers takes such locks along. */
static inline gboolean
tw_layers_have_locks (guint layers)
{
  return layers & TW_LAYER_BIT (TW_LAYER_WALLS) && layers & TW_LAYER_BIT (TW_LAYER_EVENTS);
}

typedef struct {
  TwSite edge; /* a side of one of the region's tiles */
  TwEdge look;
  TwEvent *rules;     /* for the tile beyond it */
  gboolean is_inside; /* that tile is in the region too, but may fall off the floor */
} TwFarHalf;

typedef enum {
  TW_HALVES_INSIDE = 1 << 0,  /* those between two tiles of the region too */
  TW_HALVES_MIRRORED = 1 << 1 /* and one for each lock that has needed none, at the rim or on a one-way door */
} TwHalves;

/* An array of TwFarHalf for the border of a region. */
GArray *tw_border_locks_list (const TwAdventure *adventure, int floor, const TwRegion *region, TwHalves which);

/* Puts a half, whose edge and rules are now the adventure's, on the tile beyond. Fails rather than lose its rules. */
gboolean tw_border_locks_attach (TwAdventure *adventure, const TwFarHalf *half, GError **error);

/* Takes the outer halves off the tiles round a region: before it is cleared, or after it has been covered. */
gboolean tw_border_locks_remove (TwAdventure *adventure, int floor, const TwRegion *region, GError **error);

/* Call after tw_relink_move. Puts the outer halves that a floor of `source` had round where the tiles are now. */
gboolean tw_border_locks_carry (TwAdventure *adventure, const TwAdventure *source, int source_floor,
                                const TwTileMove *move, GError **error);

/* Call after a floor has grown round those tiles. Mirrors the locks of its old rim. */
gboolean tw_border_locks_grow (TwAdventure *adventure, int floor, TwRect old, GError **error);
