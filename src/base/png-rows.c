#include "base/png-rows.h"

#include "base/deflate-block.h"

#include <string.h>

#define FILTER_UP 2
#define ADLER_MODULUS 65521
#define HASH_BITS 13
#define BLOCK_TOKENS 32768
#define LONGEST_RUN (TW_DEFLATE_LONGEST / 3)

/* A run of this many pixels is taken without a look for a longer match. */
#define GOOD_RUN 4

/* Ends each row of the window, and equals no pixel. A match may be compared a few pixels past it. */
#define ROW_END G_MAXUINT32
#define OVERRUN 4

/* Where a pair of pixels was last seen. */
typedef struct {
  guint32 offset; /* in the bytes of the stream, which starts a window's length in */
  guint32 index;  /* in the window */
} Sighting;

struct _TwPngRows {
  TwDeflateStream stream;
  int width;
  guint32 *above;
  guint32 *window; /* the latest rows, each less the row above it, used in turn */
  int n_rows, row;
  guint32 offset;
  guint64 adler_low, adler_high;
  guint32 *tokens;
  guint n_tokens;
  Sighting sightings[1 << HASH_BITS];
};

TwPngRows *
tw_png_rows_new (int width, GByteArray *output)
{
  TwPngRows *self = g_new0 (TwPngRows, 1);

  self->stream.output = g_byte_array_append (output, (const guint8[]){ 0x78, 0x01 }, 2);
  self->width = width;
  self->above = g_new0 (guint32, width);
  self->n_rows = TW_DEFLATE_WINDOW / (3 * width + 1) + 2;
  self->window = g_new0 (guint32, (gsize) self->n_rows * (width + 1) + OVERRUN);
  self->offset = TW_DEFLATE_WINDOW;
  self->adler_low = 1;
  self->tokens = g_new (guint32, BLOCK_TOKENS + width + 1);
  return self;
}

void
tw_png_rows_free (TwPngRows *self)
{
  g_free (self->above);
  g_free (self->window);
  g_free (self->tokens);
  g_free (self);
}

/* Each byte of `a` less that of `b`, without the alphas. */
static inline guint64
subtract (guint64 a, guint64 b)
{
  const guint64 tops = 0x8080808080808080U;

  return (((a | tops) - (b & ~tops)) ^ ((a ^ ~b) & tops)) & 0x00ffffff00ffffffU;
}

static void
filter (guint32 *row, const guint32 *pixels, const guint32 *above, int width)
{
  for (int x = 0; x + 1 < width; x += 2) {
    guint64 a, b;

    memcpy (&a, pixels + x, sizeof a);
    memcpy (&b, above + x, sizeof b);
    a = subtract (a, b);
    memcpy (row + x, &a, sizeof a);
  }
  row[width - 1] = (guint32) subtract (pixels[width - 1], above[width - 1]);
  row[width] = ROW_END;
}

static inline int
measure_match (const guint32 *a, const guint32 *b, int most)
{
  int length = 0;

  while (length + 4 <= most && memcmp (a + length, b + length, 4 * sizeof *a) == 0)
    length += 4;
  while (length < most && a[length] == b[length])
    length++;
  return length;
}

/* A row's share of the checksum: the sum of its bytes, and of each times its distance from the row's end. */
typedef struct {
  guint64 plain, weighted;
} Sums;

/* `left` counts the row's pixels from this one on. */
static inline void
sum_pixel (Sums *sums, guint32 pixel, int left)
{
  guint green = pixel >> 8 & 255, blue = pixel & 255;
  guint64 total = (pixel >> 16) + green + blue;

  sums->plain += total;
  sums->weighted += total * 3 * left - green - 2 * (guint64) blue;
}

static Sums
add_tokens (TwPngRows *self, const guint32 *row)
{
  guint32 *token = self->tokens + self->n_tokens;
  const guint32 first_offset = self->offset + 1, first_index = (guint32) (row - self->window);
  const int width = self->width;
  Sums sums = { FILTER_UP, (guint64) FILTER_UP * (3 * width + 1) };

  *token++ = TW_TOKEN_BYTE (FILTER_UP);
  for (int x = 0; x < width;) {
    int most = MIN (LONGEST_RUN, width - x);
    int length = x && row[x] == row[x - 1] ? measure_match (row + x, row + x - 1, most) : 0;
    guint32 distance = 3;

    if (length < GOOD_RUN && most > 1) {
      Sighting here = { first_offset + 3 * x, first_index + x };
      Sighting *slot = &self->sightings[(row[x] * 0x9e3779b1U + row[x + 1] * 0x85ebca6bU) >> (32 - HASH_BITS)];
      Sighting last = *slot;

      *slot = here;
      if (here.offset - last.offset <= TW_DEFLATE_WINDOW && self->window[last.index] == row[x]) {
        int found = measure_match (row + x, self->window + last.index, most);

        if (found > length + 1 || (found > length && row[x])) {
          length = found;
          distance = here.offset - last.offset;
        }
      }
    }
    *token++ = length ? TW_TOKEN_MATCH (3 * length, distance) : TW_TOKEN_THREE (row[x]);
    if (length && distance == 3 && !row[x])
      x += length;
    else
      for (int end = x + MAX (1, length); x < end; x++)
        sum_pixel (&sums, row[x], width - x);
  }
  self->n_tokens = (guint) (token - self->tokens);
  return sums;
}

void
tw_png_rows_add (TwPngRows *self, const guint32 *pixels)
{
  guint32 *row = self->window + (gsize) self->row * (self->width + 1);
  guint32 n_bytes = 3 * self->width + 1;
  Sums sums;

  filter (row, pixels, self->above, self->width);
  memcpy (self->above, pixels, self->width * sizeof *pixels);
  sums = add_tokens (self, row);
  self->adler_high = (self->adler_high + self->adler_low * n_bytes + sums.weighted) % ADLER_MODULUS;
  self->adler_low = (self->adler_low + sums.plain) % ADLER_MODULUS;
  self->offset += n_bytes;
  self->row = (self->row + 1) % self->n_rows;
  if (self->n_tokens >= BLOCK_TOKENS) {
    tw_deflate_block (&self->stream, self->tokens, self->n_tokens, FALSE);
    self->n_tokens = 0;
  }
}

void
tw_png_rows_finish (TwPngRows *self)
{
  guint32 checksum = GUINT32_TO_BE ((guint32) (self->adler_high << 16 | self->adler_low));

  tw_deflate_block (&self->stream, self->tokens, self->n_tokens, TRUE);
  g_byte_array_append (self->stream.output, (const guint8 *) &checksum, sizeof checksum);
}
