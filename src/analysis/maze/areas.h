/* A floor's areas: sets of tiles that all lead to each other without a secret, through doors and grids. */

#pragma once

#include "model/maze/floor.h"

typedef struct {
  int width, count;
  int *of; /* each tile's area, from 1; 0 for rock */
  GArray *sizes;
} TwAreas;

TwAreas *tw_areas_new (const TwFloor *floor);
void tw_areas_free (TwAreas *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwAreas, tw_areas_free)

static inline int
tw_areas_find (const TwAreas *self, TwPoint at)
{
  return self->of[at.y * self->width + at.x];
}

static inline int
tw_areas_count_tiles (const TwAreas *self, int area)
{
  return g_array_index (self->sizes, int, area);
}

/* A TwSpreadFunc: whether an open tile can be seen through a side of another, on the TwFloor that it is given.
 * A hidden gate is a wall, whatever is drawn there. */
gboolean tw_floor_sees_through (TwPoint from, TwSide side, TwPoint *to, gpointer floor);
