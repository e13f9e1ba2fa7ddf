/* Rows of premultiplied 0xAARRGGBB pixels, four at a time. A row's last four may overlap those before, so they are
 * worked out first and stored last. */

#pragma once

#include <glib.h>
#include <string.h>

typedef guint32 TwQuad __attribute__ ((vector_size (16)));
typedef guint16 TwQuadHalves __attribute__ ((vector_size (16)));

static inline TwQuad
tw_quad_load (const guint32 *pixels)
{
  TwQuad quad;

  memcpy (&quad, pixels, sizeof quad);
  return quad;
}

static inline void
tw_quad_store (guint32 *pixels, TwQuad quad)
{
  memcpy (pixels, &quad, sizeof quad);
}

static inline TwQuad
tw_quad_over (TwQuad source, TwQuad under)
{
  TwQuad rest = 255 - (source >> 24);
  TwQuadHalves factor = (TwQuadHalves) (rest | rest << 16);
  TwQuadHalves low = ((TwQuadHalves) under & 0xff) * factor + 0x80;
  TwQuadHalves high = ((TwQuadHalves) under >> 8) * factor + 0x80;

  return source + (TwQuad) ((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xff00));
}

/* Multiplies all four channels by factor / 255. */
static inline guint32
tw_pixel_scale (guint32 pixel, guint32 factor)
{
  guint32 even = (pixel & 0xff00ff) * factor + 0x800080;
  guint32 odd = (pixel >> 8 & 0xff00ff) * factor + 0x800080;

  return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) | ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

static inline guint32
tw_pixel_premultiply (guint32 colour)
{
  return colour >= 0xff000000 ? colour : tw_pixel_scale (colour | 0xff000000, colour >> 24);
}

static inline guint32
tw_pixel_over (guint32 source, guint32 under)
{
  return source + tw_pixel_scale (under, 255 - (source >> 24));
}

/* Part of a picture. `stride` is in pixels. */
typedef struct {
  guint32 *first;
  int width, height, stride;
} TwRows;

static inline void
tw_rows_set (TwRows rows, guint32 pixel)
{
  TwQuad quad = { pixel, pixel, pixel, pixel };
  guint32 *row = rows.first;

  if (rows.width < 4) {
    for (int y = 0; y < rows.height; y++, row += rows.stride)
      row[0] = row[rows.width / 2] = row[rows.width - 1] = pixel;
    return;
  }
  for (int y = 0; y < rows.height; y++, row += rows.stride) {
    for (int x = 0; x < rows.width - 4; x += 4)
      tw_quad_store (row + x, quad);
    tw_quad_store (row + rows.width - 4, quad);
  }
}

static inline void
tw_rows_tint (TwRows rows, guint32 pixel)
{
  TwQuad quad = { pixel, pixel, pixel, pixel };
  guint32 *row = rows.first;

  for (int y = 0; y < rows.height; y++, row += rows.stride) {
    TwQuad last;

    if (rows.width < 4) {
      for (int x = 0; x < rows.width; x++)
        row[x] = tw_pixel_over (pixel, row[x]);
      continue;
    }
    last = tw_quad_over (quad, tw_quad_load (row + rows.width - 4));
    for (int x = 0; x < rows.width - 4; x += 4)
      tw_quad_store (row + x, tw_quad_over (quad, tw_quad_load (row + x)));
    tw_quad_store (row + rows.width - 4, last);
  }
}

static inline void
tw_rows_copy (TwRows rows, const guint32 *source, int source_stride)
{
  guint32 *row = rows.first;

  for (int y = 0; y < rows.height; y++, row += rows.stride, source += source_stride) {
    if (rows.width < 4) {
      row[0] = source[0];
      row[rows.width / 2] = source[rows.width / 2];
      row[rows.width - 1] = source[rows.width - 1];
      continue;
    }
    for (int x = 0; x < rows.width - 4; x += 4)
      tw_quad_store (row + x, tw_quad_load (source + x));
    tw_quad_store (row + rows.width - 4, tw_quad_load (source + rows.width - 4));
  }
}

static inline void
tw_rows_blend (TwRows rows, const guint32 *source, int source_stride)
{
  guint32 *row = rows.first;

  for (int y = 0; y < rows.height; y++, row += rows.stride, source += source_stride) {
    TwQuad last;

    if (rows.width < 4) {
      for (int x = 0; x < rows.width; x++)
        row[x] = tw_pixel_over (source[x], row[x]);
      continue;
    }
    last = tw_quad_over (tw_quad_load (source + rows.width - 4), tw_quad_load (row + rows.width - 4));
    for (int x = 0; x < rows.width - 4; x += 4)
      tw_quad_store (row + x, tw_quad_over (tw_quad_load (source + x), tw_quad_load (row + x)));
    tw_quad_store (row + rows.width - 4, last);
  }
}

/* The source pixel under the middle of a target pixel. */
static inline int
tw_sample (int at, int target_length, int source_length)
{
  return (2 * at + 1) * source_length / (2 * target_length);
}
