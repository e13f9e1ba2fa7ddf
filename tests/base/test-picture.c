#include "support/battle-support.h"

#include "base/size-limits.h"

#include <png.h>

#define SIDE 9

static void
append (png_structp png, png_bytep data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

/* A pattern of two pixels: opaque white, and one that is clear where the type has alpha or `keyed`, else black. */
static GBytes *
make_png (int width, int type, int depth, int interlace, gboolean keyed)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  GByteArray *bytes = g_byte_array_new ();
  g_autofree guint8 *row = g_malloc (8 * width);
  int white = type == PNG_COLOR_TYPE_PALETTE || depth == 1 ? 1 : 0xff >> (8 - MIN (depth, 8));
  int pixel_bytes;

  png_set_write_fn (png, bytes, append, NULL);
  png_set_IHDR (png, info, width, SIDE, depth, type, interlace, 0, 0);
  if (type == PNG_COLOR_TYPE_PALETTE)
    png_set_PLTE (png, info, (png_color[]){ { 0, 0, 0 }, { 255, 255, 255 } }, 2);
  if (keyed && !(type & PNG_COLOR_MASK_ALPHA))
    png_set_tRNS (png, info, (png_byte[]){ 0 }, 1, &(png_color_16){ 0 });
  png_write_info (png, info);
  png_set_packing (png);
  pixel_bytes = png_get_channels (png, info) * (depth == 16 ? 2 : 1);
  for (int pass = png_set_interlace_handling (png); pass > 0; pass--) {
    for (int y = 0; y < SIDE; y++) {
      for (int i = 0; i < width * pixel_bytes; i++)
        row[i] = (i / pixel_bytes + 2 * y) % 3 ? white : 0;
      png_write_row (png, row);
    }
  }
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  return g_byte_array_free_to_bytes (bytes);
}

static void
test_colour_types (void)
{
  static const int kinds[][2] = { { 0, 1 }, { 0, 2 }, { 0, 4 }, { 0, 8 }, { 0, 16 }, { 2, 8 }, { 2, 16 }, { 3, 1 },
                                  { 3, 2 }, { 3, 4 }, { 3, 8 }, { 4, 8 }, { 4, 16 }, { 6, 8 }, { 6, 16 } };

  for (guint i = 0; i < 4 * G_N_ELEMENTS (kinds); i++) {
    int type = kinds[i / 4][0];
    gboolean keyed = i % 4 >= 2;
    g_autoptr (GBytes) png = make_png (SIDE, type, kinds[i / 4][1], i % 2, keyed);
    g_autoptr (TwPicture) picture = tw_picture_new (png, NULL);
    guint32 other = keyed || type & PNG_COLOR_MASK_ALPHA ? 0 : 0xff000000;

    TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, SIDE, SIDE }))
      g_assert_cmphex (picture->pixels[at.y * SIDE + at.x], ==, (at.x + 2 * at.y) % 3 ? 0xffffffff : other);
  }
}

static void
test_channels_and_ids (void)
{
  const guint32 pixels[] = { 0xff102030, 0x80402010 };
  g_autoptr (TwPicture) picture = tw_test_picture (2, 1, pixels);
  g_autoptr (TwPicture) same = tw_test_picture (2, 1, pixels);
  g_autoptr (TwPicture) other = tw_test_picture (1, 2, pixels);

  g_assert_cmpmem (picture->pixels, sizeof pixels, pixels, sizeof pixels);
  g_assert_cmpstr (picture->id, ==, same->id);
  g_assert_cmpstr (picture->id, !=, other->id);
}

static void
test_faults (void)
{
  g_autoptr (GBytes) png = make_png (SIDE, 2, 8, 0, FALSE);
  g_autoptr (GBytes) wide = make_png (TW_MAX_PICTURE_SIDE + 1, 0, 1, 0, FALSE);
  g_autoptr (GError) error = NULL;

  for (gsize size = 0; size < g_bytes_get_size (png); size++) {
    g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (png, NULL), size);

    g_assert_null (tw_picture_new (cut, &error));
    g_assert_error (error, TW_ERROR, TW_ERROR_INVALID);
    g_clear_error (&error);
  }
  g_assert_null (tw_picture_new (wide, &error));
  tw_assert_contains (error->message, "limit of 4096");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/picture/colour-types", test_colour_types);
  g_test_add_func ("/picture/channels-and-ids", test_channels_and_ids);
  g_test_add_func ("/picture/faults", test_faults);
  return tw_test_run ();
}
