/* The only user of libpng, so that its setjmp stays in one file. Pixels are 0xAARRGGBB, premultiplied, in rows without
 * padding, as cairo keeps them. */

#pragma once

#include <glib.h>

/* Returns `height` opaque rows, starting at row `top`. They need last only until the next call. NULL gives
 * up, and the encoder then returns NULL and leaves its error alone. */
typedef const guint32 *(*TwBandFunc) (int top, int height, gpointer user_data);

/* Gives either bands or bytes. */
typedef struct {
  int width, height;
  TwBandFunc get_band; /* asked a band at a time, so that a large picture is never whole in memory */
  gpointer user_data;
  const guint8 *bytes; /* of a photograph or a scan: red, green, blue and perhaps alpha, not premultiplied */
  int stride;
  gboolean has_alpha;
} TwPngSource;

GBytes *tw_png_encode (const TwPngSource *source, GError **error);

gboolean tw_png_has_signature (GBytes *bytes);

/* Reads the size from the header alone, and holds it to the limit. */
gboolean tw_png_measure (GBytes *png, int *width, int *height, GError **error);

/* Takes every colour type, depth and interlace. Gamma is ignored, so that a colour key means the stored colour. */
guint32 *tw_png_decode (GBytes *png, int *width, int *height, GError **error);
