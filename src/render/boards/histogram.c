#include "render/boards/histogram.h"

#include <pango/pangocairo.h>

#define FONT_PIXELS 11
#define LABEL_HEIGHT 15
#define GAP 2

/* A bar that is not empty always shows. */
static void
draw_bar (cairo_t *cr, TwRect room, int count, int most, TwColour colour)
{
  int height = count ? MAX (2, (int) ((gint64) room.height * count / most)) : 0;

  tw_fill_box (cr, (TwRect){ room.x, room.height - height, room.width, height }, colour);
}

void
tw_histogram_draw (const TwHistogram *self, cairo_t *cr, PangoLayout *layout, int width, int height,
                   const TwTheme *theme)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int most = 1;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (FONT_PIXELS * PANGO_SCALE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  for (int bar = 0; bar < self->length; bar++)
    most = MAX (most, self->playable[bar]);
  for (int bar = 0; bar < self->length; bar++) {
    int left = bar * width / self->length, right = (bar + 1) * width / self->length;
    TwRect room = { left + GAP / 2, 0, right - left - GAP, height - LABEL_HEIGHT };
    g_autofree char *label = g_strdup_printf ("%d", bar);

    draw_bar (cr, room, self->playable[bar], most, tw_colour_with_alpha (theme->ruler_text, 70));
    draw_bar (cr, room, self->kept[bar], most, theme->accent);
    tw_set_source_colour (cr, self->kept[bar] ? theme->accent : theme->ruler_text);
    pango_layout_set_text (layout, label, -1);
    pango_layout_set_width (layout, room.width * PANGO_SCALE);
    cairo_move_to (cr, room.x, room.height + 1);
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
  }
}

int
tw_histogram_find_bar (const TwHistogram *self, double x, int width)
{
  int bar = (int) (x * self->length / MAX (1, width));

  return CLAMP (bar, 0, self->length - 1);
}
