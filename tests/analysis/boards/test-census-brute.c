/* Slow: it tries all 252,047,376 candidates. */

#include "support/board-brute.h"
#include "support/support.h"

static void
test_every_filter (void)
{
  g_autofree TwBruteCensus *brute = tw_brute_census_new ();
  g_autoptr (TwCensus) census = tw_census_new ();

  for (int walls = 0; walls <= TW_MOST_WALLS + 2; walls++) {
    for (int dead_ends = 0; dead_ends <= TW_MOST_DEAD_ENDS; dead_ends++) {
      for (int fours = 0; fours <= TW_MOST_FOURS; fours++) {
        TwBoardFilter filter = { walls, dead_ends, fours };
        TwCensusCounts expected = tw_brute_census_count (brute, filter), counts = tw_census_count (census, filter);

        g_assert_cmpint (counts.kept, ==, expected.kept);
        g_assert_cmpmem (&counts, sizeof counts, &expected, sizeof expected);
      }
    }
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/census-brute/every-filter", test_every_filter);
  return tw_test_run ();
}
