/* A battlemap's tiles as a scene, with hard-edged pixels at any cell size. */

#pragma once

#include "render/core/scene.h"
#include "render/core/tileset.h"

typedef struct {
  TwScene scene;
  TwTileset tileset;
  const TwBattlemap *map;
  gboolean tile_grid;  /* faint, and left out when cells are small */
  gboolean space_grid; /* stronger */
} TwBattleScene;

/* Without grids. The map need not be in the set: a try-out's copy will do. */
TwBattleScene tw_battle_scene (const TwBattlemapSet *set, const TwBattlemap *map);
