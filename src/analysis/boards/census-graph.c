#include "analysis/boards/census-graph.h"

#include <stdlib.h>
#include <string.h>

#define N_VALUES 16
#define N_TALLIES TW_TALLY (32, 0, 0)
#define LAST_NUMBER (TW_CODE_LENGTH - 1)

/* A numbered square touches only unnumbered ones. Each of those is on the frontier from its first numbered neighbour
 * until its last, and is all zeros before and after. */
typedef struct {
  guint8 groups[TW_BOARD_SQUARES];     /* equal for squares that are joined; from 1, in order of appearance */
  guint8 ways_out[TW_BOARD_SQUARES];   /* so far, up to 2, for squares that can be dead ends */
  guint8 open_fours[TW_BOARD_SQUARES]; /* by north-west square: its first numbered square put no wall inside */
} Frontier;

typedef struct {
  int value;
  TwTally tally;
  int to;
} Arc;

/* A node's arcs and terms are runs of the graph's arrays. Its terms count the ways to finish a board from it. */
typedef struct {
  int first_arc, n_arcs;
  int first_term, n_terms;
} Node;

struct _TwCensusGraph {
  GArray *nodes, *arcs, *terms;
};

/* What lies round a numbered square: across each side, and clockwise from it. */
typedef struct {
  int value;        /* the side's, in the code */
  int square;       /* or -1 across the rim */
  gboolean is_last; /* this is the last numbered square to touch it */
  gboolean may_be_end;

  int four; /* the block that has this side and the next inside it, or -1 */
  int four_value;
  gboolean ends_four;
} Around;

/* A square on the rim has at most one wall, and none against a corner. An inner one is neither bare nor shut in. */
gboolean
tw_census_allows (int number, int value)
{
  static const guint16 allowed[TW_CODE_LENGTH] = { 0x0007, 0x0103, 0x0007, 0x7ffe, 0x0103, 0x7ffe,
                                                   0x7ffe, 0x0015, 0x7ffe, 0x0111, 0x0015, 0x0111 };

  return allowed[number] >> value & 1;
}

static Around
look_around (int number, TwSide side)
{
  TwPoint at = tw_square_from_number (number);
  TwSide next = (side + 1) % TW_N_SIDES;
  TwPoint beyond = tw_point_step (at, side), across = tw_point_step (beyond, next);
  Around around = { .value = tw_code_get_side_value (side), .square = -1, .four = -1, .is_last = TRUE };

  if (!tw_rect_contains (TW_BOARD_BOUNDS, beyond))
    return around;
  around.square = tw_square_index (beyond);
  around.may_be_end = tw_square_get_kind (beyond) == TW_SQUARE_PLAIN || tw_square_get_kind (beyond) == TW_SQUARE_HOME;
  for (TwSide other = 0; other < TW_N_SIDES; other++)
    if (tw_edges_at (beyond, other) && tw_square_get_number (tw_point_step (beyond, other)) > number)
      around.is_last = FALSE;
  if (tw_rect_contains (TW_BOARD_BOUNDS, across)) {
    around.four = tw_square_index ((TwPoint){ MIN (at.x, across.x), MIN (at.y, across.y) });
    around.four_value = around.value | tw_code_get_side_value (next);
    around.ends_four = across.y < at.y;
  }
  return around;
}

/* Adds a numbered square's walls to the frontier, and returns what they settle. */
static TwTally
add_square (Frontier *frontier, const Around *around, int value)
{
  const guint8 joined = TW_BOARD_SQUARES;
  int n_walls = 0, n_open = 0, n_dead_ends = 0, n_fours = 0;

  for (const Around *side = around; side < around + TW_N_SIDES; side++) {
    if (side->square < 0)
      continue;
    if (!frontier->groups[side->square])
      frontier->groups[side->square] = joined + 1 + (side - around);
    if (value & side->value) {
      n_walls++;
    } else {
      guint8 group = frontier->groups[side->square];

      n_open++;
      frontier->ways_out[side->square] += side->may_be_end && frontier->ways_out[side->square] < 2;
      for (int i = 0; i < TW_BOARD_SQUARES; i += 2)
        if (frontier->groups[i] == group)
          frontier->groups[i] = joined;
    }
    n_dead_ends += side->is_last && frontier->ways_out[side->square] == 1;
    if (side->four >= 0) {
      gboolean open = !(value & side->four_value);

      n_fours += side->ends_four && open && frontier->open_fours[side->four];
      frontier->open_fours[side->four] = open && !side->ends_four;
    }
  }
  return TW_TALLY (n_walls, n_dead_ends + (n_open == 1), n_fours);
}

/* Drops the squares that are done with. FALSE if a group goes with them that nothing can join any more. */
static gboolean
move_frontier (Frontier *frontier, const Around *around, gboolean is_end)
{
  guint8 names[TW_BOARD_SQUARES + 1 + TW_N_SIDES] = { 0 };
  guint32 dropped = 0, kept = 0;
  int n_names = 0;

  for (const Around *side = around; side < around + TW_N_SIDES; side++) {
    if (side->square >= 0 && side->is_last) {
      dropped |= 1U << frontier->groups[side->square];
      frontier->groups[side->square] = frontier->ways_out[side->square] = 0;
    }
  }
  for (int i = 0; i < TW_BOARD_SQUARES; i += 2) {
    guint8 group = frontier->groups[i];

    if (group && !names[group])
      names[group] = ++n_names;
    kept |= 1U << group;
    frontier->groups[i] = names[group];
  }
  return __builtin_popcount (dropped & ~kept) == (is_end ? 1 : 0);
}

static guint
hash_frontier (gconstpointer data)
{
  const Frontier *frontier = data;
  guint hash = 0;

  for (int i = 0; i < TW_BOARD_SQUARES; i++)
    hash = hash * 131 + frontier->groups[i] * 6 + frontier->ways_out[i] * 2 + frontier->open_fours[i];
  return hash;
}

static gboolean
equal_frontiers (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Frontier)) == 0;
}

/* Adds the nodes of one layer, with their arcs, and returns the frontiers of the next. */
static GPtrArray *
add_layer (TwCensusGraph *self, int number, const GPtrArray *frontiers)
{
  g_autoptr (GHashTable) known = g_hash_table_new (hash_frontier, equal_frontiers);
  GPtrArray *following = g_ptr_array_new_with_free_func (g_free);
  guint first_following = self->nodes->len + frontiers->len;
  Around around[TW_N_SIDES];

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    around[side] = look_around (number, side);
  for (guint i = 0; i < frontiers->len; i++) {
    Node node = { .first_arc = (int) self->arcs->len };

    for (int value = 0; value < N_VALUES; value++) {
      Frontier next = *(const Frontier *) frontiers->pdata[i];
      Arc arc = { .value = value };

      if (!tw_census_allows (number, value))
        continue;
      arc.tally = add_square (&next, around, value);
      if (!move_frontier (&next, around, number == LAST_NUMBER))
        continue;
      if (!(arc.to = GPOINTER_TO_INT (g_hash_table_lookup (known, &next)))) {
        arc.to = (int) (first_following + following->len);
        g_ptr_array_add (following, g_memdup2 (&next, sizeof next));
        g_hash_table_insert (known, following->pdata[following->len - 1], GINT_TO_POINTER (arc.to));
      }
      g_array_append_val (self->arcs, arc);
      node.n_arcs++;
    }
    g_array_append_val (self->nodes, node);
  }
  return following;
}

static int
compare_terms (const void *a, const void *b)
{
  return ((const TwTerm *) a)->tally - ((const TwTerm *) b)->tally;
}

/* `sums` is all zeros before and after. */
static void
count_endings (TwCensusGraph *self, Node *node, int *sums, TwTerm *found)
{
  node->first_term = (int) self->terms->len;
  for (int i = 0; i < node->n_arcs; i++) {
    const Arc *arc = &g_array_index (self->arcs, Arc, node->first_arc + i);
    const Node *to = &g_array_index (self->nodes, Node, arc->to);
    const TwTerm *terms = &g_array_index (self->terms, TwTerm, to->first_term);

    for (int j = 0; j < to->n_terms; j++) {
      TwTally tally = arc->tally + terms[j].tally;

      if (!sums[tally])
        found[node->n_terms++].tally = tally;
      sums[tally] += terms[j].count;
    }
  }
  for (int i = 0; i < node->n_terms; i++) {
    found[i].count = sums[found[i].tally];
    sums[found[i].tally] = 0;
  }
  qsort (found, node->n_terms, sizeof (TwTerm), compare_terms);
  g_array_append_vals (self->terms, found, node->n_terms);
}

TwCensusGraph *
tw_census_graph_new (void)
{
  TwCensusGraph *self = g_new (TwCensusGraph, 1);
  g_autoptr (GPtrArray) frontiers = g_ptr_array_new_with_free_func (g_free);
  g_autofree int *sums = g_new0 (int, N_TALLIES);
  g_autofree TwTerm *found = g_new (TwTerm, N_TALLIES);
  const Node end = { .n_terms = 1 };
  const TwTerm nothing_more = { .count = 1 };

  self->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  self->arcs = g_array_new (FALSE, FALSE, sizeof (Arc));
  self->terms = g_array_new (FALSE, FALSE, sizeof (TwTerm));
  g_ptr_array_add (frontiers, g_new0 (Frontier, 1));
  for (int number = 0; number < TW_CODE_LENGTH; number++) {
    g_autoptr (GPtrArray) done = frontiers;

    frontiers = add_layer (self, number, done);
  }

  g_array_append_val (self->nodes, end);
  g_array_append_val (self->terms, nothing_more);
  for (int i = (int) self->nodes->len - 2; i >= 0; i--)
    count_endings (self, &g_array_index (self->nodes, Node, i), sums, found);
  return self;
}

void
tw_census_graph_free (TwCensusGraph *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->arcs);
  g_array_unref (self->terms);
  g_free (self);
}

const TwTerm *
tw_census_graph_get_terms (const TwCensusGraph *self, int *n_terms)
{
  const Node *start = &g_array_index (self->nodes, Node, 0);

  *n_terms = start->n_terms;
  return &g_array_index (self->terms, TwTerm, start->first_term);
}

/* A subtraction that borrowed gives a tally with more dead ends or fours than can still come, which is not found. */
static int
count_with_tally (const TwCensusGraph *self, const Node *node, TwTally tally)
{
  const TwTerm *term = bsearch (&(TwTerm){ .tally = tally }, &g_array_index (self->terms, TwTerm, node->first_term),
                                node->n_terms, sizeof (TwTerm), compare_terms);

  return term ? term->count : 0;
}

TwEdges
tw_census_graph_get_board (const TwCensusGraph *self, TwTally tally, int rank)
{
  const Node *node = &g_array_index (self->nodes, Node, 0);
  TwEdges walls = 0;

  g_return_val_if_fail (rank >= 0 && rank < count_with_tally (self, node, tally), 0);

  for (int number = 0; number < TW_CODE_LENGTH; number++) {
    const Arc *arc = &g_array_index (self->arcs, Arc, node->first_arc);

    for (;; arc++) {
      int count;

      node = &g_array_index (self->nodes, Node, arc->to);
      if (rank < (count = count_with_tally (self, node, tally - arc->tally)))
        break;
      rank -= count;
    }
    tally -= arc->tally;
    walls |= tw_edges_from_number (number, arc->value);
  }
  return walls;
}
