/* Dragging a row to another place in a scrolling list, which scrolls while the row is held near either end. */

#pragma once

#include <gtk/gtk.h>

/* Each `row` is a child of the list. `pick_up` shows the row's part, or refuses; `put_down` moves the shown part. */
typedef struct {
  gboolean (*pick_up) (gpointer data, GtkWidget *row);
  void (*put_down) (gpointer data, GtkWidget *row);
} TwRowDragClass;

/* For a GtkListBox or a GtkListView that is already in its GtkScrolledWindow. `data` must last as long as they do. */
void tw_row_drag_attach (GtkWidget *list, const TwRowDragClass *klass, gpointer data);
