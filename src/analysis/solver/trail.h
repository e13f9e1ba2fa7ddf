/* The moves that lead from the start to a state that a search has reached. They are played before they are handed out.
 */

#pragma once

#include "analysis/solver/flow.h"

typedef struct TwTrails TwTrails;

/* `reach` has flowed from the start. */
TwTrails *tw_trails_new (const TwFlow *reach);
void tw_trails_free (TwTrails *self);

/* Where a trail is to end. */
typedef struct {
  int node;
  TwSet states;
  const TwArc *then; /* a merged arc to take from there, or NULL */
  int tile;          /* a tile of that node to walk to at last, or -1 */
} TwTrailEnd;

/* An array of TwPlayMove, or NULL if the budget is spent. `state`, unless it is NULL, is set to the last. */
GArray *tw_trails_find (TwTrails *self, TwTrailEnd end, guint8 *state);
