/* Counts the Wiz-War boards that pass a filter, and finds any one of them by its place. Making a census takes
 * milliseconds, and it then answers for every filter. */

#pragma once

#include "analysis/boards/board-facts.h"

/* No connected board has more. */
#define TW_MOST_WALLS 16
#define TW_MOST_DEAD_ENDS 7
#define TW_MOST_FOURS 16

typedef struct {
  int min_walls, max_dead_ends, max_fours;
} TwBoardFilter;

#define TW_DEFAULT_BOARD_FILTER ((TwBoardFilter){ TW_PLAYABLE_WALLS, 1, 1 })

/* Boards by how many dead ends they have, or how many fours. */
typedef struct {
  int playable[TW_MOST_FOURS + 1], kept[TW_MOST_FOURS + 1];
  int length; /* up to the last that is not 0, and at least 7 */
} TwHistogram;

typedef struct {
  int candidates;
  int playable; /* connected, with the filter's walls */
  TwHistogram dead_ends, fours;
  int kept;      /* those that pass the whole filter */
  int symmetric; /* kept, and their own half turn */
  int distinct;  /* kept, one of each half-turn pair */
} TwCensusCounts;

typedef struct _TwCensus TwCensus;

TwCensus *tw_census_new (void);
void tw_census_free (TwCensus *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwCensus, tw_census_free)

TwCensusCounts tw_census_count (const TwCensus *self, TwBoardFilter filter);

/* Each distinct board holds exactly two of the tickets from 0 to 2 × distinct - 1. Of a half-turn pair, this gives the
 * board whose code sorts first. */
TwEdges tw_census_get_board (const TwCensus *self, TwBoardFilter filter, int ticket);
