/* A set of a grid's tiles: a selection, or what a fill reaches. */

#pragma once

#include "model/core/geometry.h"

typedef struct {
  int width, height;
  guint8 tiles[]; /* 0 or 1, row by row */
} TwRegion;

/* Whether a flood passes through a side, and to which tile. */
typedef gboolean (*TwSpreadFunc) (TwPoint from, TwSide side, TwPoint *to, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwRegion, g_free)

/* An empty region; free it with g_free. */
TwRegion *tw_region_new (int width, int height);
TwRegion *tw_region_copy (const TwRegion *self);

/* Everything that a flood from `start` reaches. It never leaves the grid, and uses no recursion. */
TwRegion *tw_region_flood (int width, int height, TwPoint start, TwSpreadFunc spread, gpointer user_data);

static inline TwRect
tw_region_get_grid (const TwRegion *self)
{
  return (TwRect){ 0, 0, self->width, self->height };
}

static inline gboolean
tw_region_contains (const TwRegion *self, TwPoint at)
{
  return tw_rect_contains (tw_region_get_grid (self), at) && self->tiles[at.y * self->width + at.x];
}

/* Tiles off the grid are ignored. */
void tw_region_set (TwRegion *self, TwPoint at, gboolean inside);
void tw_region_set_rect (TwRegion *self, TwRect rect, gboolean inside);

/* Sets every tile that `other` has. */
void tw_region_set_region (TwRegion *self, const TwRegion *other, gboolean inside);

/* Either may be NULL. */
gboolean tw_region_equal (const TwRegion *a, const TwRegion *b);

int tw_region_count (const TwRegion *self);

/* The smallest rectangle that holds it; empty for an empty region. */
TwRect tw_region_get_bounds (const TwRegion *self);
