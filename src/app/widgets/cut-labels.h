/* A label that is cut short shows all of its text as a tooltip, unless something round it has a tooltip of its own. */

#pragma once

#include <gtk/gtk.h>

/* For every label that is ever inside the widget. */
void tw_cut_labels_explain (GtkWidget *widget);
