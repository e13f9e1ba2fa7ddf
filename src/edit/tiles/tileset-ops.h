/* Changes to the tileset of the shown battlemap or zone, and so to all who share it. Each is one step. */

#pragma once

#include "edit/tiles/tile-editor.h"

/* The maps keep their look; see tile-numbers.h. A failure changes nothing. */
gboolean tw_tiles_replace_sheet (TwTileEditor *editor, const TwPicture *sheet, TwSheetCut cut, gboolean keeps_terrain,
                                 GError **error);

/* A tileset for a picture, in which nothing blocks. NULL if the picture cannot be cut so, or the adventure has no room
 * for it. */
TwTileset *tw_tiles_make_tileset (const TwAdventure *adventure, const TwPicture *sheet, TwSheetCut cut, GError **error);

/* A tileset that a set or a zone could take. */
typedef struct {
  char *label;
  const TwTileset *tileset; /* borrowed; NULL for built-in art, or for a copy of its present one that is its own */
  int holder;               /* of that tileset, or -1 */
  TwArt art;                /* TW_N_ARTS unless it is built-in art */
} TwTilesetChoice;

/* An array of them. The first is the one that it has. */
GArray *tw_tiles_list_choices (TwTileEditor *editor);

/* Only the shown set or zone takes it, and its maps keep their tile numbers. */
void tw_tiles_choose (TwTileEditor *editor, const TwTilesetChoice *choice);

/* The same for a new tileset. */
void tw_tiles_take (TwTileEditor *editor, const TwTileset *tileset, const char *name);

/* An empty name is for a tileset that has none. */
gboolean tw_tiles_check_name (TwTileEditor *editor, const char *name, GError **error);
gboolean tw_tiles_change (TwTileEditor *editor, const char *name, int backdrop, TwMachine machine, GError **error);

/* Changes one tile. Changes in a row are one step, until tw_document_end_run. */
void tw_tiles_paint_flag (TwTileEditor *editor, int tile, TwTileFlag flag, gboolean on);

void tw_tiles_set_barrier (TwTileEditor *editor, int tile);

/* The *chosen* tiles are those of the brush in hand, or else those of the stamp. */
typedef struct {
  int sample;         /* the one that stands for them */
  gboolean is_single; /* a stamp of one tile */
  int count;
  int n_flagged[TW_N_FLAGS];
  int n_barred; /* that the party can enter neither on foot nor by boat */
} TwChosenTiles;

TwChosenTiles tw_tiles_get_chosen (TwTileEditor *editor);

/* These change every chosen tile. */
void tw_tiles_set_flag (TwTileEditor *editor, TwTileFlag flag, gboolean on);
void tw_tiles_set_protected (TwTileEditor *editor, gboolean on);
void tw_tiles_set_destroyed (TwTileEditor *editor, int into);

/* `name` is that of a single tile, or of the brush in hand. Any may be NULL or empty. */
void tw_tiles_set_details (TwTileEditor *editor, const char *name, const char *set, const char *tag);

/* The same with an array of TwFightMap, for which it keeps a tag that is named after the tiles. No other tile's fights
 * change. */
void tw_tiles_pick_fights (TwTileEditor *editor, const char *name, const GArray *fights);

/* Which of a brush's tiles block, the other flags of the chosen tiles' sample, and what is fought on it. May be empty.
 */
char *tw_tiles_describe_details (TwTileEditor *editor);
