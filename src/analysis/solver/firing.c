#include "analysis/solver/firing.h"

#include "analysis/solver/values.h"

#define EXIT (-1)
#define QUESTION (-2)

/* Something that can stand on a tile. */
typedef struct {
  int to;              /* a tile, EXIT or QUESTION */
  const TwRule *rule;  /* the one that asks */
  const gpointer *ask; /* where its branch holds the question, which tells two that are alike apart */
  int bit;             /* -1 if it always stands */
} Offer;

/* One move that is being made. */
typedef struct {
  TwGraph *graph;
  const TwAdventure *adventure;
  int node;
  TwHop hop;
  TwValues values;
  TwSet going;   /* the states in which the move has not yet ended */
  TwSet firing;  /* those in which rules still fire */
  TwSet refused; /* those in which a lock has failed */

  /* Where the party is. */
  int tile;
  TwLocation at;
  const TwEvent *event;
  GArray *offers;
} Move;

/* -1 for rock, and for no tile. */
static int
find_open_tile (const Move *self, TwLocation at)
{
  return tw_adventure_get_landing (self->adventure, at) == TW_LANDING_OPEN
           ? tw_movement_index_get_number (self->graph->movement, at)
           : -1;
}

static int
count_destinations (const TwAction *action)
{
  return action->kind == TW_ACTION_PASS ? 1 : tw_action_count_destinations (action);
}

static int
find_destination (const Move *self, const TwRule *rule, const TwAction *action, int index)
{
  if (action->kind == TW_ACTION_PASS)
    return find_open_tile (self, tw_adventure_step (self->adventure, self->at, tw_rule_get_side (rule)));
  if (action->stops && action->stops[index] == self->at.floor)
    return -1;
  return find_open_tile (self, tw_action_get_destination (action, index, self->at));
}

static Offer *
find_offer (const Move *self, Offer wanted)
{
  tw_sets_charge (self->offers->len / 8);
  for (guint i = 0; i < self->offers->len; i++) {
    Offer *offer = &g_array_index (self->offers, Offer, i);

    if (offer->to == wanted.to && offer->rule == wanted.rule && offer->ask == wanted.ask)
      return offer;
  }
  return NULL;
}

static void
list_offer (Move *self, Offer offer, gboolean always)
{
  if (!find_offer (self, offer))
    g_array_append_val (self->offers, offer);
  if (always)
    find_offer (self, offer)->bit = -1;
}

static void
list_offers (Move *self, const TwRule *rule, const GPtrArray *actions, gboolean forces, gboolean always)
{
  for (guint i = 0; i < actions->len; i++) {
    const TwAction *action = actions->pdata[i];

    if (action->kind == TW_ACTION_EXIT)
      list_offer (self, (Offer){ .to = EXIT }, always);
    if (action->kind == TW_ACTION_ASK)
      list_offer (self, (Offer){ QUESTION, rule, &actions->pdata[i], 0 }, FALSE);
    for (guint next = 0; next < action->choices->len; next++)
      list_offers (self, rule, ((const TwRule *) action->choices->pdata[next])->actions[TW_BRANCH_THEN], TRUE, FALSE);
    if (forces && tw_actions[action->kind].motion == TW_MOTION_FORCED)
      continue;
    for (int next = 0; next < count_destinations (action); next++)
      if (find_destination (self, rule, action, next) >= 0)
        list_offer (self, (Offer){ .to = find_destination (self, rule, action, next) }, always);
  }
}

static void
set_tile (Move *self, int tile)
{
  guint n_bits = 0;

  self->tile = tile;
  self->at = tw_movement_index_get_location (self->graph->movement, tile);
  self->event = tw_adventure_get_event_at (self->adventure, self->at);
  g_array_set_size (self->offers, 0);
  for (guint i = 0; self->event && i < self->event->rules->len; i++) {
    const TwRule *rule = self->event->rules->pdata[i];

    for (TwBranch branch = 0; branch < TW_N_BRANCHES; branch++)
      list_offers (self, rule, rule->actions[branch], rule->when == TW_TRIGGER_ENTER,
                   branch == TW_BRANCH_THEN && tw_rule_always_greets (rule));
  }
  for (guint i = 0; i < self->offers->len; i++)
    if (g_array_index (self->offers, Offer, i).bit == 0)
      g_array_index (self->offers, Offer, i).bit = tw_bits_get_offer (self->graph->bits, n_bits++);
}

static TwSet
get_standing (const Move *self, const Offer *offer)
{
  return !offer ? TW_SET_EMPTY : offer->bit < 0 ? TW_SET_ALL : tw_values_get (&self->values, offer->bit);
}

static void
set_standing (Move *self, const Offer *offer, TwSet when, TwSet value)
{
  if (offer->bit >= 0)
    tw_values_set (&self->values, offer->bit, when, value);
}

static void
clear_offers (Move *self, TwSet when, gboolean only_questions)
{
  for (guint i = 0; i < self->offers->len; i++)
    if (!only_questions || g_array_index (self->offers, Offer, i).to == QUESTION)
      set_standing (self, &g_array_index (self->offers, Offer, i), when, TW_SET_EMPTY);
}

static void
add_sign (Move *self, TwSignKind kind, int subject, TwSet when)
{
  if (when != TW_SET_EMPTY)
    g_array_append_vals (self->graph->signs, &(TwSign){ kind, subject, self->tile, self->node, tw_set_keep (when) }, 1);
}

/* Returns the states of `when` in which it holds. */
static TwSet
try_lock (Move *self, TwLock lock, TwSet when, TwSet holds)
{
  TwSet passes = tw_set_and (when, holds);

  if (holds != TW_SET_ALL && when != TW_SET_EMPTY) {
    add_sign (self, TW_SIGN_TRIES, tw_graph_add_lock (self->graph, lock), when);
    add_sign (self, TW_SIGN_PASSES, tw_graph_add_lock (self->graph, lock), passes);
  } else if (when != TW_SET_EMPTY && lock.rule && tw_rule_is_locked (lock.rule)) {
    add_sign (self, TW_SIGN_PASSES, tw_graph_add_lock (self->graph, lock), passes);
  }
  return passes;
}

static TwSet
try_rule (Move *self, const TwRule *rule, TwSet when)
{
  return try_lock (self, (TwLock){ self->at, rule, NULL }, when, tw_values_test_lock (&self->values, rule->needs));
}

/* Ends the move in some states, with the party in a tile's node of that kind. */
static void
end (Move *self, TwSet when, TwNodeKind kind, int tile)
{
  if (when == TW_SET_EMPTY)
    return;
  if (kind == TW_NODE_OFFERS)
    tw_graph_add_node (self->graph, tile, TW_NODE_ROOM);
  else
    clear_offers (self, when, FALSE);
  self->hop.to = tile;
  tw_graph_add_hop (self->graph, self->hop, self->node,
                    kind < TW_NODE_ROOM ? (int) kind : tw_graph_add_node (self->graph, tile, kind),
                    tw_values_make_change (&self->values, when));
  self->going = tw_set_minus (self->going, when);
  self->firing = tw_set_minus (self->firing, when);
}

static void
stay (Move *self, TwSet when)
{
  TwSet offered = TW_SET_EMPTY;

  for (guint i = 0; i < self->offers->len; i++)
    if (g_array_index (self->offers, Offer, i).bit >= 0)
      offered = tw_set_or (offered, get_standing (self, &g_array_index (self->offers, Offer, i)));
  end (self, tw_set_and (when, offered), TW_NODE_OFFERS, self->tile);
  end (self, tw_set_minus (when, offered), TW_NODE_ROOM, self->tile);
}

static void
force (Move *self, int to, TwSet when)
{
  if (to < 0)
    end (self, when, TW_NODE_LOST, self->tile);
  else
    end (self, when, self->graph->ground[to] & TW_GROUND_EVENTFUL ? TW_NODE_LANDING : TW_NODE_ROOM, to);
}

static void
change_key (Move *self, const TwAction *action, TwSet when)
{
  int key = tw_pack_find_key (self->graph->pack, action->key);

  if (key < 0)
    return;
  tw_values_change_key (&self->values, key, action->kind, action->amount, when);
  if (action->kind == TW_ACTION_TOGGLE || (action->kind != TW_ACTION_TAKE && action->amount > 0))
    add_sign (self, TW_SIGN_GAINS, key, when);
}

/* `rule` is the event's own, however deep in questions the actions are. */
static void
run (Move *self, const TwRule *rule, const GPtrArray *actions, TwSet when, gboolean forces)
{
  for (guint i = 0; i < actions->len && when != TW_SET_EMPTY; i++) {
    const TwAction *action = actions->pdata[i];
    gboolean is_forced = tw_actions[action->kind].motion == TW_MOTION_FORCED;

    change_key (self, action, when);
    if (action->kind == TW_ACTION_WIN) {
      end (self, when, TW_NODE_FINISHED, self->tile);
    } else if (action->kind == TW_ACTION_EXIT) {
      set_standing (self, find_offer (self, (Offer){ .to = EXIT }), when, TW_SET_ALL);
    } else if (action->kind == TW_ACTION_ASK) {
      clear_offers (self, when, TRUE);
      set_standing (self, find_offer (self, (Offer){ QUESTION, rule, &actions->pdata[i], 0 }), when, TW_SET_ALL);
    }
    for (int next = 0; next < count_destinations (action); next++) {
      int to = find_destination (self, rule, action, next);

      if (is_forced && forces)
        force (self, to, when);
      else if (to >= 0)
        set_standing (self, find_offer (self, (Offer){ .to = to }), when, TW_SET_ALL);
    }
    if (is_forced || action->kind == TW_ACTION_WIN) {
      self->firing = tw_set_minus (self->firing, when);
      return;
    }
  }
}

static gboolean
is_fired (const TwRule *rule, TwTrigger when, TwSide side)
{
  return rule->when == when && (when == TW_TRIGGER_ENTER || when == TW_TRIGGER_USE || tw_rule_get_side (rule) == side ||
                                tw_rule_get_side (rule) == TW_NO_SIDE);
}

static void
fire (Move *self, TwTrigger when, TwSide side)
{
  self->firing = self->going;
  self->refused = TW_SET_EMPTY;
  for (guint i = 0; self->event && i < self->event->rules->len; i++) {
    const TwRule *rule = self->event->rules->pdata[i];
    TwSet tried = self->firing, passed, failed;
    int mark = -1;

    if (!is_fired (rule, when, side))
      continue;
    if (tw_bits_needs_mark (self->graph->bits, rule)) {
      mark = tw_bits_get_mark (self->graph->bits, self->tile, &self->event->rules->pdata[i]);
      tried = tw_set_minus (tried, tw_values_get (&self->values, mark));
    }
    passed = try_rule (self, rule, tried);
    failed = tw_set_minus (tried, passed);
    if (mark >= 0)
      tw_values_set (&self->values, mark, passed, TW_SET_ALL);
    self->refused = tw_set_or (self->refused, failed);
    run (self, rule, rule->actions[TW_BRANCH_THEN], passed, when == TW_TRIGGER_ENTER);
    run (self, rule, rule->actions[TW_BRANCH_ELSE], failed, when == TW_TRIGGER_ENTER);
  }
}

static void
arrive (Move *self, int tile)
{
  if (self->going == TW_SET_EMPTY)
    return;
  clear_offers (self, TW_SET_ALL, FALSE);
  set_tile (self, tile);
  if (self->graph->ground[tile] & TW_GROUND_EVENTFUL) {
    add_sign (self, TW_SIGN_ARRIVES, tile, self->going);
    fire (self, TW_TRIGGER_ENTER, TW_NO_SIDE);
  }
  stay (self, self->going);
}

static const TwGate *
get_gate (const Move *self, TwSide side)
{
  return tw_floor_get_gate (tw_adventure_get_floor (self->adventure, self->at.floor), tw_location_get_point (self->at),
                            side);
}

/* The mark that one of a gate's members stands for. */
static int
get_gate_mark (const Move *self, const TwGate *gate, gconstpointer member)
{
  int tile = tw_movement_index_get_number (self->graph->movement, tw_location (gate->at, self->at.floor));

  return tw_bits_get_mark (self->graph->bits, tile, member);
}

static TwSet
try_gate (Move *self, const TwGate *gate)
{
  TwSet found = gate->hidden ? tw_values_get (&self->values, get_gate_mark (self, gate, &gate->hidden)) : TW_SET_ALL;
  TwSet holds =
    gate->spends && !gate->opens->len
      ? tw_values_test_key (&self->values, tw_pack_find_key (self->graph->pack, gate->spends), 1, TW_MAX_COUNT)
      : tw_values_test_lock (&self->values, gate->opens);

  if (gate->spends)
    holds = tw_set_or (holds, tw_values_get (&self->values, get_gate_mark (self, gate, &gate->spends)));
  return try_lock (self, (TwLock){ tw_location (gate->at, self->at.floor), NULL, gate }, found, holds);
}

static void
open_door (Move *self, TwSide side)
{
  TwSet changed = TW_SET_EMPTY;
  g_autofree TwSet *before = g_new (TwSet, self->offers->len);
  guint count = self->offers->len;

  for (guint i = 0; i < count; i++)
    before[i] = get_standing (self, &g_array_index (self->offers, Offer, i));
  fire (self, TW_TRIGGER_OPEN, side);
  for (guint i = 0; i < count; i++)
    changed = tw_set_or (changed, tw_set_xor (before[i], get_standing (self, &g_array_index (self->offers, Offer, i))));
  stay (self, tw_set_and (self->going, tw_set_or (changed, self->refused)));
}

static void
step (Move *self, TwSide side)
{
  const TwGate *gate = get_gate (self, side);
  TwEdge edge = tw_tile_get_side (tw_adventure_find_tile (self->adventure, self->at), side);
  int to = find_open_tile (self, tw_adventure_step (self->adventure, self->at, side));

  if (gate)
    self->going = try_gate (self, gate);
  else if (!tw_edge_is_passable (edge))
    return;
  if (edge == TW_EDGE_DOOR)
    open_door (self, side);
  if (to < 0) {
    stay (self, self->going);
    return;
  }
  if (gate && gate->spends) {
    int paid = get_gate_mark (self, gate, &gate->spends);

    tw_values_change_key (&self->values, tw_pack_find_key (self->graph->pack, gate->spends), TW_ACTION_TAKE, 1,
                          tw_set_minus (self->going, tw_values_get (&self->values, paid)));
    tw_values_set (&self->values, paid, TW_SET_ALL, TW_SET_ALL);
  }
  arrive (self, to);
}

static void
examine (Move *self, TwTrigger when, TwSide side)
{
  const TwGate *gate = when == TW_TRIGGER_SEARCH ? get_gate (self, side) : NULL;

  if (gate && gate->hidden)
    tw_values_set (&self->values, get_gate_mark (self, gate, &gate->hidden), TW_SET_ALL, TW_SET_ALL);
  fire (self, when, side);
  if (self->values.writes->len)
    stay (self, self->going);
}

static void
go_out (Move *self)
{
  TwSet exit = get_standing (self, find_offer (self, (Offer){ .to = EXIT }));

  if (!self->graph->pack->has_win)
    end (self, exit, TW_NODE_FINISHED, self->tile);
  end (self, tw_set_and (self->going, tw_adventure_find_entrance (self->adventure, self->at) >= 0 ? TW_SET_ALL : exit),
       TW_NODE_OUTSIDE, self->graph->movement->n_tiles);
}

static void
answer (Move *self, const Offer *question, guint index)
{
  const TwRule *choice = ((const TwAction *) *question->ask)->choices->pdata[index];

  self->going = try_rule (self, choice, get_standing (self, question));
  clear_offers (self, TW_SET_ALL, TRUE);
  run (self, question->rule, choice->actions[TW_BRANCH_THEN], self->going, TRUE);
  stay (self, self->going);
}

/* Returns the move, back on its first tile with nothing done yet. */
static Move *
begin (Move *self, TwPlayVerb verb, guint which)
{
  self->hop.move = (TwPlayMove){ .verb = verb, .which = which };
  self->going = TW_SET_ALL;
  self->firing = TW_SET_EMPTY;
  g_array_set_size (self->values.writes, 0);
  if (self->hop.from == self->graph->movement->n_tiles)
    g_array_set_size (self->offers, 0);
  else if (self->tile != self->hop.from)
    set_tile (self, self->hop.from);
  return self;
}

static void
take_offers (Move *self)
{
  for (guint i = 0; i < begin (self, TW_PLAY_GO, 0)->offers->len; i++) {
    Offer offer = g_array_index (self->offers, Offer, i);

    if (offer.to >= 0) {
      self->hop.move.to = tw_location_to_place (tw_movement_index_get_location (self->graph->movement, offer.to));
      self->going = get_standing (self, &offer);
      arrive (self, offer.to);
    }
    for (guint next = 0; offer.ask && next < ((const TwAction *) *offer.ask)->choices->len; next++)
      answer (begin (self, TW_PLAY_ANSWER, next), &offer, next);
  }
}

static void
make_moves (Move *self, int tile)
{
  TW_SET_SCOPE;

  self->hop.from = tile;
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    if (self->values.had_offers || !(self->graph->ground[tile] & 1U << side))
      step (begin (self, TW_PLAY_STEP, side), side);
    examine (begin (self, TW_PLAY_FACE, side), TW_TRIGGER_FACE, side);
    examine (begin (self, TW_PLAY_SEARCH, side), TW_TRIGGER_SEARCH, side);
  }
  examine (begin (self, TW_PLAY_USE, 0), TW_TRIGGER_USE, TW_NO_SIDE);
  go_out (begin (self, TW_PLAY_OUT, 0));
  take_offers (self);
}

static void
explore_node (Move *self, int index)
{
  TW_SET_SCOPE;
  TwNode node = *TW_GRAPH_NODE (self->graph, index);

  self->node = index;
  self->hop.from = node.tile;
  self->values.had_offers = node.kind == TW_NODE_OFFERS;
  for (guint i = 0; node.kind == TW_NODE_OUTSIDE && i < self->adventure->entrances->len; i++) {
    int tile = find_open_tile (self, tw_adventure_get_entrance (self->adventure, (int) i)->at);

    if (tile >= 0)
      arrive (begin (self, TW_PLAY_IN, i), tile);
  }
  for (guint i = 0; node.kind == TW_NODE_ROOM && i < node.busy_tiles->len && !tw_sets_are_spent (); i++)
    make_moves (self, g_array_index (node.busy_tiles, int, i));
  if (node.kind == TW_NODE_OFFERS)
    make_moves (self, node.tile);
  if (node.kind == TW_NODE_LANDING)
    arrive (begin (self, TW_PLAY_IN, 0), node.tile);
}

void
tw_graph_explore (TwGraph *self)
{
  g_autoptr (GArray) writes = g_array_new (FALSE, FALSE, sizeof (TwWrite));
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (Offer));
  int n_floors = self->n_floors, floor = 0;
  g_autofree GQueue *waiting = g_new0 (GQueue, n_floors);
  Move move = { self, self->pack->adventure, .values = { self->bits, writes, FALSE }, .tile = -1, .offers = offers };

  for (guint n_known = 0; floor < n_floors || n_known < self->nodes->len;) {
    if (n_known < self->nodes->len) {
      floor = MIN (floor, TW_GRAPH_NODE (self, n_known)->floor);
      g_queue_push_tail (&waiting[TW_GRAPH_NODE (self, n_known)->floor], GINT_TO_POINTER (n_known));
      n_known++;
    } else if (g_queue_is_empty (&waiting[floor])) {
      floor++;
    } else {
      explore_node (&move, GPOINTER_TO_INT (g_queue_pop_head (&waiting[floor])));
    }
  }
}
