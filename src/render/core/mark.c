#include "render/core/mark.h"

TwRect
tw_mark_get_extents (const TwMark *self, const TwViewport *viewport)
{
  if (self->kind == TW_MARK_NONE)
    return (TwRect){ 0, 0, 0, 0 };
  return tw_rect_intersect (tw_rect_grow (tw_viewport_get_pixels (viewport, self->tiles), viewport->cell / 2 + 4),
                            viewport->view);
}

/* Moves the origin to the middle of a side of the box, with north pointing out of it. */
static void
face_side (cairo_t *cr, TwRect box, TwSide side)
{
  TwRect line = tw_side_band (box, side, 0);

  cairo_translate (cr, line.x + line.width / 2.0, line.y + line.height / 2.0);
  cairo_rotate (cr, side * G_PI / 2);
}

/* A bar on the line, and a wedge into each tile whose side changes. */
static void
draw_edge (const TwMark *self, cairo_t *cr, TwRect box, int cell, TwColour colour)
{
  double half = (tw_side_is_horizontal (self->side) ? box.width : box.height) / 2.0;
  double depth = MAX (3, cell * 0.3);
  double slope = MIN (depth, half);
  int bar = tw_wall_thickness (cell) / 2 + 2;

  face_side (cr, box, self->side);
  for (int inward = self->kind == TW_MARK_EDGE ? -1 : 1; inward <= 1; inward += 2) {
    cairo_move_to (cr, -half, 0);
    cairo_line_to (cr, -half + slope, inward * depth);
    cairo_line_to (cr, half - slope, inward * depth);
    cairo_line_to (cr, half, 0);
  }
  tw_set_source_colour (cr, tw_colour_with_alpha (colour, 72));
  cairo_fill (cr);

  cairo_rectangle (cr, -half, self->kind == TW_MARK_EDGE ? -bar : 0, 2 * half,
                   self->kind == TW_MARK_EDGE ? 2 * bar : bar + 1);
  tw_stroke (cr, colour, 1.5);
}

/* Four corner brackets and a pointer. */
static void
draw_cursor (const TwMark *self, cairo_t *cr, TwRect box, TwColour colour)
{
  double half = MAX (box.width, 6) / 2.0;

  tw_set_source_colour (cr, colour);
  cairo_set_line_width (cr, MAX (2, box.width / 14));
  cairo_translate (cr, box.x + box.width / 2.0, box.y + box.height / 2.0);
  for (int corner = 0; corner < 4; corner++) {
    cairo_move_to (cr, -half * 0.8, -half * 0.35);
    cairo_line_to (cr, -half * 0.8, -half * 0.8);
    cairo_line_to (cr, -half * 0.35, -half * 0.8);
    cairo_rotate (cr, G_PI / 2);
  }
  cairo_stroke (cr);
  if (self->side == TW_N_SIDES)
    return;

  cairo_rotate (cr, self->side * G_PI / 2);
  cairo_move_to (cr, 0, -half * 0.5);
  cairo_line_to (cr, half * 0.3, half * 0.1);
  cairo_line_to (cr, -half * 0.3, half * 0.1);
  cairo_fill (cr);
}

void
tw_mark_draw (const TwMark *self, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme)
{
  TwRect box = tw_viewport_get_pixels (viewport, self->tiles);
  TwColour colour = self->removes ? theme->danger : theme->accent;

  cairo_save (cr);
  switch (self->kind) {
  case TW_MARK_NONE:
    break;
  case TW_MARK_TILES:
    tw_fill_box (cr, box, tw_colour_with_alpha (colour, 44));
    cairo_rectangle (cr, box.x, box.y, box.width, box.height);
    tw_stroke (cr, colour, 2);
    break;
  case TW_MARK_SIDE:
  case TW_MARK_EDGE:
    draw_edge (self, cr, box, viewport->cell, colour);
    break;
  case TW_MARK_CURSOR:
    draw_cursor (self, cr, box, colour);
    break;
  }
  cairo_restore (cr);
}
