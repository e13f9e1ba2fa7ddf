#include "base/png-codec.h"

#include "base/error.h"
#include "base/size-limits.h"

#include <png.h>
#include <string.h>

#define BAND_HEIGHT 128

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
write_bands (png_structp png, const TwPngSource *source)
{
  int width = source->width, height = source->height;

  png_set_filler (png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);
  for (int top = 0; top < height; top += BAND_HEIGHT) {
    int n_rows = MIN (BAND_HEIGHT, height - top);
    const guint32 *band = source->get_band (top, n_rows, source->user_data);

    if (!band)
      png_longjmp (png, 1);
    for (int y = 0; y < n_rows; y++)
      png_write_row (png, (png_const_bytep) (band + (gsize) y * width));
  }
}

static gboolean
try_writing (png_structp png, png_infop info, const TwPngSource *source)
{
  if (setjmp (png_jmpbuf (png)))
    return FALSE;
  png_set_IHDR (png, info, source->width, source->height, 8,
                source->has_alpha ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  /* The user is waiting, and libpng's defaults take several times as long. A map repeats itself exactly, which a filter
   * only hides, whereas a photograph's rows are merely alike. */
  png_set_filter (png, PNG_FILTER_TYPE_BASE, source->get_band ? PNG_FILTER_NONE : PNG_FILTER_UP);
  png_set_compression_level (png, source->get_band ? 3 : 1);
  png_write_info (png, info);
  if (source->get_band)
    write_bands (png, source);
  else
    for (gsize y = 0; y < (gsize) source->height; y++)
      png_write_row (png, source->bytes + y * source->stride);
  png_write_end (png, NULL);
  return TRUE;
}

GBytes *
tw_png_encode (const TwPngSource *source, GError **error)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
  png_infop info = png_create_info_struct (png);
  g_autoptr (GByteArray) output = g_byte_array_new ();
  gboolean written;

  g_assert (info);
  png_set_write_fn (png, output, on_write, on_flush);
  written = try_writing (png, info, source);
  png_destroy_write_struct (&png, &info);
  return written ? g_byte_array_free_to_bytes (g_steal_pointer (&output)) : NULL;
}

gboolean
tw_png_has_signature (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 8 && png_sig_cmp (g_bytes_get_data (bytes, NULL), 0, 8) == 0;
}

static guint32
read_big_endian (const guint8 *bytes)
{
  return (guint32) bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

gboolean
tw_png_measure (GBytes *png, int *width, int *height, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (png, &size);

  if (!tw_png_has_signature (png))
    return tw_fail (error, TW_ERROR_INVALID, _ ("this is not a PNG picture"));
  if (size < 24 || memcmp (data + 12, "IHDR", 4) != 0)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the PNG picture’s header is damaged or cut off"));
  if (!tw_limits_check_picture (read_big_endian (data + 16), read_big_endian (data + 20), error))
    return FALSE;
  *width = (int) read_big_endian (data + 16);
  *height = (int) read_big_endian (data + 20);
  return TRUE;
}

typedef struct {
  const guint8 *at;
  gsize left;
} Input;

static void
on_read (png_structp png, png_bytep data, size_t length)
{
  Input *input = png_get_io_ptr (png);

  if (length > input->left) {
    g_set_error (png_get_error_ptr (png), TW_ERROR, TW_ERROR_INVALID,
                 _ ("the PNG picture ends too soon; it may have been cut off"));
    png_longjmp (png, 1);
  }
  memcpy (data, input->at, length);
  input->at += length;
  input->left -= length;
}

/* Leaves the bytes of each pixel as red, green, blue and alpha. */
static gboolean
try_reading (png_structp png, png_infop info, guint32 *pixels)
{
  int n_passes;

  if (setjmp (png_jmpbuf (png)))
    return FALSE;
  /* Skips text and profiles, which can unpack to far more than the picture does. */
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info (png, info);
  png_set_expand (png);
  png_set_scale_16 (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, 0xff, PNG_FILLER_AFTER);
  n_passes = png_set_interlace_handling (png);
  png_read_update_info (png, info);

  for (int pass = 0; pass < n_passes; pass++)
    for (gsize y = 0; y < png_get_image_height (png, info); y++)
      png_read_row (png, (png_bytep) (pixels + y * png_get_image_width (png, info)), NULL);
  png_read_end (png, NULL);
  return TRUE;
}

static void
premultiply (guint32 *pixels, gsize count)
{
  for (gsize i = 0; i < count; i++) {
    const guint8 *rgba = (const guint8 *) &pixels[i];
    guint32 pixel = rgba[3];

    for (int channel = 0; channel < 3; channel++)
      pixel = pixel << 8 | (rgba[channel] * rgba[3] + 127) / 255;
    pixels[i] = pixel;
  }
}

guint32 *
tw_png_decode (GBytes *png, int *width, int *height, GError **error)
{
  Input input = { g_bytes_get_data (png, NULL), g_bytes_get_size (png) };
  png_structp reader;
  png_infop info;
  guint32 *pixels;

  if (!tw_png_measure (png, width, height, error))
    return NULL;
  if (!(pixels = g_try_new0 (guint32, (gsize) *width * *height)))
    return tw_limits_fail_for_memory (error);
  reader = png_create_read_struct (PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
  info = png_create_info_struct (reader);
  g_assert (info);
  png_set_read_fn (reader, &input, on_read);

  if (try_reading (reader, info, pixels))
    premultiply (pixels, (gsize) *width * *height);
  else
    g_clear_pointer (&pixels, g_free);
  png_destroy_read_struct (&reader, &info, NULL);
  return pixels;
}
