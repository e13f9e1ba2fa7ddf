/* Shows an editor's scene, with rulers, the tool's mark and the cursor. It is a GtkScrollable the size of its viewport.
 *
 * Signal: "view-changed" after a zoom or a pan. */

#pragma once

#include "edit/core/editor.h"

#include <gtk/gtk.h>

#define TW_TYPE_CANVAS (tw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (TwCanvas, tw_canvas, TW, CANVAS, GtkWidget)

TwCanvas *tw_canvas_new (TwEditor *editor, const char *accessible_name);

TwEditor *tw_canvas_get_editor (TwCanvas *self);
const TwViewport *tw_canvas_get_viewport (TwCanvas *self);

/* Fits the whole scene, and keeps it fitted until the next zoom or pan. */
void tw_canvas_fit (TwCanvas *self);
void tw_canvas_zoom_at (TwCanvas *self, int cell, double x, double y);
void tw_canvas_pan (TwCanvas *self, int dx, int dy);
