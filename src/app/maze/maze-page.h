/* The Maze page. */

#pragma once

#include "app/shell/registry.h"
#include "app/shell/workspace.h"
#include "app/walk/sight-pane.h"

extern const TwFeature tw_maze_feature;

/* Shows "brush", "tile", "find", "legend" or "check" in the end panel, and returns it. */
GtkWidget *tw_maze_page_show_tab (TwWorkspace *page, const char *name);

TwSightPane *tw_maze_page_get_sight (TwWorkspace *page);

/* Walk mode covers the page. It starts where the view beside the map looks from, and leaves the cursor at the party. */
gboolean tw_maze_page_is_walking (TwWorkspace *page);
void tw_maze_page_set_walking (TwWorkspace *page, gboolean walking);

extern const TwActionTable tw_maze_actions, tw_maze_bar_actions, tw_layer_actions, tw_check_actions, tw_walk_actions,
  tw_sight_actions;
