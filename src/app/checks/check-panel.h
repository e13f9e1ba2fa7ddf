/* The Check panel, with the problems, the overlays and the order of the keys; and its button for the header bar. */

#pragma once

#include "edit/maze/maze-editor.h"

#include <gtk/gtk.h>

GtkWidget *tw_check_panel_new (TwMazeEditor *editor);

/* Keeps a button's icon and count in step with the problems. */
void tw_check_button_attach (GtkButton *button, TwMazeEditor *editor);
