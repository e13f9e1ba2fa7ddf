/* The list of floors, with thumbnails. Rows can be dragged into another order. */

#pragma once

#include "edit/maze-editor.h"

#include <adwaita.h>

#define TW_TYPE_FLOOR_PANEL (tw_floor_panel_get_type ())
G_DECLARE_FINAL_TYPE (TwFloorPanel, tw_floor_panel, TW, FLOOR_PANEL, GtkBox)

GtkWidget *tw_floor_panel_new (TwMazeEditor *editor);
