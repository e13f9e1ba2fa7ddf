/* Turns a canvas's pointer, wheel and key events into an editor's plain input, and into zooming and panning. */

#pragma once

#include "app/widgets/canvas.h"

typedef struct _TwCanvasInput TwCanvasInput;

/* The canvas owns the result. */
TwCanvasInput *tw_canvas_input_attach (TwCanvas *canvas);

/* Zooms about the pointer if it is over the canvas, and otherwise about the middle. */
void tw_canvas_input_zoom (TwCanvasInput *self, int cell);

typedef struct {
  const char *label, *keys; /* untranslated */
} TwCanvasKey;

/* What a canvas does with keys and buttons, for the list of shortcuts. Ends with an empty row. */
extern const TwCanvasKey tw_canvas_keys[];
