#include "analysis/maze/gathering.h"

#include <string.h>

typedef struct {
  const TwGraph *graph;
  TwGathering *result;
  TwOutcome *outcome;
  guint8 *seen; /* since the last key that could close a way */
  GArray *queue;
  GArray *forcing;         /* the gates that forced the party on in this round */
  TwKeys *found;           /* in any round, this one included */
  guint *walks, last_walk; /* for each gate, the last walk along forced moves that passed it */
  int round;
} Gatherer;

static void
gatherer_clear (Gatherer *self)
{
  tw_outcome_free (self->outcome);
  g_free (self->seen);
  g_array_unref (self->queue);
  g_array_unref (self->forcing);
  g_hash_table_unref (self->found);
  g_free (self->walks);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Gatherer, gatherer_clear)

static Gatherer
gatherer_new (const TwGraph *graph, TwGathering *result)
{
  return (Gatherer){ .graph = graph,
                     .result = result,
                     .outcome = tw_outcome_new (),
                     .seen = g_malloc0 (graph->n_nodes + 1),
                     .queue = g_array_new (FALSE, FALSE, sizeof (int)),
                     .forcing = g_array_new (FALSE, FALSE, sizeof (int)),
                     .found = g_hash_table_new (g_str_hash, g_str_equal),
                     .walks = g_new0 (guint, graph->n_gates + 1) };
}

static void
visit (Gatherer *self, int node)
{
  if (!self->seen[node])
    g_array_append_val (self->queue, node);
  self->seen[node] = TRUE;
}

/* The gate that a gate forces the party onto. One that gives a new key ends the walk, as the next lap may differ. */
static int
follow_force (Gatherer *self, const TwParty *party, int gate)
{
  const TwGraph *graph = self->graph;
  TwOutcome *outcome = self->outcome;
  int next;

  tw_movement_index_fire (graph->movement, g_array_index (graph->gates, TwLocation, gate), TW_TRIGGER_ENTER, TW_NO_SIDE,
                          party, outcome);
  for (guint i = 0; i < outcome->gifts->len; i++)
    if (!g_hash_table_contains (party->keys, outcome->gifts->pdata[i]) &&
        g_hash_table_contains (graph->needed, outcome->gifts->pdata[i]))
      return TW_NO_NODE;
  next = outcome->forced_to.floor == TW_NO_FLOOR ? TW_NO_NODE : tw_graph_get_node (graph, outcome->forced_to);
  return next < graph->n_gates ? next : TW_NO_NODE;
}

static void
find_loops (Gatherer *self, const TwParty *party)
{
  guint first_walk = self->last_walk + 1;

  for (guint i = 0; i < self->forcing->len; i++) {
    int gate = g_array_index (self->forcing, int, i);
    guint walk = ++self->last_walk;

    for (; gate != TW_NO_NODE && self->walks[gate] < first_walk; gate = follow_force (self, party, gate))
      self->walks[gate] = walk;
    if (gate == TW_NO_NODE || self->walks[gate] != walk)
      continue;
    for (int at = gate; at != TW_NO_NODE; at = at == gate ? TW_NO_NODE : at) {
      self->result->flags[at] |= TW_NODE_LOOPS;
      at = follow_force (self, party, at);
    }
  }
}

static void
pass_gate (Gatherer *self, int gate)
{
  TwGathering *result = self->result;
  TwOutcome *outcome = self->outcome;
  TwLocation at = g_array_index (self->graph->gates, TwLocation, gate);

  tw_movement_index_find_moves (self->graph->movement, at, &result->party, TRUE, outcome);
  for (guint i = 0; i < outcome->gifts->len; i++) {
    char *key = outcome->gifts->pdata[i];

    if (g_strcmp0 (key, result->party.withheld) == 0) {
      if (i < outcome->n_entry_gifts)
        return;
    } else if (!g_hash_table_contains (result->party.keys, key) && g_hash_table_add (self->found, key)) {
      g_array_append_vals (result->finds, &(TwKeyFind){ key, at, self->round }, 1);
    }
  }
  for (guint i = 0; i < outcome->missing->len; i++)
    g_array_append_vals (result->locks, &(TwFailedLock){ outcome->missing->pdata[i], gate }, 1);
  result->finished |= outcome->exit;
  if (!outcome->forced)
    result->flags[gate] |= TW_NODE_STOOD;
  if (outcome->forced_to.floor != TW_NO_FLOOR) {
    g_array_append_val (self->forcing, gate);
    visit (self, tw_graph_get_node (self->graph, outcome->forced_to));
  }
  for (guint i = 0; i < outcome->moves->len; i++)
    visit (self, tw_graph_get_node (self->graph, g_array_index (outcome->moves, TwMove, i).to));
}

static void
flood (Gatherer *self)
{
  for (guint next = 0; next < self->queue->len; next++) {
    int node = g_array_index (self->queue, int, next);

    self->result->flags[node] |= TW_NODE_ARRIVED;
    if (node < self->graph->n_gates) {
      pass_gate (self, node);
      continue;
    }
    self->result->flags[node] |= TW_NODE_STOOD;
    self->result->finished |= self->graph->exits[node];
    TW_FOR_EACH_ARC (arc, &self->graph->out, node)
      visit (self, arc->node);
  }
  g_array_set_size (self->queue, 0);
}

static void
visit_entrances (Gatherer *self)
{
  for (guint i = 0; i < self->graph->entrances->len; i++)
    visit (self, g_array_index (self->graph->entrances, int, i));
}

/* Keys that only open ways let the flood go on from their locks. One that can close a way starts it afresh, from the
 * entrances and from where the new keys lay. */
static void
take_keys (Gatherer *self, guint first_find)
{
  TwGathering *result = self->result;
  gboolean afresh = FALSE;
  guint kept = 0;

  for (guint i = first_find; i < result->finds->len; i++) {
    const char *key = g_array_index (result->finds, TwKeyFind, i).key;

    g_hash_table_add (result->party.keys, (gpointer) key);
    afresh |= g_hash_table_contains (self->graph->closing, key);
  }
  if (afresh) {
    memset (self->seen, 0, self->graph->n_nodes);
    visit_entrances (self);
    for (guint i = first_find; i < result->finds->len; i++)
      visit (self, tw_graph_get_node (self->graph, g_array_index (result->finds, TwKeyFind, i).at));
  }
  for (guint i = 0; i < result->locks->len; i++) {
    TwFailedLock lock = g_array_index (result->locks, TwFailedLock, i);

    if (!g_hash_table_contains (result->party.keys, lock.key)) {
      g_array_index (result->locks, TwFailedLock, kept++) = lock;
    } else if (!afresh && self->seen[lock.gate]) {
      /* Unseen until the loop below, so that a gate with many locks is queued once. */
      self->seen[lock.gate] = FALSE;
      g_array_append_val (self->queue, lock.gate);
    }
  }
  for (guint i = 0; i < self->queue->len; i++)
    self->seen[g_array_index (self->queue, int, i)] = TRUE;
  g_array_set_size (result->locks, kept);
}

TwGathering *
tw_gathering_new (const TwGraph *graph, const char *withheld, const char *granted, GCancellable *cancellable)
{
  TwGathering *self = g_new0 (TwGathering, 1);
  g_auto (Gatherer) gatherer = gatherer_new (graph, self);

  self->party = (TwParty){ tw_keys_new (graph->movement->adventure), TRUE, withheld };
  self->flags = g_malloc0 (graph->n_nodes + 1);
  self->finds = g_array_new (FALSE, FALSE, sizeof (TwKeyFind));
  self->locks = g_array_new (FALSE, FALSE, sizeof (TwFailedLock));
  if (granted)
    g_hash_table_add (self->party.keys, (gpointer) granted);

  visit_entrances (&gatherer);
  while (gatherer.queue->len && !g_cancellable_is_cancelled (cancellable)) {
    guint first_find = self->finds->len;

    gatherer.round++;
    flood (&gatherer);
    if (!withheld && !granted)
      find_loops (&gatherer, &self->party);
    g_array_set_size (gatherer.forcing, 0);
    take_keys (&gatherer, first_find);
  }
  return self;
}

void
tw_gathering_free (TwGathering *self)
{
  g_hash_table_unref (self->party.keys);
  g_free (self->flags);
  g_array_unref (self->finds);
  g_array_unref (self->locks);
  g_free (self);
}

void
tw_gathering_find_other_loops (TwGathering *self, const TwGraph *graph)
{
  g_auto (Gatherer) gatherer = gatherer_new (graph, self);
  g_autoptr (TwKeys) start_keys = tw_keys_new (graph->movement->adventure);

  for (int gate = 0; gate < graph->n_gates; gate++)
    if (!self->flags[gate])
      g_array_append_val (gatherer.forcing, gate);
  find_loops (&gatherer, &(TwParty){ start_keys, TRUE, NULL });
  find_loops (&gatherer, &self->party);
}
