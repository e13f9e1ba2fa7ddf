/* What lies under the walls: floor and rock, the grid, shadows, and the ghost of another floor. */

#include "render/maze-layers.h"

#define MAJOR_GRID 5
#define N_HATCHES 12

/* Three parallel strokes. Neighbouring variants lean different ways, as in a pen-drawn map. */
static void
draw_hatch (cairo_t *cr, const TwTheme *theme, guint variant)
{
  cairo_translate (cr, 0.5, 0.5);
  cairo_rotate (cr, variant * G_PI / N_HATCHES);
  for (int i = -1; i <= 1; i++) {
    double reach = i ? 0.34 : 0.44;

    cairo_move_to (cr, -reach, i * 0.27);
    cairo_line_to (cr, reach, i * 0.27);
  }
  tw_set_source_colour (cr, theme->hatch);
  cairo_set_line_width (cr, 0.075);
  cairo_stroke (cr);
}

static gboolean
is_open (const TwFloor *floor, int x, int y)
{
  TwPoint at = { x, y };

  return tw_floor_contains (floor, at) && !tw_tile_is_solid (tw_floor_get (floor, at));
}

/* Hatches each quarter of a rock tile that touches open floor. */
static void
hatch_rock (const TwFloor *floor, TwPainter *painter, TwPoint at)
{
  int cell = tw_painter_get_cell (painter);

  for (int quarter = 0; quarter < 4; quarter++) {
    int east = quarter & 1;
    int south = quarter >> 1;
    int x = at.x + 2 * east - 1;
    int y = at.y + 2 * south - 1;
    guint scatter = ((at.x * 2 + east) * 73856093U ^ (at.y * 2 + south) * 19349663U) >> 7;

    if (is_open (floor, x, at.y) || is_open (floor, at.x, y) || is_open (floor, x, y))
      tw_painter_symbol (painter, (TwPoint){ at.x * cell + east * (cell / 2), at.y * cell + south * (cell / 2) },
                         (cell + 1) / 2, draw_hatch, (east ^ south) * N_HATCHES / 2 + scatter % 5);
  }
}

static void
paint_grid (const TwMazeScene *scene, TwPainter *painter, TwPoint at, gboolean solid)
{
  const TwTheme *theme = tw_painter_get_theme (painter);
  int cell = tw_painter_get_cell (painter);
  int line_number = scene->scene.rows_count_upward ? scene->floor->height - at.y : at.y;
  TwColour north = line_number % MAJOR_GRID ? theme->grid : theme->major_grid;
  TwColour west = at.x % MAJOR_GRID ? theme->grid : theme->major_grid;
  TwRect box = tw_tile_box (at, cell);

  tw_painter_fill (painter, tw_side_band (box, TW_SIDE_NORTH, tw_hairline (cell)), solid ? theme->rock_grid : north);
  tw_painter_fill (painter, tw_side_band (box, TW_SIDE_WEST, tw_hairline (cell)), solid ? theme->rock_grid : west);
}

void
tw_paint_ground (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  const TwTheme *theme = tw_painter_get_theme (painter);
  int cell = tw_painter_get_cell (painter);

  tw_painter_fill (painter, (TwRect){ tiles.x * cell, tiles.y * cell, tiles.width * cell, tiles.height * cell },
                   theme->floor);
  TW_FOR_EACH_POINT (at, tiles) {
    gboolean solid = tw_tile_is_solid (tw_floor_get (scene->floor, at));

    if (solid)
      tw_painter_fill (painter, tw_tile_box (at, cell), theme->rock);
    if (cell >= TW_CELL_FOR_GRID)
      paint_grid (scene, painter, at, solid);
    if (solid && cell >= TW_CELL_FOR_TEXTURE)
      hatch_rock (scene->floor, painter, at);
  }
}

/* Bands inside a tile's chosen sides. They never overlap, so a translucent colour stays even. */
static void
paint_bands (TwPainter *painter, TwRect box, guint sides, int depth, TwColour colour)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    if (!(sides & 1U << side))
      continue;
    tw_painter_fill (painter, tw_side_band (box, side, depth), colour);
    box = tw_side_band (box, tw_side_opposite (side), (tw_side_is_horizontal (side) ? box.height : box.width) - depth);
  }
}

static guint
get_walled_sides (const TwTile *tile)
{
  guint sides = 0;

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    sides |= (guint) (tw_tile_get_side (tile, side) != TW_EDGE_NOTHING && tw_tile_get_side (tile, side) != TW_EDGE_GRID)
             << side;
  return sides;
}

/* Light falls from the north-west. */
void
tw_paint_shadows (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  TwColour shadow = tw_painter_get_theme (painter)->shadow;
  int cell = tw_painter_get_cell (painter);
  int depth = tw_wall_thickness (cell) / 2 + cell / 7;

  if (cell < TW_CELL_FOR_TEXTURE)
    return;

  TW_FOR_EACH_POINT (at, tiles) {
    const TwTile *tile = tw_floor_get (scene->floor, at);
    guint sides = get_walled_sides (tile) & (1U << TW_SIDE_NORTH | 1U << TW_SIDE_WEST);
    TwRect box = tw_tile_box (at, cell);

    if (tw_tile_is_solid (tile))
      continue;
    paint_bands (painter, box, sides, depth, shadow);
    /* The shadow turns an outer corner. */
    if (!sides && at.x > 0 && at.y > 0 &&
        get_walled_sides (tw_floor_get (scene->floor, tw_point_step (at, TW_SIDE_NORTH))) & 1U << TW_SIDE_WEST &&
        get_walled_sides (tw_floor_get (scene->floor, tw_point_step (at, TW_SIDE_WEST))) & 1U << TW_SIDE_NORTH)
      tw_painter_fill (painter, (TwRect){ box.x, box.y, depth, depth }, shadow);
  }
}

void
tw_paint_ghost (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  const TwTheme *theme = tw_painter_get_theme (painter);
  int cell = tw_painter_get_cell (painter);

  if (!scene->ghost)
    return;

  tiles = tw_rect_intersect (tiles, tw_floor_get_bounds (scene->ghost));
  TW_FOR_EACH_POINT (at, tiles) {
    const TwTile *tile = tw_floor_get (scene->ghost, at);
    guint sides = 0;

    if (tw_tile_is_solid (tile))
      continue;
    if (tw_tile_is_solid (tw_floor_get (scene->floor, at)))
      tw_painter_fill (painter, tw_tile_box (at, cell), theme->ghost_floor);
    for (TwSide side = 0; side < TW_N_SIDES; side++)
      sides |= (guint) !tw_edge_is_passable (tw_tile_get_side (tile, side)) << side;
    paint_bands (painter, tw_tile_box (at, cell), sides, tw_wall_thickness (cell), theme->ghost);
  }
}
