#include "generate/maze-plot.h"

TwPlot *
tw_plot_new (const TwRegion *region, gboolean wraps, guint64 seed)
{
  TwPlot *self = g_new (TwPlot, 1);
  int area = region->width * region->height;

  *self = (TwPlot){ .width = region->width,
                    .height = region->height,
                    .cells = g_new0 (TwCell, area),
                    .members = g_new (int, area),
                    .bounds = tw_region_get_bounds (region),
                    .random = tw_random_seeded (seed) };
  TW_FOR_EACH_POINT (at, self->bounds) {
    TwCell *cell = &self->cells[tw_plot_get_index (self, at)];

    if (!tw_region_contains (region, at))
      continue;
    self->members[self->n_members++] = tw_plot_get_index (self, at);
    cell->inside = cell->open = TRUE;
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      TwPoint to = tw_point_step (at, side);

      if (wraps)
        to = (TwPoint){ (to.x + self->width) % self->width, (to.y + self->height) % self->height };
      cell->next[side] =
        tw_region_contains (region, to) && !tw_point_equal (at, to) ? tw_plot_get_index (self, to) : TW_NO_CELL;
      cell->edges[side] = TW_EDGE_WALL;
    }
  }
  self->tally.n_tiles = self->n_members;
  return self;
}

void
tw_plot_free (TwPlot *self)
{
  g_free (self->cells);
  g_free (self->members);
  g_free (self);
}

void
tw_plot_set_edge (TwPlot *self, int cell, TwSide side, TwEdge edge)
{
  int next = self->cells[cell].next[side];

  self->cells[cell].edges[side] = edge;
  if (next != TW_NO_CELL)
    self->cells[next].edges[tw_side_opposite (side)] = edge;
}

int
tw_plot_count_ways (const TwPlot *self, int cell)
{
  int count = 0;

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    count += tw_edge_is_passable (self->cells[cell].edges[side]);
  return count;
}

void
tw_plot_write (const TwPlot *self, TwFloor *floor)
{
  for (int i = 0; i < self->n_members; i++)
    tw_tile_set (&floor->tiles[self->members[i]], TW_FIELD_SOLID, !self->cells[self->members[i]].open);

  for (int i = 0; i < self->n_members; i++) {
    const TwCell *cell = &self->cells[self->members[i]];
    TwPoint at = tw_plot_get_point (self, self->members[i]);

    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      const TwTile *beyond = tw_floor_get_neighbour (floor, at, side);
      gboolean buried = !cell->open && (!beyond || tw_tile_is_solid (beyond));

      if (!(cell->kept & 1U << side))
        tw_floor_set_edge (floor, at, side, buried ? TW_EDGE_NOTHING : cell->edges[side]);
    }
  }
}

int *
tw_sets_new (int count)
{
  int *sets = g_new (int, count);

  for (int i = 0; i < count; i++)
    sets[i] = i;
  return sets;
}

int
tw_sets_find (int *sets, int member)
{
  while (sets[member] != member) {
    sets[member] = sets[sets[member]];
    member = sets[member];
  }
  return member;
}

gboolean
tw_sets_join (int *sets, int a, int b)
{
  a = tw_sets_find (sets, a);
  b = tw_sets_find (sets, b);
  sets[MAX (a, b)] = MIN (a, b);
  return a != b;
}

int *
tw_plot_find_pieces (const TwPlot *self)
{
  int *sets = tw_sets_new (self->width * self->height);

  for (int i = 0; i < self->n_members; i++)
    for (TwSide side = TW_SIDE_EAST; side <= TW_SIDE_SOUTH; side++)
      if (self->cells[self->members[i]].next[side] != TW_NO_CELL)
        tw_sets_join (sets, self->members[i], self->cells[self->members[i]].next[side]);
  return sets;
}
