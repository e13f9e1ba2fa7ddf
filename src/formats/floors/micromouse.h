/* What the two micromouse formats share. A contest maze has one floor, and an edge is a wall or it is not. */

#pragma once

#include "formats/core/format.h"
#include "model/adventure/location.h"

/* An adventure of one floor without walls, which `floor` is set to. */
TwAdventure *tw_micromouse_new (int width, int height, TwFloor **floor);

/* Makes a tile of such an adventure a way out. */
void tw_micromouse_add_goal (TwAdventure *adventure, TwPoint at);

/* The index of the floor to write, or -1. Notes what a maze cannot hold; `marks` says that its start and goals can be
 * anywhere. */
int tw_micromouse_choose (const TwAdventure *adventure, const TwFormatOptions *options, gboolean marks, GError **error);

/* Whether something bars the way, in either direction. */
gboolean tw_micromouse_has_wall (const TwFloor *floor, TwPoint at, TwSide side);

gboolean tw_micromouse_is_goal (const TwAdventure *adventure, TwLocation at);
