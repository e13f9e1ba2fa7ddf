#include "analysis/maze/route.h"

#include "analysis/play/ways.h"

/* The start is not an arrival, so a route may come back to its tile and be forced on. It is kept apart as a parent. */
#define START (-1)
#define FORCED (-2)

struct TwSteps {
  const TwMovementIndex *movement;
  TwLocation from;
  int *steps, *parents;
  int most;
};

typedef struct {
  TwSteps *result;
  TwWays *ways;
  GArray *queue;
} Search;

static gboolean
has_gate (const TwAdventure *adventure, TwLocation at)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, at.floor);

  for (TwSide side = 0; floor->gates->len && side < TW_N_SIDES; side++)
    if (tw_floor_get_gate (floor, tw_location_get_point (at), side))
      return TRUE;
  return FALSE;
}

/* Most tiles have neither event nor gate, and need not be played. */
static void
find_ways (const TwMovementIndex *movement, TwWays *ways, TwLocation at)
{
  guint bits = movement->ways[tw_movement_index_get_number (movement, at)];

  if (bits & TW_WAY_EVENT || has_gate (movement->adventure, at)) {
    tw_ways_find (ways, at);
    return;
  }
  g_array_set_size (ways->to, 0);
  ways->has_exit = FALSE;
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (bits & 1U << side)
      g_array_append_vals (ways->to, (TwLocation[]){ tw_adventure_step (movement->adventure, at, side) }, 1);
}

static gboolean
is_forced (const TwMovementIndex *movement, TwWays *ways, TwLocation at)
{
  return movement->ways[tw_movement_index_get_number (movement, at)] & TW_WAY_EVENT && tw_ways_is_forced (ways, at);
}

static void
arrive (Search *search, TwLocation at, int parent, int steps)
{
  TwSteps *self = search->result;

  while (at.floor != TW_NO_FLOOR) {
    int number = tw_movement_index_get_number (self->movement, at);

    if (self->steps[number] != TW_NO_ROUTE)
      return;
    self->parents[number] = parent;
    if (!is_forced (self->movement, search->ways, at)) {
      self->steps[number] = steps;
      if (!tw_location_equal (at, self->from))
        self->most = steps;
      g_array_append_val (search->queue, at);
      return;
    }
    self->steps[number] = FORCED;
    parent = number;
    at = search->ways->forced_to;
  }
}

TwSteps *
tw_steps_new (const TwMovementIndex *movement, const TwPack *frozen, TwLocation from)
{
  g_autoptr (TwWays) ways = tw_ways_new (frozen);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (TwLocation));
  TwSteps *self = g_new0 (TwSteps, 1);
  Search search = { self, ways, queue };

  *self = (TwSteps){ movement, from, g_new (int, movement->n_tiles), g_new (int, movement->n_tiles), 0 };
  for (int i = 0; i < movement->n_tiles; i++)
    self->steps[i] = TW_NO_ROUTE;
  if (tw_adventure_get_landing (movement->adventure, from) == TW_LANDING_OPEN)
    g_array_append_val (queue, from);
  for (guint next = 0; next < queue->len; next++) {
    TwLocation at = g_array_index (queue, TwLocation, next);
    int parent = next ? tw_movement_index_get_number (movement, at) : START;

    find_ways (movement, ways, at);
    for (guint i = 0; i < ways->to->len; i++)
      arrive (&search, g_array_index (ways->to, TwLocation, i), parent, next ? self->steps[parent] + 1 : 1);
  }
  return self;
}

void
tw_steps_free (TwSteps *self)
{
  g_free (self->steps);
  g_free (self->parents);
  g_free (self);
}

int
tw_steps_get (const TwSteps *self, TwLocation to)
{
  if (tw_adventure_get_landing (self->movement->adventure, to) != TW_LANDING_OPEN)
    return TW_NO_ROUTE;
  return tw_location_equal (to, self->from)
           ? 0
           : MAX (self->steps[tw_movement_index_get_number (self->movement, to)], TW_NO_ROUTE);
}

int
tw_steps_get_most (const TwSteps *self)
{
  return self->most;
}

GArray *
tw_steps_get_route (const TwSteps *self, TwLocation to)
{
  GArray *route = g_array_new (FALSE, FALSE, sizeof (TwLocation));
  int steps = tw_steps_get (self, to);
  int last = steps > 0 ? tw_movement_index_get_number (self->movement, to) : START;
  guint length = 1;

  if (steps == TW_NO_ROUTE)
    return route;
  for (int at = last; at != START; at = self->parents[at])
    length++;
  g_array_set_size (route, length);
  for (int at = last; at != START; at = self->parents[at])
    g_array_index (route, TwLocation, --length) = tw_movement_index_get_location (self->movement, at);
  g_array_index (route, TwLocation, 0) = self->from;
  return route;
}

static gboolean
is_dead_end (const TwMovementIndex *movement, TwWays *ways, TwLocation at)
{
  if (movement->ways[tw_movement_index_get_number (movement, at)] & TW_WAY_SOLID || is_forced (movement, ways, at))
    return FALSE;
  find_ways (movement, ways, at);
  for (guint i = 1; i < ways->to->len; i++)
    if (!tw_location_equal (g_array_index (ways->to, TwLocation, i), g_array_index (ways->to, TwLocation, 0)))
      return FALSE;
  return ways->to->len > 0 && !ways->has_exit;
}

TwRegion *
tw_maze_find_dead_ends (const TwMovementIndex *movement, const TwPack *frozen, int floor)
{
  TwRect bounds = tw_floor_get_bounds (tw_adventure_get_floor (movement->adventure, floor));
  TwRegion *ends = tw_region_new (bounds.width, bounds.height);
  g_autoptr (TwWays) ways = tw_ways_new (frozen);

  TW_FOR_EACH_POINT (at, bounds)
    tw_region_set (ends, at, is_dead_end (movement, ways, tw_location (at, floor)));
  return ends;
}
