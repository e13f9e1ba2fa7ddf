#include "render/maze/maze-layers.h"

#include "model/events/legend.h"

/* From the bottom up. Those of TW_N_LAYERS see to their own hiding. */
static const struct {
  void (*paint) (const TwMazeScene *scene, TwPainter *painter, TwRect tiles);
  TwLayer layer;
} passes[] = {
  { tw_paint_ground, TW_N_LAYERS },
  { tw_paint_flat_masks, TW_LAYER_MASKS },
  { tw_paint_fillings, TW_LAYER_FILLINGS },
  { tw_paint_tracing, TW_N_LAYERS },
  { tw_paint_shadows, TW_LAYER_WALLS },
  { tw_paint_ghost, TW_N_LAYERS },
  { tw_paint_wall_masks, TW_LAYER_MASKS },
  { tw_paint_edges, TW_LAYER_WALLS },
  { tw_paint_objects, TW_N_LAYERS },
  { tw_paint_links, TW_LAYER_EVENTS },
  { tw_paint_palette_numbers, TW_LAYER_PALETTE },
  { tw_paint_things, TW_LAYER_EVENTS },
  { tw_paint_notes, TW_LAYER_NOTES },
  { tw_paint_tracing_pin, TW_N_LAYERS },
};

static void
paint (const TwScene *scene, TwPainter *painter, TwRect tiles)
{
  TwMazeScene settled = *(const TwMazeScene *) scene;
  const TwMazeScene *self = &settled;

  if (settled.style.dressing == TW_DRESSING_WHEN_CLOSE && tw_painter_get_cell (painter) >= TW_CELL_FOR_DRESSING)
    settled.style.dressing = TW_DRESSING_ALL;
  for (guint i = 0; i < G_N_ELEMENTS (passes); i++)
    if (passes[i].layer == TW_N_LAYERS || tw_maze_shows (self, passes[i].layer))
      passes[i].paint (self, painter, tiles);
  tw_paint_overlay (self, painter, tiles);
  if (self->selection)
    tw_paint_selection (self, painter, tiles);
  tw_paint_pins (self, painter, tiles);
}

guint
tw_maze_scene_get_stamp (const TwMazeScene *self)
{
  return (tw_adventure_stamp_legend (self->adventure) + tw_stamp_things (self)) * 1000003 + self->floor->part.stamp;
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
  const guint flags[] = { floor->wrap,
                          scene->rows_count_upward,
                          self->style.hidden,
                          self->style.textured,
                          self->style.dressing,
                          self->style.in_hand,
                          self->style.inset_wraps,
                          self->style.number_notes,
                          self->style.hide_labels,
                          self->style.hide_numbers,
                          tw_adventure_stamp_legend (self->adventure) };
  TwRect inside = tw_rect_intersect (tw_rect_grow (tiles, 1), tw_floor_get_bounds (floor));
  TwRect around = tw_rect_grow (tiles, 1);

  g_byte_array_append (signature, (const guint8 *) flags, sizeof flags);
  tw_sign_overlay (self, tiles, signature);
  tw_sign_pins (self, tiles, signature);
  sign_tiles (floor, around, signature);
  tw_sign_things (self, around, signature);
  tw_sign_links (self, tiles, signature);
  tw_sign_notes (self, tiles, signature);
  tw_sign_tracing (self, signature);
  for (int y = inside.y; self->selection && y < inside.y + inside.height; y++)
    g_byte_array_append (signature, &self->selection->tiles[y * floor->width + inside.x], inside.width);
  if (self->ghost)
    sign_tiles (self->ghost, tiles, signature);

  /* On a floor that wraps, the rim's look depends on the far side too. */
  for (TwSide side = 0; floor->wrap && side < TW_N_SIDES; side++) {
    TwPoint shift = tw_point_step ((TwPoint){ 0, 0 }, side);
    TwRect far = { around.x + shift.x * floor->width, around.y + shift.y * floor->height, around.width, around.height };

    sign_tiles (floor, far, signature);
    tw_sign_things (self, far, signature);
  }
}

static TwMazeScene
make_scene (const TwAdventure *adventure, const TwFloor *floor, int index)
{
  return (TwMazeScene){
    .scene = { .columns = floor->width,
               .rows = floor->height,
               .rows_count_upward = adventure->origin == TW_ORIGIN_SOUTH_WEST,
               .paint = paint,
               .sign = sign },
    .adventure = adventure,
    .floor = floor,
    .index = index,
  };
}

TwMazeScene
tw_maze_scene (const TwAdventure *adventure, int floor_index)
{
  return make_scene (adventure, tw_adventure_get_floor (adventure, floor_index), floor_index);
}

cairo_surface_t *
tw_maze_render_tile (const TwAdventure *adventure, TwTile tile, const TwTheme *theme, int size)
{
  g_autoptr (TwFloor) floor = tw_floor_new_blank ("", 1, 1);
  g_autoptr (TwPainter) painter = tw_painter_new (theme, size);
  TwMazeScene maze = make_scene (adventure, floor, 0);

  maze.style = (TwMazeStyle){ .dressing = TW_DRESSING_ALL, .hidden = TW_LAYER_BIT (TW_LAYER_EVENTS) };
  floor->tiles[0] = tile;
  return tw_scene_render (&maze.scene, painter, (TwRect){ 0, 0, size, size });
}
