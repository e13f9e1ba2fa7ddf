/* Dragging a map to another place in a scrolling list, which scrolls while its row is held near either end. */

#pragma once

#include "edit/core/list-ops.h"

#include <gtk/gtk.h>

/* The index of the map that a child of the list shows, or -1 while the list cannot be put in order. */
typedef int (*TwRowIndexFunc) (TwEditor *editor, GtkWidget *row);

/* For a GtkListBox or a GtkListView that is already in its GtkScrolledWindow. The editor must last as long as they do.
 */
void tw_row_drag_attach (GtkWidget *list, TwEditor *editor, TwRowIndexFunc get_index);
