/* Where the events of a block lead. In its content, the first floor is the block itself, and the floors that it was
 * copied among come after that. So a teleporter that leads to one of the block's own tiles does so in every copy. */

#pragma once

#include "model/adventure/adventure.h"
#include "model/core/region.h"

/* For events that were just copied from a region of a floor. `bounds` is what the block holds of that floor. */
void tw_block_links_lift (TwAdventure *content, int floor_index, const TwRegion *region, TwRect bounds);

/* The block was `bounds` before the transform. */
void tw_block_links_transform (TwAdventure *content, TwRect bounds, TwTransform transform);

/* The block is about to land with its corner there, on a floor of those bounds. */
void tw_block_links_land (TwAdventure *content, TwPoint corner, TwRect bounds);
