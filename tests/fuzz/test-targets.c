/* Runs each fuzz target on its seeds, which include whatever once made it fail, and on seeded damage to them. */

#include "support/support.h"

#include "fuzz/targets.h"

#define N_DAMAGED 300

static GBytes *
damage (GBytes *seed, GRand *rand)
{
  GByteArray *bytes = g_bytes_unref_to_array (g_bytes_ref (seed));

  for (int n = g_rand_int_range (rand, 1, 4); n > 0 && bytes->len > 1; n--) {
    guint at = g_rand_int_range (rand, 0, (int) bytes->len);
    int how = g_rand_int_range (rand, 0, 8);

    if (how == 0)
      g_byte_array_set_size (bytes, at);
    else if (how == 1)
      g_byte_array_remove_index (bytes, at);
    else if (how == 2)
      bytes->data[at] = g_rand_int (rand);
    else if (how == 3)
      bytes->data[at] ^= 1;
    else
      bytes->data[at] = bytes->data[g_rand_int_range (rand, 0, (int) bytes->len)];
  }
  return g_byte_array_free_to_bytes (bytes);
}

static void
test_target (gconstpointer target)
{
  g_autoptr (GPtrArray) seeds = tw_fuzz_make_seeds (target, g_getenv ("G_TEST_SRCDIR"));
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int n_taken = 0;

  for (guint i = 0; i < seeds->len; i++)
    n_taken += tw_fuzz_run (target, seeds->pdata[i]);
  /* Or the fuzzer would hardly get past the header. */
  g_assert_cmpint (n_taken, >, 0);

  for (guint i = 0; i < N_DAMAGED; i++) {
    g_autoptr (GBytes) input = damage (seeds->pdata[i % seeds->len], rand);

    tw_fuzz_run (target, input);
  }
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) targets = tw_fuzz_list_targets ();

  tw_test_init (&argc, &argv);
  for (char **target = targets; *target; target++) {
    g_autofree char *path = g_strconcat ("/fuzz/", *target, NULL);

    g_test_add_data_func (path, *target, test_target);
  }
  return tw_test_run ();
}
