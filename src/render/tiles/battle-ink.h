/* Lines and words that must read on top of pixel art of any colour. The art is the same in either theme, so they are
 * too. */

#pragma once

#include "model/tiles/record.h"
#include "render/core/theme.h"

#define TW_INK_LIGHT 0xffffffff
#define TW_INK_DARK 0xff15131b
#define TW_INK_BLUE 0xff2379e6
#define TW_INK_GREEN 0xff26a269
#define TW_INK_AMBER 0xfff6b91e
#define TW_INK_RED 0xffe0303a

/* Green, amber or red. */
TwColour tw_ink_for_state (TwSizeState state);

void tw_ink_trace_rounded (cairo_t *cr, TwRect box, double radius);

/* Strokes the path with a dark rim. */
void tw_ink_stroke (cairo_t *cr, TwColour colour, double width);

/* Bold text, `size` pixels high and centred on a point. */
void tw_ink_text (cairo_t *cr, const char *text, double x, double y, double size, TwColour colour);

/* Text on a plate, centred on a point but kept inside `within`. */
void tw_ink_label (cairo_t *cr, const char *text, TwPoint at, TwRect within, TwColour plate);

/* Takes over the picture. */
void tw_ink_picture (cairo_t *cr, cairo_surface_t *picture, TwRect box, double alpha);
