#include "render/tiles/battle-bytes.h"

#include "render/tiles/battle-ink.h"

#define BAR_TOP 3
#define BAR_HEIGHT 10
#define SPARE_BYTES 8 /* at the end of the bar */

#define HEX_MARGIN 36
#define HEX_ROW 19
#define RECORD_GAP 8

static TwRect
get_stretch (int width, int range, int from, int to)
{
  return (TwRect){ from * width / range, BAR_TOP, to * width / range - from * width / range, BAR_HEIGHT };
}

void
tw_meter_draw (cairo_t *cr, int width, TwShape shape, int size, int after, int records, const TwTheme *theme)
{
  int least = MIN (size, after), most = MAX (size, after), range = tw_record_get_room (shape) + SPARE_BYTES;

  cairo_save (cr);
  tw_ink_trace_rounded (cr, get_stretch (width, range, 0, range), BAR_HEIGHT / 2.0);
  cairo_clip (cr);
  tw_fill_box (cr, get_stretch (width, range, 0, range), tw_colour_with_alpha (theme->ruler_text, 50));
  tw_fill_box (cr, get_stretch (width, range, records * TW_RECORD_BYTES, range), tw_colour_with_alpha (TW_INK_RED, 50));
  tw_fill_box (cr, get_stretch (width, range, 0, least), tw_ink_for_state (tw_size_get_state (size, records)));
  tw_fill_box (cr, get_stretch (width, range, least, most),
               tw_colour_with_alpha (tw_ink_for_state (tw_size_get_state (most, records)), 120));
  cairo_restore (cr);

  for (int limit = TW_RECORD_BYTES; limit < range; limit += TW_RECORD_BYTES) {
    g_autofree char *text = g_strdup_printf ("%d", limit);
    int x = limit * width / range;

    tw_fill_box (cr, (TwRect){ x - 1, 0, 2, BAR_HEIGHT + 2 * BAR_TOP }, theme->wall);
    tw_ink_text (cr, text, x, BAR_HEIGHT + 2 * BAR_TOP + 7, 10, theme->ruler_text);
  }
}

int
tw_hex_count_bytes (const TwRecord *record)
{
  int whole = (record->size + TW_RECORD_BYTES - 1) / TW_RECORD_BYTES * TW_RECORD_BYTES;

  return MIN (whole, tw_record_get_room (record->shape));
}

TwRect
tw_hex_get_box (int width, int offset)
{
  int step = (width - HEX_MARGIN) / TW_HEX_COLUMNS;

  return (TwRect){ HEX_MARGIN + offset % TW_HEX_COLUMNS * step,
                   offset / TW_HEX_COLUMNS * HEX_ROW + offset / TW_RECORD_BYTES * RECORD_GAP, step, HEX_ROW };
}

int
tw_hex_locate (const TwRecord *record, int width, TwPoint at)
{
  for (int offset = 0; offset < tw_hex_count_bytes (record); offset++)
    if (tw_rect_contains (tw_hex_get_box (width, offset), at))
      return offset;
  return -1;
}

static void
show_number (cairo_t *cr, PangoLayout *layout, TwRect box, const char *format, int number, TwColour colour)
{
  g_autofree char *text = g_strdup_printf (format, number);
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  tw_set_source_colour (cr, colour);
  cairo_move_to (cr, box.x + ((box.width - width) >> 1), box.y + ((box.height - height) >> 1));
  pango_cairo_show_layout (cr, layout);
}

/* A plate joins the bytes of each run, and those of the mini-map. */
static TwColour
get_plate (const TwRecord *record, int records, int offset, const TwTheme *theme)
{
  TwSizeState state = tw_size_get_state (offset + 1, records);

  if (offset >= record->size)
    return 0;
  if (offset < tw_minimap_count_bytes (record->shape))
    return tw_colour_with_alpha (theme->accent, 50);
  return state == TW_SIZE_OK ? tw_colour_with_alpha (theme->ruler_text, 36)
                             : tw_colour_with_alpha (tw_ink_for_state (state), 80);
}

void
tw_hex_draw (cairo_t *cr, PangoLayout *layout, int width, const TwRecord *record, int records, int first_lit, int n_lit,
             const TwTheme *theme)
{
  int minimap = tw_minimap_count_bytes (record->shape);

  for (int offset = 0; offset < tw_hex_count_bytes (record); offset++) {
    TwRect box = tw_hex_get_box (width, offset);
    gboolean lit = offset >= first_lit && offset < first_lit + n_lit;
    gboolean joins_next = offset < minimap - 1 || (offset >= minimap && record->bytes[offset] <= TW_MAX_RUN);
    TwColour ink = offset < record->size ? theme->wall : tw_colour_with_alpha (theme->ruler_text, 130);

    if (offset % TW_HEX_COLUMNS == 0)
      show_number (cr, layout, (TwRect){ 0, box.y, HEX_MARGIN - 8, box.height }, "%3d", offset, theme->ruler_text);
    tw_fill_box (cr, (TwRect){ box.x, box.y + 1, box.width - (joins_next ? 0 : 3), box.height - 2 },
                 lit ? TW_INK_BLUE : get_plate (record, records, offset, theme));
    box.width -= 3;
    show_number (cr, layout, box, "%02x", record->bytes[offset], lit ? TW_INK_LIGHT : ink);
  }
}
