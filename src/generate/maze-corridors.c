/* Digging one corridor, by an A* search over a cell and the way that it was entered. The costs are the dungeon's style:
 * corridors run straight, share what is dug, keep rock between themselves and the rest, and meet walls in the middle.
 */

#include "generate/maze-dungeon.h"

#define COST_WALK 6
#define COST_DIG 10
#define COST_TURN 14
#define COST_CROWDING 16 /* for each open tile alongside */
#define COST_RIM 5       /* for each side on the plot's border */
#define COST_DOOR 16
#define COST_OFF_CENTRE 4   /* for each half tile */
#define COST_DOOR_BESIDE 90 /* another door */
#define COST_DOOR_ASIDE 40  /* not straight ahead at the end of a corridor */
#define MOST_FOR_EXTRA 330

typedef struct {
  int search; /* the rest is stale unless this is the present one */
  int cost;
  int previous; /* a state, or -1 */
} State;

typedef struct {
  int estimate, state;
} Entry;

struct TwDigger {
  TwDungeon *dungeon;
  State *states; /* by cell × TW_N_SIDES + heading */
  GArray *heap;  /* of Entry */
  int search;

  int from, to;
  gboolean extra;
};

TwDigger *
tw_digger_new (TwDungeon *dungeon)
{
  TwDigger *self = g_new0 (TwDigger, 1);

  self->dungeon = dungeon;
  self->states = g_new0 (State, (gsize) dungeon->plot->width * dungeon->plot->height * TW_N_SIDES);
  self->heap = g_array_new (FALSE, FALSE, sizeof (Entry));
  return self;
}

void
tw_digger_free (TwDigger *self)
{
  g_array_unref (self->heap);
  g_free (self->states);
  g_free (self);
}

static void
push (GArray *heap, Entry entry)
{
  guint at = heap->len;
  Entry *entries = (Entry *) g_array_set_size (heap, at + 1)->data;

  for (; at > 0 && entry.estimate < entries[(at - 1) / 2].estimate; at = (at - 1) / 2)
    entries[at] = entries[(at - 1) / 2];
  entries[at] = entry;
}

static Entry
pop (GArray *heap)
{
  Entry *entries = (Entry *) heap->data;
  guint length = heap->len - 1, at = 0;
  Entry first = entries[0], last = entries[length];

  for (guint child = 1; child < length; child = 2 * at + 1) {
    child += child + 1 < length && entries[child + 1].estimate < entries[child].estimate;
    if (entries[child].estimate >= last.estimate)
      break;
    entries[at] = entries[child];
    at = child;
  }
  entries[at] = last;
  g_array_set_size (heap, length);
  return first;
}

static int
price_door (const TwDigger *self, int cell, TwSide side)
{
  const TwPlot *plot = self->dungeon->plot;
  TwRect box = tw_dungeon_get_site (self->dungeon, self->dungeon->site_of[cell])->box;
  TwPoint at = tw_plot_get_point (plot, cell);
  int off_centre =
    tw_side_is_horizontal (side) ? 2 * (at.x - box.x) + 1 - box.width : 2 * (at.y - box.y) + 1 - box.height;
  int cost = COST_DOOR + COST_OFF_CENTRE * ABS (off_centre);

  for (int turn = 1; turn < TW_N_SIDES; turn += 2) {
    int beside = plot->cells[cell].next[(side + turn) % TW_N_SIDES];

    if (beside != TW_NO_CELL && plot->cells[beside].edges[side] == TW_EDGE_DOOR)
      cost += COST_DOOR_BESIDE;
  }
  return cost;
}

static int
price_digging (const TwPlot *plot, int cell, TwSide heading)
{
  int cost = COST_DIG;

  for (int turn = 1; turn < TW_N_SIDES; turn += 2) {
    int beside = plot->cells[cell].next[(heading + turn) % TW_N_SIDES];

    cost += beside == TW_NO_CELL ? COST_RIM : plot->cells[beside].open * COST_CROWDING;
  }
  return cost;
}

/* -1 for a step that may not be taken. */
static int
price_step (const TwDigger *self, int cell, TwSide side)
{
  const TwPlot *plot = self->dungeon->plot;
  int next = plot->cells[cell].next[side];
  int room = tw_dungeon_get_room (self->dungeon, cell);
  int next_room = next == TW_NO_CELL ? TW_NO_SITE : tw_dungeon_get_room (self->dungeon, next);
  int cost;

  if (next == TW_NO_CELL || (next_room != TW_NO_SITE && next_room != self->to))
    return -1;
  if (plot->cells[cell].edges[side] != TW_EDGE_WALL)
    return self->extra && room == self->from ? -1 : COST_WALK;
  cost = plot->cells[next].open ? COST_DIG : price_digging (plot, next, side);
  if (room != TW_NO_SITE)
    cost += price_door (self, cell, side);
  if (next_room != TW_NO_SITE)
    cost += price_door (self, next, tw_side_opposite (side));
  return cost;
}

static int
estimate_rest (const TwDigger *self, int cell)
{
  TwPoint at = tw_plot_get_point (self->dungeon->plot, cell);
  TwPoint nearest = tw_rect_clamp (tw_dungeon_get_site (self->dungeon, self->to)->box, at);

  return COST_WALK * (ABS (at.x - nearest.x) + ABS (at.y - nearest.y));
}

static void
step_from (TwDigger *self, int cell, int previous)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    int cost = price_step (self, cell, side);
    int next = self->dungeon->plot->cells[cell].next[side];
    int state = next * TW_N_SIDES + (int) side;

    if (cost < 0 || (previous >= 0 && side == tw_side_opposite (previous % TW_N_SIDES)))
      continue;
    if (previous >= 0)
      cost += self->states[previous].cost + (previous % TW_N_SIDES != (int) side) * COST_TURN;
    if (previous >= 0 && previous % TW_N_SIDES != (int) side && !self->dungeon->plot->cells[cell].open &&
        tw_dungeon_get_room (self->dungeon, next) != TW_NO_SITE)
      cost += COST_DOOR_ASIDE;
    if (self->states[state].search == self->search && self->states[state].cost <= cost)
      continue;
    self->states[state] = (State){ self->search, cost, previous };
    push (self->heap, (Entry){ cost + estimate_rest (self, next), state });
  }
}

static void
dig_back_from (TwDigger *self, int state)
{
  TwPlot *plot = self->dungeon->plot;

  for (; state >= 0; state = self->states[state].previous) {
    int cell = state / TW_N_SIDES;
    TwSide back = tw_side_opposite (state % TW_N_SIDES);
    int rooms[] = { tw_dungeon_get_room (self->dungeon, cell),
                    tw_dungeon_get_room (self->dungeon, plot->cells[cell].next[back]) };

    plot->cells[cell].open = TRUE;
    if (plot->cells[cell].edges[back] != TW_EDGE_WALL)
      continue;
    tw_plot_set_edge (plot, cell, back, rooms[0] == rooms[1] ? TW_EDGE_NOTHING : TW_EDGE_DOOR);
    for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
      if (rooms[i] != TW_NO_SITE)
        tw_dungeon_get_site (self->dungeon, rooms[i])->n_doors++;
  }
}

gboolean
tw_digger_connect (TwDigger *self, int from, int to, gboolean extra)
{
  const TwDungeon *dungeon = self->dungeon;
  TwRect box = tw_dungeon_get_site (dungeon, from)->box;

  self->search++;
  self->from = from;
  self->to = to;
  self->extra = extra;
  g_array_set_size (self->heap, 0);
  TW_FOR_EACH_POINT (at, box)
    if (dungeon->site_of[tw_plot_get_index (dungeon->plot, at)] == from)
      step_from (self, tw_plot_get_index (dungeon->plot, at), -1);

  while (self->heap->len > 0) {
    Entry entry = pop (self->heap);
    int cell = entry.state / TW_N_SIDES;

    if (extra && entry.estimate > MOST_FOR_EXTRA)
      break;
    if (dungeon->site_of[cell] == to) {
      dig_back_from (self, entry.state);
      return TRUE;
    }
    if (entry.estimate == self->states[entry.state].cost + estimate_rest (self, cell))
      step_from (self, cell, entry.state);
  }
  return FALSE;
}
