/* Chooses what is drawn over the shown battlemap. */

#include "edit/tiles/battle-state.h"

#include "edit/tiles/battle-report.h"
#include "render/tiles/battle-ink.h"
#include "render/tiles/battle-overlay.h"

/* The tiles that the lit byte stands for: its run, or its spaces. */
static void
add_lit_tiles (TwBattleEditor *self, TwRegion *region)
{
  int offset = tw_battle_editor_get_lit_byte (self);
  g_autoptr (TwRecord) record = NULL;
  const TwRun *run;

  if (offset < 0)
    return;
  record = tw_battle_editor_make_record (self);
  if (offset < record->start)
    tw_region_set_rect (region, tw_minimap_get_tiles (record->shape, offset), TRUE);
  run = tw_record_find_byte (record, offset);
  for (int i = 0; run && i < run->length; i++)
    tw_region_set (region, tw_shape_get_point (record->shape, run->start + i), TRUE);
}

static void
draw_outlines (TwBattleEditor *self, cairo_t *cr, const TwViewport *viewport)
{
  const TwBattlemap *map = tw_battle_editor_get_map (self);
  g_autoptr (TwRegion) changing = tw_region_new (map->shape.width, map->shape.height);
  g_autoptr (TwRegion) lit = tw_region_new (map->shape.width, map->shape.height);

  for (int i = 0; self->fit.changed && i < tw_shape_count_tiles (map->shape); i++)
    changing->tiles[i] = self->preview->tiles[i] != map->tiles[i];
  tw_battle_add_spell_reach (self, changing);
  add_lit_tiles (self, lit);
  tw_overlay_draw_region (cr, viewport, changing, TW_INK_AMBER, FALSE);
  tw_overlay_draw_region (cr, viewport, lit, TW_INK_LIGHT, FALSE);
  tw_overlay_draw_region (cr, viewport, self->tiles.selection, TW_INK_LIGHT, TRUE);
}

/* Above what the click changes, in the colour of the state that it would newly bring. */
static void
draw_cost (TwBattleEditor *self, cairo_t *cr, const TwViewport *viewport)
{
  TwMark mark = tw_editor_get_tool_mark (TW_EDITOR (self));
  TwRect box = tw_viewport_get_pixels (viewport, mark.tiles);
  TwStorage storage = tw_battle_editor_get_set (self)->storage;
  int cost, before;
  g_autofree char *text = NULL;
  TwSizeState state;

  if (mark.kind == TW_MARK_NONE || !tw_battle_editor_get_cost (self, &cost))
    return;
  before = tw_editor_is_stroking (TW_EDITOR (self)) ? self->bytes_before : tw_battle_editor_count_bytes (self);
  state = tw_size_get_state (before + cost, storage);
  text = tw_battle_describe_cost (cost);
  tw_ink_label (cr, text, (TwPoint){ box.x + box.width / 2, box.y - 14 }, viewport->view,
                state == tw_size_get_state (before, storage) ? TW_INK_DARK : tw_ink_for_state (state));
}

void
tw_battle_draw_overlay (TwEditor *editor, cairo_t *cr, const TwViewport *viewport, G_GNUC_UNUSED const TwTheme *theme)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  const TwBattlemapSet *set = tw_battle_editor_get_set (self);
  const TwBattlemap *shown = tw_battle_editor_get_shown (self);

  if (tw_battle_editor_has_overlay (self, TW_OVERLAY_MINIMAP))
    tw_overlay_draw_minimap (cr, viewport, shown, &set->tileset->terrain);
  if (tw_battle_editor_has_overlay (self, TW_OVERLAY_RUNS))
    tw_overlay_draw_runs (cr, viewport, shown, set);
  /* Units take their places before any spell is cast. */
  if (!tw_battle_editor_has_overlay (self, TW_OVERLAY_UNITS))
    return;
  if (self->tiles.tool == &tw_tool_fight)
    tw_units_draw_alone (cr, viewport, tw_battle_editor_get_map (self), &set->tileset->terrain,
                         &self->options.encounter);
  else
    tw_units_draw (cr, viewport, tw_battle_editor_get_map (self), &set->tileset->terrain, &self->options.encounter,
                   self->tiles.tool == &tw_tool_circles ? self->options.ring : TW_N_RINGS);
}

void
tw_battle_draw_pointed (TwEditor *editor, cairo_t *cr, const TwViewport *viewport, G_GNUC_UNUSED const TwTheme *theme)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  if (!self->preview)
    tw_tile_draw_ghost (&self->tiles, cr, viewport);
  draw_outlines (self, cr, viewport);
  draw_cost (self, cr, viewport);
}
