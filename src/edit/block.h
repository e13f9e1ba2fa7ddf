/* Tiles lifted off a floor, with their notes: what is copied, moved, turned and pasted. */

#pragma once

#include "model/adventure.h"
#include "model/region.h"

typedef struct {
  /* Its one floor is as large as the tiles' bounds. It also holds the palettes and fillings that they use. */
  TwAdventure *content;
  TwRegion *shape;
} TwBlock;

/* The region must not be empty. */
TwBlock *tw_block_copy (const TwAdventure *adventure, int floor_index, const TwRegion *region);
void tw_block_free (TwBlock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBlock, tw_block_free)

void tw_block_transform (TwBlock *self, TwTransform transform);

/* The nearest place to `corner` at which as much as possible of the block is on the floor. */
TwPoint tw_block_keep_inside (const TwBlock *self, const TwFloor *floor, TwPoint corner);

/* The floor's tiles that it covers when its north-west corner is there. */
TwRegion *tw_block_get_footprint (const TwBlock *self, const TwFloor *floor, TwPoint corner);

/* Writes a set of layers. At its border the block's sides are set on the neighbours too, so that no edge becomes
 * one-sided by accident. Palettes and fillings whose numbers the adventure lacks come along. */
void tw_block_place (const TwBlock *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers);

/* Takes a set of layers off a region, leaving the floor's own ground: rock, or open floor. */
void tw_block_clear (TwFloor *floor, const TwRegion *region, guint layers);

/* For the clipboard: an adventure file, with a "shape". NULL if that would be past the limit of a file. */
char *tw_block_to_text (const TwBlock *self);
TwBlock *tw_block_from_text (const char *text, GError **error);
