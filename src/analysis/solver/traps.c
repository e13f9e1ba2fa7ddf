#include "analysis/solver/traps.h"

#include "analysis/solver/findings.h"

typedef struct {
  TwTrapKind kind;
  int key;
  TwSet states; /* of its root */
} Trap;

struct TwTraps {
  const TwSolver *solver;
  const TwGraph *graph;
  TwFlow *escapes;  /* the states from which the party can get outside or finish */
  Trap *traps;      /* for each node */
  GHashTable *lost; /* for a tile, a merged arc by which the party is lost there */
};

static TwSet
get_lacking (const TwTraps *self, int key)
{
  const TwKeyBits *bits = &self->graph->bits->keys[key];
  TwSet lacking = TW_SET_ALL;

  for (int i = 0; i < bits->count; i++)
    lacking = tw_set_minus (lacking, tw_set_of_bit (bits->first + i));
  return lacking;
}

/* `hopes` are the states in which a party there can escape. A key that was needed to get the missing one strands a
 * party too, so the one whose lack explains it all is preferred. */
static Trap
classify (const TwTraps *self, int root, TwSet hopes)
{
  TW_SET_SCOPE;
  TwSet reached = self->solver->reach->sets[root], stuck = tw_set_minus (reached, self->escapes->sets[root]);
  Trap trap = { TW_TRAP_NONE, -1, TW_SET_EMPTY };

  if (hopes == TW_SET_EMPTY)
    return (Trap){ TW_TRAP_NO_RETURN, -1, TW_SET_ALL };
  for (int key = 0; stuck != TW_SET_EMPTY && key < (int) self->graph->pack->keys->len; key++) {
    const TwKeyBits *bits = &self->graph->bits->keys[key];
    TwSet lacking = bits->count && !bits->is_lowered ? get_lacking (self, key) : TW_SET_EMPTY;
    TwSet stranded = tw_set_and (stuck, lacking);

    if (stranded == TW_SET_EMPTY || tw_sets_meet (hopes, lacking))
      continue;
    if (trap.kind == TW_TRAP_NONE || stranded == stuck)
      trap = (Trap){ TW_TRAP_STRANDED, key, tw_set_keep (lacking) };
    if (stranded == stuck)
      break;
  }
  return trap;
}

/* The root of a room, or of the room round a tile with offers; else TW_NO_NODE. */
static int
find_room (const TwGraph *graph, int index)
{
  const TwNode *node = TW_GRAPH_NODE (graph, index);

  if (node->kind == TW_NODE_OFFERS)
    return TW_GRAPH_NODE (graph, graph->rooms[node->tile])->root;
  return node->kind == TW_NODE_ROOM ? node->root : TW_NO_NODE;
}

static void
classify_rooms (TwTraps *self)
{
  TW_SET_SCOPE;
  const TwGraph *graph = self->graph;
  int n_nodes = (int) graph->nodes->len;
  g_autofree TwSet *hopes = g_new0 (TwSet, n_nodes);
  g_autofree Trap *of_roots = g_new0 (Trap, n_nodes);

  for (int i = 0; i < n_nodes; i++)
    if (find_room (graph, i) != TW_NO_NODE)
      hopes[find_room (graph, i)] = tw_set_or (hopes[find_room (graph, i)], self->escapes->sets[i]);
  for (int i = 0; i < n_nodes; i++)
    if (find_room (graph, i) == i)
      of_roots[i] = classify (self, i, hopes[i]);
  for (int i = 0; i < n_nodes; i++) {
    int room = find_room (graph, i);

    if (room != TW_NO_NODE && tw_flow_meets (self->solver->reach, i, of_roots[room].states))
      self->traps[i] = of_roots[room];
    else if (self->solver->loops->sets[i] != TW_SET_EMPTY)
      self->traps[i] = (Trap){ TW_TRAP_LOOP, -1, self->solver->loops->sets[i] };
  }
}

static TwSet
find_takers (const TwArc *arc, const TwFlow *from, TwSet to)
{
  return to == TW_SET_EMPTY ? to : tw_set_and (from->sets[arc->from], tw_change_reverse (&arc->change, to));
}

TwTraps *
tw_traps_new (const TwSolver *solver)
{
  const TwGraph *graph = solver->graph;
  TwTraps *self = g_new (TwTraps, 1);

  *self =
    (TwTraps){ solver, graph, tw_flow_new (graph), g_new0 (Trap, graph->nodes->len), g_hash_table_new (NULL, NULL) };
  tw_flow_add (self->escapes, TW_NODE_OUTSIDE, TW_SET_ALL);
  tw_flow_add (self->escapes, TW_NODE_FINISHED, TW_SET_ALL);
  tw_flow_spread_back (self->escapes, solver->reach, FALSE);
  classify_rooms (self);

  for (guint i = 0; i < graph->merged->len; i++) {
    TW_SET_SCOPE;
    TwArc *arc = &g_array_index (graph->merged, TwArc, i);

    if (arc->to == TW_NODE_LOST && find_takers (arc, solver->reach, TW_SET_ALL) != TW_SET_EMPTY)
      g_hash_table_insert (self->lost, GINT_TO_POINTER (TW_GRAPH_HOP (graph, arc->hop)->to), arc);
  }
  return self;
}

void
tw_traps_free (TwTraps *self)
{
  tw_flow_free (self->escapes);
  g_free (self->traps);
  g_hash_table_unref (self->lost);
  g_free (self);
}

static int
find_node (const TwTraps *self, TwTrapKind kind, int tile)
{
  for (TwNodeKind own = TW_NODE_ROOM; own <= TW_NODE_LANDING; own++) {
    int node = tw_graph_find_node (self->graph, tile, own);

    if (node != TW_NO_NODE && self->traps[node].kind == kind)
      return node;
  }
  return TW_NO_NODE;
}

gboolean
tw_traps_find (const TwTraps *self, TwTrapKind kind, int tile, int *key)
{
  int node = find_node (self, kind, tile);

  *key = node == TW_NO_NODE ? -1 : self->traps[node].key;
  return node != TW_NO_NODE;
}

GArray *
tw_traps_lead (TwTraps *self, TwTrapKind kind, int tile)
{
  TW_SET_SCOPE;
  const TwArc *arc = kind == TW_TRAP_LOST ? g_hash_table_lookup (self->lost, GINT_TO_POINTER (tile)) : NULL;
  int node = find_node (self, kind, tile);

  if (arc)
    return tw_trails_find (self->solver->trails,
                           (TwTrailEnd){ arc->from, find_takers (arc, self->solver->reach, TW_SET_ALL), arc, -1 },
                           NULL);
  if (node == TW_NO_NODE)
    return NULL;
  return tw_trails_find (self->solver->trails, (TwTrailEnd){ node, self->traps[node].states, NULL, tile }, NULL);
}

/* The states that no other trap accounts for, and the landings that lead to them. */
static TwFlow *
find_unexplained (const TwTraps *self)
{
  TW_SET_SCOPE;
  const TwSolver *solver = self->solver;
  TwFlow *flow = tw_flow_new (self->graph);

  for (int root = 0; root < (int) self->graph->nodes->len; root++)
    if (root == TW_NODE_OUTSIDE || find_room (self->graph, root) != TW_NO_NODE)
      tw_flow_add (
        flow, root,
        tw_set_minus (tw_set_minus (solver->reach->sets[root], solver->good->sets[root]), self->traps[root].states));
  tw_flow_spread_back (flow, solver->reach, TRUE);
  return flow;
}

typedef struct {
  const TwGraph *graph;
  TwGame *game;
  guint *ranks; /* for each lock, from 1 in the order that the solution passes them, or 0 */
  guint count;
} Ranking;

static void
rank_lock (void *user_data, TwPlayNews news, size_t number)
{
  Ranking *self = user_data;
  const TwPackedPart *part = news == TW_PLAY_PASSED ? tw_pack_get_part (self->graph->pack, number) : NULL;
  TwLocation at = tw_game_get_location (self->game);
  int lock;

  if (!part)
    return;
  lock = tw_graph_find_lock (
    self->graph, (TwLock){ part->gate ? tw_location (part->gate->at, at.floor) : at, part->rule, part->gate });
  if (lock >= 0 && !self->ranks[lock])
    self->ranks[lock] = ++self->count;
}

static guint *
rank_locks (const TwSolver *solver)
{
  g_autoptr (TwGame) game = tw_game_new (solver->graph->pack);
  Ranking ranking = { .graph = solver->graph, .game = game, .ranks = g_new0 (guint, solver->graph->locks->len + 1) };

  game->play.tell = rank_lock;
  game->play.user_data = &ranking;
  for (guint i = 0; solver->solution && i < solver->solution->len; i++)
    tw_play_move (&game->play, &g_array_index (solver->solution, TwPlayMove, i));
  return ranking.ranks;
}

static void
find_outcome (const TwTraps *self, int root, const guint8 *state, const guint *ranks, TwSoftLock *trap)
{
  g_autoptr (TwFlow) after = tw_flow_new_from (self->graph, root, state, FALSE);
  g_autoptr (GArray) barred = tw_flow_list_barred_locks (after);
  guint first = G_MAXUINT;

  trap->is_shut_in = after->sets[TW_NODE_OUTSIDE] == TW_SET_EMPTY;
  for (guint i = 0; i < barred->len; i++) {
    guint lock = g_array_index (barred, guint, i);

    if (ranks[lock] && ranks[lock] < first) {
      first = ranks[lock];
      trap->barred = TW_GRAPH_LOCK (self->graph, lock);
    }
  }
}

static void
clear_soft_lock (gpointer trap)
{
  g_array_unref (((TwSoftLock *) trap)->moves);
}

GArray *
tw_traps_list_soft_locks (TwTraps *self)
{
  const TwGraph *graph = self->graph;
  g_autoptr (TwFlow) unexplained = find_unexplained (self);
  g_autoptr (GHashTable) tiles = g_hash_table_new (NULL, NULL);
  g_autofree guint *ranks = rank_locks (self->solver);
  g_autofree guint8 *state = g_malloc (tw_sets_count_bits ());
  GArray *found = g_array_new (FALSE, FALSE, sizeof (TwSoftLock));

  g_array_set_clear_func (found, clear_soft_lock);
  for (guint i = 0; i < graph->merged->len; i++) {
    TW_SET_SCOPE;
    const TwArc *arc = &g_array_index (graph->merged, TwArc, i);
    gpointer tile = GINT_TO_POINTER (TW_GRAPH_HOP (graph, arc->hop)->to);
    TwSet takers = find_takers (arc, self->solver->good, unexplained->sets[arc->to]);
    TwSoftLock trap = { 0 };

    if (takers == TW_SET_EMPTY || !g_hash_table_add (tiles, tile))
      continue;
    trap.moves = tw_trails_find (self->solver->trails, (TwTrailEnd){ arc->from, takers, arc, -1 }, state);
    if (!trap.moves)
      break;
    find_outcome (self, arc->to, state, ranks, &trap);
    if (tw_sets_are_spent ())
      trap = (TwSoftLock){ .moves = trap.moves };
    g_array_append_val (found, trap);
  }
  return found;
}
