/* The stamp: choosing it, painting with it, and what a click with it would do. */

#include "edit/tiles/tile-state.h"

#include "edit/tiles/tile-brush.h"
#include "render/tiles/battle-sheet.h"

#include <glib/gi18n.h>

gboolean
tw_tile_tool_paints (const TwTool *tool)
{
  return tool == &tw_tool_brush || tool == &tw_tool_line || tool == &tw_tool_rectangle || tool == &tw_tool_fill;
}

static gboolean
uses_whole_stamps (const TwTool *tool)
{
  return tool == &tw_tool_brush || tool == &tw_tool_line;
}

/* A rectangle cuts the stamp to its size, but a click has no size of its own. */
static gboolean
paints_whole_stamp (TwTileEditor *self, const TwStroke *stroke)
{
  return uses_whole_stamps (self->tool) || (self->tool == &tw_tool_rectangle && !tw_tile_editor_get_brush (self) &&
                                            tw_point_equal (stroke->start.spot.tile, stroke->current.spot.tile));
}

void
tw_tile_hold (TwTileEditor *self, TwTileBlock *stamp, int brush)
{
  tw_editor_release (TW_EDITOR (self));
  g_free (self->stamp);
  self->stamp = stamp;
  self->brush = brush;
}

void
tw_tile_set_stamp (TwTileEditor *self, TwTileBlock *stamp)
{
  tw_tile_hold (self, stamp, -1);
  tw_tile_editor_choose_brush (self, -1);
}

const TwTileBlock *
tw_tile_editor_get_stamp (TwTileEditor *self)
{
  return self->stamp;
}

TwRect
tw_tile_editor_get_stamp_area (TwTileEditor *self)
{
  TwTileGrid grid = tw_tile_editor_get_grid (self);
  int columns = tw_sheet_view_get_grid (&grid).width, first = self->stamp->tiles[0];
  TwRect area = { first % columns, first / columns, self->stamp->width, self->stamp->height };
  g_autoptr (TwTileBlock) there = tw_tile_block_from_sheet (&grid, area);

  return memcmp (there->tiles, self->stamp->tiles, sizeof *there->tiles * area.width * area.height) == 0
           ? area
           : (TwRect){ 0 };
}

void
tw_tile_editor_choose_stamp (TwTileEditor *self, TwPoint from, TwPoint to)
{
  TwTileGrid grid = tw_tile_editor_get_grid (self);
  TwRect reach = { from.x - grid.shape.width + 1, from.y - grid.shape.height + 1, 2 * grid.shape.width - 1,
                   2 * grid.shape.height - 1 };

  if (tw_sheet_view_get_tile (&grid, from) < 0)
    return;
  to = tw_rect_clamp (tw_rect_intersect (tw_sheet_view_get_grid (&grid), reach), to);
  tw_tile_set_stamp (self, tw_tile_block_from_sheet (&grid, tw_rect_from_corners (from, to)));
}

void
tw_tile_editor_choose_picture (TwTileEditor *self, TwPoint at)
{
  const TwTileset *tileset = tw_tile_editor_get_grid (self).tileset;
  TwRect area = tileset->sheet ? (TwRect){ at.x, at.y, 1, 1 } : tw_art_find_picture (tileset->art, at);

  tw_tile_editor_choose_stamp (self, (TwPoint){ area.x, area.y },
                               (TwPoint){ area.x + area.width - 1, area.y + area.height - 1 });
}

void
tw_tile_editor_step_tile (TwTileEditor *self, int offset)
{
  TwTileGrid grid = tw_tile_editor_get_grid (self);
  int n_tiles = tw_tile_grid_count_choices (&grid);

  tw_tile_set_stamp (self, tw_tile_block_new (1, 1, (self->stamp->tiles[0] + n_tiles + offset) % n_tiles));
}

/* Stamps keep to a grid that starts where the stroke did, so that a drag lays them side by side. */
static TwPoint
get_stamp_corner (TwTileEditor *self, TwPoint start, TwPoint at)
{
  return (TwPoint){ start.x + tw_floor_div (at.x - start.x, self->stamp->width) * self->stamp->width,
                    start.y + tw_floor_div (at.y - start.y, self->stamp->height) * self->stamp->height };
}

/* As in the maze, Ctrl makes any paint tool erase. */
static gboolean
erases (TwTileEditor *self, const TwStroke *stroke)
{
  return self->tool == &tw_tool_tile_eraser || stroke->start.control;
}

/* How many tiles each way a click paints: a terrain with no pieces for thin lines takes two. */
static int
get_dab_side (TwTileEditor *self, const TwTileBrush *brush)
{
  return brush && uses_whole_stamps (self->tool) && tw_tile_brush_is_broad (brush) ? 2 : 1;
}

static void
paint_with_brush (TwTileEditor *self, const TwTileGrid *grid, TwPoint at)
{
  const TwTileBrush *brush = tw_tile_editor_get_brush (self);
  TwRect dab = { at.x, at.y, get_dab_side (self, brush), get_dab_side (self, brush) };
  guint seed = self->n_strokes + !tw_editor_is_stroking (TW_EDITOR (self));

  TW_FOR_EACH_POINT (next, dab)
    tw_tile_brush_paint (brush, grid, next, seed);
}

/* The tiles of the built-in picture that stands whole at a place, such as a tent; or else that tile alone. */
static TwRect
find_picture (const TwTileGrid *grid, TwPoint at)
{
  int columns = tw_sheet_view_get_grid (grid).width, tile = tw_tile_grid_get_tile (grid, at);
  TwPoint in_sheet = { tile % columns, tile / columns };
  TwRect area = tw_art_find_picture (grid->tileset->art, in_sheet);

  TW_FOR_EACH_POINT (part, area) {
    TwPoint there = { at.x + part.x - in_sheet.x, at.y + part.y - in_sheet.y };

    if (grid->tileset->sheet || !tw_tile_grid_contains (grid, there) ||
        tw_tile_grid_get_tile (grid, there) != part.y * columns + part.x)
      return (TwRect){ at.x, at.y, 1, 1 };
  }
  return (TwRect){ at.x + area.x - in_sheet.x, at.y + area.y - in_sheet.y, area.width, area.height };
}

static void
erase (TwTileEditor *self, const TwTileGrid *grid, TwPoint at)
{
  TwRect area = self->tool == &tw_tool_tile_eraser && tw_tile_grid_contains (grid, at) ? find_picture (grid, at)
                                                                                       : (TwRect){ at.x, at.y, 1, 1 };
  g_autoptr (GArray) fitted = tw_terrain_list_fitted (grid, area);

  TW_FOR_EACH_POINT (next, area)
    if (tw_tile_editor_get_brush (self) || TW_TILE_EDITOR_GET_CLASS (self)->has_free_edges)
      tw_tile_brush_paint (NULL, grid, next, 0);
    else
      tw_tile_grid_put_tile (grid, next, 0);
  tw_terrain_refit (grid, fitted);
}

static void
paint_tiles (TwTileEditor *self, const TwTileGrid *grid, const TwStroke *stroke, TwPoint at)
{
  TwPoint start = stroke->start.spot.tile;
  int tile = tw_tile_block_get (self->stamp, (TwPoint){ at.x - start.x, at.y - start.y });

  if (erases (self, stroke))
    erase (self, grid, at);
  else if (tw_tile_editor_get_brush (self))
    paint_with_brush (self, grid, at);
  else if (TW_TILE_EDITOR_GET_CLASS (self)->has_free_edges && self->stamp->width * self->stamp->height == 1 && !tile)
    tw_tile_brush_paint (NULL, grid, at, 0);
  else if (paints_whole_stamp (self, stroke))
    tw_tile_block_stamp (self->stamp, get_stamp_corner (self, start, at), grid);
  else if (tile != TW_HOLE)
    tw_tile_grid_put_tile (grid, at, tile);
}

static const char *
begin (TwEditor *editor, const TwStroke *stroke)
{
  TwTileEditor *self = TW_TILE_EDITOR (editor);

  self->n_strokes++;
  self->painted = stroke->start.spot.tile;
  if (erases (self, stroke))
    return tw_tile_begin_stroke (self, C_ ("step", "Erase"));
  if (self->tool == &tw_tool_line)
    return tw_tile_begin_stroke (self, _ ("Paint Line"));
  if (self->tool == &tw_tool_rectangle)
    return tw_tile_begin_stroke (self, _ ("Paint Rectangle"));
  return tw_tile_begin_stroke (self, self->tool == &tw_tool_fill ? _ ("Fill Tiles") : _ ("Paint Tiles"));
}

/* Whether the stroke is a thin line that must go through sides and not corners. A terrain's would fall apart. */
static gboolean
joins_sides (TwTileEditor *self, const TwStroke *stroke)
{
  const TwTileBrush *brush = erases (self, stroke) ? NULL : tw_tile_editor_get_brush (self);
  gboolean is_line = self->tool == &tw_tool_tile_eraser ? !stroke->start.shift : uses_whole_stamps (self->tool);

  return is_line && get_dab_side (self, brush) == 1 &&
         (TW_TILE_EDITOR_GET_CLASS (self)->joins_sides || (brush && brush->kind == TW_BRUSH_TERRAIN));
}

static void
paint (TwEditor *editor, const TwStroke *stroke, TwPoint at)
{
  TwTileEditor *self = TW_TILE_EDITOR (editor);
  TwTileGrid grid = tw_tile_editor_edit_grid (self);
  gboolean starts_again = self->tool->is_shape && tw_point_equal (at, stroke->start.spot.tile);

  if (!starts_again && ABS (at.x - self->painted.x) == 1 && ABS (at.y - self->painted.y) == 1 &&
      joins_sides (self, stroke))
    paint_tiles (self, &grid, stroke, (TwPoint){ at.x, self->painted.y });
  paint_tiles (self, &grid, stroke, at);
  self->painted = at;
}

/* With a brush in hand, a terrain's edges are the same as its middle. */
static gboolean
spread_over_same (TwPoint from, TwSide side, TwPoint *to, gpointer self)
{
  TwTileGrid grid = tw_tile_editor_get_grid (self);
  int tile = tw_tile_grid_get_tile (&grid, from);
  const TwTileBrush *terrain = tw_tile_editor_get_brush (self) ? tw_tileset_find_terrain (grid.tileset, tile) : NULL;

  *to = tw_point_step (from, side);
  if (!tw_tile_grid_contains (&grid, *to))
    return FALSE;
  return terrain ? tw_tile_brush_has_tile (terrain, tw_tile_grid_get_tile (&grid, *to))
                 : tw_tile_grid_get_tile (&grid, *to) == tile;
}

static gboolean
spread (TwEditor *editor, G_GNUC_UNUSED TwPoint start, TwPoint from, TwSide side, TwPoint *to)
{
  return spread_over_same (from, side, to, editor);
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  TwTileEditor *self = TW_TILE_EDITOR (editor);
  TwPoint corner = get_stamp_corner (self, stroke->start.spot.tile, stroke->current.spot.tile);
  TwMark mark = tw_hover_tile (editor, stroke);
  const TwTileBrush *brush = tw_tile_editor_get_brush (self);
  TwRect reach = { corner.x, corner.y, self->stamp->width, self->stamp->height };

  if (brush)
    reach = (TwRect){ mark.tiles.x, mark.tiles.y, get_dab_side (self, brush), get_dab_side (self, brush) };
  if (paints_whole_stamp (self, stroke) && !erases (self, stroke))
    mark.tiles = tw_rect_intersect (reach, tw_shape_get_bounds (tw_tile_editor_get_grid (self).shape));
  return mark;
}

const TwPaintClass tw_tile_paint_class = { begin, paint, spread, hover };

guint8 *
tw_tile_foresee_click (TwTileEditor *self)
{
  const TwTileLanding *landing = tw_tile_get_landing (self);
  TwTileGrid grid = tw_tile_editor_get_grid (self);
  TwStroke click;
  TwSpot spot;

  if (!(landing || tw_tile_tool_paints (self->tool) || self->tool == &tw_tool_tile_eraser) ||
      tw_editor_is_stroking (TW_EDITOR (self)) || !tw_editor_get_spot (TW_EDITOR (self), &spot) ||
      !tw_editor_get_stroke (TW_EDITOR (self), &click))
    return NULL;
  grid.bytes = g_memdup2 (grid.bytes, tw_shape_count_tiles (grid.shape));
  if (landing) {
    tw_terrain_put_block (landing->block, tw_tile_get_paste_corner (self, spot.tile), &grid, NULL);
  } else if (self->tool == &tw_tool_fill) {
    TwRect bounds = tw_shape_get_bounds (grid.shape);
    g_autoptr (TwRegion) reached = tw_region_flood (bounds.width, bounds.height, spot.tile, spread_over_same, self);

    TW_FOR_EACH_POINT (at, bounds)
      if (tw_region_contains (reached, at))
        paint_tiles (self, &grid, &click, at);
  } else {
    paint_tiles (self, &grid, &click, spot.tile);
  }
  return grid.bytes;
}

static TwMark
hover_eraser (TwEditor *editor, const TwStroke *stroke)
{
  return (stroke->start.shift ? tw_hover_rectangle : tw_hover_tile) (editor, stroke);
}

static const char *
begin_eraser (TwEditor *editor, TwStroke *stroke)
{
  return begin (editor, stroke);
}

/* Only a click takes off what stands on a tile, so that a tunnel can be dug from an exit or up to one. */
static gboolean
takes_off (TwTileEditor *self, TwStroke *stroke)
{
  enum {
    PRESSED,
    TAKEN,
    CLEARING
  };
  const TwTileEditorClass *klass = TW_TILE_EDITOR_GET_CLASS (self);

  if (stroke->memory == PRESSED)
    stroke->memory = klass->take_off && klass->take_off (self, stroke->start.spot.tile) ? TAKEN : CLEARING;
  if (stroke->memory == TAKEN && !tw_point_equal (stroke->start.spot.tile, stroke->current.spot.tile)) {
    tw_document_rewind (tw_editor_get_document (TW_EDITOR (self)));
    stroke->memory = CLEARING;
  }
  return stroke->memory == TAKEN;
}

static void
update_eraser (TwEditor *editor, TwStroke *stroke)
{
  TwRect tiles = tw_hover_rectangle (editor, stroke).tiles;

  if (!stroke->start.shift) {
    if (!takes_off (TW_TILE_EDITOR (editor), stroke))
      tw_tool_brush.update (editor, stroke);
    return;
  }
  tw_document_rewind (tw_editor_get_document (editor));
  TW_FOR_EACH_POINT (at, tiles)
    paint (editor, stroke, at);
}

const TwTool tw_tool_tile_eraser = {
  .id = "eraser",
  .label = N_ ("Eraser"),
  .icon = "tw-eraser-symbolic",
  .key = "e",
  .hint = N_ ("Drag to clear to the first tile · Shift+drag for a rectangle"),
  .hover = hover_eraser,
  .begin = begin_eraser,
  .update = update_eraser,
};

static const char *
begin_picker (TwEditor *editor, G_GNUC_UNUSED TwStroke *stroke)
{
  return tw_tile_begin_stroke (TW_TILE_EDITOR (editor), _ ("Pick"));
}

static void
end_picker (TwEditor *editor, const TwStroke *stroke, gboolean cancelled)
{
  TwTileGrid grid = tw_tile_editor_get_grid (TW_TILE_EDITOR (editor));
  TwTileBlock *stamp;
  TwRect picked;
  guint16 *next;

  if (cancelled)
    return;
  picked = tw_hover_rectangle (editor, stroke).tiles;
  stamp = tw_tile_block_new (picked.width, picked.height, 0);
  next = stamp->tiles;
  TW_FOR_EACH_POINT (at, picked)
    *next++ = tw_tile_grid_get_tile (&grid, at);
  tw_tile_set_stamp (TW_TILE_EDITOR (editor), stamp);
}

const TwTool tw_tool_tile_picker = {
  .id = "picker",
  .label = N_ ("Picker"),
  .icon = "tw-battle-picker-symbolic",
  .key = "i",
  .hint = N_ ("Click to pick a tile · Drag to pick a stamp"),
  .hover = tw_hover_rectangle,
  .begin = begin_picker,
  .end = end_picker,
};
