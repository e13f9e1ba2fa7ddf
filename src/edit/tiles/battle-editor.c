#include "edit/tiles/battle-state.h"

#include "edit/core/list-ops.h"
#include "edit/tiles/battle-ops.h"
#include "model/events/relink.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (TwBattleEditor, tw_battle_editor, TW_TYPE_TILE_EDITOR)

static const TwTool *const tools[] = { &tw_tool_brush,       &tw_tool_line,   &tw_tool_rectangle,   &tw_tool_fill,
                                       &tw_tool_tile_eraser, &tw_tool_select, &tw_tool_tile_picker, &tw_tool_minimap,
                                       &tw_tool_circles,     &tw_tool_trial,  &tw_tool_fight,       NULL };

static const TwScene *
get_scene (TwEditor *editor)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  if (self->tiles.place.index < 0)
    return NULL;
  self->scene =
    tw_tile_scene (tw_battlemap_set_get_grid (tw_battle_editor_get_set (self), tw_battle_editor_get_shown (self)));
  self->scene.tile_grid = tw_battle_editor_has_overlay (self, TW_OVERLAY_GRID);
  self->scene.space_grid = (self->scene.tile_grid && self->scene.grid.shape.space > 1) ||
                           tw_battle_editor_has_overlay (self, TW_OVERLAY_MINIMAP) ||
                           tw_battle_editor_has_overlay (self, TW_OVERLAY_UNITS);
  return &self->scene.scene;
}

static void
show_place (TwEditor *editor, const TwPlace *place)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  TwPlace old = self->tiles.place, *now = &self->tiles.place;
  const TwBattlemapSet *set;
  gboolean moved;

  *now = *place;
  now->tile = TW_NO_TILE;
  tw_parts_locate (tw_editor_get_adventure (editor)->battlemap_sets, &now->set_id, &now->set_index);
  set = tw_battle_editor_get_set (self);
  tw_parts_locate (set ? set->maps : NULL, &now->id, &now->index);

  moved = old.id != now->id || old.set_id != now->set_id;
  tw_tile_editor_settle (&self->tiles, moved, old.set_id != now->set_id);
  if (!g_hash_table_contains (self->chosen, GUINT_TO_POINTER (now->id)))
    g_hash_table_remove_all (self->chosen);
  if (moved || !set || set->part.stamp != self->preview_stamp)
    tw_battle_clear_preview (self);
}

static void
pick (TwEditor *editor, const TwSpot *spot)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  tw_tile_set_stamp (&self->tiles,
                     tw_tile_block_new (1, 1, tw_battlemap_get_tile (tw_battle_editor_get_shown (self), spot->tile)));
}

static void
describe (TwEditor *editor, const TwSpot *spot, GString *text)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  const TwBattlemapSet *set = tw_battle_editor_get_set (self);
  const TwBattlemap *map = tw_battle_editor_get_shown (self);
  g_autofree char *name = tw_tileset_describe_tile (set->tileset, tw_battlemap_get_tile (map, spot->tile));
  TwPoint space = tw_shape_find_space (map->shape, spot->tile);
  gboolean occupied = tw_battlemap_is_occupied (map, &set->tileset->terrain, space);

  g_string_append_printf (text, " · %s", name);
  if (!tw_battle_editor_has_overlay (self, TW_OVERLAY_MINIMAP))
    return;
  if (tw_battlemap_get_override (map, space) != TW_OVERRIDE_NONE)
    g_string_append_printf (text, " · %s", occupied ? _ ("made occupied") : _ ("made free"));
  else
    g_string_append_printf (text, " · %s", occupied ? _ ("occupied") : _ ("free"));
}

static const char *
get_hint (TwEditor *editor, gboolean by_keyboard)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  if (self->tiles.tool == &tw_tool_circles && tw_battle_editor_shows_starts (self))
    return N_ ("Drag a start · Click adds the party’s, Shift an enemy’s · Ctrl removes");
  return TW_EDITOR_CLASS (tw_battle_editor_parent_class)->get_hint (editor, by_keyboard);
}

static void
imply_overlays (TwBattleEditor *self)
{
  static const guint of_pane[TW_N_PANES] = { 0, 1 << TW_OVERLAY_RUNS, 1 << TW_OVERLAY_UNITS, 1 << TW_OVERLAY_MINIMAP };

  self->implied_overlays = self->tiles.tool == &tw_tool_minimap ? 1 << TW_OVERLAY_MINIMAP : of_pane[self->pane];
}

static void
follow_tool (TwTileEditor *editor)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  tw_battle_clear_preview (self);
  self->options.gallery_fills_page = FALSE;
  if (editor->tool == &tw_tool_circles || editor->tool == &tw_tool_fight)
    self->pane = TW_PANE_UNITS;
  else if (editor->tool == &tw_tool_trial)
    self->pane = TW_PANE_TRIAL;
  else if (self->pane != TW_PANE_BYTES)
    self->pane = TW_PANE_TILES;
  imply_overlays (self);
}

static void
begin_stroke (TwTileEditor *editor)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  tw_battle_clear_preview (self);
  self->bytes_before = tw_battle_editor_count_bytes (self);
}

static gboolean
is_whole (const TwRegion *region)
{
  return tw_region_count (region) == region->width * region->height;
}

static void
carry (TwTileEditor *editor, const TwTileShift *shift)
{
  if (shift->transform && is_whole (shift->region) &&
      (shift->region->width == shift->region->height || !tw_transform_swaps_axes (*shift->transform)))
    tw_battlemap_transform_fight (tw_battle_editor_edit_map (TW_BATTLE_EDITOR (editor)), *shift->transform);
}

static void
finish_paste (TwTileEditor *editor, const TwTilePaste *paste, G_GNUC_UNUSED TwPoint corner)
{
  const TwBattlemap *source = paste->whole;
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  TwDocument *document = tw_editor_get_document (TW_EDITOR (self));
  TwBattlemap *map = tw_battle_editor_edit_map (self);
  const GPtrArray *maps = tw_battle_editor_get_set (self)->maps;

  if (!source || !tw_shape_equal (source->shape, map->shape))
    return;
  tw_set_string (&map->name, source->name);
  for (guint i = 0; i < maps->len; i++)
    if (maps->pdata[i] != map && g_str_equal (((const TwBattlemap *) maps->pdata[i])->name, map->name))
      tw_parts_name_as_copy (&map->name);
  tw_set_string (&map->tags, source->tags);
  memcpy (map->overrides, source->overrides, tw_shape_count_spaces (map->shape));
  memcpy (map->starts, source->starts, sizeof map->starts);
  map->formation = source->formation;
  tw_relink_battlemaps (tw_document_edit (document), tw_document_get_base (document));
}

static void
start_clip (TwTileEditor *editor, TwClip *clip)
{
  const TwBattlemapSet *set = tw_battle_editor_get_set (TW_BATTLE_EDITOR (editor));
  TwBattlemapSet *copy = tw_part_duplicate (set);

  copy->part.id = set->part.id;
  g_ptr_array_set_size (copy->maps, 0);
  g_ptr_array_add (copy->maps, is_whole (editor->selection)
                                 ? tw_part_duplicate (tw_battle_editor_get_map (TW_BATTLE_EDITOR (editor)))
                                 : tw_battlemap_new ("", set->shape));
  g_ptr_array_add (clip->content->battlemap_sets, copy);
}

static void
finalize (GObject *object)
{
  tw_battle_clear_preview (TW_BATTLE_EDITOR (object));
  g_hash_table_unref (TW_BATTLE_EDITOR (object)->chosen);
  g_free (TW_BATTLE_EDITOR (object)->search);

  G_OBJECT_CLASS (tw_battle_editor_parent_class)->finalize (object);
}

static void
tw_battle_editor_class_init (TwBattleEditorClass *klass)
{
  TwEditorClass *editor_class = TW_EDITOR_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  editor_class->page = TW_PAGE_BATTLEMAPS;
  editor_class->maps = &tw_battlemap_editing;
  editor_class->tools = tools;
  editor_class->get_scene = get_scene;
  editor_class->show_place = show_place;
  editor_class->pick = pick;
  editor_class->describe = describe;
  editor_class->get_hint = get_hint;
  editor_class->draw_overlay = tw_battle_draw_overlay;
  editor_class->draw_pointed = tw_battle_draw_pointed;
  klass->parent_class.start_clip = start_clip;
  klass->parent_class.carry = carry;
  klass->parent_class.finish_paste = finish_paste;
  klass->parent_class.follow_tool = follow_tool;
  klass->parent_class.begin_stroke = begin_stroke;
}

static void
tw_battle_editor_init (TwBattleEditor *self)
{
  self->tiles.place = (TwPlace){ .page = TW_PAGE_BATTLEMAPS, .index = -1, .set_index = -1 };
  self->options = (TwBattleOptions){ .encounter = { .counts = { 4, 4 } }, .blast = TRUE, .blast_radius = 1 };
  self->overlays = 1 << TW_OVERLAY_GRID;
  self->pointed_byte = -1;
  self->chosen = g_hash_table_new (NULL, NULL);
}

TwBattleEditor *
tw_battle_editor_new (TwDocument *document)
{
  return tw_editor_new (TW_TYPE_BATTLE_EDITOR, document);
}

const TwBattlemapSet *
tw_battle_editor_get_set (TwBattleEditor *self)
{
  return self->tiles.place.set_index < 0
           ? NULL
           : tw_adventure_get_set (tw_editor_get_adventure (TW_EDITOR (self)), self->tiles.place.set_index);
}

const TwBattlemap *
tw_battle_editor_get_map (TwBattleEditor *self)
{
  return self->tiles.place.index < 0
           ? NULL
           : tw_battlemap_set_get_map (tw_battle_editor_get_set (self), self->tiles.place.index);
}

int
tw_battle_editor_count_bytes (TwBattleEditor *self)
{
  return tw_battlemap_count_bytes (tw_battle_editor_get_set (self), tw_battle_editor_get_map (self));
}

gboolean
tw_battle_editor_needs_fit (TwBattleEditor *self)
{
  const TwBattlemapSet *set = tw_battle_editor_get_set (self);

  return tw_battle_editor_get_map (self) && set->storage.packing == TW_PACKING_RLE &&
         tw_battle_editor_count_bytes (self) > set->storage.record_size;
}

gboolean
tw_battle_editor_shows_starts (TwBattleEditor *self)
{
  const TwBattlemap *map = tw_battle_editor_get_map (self);

  return map && self->options.encounter.kind == TW_ENCOUNTER_NORMAL && tw_battlemap_has_starts (map);
}

void
tw_battle_editor_show (TwBattleEditor *self, int set_index, int index)
{
  tw_editor_go_to (
    TW_EDITOR (self),
    &(TwPlace){ .page = TW_PAGE_BATTLEMAPS, .index = index, .tile = TW_NO_TILE, .set_index = set_index });
}

void
tw_battle_editor_show_fight (TwBattleEditor *self, int set_index, int index)
{
  tw_battle_editor_leave_gallery (self);
  tw_battle_editor_show (self, set_index, index);
  self->pane = TW_PANE_UNITS;
  imply_overlays (self);
  tw_editor_set_tool (TW_EDITOR (self), tw_tool_fight.id);
}

void
tw_battle_editor_leave_gallery (TwBattleEditor *self)
{
  self->options.gallery_fills_page = FALSE;
  tw_editor_emit_changed (TW_EDITOR (self));
}

TwBattlemapSet *
tw_battle_editor_edit_set (TwBattleEditor *self)
{
  return tw_adventure_edit_set (tw_document_edit (tw_editor_get_document (TW_EDITOR (self))),
                                self->tiles.place.set_index);
}

TwBattlemap *
tw_battle_editor_edit_map (TwBattleEditor *self)
{
  return tw_battlemap_set_edit_map (tw_battle_editor_edit_set (self), self->tiles.place.index);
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
  const TwTool *tool = self->pane >= TW_PANE_UNITS ? &tw_tool_brush : self->tiles.tool;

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
