/* Gathers a map's many small boxes and marks, and hands them to cairo as a few long paths. That keeps a vector file
 * small, and leaves no seams between boxes of one colour. Whatever overlaps stays in the order that it was given. */

#pragma once

#include "model/core/geometry.h"
#include "render/core/theme.h"

typedef struct _TwDrawing TwDrawing;

typedef void (*TwDrawFunc) (cairo_t *cr, gconstpointer data);

/* What lies outside `area` is dropped. `cell` is about the size of what will be added. */
TwDrawing *tw_drawing_new (TwRect area, int cell);

void tw_drawing_fill (TwDrawing *self, TwRect box, TwColour colour);

/* Anything else that stays within `box`. The data is copied. */
void tw_drawing_add (TwDrawing *self, TwRect box, TwDrawFunc draw, gconstpointer data, gsize size);

/* Draws it, and frees it. It is left unfinished once the thread's current GCancellable is cancelled. */
void tw_drawing_finish (TwDrawing *self, cairo_t *cr);
