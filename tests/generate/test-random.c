#include "generate/random.h"
#include "support/support.h"

static void
test_sequence (void)
{
  TwRandom random = tw_random_seeded (0);

  g_assert_cmphex (tw_random_next (&random), ==, 0xe220a8397b1dcdaf);
  g_assert_cmphex (tw_random_next (&random), ==, 0x6e789e6aa1b965f4);
  g_assert_cmphex (tw_random_next (&random), ==, 0x06c45d188009454f);
}

/* A bare remainder would land in the lowest third of this range half of the time. */
static void
test_wide_range (void)
{
  const guint64 third = G_GUINT64_CONSTANT (1) << 62;
  TwRandom random = tw_random_seeded (1);
  int n_low = 0;

  for (int i = 0; i < 3000; i++)
    n_low += tw_random_below (&random, 3 * third) < third;
  g_assert_cmpint (ABS (n_low - 1000), <, 100);
}

static void
test_shuffle (void)
{
  TwRandom random = tw_random_seeded (2);
  int counts[3][3] = { 0 };

  for (int i = 0; i < 6000; i++) {
    int values[] = { 0, 1, 2 };

    tw_random_shuffle (&random, values, 3);
    counts[values[0]][values[1]]++;
  }
  for (int first = 0; first < 3; first++)
    for (int second = 0; second < 3; second++)
      g_assert_cmpint (ABS (counts[first][second] - (first == second ? 0 : 1000)), <, 100);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/random/sequence", test_sequence);
  g_test_add_func ("/random/wide-range", test_wide_range);
  g_test_add_func ("/random/shuffle", test_shuffle);
  return tw_test_run ();
}
