/* The side panels of the Maze page. */

#pragma once

#include "app/shell/shared.h"

#include <gtk/gtk.h>

GtkWidget *tw_floor_panel_new (const TwShared *shared);
GtkWidget *tw_layer_panel_new (const TwShared *shared);
GtkWidget *tw_brush_panel_new (const TwShared *shared);
GtkWidget *tw_note_panel_new (const TwShared *shared);
GtkWidget *tw_tile_panel_new (const TwShared *shared);
GtkWidget *tw_find_panel_new (const TwShared *shared);
GtkWidget *tw_legend_panel_new (const TwShared *shared);
