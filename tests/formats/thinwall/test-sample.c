#include "support/support.h"

#include "analysis/checks/check.h"

static void
test_the_sample_is_a_quest_that_checks_clean (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "data", "sample.thinwall", NULL);
  g_autoptr (GBytes) bytes = tw_test_read_file (path);
  g_autoptr (TwAdventure) sample = tw_test_parse (g_bytes_get_data (bytes, NULL), NULL);
  g_autoptr (TwReport) report = tw_check_adventure (sample, 1);
  g_autoptr (GBytes) saved = tw_test_write (&tw_format_thinwall, sample);

  g_assert_true (g_bytes_equal (bytes, saved));
  for (TwSeverity severity = 0; severity < TW_N_SEVERITIES; severity++)
    g_assert_cmpint (tw_report_count (report, severity), ==, 0);
  g_assert_cmpuint (report->key_order->len, ==, 3);
  for (int floor = 0; floor < 3; floor++)
    g_assert_cmpint (g_array_index (report->key_order, TwKeyFind, floor).at.floor, ==, floor);
}

/* Never regenerate these files: they stand for what designers have already saved. */
static void
test_a_saved_file_opens_whole (gconstpointer name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", name, NULL);
  g_autoptr (GBytes) bytes = tw_test_read_file (path);
  g_autoptr (TwAdventure) old = tw_test_parse (g_bytes_get_data (bytes, NULL), NULL);
  g_autoptr (GString) expected = g_string_new (g_bytes_get_data (bytes, NULL));

  g_assert_null (old->unknown);
  g_string_replace (expected, "\"version\": 1", "\"version\": 2", 1);
  tw_assert_text (tw_test_to_text (old), expected->str);
}

static void
test_gates_and_keys_are_counted (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "version-2.thinwall", NULL);
  g_autoptr (GBytes) bytes = tw_test_read_file (path);
  static const char *const runs[][2] = {
    { "info a.thinwall", "\n4 gates\n7 keys\n" },
    { "info a.thinwall --json", "\"gates\": 4,\n  \"keys\": 7," },
    { "convert a.thinwall a.bin", "The ranges of 3 keys were left out.\n4 gates were left out" },
    { "convert a.thinwall a.bin --floor 2", "2 gates were left out" },
    { "convert a.thinwall a.txt", "2 gates were left out" },
  };

  g_assert_true (g_file_set_contents ("a.thinwall", g_bytes_get_data (bytes, NULL), -1, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (runs); i++) {
    const TwTestRun *run = tw_test_cli_expect (0, runs[i][0]);

    tw_assert_contains (*run->out ? run->out : run->err, runs[i][1]);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/sample/the-sample-is-a-quest-that-checks-clean", test_the_sample_is_a_quest_that_checks_clean);
  g_test_add_data_func ("/sample/version-1-opens-whole", "version-1.thinwall", test_a_saved_file_opens_whole);
  g_test_add_data_func ("/sample/version-2-opens-whole", "version-2.thinwall", test_a_saved_file_opens_whole);
  g_test_add_func ("/sample/gates-and-keys-are-counted", test_gates_and_keys_are_counted);
  return tw_test_run ();
}
