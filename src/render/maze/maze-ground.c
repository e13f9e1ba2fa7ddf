/* What lies under the walls: floor and rock, the grid, shadows, and the ghost of another floor. */

#include "render/maze/maze-layers.h"

#include "model/events/legend.h"
#include "render/core/art.h"

#define MAJOR_GRID 5
#define N_HATCHES 12
#define ROCK TW_MAX_PALETTES

/* Calms a floor's texture, so that objects stand out from it. */
#define VEIL 0x48a09c98

/* Where the ink-saving style is too small for hatching. */
#define PALE_ROCK 0xffe0e0e0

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

/* Where rock has no wash, this hatches each quarter of a rock tile that touches open floor. */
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

/* Shifts a colour as far as a palette's is from paper. A dark map keeps its lightness and takes only the hue. */
static TwColour
tint (const TwTheme *theme, TwColour colour, const TwPalette *palette)
{
  int shifts[3];
  int mean = 0;

  if (!palette || palette->colour == TW_PAPER_COLOUR || theme->ink)
    return colour;
  for (int i = 0; i < 3; i++)
    mean += shifts[i] = (palette->colour >> 8 * i & 255) - (TW_PAPER_COLOUR >> 8 * i & 255);
  for (int i = 0; i < 3; i++) {
    int channel = (int) (colour >> 8 * i & 255) + (shifts[i] - (theme->dark ? mean / 3 : 0)) * 3 / 10;

    colour = (colour & ~(255U << 8 * i)) | (guint) CLAMP (channel, 0, 255) << 8 * i;
  }
  return colour;
}

typedef struct {
  const TwPalette *palette;
  TwColour floor, grid, major_grid;
} Ground;

static Ground
make_ground (const TwMazeScene *scene, const TwTheme *theme, int number)
{
  const TwPalette *palette = tw_maze_tints (scene) ? tw_adventure_find_palette (scene->adventure, number) : NULL;

  if (scene->style.textured && tw_palette_has_picture (palette, TW_SLOT_FLOOR))
    return (Ground){ palette, tint (theme, theme->floor, palette), TW_ART_LINE, 0x50000000 };
  return (Ground){ NULL, tint (theme, theme->floor, palette), tint (theme, theme->grid, palette),
                   tint (theme, theme->major_grid, palette) };
}

/* A row of tiles that have the same ground. */
static void
paint_run (const TwMazeScene *scene, TwPainter *painter, TwRect run, const Ground *ground)
{
  int cell = tw_painter_get_cell (painter);
  int line_number = scene->scene.rows_count_upward ? scene->floor->height - run.y : run.y;
  TwRect box = { run.x * cell, run.y * cell, run.width * cell, cell };

  if (ground->palette)
    tw_painter_tile (painter, box,
                     &(TwTiling){ tw_palette_get_image (ground->palette, TW_SLOT_FLOOR), ground->floor, VEIL });
  else
    tw_painter_fill (painter, box, ground->floor);
  if (cell < TW_CELL_FOR_GRID)
    return;
  tw_painter_fill (painter, tw_side_band (box, TW_SIDE_NORTH, tw_hairline (cell)),
                   line_number % MAJOR_GRID ? ground->grid : ground->major_grid);
  TW_FOR_EACH_POINT (at, run)
    tw_painter_fill (painter, tw_side_band (tw_tile_box (at, cell), TW_SIDE_WEST, tw_hairline (cell)),
                     at.x % MAJOR_GRID ? ground->grid : ground->major_grid);
  if (!ground->palette)
    return;
  tw_painter_fill (painter, tw_side_band (box, TW_SIDE_SOUTH, tw_hairline (cell)), TW_ART_GLINT);
  TW_FOR_EACH_POINT (at, run)
    tw_painter_fill (painter, tw_side_band (tw_tile_box (at, cell), TW_SIDE_EAST, tw_hairline (cell)), TW_ART_GLINT);
}

/* A palette's number, or ROCK. */
static inline int
get_ground (const TwMazeScene *scene, int x, int y)
{
  const TwTile *tile = tw_floor_get (scene->floor, (TwPoint){ x, y });

  return tw_tile_is_solid (tile) && tw_maze_shows (scene, TW_LAYER_WALLS) ? ROCK
                                                                          : (int) tw_tile_get (tile, TW_FIELD_PALETTE);
}

void
tw_paint_ground (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  const TwTheme *theme = tw_painter_get_theme (painter);
  /* Pictures are darker than paper, so they lie on the dark theme's rock in either. */
  const TwTheme *rock_theme = scene->style.textured ? tw_theme_get (TRUE) : theme;
  gboolean hatched = theme->ink && tw_painter_get_cell (painter) >= TW_CELL_FOR_TEXTURE && !scene->style.textured;
  Ground grounds[ROCK + 1];

  for (int number = 0; number < TW_MAX_PALETTES; number++)
    grounds[number] = make_ground (scene, theme, number);
  grounds[ROCK] = theme->ink && !hatched
                    ? (Ground){ NULL, PALE_ROCK, PALE_ROCK, PALE_ROCK }
                    : (Ground){ NULL, rock_theme->rock, rock_theme->rock_grid, rock_theme->rock_grid };
  for (int y = tiles.y; y < tiles.y + tiles.height; y++) {
    for (TwRect run = { tiles.x, y, 0, 1 }; run.x < tiles.x + tiles.width; run.x += run.width) {
      int ground = get_ground (scene, run.x, y);

      for (run.width = 1; run.x + run.width < tiles.x + tiles.width; run.width++)
        if (get_ground (scene, run.x + run.width, y) != ground)
          break;
      paint_run (scene, painter, run, &grounds[ground]);
      for (int i = 0; ground == ROCK && hatched && i < run.width; i++)
        hatch_rock (scene->floor, painter, (TwPoint){ run.x + i, y });
    }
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
  TwColour shadow = scene->style.textured ? 0x60000000 : tw_painter_get_theme (painter)->shadow;
  int cell = tw_painter_get_cell (painter);
  int depth = tw_wall_thickness (cell) / 2 + cell / (scene->style.textured ? 4 : 7);

  if (cell < TW_CELL_FOR_TEXTURE || !shadow)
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

/* This tile's half of a leaf, standing out from the band of the wall. */
static void
paint_ghost_door (TwPainter *painter, TwRect box, TwSide side)
{
  int cell = box.width;
  TwRect band = tw_side_band (tw_rect_grow (box, -tw_wall_thickness (cell)), side, MAX (1, cell / 8));
  TwRect middle = tw_side_is_horizontal (side) ? (TwRect){ box.x + cell / 4, box.y, cell - cell / 4 * 2, cell }
                                               : (TwRect){ box.x, box.y + cell / 4, cell, cell - cell / 4 * 2 };

  tw_painter_fill (painter, tw_rect_intersect (band, middle), tw_painter_get_theme (painter)->ghost);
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
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      sides |= (guint) (tw_tile_get_side (tile, side) != TW_EDGE_NOTHING) << side;
      if (tw_tile_get_side (tile, side) == TW_EDGE_DOOR && cell >= TW_CELL_FOR_SYMBOLS)
        paint_ghost_door (painter, tw_tile_box (at, cell), side);
    }
    paint_bands (painter, tw_tile_box (at, cell), sides, tw_wall_thickness (cell), theme->ghost);
  }
}
