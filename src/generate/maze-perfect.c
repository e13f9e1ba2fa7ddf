/* The five classic mazes, each with exactly one way between any two cells, and the removal of dead ends. */

#include "generate/maze-plot.h"

/* Random walks take quadratic time along a thin selection. A full floor needs about a tenth of this. */
#define MOST_WALK_STEPS 50000000

/* A random one of the sides that have a bit; TW_N_SIDES if none has. */
static TwSide
choose_side (TwPlot *self, guint sides)
{
  TwSide choices[TW_N_SIDES];
  int count = 0;

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (sides & 1U << side)
      choices[count++] = side;
  return count ? choices[tw_random_below (&self->random, count)] : TW_N_SIDES;
}

static guint
find_sides_toward (const TwPlot *self, int cell, const guint8 *states, guint8 state)
{
  guint sides = 0;

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (self->cells[cell].next[side] != TW_NO_CELL && states[self->cells[cell].next[side]] == state)
      sides |= 1U << side;
  return sides;
}

static int *
shuffle_members (TwPlot *self)
{
  int *order = g_memdup2 (self->members, sizeof (int) * self->n_members);

  tw_random_shuffle (&self->random, order, self->n_members);
  return order;
}

enum {
  UNSEEN,
  JOINED,
  WAITING
};

void
tw_plot_backtrack (TwPlot *self)
{
  g_autofree guint8 *states = g_malloc0 ((gsize) self->width * self->height);
  g_autofree int *starts = shuffle_members (self);
  g_autofree int *trail = g_new (int, self->n_members);

  for (int i = 0; i < self->n_members; i++) {
    int length = 0;

    if (states[starts[i]] == JOINED)
      continue;
    states[trail[length++] = starts[i]] = JOINED;
    while (length > 0) {
      int cell = trail[length - 1];
      TwSide side = choose_side (self, find_sides_toward (self, cell, states, UNSEEN));

      if (side == TW_N_SIDES) {
        length--;
      } else {
        tw_plot_set_edge (self, cell, side, TW_EDGE_NOTHING);
        states[trail[length++] = self->cells[cell].next[side]] = JOINED;
      }
    }
  }
}

/* It keeps the passages that there are, so it also finishes what another method has left in parts. */
void
tw_plot_kruskal (TwPlot *self)
{
  g_autofree int *sets = tw_sets_new (self->width * self->height);
  g_autofree int *walls = g_new (int, 2 * self->n_members);
  int n_walls = 0;

  for (int i = 0; i < self->n_members; i++) {
    const TwCell *cell = &self->cells[self->members[i]];

    for (TwSide side = TW_SIDE_EAST; side <= TW_SIDE_SOUTH; side++) {
      if (cell->next[side] != TW_NO_CELL && cell->edges[side] == TW_EDGE_WALL)
        walls[n_walls++] = self->members[i] * TW_N_SIDES + (int) side;
      else if (cell->next[side] != TW_NO_CELL)
        tw_sets_join (sets, self->members[i], cell->next[side]);
    }
  }
  tw_random_shuffle (&self->random, walls, n_walls);
  for (int i = 0; i < n_walls; i++) {
    int cell = walls[i] / TW_N_SIDES;
    TwSide side = walls[i] % TW_N_SIDES;

    if (tw_sets_join (sets, cell, self->cells[cell].next[side]))
      tw_plot_set_edge (self, cell, side, TW_EDGE_NOTHING);
  }
}

/* Remembering only the last way out of each cell erases the walk's loops. */
static gboolean
walk_to_maze (TwPlot *self, int cell, const guint8 *states, guint8 *ways_out, int *n_steps)
{
  while (states[cell] != JOINED) {
    TwSide side = tw_random_next (&self->random) % TW_N_SIDES;

    if (++*n_steps > MOST_WALK_STEPS)
      return FALSE;
    if (self->cells[cell].next[side] != TW_NO_CELL) {
      ways_out[cell] = side;
      cell = self->cells[cell].next[side];
    }
  }
  return TRUE;
}

void
tw_plot_wilson (TwPlot *self)
{
  gsize area = (gsize) self->width * self->height;
  g_autofree guint8 *states = g_malloc0 (area);
  g_autofree guint8 *ways_out = g_malloc0 (area);
  g_autofree guint8 *has_root = g_malloc0 (area);
  g_autofree int *pieces = tw_plot_find_pieces (self);
  g_autofree int *starts = shuffle_members (self);
  int n_steps = 0;

  for (int i = 0; i < self->n_members; i++) {
    int piece = tw_sets_find (pieces, starts[i]);

    if (!has_root[piece])
      states[starts[i]] = JOINED;
    has_root[piece] = TRUE;
    if (!walk_to_maze (self, starts[i], states, ways_out, &n_steps)) {
      tw_plot_kruskal (self);
      return;
    }
    for (int cell = starts[i]; states[cell] != JOINED; cell = self->cells[cell].next[ways_out[cell]]) {
      states[cell] = JOINED;
      tw_plot_set_edge (self, cell, ways_out[cell], TW_EDGE_NOTHING);
    }
  }
}

void
tw_plot_prim (TwPlot *self)
{
  g_autofree guint8 *states = g_malloc0 ((gsize) self->width * self->height);
  g_autofree int *starts = shuffle_members (self);
  g_autofree int *frontier = g_new (int, self->n_members);

  for (int i = 0; i < self->n_members; i++) {
    int length = 0;

    if (states[starts[i]] == UNSEEN)
      frontier[length++] = starts[i];
    while (length > 0) {
      int chosen = tw_random_between (&self->random, 0, length - 1);
      int cell = frontier[chosen];
      TwSide way_in = choose_side (self, find_sides_toward (self, cell, states, JOINED));

      frontier[chosen] = frontier[--length];
      states[cell] = JOINED;
      if (way_in != TW_N_SIDES)
        tw_plot_set_edge (self, cell, way_in, TW_EDGE_NOTHING);
      for (TwSide side = 0; side < TW_N_SIDES; side++) {
        int next = self->cells[cell].next[side];

        if (next != TW_NO_CELL && states[next] == UNSEEN)
          states[frontier[length++] = next] = WAITING;
      }
    }
  }
}

/* Opens one gap in a run of sides, if the plot has cells on both sides of any. */
static void
open_gap (TwPlot *self, TwRect run, TwSide side)
{
  int length = run.width * run.height;
  int first = tw_random_between (&self->random, 0, length - 1);

  for (int i = 0; i < length; i++) {
    int along = (first + i) % length;
    int cell = tw_plot_get_index (self, (TwPoint){ run.x + along % run.width, run.y + along / run.width });

    if (self->cells[cell].inside && self->cells[cell].next[side] != TW_NO_CELL) {
      tw_plot_set_edge (self, cell, side, TW_EDGE_NOTHING);
      return;
    }
  }
}

void
tw_plot_divide (TwPlot *self)
{
  g_autoptr (GArray) chambers = g_array_new (FALSE, FALSE, sizeof (TwRect));

  g_array_append_val (chambers, self->bounds);
  while (chambers->len > 0) {
    TwRect first = g_array_index (chambers, TwRect, chambers->len - 1);
    TwRect second = first;

    g_array_set_size (chambers, chambers->len - 1);
    if (first.width * first.height < 2)
      continue;
    if (first.width == first.height ? tw_random_below (&self->random, 2) == 0 : first.width > first.height) {
      first.width = tw_random_between (&self->random, 1, first.width - 1);
      second = (TwRect){ first.x + first.width, first.y, second.width - first.width, first.height };
      open_gap (self, (TwRect){ second.x - 1, first.y, 1, first.height }, TW_SIDE_EAST);
    } else {
      first.height = tw_random_between (&self->random, 1, first.height - 1);
      second = (TwRect){ first.x, first.y + first.height, first.width, second.height - first.height };
      open_gap (self, (TwRect){ first.x, second.y - 1, first.width, 1 }, TW_SIDE_SOUTH);
    }
    g_array_append_val (chambers, first);
    g_array_append_val (chambers, second);
  }
  /* A chamber of a ragged selection can be in several parts. */
  tw_plot_kruskal (self);
}

/* Returns how many dead ends went: two if it opened into another, which it prefers while `n_wanted` allows. */
static int
open_dead_end (TwPlot *self, int cell, int n_wanted)
{
  guint toward_ends = 0, toward_others = 0;
  TwSide side;

  for (side = 0; side < TW_N_SIDES; side++) {
    int next = self->cells[cell].next[side];

    if (next != TW_NO_CELL && self->cells[cell].edges[side] == TW_EDGE_WALL)
      *(tw_plot_count_ways (self, next) == 1 ? &toward_ends : &toward_others) |= 1U << side;
  }
  side = choose_side (self, toward_ends && n_wanted > 1 ? toward_ends : toward_others);
  if (side == TW_N_SIDES)
    return 0;
  tw_plot_set_edge (self, cell, side, TW_EDGE_NOTHING);
  return toward_ends & 1U << side ? 2 : 1;
}

void
tw_plot_braid (TwPlot *self, int per_cent)
{
  g_autofree int *ends = g_new (int, self->n_members);
  int n_ends = 0, n_wanted, n_gone = 0;

  for (int i = 0; i < self->n_members; i++)
    if (tw_plot_count_ways (self, self->members[i]) == 1)
      ends[n_ends++] = self->members[i];
  n_wanted = tw_share_of (n_ends, per_cent);
  tw_random_shuffle (&self->random, ends, n_ends);
  for (int i = 0; i < n_ends && n_gone < n_wanted; i++)
    if (tw_plot_count_ways (self, ends[i]) == 1)
      n_gone += open_dead_end (self, ends[i], n_wanted - n_gone);
  self->tally.n_dead_ends = n_ends - n_gone;
}
