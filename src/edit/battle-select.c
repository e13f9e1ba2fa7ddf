/* Selecting tiles of a battlemap, and moving, pasting and turning them. What is lifted leaves tile 0. */

#include "edit/battle-state.h"

#include <glib/gi18n.h>

typedef enum {
  DRAG_SELECT,
  DRAG_MOVE,
  DRAG_PASTE
} Drag;

static TwBattleBlock
copy_block (TwBattleEditor *self, const TwRegion *region)
{
  return tw_battle_block_from_map (tw_battle_editor_get_map (self)->tiles, region);
}

static void
erase (TwBattleEditor *self, const TwRegion *region)
{
  guint8 *tiles = tw_battle_editor_edit_map (self)->tiles;

  TW_FOR_EACH_POINT (at, TW_BATTLE_BOUNDS)
    if (tw_region_contains (region, at))
      tiles[tw_battle_index (at)] = 0;
}

static void
put_and_select (TwBattleEditor *self, const TwBattleBlock *block, TwPoint corner)
{
  tw_region_set_rect (self->selection, TW_BATTLE_BOUNDS, FALSE);
  tw_battle_block_put (block, corner, tw_battle_editor_edit_map (self)->tiles, self->selection);
}

static TwPoint
keep_on_map (const TwBattleBlock *block, TwPoint corner)
{
  return tw_rect_clamp ((TwRect){ 0, 0, TW_BATTLE_SIDE - block->width + 1, TW_BATTLE_SIDE - block->height + 1 },
                        corner);
}

TwPoint
tw_battle_get_paste_corner (TwBattleEditor *self, TwPoint pointer)
{
  return keep_on_map (&self->pasted,
                      (TwPoint){ pointer.x - (self->pasted.width - 1) / 2, pointer.y - (self->pasted.height - 1) / 2 });
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  if (self->pasted.width) {
    TwPoint corner = tw_battle_get_paste_corner (self, stroke->current.spot.tile);

    return (TwMark){ .kind = TW_MARK_TILES, .tiles = { corner.x, corner.y, self->pasted.width, self->pasted.height } };
  }
  return (stroke->memory == DRAG_SELECT ? tw_hover_rectangle : tw_hover_tile) (editor, stroke);
}

static const char *
begin (TwEditor *editor, TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  g_free (self->selection_before);
  self->selection_before = tw_region_copy (self->selection);
  if (self->pasted.width)
    stroke->memory = DRAG_PASTE;
  else if (!stroke->start.shift && !stroke->start.control &&
           tw_region_contains (self->selection, stroke->start.spot.tile))
    stroke->memory = DRAG_MOVE;
  return tw_battle_begin_stroke (self, stroke->memory == DRAG_PASTE ? _ ("Paste Tiles") : _ ("Move Tiles"));
}

static void
update (TwEditor *editor, TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  TwPoint from = stroke->start.spot.tile, to = stroke->current.spot.tile;

  if (stroke->memory == DRAG_PASTE) {
    put_and_select (self, &self->pasted, tw_battle_get_paste_corner (self, to));
  } else if (stroke->memory == DRAG_MOVE) {
    TwBattleBlock block = copy_block (self, self->selection_before);
    TwRect bounds = tw_region_get_bounds (self->selection_before);

    erase (self, self->selection_before);
    put_and_select (self, &block,
                    keep_on_map (&block, (TwPoint){ bounds.x + to.x - from.x, bounds.y + to.y - from.y }));
  } else {
    tw_region_set_rect (self->selection, TW_BATTLE_BOUNDS, FALSE);
    tw_region_set_region (self->selection, self->selection_before, stroke->start.shift || stroke->start.control);
    tw_region_set_rect (self->selection, tw_rect_from_corners (from, to), !stroke->start.control);
  }
}

static void
end (TwEditor *editor, G_GNUC_UNUSED const TwStroke *stroke, gboolean cancelled)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  self->pasted.width = 0;
  if (cancelled) {
    g_free (self->selection);
    self->selection = g_steal_pointer (&self->selection_before);
  }
}

const TwTool tw_tool_battle_select = {
  .id = "select",
  .label = N_ ("Select"),
  .icon = "tw-select-symbolic",
  .key = "s",
  .hint = N_ ("Drag to select or move · Shift adds · Ctrl removes"),
  .is_shape = TRUE,
  .hover = hover,
  .begin = begin,
  .update = update,
  .end = end,
};

static gboolean
has_selection (TwEditor *editor)
{
  return tw_region_count (TW_BATTLE_EDITOR (editor)->selection) > 0;
}

static gboolean
is_pasting (TwEditor *editor)
{
  return TW_BATTLE_EDITOR (editor)->pasted.width > 0;
}

static void
select_all (TwEditor *editor)
{
  tw_editor_set_tool (editor, tw_tool_battle_select.id);
  tw_region_set_rect (TW_BATTLE_EDITOR (editor)->selection, TW_BATTLE_BOUNDS, TRUE);
  tw_editor_emit_changed (editor);
}

static void
select_none (TwEditor *editor)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  if (!self->pasted.width)
    tw_region_set_rect (self->selection, TW_BATTLE_BOUNDS, FALSE);
  self->pasted.width = 0;
  tw_editor_emit_changed (editor);
}

static char *
copy (TwEditor *editor)
{
  TwBattleBlock block = copy_block (TW_BATTLE_EDITOR (editor), TW_BATTLE_EDITOR (editor)->selection);

  return tw_battle_block_to_text (&block);
}

static void
clear (TwEditor *editor)
{
  tw_document_begin (tw_editor_get_document (editor), _ ("Clear Tiles"));
  erase (TW_BATTLE_EDITOR (editor), TW_BATTLE_EDITOR (editor)->selection);
  tw_document_commit (tw_editor_get_document (editor), tw_editor_get_place (editor));
}

static gboolean
paste (TwEditor *editor, const char *text, GError **error)
{
  TwBattleBlock block;

  if (!tw_battle_block_parse (&block, text, error))
    return FALSE;
  tw_editor_set_tool (editor, tw_tool_battle_select.id);
  TW_BATTLE_EDITOR (editor)->pasted = block;
  tw_battle_editor_drop_preview (TW_BATTLE_EDITOR (editor));
  return TRUE;
}

/* A selection turns about its middle, and is pushed back if that would take it off the map. */
static void
transform (TwEditor *editor, TwTransform how)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  TwRect bounds = tw_region_get_bounds (self->selection);
  TwBattleBlock block;

  if (self->pasted.width) {
    tw_battle_block_transform (&self->pasted, how);
    tw_editor_emit_changed (editor);
    return;
  }
  block = copy_block (self, self->selection);
  tw_battle_block_transform (&block, how);
  tw_document_begin (tw_editor_get_document (editor),
                     tw_transform_swaps_axes (how) ? _ ("Turn Tiles") : _ ("Mirror Tiles"));
  erase (self, self->selection);
  put_and_select (self, &block,
                  keep_on_map (&block, (TwPoint){ bounds.x + (bounds.width - block.width) / 2,
                                                  bounds.y + (bounds.height - block.height) / 2 }));
  tw_document_commit (tw_editor_get_document (editor), tw_editor_get_place (editor));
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
};
