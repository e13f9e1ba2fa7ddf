/* The census of Wiz-War boards, from nothing, against a brute force. Fails if they differ, or if it is less than 100
 * times as fast. */

#include "benchmark/workloads.h"
#include "support/board-brute.h"

#include <string.h>
#include <time.h>

#define N_RUNS 21
#define N_PICKS 10000
#define LEAST_RATIO 100

static double
get_milliseconds (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static void
time_picks (TwBoardFilter filter)
{
  g_autoptr (TwCensus) census = tw_census_new ();
  int n_boards = tw_census_count (census, filter).distinct;
  double start = get_milliseconds ();

  for (gint64 i = 0; i < N_PICKS; i++)
    tw_census_get_board (census, filter, (int) (i * 2 * n_boards / N_PICKS));
  g_print ("one pick from %d boards: %.1f us\n", n_boards, (get_milliseconds () - start) * 1000 / N_PICKS);
}

int
main (void)
{
  double start = get_milliseconds ();
  g_autofree TwBruteCensus *brute = tw_brute_census_new ();
  TwCensusCounts expected = tw_brute_census_count (brute, TW_DEFAULT_BOARD_FILTER);
  double slow = get_milliseconds () - start, times[N_RUNS], fast;

  for (int run = 0; run < N_RUNS; run++) {
    TwCensusCounts counts;
    TwCensus *census;

    start = get_milliseconds ();
    census = tw_census_new ();
    counts = tw_census_count (census, TW_DEFAULT_BOARD_FILTER);
    tw_census_free (census);
    times[run] = get_milliseconds () - start;
    if (memcmp (&counts, &expected, sizeof counts) != 0)
      g_error ("the census differs from the brute force");
  }
  fast = tw_benchmark_median (times, N_RUNS);
  g_print ("brute force %.0f ms, census %.2f ms, %.0f times as fast\n", slow, fast, slow / fast);
  time_picks (TW_DEFAULT_BOARD_FILTER);
  time_picks ((TwBoardFilter){ TW_MOST_WALLS, 0, 0 });
  return slow >= LEAST_RATIO * fast ? 0 : 1;
}
