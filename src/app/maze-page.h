/* The Maze page. */

#pragma once

#include "app/workspace.h"

TwWorkspace *tw_maze_page_new (TwDocument *document);

/* Shows "brush", "tile", "find", "legend" or "check" in the end panel, and returns it. */
GtkWidget *tw_maze_page_show_tab (TwWorkspace *page, const char *name);
