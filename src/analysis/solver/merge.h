/* Shrinks the graph without changing any answer, so that a search has few sets to carry along.
 *
 * Say that the party can go from one room to another without any change exactly while some condition holds, that the
 * condition holds however else it gets there and whatever it does there, and that it can then always walk back. Being
 * in the second room is then the same as being in the first with that condition, so the two can be one node, with the
 * condition added to all that the second one's arcs need. Rooms behind locked doors and whole floors below a stair fold
 * into their entrance this way, from the far end inwards. */

#pragma once

#include "analysis/solver/graph.h"

/* Sets each node's `root` and `within`, and fills `merged`. */
void tw_graph_merge (TwGraph *self);
