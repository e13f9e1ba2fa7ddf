#include "support/support.h"

static void
follow (TwPoint from, TwSide side, gpointer user_data)
{
  GArray *path = user_data;
  TwPoint next = tw_point_step (from, side);

  g_assert_true (tw_point_equal (from, g_array_index (path, TwPoint, path->len - 1)));
  g_array_append_val (path, next);
}

static void
test_line_is_unbroken_and_shortest (void)
{
  TwRect ends = { -7, -7, 15, 15 };

  TW_FOR_EACH_POINT (to, ends) {
    g_autoptr (GArray) path = g_array_new (FALSE, TRUE, sizeof (TwPoint));

    g_array_set_size (path, 1);
    tw_walk_line ((TwPoint){ 0, 0 }, to, follow, path);
    g_assert_cmpint (path->len - 1, ==, ABS (to.x) + ABS (to.y));
    g_assert_true (tw_point_equal (to, g_array_index (path, TwPoint, path->len - 1)));
  }
}

static void
test_nearest_side (void)
{
  g_assert_cmpint (tw_spot_at (2.5, 3.1).side, ==, TW_SIDE_NORTH);
  g_assert_cmpint (tw_spot_at (2.8, 3.4).side, ==, TW_SIDE_EAST);
  g_assert_cmpint (tw_spot_at (2.5, 3.6).side, ==, TW_SIDE_SOUTH);
  g_assert_cmpint (tw_spot_at (-0.9, 3.5).side, ==, TW_SIDE_WEST);
  g_assert_cmpint (tw_spot_at (-0.9, 3.5).tile.x, ==, -1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/geometry/line-is-unbroken-and-shortest", test_line_is_unbroken_and_shortest);
  g_test_add_func ("/geometry/nearest-side", test_nearest_side);
  return tw_test_run ();
}
