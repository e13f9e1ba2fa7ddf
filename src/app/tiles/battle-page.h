/* The Battlemaps page. */

#pragma once

#include "app/shell/registry.h"
#include "app/shell/window.h"
#include "app/widgets/button-keys.h"
#include "edit/tiles/battle-editor.h"

extern const TwFeature tw_tiles_feature;

TwBattleEditor *tw_battle_page_get_editor (TwWindow *window);
gboolean tw_battle_page_has_set (TwWindow *window);
gboolean tw_battle_page_has_map (TwWindow *window);

GtkWidget *tw_battle_set_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_gallery_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_meter_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_tile_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_hex_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_unit_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_trial_panel_new (TwBattleEditor *editor);

enum {
  TW_KEY_SET_MENU,
};

extern const TwKey tw_set_keys[];

extern const TwActionTable tw_battle_actions, tw_battle_list_actions;
