#include "analysis/maze/graph.h"

typedef enum {
  ROLE_NONE,
  ROLE_MOVES, /* offers the same moves to any party */
  ROLE_GATE
} Role;

static TwArcs
arcs_new (int n_nodes)
{
  TwArcs self = { g_new (int, n_nodes + 1), g_array_new (FALSE, FALSE, sizeof (TwArc)) };

  for (int i = 0; i < n_nodes; i++)
    self.first[i] = -1;
  return self;
}

static void
arcs_clear (TwArcs *self)
{
  g_free (self->first);
  g_array_unref (self->arcs);
}

static void
arcs_add (TwArcs *self, int from, int to)
{
  const TwArc *last = tw_arcs_get (self, self->first[from]);

  if (from == to || (last && last->node == to))
    return;
  g_array_append_vals (self->arcs, &(TwArc){ to, self->first[from] }, 1);
  self->first[from] = (int) self->arcs->len - 1;
}

static Role
study_event (TwGraph *self, const TwEvent *event)
{
  Role role = ROLE_NONE;

  for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);) {
    TwMotion motion = tw_actions[iter.action->kind].motion;
    gboolean gives = iter.action->kind == TW_ACTION_GIVE;

    if (gives || (motion == TW_MOTION_FORCED && iter.rule->when == TW_TRIGGER_ENTER))
      role = ROLE_GATE;
    else if (motion != TW_MOTION_NONE)
      role = MAX (role, ROLE_MOVES);
    if (tw_lock_get_only_key (iter.rule->needs) &&
        (iter.branch == TW_BRANCH_ELSE ? gives || motion != TW_MOTION_NONE : motion == TW_MOTION_FORCED))
      g_hash_table_add (self->closing, (gpointer) tw_lock_get_only_key (iter.rule->needs));
  }
  for (guint i = 0; i < event->rules->len; i++) {
    const TwRule *rule = event->rules->pdata[i];

    if (tw_lock_get_only_key (rule->needs)) {
      g_hash_table_add (self->needed, (gpointer) tw_lock_get_only_key (rule->needs));
      role = ROLE_GATE;
    }
  }
  return role;
}

static void
find_gates (TwGraph *self, GArray *movers)
{
  const TwMovementIndex *movement = self->movement;
  Role roles[TW_MAX_EVENT + 1] = { ROLE_NONE };

  for (int index = 0; index < tw_adventure_count_floors (movement->adventure); index++) {
    const TwFloor *floor = tw_adventure_get_floor (movement->adventure, index);

    for (int id = 1; id <= TW_MAX_EVENT && index < tw_adventure_count_tables (movement->adventure); id++) {
      const TwEvent *event = tw_adventure_find_event (movement->adventure, index, id);

      roles[id] = event ? study_event (self, event) : ROLE_NONE;
    }
    for (int number = movement->starts[index], i = 0; number < movement->starts[index + 1]; number++, i++) {
      Role role =
        movement->ways[number] & TW_WAY_EVENT ? roles[tw_tile_get (&floor->tiles[i], TW_FIELD_EVENT)] : ROLE_NONE;

      self->nodes[number] = role == ROLE_GATE ? self->n_gates++ : TW_NO_NODE;
      if (role != ROLE_NONE)
        g_array_append_vals (role == ROLE_GATE ? self->gates : movers,
                             &(TwLocation){ i % floor->width, i / floor->width, index }, 1);
    }
  }
  self->n_nodes = self->n_gates;
}

/* Floods one node, and lists in `borders` each step that leaves it one way or for a gate, as a node and a tile. */
static void
fill_node (TwGraph *self, int index, int seed, int *queue, GArray *borders)
{
  const TwFloor *floor = tw_adventure_get_floor (self->movement->adventure, index);
  int start = self->movement->starts[index], width = floor->width, area = width * floor->height;
  const guint8 *ways = self->movement->ways + start;
  int *nodes = self->nodes + start;
  int node = self->n_nodes++, length = 1;

  nodes[seed] = node;
  queue[0] = seed;
  for (int next = 0; next < length; next++) {
    int at = queue[next];
    int across[TW_N_SIDES] = { at - width, at + 1, at + width, at - 1 };

    if (floor->wrap) {
      across[TW_SIDE_NORTH] += at < width ? area : 0;
      across[TW_SIDE_EAST] -= at % width == width - 1 ? width : 0;
      across[TW_SIDE_SOUTH] -= at + width >= area ? area : 0;
      across[TW_SIDE_WEST] += at % width == 0 ? width : 0;
    }
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      int to = across[side];

      if (!(ways[at] & 1U << side) || nodes[to] == node)
        continue;
      if (nodes[to] == TW_NO_NODE && ways[to] & 1U << tw_side_opposite (side)) {
        nodes[to] = node;
        queue[length++] = to;
      } else {
        g_array_append_vals (borders, (int[]){ node, start + to }, 2);
      }
    }
  }
}

static void
join (TwGraph *self, int from, int to)
{
  arcs_add (&self->out, from, to);
  arcs_add (&self->in, to, from);
}

static void
add_offers (TwGraph *self, const GArray *movers)
{
  g_autoptr (TwOutcome) outcome = tw_outcome_new ();
  g_autoptr (TwKeys) keys = tw_keys_new (self->movement->adventure);

  for (guint i = 0; i < movers->len; i++) {
    TwLocation at = g_array_index (movers, TwLocation, i);
    int node = tw_graph_get_node (self, at);

    tw_movement_index_find_moves (self->movement, at, &(TwParty){ .keys = keys }, TRUE, outcome);
    self->exits[node] |= outcome->exit;
    for (guint move = 0; move < outcome->moves->len; move++)
      join (self, node, tw_graph_get_node (self, g_array_index (outcome->moves, TwMove, move).to));
  }
}

TwGraph *
tw_graph_new (const TwMovementIndex *movement)
{
  const TwAdventure *adventure = movement->adventure;
  g_autoptr (GArray) movers = g_array_new (FALSE, FALSE, sizeof (TwLocation));
  g_autoptr (GArray) borders = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *queue = g_new (int, movement->n_tiles + 1);
  TwGraph *self = g_new0 (TwGraph, 1);

  self->movement = movement;
  self->nodes = g_new0 (int, movement->n_tiles + 1);
  self->gates = g_array_new (FALSE, FALSE, sizeof (TwLocation));
  self->entrances = g_array_new (FALSE, FALSE, sizeof (int));
  self->needed = g_hash_table_new (g_str_hash, g_str_equal);
  self->closing = g_hash_table_new (g_str_hash, g_str_equal);
  find_gates (self, movers);
  for (int floor = 0; floor < tw_adventure_count_floors (adventure); floor++)
    for (int number = movement->starts[floor]; number < movement->starts[floor + 1]; number++)
      if (self->nodes[number] == TW_NO_NODE && !(movement->ways[number] & TW_WAY_SOLID))
        fill_node (self, floor, number - movement->starts[floor], queue, borders);

  self->out = arcs_new (self->n_nodes);
  self->in = arcs_new (self->n_nodes);
  self->exits = g_malloc0 (self->n_nodes + 1);
  for (guint i = 0; i < borders->len; i += 2)
    join (self, g_array_index (borders, int, i), self->nodes[g_array_index (borders, int, i + 1)]);
  add_offers (self, movers);
  for (int i = 0; i < (int) adventure->entrances->len; i++) {
    TwLocation at = tw_adventure_get_entrance (adventure, i)->at;

    if (tw_adventure_get_landing (adventure, at) == TW_LANDING_OPEN)
      g_array_append_vals (self->entrances, &(int){ tw_graph_get_node (self, at) }, 1);
  }
  return self;
}

void
tw_graph_free (TwGraph *self)
{
  g_free (self->nodes);
  g_array_unref (self->gates);
  g_array_unref (self->entrances);
  g_free (self->exits);
  arcs_clear (&self->out);
  arcs_clear (&self->in);
  g_hash_table_unref (self->needed);
  g_hash_table_unref (self->closing);
  g_free (self);
}

guint8 *
tw_graph_find_escapes (const TwGraph *self, const TwParty *party)
{
  g_autoptr (TwOutcome) outcome = tw_outcome_new ();
  g_autofree int *queue = g_new (int, self->n_nodes + 1);
  guint8 *escapes = g_memdup2 (self->exits, self->n_nodes + 1);
  TwArcs from_gates = arcs_new (self->n_nodes);
  int length = 0;

  for (int gate = 0; gate < self->n_gates; gate++) {
    tw_movement_index_find_moves (self->movement, g_array_index (self->gates, TwLocation, gate), party, TRUE, outcome);
    escapes[gate] =
      outcome->exit ||
      (party->withheld && g_ptr_array_find_with_equal_func (outcome->gifts, party->withheld, g_str_equal, NULL));
    if (outcome->forced_to.floor != TW_NO_FLOOR)
      arcs_add (&from_gates, tw_graph_get_node (self, outcome->forced_to), gate);
    for (guint i = 0; i < outcome->moves->len; i++)
      arcs_add (&from_gates, tw_graph_get_node (self, g_array_index (outcome->moves, TwMove, i).to), gate);
  }
  for (guint i = 0; i < self->entrances->len; i++)
    escapes[g_array_index (self->entrances, int, i)] = TRUE;
  for (int node = 0; node < self->n_nodes; node++)
    if (escapes[node])
      queue[length++] = node;

  for (int next = 0; next < length; next++) {
    for (int list = 0; list < 2; list++) {
      const TwArcs *arcs = list ? &from_gates : &self->in;

      TW_FOR_EACH_ARC (arc, arcs, queue[next]) {
        if (!escapes[arc->node])
          queue[length++] = arc->node;
        escapes[arc->node] = TRUE;
      }
    }
  }
  arcs_clear (&from_gates);
  return escapes;
}
