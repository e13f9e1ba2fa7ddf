/* A battlemap's or a zone's tiles as a scene, with hard-edged pixels at any cell size. */

#pragma once

#include "model/core/region.h"
#include "render/core/scene.h"
#include "render/core/tileset.h"

typedef struct {
  TwScene scene;
  TwTileArt tileset;
  TwTileGrid grid;
  gboolean tile_grid;  /* faint, and left out when cells are small */
  gboolean space_grid; /* stronger */

  /* For a zone: whether the tiles that are not lit are dimmed; whether those that are lit are marked, which leaves all
   * of them clear to paint on; and the only tiles that show at all, or NULL. */
  gboolean dims_unlit, marks_lit;
  const TwRegion *seen;
} TwTileScene;

/* Without grids. */
TwTileScene tw_tile_scene (TwTileGrid grid);

/* A number that differs between tilesets that look different, for caches. */
guint tw_tile_scene_hash_look (const TwTileScene *self);
