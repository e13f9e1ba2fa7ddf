/* Tiles lifted off a floor, with their notes: what is copied, moved, turned and pasted. */

#pragma once

#include "model/adventure.h"
#include "model/region.h"

typedef struct {
  /* Its one floor is as large as the tiles' bounds. It also holds the palettes, fillings and events that they use. */
  TwAdventure *content;
  TwRegion *shape;
} TwBlock;

/* The region must not be empty. */
TwBlock *tw_block_copy (const TwAdventure *adventure, int floor_index, const TwRegion *region);
void tw_block_free (TwBlock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBlock, tw_block_free)

/* The tiles keep their event numbers. Before a paste, tw_block_turn_rules makes sided rules follow. */
void tw_block_transform (TwBlock *self, TwTransform transform);
gboolean tw_block_turn_rules (TwBlock *self, TwTransform transform, GError **error);

/* The floor's tiles that it covers when its north-west corner is there. */
TwRegion *tw_block_get_footprint (const TwBlock *self, const TwFloor *floor, TwPoint corner);

/* Writes a set of layers. At its border the block's sides are set on the neighbours too, so that no edge becomes
 * one-sided by accident. Palettes and fillings whose numbers the adventure lacks come along. */
void tw_block_place (const TwBlock *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers);

/* The same for tiles from the clipboard: their events join the floor's table. On failure nothing is placed. */
gboolean tw_block_paste (const TwBlock *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers,
                         GError **error);

/* Gives `to` the palette and the filling that a tile uses, if it has none of those numbers. */
void tw_block_bring_legend (TwAdventure *to, const TwAdventure *from, const TwTile *tile);

/* Takes a set of layers off a region, leaving the floor's own ground: rock, or open floor. */
void tw_block_clear (TwFloor *floor, const TwRegion *region, guint layers);

/* For the clipboard: an adventure file, with a "shape". NULL if that would be past the limit of a file. */
char *tw_block_to_text (const TwBlock *self);
TwBlock *tw_block_from_text (const char *text, GError **error);
