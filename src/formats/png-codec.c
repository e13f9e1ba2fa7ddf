#include "formats/png-codec.h"

#include "model/error.h"

#include <png.h>

#define BAND_HEIGHT 128

/* Everything that must be freed after a longjmp lives here, outside the function that calls setjmp. */
typedef struct {
  png_structp png;
  png_infop info;
  GByteArray *output;
  cairo_surface_t *band;
} Encoder;

static void
on_error (png_structp png, png_const_charp message)
{
  /* Translators: the second part comes from libpng, in English. */
  g_set_error (png_get_error_ptr (png), TW_ERROR, TW_ERROR_INVALID, _ ("the PNG picture is not valid (%s)"), message);
  png_longjmp (png, 1);
}

static void
on_warning (G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED png_const_charp message)
{
}

static void
on_write (png_structp png, png_bytep data, size_t length)
{
  g_byte_array_append (png_get_io_ptr (png), data, length);
}

static void
on_flush (G_GNUC_UNUSED png_structp png)
{
}

static void
write_picture (Encoder *encoder, int width, int height, TwBandFunc get_band, gpointer user_data)
{
  png_set_write_fn (encoder->png, encoder->output, on_write, on_flush);
  png_set_IHDR (encoder->png, encoder->info, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  /* Most rows of a map repeat the row above. */
  png_set_filter (encoder->png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
  png_set_compression_level (encoder->png, 3);
  png_write_info (encoder->png, encoder->info);
  png_set_filler (encoder->png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (encoder->png);

  for (int top = 0; top < height; top += BAND_HEIGHT) {
    int n_rows = MIN (BAND_HEIGHT, height - top);

    encoder->band = get_band (top, n_rows, user_data);
    for (int y = 0; y < n_rows; y++)
      png_write_row (encoder->png, cairo_image_surface_get_data (encoder->band) +
                                     (gsize) y * cairo_image_surface_get_stride (encoder->band));
    g_clear_pointer (&encoder->band, cairo_surface_destroy);
  }
  png_write_end (encoder->png, NULL);
}

static gboolean
try_writing (Encoder *encoder, int width, int height, TwBandFunc get_band, gpointer user_data)
{
  if (setjmp (png_jmpbuf (encoder->png)))
    return FALSE;
  write_picture (encoder, width, height, get_band, user_data);
  return TRUE;
}

GBytes *
tw_png_encode (int width, int height, TwBandFunc get_band, gpointer user_data, GError **error)
{
  Encoder encoder = { .png = png_create_write_struct (PNG_LIBPNG_VER_STRING, error, on_error, on_warning),
                      .output = g_byte_array_new () };
  gboolean written;

  encoder.info = png_create_info_struct (encoder.png);
  g_assert (encoder.info);
  written = try_writing (&encoder, width, height, get_band, user_data);
  png_destroy_write_struct (&encoder.png, &encoder.info);
  g_clear_pointer (&encoder.band, cairo_surface_destroy);
  if (written)
    return g_byte_array_free_to_bytes (encoder.output);
  g_byte_array_unref (encoder.output);
  return NULL;
}
