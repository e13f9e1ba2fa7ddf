#include "analysis/maze/route.h"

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
  TwParty party;
  TwOutcome *outcome;
  GArray *queue;
} Search;

static void
arrive (Search *search, TwLocation at, int parent, int steps)
{
  TwSteps *self = search->result;

  while (at.floor != TW_NO_FLOOR) {
    int number = tw_movement_index_get_number (self->movement, at);
    gboolean has_event = (self->movement->ways[number] & TW_WAY_EVENT) != 0;

    if (self->steps[number] != TW_NO_ROUTE)
      return;
    self->parents[number] = parent;
    if (has_event)
      tw_movement_index_fire (self->movement, at, TW_TRIGGER_ENTER, TW_NO_SIDE, &search->party, search->outcome);
    if (!has_event || !search->outcome->forced) {
      self->steps[number] = steps;
      if (!tw_location_equal (at, self->from))
        self->most = steps;
      g_array_append_val (search->queue, at);
      return;
    }
    self->steps[number] = FORCED;
    parent = number;
    at = search->outcome->forced_to;
  }
}

TwSteps *
tw_steps_new (const TwMovementIndex *movement, TwLocation from, TwKeys *keys)
{
  g_autoptr (TwOutcome) leaving = tw_outcome_new ();
  g_autoptr (TwOutcome) arriving = tw_outcome_new ();
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (TwLocation));
  TwSteps *self = g_new0 (TwSteps, 1);
  Search search = { self, { .keys = keys }, arriving, queue };

  *self = (TwSteps){ movement, from, g_new (int, movement->n_tiles), g_new (int, movement->n_tiles), 0 };
  for (int i = 0; i < movement->n_tiles; i++)
    self->steps[i] = TW_NO_ROUTE;
  if (tw_adventure_get_landing (movement->adventure, from) == TW_LANDING_OPEN)
    g_array_append_val (queue, from);
  for (guint next = 0; next < queue->len; next++) {
    TwLocation at = g_array_index (queue, TwLocation, next);
    int parent = next ? tw_movement_index_get_number (movement, at) : START;

    tw_movement_index_find_moves (movement, at, &search.party, FALSE, leaving);
    for (guint i = 0; i < leaving->moves->len; i++)
      arrive (&search, g_array_index (leaving->moves, TwMove, i).to, parent, next ? self->steps[parent] + 1 : 1);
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

TwRegion *
tw_maze_find_dead_ends (const TwMovementIndex *movement, int floor, TwKeys *keys)
{
  TwRect bounds = tw_floor_get_bounds (tw_adventure_get_floor (movement->adventure, floor));
  TwRegion *ends = tw_region_new (bounds.width, bounds.height);
  g_autoptr (TwOutcome) outcome = tw_outcome_new ();

  TW_FOR_EACH_POINT (at, bounds) {
    gboolean one_way;

    tw_movement_index_find_moves (movement, tw_location (at, floor), &(TwParty){ .keys = keys }, TRUE, outcome);
    one_way = outcome->moves->len > 0 && !outcome->exit;
    for (guint i = 1; one_way && i < outcome->moves->len; i++)
      one_way =
        tw_location_equal (g_array_index (outcome->moves, TwMove, i).to, g_array_index (outcome->moves, TwMove, 0).to);
    tw_region_set (ends, at, one_way);
  }
  return ends;
}
