#include "edit/world/zone-state.h"

#include "analysis/world/travel.h"
#include "edit/world/zone-ops.h"
#include "model/adventure/tilesets.h"
#include "render/tiles/battle-ink.h"
#include "render/tiles/battle-overlay.h"
#include "render/world/zone-marks.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (TwZoneEditor, tw_zone_editor, TW_TYPE_TILE_EDITOR)

static const TwTool *const tools[] = { &tw_tool_brush,       &tw_tool_line,   &tw_tool_rectangle,   &tw_tool_fill,
                                       &tw_tool_tile_eraser, &tw_tool_select, &tw_tool_tile_picker, &tw_tool_light,
                                       &tw_tool_exit,        &tw_tool_start,  &tw_tool_travel,      NULL };

/* NULL if all of the zone shows. */
static const TwRegion *
get_seen (TwZoneEditor *self)
{
  const TwZone *zone = tw_zone_editor_get_zone (self);
  TwWorldPlace party = tw_zone_editor_get_party (self);

  if (!zone->dark || !(self->view.as_player || party.zone >= 0))
    return NULL;
  if (self->seen_stamp != zone->part.stamp || memcmp (&self->seen_from, &self->party, sizeof self->party) != 0) {
    g_free (self->seen);
    self->seen = tw_zone_find_seen (zone, party.zone >= 0 ? &party.at : NULL);
    self->seen_stamp = zone->part.stamp;
    self->seen_from = self->party;
  }
  return self->seen;
}

static const TwScene *
get_scene (TwEditor *editor)
{
  TwZoneEditor *self = TW_ZONE_EDITOR (editor);
  const TwZone *zone = tw_zone_editor_get_zone (self);

  if (!zone)
    return NULL;
  self->scene = tw_tile_scene (tw_zone_get_grid (zone));
  self->scene.seen = get_seen (self);
  self->scene.tile_grid = self->view.grid && !self->scene.seen;
  self->scene.marks_lit = !self->scene.seen && (zone->dark || self->tiles.tool == &tw_tool_light);
  return &self->scene.scene;
}

/* Whether the stamp and the brush, chosen in the zone with that id, are still the same tiles in the shown one. */
static gboolean
keeps_stamp (TwZoneEditor *self, guint old_id)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (self));
  const TwZone *zone = tw_zone_editor_get_zone (self);
  int old = tw_part_list_find (adventure->zones, old_id);

  return old_id && zone && zone->tileset->art == self->art &&
         (old < 0 || tw_adventure_shares_tileset (adventure, tw_holder_of_zone (adventure, old),
                                                  tw_tile_editor_get_holder (&self->tiles)));
}

static void
show_place (TwEditor *editor, const TwPlace *place)
{
  TwZoneEditor *self = TW_ZONE_EDITOR (editor);
  TwPlace *now = &self->tiles.place;
  guint old_id = now->id;

  *now = *place;
  now->tile = TW_NO_TILE;
  tw_parts_locate (tw_editor_get_adventure (editor)->zones, &now->id, &now->index);
  tw_tile_editor_settle (&self->tiles, old_id != now->id, !keeps_stamp (self, old_id));
  if (tw_zone_editor_get_zone (self))
    self->art = tw_zone_editor_get_zone (self)->tileset->art;
  tw_zone_bring_party (self);
}

static void
describe (TwEditor *editor, const TwSpot *spot, GString *text)
{
  const TwZone *zone = tw_zone_editor_get_zone (TW_ZONE_EDITOR (editor));
  TwTileGrid grid = tw_zone_get_grid (zone);
  g_autofree char *name = tw_tileset_describe_tile (zone->tileset, tw_tile_grid_get_tile (&grid, spot->tile));
  int way = tw_zone_find_exit (zone, spot->tile);
  g_autofree char *to =
    way < 0 ? NULL : tw_world_describe_place (tw_editor_get_adventure (editor), tw_zone_get_exit (zone, way)->to);

  g_string_append_printf (text, " · %s", name);
  if (*tw_tile_grid_get_byte (&grid, spot->tile) & TW_ZONE_LIT)
    g_string_append_printf (text, " · %s", _ ("lit"));
  if (to)
    g_string_append_printf (g_string_append (text, " · "), _ ("Exit to %s"), to);
}

static const char *
get_hint (TwEditor *editor, gboolean by_keyboard)
{
  TwZoneEditor *self = TW_ZONE_EDITOR (editor);

  if (self->view.overview)
    return N_ ("Click a zone to show it · Arrows choose one · Enter shows it");
  if (self->tiles.tool == &tw_tool_travel)
    return tw_tool_travel.hint;
  if (self->tiles.tool == &tw_tool_tile_eraser && !by_keyboard)
    return N_ ("Drag to clear · Shift for a rectangle · Click removes an exit");
  if (tw_zone_editor_get_end (self).zone >= 0)
    return N_ ("Click the other end, in any zone · Shift+click leads one way · Escape cancels");
  return TW_EDITOR_CLASS (tw_zone_editor_parent_class)->get_hint (editor, by_keyboard);
}

static void
draw_overlay (TwEditor *editor, cairo_t *cr, const TwViewport *viewport, G_GNUC_UNUSED const TwTheme *theme)
{
  TwZoneEditor *self = TW_ZONE_EDITOR (editor);
  const TwZone *zone = tw_zone_editor_get_zone (self);
  TwWorldPlace end = tw_zone_editor_get_end (self), party = tw_zone_editor_get_party (self);

  if (self->outline && self->outlined == self->tiles.place.index)
    tw_overlay_draw_region (cr, viewport, self->outline, TW_INK_AMBER, FALSE);
  tw_zone_marks_draw (cr, viewport, tw_editor_get_adventure (editor), self->tiles.place.index, get_seen (self));
  if (end.zone == self->tiles.place.index) {
    tw_ink_trace_rounded (cr, tw_rect_grow (tw_viewport_get_pixels (viewport, (TwRect){ end.at.x, end.at.y, 1, 1 }), 2),
                          3);
    tw_ink_stroke (cr, TW_INK_AMBER, 3);
  }
  if (party.zone >= 0)
    tw_zone_mark_draw_at (cr, viewport, tw_zone_needs_boat (zone, party.at) ? TW_ZONE_MARK_BOAT : TW_ZONE_MARK_PARTY,
                          party.at);
}

static void
draw_pointed (TwEditor *editor, cairo_t *cr, const TwViewport *viewport, G_GNUC_UNUSED const TwTheme *theme)
{
  TwZoneEditor *self = TW_ZONE_EDITOR (editor);
  TwSpot spot;

  tw_tile_draw_ghost (TW_TILE_EDITOR (editor), cr, viewport);
  if (TW_TILE_EDITOR (editor)->tool == &tw_tool_select)
    tw_overlay_draw_region (cr, viewport, TW_TILE_EDITOR (editor)->selection, TW_INK_LIGHT, TRUE);
  if (!get_seen (self) && !tw_editor_is_stroking (editor) && tw_editor_get_spot (editor, &spot))
    tw_zone_mark_draw_name (cr, viewport, tw_editor_get_adventure (editor), tw_zone_editor_get_zone (self), spot.tile);
}

static void
follow_tool (TwTileEditor *editor)
{
  TwZoneEditor *self = TW_ZONE_EDITOR (editor);

  self->end = self->party = (TwZonePin){ 0 };
  self->view.overview = FALSE;
  tw_zone_bring_party (self);
}

static void
follow_tiles (TwTileEditor *editor, TwFollowFunc follow, gconstpointer user_data)
{
  tw_world_follow_tiles (tw_document_edit (tw_editor_get_document (TW_EDITOR (editor))), editor->place.index, follow,
                         user_data);
}

typedef struct {
  const TwTileShift *shift;
  TwRect bounds;
} Carrying;

static TwPoint
follow_carried (TwPoint was, gconstpointer user_data)
{
  const Carrying *self = user_data;
  TwPoint at = { was.x - self->bounds.x, was.y - self->bounds.y };

  if (!tw_region_contains (self->shift->region, was))
    return was;
  if (self->shift->transform)
    at = tw_transform_point (*self->shift->transform, at, self->bounds.width, self->bounds.height);
  return (TwPoint){ self->shift->corner.x + at.x, self->shift->corner.y + at.y };
}

static void
carry (TwTileEditor *editor, const TwTileShift *shift)
{
  follow_tiles (editor, follow_carried, &(Carrying){ shift, tw_region_get_bounds (shift->region) });
}

static TwPoint
follow_cleared (TwPoint was, gconstpointer region)
{
  return tw_region_contains (region, was) ? TW_NO_TILE : was;
}

static void
clear (TwTileEditor *editor, const TwRegion *region)
{
  follow_tiles (editor, follow_cleared, region);
}

/* What is buried in a blocking tile is dug out first. */
static gboolean
take_off (TwTileEditor *editor, TwPoint at)
{
  const TwZone *zone = tw_zone_editor_get_zone (TW_ZONE_EDITOR (editor));
  TwDocument *document = tw_editor_get_document (TW_EDITOR (editor));
  gboolean is_exit = tw_zone_find_exit (zone, at) >= 0, is_start = zone->has_start && tw_point_equal (zone->start, at);

  if (!(is_exit || is_start) || !tw_zone_is_passable (zone, at))
    return FALSE;
  if (is_exit)
    tw_world_part (tw_document_edit (document), tw_place_in_zone (editor->place.index, at));
  else
    tw_zone_drop_start (tw_adventure_edit_zone (tw_document_edit (document), editor->place.index));
  return TRUE;
}

static void
finalize (GObject *object)
{
  g_free (TW_ZONE_EDITOR (object)->seen);
  g_free (TW_ZONE_EDITOR (object)->outline);

  G_OBJECT_CLASS (tw_zone_editor_parent_class)->finalize (object);
}

static void
tw_zone_editor_class_init (TwZoneEditorClass *klass)
{
  TwEditorClass *editor_class = TW_EDITOR_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  editor_class->page = TW_PAGE_WORLD;
  editor_class->maps = &tw_zone_editing;
  editor_class->tools = tools;
  editor_class->get_scene = get_scene;
  editor_class->show_place = show_place;
  editor_class->describe = describe;
  editor_class->get_hint = get_hint;
  editor_class->draw_overlay = draw_overlay;
  editor_class->draw_pointed = draw_pointed;
  klass->parent_class.start_clip = tw_zone_start_clip;
  klass->parent_class.finish_paste = tw_zone_finish_paste;
  klass->parent_class.follow_tool = follow_tool;
  klass->parent_class.carry = carry;
  klass->parent_class.clear = clear;
  klass->parent_class.take_off = take_off;
  klass->parent_class.joins_sides = klass->parent_class.has_free_edges = TRUE;
}

static void
tw_zone_editor_init (TwZoneEditor *self)
{
  self->tiles.place = (TwPlace){ .page = TW_PAGE_WORLD, .index = -1 };
  self->view.grid = TRUE;
  self->outlined = -1;
}

TwZoneEditor *
tw_zone_editor_new (TwDocument *document)
{
  return tw_editor_new (TW_TYPE_ZONE_EDITOR, document);
}

int
tw_zone_editor_get_index (TwZoneEditor *self)
{
  return self->tiles.place.index;
}

const TwZone *
tw_zone_editor_get_zone (TwZoneEditor *self)
{
  return self->tiles.place.index < 0
           ? NULL
           : tw_adventure_get_zone (tw_editor_get_adventure (TW_EDITOR (self)), self->tiles.place.index);
}

void
tw_zone_editor_show (TwZoneEditor *self, TwWorldPlace place)
{
  tw_editor_go_to (TW_EDITOR (self), &(TwPlace){ .page = TW_PAGE_WORLD, .index = place.zone, .tile = place.at });
}

void
tw_zone_editor_outline (TwZoneEditor *self, int zone, const TwRegion *tiles)
{
  if (zone == self->outlined && tw_region_equal (tiles, self->outline))
    return;
  g_free (self->outline);
  self->outline = tiles ? tw_region_copy (tiles) : NULL;
  self->outlined = zone;
  tw_editor_emit_changed (TW_EDITOR (self));
}

TwZoneView
tw_zone_editor_get_view (TwZoneEditor *self)
{
  return self->view;
}

void
tw_zone_editor_set_view (TwZoneEditor *self, TwZoneView view)
{
  self->view = view;
  tw_editor_emit_changed (TW_EDITOR (self));
}

TwZonePin
tw_zone_pin (TwZoneEditor *self, TwPoint at)
{
  return (TwZonePin){ self->tiles.place.id, at };
}

TwWorldPlace
tw_zone_pin_locate (TwZoneEditor *self, TwZonePin pin)
{
  const TwAdventure *adventure = tw_editor_get_adventure (TW_EDITOR (self));
  TwWorldPlace place = tw_place_in_zone (pin.zone_id ? tw_part_list_find (adventure->zones, pin.zone_id) : -1, pin.at);

  return tw_world_find_zone (adventure, place) ? place : TW_NO_WORLD_PLACE;
}
