#include "render/painter.h"

struct _TwPainter {
  const TwTheme *theme;
  int cell;
  GHashTable *symbols; /* a set of Symbol */

  cairo_surface_t *target;
  TwRect area;
  guint32 *pixels; /* rows of a 32-bit cairo image have no padding */
};

typedef struct {
  TwSymbolFunc draw;
  guint variant;
  int size;
  cairo_surface_t *picture;
} Symbol;

static guint
symbol_hash (gconstpointer data)
{
  const Symbol *symbol = data;

  return (guint) (gsize) symbol->draw + symbol->variant * 131 + symbol->size;
}

static gboolean
symbol_equal (gconstpointer first, gconstpointer second)
{
  const Symbol *a = first;
  const Symbol *b = second;

  return a->draw == b->draw && a->variant == b->variant && a->size == b->size;
}

static void
symbol_free (gpointer data)
{
  cairo_surface_destroy (((Symbol *) data)->picture);
  g_free (data);
}

TwPainter *
tw_painter_new (const TwTheme *theme, int cell)
{
  TwPainter *self = g_new0 (TwPainter, 1);

  self->theme = theme;
  self->cell = cell;
  self->symbols = g_hash_table_new_full (symbol_hash, symbol_equal, symbol_free, NULL);
  return self;
}

void
tw_painter_free (TwPainter *self)
{
  g_hash_table_unref (self->symbols);
  g_free (self);
}

const TwTheme *
tw_painter_get_theme (const TwPainter *self)
{
  return self->theme;
}

int
tw_painter_get_cell (const TwPainter *self)
{
  return self->cell;
}

void
tw_painter_begin (TwPainter *self, TwRect pixels)
{
  g_return_if_fail (self->target == NULL);

  self->target = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
  self->area = pixels;
  self->pixels = (guint32 *) cairo_image_surface_get_data (self->target);
  if (!self->pixels)
    g_error ("No memory for a picture of %d × %d", pixels.width, pixels.height);
}

cairo_surface_t *
tw_painter_finish (TwPainter *self)
{
  cairo_surface_mark_dirty (self->target);
  return g_steal_pointer (&self->target);
}

/* Multiplies all four channels by factor / 255, two at a time. */
static inline guint32
scale_pixel (guint32 pixel, guint32 factor)
{
  guint32 even = (pixel & 0xff00ff) * factor + 0x800080;
  guint32 odd = (pixel >> 8 & 0xff00ff) * factor + 0x800080;

  return ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) | ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

static inline guint32
over (guint32 source, guint32 under)
{
  return source + scale_pixel (under, 255 - (source >> 24));
}

static inline guint32 *
pixel_at (const TwPainter *self, int x, int y)
{
  return self->pixels + (gsize) (y - self->area.y) * self->area.width + (x - self->area.x);
}

void
tw_painter_fill (TwPainter *self, TwRect box, TwColour colour)
{
  guint32 alpha = colour >> 24;
  guint32 source = scale_pixel (colour | 0xff000000, alpha);

  box = tw_rect_intersect (box, self->area);
  for (int y = box.y; y < box.y + box.height; y++) {
    guint32 *row = pixel_at (self, box.x, y);

    if (alpha == 255)
      for (int i = 0; i < box.width; i++)
        row[i] = source;
    else
      for (int i = 0; i < box.width; i++)
        row[i] = over (source, row[i]);
  }
}

static cairo_surface_t *
get_symbol (TwPainter *self, int size, TwSymbolFunc draw, guint variant)
{
  Symbol wanted = { draw, variant, size, NULL };
  const Symbol *known = g_hash_table_lookup (self->symbols, &wanted);
  cairo_t *cr;

  if (known)
    return known->picture;

  wanted.picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cr = cairo_create (wanted.picture);
  cairo_scale (cr, size, size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw (cr, self->theme, variant);
  cairo_destroy (cr);
  cairo_surface_flush (wanted.picture);
  g_hash_table_add (self->symbols, g_memdup2 (&wanted, sizeof wanted));
  return wanted.picture;
}

void
tw_painter_symbol (TwPainter *self, TwPoint corner, int size, TwSymbolFunc draw, guint variant)
{
  TwRect box = tw_rect_intersect ((TwRect){ corner.x, corner.y, size, size }, self->area);
  const guint32 *symbol;

  if (tw_rect_is_empty (box))
    return;

  symbol = (const guint32 *) cairo_image_surface_get_data (get_symbol (self, size, draw, variant));
  for (int y = box.y; y < box.y + box.height; y++) {
    const guint32 *source = symbol + (gsize) (y - corner.y) * size + (box.x - corner.x);
    guint32 *row = pixel_at (self, box.x, y);

    for (int i = 0; i < box.width; i++)
      if (source[i])
        row[i] = over (source[i], row[i]);
  }
}

/* The source pixel under the middle of a target pixel. */
static inline int
sample (int at, int target_length, int source_length)
{
  return (2 * at + 1) * source_length / (2 * target_length);
}

void
tw_painter_picture (TwPainter *self, TwRect box, const TwPicture *picture, TwRect source, int colour_key)
{
  TwRect shown = tw_rect_intersect (box, self->area);
  guint32 clear = colour_key < 0 ? 0 : 0xff000000 | (guint32) colour_key;
  g_autofree int *columns = NULL;

  if (tw_rect_is_empty (shown))
    return;

  columns = g_new (int, shown.width);
  for (int i = 0; i < shown.width; i++)
    columns[i] = source.x + sample (shown.x + i - box.x, box.width, source.width);
  for (int y = shown.y; y < shown.y + shown.height; y++) {
    const guint32 *line =
      picture->pixels + (gsize) (source.y + sample (y - box.y, box.height, source.height)) * picture->width;
    guint32 *row = pixel_at (self, shown.x, y);

    for (int i = 0; i < shown.width; i++) {
      guint32 pixel = line[columns[i]];

      if (pixel != clear)
        row[i] = pixel >= 0xff000000 ? pixel : over (pixel, row[i]);
    }
  }
}
