/* Selecting tiles of a battlemap or a zone, and moving, pasting and turning them. What is lifted leaves tile 0. */

#include "edit/tiles/tile-state.h"

#include "edit/core/clip.h"
#include "edit/tiles/tile-brush.h"

#include <glib/gi18n.h>

static TwTileBlock *
copy_block (TwTileEditor *self, const TwRegion *region)
{
  TwTileGrid grid = tw_tile_editor_get_grid (self);

  return tw_tile_block_from_grid (&grid, region);
}

static void
erase (TwTileEditor *self, const TwRegion *region)
{
  TwTileGrid grid = tw_tile_editor_edit_grid (self);
  TwRect bounds = tw_region_get_bounds (region);
  g_autoptr (GArray) fitted = tw_terrain_list_fitted (&grid, bounds);

  TW_FOR_EACH_POINT (at, bounds)
    if (tw_region_contains (region, at))
      *tw_tile_grid_get_byte (&grid, at) = 0;
  tw_terrain_refit (&grid, fitted);
}

static void
put_and_select (TwTileEditor *self, const TwTileBlock *block, TwPoint corner)
{
  TwTileGrid grid = tw_tile_editor_edit_grid (self);

  tw_region_set_rect (self->selection, tw_region_get_grid (self->selection), FALSE);
  tw_terrain_put_block (block, corner, &grid, self->selection);
}

static const TwTileLanding *
land (TwTileEditor *self, TwTilePaste *paste, GError **error)
{
  return tw_tile_paste_land (paste, tw_editor_get_adventure (TW_EDITOR (self)), tw_tile_editor_get_holder (self),
                             error);
}

const TwTileLanding *
tw_tile_get_landing (TwTileEditor *self)
{
  return self->paste && tw_tile_editor_get_holder (self) >= 0 ? land (self, self->paste, NULL) : NULL;
}

TwPoint
tw_tile_get_paste_corner (TwTileEditor *self, TwPoint pointer)
{
  int width = self->paste->block->width, height = self->paste->block->height;

  return tw_selection_keep_inside (
    TW_EDITOR (self), (TwRect){ pointer.x - (width - 1) / 2, pointer.y - (height - 1) / 2, width, height });
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  TwTileEditor *self = TW_TILE_EDITOR (editor);

  if (self->paste) {
    const TwTileBlock *block = self->paste->block;
    TwPoint corner = tw_tile_get_paste_corner (self, stroke->current.spot.tile);

    return (TwMark){ .kind = TW_MARK_TILES, .tiles = { corner.x, corner.y, block->width, block->height } };
  }
  return (stroke->memory == TW_DRAG_SELECT ? tw_hover_rectangle : tw_hover_tile) (editor, stroke);
}

static const TwRegion *
get_region (TwEditor *editor)
{
  return TW_TILE_EDITOR (editor)->selection;
}

static void
take_region (TwEditor *editor, TwRegion *region)
{
  g_free (TW_TILE_EDITOR (editor)->selection);
  TW_TILE_EDITOR (editor)->selection = region;
}

static void
begin (TwEditor *editor)
{
  tw_tile_begin_stroke (TW_TILE_EDITOR (editor), NULL);
}

static void
shift_tiles (TwTileEditor *self, const TwTileShift *shift)
{
  g_autoptr (TwTileBlock) block = copy_block (self, shift->region);

  if (shift->transform)
    tw_tile_block_transform (block, *shift->transform);
  if (TW_TILE_EDITOR_GET_CLASS (self)->carry)
    TW_TILE_EDITOR_GET_CLASS (self)->carry (self, shift);
  erase (self, shift->region);
  put_and_select (self, block, shift->corner);
}

static void
move (TwEditor *editor, const TwRegion *from, TwPoint corner)
{
  TwTileGrid grid = tw_tile_editor_get_grid (TW_TILE_EDITOR (editor));
  g_autoptr (GArray) fitted = tw_terrain_list_fitted (&grid, tw_region_get_bounds (from));

  tw_terrain_move_fitted (fitted, from, corner);
  shift_tiles (TW_TILE_EDITOR (editor), &(TwTileShift){ from, NULL, corner });
  grid = tw_tile_editor_edit_grid (TW_TILE_EDITOR (editor));
  if (TW_TILE_EDITOR_GET_CLASS (editor)->has_free_edges)
    tw_terrain_refit (&grid, fitted);
}

static void
put_down (TwEditor *editor, TwPoint pointer)
{
  TwTileEditor *self = TW_TILE_EDITOR (editor);
  const TwTileLanding *landing = tw_tile_get_landing (self);

  if (!landing)
    return;
  if (landing->tileset != tw_tile_editor_get_grid (self).tileset)
    tw_tile_landing_furnish (landing, tw_tile_editor_edit_tileset (self));
  put_and_select (self, landing->block, tw_tile_get_paste_corner (self, pointer));
  TW_TILE_EDITOR_GET_CLASS (self)->finish_paste (self, self->paste, tw_tile_get_paste_corner (self, pointer));
}

static void
end (TwEditor *editor)
{
  g_clear_pointer (&TW_TILE_EDITOR (editor)->paste, tw_tile_paste_free);
}

static gboolean
has_selection (TwEditor *editor)
{
  return tw_region_count (TW_TILE_EDITOR (editor)->selection) > 0;
}

static gboolean
is_pasting (TwEditor *editor)
{
  return TW_TILE_EDITOR (editor)->paste != NULL;
}

static void
select_all (TwEditor *editor)
{
  tw_editor_set_tool (editor, tw_tool_select.id);
  tw_region_set_rect (TW_TILE_EDITOR (editor)->selection, tw_region_get_grid (get_region (editor)), TRUE);
  tw_editor_emit_changed (editor);
}

static void
select_none (TwEditor *editor)
{
  TwTileEditor *self = TW_TILE_EDITOR (editor);

  if (!self->paste)
    tw_region_set_rect (self->selection, tw_region_get_grid (self->selection), FALSE);
  end (editor);
  tw_editor_emit_changed (editor);
}

static char *
copy (TwEditor *editor)
{
  TwTileEditor *self = TW_TILE_EDITOR (editor);
  g_autoptr (TwTileBlock) block = copy_block (self, self->selection);
  g_autoptr (TwClip) clip = tw_clip_new (block->width, block->height);
  TwTileGrid grid;
  char *text;

  TW_TILE_EDITOR_GET_CLASS (self)->start_clip (self, clip);
  grid = tw_adventure_edit_grid (clip->content, 0, 0);
  tw_tile_block_put (block, (TwPoint){ 0, 0 }, &grid, clip->shape);
  text = tw_clip_to_text (clip, TW_EDITOR_GET_CLASS (editor)->maps);
  return text ? text : g_strdup ("");
}

static void
clear (TwEditor *editor)
{
  tw_document_begin (tw_editor_get_document (editor), _ ("Clear Selection"));
  if (TW_TILE_EDITOR_GET_CLASS (editor)->clear)
    TW_TILE_EDITOR_GET_CLASS (editor)->clear (TW_TILE_EDITOR (editor), get_region (editor));
  erase (TW_TILE_EDITOR (editor), TW_TILE_EDITOR (editor)->selection);
  tw_selection_commit (editor, tw_region_get_bounds (get_region (editor)));
}

static gboolean
paste (TwEditor *editor, const char *text, GError **error)
{
  TwTileEditor *self = TW_TILE_EDITOR (editor);
  g_autoptr (TwTilePaste) pasted = tw_tile_paste_new (text, TW_EDITOR_GET_CLASS (editor)->maps, error);

  if (!pasted || !land (self, pasted, error))
    return FALSE;
  tw_editor_set_tool (editor, tw_tool_select.id);
  end (editor);
  self->paste = g_steal_pointer (&pasted);
  begin (editor);
  tw_editor_emit_changed (editor);
  return TRUE;
}

static void
transform (TwEditor *editor, TwTransform how)
{
  TwTileEditor *self = TW_TILE_EDITOR (editor);
  TwRect bounds = tw_region_get_bounds (self->selection);

  if (self->paste) {
    tw_tile_paste_transform (self->paste, how);
    tw_editor_emit_changed (editor);
    return;
  }
  shift_tiles (self, &(TwTileShift){ self->selection, &how, tw_selection_begin_transform (editor, bounds, how) });
  tw_selection_commit (editor, bounds);
}

const TwSelectionClass tw_tile_selection_class = {
  .has_selection = has_selection,
  .is_pasting = is_pasting,
  .select_all = select_all,
  .select_none = select_none,
  .copy = copy,
  .clear = clear,
  .paste = paste,
  .transform = transform,
  .get_region = get_region,
  .take_region = take_region,
  .hover = hover,
  .begin = begin,
  .end = end,
  .move = move,
  .put_down = put_down,
};
