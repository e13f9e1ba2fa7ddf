/* A gate: the locked door, the portcullis and the secret door. It lies on an edge, serves both sides, and uses no event
 * id. What is drawn on the edge is how it looks when shut. */

#pragma once

#include "model/events/condition.h"
#include "model/maze/floor.h"

typedef struct {
  TwPart part;
  GPtrArray *opens;    /* its lock; while that is empty, the key that it spends is the lock */
  char *spends;        /* the first crossing takes one of this key, and opens it for good; NULL for none */
  JsonObject *unknown; /* keys of the file that this version does not know */
  TwPoint at;
  TwSide side;
  gboolean hidden; /* it is also shut until a search finds it */
} TwGate;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwGate, tw_part_unref)

/* One that is always open, and on no floor yet. */
TwGate *tw_gate_new (void);

/* A floor keeps its gates in row order and then by side, at most one to an edge. This is the index of the first at or
 * after a tile. */
guint tw_floor_seek_gate (const TwFloor *floor, TwPoint at);

/* The index of an edge's gate, whichever of the two tiles it was put on, or -1. */
int tw_floor_find_gate (const TwFloor *floor, TwPoint at, TwSide side);

/* NULL if the edge has none. */
const TwGate *tw_floor_get_gate (const TwFloor *floor, TwPoint at, TwSide side);
TwGate *tw_floor_edit_gate (TwFloor *floor, TwPoint at, TwSide side);

/* Puts a copy of a gate on an edge, in place of any that is there. NULL only removes. */
void tw_floor_put_gate (TwFloor *floor, TwPoint at, TwSide side, const TwGate *gate);
