#include "support/support.h"

#include "analysis/boards/census-graph.h"
#include "analysis/boards/census.h"

#define EXAMPLE "1,1,2,5,8,8,1,4,5,8,4,8"

static TwEdges
parse (const char *code)
{
  TwEdges walls = 0;

  g_assert_true (tw_code_parse (code, &walls, NULL));
  return walls;
}

static void
test_published_counts (void)
{
  static const int dead_ends[] = { 19334474, 32399364, 23828184, 9935256, 2547512, 385776, 29568 };
  static const int fours[] = { 6170684, 18605068, 25830988, 21692876, 11743626, 3840560, 576332 };
  g_autoptr (TwCensus) census = tw_census_new ();
  TwCensusCounts counts = tw_census_count (census, TW_DEFAULT_BOARD_FILTER);

  g_assert_cmpint (counts.candidates, ==, 252047376);
  g_assert_cmpint (counts.playable, ==, 88460134);
  g_assert_cmpmem (counts.dead_ends.playable, counts.dead_ends.length * sizeof (int), dead_ends, sizeof dead_ends);
  g_assert_cmpmem (counts.fours.playable, counts.fours.length * sizeof (int), fours, sizeof fours);
  g_assert_cmpint (counts.kept, ==, 11444356);
  g_assert_cmpint (counts.symmetric, ==, 810);
  g_assert_cmpint (counts.distinct, ==, 5722583);
}

static void
assert_passes (TwEdges walls, TwBoardFilter filter)
{
  TwBoardFacts facts = tw_board_find_facts (walls);
  TwCode code = tw_code_from_edges (walls);

  g_assert_cmpint (facts.n_cut_off, ==, 0);
  g_assert_cmpint (facts.n_walls, >=, filter.min_walls);
  g_assert_cmpint (facts.n_dead_ends, <=, filter.max_dead_ends);
  g_assert_cmpint (facts.n_fours, <=, filter.max_fours);
  for (int i = 0; i < TW_CODE_LENGTH; i++)
    g_assert_true (tw_census_allows (i, code.numbers[i]));
}

static void
test_each_board_has_two_tickets (void)
{
  const TwBoardFilter filter = { 15, 0, 1 };
  g_autoptr (TwCensus) census = tw_census_new ();
  g_autoptr (GHashTable) tickets = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  int n_boards = tw_census_count (census, filter).distinct;

  for (int ticket = 0; ticket < 2 * n_boards; ticket++) {
    TwEdges walls = tw_census_get_board (census, filter, ticket);
    TwEdges turned = tw_edges_transform (tw_edges_transform (walls, TW_TRANSFORM_TURN_RIGHT), TW_TRANSFORM_TURN_RIGHT);
    int count = GPOINTER_TO_INT (g_hash_table_lookup (tickets, &walls)) + 1;

    assert_passes (walls, filter);
    g_assert_cmpint (count, <=, 2);
    g_assert_true (turned == walls || !g_hash_table_contains (tickets, &turned));
    g_hash_table_insert (tickets, g_memdup2 (&walls, sizeof walls), GINT_TO_POINTER (count));
  }
  g_assert_cmpint (n_boards, >, 20000);
  g_assert_cmpint (g_hash_table_size (tickets), ==, n_boards);
}

static void
test_tickets_pass_any_filter (void)
{
  g_autoptr (TwCensus) census = tw_census_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++) {
    TwBoardFilter filter = { g_rand_int_range (rand, 0, 17), g_rand_int_range (rand, 0, 8),
                             g_rand_int_range (rand, 0, 13) };
    int n_tickets = 2 * tw_census_count (census, filter).distinct;

    assert_passes (tw_census_get_board (census, filter, g_rand_int_range (rand, 0, n_tickets)), filter);
    assert_passes (tw_census_get_board (census, filter, n_tickets - 1), filter);
  }
}

static void
test_published_board (void)
{
  static const int steps[] = { 8, 7, 6, 5, 4, 9, 2, 3, 2, 3, 10, 1, 0, 1, 2, 3, 2, 3, 4, 3, 4, 5, 6, 5, 4 };
  TwBoardFacts facts = tw_board_find_facts (parse (EXAMPLE));
  TwBreadcrumbs crumbs = tw_board_find_breadcrumbs (parse (EXAMPLE));
  g_autofree char *counts = tw_board_describe_counts (&facts);
  g_autofree char *verdict = tw_board_describe_verdict (&facts);

  g_assert_cmpstr (counts, ==, "14 walls · 0 dead ends · 0 fours");
  g_assert_cmpstr (verdict, ==, "Playable");
  g_assert_cmpmem (crumbs.steps, sizeof crumbs.steps, steps, sizeof steps);
}

static int
count_ways_out (TwEdges walls, TwPoint at)
{
  int count = 0;

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    count += (tw_edges_at (at, side) & ~walls) != 0;
  return count;
}

/* Boards outside the census too, against the definitions taken a square at a time. */
static void
test_facts_of_any_board (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 500; i++) {
    TwEdges walls = 0;
    TwBoardFacts facts;
    TwBreadcrumbs crumbs;

    for (int number = 0; number < TW_CODE_LENGTH; number++)
      walls |= tw_edges_from_number (number, g_rand_int_range (rand, 0, 16));
    facts = tw_board_find_facts (walls);
    crumbs = tw_board_find_breadcrumbs (walls);
    TW_FOR_EACH_POINT (at, TW_BOARD_BOUNDS) {
      TwPoint far = { at.x + 1, at.y + 1 };
      TwEdges inside = tw_edges_at (at, TW_SIDE_EAST) | tw_edges_at (at, TW_SIDE_SOUTH) |
                       tw_edges_at (far, TW_SIDE_NORTH) | tw_edges_at (far, TW_SIDE_WEST);
      gboolean exempt = tw_square_get_kind (at) == TW_SQUARE_TREASURE || tw_square_get_kind (at) == TW_SQUARE_EXIT;

      g_assert_cmpint (tw_squares_contain (facts.dead_ends, at), ==, !exempt && count_ways_out (walls, at) == 1);
      g_assert_cmpint (tw_squares_contain (facts.fours, at), ==,
                       tw_rect_contains (TW_BOARD_BOUNDS, far) && !(walls & inside));
      g_assert_cmpint (tw_squares_contain (facts.cut_off, at), ==, crumbs.steps[tw_square_index (at)] == TW_CUT_OFF);
    }
  }
}

static void
test_door_suggestions (void)
{
  TwDoorIdea ideas[TW_INNER_EDGES];
  int count = tw_board_suggest_doors (parse (EXAMPLE), ideas);

  /* From 10 steps to 2, which also saves 6, 4 and 2 on the way back up the corridor. */
  g_assert_true (tw_edges_at (ideas[0].at, ideas[0].side) == tw_edges_at ((TwPoint){ 0, 2 }, TW_SIDE_EAST));
  g_assert_cmpint (ideas[0].at.x, ==, 0);
  g_assert_cmpint (ideas[0].saved, ==, 8);
  g_assert_cmpint (ideas[0].saved_total, ==, 8 + 6 + 4 + 2);
  g_assert_cmpint (count, >, 5);
  for (int i = 1; i < count; i++)
    g_assert_true (ideas[i].saved > 0 && ideas[i].saved <= ideas[i - 1].saved);

  g_assert_cmpint (tw_board_suggest_doors (0, ideas), ==, 0);
  g_assert_cmpint (tw_board_suggest_doors (parse ("8 0 4 0 0 0 0 0 0 0 0 0"), ideas), ==, 2);
  g_assert_cmpint (ideas[0].n_opened, ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/census/published-counts", test_published_counts);
  g_test_add_func ("/census/each-board-has-two-tickets", test_each_board_has_two_tickets);
  g_test_add_func ("/census/tickets-pass-any-filter", test_tickets_pass_any_filter);
  g_test_add_func ("/census/published-board", test_published_board);
  g_test_add_func ("/census/facts-of-any-board", test_facts_of_any_board);
  g_test_add_func ("/census/door-suggestions", test_door_suggestions);
  return tw_test_run ();
}
