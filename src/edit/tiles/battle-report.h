/* What the Battlemaps page says about a map, in translated words, and the order in which its gallery lists them. */

#pragma once

#include "edit/tiles/battle-editor.h"

/* The indices, as ints, of the maps whose name or tags hold the text, in any letter case, or whose number it is. */
GArray *tw_battle_list_maps (const TwBattlemapSet *set, const char *search, TwBattleOrder order);

/* "+3 bytes". */
char *tw_battle_describe_cost (int cost);

/* " · Used by 2 fights" and the like, to follow the news that some of a set's maps are deleted; all, for NULL. May be
 * empty. */
char *tw_battle_describe_uses (const TwAdventure *adventure, int set, const GArray *indices);

/* The rest need a map to be shown. */
char *tw_battle_describe_lit_byte (TwBattleEditor *editor);
char *tw_battle_describe_trial (TwBattleEditor *editor);

/* Needs a fit's preview. */
char *tw_battle_describe_fit (TwBattleEditor *editor);

/* How many units end up that way. */
int tw_battle_count_units (TwBattleEditor *editor, TwPlaced how);

/* A line for each way that some do. */
char *tw_battle_describe_units (TwBattleEditor *editor);
