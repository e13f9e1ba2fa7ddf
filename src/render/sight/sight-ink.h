/* The arithmetic that the first-person view does for every pixel: a texel times the light, plus the air's colour. */

#pragma once

#include "render/sight/sight-textures.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define TW_INK_ONE 4096
#define TW_BRIGHTEST 4.0F

typedef struct {
  TwLight times, plus;
} TwShade;

/* A TwShade in fixed point, so that one addition steps all of it: the factors of blue, green, red and alpha, and then
 * what is added to each, in sixteenths of a level. */
typedef gint16 TwInk __attribute__ ((vector_size (16), aligned (2)));

static inline gint16
tw_ink_fix (float value, float scale)
{
  return (gint16) (CLAMP (value, 0, TW_BRIGHTEST) * scale);
}

static inline TwInk
tw_ink_from_shade (TwShade shade)
{
  const float one = TW_INK_ONE, white = 255 * 16;

  return (TwInk){ tw_ink_fix (shade.times.b, one),  tw_ink_fix (shade.times.g, one),
                  tw_ink_fix (shade.times.r, one),  0,
                  tw_ink_fix (shade.plus.b, white), tw_ink_fix (shade.plus.g, white),
                  tw_ink_fix (shade.plus.r, white), 255 * 16 };
}

/* Rounds towards `from`, so that no step overshoots. */
static inline TwInk
tw_ink_get_step (TwInk from, TwInk to, int count)
{
  typedef float Floats __attribute__ ((vector_size (32)));

  return __builtin_convertvector(__builtin_convertvector(to - from, Floats) * (1 / (float) count), TwInk);
}

/* Opaque, with each channel held to 255. */
static inline guint32
tw_pack_pixel (guint32 r, guint32 g, guint32 b)
{
  return 0xff000000 | MIN (r, 255) << 16 | MIN (g, 255) << 8 | MIN (b, 255);
}

/* `alpha` is how much of the air's colour to add, out of 256. */
static inline guint32
tw_ink_shade_channel (guint32 texel, TwInk ink, int channel, guint32 alpha)
{
  return ((texel >> 8 * channel & 255) * (guint32) ink[channel] + (guint32) ink[channel + 4] * alpha) / TW_INK_ONE;
}

/* What any processor can do. */
static inline guint32
tw_ink_shade_plainly (guint32 texel, TwInk ink)
{
  return tw_pack_pixel (tw_ink_shade_channel (texel, ink, 2, 256), tw_ink_shade_channel (texel, ink, 1, 256),
                        tw_ink_shade_channel (texel, ink, 0, 256));
}

static inline guint32
tw_ink_shade (guint32 texel, TwInk ink)
{
#ifdef __SSE2__
  __m128i lit =
    _mm_mulhi_epu16 (_mm_unpacklo_epi8 (_mm_setzero_si128 (), _mm_cvtsi32_si128 ((int) texel)), (__m128i) ink);
  __m128i sum = _mm_srli_epi16 (_mm_add_epi16 (lit, _mm_srli_si128 ((__m128i) ink, 8)), 4);

  return (guint32) _mm_cvtsi128_si32 (_mm_packus_epi16 (sum, sum));
#else
  return tw_ink_shade_plainly (texel, ink);
#endif
}

/* `opacity` is out of 256. */
static inline guint32
tw_ink_blend (guint32 under, guint32 texel, TwInk ink, guint32 opacity)
{
  guint32 alpha = (texel >> 24) + (texel >> 31), left = 256 - alpha * opacity / 256;

  if (left == 0)
    return tw_ink_shade (texel, ink);
  return tw_pack_pixel ((tw_ink_shade_channel (texel, ink, 2, alpha) * opacity + (under >> 16 & 255) * left) / 256,
                        (tw_ink_shade_channel (texel, ink, 1, alpha) * opacity + (under >> 8 & 255) * left) / 256,
                        (tw_ink_shade_channel (texel, ink, 0, alpha) * opacity + (under & 255) * left) / 256);
}
