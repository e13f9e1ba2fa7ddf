/* The only user of libpng, so that its setjmp stays in one file. Pixels are 0xAARRGGBB, premultiplied, in rows without
 * padding, as cairo keeps them. */

#pragma once

#include <glib.h>

/* Returns `height` opaque rows, starting at row `top`. They need last only until the next call. NULL gives
 * up, and the encoder then returns NULL and leaves its error alone. */
typedef const guint32 *(*TwBandFunc) (int top, int height, gpointer user_data);

/* Asks for the picture a band at a time, so that a large one is never whole in memory. */
GBytes *tw_png_encode (int width, int height, TwBandFunc get_band, gpointer user_data, GError **error);

/* Rows of red, green and blue bytes, and perhaps alpha, not premultiplied. */
typedef struct {
  const guint8 *bytes;
  int width, height, stride;
  gboolean has_alpha;
} TwPngSamples;

/* For photographs and scans. */
GBytes *tw_png_encode_samples (const TwPngSamples *samples, GError **error);

gboolean tw_png_has_signature (GBytes *bytes);

/* Reads the size from the header alone, and holds it to the limit. */
gboolean tw_png_measure (GBytes *png, int *width, int *height, GError **error);

/* Takes every colour type, depth and interlace. Gamma is ignored, so that a colour key means the stored colour. */
guint32 *tw_png_decode (GBytes *png, int *width, int *height, GError **error);
