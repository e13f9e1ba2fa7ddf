/* A maze shrunk for the checks, which search it again for every key. Tiles that the party can walk between both ways,
 * whatever it holds, are one node. A tile whose event locks, gives or forces is a node of its own, called a gate. */

#pragma once

#include "analysis/maze/movement.h"

#define TW_NO_NODE (-1)

typedef struct {
  int node, next; /* `next` is an index into the same array, or -1 */
} TwArc;

/* A list of arcs for each node. */
typedef struct {
  int *first;
  GArray *arcs;
} TwArcs;

/* Gates come first, in the order of their tiles. Their arcs depend on the party, and come from
 * tw_movement_index_find_moves. */
typedef struct {
  const TwMovementIndex *movement;
  int n_nodes, n_gates;
  int *nodes;        /* for each tile; TW_NO_NODE for rock */
  GArray *gates;     /* of TwLocation */
  GArray *entrances; /* the nodes of those on open tiles */
  guint8 *exits;     /* for each node that is no gate, whether it has a way out */
  TwArcs out, in;    /* those that start at no gate */
  TwKeys *needed;    /* the keys that some lock needs */
  TwKeys *closing;   /* those whose having can take away a move or a gift */
} TwGraph;

TwGraph *tw_graph_new (const TwMovementIndex *movement);
void tw_graph_free (TwGraph *self);

static inline int
tw_graph_get_node (const TwGraph *self, TwLocation at)
{
  return self->nodes[tw_movement_index_get_number (self->movement, at)];
}

/* For each node, whether the party can get from it to an entrance, a way out, or its withheld key. */
guint8 *tw_graph_find_escapes (const TwGraph *self, const TwParty *party);

#define TW_FOR_EACH_ARC(arc, list, from)                                                                               \
  for (const TwArc *(arc) = tw_arcs_get (list, (list)->first[from]); arc; (arc) = tw_arcs_get (list, (arc)->next))

static inline const TwArc *
tw_arcs_get (const TwArcs *self, int index)
{
  return index < 0 ? NULL : &g_array_index (self->arcs, TwArc, index);
}
