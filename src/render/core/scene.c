#include "render/core/scene.h"

int
tw_scene_number_row (const TwScene *self, int y)
{
  return self->rows_count_upward ? self->rows - 1 - y : y;
}

TwRect
tw_scene_get_tiles_near (const TwScene *self, TwRect pixels, int cell)
{
  TwPoint first = { tw_floor_div (pixels.x, cell), tw_floor_div (pixels.y, cell) };
  TwPoint last = { tw_floor_div (pixels.x + pixels.width - 1, cell),
                   tw_floor_div (pixels.y + pixels.height - 1, cell) };

  return tw_rect_intersect (tw_rect_grow (tw_rect_from_corners (first, last), 1), tw_scene_get_bounds (self));
}

static void
paint (const TwScene *self, TwPainter *painter)
{
  TwRect tiles = tw_scene_get_tiles_near (self, tw_painter_get_area (painter), tw_painter_get_cell (painter));

  if (!tw_rect_is_empty (tiles))
    self->paint (self, painter, tiles);
}

cairo_surface_t *
tw_scene_render (const TwScene *self, TwPainter *painter, TwRect pixels)
{
  tw_painter_begin (painter, pixels);
  paint (self, painter);
  return tw_painter_finish (painter);
}

void
tw_scene_draw (const TwScene *self, TwPainter *painter, cairo_t *cr, TwRect pixels)
{
  tw_painter_begin_shapes (painter, pixels);
  paint (self, painter);
  tw_painter_finish_shapes (painter, cr);
}

cairo_surface_t *
tw_scene_render_thumbnail (const TwScene *self, const TwTheme *theme, int size)
{
  int longest = MAX (self->columns, self->rows);
  /* Drawn about twice too large and then reduced, so that thin walls come out thin. */
  int cell = (2 * size + longest - 1) / longest;
  double scale = (double) size / (longest * cell);
  g_autoptr (TwPainter) painter = tw_painter_new (theme, cell);
  cairo_surface_t *large = tw_scene_render (self, painter, (TwRect){ 0, 0, self->columns * cell, self->rows * cell });
  cairo_surface_t *small = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (1, size * self->columns / longest),
                                                       MAX (1, size * self->rows / longest));
  cairo_t *cr = cairo_create (small);

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, large, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (large);
  cairo_surface_flush (small);
  return small;
}
