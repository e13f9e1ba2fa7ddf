/* Small vector symbols, spelled as text on a 16 × 16 grid and drawn in the square from (0, 0) to (1, 1).
 *
 * The commands are "Mx y", "Lx y", "Cx1 y1 x2 y2 x y", "Z", "Ox y radius" and "Rx y width height". */

#pragma once

#include "render/core/theme.h"

/* Adds a path, which may be NULL, to the current one. */
void tw_symbol_trace (cairo_t *cr, const char *path);

/* Either path may be NULL. A halo that is not 0 goes round both first, to lift the symbol off what is under it. */
void tw_symbol_draw (cairo_t *cr, const char *filled, const char *stroked, TwColour ink, TwColour halo);

/* Strokes a number centred on a point of that grid, `height` high. It needs no font, so it looks the same anywhere. */
void tw_symbol_draw_number (cairo_t *cr, guint number, double x, double y, double height, TwColour ink);
