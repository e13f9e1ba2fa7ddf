/* A set of states for each root of the merged graph, spread along its arcs until nothing more is gained. */

#pragma once

#include "analysis/solver/graph.h"

/* A root's set as it was after it grew. Keeping every one would take too much memory, so a flow that goes forwards
 * keeps one each time that it has settled a floor, and a trail works out the rest again. */
typedef struct {
  TwSet set;
  const TwArc *arc; /* the merged one that brought new states; NULL for those that the flow began with */
  guint time;
} TwGain;

typedef struct {
  const TwGraph *graph;
  TwSet *sets;
  guint *sizes, *versions; /* a version counts how often the set has grown */
  guint64 size;            /* of all */
  GHashTable *gains;       /* an array of TwGain for each root that has any */
  guint time;
  GPtrArray *finds; /* the TwSign by which each key is first gained, after those that it takes to get there */
} TwFlow;

/* With no states. */
TwFlow *tw_flow_new (const TwGraph *graph);
void tw_flow_free (TwFlow *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwFlow, tw_flow_free)

/* TRUE if any of the states are new. */
gboolean tw_flow_add (TwFlow *self, int root, TwSet set);

/* Every state that play can reach from one state of a root. Only `with_finds` has `finds`. */
TwFlow *tw_flow_new_from (const TwGraph *graph, int root, const guint8 *state, gboolean with_finds);

/* The states that lead to one state of a root by the arcs of one floor, with a gain for each arc taken. */
TwFlow *tw_flow_new_to (const TwFlow *reach, int root, const guint8 *state, int floor);

/* Leaves it with the states of `reach` from which play can get to one of its own; with `only_forced`, by forced moves
 * alone. */
void tw_flow_spread_back (TwFlow *self, const TwFlow *reach, gboolean only_forced);

/* The states of `reach` that are on a circle of forced moves. It gives up if forced moves can go on for as long as play
 * allows and still end. */
TwFlow *tw_flow_new_loops (const TwFlow *reach);

/* Whether it has any of a set's states in a node, which need not be a root. */
gboolean tw_flow_meets (const TwFlow *self, int node, TwSet set);

/* The first gain of a root that has any of a set's states, or that has one state; or NULL. */
const TwGain *tw_flow_find_gain (const TwFlow *self, int root, TwSet set);
const TwGain *tw_flow_find_state (const TwFlow *self, int root, const guint8 *state);

/* A root's set as it was before a time. */
TwSet tw_flow_get_earlier (const TwFlow *self, int root, guint time);
