#include "render/tiles/battle-ink.h"

#include <pango/pangocairo.h>

#define LABEL_SIZE 12

TwColour
tw_ink_for_state (TwSizeState state)
{
  static const TwColour colours[] = { TW_INK_GREEN, TW_INK_AMBER, TW_INK_RED };

  return colours[state];
}

void
tw_ink_trace_rounded (cairo_t *cr, TwRect box, double radius)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner == 0 || corner == 3 ? box.x + box.width - radius : box.x + radius,
               corner < 2 ? box.y + box.height - radius : box.y + radius, radius, corner * G_PI / 2,
               (corner + 1) * G_PI / 2);
  cairo_close_path (cr);
}

void
tw_ink_stroke (cairo_t *cr, TwColour colour, double width)
{
  tw_set_source_colour (cr, tw_colour_with_alpha (TW_INK_DARK, 190));
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  tw_stroke (cr, colour, width);
}

static PangoLayout *
lay_out (cairo_t *cr, const char *text, double size, PangoRectangle *extents)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_from_string ("Sans Bold");

  pango_font_description_set_absolute_size (font, (int) size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, NULL, extents);
  return layout;
}

void
tw_ink_text (cairo_t *cr, const char *text, double x, double y, double size, TwColour colour)
{
  PangoRectangle extents;
  g_autoptr (PangoLayout) layout = lay_out (cr, text, MAX (size, 1), &extents);

  tw_set_source_colour (cr, colour);
  cairo_move_to (cr, (int) (x - extents.width / 2.0 + 0.5), (int) (y - extents.height / 2.0 + 0.5));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
tw_ink_label (cairo_t *cr, const char *text, TwPoint at, TwRect within, TwColour plate)
{
  PangoRectangle extents;
  TwRect box;

  g_object_unref (lay_out (cr, text, LABEL_SIZE, &extents));
  box = (TwRect){ 0, 0, extents.width + 12, extents.height + 4 };
  box.x = MAX (within.x, MIN (at.x - box.width / 2, within.x + within.width - box.width));
  box.y = MAX (within.y, MIN (at.y - box.height / 2, within.y + within.height - box.height));
  tw_ink_trace_rounded (cr, box, 5);
  tw_set_source_colour (cr, plate);
  cairo_fill (cr);
  tw_ink_text (cr, text, box.x + box.width / 2.0, box.y + box.height / 2.0, LABEL_SIZE,
               plate == TW_INK_AMBER ? TW_INK_DARK : TW_INK_LIGHT);
}

void
tw_ink_picture (cairo_t *cr, cairo_surface_t *picture, TwRect box, double alpha)
{
  double scale = (double) box.width / cairo_image_surface_get_width (picture);

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
  cairo_surface_destroy (picture);
}
