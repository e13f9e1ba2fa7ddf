/* Picks Wiz-War boards, each distinct one that passes a filter as likely as any other. */

#pragma once

#include "analysis/boards/census.h"
#include "generate/random.h"

typedef struct {
  const TwCensus *census;
  TwBoardFilter filter;
  int n_boards; /* to pick from */
  TwRandom random;
} TwBoardPicker;

/* Borrows the census. Fails if no board passes the filter. */
gboolean tw_board_picker_init (TwBoardPicker *self, const TwCensus *census, TwBoardFilter filter, guint64 seed,
                               GError **error);

/* Picks do not depend on each other, so a board can come twice. */
TwEdges tw_board_picker_next (TwBoardPicker *self);
