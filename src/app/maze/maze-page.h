/* The Maze page. */

#pragma once

#include "app/shell/workspace.h"
#include "app/walk/sight-pane.h"

TwWorkspace *tw_maze_page_new (TwMazeEditor *editor);

/* Shows "brush", "tile", "find", "legend" or "check" in the end panel, and returns it. */
GtkWidget *tw_maze_page_show_tab (TwWorkspace *page, const char *name);

TwSightPane *tw_maze_page_get_sight (TwWorkspace *page);

/* Walk mode covers the page. It starts where the view beside the map looks from, and leaves the cursor at the party. */
gboolean tw_maze_page_is_walking (TwWorkspace *page);
void tw_maze_page_set_walking (TwWorkspace *page, gboolean walking);
