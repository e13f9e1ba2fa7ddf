/* A rectangle of battlemap tiles, which may have holes: a stamp, or what is copied and pasted. */

#pragma once

#include "model/core/region.h"
#include "model/tiles/battlemap-set.h"

#define TW_HOLE 0xff

typedef struct {
  int width, height;
  guint8 tiles[]; /* row by row */
} TwBattleBlock;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBattleBlock, g_free)

/* All of one tile; free it with g_free. */
TwBattleBlock *tw_battle_block_new (int width, int height, guint8 tile);

/* The region must not be empty. */
TwBattleBlock *tw_battle_block_from_map (const TwBattlemap *map, const TwRegion *region);

/* `area` is in the grid of render/tiles/battle-sheet.h. */
TwBattleBlock *tw_battle_block_from_sheet (const TwBattlemapSet *set, TwRect area);

/* The block repeats in every direction. */
guint8 tw_battle_block_get (const TwBattleBlock *self, TwPoint at);

/* Writes the part of the block that falls on the map, and adds it to `covered` unless that is NULL. */
void tw_battle_block_put (const TwBattleBlock *self, TwPoint corner, TwBattlemap *map, TwRegion *covered);
void tw_battle_block_transform (TwBattleBlock *self, TwTransform transform);

/* For the clipboard, with the pictures and terrain of the set that the tiles are from. NULL if that is too large. */
char *tw_battle_block_to_text (const TwBattleBlock *self, const TwBattlemapSet *set);
