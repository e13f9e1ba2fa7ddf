#include "support/support.h"

#include "render/core/drawing.h"
#include "render/maze/maze-scene.h"

#include <stdlib.h>

static int
get_distance (guint32 a, guint32 b)
{
  int most = 0;

  for (int shift = 0; shift < 32; shift += 8)
    most = MAX (most, abs ((int) (a >> shift & 255) - (int) (b >> shift & 255)));
  return most;
}

/* Takes both pictures. */
static int
count_differences (cairo_surface_t *a, cairo_surface_t *b, TwRect area, int tolerance)
{
  int count = 0;

  cairo_surface_flush (a);
  cairo_surface_flush (b);
  TW_FOR_EACH_POINT (at, area)
    count += get_distance (tw_test_get_pixel (a, at.x, at.y), tw_test_get_pixel (b, at.x, at.y)) > tolerance;
  cairo_surface_destroy (a);
  cairo_surface_destroy (b);
  return count;
}

static void
test_gathering_keeps_the_order (void)
{
  static const TwColour colours[] = { 0xffff0000, 0xff00ff00, 0xff0000ff, 0x80ffffff, 0x60000000 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  TwRect area = { 0, 0, 64, 64 };

  for (int round = 0; round < 40; round++) {
    cairo_surface_t *direct = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
    cairo_surface_t *gathered = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
    TwDrawing *drawing = tw_drawing_new (area, 10);
    cairo_t *cr = cairo_create (direct);

    for (int i = 0; i < 200; i++) {
      TwRect box = { 4 * g_rand_int_range (rand, -1, 16), 4 * g_rand_int_range (rand, -1, 16),
                     4 * g_rand_int_range (rand, 0, 4), 4 * g_rand_int_range (rand, 0, 4) };
      TwColour colour = colours[g_rand_int_range (rand, 0, G_N_ELEMENTS (colours))];

      tw_drawing_fill (drawing, box, colour);
      tw_set_source_colour (cr, colour);
      cairo_rectangle (cr, box.x, box.y, box.width, box.height);
      cairo_fill (cr);
    }
    cairo_destroy (cr);
    cr = cairo_create (gathered);
    tw_drawing_finish (drawing, cr);
    cairo_destroy (cr);
    g_assert_cmpint (count_differences (direct, gathered, area, 2), ==, 0);
  }
}

/* They differ only where a symbol's halo or a line's round end passes its square, which pixels cut off. */
static void
test_shapes_match_pixels (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int round = 0; round < 6; round++) {
    g_autoptr (TwAdventure) adventure = tw_test_random_adventure (rand);
    g_autoptr (TwPainter) painter = tw_painter_new (round % 3 == 1 ? tw_theme_get_ink () : tw_theme_get (FALSE), 40);
    TwMazeScene maze = tw_maze_scene (adventure, 0);
    TwRect area = { 0, 0, 40 * maze.floor->width, 40 * maze.floor->height };
    cairo_surface_t *shapes = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
    cairo_t *cr = cairo_create (shapes);

    maze.style.textured = round % 3 == 2;
    tw_scene_draw (&maze.scene, painter, cr, area);
    cairo_destroy (cr);
    g_assert_cmpint (count_differences (shapes, tw_scene_render (&maze.scene, painter, area), area, 24), <,
                     area.width * area.height / 100);
  }
}

static void
test_ink_is_grey_and_sparing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autoptr (TwAdventure) noise = tw_test_random_adventure (rand);
  g_autoptr (TwAdventure) rock = tw_adventure_new_maze ((TwMazeSize){ 4, 4, 1 }, TW_GROUND_ROCK, NULL);
  const TwFormatOptions options = { .cell = 20, .style = { .look = TW_MAP_INK } };

  for (int i = 0; i < 2; i++) {
    g_autoptr (GBytes) png = tw_format_png.write (i ? rock : noise, &options, NULL);
    cairo_surface_t *picture = tw_test_decode_png (png);
    TwRect area = { 0, 0, cairo_image_surface_get_width (picture), cairo_image_surface_get_height (picture) };

    TW_FOR_EACH_POINT (at, area) {
      guint32 pixel = tw_test_get_pixel (picture, at.x, at.y) & 0xffffff;

      g_assert_cmphex (pixel, ==, i ? 0xffffff : (pixel & 255) * 0x010101);
    }
    cairo_surface_destroy (picture);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/shapes/gathering-keeps-the-order", test_gathering_keeps_the_order);
  g_test_add_func ("/shapes/shapes-match-pixels", test_shapes_match_pixels);
  g_test_add_func ("/shapes/ink-is-grey-and-sparing", test_ink_is_grey_and_sparing);
  return tw_test_run ();
}
