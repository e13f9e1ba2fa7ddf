/* Battlemap tiles from the clipboard that wait to be put down, and what they would become in a set. */

#pragma once

#include "edit/tiles/battle-block.h"
#include "edit/tiles/tile-numbers.h"
#include "model/adventure/adventure.h"

typedef struct {
  TwBattlemapSet *set;  /* with whatever pictures and terrain it has to gain */
  TwBattleBlock *block; /* in its numbers */
} TwBattleLanding;

typedef struct {
  TwBattleBlock *block; /* in the numbers of `source`; it may be turned */
  TwBattlemapSet *source;

  /* The answer for the set with that stamp. */
  guint stamp;
  TwBattleLanding landing;
  TwTileNumbers numbers;
  GError *refusal;
} TwBattlePaste;

TwBattlePaste *tw_battle_paste_new (const char *text, GError **error);
void tw_battle_paste_free (TwBattlePaste *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBattlePaste, tw_battle_paste_free)

/* Valid until the next call, and quick while the set stays as it is. NULL if there is no room for the tiles. */
const TwBattleLanding *tw_battle_paste_land (TwBattlePaste *self, const TwAdventure *adventure, int set,
                                             GError **error);
