/* Opening and filling rock while keeping the walls round it right. Only sides, gates and the solid flag ever change,
 * and a door, grid or gate is kept wherever it still leads somewhere. Points outside the floor are ignored. */

#pragma once

#include "model/maze/floor.h"

/* Opens a rock tile into a cell of its own, walled all round. */
void tw_carve_open (TwFloor *floor, TwPoint at);

/* Removes the wall between two open tiles. */
void tw_carve_join (TwFloor *floor, TwPoint at, TwSide side);

void tw_carve_fill (TwFloor *floor, TwPoint at);

/* Opens a tile and clears its sides, except for the walls that face rock or the rim. */
void tw_carve_erase (TwFloor *floor, TwPoint at);

void tw_carve_room (TwFloor *floor, TwRect room, gboolean keep_inner_walls);
