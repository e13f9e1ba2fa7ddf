#include "analysis/maze/areas.h"

#include "model/events/gate.h"

gboolean
tw_floor_sees_through (TwPoint from, TwSide side, TwPoint *to, gpointer floor)
{
  const TwGate *gate = tw_floor_get_gate (floor, from, side);

  return tw_tile_get_side (tw_floor_get (floor, from), side) != TW_EDGE_WALL && !(gate && gate->hidden) &&
         tw_floor_step (floor, from, side, to) && !tw_tile_is_solid (tw_floor_get (floor, *to));
}

static void
add_tile (TwAreas *self, TwPoint at, GArray *queue)
{
  self->of[at.y * self->width + at.x] = self->count;
  g_array_append_val (queue, at);
}

static void
add_area (TwAreas *self, gpointer floor, TwPoint first, GArray *queue)
{
  self->count++;
  add_tile (self, first, g_array_set_size (queue, 0));
  for (guint i = 0; i < queue->len; i++) {
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      TwPoint next, back;

      if (tw_floor_sees_through (g_array_index (queue, TwPoint, i), side, &next, floor) &&
          !tw_areas_find (self, next) && tw_floor_sees_through (next, tw_side_opposite (side), &back, floor))
        add_tile (self, next, queue);
    }
  }
  g_array_append_vals (self->sizes, &(int){ (int) queue->len }, 1);
}

TwAreas *
tw_areas_new (const TwFloor *floor)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (TwPoint));
  TwAreas *self = g_new0 (TwAreas, 1);

  self->width = floor->width;
  self->of = g_new0 (int, (gsize) floor->width * floor->height);
  self->sizes = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (int)), 1);
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor))
    if (!tw_areas_find (self, at) && !tw_tile_is_solid (tw_floor_get (floor, at)))
      add_area (self, (gpointer) floor, at, queue);
  return self;
}

void
tw_areas_free (TwAreas *self)
{
  g_free (self->of);
  g_array_unref (self->sizes);
  g_free (self);
}
