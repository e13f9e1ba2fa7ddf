/* The Battlemaps page. */

#pragma once

#include "app/window.h"
#include "edit/battle-editor.h"

TwWorkspace *tw_battle_page_new (TwBattleEditor *editor);

TwBattleEditor *tw_battle_page_get_editor (TwWindow *window);
gboolean tw_battle_page_has_set (TwWindow *window);
gboolean tw_battle_page_has_map (TwWindow *window);
