#include "support/support.h"

#include "base/png-codec.h"

typedef struct {
  guint32 *pixels;
  int width;
} Image;

static const guint32 *
get_band (int top, G_GNUC_UNUSED int height, gpointer image)
{
  return ((Image *) image)->pixels + (gsize) top * ((Image *) image)->width;
}

/* Stretches of noise, of one colour, and of copies from near, from above and from far. */
static void
fill (GRand *rand, guint32 *pixels, int width, int count, int longest)
{
  for (int i = 0; i < count;) {
    const int distances[] = { 0, 1, width, g_rand_int_range (rand, 1, 40), g_rand_int_range (rand, 1, 14000) };
    int distance = distances[g_rand_int_range (rand, 0, G_N_ELEMENTS (distances))];
    int length = g_rand_int_range (rand, 1, longest + 1);

    for (; length > 0 && i < count; length--, i++)
      pixels[i] = distance && distance <= i ? pixels[i - distance] : g_rand_int (rand) | 0xff000000;
  }
}

/* libpng and zlib check the codes, the distances and the checksums. */
static gsize
assert_round_trip (Image *image, int height)
{
  g_autoptr (GBytes) png = tw_png_encode (image->width, height, get_band, image, NULL);
  cairo_surface_t *picture = tw_test_decode_png (png);

  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
  TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, image->width, height }))
    g_assert_cmphex (tw_test_get_pixel (picture, at.x, at.y) | 0xff000000, ==,
                     image->pixels[at.y * image->width + at.x]);
  cairo_surface_destroy (picture);
  return g_bytes_get_size (png);
}

static void
test_every_shape (void)
{
  static const TwPoint sizes[] = { { 1, 1 },     { 1, 9000 },  { 2, 300 },    { 3, 129 },    { 87, 257 },
                                   { 600, 400 }, { 5461, 20 }, { 10922, 10 }, { 10923, 10 }, { 16384, 6 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
    for (int longest = 2; longest < 2000; longest *= 15) {
      g_autofree guint32 *pixels = g_new (guint32, (gsize) sizes[i].x * sizes[i].y);

      fill (rand, pixels, sizes[i].x, sizes[i].x * sizes[i].y, longest);
      assert_round_trip (&(Image){ pixels, sizes[i].x }, sizes[i].y);
    }
  }
}

static void
test_plain_colour_is_small (void)
{
  const int side = 500;
  g_autofree guint32 *pixels = g_new (guint32, (gsize) side * side);

  for (int i = 0; i < side * side; i++)
    pixels[i] = 0xff336699;
  g_assert_cmpuint (assert_round_trip (&(Image){ pixels, side }, side), <, 4000);
}

/* Counts that grow as Fibonacci's numbers do would give codes longer than deflate allows. */
static void
test_lopsided_counts (void)
{
  g_autoptr (GArray) pixels = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint count = 1, next = 1;

  for (guint32 red = 3; red < 22; red++) {
    for (guint i = 0; i < count; i++)
      g_array_append_vals (
        pixels, &(guint32){ 0xff000000 | red << 16 | (128 + pixels->len % 127) << 8 | (128 + pixels->len % 125) }, 1);
    next += count;
    count = next - count;
  }
  assert_round_trip (&(Image){ (guint32 *) pixels->data, (int) pixels->len }, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/png-rows/every-shape", test_every_shape);
  g_test_add_func ("/png-rows/plain-colour-is-small", test_plain_colour_is_small);
  g_test_add_func ("/png-rows/lopsided-counts", test_lopsided_counts);
  return tw_test_run ();
}
