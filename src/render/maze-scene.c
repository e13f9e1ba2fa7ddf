#include "render/maze-layers.h"

static void
paint (const TwScene *scene, TwPainter *painter, TwRect tiles)
{
  const TwMazeScene *self = (const TwMazeScene *) scene;

  tw_paint_ground (self, painter, tiles);
  tw_paint_shadows (self, painter, tiles);
  tw_paint_ghost (self, painter, tiles);
  tw_paint_edges (self, painter, tiles);
}

static void
sign_tiles (const TwFloor *floor, TwRect tiles, GByteArray *signature)
{
  tiles = tw_rect_intersect (tiles, tw_floor_get_bounds (floor));
  g_byte_array_append (signature, (const guint8 *) &tiles, sizeof tiles);
  for (int y = tiles.y; y < tiles.y + tiles.height; y++)
    g_byte_array_append (signature, tw_floor_get (floor, (TwPoint){ tiles.x, y })->bytes,
                         tiles.width * sizeof (TwTile));
}

static void
sign (const TwScene *scene, TwRect tiles, GByteArray *signature)
{
  const TwMazeScene *self = (const TwMazeScene *) scene;
  const TwFloor *floor = self->floor;
  const guint8 flags[] = { floor->wrap, scene->rows_count_upward };
  TwRect around = tw_rect_grow (tiles, 1);

  g_byte_array_append (signature, flags, sizeof flags);
  sign_tiles (floor, around, signature);
  if (self->ghost)
    sign_tiles (self->ghost, tiles, signature);

  /* On a floor that wraps, the rim's look depends on the far side too. */
  for (TwSide side = 0; floor->wrap && side < TW_N_SIDES; side++) {
    TwPoint shift = tw_point_step ((TwPoint){ 0, 0 }, side);

    sign_tiles (
      floor,
      (TwRect){ around.x + shift.x * floor->width, around.y + shift.y * floor->height, around.width, around.height },
      signature);
  }
}

TwMazeScene
tw_maze_scene (const TwAdventure *adventure, int floor_index)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, floor_index);

  return (TwMazeScene){
    .scene = { floor->width, floor->height, adventure->origin == TW_ORIGIN_SOUTH_WEST, paint, sign },
    .floor = floor,
  };
}
