/* A scrolling list of the maps that an editor can show, each with a thumbnail. A click shows one, a drag moves it, a
 * double click renames it and a right click brings up a menu. It reads the editor only while it is on screen, and
 * draws the thumbnails that are in view when there is nothing else to do. */

#pragma once

#include "edit/core/editor.h"

#include <adwaita.h>

#define TW_TYPE_PART_LIST_VIEW (tw_part_list_view_get_type ())
G_DECLARE_FINAL_TYPE (TwPartListView, tw_part_list_view, TW, PART_LIST_VIEW, AdwBin)

/* For a kind of map that is not kept in sets. `rename_action` must be static. */
GtkWidget *tw_part_list_view_new (TwEditor *editor, const char *rename_action, GMenuModel *row_menu);
