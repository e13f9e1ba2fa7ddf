#include "analysis/solver/merge.h"

typedef struct {
  TwGraph *graph;
  TwArc *arcs;      /* the graph's, as merging has left them */
  int *homes;       /* for each arc, the node within whose states its relation is taken to be; see catch_up */
  GPtrArray **ends; /* for each node, the arcs that start or end there, once each */
} Merger;

static gboolean
is_idle_loop (const TwArc *arc)
{
  return arc->from == arc->to && arc->change.before == TW_SET_ALL;
}

/* Limits an arc by the conditions of the merges that have moved its start. For a loop, that waits until its relation is
 * read, or a chain of locked rooms would limit every key's loop at every door. */
static const TwChange *
catch_up (const Merger *self, TwArc *arc)
{
  int *home = &self->homes[arc - self->arcs];

  for (; *home != arc->from && !is_idle_loop (arc); *home = TW_GRAPH_NODE (self->graph, *home)->root)
    tw_change_limit (&arc->change, TW_GRAPH_NODE (self->graph, *home)->within);
  return &arc->change;
}

/* The first room that leads to it, or outside. */
static int
find_parent (const Merger *self, int room)
{
  int parent = G_MAXINT;

  for (guint i = 0; i < self->ends[room]->len; i++) {
    const TwArc *arc = self->ends[room]->pdata[i];

    if (arc->from != room && TW_GRAPH_NODE (self->graph, arc->from)->kind <= TW_NODE_ROOM)
      parent = MIN (parent, arc->from);
  }
  return parent == G_MAXINT ? TW_NO_NODE : parent;
}

/* The states in which the party can go from one node to another and change nothing. */
static TwSet
find_free_way (const Merger *self, const GPtrArray *arcs, int from, int to)
{
  TwSet free = TW_SET_EMPTY;

  for (guint i = 0; i < arcs->len; i++) {
    TwArc *arc = arcs->pdata[i];

    if (arc->from == from && arc->to == to)
      free = tw_set_or (free, tw_change_get_idle (catch_up (self, arc)));
  }
  return free;
}

static gboolean
always_holds (const Merger *self, int room, TwSet condition)
{
  for (guint i = 0; condition != TW_SET_ALL && i < self->ends[room]->len; i++) {
    TwArc *arc = self->ends[room]->pdata[i];

    if (arc->to != room || (arc->from == room && !tw_change_touches (&arc->change, condition)))
      continue;
    if (tw_set_minus (tw_change_apply (catch_up (self, arc), arc->from == room ? condition : TW_SET_ALL), condition))
      return FALSE;
  }
  return TRUE;
}

static gboolean
merge_room (Merger *self, int room)
{
  TW_SET_SCOPE;
  const GPtrArray *arcs = self->ends[room];
  int parent = find_parent (self, room);
  TwSet condition = find_free_way (self, arcs, parent, room);

  tw_sets_charge (arcs->len);
  if (condition == TW_SET_EMPTY || tw_set_minus (condition, find_free_way (self, arcs, room, parent)) ||
      !always_holds (self, room, condition))
    return FALSE;

  TW_GRAPH_NODE (self->graph, room)->root = parent;
  TW_GRAPH_NODE (self->graph, room)->within = tw_set_keep (condition);
  for (guint i = 0; i < arcs->len; i++) {
    TwArc *arc = arcs->pdata[i];
    gboolean is_new = arc->from != parent && arc->to != parent;

    arc->from = arc->from == room ? parent : arc->from;
    arc->to = arc->to == room ? parent : arc->to;
    if (arc->from != arc->to)
      catch_up (self, arc);
    if (is_new && !is_idle_loop (arc))
      g_ptr_array_add (self->ends[parent], arc);
  }
  return TRUE;
}

/* Merges a room if it can be. The condition that its arcs gain may let the rooms beyond follow, so they are tried
 * again. */
static void
merge_from (Merger *self, int first, GArray *merged)
{
  g_autoptr (GArray) rooms = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_val (rooms, first);
  for (guint next = 0; next < rooms->len && !tw_sets_are_spent (); next++) {
    int room = g_array_index (rooms, int, next);
    const TwNode *node = TW_GRAPH_NODE (self->graph, room);

    if (node->kind != TW_NODE_ROOM || node->root != room || !merge_room (self, room))
      continue;
    g_array_append_val (merged, room);
    for (guint i = 0; node->within != TW_SET_ALL && i < self->ends[room]->len; i++) {
      const TwArc *arc = self->ends[room]->pdata[i];

      if (arc->to > first && arc->to != node->root)
        g_array_append_val (rooms, arc->to);
    }
  }
}

/* A root's arcs lie together, with what can be done inside it before the ways on. One pass along a floor then carries
 * all that is gained to its far end; in the order that the arcs were found, that can take a pass for each room. */
static int
compare_arcs (gconstpointer first, gconstpointer second)
{
  const TwArc *a = first, *b = second;

  if (a->floor != b->floor)
    return a->floor - b->floor;
  return a->from != b->from ? a->from - b->from : (a->to != a->from) - (b->to != b->from);
}

/* Loops that change nothing are left out, unless the party is forced round them. */
static void
list_merged (const Merger *self)
{
  for (guint i = 0; i < self->graph->arcs->len; i++) {
    TW_SET_SCOPE;
    TwArc *arc = &self->arcs[i];

    catch_up (self, arc);
    if (arc->from != arc->to || TW_GRAPH_NODE (self->graph, arc->from)->kind == TW_NODE_LANDING ||
        tw_set_minus (arc->change.relation, arc->change.same))
      g_array_append_vals (self->graph->merged, arc, 1);
  }
  g_array_sort (self->graph->merged, compare_arcs);
  for (guint i = 0; i < self->graph->merged->len; i++)
    self->graph->floors[g_array_index (self->graph->merged, TwArc, i).floor + 1]++;
  for (int floor = 0; floor < self->graph->n_floors; floor++)
    self->graph->floors[floor + 1] += self->graph->floors[floor];
}

void
tw_graph_merge (TwGraph *self)
{
  int n_nodes = (int) self->nodes->len;
  g_autofree TwArc *arcs = g_memdup2 (self->arcs->data, self->arcs->len * sizeof (TwArc));
  g_autofree int *homes = g_new (int, self->arcs->len);
  g_autoptr (GPtrArray) ends = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GArray) merged = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < n_nodes; i++)
    g_ptr_array_add (ends, g_ptr_array_new ());
  for (guint i = 0; i < self->arcs->len; i++) {
    homes[i] = arcs[i].from;
    tw_set_keep (arcs[i].change.relation);
    g_ptr_array_add (ends->pdata[arcs[i].from], &arcs[i]);
    if (arcs[i].to != arcs[i].from)
      g_ptr_array_add (ends->pdata[arcs[i].to], &arcs[i]);
  }

  for (int room = n_nodes - 1; room >= 0; room--)
    merge_from (&(Merger){ self, arcs, homes, (GPtrArray **) ends->pdata }, room, merged);

  /* A parent that was merged at all was merged after its rooms. */
  for (guint i = merged->len; i-- > 0;) {
    TW_SET_SCOPE;
    TwNode *room = TW_GRAPH_NODE (self, g_array_index (merged, int, i));
    const TwNode *parent = TW_GRAPH_NODE (self, room->root);

    room->root = parent->root;
    room->within = tw_set_keep (tw_set_and (room->within, parent->within));
  }
  list_merged (&(Merger){ self, arcs, homes, NULL });
}
