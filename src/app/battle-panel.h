/* The base of the Battlemaps page's panels. Each reads the editor again after a change, but only while it is on screen.
 */

#pragma once

#include "edit/battle-editor.h"

#include <adwaita.h>

#define TW_TYPE_BATTLE_PANEL (tw_battle_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (TwBattlePanel, tw_battle_panel, TW, BATTLE_PANEL, GtkBox)

struct _TwBattlePanelClass {
  GtkBoxClass parent_class;

  void (*update) (TwBattlePanel *self, TwBattleEditor *editor);
  gboolean needs_map;       /* without one, the panel is not updated */
  gboolean follows_pointer; /* it is updated when only the pointer has moved, too */
};

GType tw_battle_set_panel_get_type (void);
GType tw_battle_gallery_get_type (void);
GType tw_battle_meter_get_type (void);
GType tw_battle_tile_pane_get_type (void);
GType tw_battle_hex_pane_get_type (void);
GType tw_battle_unit_pane_get_type (void);
GType tw_battle_trial_pane_get_type (void);

GtkWidget *tw_battle_panel_new (GType type, TwBattleEditor *editor);
TwBattleEditor *tw_battle_panel_get_editor (gpointer self);

/* While it is, a field's signals come from the editor and not from the user. */
gboolean tw_battle_panel_is_updating (gpointer self);

/* Connects swapped, for as long as the panel lasts. */
void tw_battle_panel_connect (gpointer self, gpointer object, const char *signal, GCallback callback);
void tw_battle_panel_set_up_spin (gpointer self, GtkSpinButton *spin, int most, GCallback changed);

/* Returns the controller. */
gpointer tw_battle_add_controller (gpointer widget, gpointer controller);

/* Shows the icon of a state, in its colour. */
void tw_battle_show_state (GtkImage *image, TwSizeState state);

/* FALSE unless the key is an arrow. */
gboolean tw_battle_read_arrow (guint key, TwSide *side);
