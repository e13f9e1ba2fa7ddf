/* The buttons that cut, copy, paste, turn and mirror, for a tool bar. */

#pragma once

#include <gtk/gtk.h>

GtkWidget *tw_selection_bar_new (void);
