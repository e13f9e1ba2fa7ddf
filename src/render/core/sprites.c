#include "render/core/sprites.h"

#include "render/core/blend.h"

#define RECENT_BITS 11

struct _TwSprites {
  const TwTheme *theme;
  GHashTable *all;
  /* A map asks tens of thousands of times a frame, and a GHashTable answers through two callbacks. */
  const TwSprite *recent[1 << RECENT_BITS];
};

static inline guint
hash_key (gconstpointer data)
{
  const TwSpriteKey *key = data;

  return ((guint) (gsize) key->draw + (guint) (gsize) key->image.picture + key->variant * 131 + key->size * 40503 +
          key->image.crop.x * 7 + key->image.crop.y * 1031 + key->under) *
         2654435761U;
}

static inline gboolean
keys_equal (gconstpointer first, gconstpointer second)
{
  const TwSpriteKey *a = first;
  const TwSpriteKey *b = second;

  return a->draw == b->draw && a->variant == b->variant && a->size == b->size && a->under == b->under &&
         a->veil == b->veil && a->image.picture == b->image.picture &&
         memcmp (&a->image.crop, &b->image.crop, sizeof (TwRect)) == 0;
}

static void
sprite_free (gpointer data)
{
  TwSprite *sprite = data;

  if (sprite->key.image.picture)
    tw_picture_unref ((TwPicture *) sprite->key.image.picture);
  cairo_surface_destroy (sprite->surface);
  g_free (sprite);
}

TwSprites *
tw_sprites_new (const TwTheme *theme)
{
  TwSprites *self = g_new0 (TwSprites, 1);

  self->theme = theme;
  self->all = g_hash_table_new_full (hash_key, keys_equal, sprite_free, NULL);
  return self;
}

void
tw_sprites_free (TwSprites *self)
{
  g_hash_table_unref (self->all);
  g_free (self);
}

void
tw_sprite_draw_symbol (const TwSpriteKey *key, cairo_t *cr, const TwTheme *theme)
{
  cairo_scale (cr, key->size, key->size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  key->draw (cr, theme, key->variant);
}

/* The source pixels that a smaller picture's pixel covers, along one axis, in 1 / size of a source pixel. */
static inline int
get_overlap (int target, int source, int length, int size)
{
  return MIN ((target + 1) * length, (source + 1) * size) - MAX (target * length, source * size);
}

typedef float Channels __attribute__ ((vector_size (16)));

/* Adds one row of the source, reduced to `size` pixels, to the sums. */
static void
add_row (Channels *sums, int size, const guint32 *row, int width, int weight)
{
  for (int x = 0, source = 0; x < size; x++) {
    Channels sum = { 0 };

    for (; source * size < (x + 1) * width; source++) {
      guint32 pixel = row[source];

      sum += (Channels){ pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, pixel >> 24 } *
             (float) get_overlap (x, source, width, size);
    }
    source -= source * size > (x + 1) * width;
    sums[x] += sum * (float) weight;
  }
}

/* Each pixel is the mean of the area that it covers. Cairo's filter for that is several times slower. */
static void
reduce_image (guint32 *pixels, int size, TwImage image)
{
  TwRect crop = image.crop;
  const guint32 *first = image.picture->pixels + (gsize) crop.y * image.picture->width + crop.x;
  Channels *sums = g_aligned_alloc (size, sizeof (Channels), sizeof (Channels));

  for (int y = 0; y < size; y++) {
    memset (sums, 0, size * sizeof (Channels));
    for (int source = y * crop.height / size; source * size < (y + 1) * crop.height; source++)
      add_row (sums, size, first + (gsize) source * image.picture->width, crop.width,
               get_overlap (y, source, crop.height, size));
    for (int x = 0; x < size; x++) {
      Channels mean = sums[x] / (float) (crop.width * crop.height) + 0.5F;

      *pixels++ = (guint32) mean[0] | (guint32) mean[1] << 8 | (guint32) mean[2] << 16 | (guint32) mean[3] << 24;
    }
  }
  g_aligned_free (sums);
}

static void
enlarge_image (guint32 *pixels, int size, TwImage image)
{
  g_autofree int *columns = g_new (int, size);

  for (int x = 0; x < size; x++)
    columns[x] = image.crop.x + tw_sample (x, size, image.crop.width);
  for (int y = 0; y < size; y++) {
    const guint32 *row =
      image.picture->pixels + (gsize) (image.crop.y + tw_sample (y, size, image.crop.height)) * image.picture->width;

    for (int x = 0; x < size; x++)
      *pixels++ = row[columns[x]];
  }
}

static void
find_ink (TwSprite *sprite)
{
  int size = sprite->key.size;
  int left = size, right = 0, top = size, bottom = 0;
  guint32 common = 0xffffffff;

  for (int y = 0; y < size; y++) {
    const guint32 *row = sprite->pixels + (gsize) y * size;
    int start = 0, end = size;

    while (start < size && !row[start])
      start++;
    while (end > start && !row[end - 1])
      end--;
    for (int x = 0; x < size && common >= 0xff000000; x++)
      common &= row[x];
    if (start < end) {
      left = MIN (left, start);
      right = MAX (right, end);
      top = MIN (top, y);
      bottom = y + 1;
    }
  }
  sprite->ink = (TwRect){ left, top, right - left, bottom - top };
  sprite->opaque = common >= 0xff000000;
}

static TwSprite *
sprite_new (const TwSpriteKey *key, const TwTheme *theme, guint number)
{
  TwSprite sprite = { .key = *key, .number = number };
  int size = key->size;
  guint32 *pixels;

  sprite.surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  sprite.pixels = pixels = (guint32 *) cairo_image_surface_get_data (sprite.surface);
  if (key->draw) {
    cairo_t *cr = cairo_create (sprite.surface);

    tw_sprite_draw_symbol (key, cr, theme);
    cairo_destroy (cr);
    cairo_surface_flush (sprite.surface);
  } else if (key->image.picture) {
    /* Held, so that its address stays its own. */
    tw_picture_ref (key->image.picture);
    (size < MAX (key->image.crop.width, key->image.crop.height) ? reduce_image : enlarge_image) (pixels, size,
                                                                                                 key->image);
  }
  for (int i = 0; key->under && i < size * size; i++)
    pixels[i] = tw_pixel_over (pixels[i], tw_pixel_premultiply (key->under));
  if (key->veil)
    tw_rows_tint ((TwRows){ pixels, size, size, size }, tw_pixel_premultiply (key->veil));
  cairo_surface_mark_dirty (sprite.surface);
  find_ink (&sprite);
  return g_memdup2 (&sprite, sizeof sprite);
}

const TwSprite *
tw_sprites_get (TwSprites *self, const TwSpriteKey *key)
{
  const TwSprite **recent = &self->recent[hash_key (key) >> (32 - RECENT_BITS)];

  if (*recent && keys_equal (*recent, key))
    return *recent;
  *recent = g_hash_table_lookup (self->all, key);
  if (!*recent) {
    TwSprite *sprite = sprite_new (key, self->theme, g_hash_table_size (self->all));

    g_hash_table_add (self->all, sprite);
    *recent = sprite;
  }
  return *recent;
}
