/* The events on a floor's tiles. */

#include "render/maze-layers.h"

#include "render/symbol-path.h"

static void
draw_event (cairo_t *cr, const TwTheme *theme, guint id)
{
  tw_symbol_draw (cr, "M8 2.5 L14 8 L8 13.5 L2 8 Z", NULL, theme->accent, 0);
  tw_symbol_draw_number (cr, id, 8, 8, id < 100 ? 4 : 3, theme->floor);
}

void
tw_paint_events (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  int cell = tw_painter_get_cell (painter);

  TW_FOR_EACH_POINT (at, tiles) {
    guint id = tw_tile_get (tw_floor_get (scene->floor, at), TW_FIELD_EVENT);

    if (id && cell >= TW_CELL_FOR_GRID)
      tw_painter_symbol (painter, (TwPoint){ at.x * cell, at.y * cell }, cell, draw_event, id);
  }
}
