/* What tiles do in a fight and on a journey, and the built-in tilesets that come with a terrain of their own. */

#pragma once

#include "model/core/geometry.h"

/* A tileset's tiles are numbered below this. */
#define TW_N_TILES 256
/* Those of a zone, and of a battlemap that is packed as RLE, are numbered below this. */
#define TW_N_BATTLE_TILES 128
#define TW_INDESTRUCTIBLE (-1)

typedef enum {
  TW_ART_DUNGEON,
  TW_ART_WILDERNESS,
  TW_ART_TOWN,
  TW_N_ARTS
} TwArt;

/* The bits of a tile's flags. */
typedef enum {
  TW_FLAG_BLOCKS,
  TW_FLAG_SIGHT,
  TW_FLAG_MISSILES,
  TW_FLAG_BOAT, /* a boat passes, even if the tile blocks walking */
  TW_FLAG_SLOW,
  TW_FLAG_HARMFUL,
  TW_FLAG_OWN_1,
  TW_FLAG_OWN_2,
  TW_N_FLAGS
} TwTileFlag;

typedef struct {
  guint8 flags[TW_N_TILES];
  gint16 destroyed[TW_N_TILES]; /* the tile that a blast leaves, or TW_INDESTRUCTIBLE */
  int barrier;                  /* the tile that a spell raises */
} TwTerrain;

/* As files spell them; NULL-terminated. */
extern const char *const tw_art_keys[];

const char *tw_art_describe (TwArt art);
int tw_art_count_tiles (TwArt art);

/* Its name in English, and translated; NULL for a tile that the art lacks. */
const char *tw_art_name_tile (TwArt art, int tile);
const char *tw_art_describe_tile (TwArt art, int tile);

/* All of the picture, such as a tent, that a place in the art's sheet is part of. */
TwRect tw_art_find_picture (TwArt art, TwPoint at);

TwTerrain tw_art_get_terrain (TwArt art);

/* For a terrain that says only what blocks and what blasts leave: if that is just as the art has it, it gains the art's
 * other flags. */
void tw_terrain_recognise (TwTerrain *self, TwArt art);

/* Nothing blocks, and nothing can be destroyed. */
TwTerrain tw_terrain_open (int barrier);

/* Translated, such as "Blocks sight". */
const char *tw_flag_describe (TwTileFlag flag);

static inline gboolean
tw_terrain_has (const TwTerrain *self, int tile, TwTileFlag flag)
{
  return self->flags[tile] >> flag & 1;
}

static inline gboolean
tw_terrain_blocks (const TwTerrain *self, int tile)
{
  return tw_terrain_has (self, tile, TW_FLAG_BLOCKS);
}

static inline void
tw_terrain_put (TwTerrain *self, int tile, TwTileFlag flag, gboolean on)
{
  self->flags[tile] = on ? self->flags[tile] | 1 << flag : self->flags[tile] & ~(1 << flag);
}

/* Whether one tile could stand in for the other without changing a fight. */
static inline gboolean
tw_terrain_is_alike (const TwTerrain *self, int a, int b)
{
  return self->flags[a] == self->flags[b] && self->destroyed[a] == self->destroyed[b];
}
