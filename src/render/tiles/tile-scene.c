#include "render/tiles/tile-scene.h"

#include "model/tiles/zone.h"

#define UNLIT 0xa0080a20
#define LAMPLIGHT 0x24fff4d0
#define LAMP 0xffffd866
#define UNSEEN 0xff000000

/* Grids lie on the art, which is the same in either theme. Each line is dark beside light, to show on any tile. */
#define SPACE_LINE 0x80000000
#define SPACE_GLINT 0x60ffffff

#define SMALLEST_TILE_GRID 8
#define SMALLEST_SPACE_GRID 4

static void
paint_grid (const TwTileScene *self, TwPainter *painter, TwPoint at, TwRect box)
{
  int cell = MIN (box.width, box.height);
  const struct {
    int index;
    TwRect before, after;
  } lines[] = {
    { at.x, tw_side_band (box, TW_SIDE_WEST, 1), tw_side_band (box, TW_SIDE_EAST, 1) },
    { at.y, tw_side_band (box, TW_SIDE_NORTH, 1), tw_side_band (box, TW_SIDE_SOUTH, 1) },
  };
  gboolean spaces = self->space_grid && cell >= SMALLEST_SPACE_GRID;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    int within = lines[i].index % self->grid.shape.space;

    if (spaces && within == 0)
      tw_painter_fill (painter, lines[i].before, SPACE_LINE);
    else if (self->tile_grid && cell >= SMALLEST_TILE_GRID)
      tw_painter_fill (painter, lines[i].before, TW_ART_LINE);
    if (spaces && within == self->grid.shape.space - 1 && cell >= SMALLEST_TILE_GRID)
      tw_painter_fill (painter, lines[i].after, SPACE_GLINT);
    else if (self->tile_grid && cell >= SMALLEST_TILE_GRID)
      tw_painter_fill (painter, lines[i].after, TW_ART_GLINT);
  }
}

static gboolean
is_hidden (const TwTileScene *self, TwPoint at)
{
  return self->seen && !tw_region_contains (self->seen, at);
}

/* A glow, and a dot that shows on art of any colour. A tile with no room for the dot glows more. */
static void
paint_light (TwPainter *painter, TwRect box)
{
  int side = MIN (box.width, box.height) / 7;
  TwRect dot = { box.x + side, box.y + side, side, side };

  if (MIN (box.width, box.height) < SMALLEST_TILE_GRID) {
    tw_painter_fill (painter, box, tw_colour_with_alpha (LAMP, 0x70));
    return;
  }
  tw_painter_fill (painter, box, LAMPLIGHT);
  tw_painter_fill (painter, tw_rect_grow (dot, 1), SPACE_LINE);
  tw_painter_fill (painter, dot, LAMP);
}

static void
paint (const TwScene *scene, TwPainter *painter, TwRect tiles)
{
  const TwTileScene *self = (const TwTileScene *) scene;
  TwPoint size = tw_cell_get_size (scene->proportions, tw_painter_get_cell (painter));

  /* For the clear parts of an imported sheet. */
  tw_painter_fill (painter, tw_tiles_get_pixels (tiles, size),
                   tw_tileset_get_backdrop (self->grid.tileset, tw_painter_get_theme (painter)));
  TW_FOR_EACH_POINT (at, tiles) {
    TwRect box = tw_tiles_get_pixels ((TwRect){ at.x, at.y, 1, 1 }, size);

    if (is_hidden (self, at)) {
      tw_painter_fill (painter, box, UNSEEN);
      continue;
    }
    tw_tile_art_paint (&self->tileset, painter, box, tw_tile_grid_get_tile (&self->grid, at));
    if (self->dims_unlit && !(*tw_tile_grid_get_byte (&self->grid, at) & TW_ZONE_LIT))
      tw_painter_fill (painter, box, UNLIT);
    if (self->marks_lit && *tw_tile_grid_get_byte (&self->grid, at) & TW_ZONE_LIT)
      paint_light (painter, box);
    paint_grid (self, painter, at, box);
  }
}

static void
sign (const TwScene *scene, TwRect tiles, GByteArray *signature)
{
  const TwTileScene *self = (const TwTileScene *) scene;
  const int flags[] = {
    self->tile_grid,      self->space_grid, self->grid.shape.space, self->dims_unlit, self->grid.tileset->backdrop,
    self->grid.n_numbers, self->marks_lit
  };

  tiles = tw_rect_intersect (tiles, tw_scene_get_bounds (scene));
  g_byte_array_append (signature, (const guint8 *) self->tileset.sheet->id, TW_PICTURE_ID_LENGTH);
  g_byte_array_append (signature, (const guint8 *) &self->tileset.cut, sizeof (TwSheetCut));
  g_byte_array_append (signature, (const guint8 *) flags, sizeof flags);
  g_byte_array_append (signature, (const guint8 *) &tiles, sizeof tiles);
  TW_FOR_EACH_POINT (at, tiles)
    g_byte_array_append (signature, (const guint8[]){ *tw_tile_grid_get_byte (&self->grid, at), is_hidden (self, at) },
                         2);
}

TwTileScene
tw_tile_scene (TwTileGrid grid)
{
  TwTileArt art = tw_tile_art_for (grid.tileset);

  return (TwTileScene){
    .scene = { grid.shape.width, grid.shape.height, FALSE, paint, sign, tw_tile_art_get_proportions (&art) },
    .tileset = art,
    .grid = grid,
  };
}

guint
tw_tile_scene_hash_look (const TwTileScene *self)
{
  return tw_tile_art_hash (&self->tileset) + (guint) self->grid.tileset->backdrop * 8191;
}
