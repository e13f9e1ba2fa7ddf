/* What the canvas draws over the map to show what a click will change, and where the keyboard cursor is. */

#pragma once

#include "render/core/theme.h"
#include "render/core/viewport.h"

typedef enum {
  TW_MARK_NONE,
  TW_MARK_TILES,
  TW_MARK_SIDE,   /* one side of a run of tiles, and not the side that faces it */
  TW_MARK_EDGE,   /* both sides */
  TW_MARK_CURSOR, /* a tile, and the way that the cursor faces unless that is TW_N_SIDES */
} TwMarkKind;

typedef struct {
  TwMarkKind kind;
  TwRect tiles;
  TwSide side;
  gboolean removes;
} TwMark;

/* The pixels of the view that drawing the mark can touch. */
TwRect tw_mark_get_extents (const TwMark *self, const TwViewport *viewport);
void tw_mark_draw (const TwMark *self, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme);
