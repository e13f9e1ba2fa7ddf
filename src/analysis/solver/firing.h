/* Finds the graph's arcs, by making each move on each tile in all states at once. It follows play/thinwall-play.h step
 * for step, and the tests hold the two to the same results. */

#pragma once

#include "analysis/solver/graph.h"

/* Adds every node that some way leads to from outside, a floor at a time, with its hops and signs. */
void tw_graph_explore (TwGraph *self);
