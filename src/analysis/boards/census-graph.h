/* Every connected board of the census, as the paths through a graph with a layer for each number of the code.
 *
 * Once the first few numbers are chosen, the rest of the board can tell only a little about them: which squares of the
 * frontier they join, how many ways out they gave those, and which unfinished fours they left open. Beginnings that
 * agree on that share a node, so a few thousand nodes stand for all the boards. */

#pragma once

#include "model/boards/board.h"

/* Counts of walls, dead ends and fours, packed so that tallies add as numbers. */
typedef int TwTally;

#define TW_TALLY(walls, dead_ends, fours) ((walls) << 8 | (dead_ends) << 5 | (fours))
#define TW_TALLY_WALLS(tally) ((tally) >> 8)
#define TW_TALLY_DEAD_ENDS(tally) ((tally) >> 5 & 7)
#define TW_TALLY_FOURS(tally) (31 & (tally))

/* How many boards, or ends of boards, have a tally. */
typedef struct {
  TwTally tally;
  int count;
} TwTerm;

typedef struct _TwCensusGraph TwCensusGraph;

/* Whether the census lets that number of the code have that value. */
gboolean tw_census_allows (int number, int value);

TwCensusGraph *tw_census_graph_new (void);
void tw_census_graph_free (TwCensusGraph *self);

/* The tallies of whole boards, in rising order. */
const TwTerm *tw_census_graph_get_terms (const TwCensusGraph *self, int *n_terms);

/* Among the boards with a tally, in the order of their codes, the one at a rank from 0. */
TwEdges tw_census_graph_get_board (const TwCensusGraph *self, TwTally tally, int rank);
