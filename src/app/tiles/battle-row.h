/* One map in the gallery: its thumbnail, name, number, size and state. */

#pragma once

#include "model/tiles/battlemap-set.h"
#include "model/tiles/record.h"

#include <gtk/gtk.h>

#define TW_TYPE_BATTLE_ROW (tw_battle_row_get_type ())
G_DECLARE_FINAL_TYPE (TwBattleRow, tw_battle_row, TW, BATTLE_ROW, GtkBox)

void tw_battle_row_show (TwBattleRow *self, const TwBattlemapSet *set, int index);
int tw_battle_row_get_index (TwBattleRow *self);

/* Shows the icon of a state, in its colour. */
void tw_image_show_size_state (GtkImage *image, TwSizeState state);
