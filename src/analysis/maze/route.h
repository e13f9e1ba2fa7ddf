/* Shortest routes, the steps to every tile, and dead ends, for a party whose keys never change: each function takes a
 * frozen pack of the index's adventure. */

#pragma once

#include "analysis/maze/movement.h"
#include "analysis/play/pack.h"
#include "model/core/region.h"

#define TW_NO_ROUTE (-1)

typedef struct TwSteps TwSteps;

/* Searches from a tile that exists. The maze must outlive the result. */
TwSteps *tw_steps_new (const TwMovementIndex *movement, const TwPack *frozen, TwLocation from);
void tw_steps_free (TwSteps *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwSteps, tw_steps_free)

/* TW_NO_ROUTE for a tile that does not exist, cannot be reached, or forces the party on. */
int tw_steps_get (const TwSteps *self, TwLocation to);
int tw_steps_get_most (const TwSteps *self);

/* An array of TwLocation, with the start and the forced tiles on the way. It is empty if there is no route. */
GArray *tw_steps_get_route (const TwSteps *self, TwLocation to);

/* The tiles of a floor where the party can stand, and go on to one other tile only, with no way out of the maze. */
TwRegion *tw_maze_find_dead_ends (const TwMovementIndex *movement, const TwPack *frozen, int floor);
