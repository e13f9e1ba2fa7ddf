/* What the maze generators work on: the tiles to fill, as cells numbered in the floor's row order. It starts with every
 * side a wall, and reaches the floor only once it is finished. */

#pragma once

#include "generate/maze.h"
#include "generate/random.h"

#define TW_NO_CELL (-1)

typedef struct {
  int next[TW_N_SIDES];     /* the cell that a passage could lead to, or TW_NO_CELL */
  guint8 edges[TW_N_SIDES]; /* of TwEdge */
  guint8 kept;              /* a bit for each side that stays as the floor has it */
  guint8 inside, open;
  guint8 anchored; /* it must end up open and connected */
} TwCell;

typedef struct {
  int width, height;
  TwCell *cells;
  int *members; /* the cells that are inside, in order */
  int n_members;
  TwRect bounds; /* of those */
  TwRandom random;
  TwMazeTally tally;
} TwPlot;

/* `wraps` lets passages cross the rim. */
TwPlot *tw_plot_new (const TwRegion *region, gboolean wraps, guint64 seed);
void tw_plot_free (TwPlot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPlot, tw_plot_free)

static inline int
tw_plot_get_index (const TwPlot *self, TwPoint at)
{
  return at.y * self->width + at.x;
}

static inline TwPoint
tw_plot_get_point (const TwPlot *self, int cell)
{
  return (TwPoint){ cell % self->width, cell / self->width };
}

/* Sets a side and, inside the plot, the side that faces it. */
void tw_plot_set_edge (TwPlot *self, int cell, TwSide side, TwEdge edge);
int tw_plot_count_ways (const TwPlot *self, int cell);

/* So many per cent of a count, to the nearest. */
static inline int
tw_share_of (int count, int per_cent)
{
  return (count * per_cent + 50) / 100;
}

void tw_plot_write (const TwPlot *self, TwFloor *floor);

/* Disjoint sets of numbers, at first one each; free them with g_free. Joining is FALSE if two were in one already. */
int *tw_sets_new (int count);
int tw_sets_find (int *sets, int member);
gboolean tw_sets_join (int *sets, int a, int b);

/* The plot's pieces: a set for each group of cells that passages could connect. */
int *tw_plot_find_pieces (const TwPlot *self);

/* Settles the plot's border and anchors its ways in, before anything is carved. */
void tw_plot_join_surroundings (TwPlot *self, const TwAdventure *adventure, int floor_index);

/* Each makes a perfect maze of every piece. */
void tw_plot_backtrack (TwPlot *self);
void tw_plot_wilson (TwPlot *self);
void tw_plot_kruskal (TwPlot *self);
void tw_plot_prim (TwPlot *self);
void tw_plot_divide (TwPlot *self);

void tw_plot_braid (TwPlot *self, int per_cent);

/* Rooms and corridors. It never crosses the rim. */
void tw_plot_dig_dungeon (TwPlot *self, int braid);
