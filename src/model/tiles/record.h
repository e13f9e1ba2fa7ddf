/* A battlemap as the engine reads it from disk: the mini-map, and then the tiles as RLE. The meter, its overlay and the
 * exports all come from here, so they cannot disagree. */

#pragma once

#include "model/tiles/battlemap.h"
#include "model/tiles/rle.h"

#define TW_RECORD_BYTES 128
#define TW_MINIMAP_BYTES 8
#define TW_MAX_MAP_BYTES (TW_MINIMAP_BYTES + TW_BATTLE_AREA)

typedef enum {
  TW_SIZE_OK,      /* fits one record */
  TW_SIZE_WARNING, /* spills into the second */
  TW_SIZE_OVER,    /* saves, but cannot be exported as bytes */
} TwSizeState;

typedef struct {
  int size;
  guint8 bytes[TW_MAX_MAP_BYTES]; /* zeros after `size` */
  int n_runs;
  TwRun runs[TW_BATTLE_AREA]; /* their offsets are into `bytes` */
} TwRecord;

void tw_record_encode (TwRecord *self, const TwBattlemap *map, const TwTerrain *terrain);

/* The run that holds a tile, given by its index, or that spells a byte. NULL for the mini-map and the padding. */
const TwRun *tw_record_find_tile (const TwRecord *self, int index);
const TwRun *tw_record_find_byte (const TwRecord *self, int offset);

/* Sets a map's tiles, and overrides where the stored mini-map differs from the terrain's. Leaves *offset after the last
 * tile, or at the fault; errors give the cause alone. */
gboolean tw_record_decode (const guint8 *bytes, int n_bytes, const TwTerrain *terrain, TwBattlemap *map, int *offset,
                           GError **error);

/* What the meter shows. */
int tw_battlemap_count_bytes (const TwBattlemap *map);

/* How many bytes more the map would take, or fewer if negative, with a row-by-row block of tiles put at `area`. Tiles
 * off the map are left out, and so are values of TW_N_BATTLE_TILES or more, which make holes in the block. */
int tw_battlemap_cost_of_change (const TwBattlemap *map, TwRect area, const guint8 *tiles);

TwSizeState tw_size_get_state (int n_bytes, int records);

/* "ok", "warning" or "over", for scripts. */
const char *tw_size_state_get_key (TwSizeState state);

/* Translated, such as "Fits one record". */
const char *tw_size_describe (int n_bytes, int records);
