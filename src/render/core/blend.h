/* Arithmetic on premultiplied 0xAARRGGBB pixels. */

#pragma once

#include <glib.h>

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
  if (source >= 0xff000000)
    return source;
  return source ? source + tw_pixel_scale (under, 255 - (source >> 24)) : under;
}

/* The source pixel under the middle of a target pixel. */
static inline int
tw_sample (int at, int target_length, int source_length)
{
  return (2 * at + 1) * source_length / (2 * target_length);
}
