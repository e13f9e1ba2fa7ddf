/* The Check panel, with the problems, the overlays and the order of the keys; and its button for the header bar. */

#pragma once

#include "app/shell/registry.h"
#include "edit/maze/maze-editor.h"

#include <gtk/gtk.h>

GtkWidget *tw_check_panel_new (TwMazeEditor *editor);

extern const TwFeature tw_checks_feature;
