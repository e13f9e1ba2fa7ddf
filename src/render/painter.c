#include "render/painter.h"

#include "render/drawing.h"
#include "render/label.h"

#include <string.h>

struct _TwPainter {
  const TwTheme *theme;
  int cell;
  GHashTable *symbols; /* a set of Symbol */

  cairo_surface_t *target;
  TwRect area;
  guint32 *pixels;    /* rows of a 32-bit cairo image have no padding */
  TwDrawing *drawing; /* in place of a target, for shapes */
};

typedef struct {
  TwSymbolFunc draw;
  guint variant;
  int size;
  TwImage image; /* in place of `draw`; the picture is held, so that its address stays its own */
  cairo_surface_t *picture;
} Symbol;

static guint
symbol_hash (gconstpointer data)
{
  const Symbol *symbol = data;

  return (guint) (gsize) symbol->draw + symbol->variant * 131 + symbol->size + (guint) (gsize) symbol->image.picture +
         symbol->image.crop.x * 7 + symbol->image.crop.y * 1031;
}

static gboolean
symbol_equal (gconstpointer first, gconstpointer second)
{
  const Symbol *a = first;
  const Symbol *b = second;

  return a->draw == b->draw && a->variant == b->variant && a->size == b->size && a->image.picture == b->image.picture &&
         memcmp (&a->image.crop, &b->image.crop, sizeof (TwRect)) == 0;
}

static void
symbol_free (gpointer data)
{
  Symbol *symbol = data;

  if (symbol->image.picture)
    tw_picture_unref ((TwPicture *) symbol->image.picture);
  cairo_surface_destroy (symbol->picture);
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

TwRect
tw_painter_get_area (const TwPainter *self)
{
  return self->area;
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

void
tw_painter_begin_shapes (TwPainter *self, TwRect pixels)
{
  g_return_if_fail (self->target == NULL && self->drawing == NULL);

  self->area = pixels;
  self->drawing = tw_drawing_new (pixels, self->cell);
}

void
tw_painter_finish_shapes (TwPainter *self, cairo_t *cr)
{
  tw_drawing_finish (g_steal_pointer (&self->drawing), cr);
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

/* Four pixels at a time; the last four may overlap those before. */
static inline void
set_row (guint32 *row, int width, guint32 source)
{
  const guint32 four[] = { source, source, source, source };

  if (width < 4) {
    for (int i = 0; i < width; i++)
      row[i] = source;
    return;
  }
  for (int i = 0; i < width - 4; i += 4)
    memcpy (row + i, four, sizeof four);
  memcpy (row + width - 4, four, sizeof four);
}

/* What lies under a tint is mostly one colour, so the last blend is kept. */
static inline void
tint_row (guint32 *row, int width, guint32 source)
{
  guint32 under = 0, blend = source;

  for (int i = 0; i < width; i++) {
    if (row[i] != under) {
      under = row[i];
      blend = over (source, under);
    }
    row[i] = blend;
  }
}

void
tw_painter_fill (TwPainter *self, TwRect box, TwColour colour)
{
  guint32 alpha = colour >> 24;
  guint32 source = scale_pixel (colour | 0xff000000, alpha);

  if (self->drawing) {
    tw_drawing_fill (self->drawing, box, colour);
    return;
  }
  box = tw_rect_intersect (box, self->area);
  for (int y = box.y; y < box.y + box.height; y++) {
    guint32 *row = pixel_at (self, box.x, y);

    if (alpha == 255)
      set_row (row, box.width, source);
    else
      tint_row (row, box.width, source);
  }
}

static void
draw_image (cairo_t *cr, TwImage image, int size)
{
  TwRect crop = image.crop;
  guint32 *first = image.picture->pixels + (gsize) crop.y * image.picture->width + crop.x;
  cairo_surface_t *source = cairo_image_surface_create_for_data ((guint8 *) first, CAIRO_FORMAT_ARGB32, crop.width,
                                                                 crop.height, 4 * image.picture->width);

  cairo_scale (cr, 1.0 / crop.width, 1.0 / crop.height);
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            size < MAX (crop.width, crop.height) ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_surface_destroy (source);
}

static void
enter_symbol (cairo_t *cr, int size)
{
  cairo_scale (cr, size, size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static cairo_surface_t *
get_symbol (TwPainter *self, Symbol wanted)
{
  const Symbol *known = g_hash_table_lookup (self->symbols, &wanted);
  cairo_t *cr;

  if (known)
    return known->picture;

  wanted.picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, wanted.size, wanted.size);
  cr = cairo_create (wanted.picture);
  enter_symbol (cr, wanted.size);
  if (wanted.image.picture)
    draw_image (cr, (TwImage){ tw_picture_ref (wanted.image.picture), wanted.image.crop }, wanted.size);
  else if (wanted.draw)
    wanted.draw (cr, self->theme, wanted.variant);
  cairo_destroy (cr);
  cairo_surface_flush (wanted.picture);
  g_hash_table_add (self->symbols, g_memdup2 (&wanted, sizeof wanted));
  return wanted.picture;
}

typedef struct {
  TwPainter *painter;
  Symbol symbol;
  TwPoint corner;
  TwRect shown;
} PlacedSymbol;

static void
draw_placed_symbol (cairo_t *cr, gconstpointer data)
{
  const PlacedSymbol *placed = data;

  if (placed->symbol.draw) {
    cairo_translate (cr, placed->corner.x, placed->corner.y);
    enter_symbol (cr, placed->symbol.size);
    placed->symbol.draw (cr, placed->painter->theme, placed->symbol.variant);
  } else {
    cairo_set_source_surface (cr, get_symbol (placed->painter, placed->symbol), placed->corner.x, placed->corner.y);
    cairo_rectangle (cr, placed->shown.x, placed->shown.y, placed->shown.width, placed->shown.height);
    cairo_clip (cr);
    cairo_paint (cr);
  }
}

static void
paint_symbol (TwPainter *self, TwPoint corner, Symbol wanted, TwRect clip)
{
  TwRect box =
    tw_rect_intersect (tw_rect_intersect ((TwRect){ corner.x, corner.y, wanted.size, wanted.size }, clip), self->area);
  const guint32 *symbol;

  if (tw_rect_is_empty (box))
    return;
  if (self->drawing) {
    tw_drawing_add (self->drawing, box, draw_placed_symbol, &(PlacedSymbol){ self, wanted, corner, box },
                    sizeof (PlacedSymbol));
    return;
  }

  symbol = (const guint32 *) cairo_image_surface_get_data (get_symbol (self, wanted));
  for (int y = box.y; y < box.y + box.height; y++) {
    const guint32 *source = symbol + (gsize) (y - corner.y) * wanted.size + (box.x - corner.x);
    guint32 *row = pixel_at (self, box.x, y);

    for (int i = 0; i < box.width; i++)
      if (source[i])
        row[i] = source[i] >= 0xff000000 ? source[i] : over (source[i], row[i]);
  }
}

void
tw_painter_symbol (TwPainter *self, TwPoint corner, int size, TwSymbolFunc draw, guint variant)
{
  paint_symbol (self, corner, (Symbol){ .draw = draw, .variant = variant, .size = size }, self->area);
}

void
tw_painter_image (TwPainter *self, TwRect box, TwImage image, TwRect clip)
{
  if (image.picture)
    paint_symbol (self, (TwPoint){ box.x, box.y }, (Symbol){ .size = box.width, .image = image }, clip);
}

void
tw_painter_text (TwPainter *self, TwRect room, int centre, double size, const char *text)
{
  TwLabel label = { self->theme, text, size, room, centre, self->drawing != NULL };
  cairo_t *cr;

  if (tw_rect_is_empty (tw_rect_intersect (tw_rect_grow (room, self->cell), self->area)))
    return;
  if (self->drawing) {
    tw_drawing_add (self->drawing, room, tw_label_draw, &label, sizeof label);
    return;
  }
  cairo_surface_mark_dirty (self->target);
  cr = cairo_create (self->target);
  cairo_translate (cr, -self->area.x, -self->area.y);
  tw_label_draw (cr, &label);
  cairo_destroy (cr);
  cairo_surface_flush (self->target);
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

  g_return_if_fail (self->drawing == NULL);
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
