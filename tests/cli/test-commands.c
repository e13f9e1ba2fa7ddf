#include "support/support.h"

static const TwTestRun *
succeed (const char *arguments)
{
  const TwTestRun *run = tw_test_cli (arguments);

  if (run->status != 0)
    g_error ("%s: %s", arguments, run->err);
  return run;
}

static void
test_new_and_info (void)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (TwAdventure) adventure = NULL;

  g_assert_cmpstr (succeed ("new 'é b.thinwall' --size 2x1x2")->out, ==, "");
  bytes = tw_test_read_file ("é b.thinwall");
  adventure = tw_test_parse (g_bytes_get_data (bytes, NULL), NULL);
  tw_assert_floor (tw_adventure_get_floor (adventure, 1), "+---+---+\n|       |\n+---+---+\n");
  tw_assert_contains (succeed ("info 'é b.thinwall' --json")->out, "{\"name\": \"B2\", \"width\": 2, \"height\": 1");
  tw_assert_contains (succeed ("info 'é b.thinwall'")->out, "2  B2: 2 × 1");
}

static void
test_convert (void)
{
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) second = NULL;
  g_autoptr (GBytes) raw = NULL;

  succeed ("new big.thinwall --size 100x100x20");
  tw_assert_contains (succeed ("convert big.thinwall BIG.BIN")->err, "100 × 100 × 20");
  succeed ("convert BIG.BIN again.dat --out-format thinwall");
  raw = tw_test_read_file ("BIG.BIN");
  first = tw_test_read_file ("big.thinwall");
  second = tw_test_read_file ("again.dat");
  g_assert_cmpuint (g_bytes_get_size (raw), ==, 1600000);
  g_assert_true (g_bytes_equal (first, second));

  succeed ("convert big.thinwall one.raw --floor 3 --out-format tiles");
  tw_assert_contains (succeed ("info one.raw --in-format tiles --size 100x100x1")->out, "1 floor\n");
  tw_assert_contains (succeed ("convert big.thinwall map.png --cell 2")->err, "floor 1 of 20");
}

static void
test_failures_leave_the_output (void)
{
  static const char *const failures[][2] = {
    { "", "Usage" },
    { "frobnicate", "no command “frobnicate”" },
    { "convert small.thinwall", "usage: thinwall-cli convert [OPTION…] IN OUT" },
    { "convert small.thinwall out.png --wrong", "--wrong" },
    { "convert missing.thinwall out.png", "missing.thinwall" },
    { "convert small.thinwall out.png --floor 3", "there is no floor 3; the last is 2" },
    { "convert small.thinwall out.png --floor 0", "--floor takes a whole number from 1" },
    { "convert small.thinwall out.png --cell 9999", "from 1 to 256" },
    { "convert small.thinwall out.png --out-format gif", "no format “gif”" },
    { "convert small.thinwall out.gif", "--out-format" },
    { "convert small.thinwall nowhere/out.png", "No such file or directory" },
    { "convert small.bin out.png", "--size WxHxD" },
    { "convert out.png small.bin", "can be written but not read" },
    { "new out.png --size 20x20", "such as 20x20x3" },
    { "new out.png --size 513x1x1", "limit of 512" },
  };

  succeed ("new small.thinwall --size 3x3x2");
  succeed ("new small.bin --size 3x3x2");
  g_file_set_contents ("out.png", "precious", -1, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (failures); i++) {
    const TwTestRun *run = tw_test_cli (failures[i][0]);
    g_autoptr (GBytes) output = tw_test_read_file ("out.png");

    tw_assert_contains (run->err, failures[i][1]);
    g_assert_cmpint (run->status, ==, 2);
    g_assert_cmpstr (run->out, ==, "");
    g_assert_cmpstr (g_bytes_get_data (output, NULL), ==, "precious");
  }
}

static void
test_help (void)
{
  tw_assert_contains (succeed ("--help")->out, "convert");
  tw_assert_contains (succeed ("new --help")->out, "--size=WxHxD");
  tw_assert_contains (succeed ("convert --help")->out, "--cell=PIXELS");
  tw_assert_contains (succeed ("convert --help")->out, "thinwall-cli convert [OPTION…] IN OUT");
  tw_assert_contains (succeed ("info --help")->out, "--json");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/cli/new-and-info", test_new_and_info);
  g_test_add_func ("/cli/convert", test_convert);
  g_test_add_func ("/cli/failures-leave-the-output", test_failures_leave_the_output);
  g_test_add_func ("/cli/help", test_help);
  return tw_test_run ();
}
