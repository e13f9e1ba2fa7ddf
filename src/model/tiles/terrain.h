/* What a battlemap's tiles do in a fight, and the built-in tilesets that come with a terrain of their own. */

#pragma once

#include <glib.h>

/* Tiles are numbered below this. */
#define TW_N_BATTLE_TILES 128
#define TW_INDESTRUCTIBLE (-1)

typedef enum {
  TW_ART_DUNGEON,
  TW_ART_WILDERNESS,
  TW_ART_TOWN,
  TW_N_ARTS
} TwArt;

typedef struct {
  guint8 blocks[TW_N_BATTLE_TILES];    /* 0 or 1 */
  gint16 destroyed[TW_N_BATTLE_TILES]; /* the tile that a blast leaves, or TW_INDESTRUCTIBLE */
  int barrier;                         /* the tile that a spell raises */
} TwTerrain;

/* As files spell them; NULL-terminated. */
extern const char *const tw_art_keys[];

const char *tw_art_describe (TwArt art);
int tw_art_count_tiles (TwArt art);

/* A translated name, or NULL for a tile that the art lacks. */
const char *tw_art_describe_tile (TwArt art, int tile);

TwTerrain tw_art_get_terrain (TwArt art);

/* Nothing blocks, and nothing can be destroyed. */
TwTerrain tw_terrain_open (int barrier);

/* Whether one tile could stand in for the other without changing a fight. */
static inline gboolean
tw_terrain_is_alike (const TwTerrain *self, int a, int b)
{
  return self->blocks[a] == self->blocks[b] && self->destroyed[a] == self->destroyed[b];
}
