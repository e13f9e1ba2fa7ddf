#include "render/core/label.h"

/* Text of at least this size is still legible when it is made smaller to take two lines. */
#define LEAST_SIZE_TO_WRAP 12
#define WRAPPED_SCALE 0.72

char *
tw_make_printable (const char *text)
{
  GString *copy = g_string_new (NULL);

  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    gboolean is_noncharacter = (letter & 0xfffe) == 0xfffe || (letter >= 0xfdd0 && letter <= 0xfdef);

    g_string_append_unichar (copy, is_noncharacter ? 0xfffd : letter);
  }
  return g_string_free (copy, FALSE);
}

void
tw_layout_set_printable (PangoLayout *layout, const char *text)
{
  g_autofree char *printable = tw_make_printable (text);

  pango_layout_set_text (layout, printable, -1);
}

PangoContext *
tw_scalable_context_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

void
tw_label_draw (cairo_t *cr, gconstpointer label)
{
  const TwLabel *self = label;
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (TW_MAP_FONT " Bold");
  PangoContext *context = self->scalable ? tw_scalable_context_new () : pango_cairo_create_context (cr);
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  TwRect room = self->room;
  int halo = (int) (self->size / 5) + 1;
  int width, height, x, y;

  g_object_unref (context);
  pango_font_description_set_absolute_size (font, self->size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, MAX (1, room.width - 2 * halo) * PANGO_SCALE);
  tw_layout_set_printable (layout, self->text);
  pango_layout_get_pixel_size (layout, &width, &height);
  /* The top of the first line stays put, so that a note's number above it hides nothing. */
  y = room.y + ((room.height - height) >> 1);
  if (self->size >= LEAST_SIZE_TO_WRAP && pango_layout_is_ellipsized (layout)) {
    pango_font_description_set_absolute_size (font, WRAPPED_SCALE * self->size * PANGO_SCALE);
    pango_layout_set_font_description (layout, font);
    pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_height (layout, -2);
    pango_layout_get_pixel_size (layout, &width, &height);
  }

  x = CLAMP (self->centre - width / 2, room.x + halo, room.x + room.width - halo - width);
  cairo_move_to (cr, x, y);
  pango_cairo_layout_path (cr, layout);
  tw_set_source_colour (cr, tw_colour_with_alpha (self->theme->floor, 235));
  cairo_set_line_width (cr, 2 * halo);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  tw_set_source_colour (cr, self->theme->wall);
  if (self->scalable) {
    cairo_new_path (cr);
    cairo_move_to (cr, x, y);
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
  } else {
    cairo_fill (cr);
  }
}
