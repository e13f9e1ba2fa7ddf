/* What a board's walls make of it: dead ends, fours, breadcrumbs, and where a door would help most. */

#pragma once

#include "model/boards/board.h"

#define TW_PLAYABLE_WALLS 10
#define TW_CUT_OFF (-1)
#define TW_INNER_EDGES 40

/* A set of squares has the bit of each one's tw_square_index. */
typedef guint32 TwSquares;

typedef struct {
  TwSquares cut_off;   /* from the home */
  TwSquares dead_ends; /* with one open inner edge, other than the treasures and the exits */
  TwSquares fours;     /* the north-west square of each 2 × 2 block with no wall inside */
  int n_walls, n_cut_off, n_dead_ends, n_fours;
} TwBoardFacts;

typedef struct {
  int steps[TW_BOARD_SQUARES]; /* from the home, or TW_CUT_OFF */
} TwBreadcrumbs;

typedef struct {
  TwPoint at; /* the square on the far side from the home */
  TwSide side;
  int n_opened;    /* squares that were cut off */
  int saved;       /* steps from the home to that square */
  int saved_total; /* to all squares together */
} TwDoorIdea;

static inline gboolean
tw_squares_contain (TwSquares squares, TwPoint at)
{
  return squares >> tw_square_index (at) & 1;
}

TwBoardFacts tw_board_find_facts (TwEdges walls);
TwBreadcrumbs tw_board_find_breadcrumbs (TwEdges walls);

/* "Playable", or why not. */
char *tw_board_describe_verdict (const TwBoardFacts *facts);

/* "14 walls · 0 dead ends · 1 four". */
char *tw_board_describe_counts (const TwBoardFacts *facts);

/* Each wall whose opening would help, best first, and how many those are. */
int tw_board_suggest_doors (TwEdges walls, TwDoorIdea ideas[TW_INNER_EDGES]);

/* "Saves 8 steps". */
char *tw_door_idea_describe (const TwDoorIdea *self);
