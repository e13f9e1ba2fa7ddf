/* Sorts the states from which the goal cannot be reached by their cause, and finds the moves that lead into them. */

#pragma once

#include "analysis/solver/solver.h"

typedef enum {
  TW_TRAP_NONE,
  TW_TRAP_NO_RETURN, /* no party on the tile can get out or finish */
  TW_TRAP_STRANDED,  /* none can that lacks a certain key */
  TW_TRAP_LOOP,      /* forced moves go round through the tile for ever */
  TW_TRAP_LOST,      /* the tile forces the party into rock or to no tile */
} TwTrapKind;

/* Any other trap, at the move that springs it. */
typedef struct {
  GArray *moves;        /* of TwPlayMove; the goal can be reached before the last, and not after it */
  const TwLock *barred; /* one that the solution passes and that can then never be passed, or NULL */
  gboolean is_shut_in;  /* the party cannot even get outside */
} TwSoftLock;

typedef struct TwTraps TwTraps;

/* For a solver that has decided. */
TwTraps *tw_traps_new (const TwSolver *solver);
void tw_traps_free (TwTraps *self);

/* Whether a tile has a trap of that kind. `key` is set to the one that a stranded party lacks. */
gboolean tw_traps_find (const TwTraps *self, TwTrapKind kind, int tile, int *key);

/* The moves into it, or NULL if it has none or the budget is spent. */
GArray *tw_traps_lead (TwTraps *self, TwTrapKind kind, int tile);

/* An array of TwSoftLock, with one for each tile where such a move is made. */
GArray *tw_traps_list_soft_locks (TwTraps *self);
