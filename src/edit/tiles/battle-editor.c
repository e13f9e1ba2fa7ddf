#include "edit/tiles/battle-state.h"

#include "edit/core/list-ops.h"
#include "edit/tiles/battle-ops.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (TwBattleEditor, tw_battle_editor, TW_TYPE_EDITOR)

static const TwTool *const tools[] = { &tw_tool_brush,
                                       &tw_tool_line,
                                       &tw_tool_rectangle,
                                       &tw_tool_fill,
                                       &tw_tool_battle_eraser,
                                       &tw_tool_select,
                                       &tw_tool_battle_picker,
                                       &tw_tool_minimap,
                                       &tw_tool_circles,
                                       &tw_tool_trial,
                                       NULL };

static void
clear_selection (TwBattleEditor *self)
{
  tw_region_set_rect (self->selection, tw_region_get_grid (self->selection), FALSE);
}

static const TwScene *
get_scene (TwEditor *editor)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  if (self->place.index < 0)
    return NULL;
  self->scene = tw_battle_scene (tw_battle_editor_get_set (self), tw_battle_editor_get_shown (self));
  self->scene.tile_grid = tw_battle_editor_has_overlay (self, TW_OVERLAY_GRID);
  self->scene.space_grid =
    tw_battle_editor_has_overlay (self, TW_OVERLAY_MINIMAP) || tw_battle_editor_has_overlay (self, TW_OVERLAY_UNITS);
  return &self->scene.scene;
}

static TwPlace
get_place (TwEditor *editor)
{
  return TW_BATTLE_EDITOR (editor)->place;
}

static void
show_place (TwEditor *editor, const TwPlace *place)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  TwPlace old = self->place;
  const TwBattlemapSet *set;
  const TwBattlemap *map;
  gboolean moved;

  self->place = *place;
  self->place.tile = TW_NO_TILE;
  tw_parts_locate (tw_editor_get_adventure (TW_EDITOR (self))->battlemap_sets, &self->place.set_id,
                   &self->place.set_index);
  set = tw_battle_editor_get_set (self);
  tw_parts_locate (set ? set->maps : NULL, &self->place.id, &self->place.index);

  moved = old.id != self->place.id || old.set_id != self->place.set_id;
  map = tw_battle_editor_get_map (self);
  if (map && (map->shape.width != self->selection->width || map->shape.height != self->selection->height)) {
    g_free (self->selection);
    self->selection = tw_region_new (map->shape.width, map->shape.height);
  }
  if (moved)
    clear_selection (self);
  if (moved || !set || set->part.stamp != self->preview_stamp)
    tw_battle_clear_preview (self);
  if (old.set_id != self->place.set_id) {
    g_free (self->stamp);
    self->stamp = tw_battle_block_new (1, 1, set && tw_battlemap_set_count_tiles (set) > 1);
  }
}

static void
pick (TwEditor *editor, const TwSpot *spot)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  tw_battle_set_stamp (
    self, tw_battle_block_new (1, 1, tw_battlemap_get_tile (tw_battle_editor_get_shown (self), spot->tile)));
}

static void
describe (TwEditor *editor, const TwSpot *spot, GString *text)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  const TwBattlemapSet *set = tw_battle_editor_get_set (self);
  const TwBattlemap *map = tw_battle_editor_get_shown (self);
  g_autofree char *name = tw_battlemap_set_describe_tile (set, tw_battlemap_get_tile (map, spot->tile));
  TwPoint space = tw_shape_find_space (map->shape, spot->tile);
  gboolean occupied = tw_battlemap_is_occupied (map, &set->terrain, space);

  g_string_append_printf (text, " · %s", name);
  if (!tw_battle_editor_has_overlay (self, TW_OVERLAY_MINIMAP))
    return;
  if (tw_battlemap_get_override (map, space) != TW_OVERRIDE_NONE)
    g_string_append_printf (text, " · %s", occupied ? _ ("made occupied") : _ ("made free"));
  else
    g_string_append_printf (text, " · %s", occupied ? _ ("occupied") : _ ("free"));
}

static const char *
get_hint (TwEditor *editor, G_GNUC_UNUSED gboolean by_keyboard)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  return self->paste && !tw_battle_get_landing (self) ? N_ ("This set has no room for the pasted tiles") : NULL;
}

static void
imply_overlays (TwBattleEditor *self)
{
  static const guint of_pane[TW_N_PANES] = { 0, 1 << TW_OVERLAY_RUNS, 1 << TW_OVERLAY_UNITS, 1 << TW_OVERLAY_MINIMAP };

  self->implied_overlays = self->tool == &tw_tool_minimap ? 1 << TW_OVERLAY_MINIMAP : of_pane[self->pane];
}

/* Runs before any widget hears of the change. */
static void
follow_tool (TwBattleEditor *self)
{
  const TwTool *tool = tw_editor_get_tool (TW_EDITOR (self));

  if (tool == self->tool)
    return;
  self->tool = tool;
  g_clear_pointer (&self->paste, tw_battle_paste_free);
  clear_selection (self);
  tw_battle_clear_preview (self);
  if (tool == &tw_tool_circles)
    self->pane = TW_PANE_UNITS;
  else if (tool == &tw_tool_trial)
    self->pane = TW_PANE_TRIAL;
  else if (self->pane != TW_PANE_BYTES)
    self->pane = TW_PANE_TILES;
  imply_overlays (self);
}

static void
finalize (GObject *object)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (object);

  tw_battle_clear_preview (self);
  g_clear_pointer (&self->paste, tw_battle_paste_free);
  g_free (self->selection);
  g_free (self->stamp);

  G_OBJECT_CLASS (tw_battle_editor_parent_class)->finalize (object);
}

static void
tw_battle_editor_class_init (TwBattleEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  klass->parent_class.page = TW_PAGE_BATTLEMAPS;
  klass->parent_class.maps = &tw_battlemap_editing;
  klass->parent_class.tools = tools;
  klass->parent_class.tiles_only = TRUE;
  klass->parent_class.paint = &tw_battle_paint_class;
  klass->parent_class.selection = &tw_battle_selection_class;
  klass->parent_class.get_scene = get_scene;
  klass->parent_class.get_place = get_place;
  klass->parent_class.show_place = show_place;
  klass->parent_class.pick = pick;
  klass->parent_class.describe = describe;
  klass->parent_class.get_hint = get_hint;
  klass->parent_class.draw_overlay = tw_battle_draw_overlay;
  klass->parent_class.draw_pointed = tw_battle_draw_pointed;
}

static void
tw_battle_editor_init (TwBattleEditor *self)
{
  self->place = (TwPlace){ .page = TW_PAGE_BATTLEMAPS, .index = -1, .set_index = -1 };
  self->options = (TwBattleOptions){ .encounter = { .counts = { 4, 4 } }, .blast = TRUE, .blast_radius = 1 };
  self->overlays = 1 << TW_OVERLAY_GRID;
  self->pointed_byte = -1;
  self->stamp = tw_battle_block_new (1, 1, 0);
  self->selection = tw_region_new (0, 0);
  g_signal_connect (self, "changed", G_CALLBACK (follow_tool), NULL);
}

TwBattleEditor *
tw_battle_editor_new (TwDocument *document)
{
  return tw_editor_new (TW_TYPE_BATTLE_EDITOR, document);
}

const TwBattlemapSet *
tw_battle_editor_get_set (TwBattleEditor *self)
{
  return self->place.set_index < 0
           ? NULL
           : tw_adventure_get_set (tw_editor_get_adventure (TW_EDITOR (self)), self->place.set_index);
}

const TwBattlemap *
tw_battle_editor_get_map (TwBattleEditor *self)
{
  return self->place.index < 0 ? NULL : tw_battlemap_set_get_map (tw_battle_editor_get_set (self), self->place.index);
}

void
tw_battle_editor_show (TwBattleEditor *self, int set_index, int index)
{
  tw_editor_go_to (
    TW_EDITOR (self),
    &(TwPlace){ .page = TW_PAGE_BATTLEMAPS, .index = index, .tile = TW_NO_TILE, .set_index = set_index });
}

TwBattlemapSet *
tw_battle_editor_edit_set (TwBattleEditor *self)
{
  return tw_adventure_edit_set (tw_document_edit (tw_editor_get_document (TW_EDITOR (self))), self->place.set_index);
}

TwBattlemap *
tw_battle_editor_edit_map (TwBattleEditor *self)
{
  return tw_battlemap_set_edit_map (tw_battle_editor_edit_set (self), self->place.index);
}

const char *
tw_battle_begin_stroke (TwBattleEditor *self, const char *name)
{
  tw_battle_clear_preview (self);
  self->bytes_before = tw_battlemap_count_bytes (tw_battle_editor_get_map (self));
  return name;
}

TwBattleOptions
tw_battle_editor_get_options (TwBattleEditor *self)
{
  return self->options;
}

void
tw_battle_editor_set_options (TwBattleEditor *self, TwBattleOptions options)
{
  tw_editor_release (TW_EDITOR (self));
  if (!tw_ring_is_used (options.ring, options.encounter.kind))
    options.ring = options.encounter.kind == TW_ENCOUNTER_NORMAL ? TW_RING_PARTY_1 : TW_RING_INNER;
  self->options = options;
  tw_editor_emit_changed (TW_EDITOR (self));
}

TwBattlePane
tw_battle_editor_get_pane (TwBattleEditor *self)
{
  return self->pane;
}

void
tw_battle_editor_set_pane (TwBattleEditor *self, TwBattlePane pane)
{
  const TwTool *tool = self->pane >= TW_PANE_UNITS ? &tw_tool_brush : self->tool;

  if (pane >= TW_PANE_UNITS)
    tool = pane == TW_PANE_UNITS ? &tw_tool_circles : &tw_tool_trial;
  self->pane = pane;
  imply_overlays (self);
  tw_editor_set_tool (TW_EDITOR (self), tool->id);
}

gboolean
tw_battle_editor_has_overlay (TwBattleEditor *self, TwBattleOverlay overlay)
{
  return ((self->overlays | self->implied_overlays) >> overlay & 1) != 0;
}

void
tw_battle_editor_toggle_overlay (TwBattleEditor *self, TwBattleOverlay overlay)
{
  guint bit = 1U << overlay;

  self->overlays = tw_battle_editor_has_overlay (self, overlay) ? self->overlays & ~bit : self->overlays | bit;
  self->implied_overlays &= ~bit;
  tw_editor_emit_changed (TW_EDITOR (self));
}
