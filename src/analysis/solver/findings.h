/* What a party can and cannot ever do, read from the graph's signs. */

#pragma once

#include "analysis/solver/flow.h"

typedef enum {
  TW_TILE_ARRIVED = 1 << 0,
  TW_TILE_STOOD = 1 << 1, /* and was not forced on */
} TwTileFate;

/* TwTileFate for each tile. */
guint8 *tw_flow_survey_tiles (const TwFlow *self);

/* The indices of the locks that are tried and never passed, in order. */
GArray *tw_flow_list_barred_locks (const TwFlow *self);

/* Where a party that had a key from the start could gain it, or TW_NO_LOCATION. */
TwLocation tw_graph_find_key_behind_itself (const TwGraph *self, int key);
