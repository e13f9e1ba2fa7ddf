#include "support/support.h"

#include "model/boards/board.h"

static void
test_published_rotations (void)
{
  static const char *const codes[] = { "1,1,2,5,8,8,1,4,5,8,4,8", "2,1,2,4,8,10,10,4,8,8,4,4",
                                       "2,1,2,5,1,4,2,2,5,8,4,4", "1,1,2,2,1,10,10,2,1,8,4,8" };

  for (int i = 0; i < 4; i++) {
    g_autofree char *right = NULL;
    g_autofree char *left = NULL;
    TwEdges walls;

    g_assert_true (tw_code_parse (codes[i], &walls, NULL));
    right = tw_code_format (tw_edges_transform (walls, TW_TRANSFORM_TURN_RIGHT));
    left = tw_code_format (tw_edges_transform (walls, TW_TRANSFORM_TURN_LEFT));
    g_assert_cmpstr (right, ==, codes[(i + 1) % 4]);
    g_assert_cmpstr (left, ==, codes[(i + 3) % 4]);
  }
}

static void
test_spellings (void)
{
  static const char *const texts[] = { "1 1 2 5 8 8 1 4 5 8 4 8", " [1, 1, 2, 5, 8, 8, 1, 4, 5, 8, 4, 8]\r\n",
                                       "(1;1;2;5;8;8)\t{1,4,5,8,4,08},", "１，1\u00a02,5,8,8,1,4,5,8,4,8" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *code = NULL;
    TwEdges walls;

    g_assert_true (tw_code_parse (texts[i], &walls, NULL));
    code = tw_code_format (walls);
    g_assert_cmpstr (code, ==, "1,1,2,5,8,8,1,4,5,8,4,8");
  }
}

static void
test_every_wall (void)
{
  TwEdges walls;

  g_assert_true (tw_code_parse ("11,11,7,15,13,15,15,7,15,13,14,14", &walls, NULL));
  g_assert_cmpint (__builtin_popcountll (walls), ==, 40);
}

static void
test_wrong_codes (void)
{
  static const char *const cases[][2] = {
    { "", "12 numbers, and this has 0" },
    { "1,1,2,5,8,8,1,4,5,8,4", "this has 11" },
    { "1,1,2,5,8,8,1,4,5,8,4,8,0", "this has 13" },
    { "1,1,2,16,8,8,1,4,5,8,4,8", "number 4 is “16”, which is not a whole number from 0 to 15" },
    { "1,-1,2", "number 2 is “-1”" },
    { "1,1,2.5", "number 3 is “2.5”" },
    { "999999999999999999999999", "number 1 is “999999999999…”" },
    { "0,\xff", "number 2 is “\ufffd”" },
    { "5,1,2,5,8,8,1,4,5,8,4,8", "number 1 is 5, which includes 4 for a north wall" },
    { "1,1,8,5,8,8,1,4,5,8,4,8", "number 3 is 8, which includes 8 for a west wall" },
    { "1,1,2,5,2,8,1,4,5,8,4,8", "number 5 is 2, which includes 2 for an east wall" },
    { "1,1,2,5,8,8,1,4,5,8,4,9", "number 12 is 9, which includes 1 for a south wall" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    TwEdges walls;

    g_assert_false (tw_code_parse (cases[i][0], &walls, &error));
    tw_assert_contains (error->message, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/board/published-rotations", test_published_rotations);
  g_test_add_func ("/board/spellings", test_spellings);
  g_test_add_func ("/board/every-wall", test_every_wall);
  g_test_add_func ("/board/wrong-codes", test_wrong_codes);
  return tw_test_run ();
}
