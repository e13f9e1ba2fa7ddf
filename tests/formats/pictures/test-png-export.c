#include "support/support.h"

#include "render/maze/maze-scene.h"

/* The picture is written in bands, which must leave no seam. */
static void
test_png_is_the_map (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int round = 0; round < 5; round++) {
    g_autoptr (TwAdventure) adventure = tw_test_random_adventure (rand);
    int last = tw_adventure_count_floors (adventure);
    g_autoptr (GBytes) bytes = tw_format_png.write (adventure, &(TwFormatOptions){ .floor = last, .cell = 37 }, NULL);
    g_autoptr (TwPainter) painter = tw_painter_new (tw_theme_get (FALSE), 37);
    TwMazeScene maze = tw_maze_scene (adventure, last - 1);
    TwRect pixels = { 0, 0, 37 * maze.floor->width, 37 * maze.floor->height };
    cairo_surface_t *picture = tw_test_decode_png (bytes);
    cairo_surface_t *expected;

    maze.style.inset_wraps = TRUE;
    expected = tw_scene_render (&maze.scene, painter, pixels);

    g_assert_cmpint (cairo_image_surface_get_width (picture), ==, pixels.width);
    g_assert_cmpint (cairo_image_surface_get_height (picture), ==, pixels.height);
    TW_FOR_EACH_POINT (at, pixels)
      g_assert_cmphex (tw_test_get_pixel (picture, at.x, at.y), ==, tw_test_get_pixel (expected, at.x, at.y));
    cairo_surface_destroy (picture);
    cairo_surface_destroy (expected);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/picture/png-is-the-map", test_png_is_the_map);
  return tw_test_run ();
}
