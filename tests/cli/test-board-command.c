#include "support/support.h"

static void
test_show (void)
{
  const char *out = tw_test_cli_expect (0, "board show '[1, 1, 2, 5, 8, 8, 1, 4, 5, 8, 4, 8]' --json")->out;

  tw_assert_contains (out, "\"walls\": 14,\n  \"connected\": true,\n  \"dead_ends\": 0,\n  \"fours\": 0,");
  tw_assert_contains (out, "[9, 2, 3, 2, 3],\n    [10, 1, 0, 1, 2],");
  tw_assert_contains (out, "[1, 1, 2, 5, 8, 8, 1, 4, 5, 8, 4, 8],\n    [2, 1, 2, 4, 8, 10, 10, 4, 8, 8, 4, 4],");
  tw_assert_contains (tw_test_cli_expect (0, "board show 1 1 2 5 8 8 1 4 5 8 4 8")->out, "  10 |  1    0H   1    2");
  out = tw_test_cli_expect (0, "board show --json 8,0,4,0,0,0,0,0,0,0,0,0")->out;
  tw_assert_contains (out, "\"connected\": false");
  tw_assert_contains (out, "[null, 3, 2, 3, 4]");
  tw_assert_contains (tw_test_cli_expect (2, "board show 1,1,2,5,8,8,1,4,5,8,4,9")->err, "number 12 is 9");
}

static void
test_census (void)
{
  const char *out = tw_test_cli_expect (0, "board census --json")->out;

  tw_assert_contains (out, "\"dead_ends\": [19334474, 32399364, 23828184, 9935256, 2547512, 385776, 29568]");
  tw_assert_contains (out, "\"kept\": 11444356,\n  \"symmetric\": 810,\n  \"distinct\": 5722583");
  tw_assert_contains (tw_test_cli_expect (0, "board census --min-walls 16 --max-dead-ends 0 --max-fours=0")->out,
                      " 1484  distinct");
  tw_assert_contains (tw_test_cli_expect (0, "board census --min-walls 99 --json")->out, "\"distinct\": 0");
}

static void
test_pick (void)
{
  g_assert_cmpstr (tw_test_cli_expect (0, "board pick --seed 1 --count 2")->out, ==,
                   "1,1,1,4,1,2,11,2,9,8,0,8\n0,1,2,12,0,11,2,0,3,8,4,4\n");
  tw_assert_contains (tw_test_cli_expect (0, "board pick --seed 1 --json")->out,
                      "[1, 1, 1, 4, 1, 2, 11, 2, 9, 8, 0, 8]");
  g_assert_cmpstr (tw_test_cli_expect (1, "board pick --min-walls 17")->out, ==, "");
  tw_assert_contains (tw_test_cli_expect (1, "board pick --min-walls 17")->err, "no board passes");
}

static void
test_usage (void)
{
  static const char *const wrong[] = { "board",
                                       "board show",
                                       "board shuffle",
                                       "board census 3",
                                       "board census --seed 1",
                                       "board show 0,0,0,0,0,0,0,0,0,0,0,0 --max-fours 2" };

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    tw_assert_contains (tw_test_cli_expect (2, wrong[i])->err, "usage: thinwall-cli board show CODE");
  tw_assert_contains (tw_test_cli_expect (2, "board pick --count 0")->err, "--count takes");
  tw_assert_contains (tw_test_cli_expect (2, "board pick --seed x")->err, "--seed takes");
  tw_assert_contains (tw_test_cli_expect (0, "board pick --help")->out, "--max-dead-ends");
}

static void
test_info (void)
{
  g_file_set_contents ("a.thinwall", "{\"format\": \"thinwall\", \"version\": 1, \"boards\": [{\"name\": \"Mine\"}]}",
                       -1, NULL);
  tw_assert_contains (tw_test_cli_expect (0, "info a.thinwall")->out, "1 board\n   1  Mine: 0,0,0,0,0,0,0,0,0,0,0,0\n");
  tw_assert_contains (tw_test_cli_expect (0, "info a.thinwall --json")->out, "{\"name\": \"Mine\", \"code\": [0, 0,");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/board-command/show", test_show);
  g_test_add_func ("/board-command/census", test_census);
  g_test_add_func ("/board-command/pick", test_pick);
  g_test_add_func ("/board-command/usage", test_usage);
  g_test_add_func ("/board-command/info", test_info);
  return tw_test_run ();
}
