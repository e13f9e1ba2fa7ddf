/* The census of Wiz-War boards the slow way: every candidate in turn, on one thread, with bit masks. It shares no code
 * with the product, and takes its values from the published table. */

#pragma once

#include "analysis/boards/census.h"

/* Connected boards, by walls, dead ends and fours. */
typedef struct {
  int candidates;
  int all[41][26][17], symmetric[41][26][17];
} TwBruteCensus;

TwBruteCensus *tw_brute_census_new (void);

TwCensusCounts tw_brute_census_count (const TwBruteCensus *self, TwBoardFilter filter);
