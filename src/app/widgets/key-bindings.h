/* Keys that work on any keyboard. The tables spell a shortcut as gtk_accelerator_parse reads it, with "|" between
 * alternatives, and as it is typed on the main keys of a Latin layout. */

#pragma once

#include "model/core/geometry.h"

#include <gtk/gtk.h>

/* Adds a shortcut, and its twin on the keypad. Takes the action. `target` is the action's string, or NULL. */
void tw_shortcut_add (gpointer controller, const char *shortcut, GtkShortcutAction *action, const char *target);

/* The same, in a new controller of the widget, which is returned. */
gpointer tw_widget_add_key (gpointer widget, const char *shortcut, GtkShortcutAction *action);

/* Makes the shortcuts in a window work where the letters are not Latin or the digits need Shift. Call it after the
 * window's own shortcuts are added, so that it is asked before them. */
void tw_shortcuts_follow_layout (gpointer window);

/* For a widget that reads key presses itself. */
gboolean tw_key_matches (GdkEvent *press, const char *shortcut);
gboolean tw_read_arrow (guint key, TwSide *side);
