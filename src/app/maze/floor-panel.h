/* The list of floors, with its buttons. */

#pragma once

#include "edit/maze/maze-editor.h"

#include <adwaita.h>

GtkWidget *tw_floor_panel_new (TwMazeEditor *editor);
