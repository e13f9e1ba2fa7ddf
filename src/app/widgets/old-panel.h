/* A side panel: the widgets of ui/NAME-panel.ui, and a function that reads the editor again. That runs
 * after each change, but not while the panel is out of sight. */

#pragma once

#include "edit/maze/maze-editor.h"

#include <adwaita.h>

typedef struct _TwOldPanel TwOldPanel;

typedef enum {
  TW_OLD_PANEL_WAITS, /* for the end of a stroke; it follows the keyboard's cursor */
  TW_OLD_PANEL_FOLLOWS_STROKES,
  TW_OLD_PANEL_FOLLOWS_POINTER, /* and strokes */
} TwOldPanelPace;

/* The first member of each panel's own struct, which lives as long as the widget. */
struct _TwOldPanel {
  GtkWidget *widget; /* the one with the id "panel" */
  union {
    TwMazeEditor *editor;
    gpointer any_editor; /* for a panel of another page */
  };
  GHashTable *objects;
  void (*update) (TwOldPanel *self);
  void (*clear) (TwOldPanel *self); /* frees what the panel's own struct holds; may be NULL */
  TwOldPanelPace pace;
  gboolean updating; /* or out of sight: a widget's signal is not the user's doing */
};

/* `size` is that of the panel's own struct. */
gpointer tw_old_panel_new (const char *name, gsize size, gpointer editor, void (*update) (TwOldPanel *self));

gpointer tw_old_panel_get (gpointer self, const char *id);

/* Connects a signal of the widget with that id, swapped, with the panel. */
void tw_old_panel_connect (gpointer self, const char *id, const char *signal, GCallback callback);

/* The same for any object, which may outlive the panel. */
void tw_old_panel_connect_object (gpointer self, gpointer object, const char *signal, GCallback callback);

/* A spin button of whole numbers from 0. */
void tw_old_panel_set_up_spin (gpointer self, const char *id, int most, GCallback changed);

void tw_old_panel_refresh (gpointer panel);

GtkWidget *tw_event_brush_panel_new (TwMazeEditor *editor);
