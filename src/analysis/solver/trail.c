#include "analysis/solver/trail.h"

/* How a walk came to a tile. */
typedef struct {
  guint walk;
  int from;
  int hop; /* or, for a free step, -1 less its side */
} Visit;

struct TwTrails {
  const TwFlow *reach;
  const TwGraph *graph;
  Visit *visits; /* for each tile, and outside */
  int *queue;
  guint walk;
  int length;

  /* The trail so far. */
  GArray *moves;
  int tile;
  guint8 *state;
};

TwTrails *
tw_trails_new (const TwFlow *reach)
{
  TwTrails *self = g_new0 (TwTrails, 1);

  self->reach = reach;
  self->graph = reach->graph;
  self->visits = g_new0 (Visit, self->graph->movement->n_tiles + 1);
  self->queue = g_new (int, self->graph->movement->n_tiles + 1);
  self->state = g_malloc (tw_sets_count_bits ());
  return self;
}

void
tw_trails_free (TwTrails *self)
{
  g_free (self->visits);
  g_free (self->queue);
  g_free (self->state);
  g_free (self);
}

/* Goes back from the state to one that was reached before a gain, and returns its root. The arcs between the two are
 * put at the head of the list. */
static int
go_back_a_floor (TwTrails *self, int root, const TwGain *gain, GQueue *arcs)
{
  TW_SET_SCOPE;
  const TwGraph *graph = self->graph;
  int floor = gain->arc->floor, position = 0;
  g_autoptr (TwFlow) back = tw_flow_new_to (self->reach, root, self->state, floor);
  g_autofree guint8 *state = NULL;
  const TwGain *step = NULL;

  for (int i = graph->floors[floor], last = TW_NO_NODE; i < graph->floors[floor + 1]; i++) {
    int from = g_array_index (graph->merged, TwArc, i).from;
    const TwGain *first =
      from == last ? NULL : tw_flow_find_gain (back, from, tw_flow_get_earlier (self->reach, from, gain->time));

    last = from;
    if (first && (!step || first->time < step->time)) {
      step = first;
      root = from;
    }
  }
  if (step)
    tw_set_pick (tw_set_and (step->set, tw_flow_get_earlier (self->reach, root, gain->time)), self->state);
  state = g_memdup2 (self->state, tw_sets_count_bits ());
  for (; step && step->arc; step = tw_flow_find_state (back, step->arc->to, state)) {
    g_queue_push_nth (arcs, (gpointer) step->arc, position++);
    tw_change_make (&step->arc->change, state);
  }
  return root;
}

/* Goes back to the start, leaving the state there, and puts the merged arcs on the way at the head of the list. */
static void
go_back (TwTrails *self, int root, TwSet states, GQueue *arcs)
{
  const TwGain *gain = tw_flow_find_gain (self->reach, root, states);

  if (gain)
    tw_set_pick (tw_set_and (gain->set, states), self->state);
  for (; gain && gain->arc; gain = tw_flow_find_state (self->reach, root, self->state))
    root = go_back_a_floor (self, root, gain, arcs);
}

static void
visit (TwTrails *self, int tile, int from, int hop)
{
  if (self->visits[tile].walk != self->walk) {
    self->visits[tile] = (Visit){ self->walk, from, hop };
    self->queue[self->length++] = tile;
  }
}

static gboolean
is_at_rest (const TwGraph *graph, int node)
{
  return node == TW_NODE_OUTSIDE || TW_GRAPH_NODE (graph, node)->kind == TW_NODE_ROOM;
}

/* Visits the tiles that hops lead to without a change, and returns the hop that takes the wanted arc, if it is here. */
static const TwHop *
visit_hops (TwTrails *self, int tile, int wanted)
{
  TW_SET_SCOPE;
  const TwGraph *graph = self->graph;

  for (int index = tw_graph_get_hops (graph, tile); index >= 0; index = TW_GRAPH_HOP (graph, index)->next) {
    const TwHop *hop = TW_GRAPH_HOP (graph, index);
    const TwArc *arc = TW_GRAPH_ARC (graph, hop->arc);

    if (hop->arc == wanted)
      return hop;
    if (is_at_rest (graph, arc->from) && is_at_rest (graph, arc->to) && self->visits[hop->to].walk != self->walk &&
        tw_set_holds (tw_change_get_idle (&arc->change), self->state))
      visit (self, hop->to, tile, index);
  }
  return NULL;
}

static void
add_walk (TwTrails *self, int to)
{
  guint end = self->moves->len;

  for (int tile = to; tile != self->tile; tile = self->visits[tile].from)
    end++;
  g_array_set_size (self->moves, end);
  for (int tile = to; tile != self->tile; tile = self->visits[tile].from) {
    int hop = self->visits[tile].hop;

    g_array_index (self->moves, TwPlayMove, --end) =
      hop >= 0 ? TW_GRAPH_HOP (self->graph, hop)->move : (TwPlayMove){ .verb = TW_PLAY_STEP, .which = -1 - hop };
  }
  self->tile = to;
}

/* Takes the shortest way that changes nothing, to a tile or else to a hop of an arc, which it returns. */
static const TwHop *
walk (TwTrails *self, int to, int arc)
{
  const TwMovementIndex *movement = self->graph->movement;
  const TwHop *hop = NULL;
  int floor = 0, next = 0;

  self->walk++;
  self->length = 0;
  for (visit (self, self->tile, -1, -1); next < self->length; next++) {
    int tile = self->queue[next];
    guint ground = self->graph->ground[tile];

    if (tile == to || (ground & TW_GROUND_BUSY && (hop = visit_hops (self, tile, arc)))) {
      add_walk (self, tile);
      break;
    }
    if (tile < movement->starts[floor] || tile >= movement->starts[floor + 1])
      floor = tw_movement_index_get_location (movement, tile).floor;
    for (TwSide side = 0; side < TW_N_SIDES; side++)
      if (ground & 1U << side)
        visit (self, tw_step_freely (tile, side, ((const TwFloor *) movement->adventure->floors->pdata[floor])->width),
               tile, -1 - (int) side);
  }
  tw_sets_charge (next / 4);
  return hop;
}

static gboolean
take_arc (TwTrails *self, const TwArc *merged)
{
  const TwHop *hop = walk (self, -1, TW_GRAPH_HOP (self->graph, merged->hop)->arc);

  if (!hop)
    return FALSE;
  if (TW_GRAPH_NODE (self->graph, merged->from)->kind != TW_NODE_LANDING)
    g_array_append_val (self->moves, hop->move);
  self->tile = hop->to;
  tw_change_make (&TW_GRAPH_ARC (self->graph, hop->arc)->change, self->state);
  return TRUE;
}

/* Whether play takes the moves, and ends where the search did. From a landing it goes on further. */
static gboolean
replay (const TwTrails *self, TwNodeKind end)
{
  const TwGraph *graph = self->graph;
  g_autoptr (TwGame) game = tw_game_new (graph->pack);
  gboolean same = TRUE;
  TwLocation at;

  for (guint i = 0; same && i < self->moves->len; i++)
    same = tw_play_move (&game->play, &g_array_index (self->moves, TwPlayMove, i));
  tw_sets_charge (self->moves->len * 4 + game->play.pack_size / 32);
  if (!same || end == TW_NODE_LANDING)
    return same;

  for (int key = 0; key < (int) graph->pack->keys->len; key++)
    same &= !graph->bits->keys[key].count ||
            tw_bits_read_key (graph->bits, self->state, key) == (int) tw_play_get_key (&game->play, key);
  at = tw_game_get_location (game);
  return same &&
         self->tile == (at.floor < 0 ? graph->movement->n_tiles : tw_movement_index_get_number (graph->movement, at)) &&
         tw_play_get_status (&game->play) == (end == TW_NODE_FINISHED ? TW_PLAY_FINISHED
                                              : end == TW_NODE_LOST   ? TW_PLAY_LOST
                                                                      : TW_PLAY_PLAYING);
}

GArray *
tw_trails_find (TwTrails *self, TwTrailEnd end, guint8 *state)
{
  TW_SET_SCOPE;
  const TwNode *node = TW_GRAPH_NODE (self->graph, end.node);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (TwPlayMove));
  g_autoptr (GQueue) arcs = g_queue_new ();
  gboolean found = TRUE;

  self->moves = moves;
  self->tile = self->graph->movement->n_tiles;
  if (end.then)
    g_queue_push_head (arcs, (gpointer) end.then);
  go_back (self, node->root, tw_set_and (end.states, node->within), arcs);
  for (const GList *arc = arcs->head; found && arc && !tw_sets_are_spent (); arc = arc->next)
    found = take_arc (self, arc->data);
  if (end.tile >= 0)
    walk (self, end.tile, -1);
  if (tw_sets_are_spent ())
    return NULL;

  if (end.then)
    node = TW_GRAPH_NODE (self->graph, end.then->to);
  if (!found || (end.tile >= 0 && self->tile != end.tile) || !replay (self, node->kind)) {
    g_critical ("the checker and the rules of play disagree");
    tw_sets_give_up ();
    return NULL;
  }
  if (state)
    memcpy (state, self->state, tw_sets_count_bits ());
  return g_steal_pointer (&moves);
}
