/* The Battlemaps page. */

#pragma once

#include "app/shell/window.h"
#include "edit/tiles/battle-editor.h"

TwWorkspace *tw_battle_page_new (TwBattleEditor *editor);

TwBattleEditor *tw_battle_page_get_editor (TwWindow *window);
gboolean tw_battle_page_has_set (TwWindow *window);
gboolean tw_battle_page_has_map (TwWindow *window);

GtkWidget *tw_battle_set_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_gallery_panel_new (TwBattleEditor *editor, GMenuModel *row_menu);
GtkWidget *tw_battle_meter_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_tile_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_hex_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_unit_panel_new (TwBattleEditor *editor);
GtkWidget *tw_battle_trial_panel_new (TwBattleEditor *editor);
