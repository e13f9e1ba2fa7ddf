#include "edit/tiles/tile-brush.h"

#include "edit/tiles/tile-state.h"

#include <glib/gi18n.h>

const TwTileBrush *
tw_tileset_find_terrain (const TwTileset *tileset, int tile)
{
  const GPtrArray *brushes = tw_tileset_get_brushes (tileset);

  for (guint i = 0; i < brushes->len; i++) {
    const TwTileBrush *brush = brushes->pdata[i];

    if (brush->kind == TW_BRUSH_TERRAIN && tw_tile_brush_has_tile (brush, tile))
      return brush;
  }
  return NULL;
}

/* A terrain runs on past the rim of the map, so that a sea has no far shore. */
static gboolean
goes_on (const TwTileBrush *brush, const TwTileGrid *grid, TwPoint at)
{
  return !tw_tile_grid_contains (grid, at) || brush->joins[tw_tile_grid_get_tile (grid, at)] ||
         tw_tile_brush_has_tile (brush, tw_tile_grid_get_tile (grid, at));
}

static void
put (const TwTileGrid *grid, TwPoint at, int tile)
{
  if (tile >= 0)
    tw_tile_grid_put_tile (grid, at, tile);
}

static int
find_piece (const TwTileBrush *brush, const TwTileGrid *grid, TwPoint at)
{
  guint sides = 0, notches = 0;

  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    TwPoint next = tw_point_step (at, side);

    sides |= (guint) goes_on (brush, grid, next) << side;
    notches |= (guint) !goes_on (brush, grid, tw_point_step (next, (side + 1) % TW_N_SIDES)) << side;
  }
  return tw_tile_brush_find_piece (brush, sides, notches, grid->n_numbers);
}

typedef struct {
  TwPoint at;
  const TwTileBrush *terrain;
} Piece;

/* A block of one tile has no edges to keep. A brush's has another piece at the end of this row or column. */
static gboolean
has_edges (const TwTileGrid *grid, Piece piece)
{
  int tile = tw_tile_grid_get_tile (grid, piece.at);

  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    TwPoint end = piece.at;

    while (tw_tile_grid_contains (grid, end) && tw_tile_grid_get_tile (grid, end) == tile)
      end = tw_point_step (end, side);
    if (tw_tile_grid_contains (grid, end) && tw_tile_brush_has_tile (piece.terrain, tw_tile_grid_get_tile (grid, end)))
      return TRUE;
  }
  return FALSE;
}

GArray *
tw_terrain_list_fitted (const TwTileGrid *grid, TwRect area)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  TwRect around = tw_rect_intersect (tw_rect_grow (area, 1), tw_shape_get_bounds (grid->shape));

  TW_FOR_EACH_POINT (at, around) {
    Piece piece = { at, tw_tileset_find_terrain (grid->tileset, tw_tile_grid_get_tile (grid, at)) };

    if (piece.terrain && find_piece (piece.terrain, grid, at) == tw_tile_grid_get_tile (grid, at) &&
        has_edges (grid, piece))
      g_array_append_val (pieces, piece);
  }
  return pieces;
}

void
tw_terrain_refit (const TwTileGrid *grid, const GArray *fitted)
{
  for (guint i = 0; i < fitted->len; i++) {
    Piece piece = g_array_index (fitted, Piece, i);

    if (tw_tile_grid_contains (grid, piece.at) &&
        tw_tile_brush_has_tile (piece.terrain, tw_tile_grid_get_tile (grid, piece.at)))
      put (grid, piece.at, find_piece (piece.terrain, grid, piece.at));
  }
}

void
tw_terrain_move_fitted (GArray *fitted, const TwRegion *region, TwPoint corner)
{
  TwRect bounds = tw_region_get_bounds (region);

  for (guint i = fitted->len; i-- > 0;) {
    TwPoint *at = &g_array_index (fitted, Piece, i).at;

    if (tw_region_contains (region, *at))
      *at = (TwPoint){ at->x + corner.x - bounds.x, at->y + corner.y - bounds.y };
    else
      g_array_remove_index_fast (fitted, i);
  }
}

void
tw_terrain_put_block (const TwTileBlock *block, TwPoint corner, const TwTileGrid *grid, TwRegion *covered)
{
  g_autoptr (GArray) fitted =
    tw_terrain_list_fitted (grid, (TwRect){ corner.x, corner.y, block->width, block->height });

  tw_tile_block_put (block, corner, grid, covered);
  tw_terrain_refit (grid, fitted);
  /* The block's own tiles stay as they came. */
  tw_tile_block_put (block, corner, grid, NULL);
}

/* The same place and seed give the same number, so that what is previewed is painted. */
static guint32
scramble (TwPoint at, guint seed)
{
  guint32 value = (guint32) at.x * 0x9e3779b1U + (guint32) at.y * 0x85ebca6bU + seed * 0xc2b2ae35U;

  for (int round = 0; round < 2; round++)
    value = (value ^ value >> 16) * 0x7feb352dU;
  return value ^ value >> 15;
}

void
tw_tile_brush_paint (const TwTileBrush *brush, const TwTileGrid *grid, TwPoint at, guint seed)
{
  TwRect around = tw_rect_intersect (tw_rect_grow ((TwRect){ at.x, at.y, 1, 1 }, 1), tw_shape_get_bounds (grid->shape));

  if (!tw_tile_grid_contains (grid, at))
    return;
  if (brush && brush->kind == TW_BRUSH_TERRAIN)
    put (grid, at, find_piece (brush, grid, at));
  else
    put (grid, at, brush ? tw_tile_brush_draw_tile (brush, scramble (at, seed), grid->n_numbers) : 0);
  TW_FOR_EACH_POINT (next, around) {
    int tile = tw_tile_grid_get_tile (grid, next);
    const TwTileBrush *owner =
      brush && tw_tile_brush_has_tile (brush, tile) ? brush : tw_tileset_find_terrain (grid->tileset, tile);

    if (owner && owner->kind == TW_BRUSH_TERRAIN)
      put (grid, next, find_piece (owner, grid, next));
  }
}

void
tw_tile_brush_paint_sample (const TwTileBrush *brush, const TwTileGrid *grid)
{
  TwRect bounds = tw_shape_get_bounds (grid->shape);
  int tile = 0;

  TW_FOR_EACH_POINT (at, bounds) {
    guint sides = (at.x ? 1U << TW_SIDE_WEST : 0) | (at.y + 1 < bounds.height ? 1U << TW_SIDE_SOUTH : 0);

    for (int n = 0; brush->kind == TW_BRUSH_SCATTER && n < grid->n_numbers; n++)
      if (brush->weights[tile = (tile + 1) % grid->n_numbers])
        break;
    put (grid, at,
         brush->kind == TW_BRUSH_SCATTER
           ? tile
           : tw_tile_brush_find_piece (brush, sides | 1U << TW_SIDE_NORTH | 1U << TW_SIDE_EAST, 0, grid->n_numbers));
  }
}

int
tw_tile_editor_get_brush_index (TwTileEditor *self)
{
  const TwTileset *tileset = self->brush < 0 ? NULL : tw_tile_editor_get_grid (self).tileset;

  return tileset && self->brush < (int) tw_tileset_get_brushes (tileset)->len ? self->brush : -1;
}

const TwTileBrush *
tw_tile_editor_get_brush (TwTileEditor *self)
{
  return tw_tile_editor_get_brush_index (self) < 0
           ? NULL
           : tw_tileset_get_brushes (tw_tile_editor_get_grid (self).tileset)->pdata[self->brush];
}

void
tw_tile_editor_choose_brush (TwTileEditor *self, int index)
{
  tw_editor_release (TW_EDITOR (self));
  self->brush = index;
  tw_editor_set_tool (TW_EDITOR (self), (tw_tile_tool_paints (self->tool) ? self->tool : &tw_tool_brush)->id);
}

TwTileBrush *
tw_tiles_draft_brush (TwTileEditor *editor, TwTileBrushKind kind)
{
  const TwTileBlock *stamp = editor->stamp;
  g_autofree char *name = tw_tileset_describe_tile (tw_tile_editor_get_grid (editor).tileset, stamp->tiles[0]);
  TwTileBrush *brush = tw_tile_brush_new (g_strdelimit (name, ",", '\0'), kind);
  TwRect area = { 0, 0, stamp->width, stamp->height };

  TW_FOR_EACH_POINT (at, area) {
    int tile = tw_tile_block_get (stamp, at);

    if (tile == TW_HOLE)
      continue;
    if (kind == TW_BRUSH_SCATTER)
      brush->weights[tile] = MIN (brush->weights[tile] + 1, TW_MAX_WEIGHT);
    else if (area.width == 1 && area.height <= 2)
      brush->pieces[TW_BRUSH_MIDDLE + at.y * TW_BRUSH_COLUMNS] = (gint16) tile;
    else if (at.x < TW_BRUSH_COLUMNS && at.y < TW_BRUSH_ROWS)
      brush->pieces[at.y * TW_BRUSH_COLUMNS + at.x] = (gint16) tile;
  }
  return brush;
}

static GPtrArray *
begin (TwTileEditor *editor, const char *step)
{
  tw_maps_begin (TW_EDITOR (editor), step);
  return tw_tileset_edit_brushes (tw_tile_editor_edit_tileset (editor));
}

void
tw_tiles_put_brush (TwTileEditor *editor, int index, const TwTileBrush *brush)
{
  GPtrArray *brushes = begin (editor, index < 0 ? _ ("Add Brush") : _ ("Change Brush"));

  if (index < 0)
    index = (int) brushes->len;
  else
    g_ptr_array_remove_index (brushes, index);
  g_ptr_array_insert (brushes, index, tw_part_duplicate (brush));
  tw_maps_commit (TW_EDITOR (editor));
  tw_tile_editor_choose_brush (editor, index);
}

void
tw_tiles_delete_brush (TwTileEditor *editor)
{
  g_ptr_array_remove_index (begin (editor, _ ("Delete Brush")), editor->brush);
  editor->brush = -1;
  tw_maps_commit (TW_EDITOR (editor));
}
