/* The exact check: finds every state that play can reach, and whether the goal can be reached from each. The goal is to
 * finish or, in an adventure without an ending or a way out, to get outside.
 *
 * Only one solver exists at a time; making another waits for it. Once it is made there is a fresh budget for asking it
 * more, and an answer stands only while tw_sets_are_spent is FALSE. */

#pragma once

#include "analysis/solver/trail.h"

typedef struct {
  TwGraph *graph;
  TwFlow *reach;
  TwTrails *trails;
  GArray *solution; /* of TwPlayMove, or NULL */

  /* The rest holds only if the search was not cut short. */
  gboolean is_decided, is_sound;
  TwFlow *loops;
  TwFlow *good; /* the states from which the party can finish or, where no party ever can, get outside */
} TwSolver;

TwSolver *tw_solver_new (const TwPack *pack, const TwMovementIndex *movement, guint effort, GCancellable *cancellable);
void tw_solver_free (TwSolver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwSolver, tw_solver_free)

static inline gboolean
tw_solver_can_finish (const TwSolver *self)
{
  return self->reach->sets[TW_NODE_FINISHED] != TW_SET_EMPTY;
}
