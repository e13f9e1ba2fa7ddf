#include "model/tiles/terrain.h"

#include "base/error.h"

#include <string.h>

typedef struct {
  const char *name;
  guint8 flags;
  int destroyed;
} BuiltinTile;

enum {
  OPEN = 0,
  LOW = 1 << TW_FLAG_BLOCKS,
  WARD = LOW | 1 << TW_FLAG_MISSILES,
  TALL = WARD | 1 << TW_FLAG_SIGHT,
  WATER = LOW | 1 << TW_FLAG_BOAT,
  FIRE = LOW | 1 << TW_FLAG_HARMFUL,
};

#include "model/tiles/builtin-terrain.inc"

const char *const tw_art_keys[] = { "dungeon", "wilderness", "town", NULL };

static const struct {
  const char *label;
  const BuiltinTile *tiles;
  int n_tiles, barrier;
} arts[TW_N_ARTS] = {
  [TW_ART_DUNGEON] = { N_ ("Dungeon"), dungeon_tiles, G_N_ELEMENTS (dungeon_tiles), DUNGEON_BARRIER },
  [TW_ART_WILDERNESS] = { N_ ("Wilderness"), wilderness_tiles, G_N_ELEMENTS (wilderness_tiles), WILDERNESS_BARRIER },
  [TW_ART_TOWN] = { N_ ("Town"), town_tiles, G_N_ELEMENTS (town_tiles), TOWN_BARRIER },
};

const char *
tw_art_describe (TwArt art)
{
  return _ (arts[art].label);
}

int
tw_art_count_tiles (TwArt art)
{
  return arts[art].n_tiles;
}

const char *
tw_art_name_tile (TwArt art, int tile)
{
  return tile >= 0 && tile < arts[art].n_tiles ? arts[art].tiles[tile].name : NULL;
}

const char *
tw_art_describe_tile (TwArt art, int tile)
{
  return tw_art_name_tile (art, tile) ? _ (tw_art_name_tile (art, tile)) : NULL;
}

TwRect
tw_art_find_picture (TwArt art, TwPoint at)
{
  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (pictures[i].art == art && tw_rect_contains (pictures[i].area, at))
      return pictures[i].area;
  return (TwRect){ at.x, at.y, 1, 1 };
}

TwTerrain
tw_art_get_terrain (TwArt art)
{
  TwTerrain terrain = tw_terrain_open (arts[art].barrier);

  for (int i = 0; i < arts[art].n_tiles; i++) {
    terrain.flags[i] = arts[art].tiles[i].flags;
    terrain.destroyed[i] = arts[art].tiles[i].destroyed;
  }
  return terrain;
}

TwTerrain
tw_terrain_open (int barrier)
{
  TwTerrain terrain = { .barrier = barrier };

  for (int i = 0; i < TW_N_TILES; i++)
    terrain.destroyed[i] = TW_INDESTRUCTIBLE;
  return terrain;
}

const char *
tw_flag_describe (TwTileFlag flag)
{
  static const char *const labels[TW_N_FLAGS] = { N_ ("Blocks walking"), N_ ("Blocks sight"), N_ ("Blocks missiles"),
                                                  N_ ("Needs a boat"),   N_ ("Slow"),         N_ ("Harmful"),
                                                  N_ ("Own flag 6"),     N_ ("Own flag 7") };

  return _ (labels[flag]);
}

void
tw_terrain_recognise (TwTerrain *self, TwArt art)
{
  TwTerrain usual = tw_art_get_terrain (art);

  for (int i = 0; i < TW_N_TILES; i++)
    if (self->flags[i] != tw_terrain_blocks (&usual, i) || self->destroyed[i] != usual.destroyed[i])
      return;
  memcpy (self->flags, usual.flags, sizeof usual.flags);
}
