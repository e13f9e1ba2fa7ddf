#include "analysis/boards/board-facts.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define ALL_SQUARES 0x1ffffffU
#define WITH_EAST_EDGE 0x0f7bdefU
#define WITH_SOUTH_EDGE 0x00fffffU
#define SQUARE(x, y) (1U << ((y) *TW_BOARD_SIDE + (x)))
#define NEVER_DEAD_ENDS (SQUARE (1, 1) | SQUARE (3, 3) | SQUARE (2, 0) | SQUARE (0, 2) | SQUARE (4, 2) | SQUARE (2, 4))

/* The squares that are open on each side. */
typedef struct {
  TwSquares north, east, south, west;
} Openings;

static Openings
find_openings (TwEdges walls)
{
  TwSquares east = ~(TwSquares) walls & WITH_EAST_EDGE;
  TwSquares south = ~(TwSquares) (walls >> TW_SOUTH_SHIFT) & WITH_SOUTH_EDGE;

  return (Openings){ south << TW_BOARD_SIDE, east, south, east << 1 };
}

static TwSquares
spread (TwSquares from, const Openings *open)
{
  return from | (from & open->north) >> TW_BOARD_SIDE | (from & open->east) << 1 |
         (from & open->south) << TW_BOARD_SIDE | (from & open->west) >> 1;
}

TwBoardFacts
tw_board_find_facts (TwEdges walls)
{
  Openings open = find_openings (walls);
  TwSquares odd = open.north ^ open.east ^ open.south ^ open.west;
  TwSquares reached = SQUARE (2, 2);
  TwBoardFacts facts = {
    /* Any three sides hold an opposite pair. */
    .dead_ends = odd & ~(open.north & open.south) & ~(open.east & open.west) & ~NEVER_DEAD_ENDS,
    .fours = open.east & open.south & open.east >> TW_BOARD_SIDE & open.south >> 1,
  };

  for (TwSquares before = 0; before != reached; reached = spread (reached, &open))
    before = reached;
  facts.cut_off = ALL_SQUARES & ~reached;
  facts.n_walls = __builtin_popcountll (walls);
  facts.n_cut_off = __builtin_popcount (facts.cut_off);
  facts.n_dead_ends = __builtin_popcount (facts.dead_ends);
  facts.n_fours = __builtin_popcount (facts.fours);
  return facts;
}

TwBreadcrumbs
tw_board_find_breadcrumbs (TwEdges walls)
{
  Openings open = find_openings (walls);
  TwSquares before = 0, reached = SQUARE (2, 2);
  TwBreadcrumbs crumbs;

  for (int i = 0; i < TW_BOARD_SQUARES; i++)
    crumbs.steps[i] = TW_CUT_OFF;
  for (int steps = 0; before != reached; steps++) {
    for (int i = 0; i < TW_BOARD_SQUARES; i++)
      if ((reached & ~before) >> i & 1)
        crumbs.steps[i] = steps;
    before = reached;
    reached = spread (reached, &open);
  }
  return crumbs;
}

char *
tw_board_describe_verdict (const TwBoardFacts *facts)
{
  if (facts->n_cut_off)
    return g_strdup_printf (
      ngettext ("Not playable: %d square is cut off", "Not playable: %d squares are cut off", facts->n_cut_off),
      facts->n_cut_off);
  if (facts->n_walls < TW_PLAYABLE_WALLS)
    return g_strdup_printf (_ ("Not playable: fewer than %d walls"), TW_PLAYABLE_WALLS);
  return g_strdup (_ ("Playable"));
}

char *
tw_board_describe_counts (const TwBoardFacts *facts)
{
  g_autofree char *walls = g_strdup_printf (ngettext ("%d wall", "%d walls", facts->n_walls), facts->n_walls);
  g_autofree char *dead_ends =
    g_strdup_printf (ngettext ("%d dead end", "%d dead ends", facts->n_dead_ends), facts->n_dead_ends);
  /* Translators: a four is a block of 2 × 2 squares with no wall inside it. */
  g_autofree char *fours = g_strdup_printf (ngettext ("%d four", "%d fours", facts->n_fours), facts->n_fours);

  return g_strjoin (" · ", walls, dead_ends, fours, NULL);
}

static TwDoorIdea
try_door (TwEdges walls, const TwBreadcrumbs *before, TwPoint at, TwSide side)
{
  TwBreadcrumbs after = tw_board_find_breadcrumbs (walls & ~tw_edges_at (at, side));
  TwPoint beyond = tw_point_step (at, side);
  TwDoorIdea idea = { .at = at, .side = side };

  if (after.steps[tw_square_index (beyond)] > after.steps[tw_square_index (at)])
    idea = (TwDoorIdea){ .at = beyond, .side = tw_side_opposite (side) };
  for (int i = 0; i < TW_BOARD_SQUARES; i++) {
    if (before->steps[i] == TW_CUT_OFF) {
      idea.n_opened += after.steps[i] != TW_CUT_OFF;
    } else {
      idea.saved = MAX (idea.saved, before->steps[i] - after.steps[i]);
      idea.saved_total += before->steps[i] - after.steps[i];
    }
  }
  return idea;
}

static int
compare_ideas (const void *first, const void *second)
{
  const TwDoorIdea *a = first, *b = second;

  if (a->n_opened != b->n_opened)
    return b->n_opened - a->n_opened;
  if (a->saved != b->saved)
    return b->saved - a->saved;
  if (a->saved_total != b->saved_total)
    return b->saved_total - a->saved_total;
  return (tw_square_index (a->at) - tw_square_index (b->at)) * TW_N_SIDES + (int) a->side - (int) b->side;
}

int
tw_board_suggest_doors (TwEdges walls, TwDoorIdea ideas[TW_INNER_EDGES])
{
  TwBreadcrumbs before = tw_board_find_breadcrumbs (walls);
  int count = 0;

  TW_FOR_EACH_POINT (at, TW_BOARD_BOUNDS) {
    for (TwSide side = TW_SIDE_EAST; side <= TW_SIDE_SOUTH; side++) {
      if (walls & tw_edges_at (at, side)) {
        ideas[count] = try_door (walls, &before, at, side);
        count += ideas[count].n_opened || ideas[count].saved;
      }
    }
  }
  qsort (ideas, count, sizeof (TwDoorIdea), compare_ideas);
  return count;
}

char *
tw_door_idea_describe (const TwDoorIdea *self)
{
  if (self->n_opened)
    return g_strdup_printf (ngettext ("Opens up %d square", "Opens up %d squares", self->n_opened), self->n_opened);
  return g_strdup_printf (ngettext ("Saves %d step", "Saves %d steps", self->saved), self->saved);
}
