/* Selecting tiles of a battlemap, and moving, pasting and turning them. What is lifted leaves tile 0. */

#include "edit/tiles/battle-state.h"

#include <glib/gi18n.h>

static TwBattleBlock *
copy_block (TwBattleEditor *self, const TwRegion *region)
{
  return tw_battle_block_from_map (tw_battle_editor_get_map (self), region);
}

static void
erase (TwBattleEditor *self, const TwRegion *region)
{
  TwBattlemap *map = tw_battle_editor_edit_map (self);
  TwRect bounds = tw_shape_get_bounds (map->shape);

  TW_FOR_EACH_POINT (at, bounds)
    if (tw_region_contains (region, at))
      tw_battlemap_put_tile (map, at, 0);
}

static void
put_and_select (TwBattleEditor *self, const TwBattleBlock *block, TwPoint corner)
{
  tw_region_set_rect (self->selection, tw_region_get_grid (self->selection), FALSE);
  tw_battle_block_put (block, corner, tw_battle_editor_edit_map (self), self->selection);
}

static const TwBattleLanding *
land (TwBattleEditor *self, TwBattlePaste *paste, GError **error)
{
  return tw_battle_paste_land (paste, tw_editor_get_adventure (TW_EDITOR (self)), self->place.set_index, error);
}

const TwBattleLanding *
tw_battle_get_landing (TwBattleEditor *self)
{
  return self->paste && self->place.set_index >= 0 ? land (self, self->paste, NULL) : NULL;
}

TwPoint
tw_battle_get_paste_corner (TwBattleEditor *self, TwPoint pointer)
{
  int width = self->paste->block->width, height = self->paste->block->height;

  return tw_selection_keep_inside (
    TW_EDITOR (self), (TwRect){ pointer.x - (width - 1) / 2, pointer.y - (height - 1) / 2, width, height });
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  if (self->paste) {
    const TwBattleBlock *block = self->paste->block;
    TwPoint corner = tw_battle_get_paste_corner (self, stroke->current.spot.tile);

    return (TwMark){ .kind = TW_MARK_TILES, .tiles = { corner.x, corner.y, block->width, block->height } };
  }
  return (stroke->memory == TW_DRAG_SELECT ? tw_hover_rectangle : tw_hover_tile) (editor, stroke);
}

static const TwRegion *
get_region (TwEditor *editor)
{
  return TW_BATTLE_EDITOR (editor)->selection;
}

static void
take_region (TwEditor *editor, TwRegion *region)
{
  g_free (TW_BATTLE_EDITOR (editor)->selection);
  TW_BATTLE_EDITOR (editor)->selection = region;
}

static void
begin (TwEditor *editor)
{
  tw_battle_begin_stroke (TW_BATTLE_EDITOR (editor), NULL);
}

static void
move (TwEditor *editor, const TwRegion *from, TwPoint corner)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  g_autoptr (TwBattleBlock) block = copy_block (self, from);

  erase (self, from);
  put_and_select (self, block, corner);
}

static void
put_down (TwEditor *editor, TwPoint pointer)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  const TwBattleLanding *landing = tw_battle_get_landing (self);
  TwBattlemapSet *set;

  if (!landing)
    return;
  set = tw_battle_editor_edit_set (self);
  tw_set_picture (&set->sheet, landing->set->sheet);
  set->cut = landing->set->cut;
  set->terrain = landing->set->terrain;
  put_and_select (self, landing->block, tw_battle_get_paste_corner (self, pointer));
}

static void
end (TwEditor *editor)
{
  g_clear_pointer (&TW_BATTLE_EDITOR (editor)->paste, tw_battle_paste_free);
}

static gboolean
has_selection (TwEditor *editor)
{
  return tw_region_count (TW_BATTLE_EDITOR (editor)->selection) > 0;
}

static gboolean
is_pasting (TwEditor *editor)
{
  return TW_BATTLE_EDITOR (editor)->paste != NULL;
}

static void
select_all (TwEditor *editor)
{
  tw_editor_set_tool (editor, tw_tool_select.id);
  tw_region_set_rect (TW_BATTLE_EDITOR (editor)->selection, tw_region_get_grid (get_region (editor)), TRUE);
  tw_editor_emit_changed (editor);
}

static void
select_none (TwEditor *editor)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  if (!self->paste)
    tw_region_set_rect (self->selection, tw_region_get_grid (self->selection), FALSE);
  end (editor);
  tw_editor_emit_changed (editor);
}

static char *
copy (TwEditor *editor)
{
  g_autoptr (TwBattleBlock) block = copy_block (TW_BATTLE_EDITOR (editor), TW_BATTLE_EDITOR (editor)->selection);
  char *text = tw_battle_block_to_text (block, tw_battle_editor_get_set (TW_BATTLE_EDITOR (editor)));

  return text ? text : g_strdup ("");
}

static void
clear (TwEditor *editor)
{
  tw_document_begin (tw_editor_get_document (editor), _ ("Clear Selection"));
  erase (TW_BATTLE_EDITOR (editor), TW_BATTLE_EDITOR (editor)->selection);
  tw_selection_commit (editor, tw_region_get_bounds (get_region (editor)));
}

static gboolean
paste (TwEditor *editor, const char *text, GError **error)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  g_autoptr (TwBattlePaste) pasted = tw_battle_paste_new (text, error);

  if (!pasted || !land (self, pasted, error))
    return FALSE;
  tw_editor_set_tool (editor, tw_tool_select.id);
  end (editor);
  self->paste = g_steal_pointer (&pasted);
  tw_battle_editor_drop_preview (self);
  return TRUE;
}

static void
transform (TwEditor *editor, TwTransform how)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  TwRect bounds = tw_region_get_bounds (self->selection);
  g_autoptr (TwBattleBlock) block = NULL;
  TwPoint corner;

  if (self->paste) {
    tw_battle_block_transform (self->paste->block, how);
    tw_editor_emit_changed (editor);
    return;
  }
  block = copy_block (self, self->selection);
  tw_battle_block_transform (block, how);
  corner = tw_selection_begin_transform (editor, bounds, how);
  erase (self, self->selection);
  put_and_select (self, block, corner);
  tw_selection_commit (editor, bounds);
}

const TwSelectionClass tw_battle_selection_class = {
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
