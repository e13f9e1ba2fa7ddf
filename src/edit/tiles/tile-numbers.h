/* A battlemap's tile is only a number. These keep its picture and its terrain when it goes to another set, or its set
 * takes another sheet. Both are for a set that is safe to write; after a failure it is half changed. */

#pragma once

#include "model/tiles/battlemap-set.h"

typedef struct {
  guint8 of[TW_N_BATTLE_TILES]; /* 0 or 1 */
} TwTileMarks;

typedef struct {
  int of[TW_N_BATTLE_TILES]; /* the new number of each old one, or -1 */
} TwTileNumbers;

/* Finds the host's tile for each that is wanted, and for what blasts leave of them: one with the same picture and
 * terrain, or else a new one, which is drawn into its sheet at its tile size. Fails if too few numbers are free. */
gboolean tw_tile_numbers_bring (TwBattlemapSet *host, const TwBattlemapSet *guest, TwTileMarks wanted,
                                TwTileNumbers *numbers, GError **error);

/* Renumbers the maps and the terrain. A tile goes to where the new sheet has its picture or, if that was repainted, to
 * its old row and column. One in use that has no place at all is drawn into the sheet, and this fails if there is no
 * room; `keeps_terrain` says that a barrier or what a blast leaves is in use too.
 *
 * Numbers stay as they are when the same picture is cut again, or built-in art gives way to other art. */
gboolean tw_tile_numbers_replace_sheet (TwBattlemapSet *set, const TwPicture *sheet, TwSheetCut cut,
                                        gboolean keeps_terrain, GError **error);
