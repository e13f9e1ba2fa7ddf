/* Objects, drawn where they stand, and masked textures. A schematic map shows a built-in picture as its symbol, and an
 * imported one as itself. */

#include "render/maze/maze-layers.h"

#include "model/events/legend.h"
#include "render/core/art.h"
#include "render/core/symbol-path.h"

/* In the variant of a slot's symbol. */
#define EMPTY_SLOT 0x100
#define ON_CEILING 0x200

#define QUESTION_MARK "M5 5.5 C5 1.8 11.5 1.8 11 5.8 C10.7 7.8 8 7.6 8 10.2 M8 13.2 L8 13.3"

/* What hangs overhead is ringed with dashes, as on a building plan; what is on a wall sits on a badge. */
static void
draw_slot (cairo_t *cr, const TwTheme *theme, guint variant)
{
  int slot = (int) (variant & 0xff);
  TwSlot group = tw_slot_get_group (slot)->first;
  TwColour ink = variant & ON_CEILING ? theme->magic : group == TW_SLOT_FLAT_MASK ? theme->mask : theme->wall;
  const char *filled = NULL, *stroked = QUESTION_MARK;

  if (variant & EMPTY_SLOT)
    ink = theme->danger;
  else
    tw_slot_get_symbol (slot, &filled, &stroked);

  if (group == TW_SLOT_WALL_OBJECT)
    tw_symbol_draw (cr, "O8 8 7.3", "O8 8 7.3", theme->door, 0);
  if (group == TW_SLOT_WALL_OBJECT && theme->ink)
    tw_symbol_draw (cr, NULL, "O8 8 7.3", ink, 0);
  if (variant & ON_CEILING) {
    cairo_set_dash (cr, (const double[]){ 1.6, 2.2 }, 2, 0);
    tw_symbol_draw (cr, NULL, group == TW_SLOT_FLAT_MASK ? "R0.8 0.8 14.4 14.4" : "O8 8 7.3", ink, 0);
    cairo_set_dash (cr, NULL, 0, 0);
  }
  if (group == TW_SLOT_WALL_OBJECT || variant & ON_CEILING) {
    cairo_translate (cr, 0.14, 0.14);
    cairo_scale (cr, 0.72, 0.72);
  }
  tw_symbol_draw (cr, filled, stroked, ink,
                  group == TW_SLOT_FLOOR_OBJECT ? tw_colour_with_alpha (theme->floor, 190) : 0);
}

static void
draw_overhead (cairo_t *cr, const TwTheme *theme, G_GNUC_UNUSED guint variant)
{
  cairo_set_dash (cr, (const double[]){ 1.6, 2.2 }, 2, 0);
  tw_symbol_draw (cr, NULL, "R0.8 0.8 14.4 14.4", theme->magic, 0);
}

static void
draw_undefined (cairo_t *cr, const TwTheme *theme, guint position)
{
  tw_symbol_draw_number (cr, position, 8, 8, 6, theme->danger);
}

static const TwPalette *
get_palette (const TwMazeScene *scene, const TwTile *tile)
{
  return tw_adventure_find_palette (scene->adventure, (int) tw_tile_get (tile, TW_FIELD_PALETTE));
}

static int
get_slot (const TwTile *tile, TwField field)
{
  return tw_field_get_slots (field)->first + (int) tw_tile_get (tile, field);
}

/* `centre` and `size` are in hundredths of a tile. */
static void
paint_slot (const TwMazeScene *scene, TwPainter *painter, TwPoint at, TwField field, guint flags, TwPoint centre,
            int size)
{
  const TwTile *tile = tw_floor_get (scene->floor, at);
  const TwPalette *palette = get_palette (scene, tile);
  int slot = get_slot (tile, field);
  int cell = tw_painter_get_cell (painter);
  int side = MAX (1, cell * size / 100);
  TwRect box = { at.x * cell + (cell * centre.x / 50 - side + 1) / 2,
                 at.y * cell + (cell * centre.y / 50 - side + 1) / 2, side, side };

  if (!tw_palette_has_picture (palette, slot)) {
    tw_painter_symbol (painter, (TwPoint){ box.x, box.y }, side, draw_slot, slot | flags | EMPTY_SLOT);
  } else if (!scene->style.textured && tw_palette_is_built_in (palette, slot)) {
    tw_painter_symbol (painter, (TwPoint){ box.x, box.y }, side, draw_slot, slot | flags);
  } else {
    tw_painter_image (painter, box, tw_palette_get_image (palette, slot));
    if (flags & ON_CEILING && (!scene->style.textured || field == TW_FIELD_FLAT_MASK))
      tw_painter_symbol (painter, (TwPoint){ box.x, box.y }, side, draw_overhead, 0);
  }
}

static void
paint_standing (const TwMazeScene *scene, TwPainter *painter, TwRect tiles, TwField field, guint flags)
{
  TwField place = tw_field_get_place (field);
  int cell = tw_painter_get_cell (painter);

  TW_FOR_EACH_POINT (at, tiles) {
    guint position = tw_tile_get (tw_floor_get (scene->floor, at), place);
    guint points = position ? tw_position_get_points (place, position) : 0;
    gboolean alone = (points & (points - 1)) == 0;
    int size = (position == 1 ? 66 : alone ? 46 : 32) + (scene->style.textured ? 22 : 0);
    int reach = alone ? 24 : 29;

    if (position && !points)
      tw_painter_symbol (painter, (TwPoint){ at.x * cell, at.y * cell }, cell, draw_undefined, position);
    for (int i = 0; points >> i; i++)
      if (points >> i & 1)
        paint_slot (scene, painter, at, field, flags, (TwPoint){ 50 + (i % 3 - 1) * reach, 50 + (i / 3 - 1) * reach },
                    size);
  }
}

/* On every wall of the tile. One that has no wall to show on is kept in sight, small, in a corner. */
static void
paint_wall_objects (const TwMazeScene *scene, TwPainter *painter, TwPoint at)
{
  const TwTile *tile = tw_floor_get (scene->floor, at);
  guint position = tw_tile_get (tile, TW_FIELD_WALL_POSITION);
  int size = (position == 1 ? 42 : 32) + (scene->style.textured ? 30 : 0);
  /* A pair at the top stands wider than one at mid height. */
  int apart = position == 2 ? 28 : position == 3 ? 17 : 0;
  gboolean shown = FALSE;

  for (TwSide side = 0; position && side < TW_N_SIDES; side++) {
    TwPoint out = tw_point_step ((TwPoint){ 0, 0 }, side);

    if (tw_tile_get_side (tile, side) != TW_EDGE_WALL)
      continue;
    shown = TRUE;
    for (int along = -apart; along <= apart; along += MAX (1, 2 * apart))
      paint_slot (scene, painter, at, TW_FIELD_WALL_OBJECT, 0,
                  (TwPoint){ 50 + out.x * 30 + out.y * along, 50 + out.y * 30 + out.x * along }, size);
  }
  if (position && !shown)
    paint_slot (scene, painter, at, TW_FIELD_WALL_OBJECT, 0, (TwPoint){ 18, 18 }, 24);
}

void
tw_paint_objects (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  if (tw_painter_get_cell (painter) < TW_CELL_FOR_SYMBOLS)
    return;
  if (tw_maze_shows (scene, TW_LAYER_FLOOR_OBJECTS))
    paint_standing (scene, painter, tiles, TW_FIELD_FLOOR_OBJECT, 0);
  if (tw_maze_shows (scene, TW_LAYER_WALL_OBJECTS))
    TW_FOR_EACH_POINT (at, tiles)
      paint_wall_objects (scene, painter, at);
  if (tw_maze_shows (scene, TW_LAYER_CEILING_OBJECTS))
    paint_standing (scene, painter, tiles, TW_FIELD_CEILING_OBJECT, ON_CEILING);
}

void
tw_paint_flat_masks (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  if (tw_painter_get_cell (painter) < TW_CELL_FOR_SYMBOLS)
    return;
  TW_FOR_EACH_POINT (at, tiles) {
    guint place = tw_tile_get (tw_floor_get (scene->floor, at), TW_FIELD_FLAT_MASK_PLACE);

    if (place & 1)
      paint_slot (scene, painter, at, TW_FIELD_FLAT_MASK, 0, (TwPoint){ 50, 50 }, scene->style.textured ? 100 : 76);
    if (place & 2)
      paint_slot (scene, painter, at, TW_FIELD_FLAT_MASK, ON_CEILING,
                  place & 1 ? (TwPoint){ 27, 27 } : (TwPoint){ 50, 50 }, place & 1 ? 40 : 70);
  }
}

/* A scalloped edge along the north side, turned to the side in the variant's low bits; above them, 1 + its number. */
static void
draw_wall_mask (cairo_t *cr, const TwTheme *theme, guint variant)
{
  TwPoint out = tw_point_step ((TwPoint){ 0, 0 }, variant & 3);

  if (variant >> 2)
    tw_symbol_draw_number (cr, (variant >> 2) - 1, 8 + out.x * 2.4 + out.y * 4.5, 8 + out.y * 2.8 - out.x * 4.5, 2.2,
                           theme->mask);
  cairo_translate (cr, 0.5, 0.5);
  cairo_rotate (cr, (variant & 3) * G_PI / 2);
  cairo_translate (cr, -0.5, -0.5);
  tw_symbol_draw (cr, "M2 0 L2 1.5 C2 4 6 4 6 1.5 C6 4 10 4 10 1.5 C10 4 14 4 14 1.5 L14 0 Z", NULL, theme->mask, 0);
}

void
tw_paint_wall_masks (const TwMazeScene *scene, TwPainter *painter, TwRect tiles)
{
  int cell = tw_painter_get_cell (painter);

  if (cell < TW_CELL_FOR_SYMBOLS)
    return;
  TW_FOR_EACH_POINT (at, tiles) {
    const TwTile *tile = tw_floor_get (scene->floor, at);
    guint sides = tw_tile_get (tile, TW_FIELD_WALL_MASK_SIDES);
    guint number = cell >= TW_CELL_FOR_NUMBERS ? 1 + tw_tile_get (tile, TW_FIELD_WALL_MASK) : 0;

    for (TwSide side = 0; sides >> side; side++) {
      TwPoint out = tw_point_step ((TwPoint){ 0, 0 }, side);

      if (!(sides >> side & 1))
        continue;
      if (scene->style.textured)
        paint_slot (scene, painter, at, TW_FIELD_WALL_MASK, 0, (TwPoint){ 50 + out.x * 24, 50 + out.y * 24 }, 52);
      else
        tw_painter_symbol (painter, (TwPoint){ at.x * cell, at.y * cell }, cell, draw_wall_mask, number << 2 | side);
    }
  }
}
