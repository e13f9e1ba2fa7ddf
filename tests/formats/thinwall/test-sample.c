#include "support/support.h"

#include "analysis/checks/check.h"

static void
test_the_sample_is_a_quest_that_checks_clean (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "data", "sample.thinwall", NULL);
  g_autoptr (GBytes) bytes = tw_test_read_file (path);
  g_autoptr (TwAdventure) sample = tw_test_parse (g_bytes_get_data (bytes, NULL), NULL);
  g_autoptr (TwReport) report = tw_check_adventure (sample, NULL, NULL);
  g_autoptr (GBytes) saved = tw_test_write (&tw_format_thinwall, sample);

  g_assert_true (g_bytes_equal (bytes, saved));
  for (TwSeverity severity = 0; severity < TW_N_SEVERITIES; severity++)
    g_assert_cmpint (tw_report_count (report, severity), ==, 0);
  g_assert_cmpuint (report->key_order->len, ==, 3);
  for (int floor = 0; floor < 3; floor++)
    g_assert_cmpint (g_array_index (report->key_order, TwKeyFind, floor).at.floor, ==, floor);
}

/* Never regenerate this file: it stands for what designers have already saved. */
static void
test_version_1_opens_whole (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "version-1.thinwall", NULL);
  g_autoptr (GBytes) bytes = tw_test_read_file (path);
  g_autoptr (TwAdventure) old = tw_test_parse (g_bytes_get_data (bytes, NULL), NULL);
  g_autoptr (GString) expected = g_string_new (g_bytes_get_data (bytes, NULL));

  g_assert_null (old->unknown);
  g_string_replace (expected, "\"version\": 1", "\"version\": 2", 1);
  tw_assert_text (tw_test_to_text (old), expected->str);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/sample/the-sample-is-a-quest-that-checks-clean", test_the_sample_is_a_quest_that_checks_clean);
  g_test_add_func ("/sample/version-1-opens-whole", test_version_1_opens_whole);
  return tw_test_run ();
}
