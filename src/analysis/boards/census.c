#include "analysis/boards/census.h"

#include "analysis/boards/census-graph.h"

#define N_VALUES 16
#define HALF_CODE (TW_CODE_LENGTH / 2)
#define SHORTEST_HISTOGRAM 7

typedef struct {
  TwEdges walls;
  TwTally tally;
} Symmetric;

struct _TwCensus {
  TwCensusGraph *graph;
  GArray *symmetric; /* the connected boards that are their own half turn, in the order of their codes */
};

/* A half turn reverses the code, and swaps south with north and east with west. */
static int
turn_value (int value)
{
  return (value << 2 | value >> 2) & (N_VALUES - 1);
}

/* The first half of the code settles the rest, which leaves few enough to try them all. */
static void
find_symmetric (GArray *found, int number, TwEdges walls)
{
  if (number == HALF_CODE) {
    TwBoardFacts facts = tw_board_find_facts (walls);
    Symmetric board = { walls, TW_TALLY (facts.n_walls, facts.n_dead_ends, facts.n_fours) };

    if (!facts.n_cut_off)
      g_array_append_val (found, board);
    return;
  }
  for (int value = 0; value < N_VALUES; value++)
    if (tw_census_allows (number, value))
      find_symmetric (found, number + 1,
                      walls | tw_edges_from_number (number, value) |
                        tw_edges_from_number (TW_CODE_LENGTH - 1 - number, turn_value (value)));
}

TwCensus *
tw_census_new (void)
{
  TwCensus *self = g_new (TwCensus, 1);

  self->graph = tw_census_graph_new ();
  self->symmetric = g_array_new (FALSE, FALSE, sizeof (Symmetric));
  find_symmetric (self->symmetric, 0, 0);
  return self;
}

void
tw_census_free (TwCensus *self)
{
  tw_census_graph_free (self->graph);
  g_array_unref (self->symmetric);
  g_free (self);
}

static gboolean
passes (TwTally tally, TwBoardFilter filter)
{
  return TW_TALLY_WALLS (tally) >= filter.min_walls && TW_TALLY_DEAD_ENDS (tally) <= filter.max_dead_ends &&
         TW_TALLY_FOURS (tally) <= filter.max_fours;
}

static int
count_candidates (void)
{
  int product = 1;

  for (int number = 0; number < TW_CODE_LENGTH; number++) {
    int n_values = 0;

    for (int value = 0; value < N_VALUES; value++)
      n_values += tw_census_allows (number, value);
    product *= n_values;
  }
  return product;
}

static void
add_to_histogram (TwHistogram *histogram, int bar, int playable, int kept)
{
  histogram->playable[bar] += playable;
  histogram->kept[bar] += kept;
  histogram->length = MAX (histogram->length, bar + 1);
}

TwCensusCounts
tw_census_count (const TwCensus *self, TwBoardFilter filter)
{
  TwCensusCounts counts = { .candidates = count_candidates (),
                            .dead_ends.length = SHORTEST_HISTOGRAM,
                            .fours.length = SHORTEST_HISTOGRAM };
  int n_terms;
  const TwTerm *terms = tw_census_graph_get_terms (self->graph, &n_terms);

  for (const TwTerm *term = terms; term < terms + n_terms; term++) {
    int kept = passes (term->tally, filter) ? term->count : 0;

    if (TW_TALLY_WALLS (term->tally) < filter.min_walls)
      continue;
    counts.playable += term->count;
    counts.kept += kept;
    add_to_histogram (&counts.dead_ends, TW_TALLY_DEAD_ENDS (term->tally), term->count, kept);
    add_to_histogram (&counts.fours, TW_TALLY_FOURS (term->tally), term->count, kept);
  }
  for (guint i = 0; i < self->symmetric->len; i++)
    counts.symmetric += passes (g_array_index (self->symmetric, Symmetric, i).tally, filter);
  counts.distinct = (counts.kept + counts.symmetric) / 2;
  return counts;
}

static TwEdges
choose_of_pair (TwEdges walls)
{
  TwCode code = tw_code_from_edges (walls);
  TwEdges turned = 0;
  int order = 0;

  for (int i = 0; i < TW_CODE_LENGTH; i++) {
    int value = turn_value (code.numbers[TW_CODE_LENGTH - 1 - i]);

    turned |= tw_edges_from_number (i, value);
    order = order ? order : code.numbers[i] - value;
  }
  return order > 0 ? turned : walls;
}

/* Every kept board has a ticket, which gives a pair two. The symmetric ones, being alone, then get a second. */
TwEdges
tw_census_get_board (const TwCensus *self, TwBoardFilter filter, int ticket)
{
  int n_terms;
  const TwTerm *terms = tw_census_graph_get_terms (self->graph, &n_terms);

  for (const TwTerm *term = terms; term < terms + n_terms; term++) {
    if (!passes (term->tally, filter))
      continue;
    if (ticket < term->count)
      return choose_of_pair (tw_census_graph_get_board (self->graph, term->tally, ticket));
    ticket -= term->count;
  }
  for (guint i = 0; i < self->symmetric->len; i++) {
    const Symmetric *board = &g_array_index (self->symmetric, Symmetric, i);

    if (passes (board->tally, filter) && ticket-- == 0)
      return board->walls;
  }
  g_return_val_if_reached (0);
}
