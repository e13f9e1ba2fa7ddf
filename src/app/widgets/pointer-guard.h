/* After a layout GTK makes up a motion, with no time, from where the pointer is by then. If the editor is behind, the
 * button may be up already, and a gesture that heard so would drop its click or the rest of its drag. */

#pragma once

#include <gtk/gtk.h>

/* Keeps such motions from a window's widgets between a press and its release. */
void tw_pointer_guard_attach (GtkWidget *window);
