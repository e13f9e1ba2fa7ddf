/* Tiles lifted off a floor, with their notes and the gates on their edges: what is copied, moved, turned and pasted. */

#pragma once

#include "edit/core/clip.h"
#include "model/events/relink.h"

/* Its content also holds the palettes, fillings, events, keys and battlemaps that the tiles use. */
typedef TwClip TwBlock;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBlock, tw_clip_free)

/* The region must not be empty. */
TwBlock *tw_block_copy (const TwAdventure *adventure, int floor_index, const TwRegion *region);

/* The same, with the keys that are the region's own, which reads every floor; see block-keys.h. The far halves of the
 * locks on its border are on tiles outside its shape; see border-locks.h. Fails if there is no room for one. */
TwBlock *tw_block_copy_to_paste (const TwAdventure *adventure, int floor_index, const TwRegion *region, GError **error);

/* Gives a block's content the adventure's palette and filling for a tile, unless it has ones of those numbers. */
void tw_block_copy_legend (TwAdventure *content, const TwAdventure *adventure, const TwTile *tile);

/* The tiles keep their event numbers. Before a paste, tw_block_turn_rules makes sided rules follow. */
void tw_block_transform (TwBlock *self, TwTransform transform);
gboolean tw_block_turn_rules (TwBlock *self, TwTransform transform, GError **error);

/* The floor's tiles that it covers when the north-west corner of its shape's bounds is there. */
TwRegion *tw_block_get_footprint (const TwBlock *self, const TwFloor *floor, TwPoint corner);

/* Writes a set of layers of a block that was lifted from a floor of `source`, with every number as it is, and has links
 * follow it. Gates go with the walls. After a failure, roll the transaction back. */
gboolean tw_block_move (const TwBlock *self, TwAdventure *adventure, const TwAdventure *source, int source_floor,
                        const TwTileMove *move, guint layers, GError **error);

/* Gives the adventure the palettes and fillings of those layers, and renumbers the block's tiles to suit. Fails if no
 * number is free. */
gboolean tw_block_bring_legend (TwBlock *self, TwAdventure *adventure, guint layers, GError **error);

/* Places tiles from the clipboard with all that they use, and their events join the floor's table. After a failure,
 * roll the transaction back. */
gboolean tw_block_paste (const TwBlock *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers,
                         GError **error);

/* See tw_bring_compare_keys. */
char *tw_block_compare_keys (const TwBlock *self, const TwAdventure *adventure, guint layers);

/* Takes a set of layers off a region, leaving the floor's own ground: rock, or open floor. */
gboolean tw_block_clear (TwAdventure *adventure, int floor_index, const TwRegion *region, guint layers, GError **error);
