#include "render/tiles/battle-scene.h"

/* Grids lie on the art, which is the same in either theme. Each line is dark beside light, to show on any tile. */
#define SPACE_LINE 0x80000000
#define SPACE_GLINT 0x60ffffff

#define SMALLEST_TILE_GRID 8
#define SMALLEST_SPACE_GRID 4

static void
paint_grid (const TwBattleScene *self, TwPainter *painter, TwPoint at, int cell)
{
  const struct {
    int index;
    TwRect before, after;
  } lines[] = {
    { at.x, { at.x * cell, at.y * cell, 1, cell }, { (at.x + 1) * cell - 1, at.y * cell, 1, cell } },
    { at.y, { at.x * cell, at.y * cell, cell, 1 }, { at.x * cell, (at.y + 1) * cell - 1, cell, 1 } },
  };
  gboolean spaces = self->space_grid && cell >= SMALLEST_SPACE_GRID;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    int within = lines[i].index % self->map->shape.space;

    if (spaces && within == 0)
      tw_painter_fill (painter, lines[i].before, SPACE_LINE);
    else if (self->tile_grid && cell >= SMALLEST_TILE_GRID)
      tw_painter_fill (painter, lines[i].before, TW_ART_LINE);
    if (spaces && within == self->map->shape.space - 1 && cell >= SMALLEST_TILE_GRID)
      tw_painter_fill (painter, lines[i].after, SPACE_GLINT);
    else if (self->tile_grid && cell >= SMALLEST_TILE_GRID)
      tw_painter_fill (painter, lines[i].after, TW_ART_GLINT);
  }
}

static void
paint (const TwScene *scene, TwPainter *painter, TwRect tiles)
{
  const TwBattleScene *self = (const TwBattleScene *) scene;
  int cell = tw_painter_get_cell (painter);

  /* For the clear parts of an imported sheet. */
  tw_painter_fill (painter, (TwRect){ tiles.x * cell, tiles.y * cell, tiles.width * cell, tiles.height * cell },
                   tw_painter_get_theme (painter)->floor);
  TW_FOR_EACH_POINT (at, tiles) {
    tw_tileset_paint (&self->tileset, painter, (TwPoint){ at.x * cell, at.y * cell },
                      tw_battlemap_get_tile (self->map, at));
    paint_grid (self, painter, at, cell);
  }
}

static void
sign (const TwScene *scene, TwRect tiles, GByteArray *signature)
{
  const TwBattleScene *self = (const TwBattleScene *) scene;
  const guint8 flags[] = { self->tile_grid, self->space_grid, self->map->shape.space };

  tiles = tw_rect_intersect (tiles, tw_scene_get_bounds (scene));
  g_byte_array_append (signature, (const guint8 *) self->tileset.sheet->id, TW_PICTURE_ID_LENGTH);
  g_byte_array_append (signature, (const guint8 *) &self->tileset.cut, sizeof (TwSheetCut));
  g_byte_array_append (signature, flags, sizeof flags);
  g_byte_array_append (signature, (const guint8 *) &tiles, sizeof tiles);
  TW_FOR_EACH_POINT (at, tiles)
    g_byte_array_append (signature, &(guint8){ tw_battlemap_get_tile (self->map, at) }, 1);
}

TwBattleScene
tw_battle_scene (const TwBattlemapSet *set, const TwBattlemap *map)
{
  return (TwBattleScene){
    .scene = { map->shape.width, map->shape.height, FALSE, paint, sign },
    .tileset = tw_tileset_for_set (set),
    .map = map,
  };
}
