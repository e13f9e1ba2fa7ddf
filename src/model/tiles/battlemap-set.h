/* Battlemaps that share a shape, a tileset, a terrain and a number of disk records. Maps count from 0 here. */

#pragma once

#include "model/tiles/battlemap.h"
#include "model/tiles/sheet.h"

#define TW_MAX_RECORDS 2

typedef struct {
  TwPart part;
  char *name;
  GPtrArray *maps;
  TwPicture *sheet;           /* shown in place of the art, or NULL */
  JsonObject *unknown;        /* keys of the file that this version does not know */
  JsonObject *unknown_inside; /* the same for the sheet and the terrain's rows, an object for each */
  TwSheetCut cut;
  TwTerrain terrain;
  TwArt art;
  int records; /* 1 or 2 for each map */
  TwShape shape;
} TwBattlemapSet;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBattlemapSet, tw_part_unref)

/* With no maps, the default shape, two records and the art's own terrain. */
TwBattlemapSet *tw_battlemap_set_new (const char *name, TwArt art);

/* "Set 1" for index 0. Files rely on it as a default, so it is not translated. */
char *tw_default_set_name (int index);

int tw_battlemap_set_count_maps (const TwBattlemapSet *self);
const TwBattlemap *tw_battlemap_set_get_map (const TwBattlemapSet *self, int index);
TwBattlemap *tw_battlemap_set_edit_map (TwBattlemapSet *self, int index);

/* Takes a built-in tileset and its terrain, and drops any sheet. */
void tw_battlemap_set_use_art (TwBattlemapSet *self, TwArt art);

/* Leaves the terrain as it is. Fails, changing nothing, as tw_sheet_check does. */
gboolean tw_battlemap_set_use_sheet (TwBattlemapSet *self, const TwPicture *sheet, TwSheetCut cut, GError **error);

/* How many tiles, from 0, have a picture. */
int tw_battlemap_set_count_tiles (const TwBattlemapSet *self);

/* The built-in name, or else "Tile 12". */
char *tw_battlemap_set_describe_tile (const TwBattlemapSet *self, int tile);
