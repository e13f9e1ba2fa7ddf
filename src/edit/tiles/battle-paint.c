/* The stamp: choosing it, painting with it, and what a click with it would cost. */

#include "edit/tiles/battle-state.h"

#include "render/tiles/battle-sheet.h"

#include <glib/gi18n.h>

gboolean
tw_battle_tool_paints (const TwTool *tool)
{
  return tool == &tw_tool_brush || tool == &tw_tool_line || tool == &tw_tool_rectangle || tool == &tw_tool_fill;
}

static gboolean
uses_whole_stamps (const TwTool *tool)
{
  return tool == &tw_tool_brush || tool == &tw_tool_line;
}

void
tw_battle_set_stamp (TwBattleEditor *self, TwBattleBlock *stamp)
{
  tw_editor_release (TW_EDITOR (self));
  g_free (self->stamp);
  self->stamp = stamp;
  tw_editor_set_tool (TW_EDITOR (self), (tw_battle_tool_paints (self->tool) ? self->tool : &tw_tool_brush)->id);
}

const TwBattleBlock *
tw_battle_editor_get_stamp (TwBattleEditor *self)
{
  return self->stamp;
}

TwRect
tw_battle_editor_get_stamp_area (TwBattleEditor *self)
{
  const TwBattlemapSet *set = tw_battle_editor_get_set (self);
  int columns = tw_sheet_view_get_grid (set).width, first = self->stamp->tiles[0];
  TwRect area = { first % columns, first / columns, self->stamp->width, self->stamp->height };
  g_autoptr (TwBattleBlock) there = tw_battle_block_from_sheet (set, area);

  return memcmp (there->tiles, self->stamp->tiles, area.width * area.height) == 0 ? area : (TwRect){ 0 };
}

void
tw_battle_editor_choose_stamp (TwBattleEditor *self, TwPoint from, TwPoint to)
{
  const TwBattlemapSet *set = tw_battle_editor_get_set (self);
  TwRect reach = { from.x - set->shape.width + 1, from.y - set->shape.height + 1, 2 * set->shape.width - 1,
                   2 * set->shape.height - 1 };

  if (tw_sheet_view_get_tile (set, from) < 0)
    return;
  to = tw_rect_clamp (tw_rect_intersect (tw_sheet_view_get_grid (set), reach), to);
  tw_battle_set_stamp (self, tw_battle_block_from_sheet (set, tw_rect_from_corners (from, to)));
}

void
tw_battle_editor_step_tile (TwBattleEditor *self, int offset)
{
  int n_tiles = tw_battlemap_set_count_tiles (tw_battle_editor_get_set (self));

  tw_battle_set_stamp (self, tw_battle_block_new (1, 1, (self->stamp->tiles[0] + n_tiles + offset) % n_tiles));
}

/* Stamps keep to a grid that starts where the stroke did, so that a drag lays them side by side. */
static TwPoint
get_stamp_corner (TwBattleEditor *self, TwPoint start, TwPoint at)
{
  return (TwPoint){ start.x + tw_floor_div (at.x - start.x, self->stamp->width) * self->stamp->width,
                    start.y + tw_floor_div (at.y - start.y, self->stamp->height) * self->stamp->height };
}

/* As in the maze, Ctrl makes any paint tool erase. */
static gboolean
erases (TwBattleEditor *self, const TwStroke *stroke)
{
  return self->tool == &tw_tool_battle_eraser || stroke->start.control;
}

static void
paint_tiles (TwBattleEditor *self, TwBattlemap *map, const TwStroke *stroke, TwPoint at)
{
  TwPoint start = stroke->start.spot.tile;
  guint8 tile = tw_battle_block_get (self->stamp, (TwPoint){ at.x - start.x, at.y - start.y });

  if (erases (self, stroke))
    tw_battlemap_put_tile (map, at, 0);
  else if (uses_whole_stamps (self->tool))
    tw_battle_block_put (self->stamp, get_stamp_corner (self, start, at), map, NULL);
  else if (tile != TW_HOLE)
    tw_battlemap_put_tile (map, at, tile);
}

static const char *
begin (TwEditor *editor, const TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  if (erases (self, stroke))
    return tw_battle_begin_stroke (self, C_ ("step", "Erase"));
  if (self->tool == &tw_tool_line)
    return tw_battle_begin_stroke (self, _ ("Paint Line"));
  if (self->tool == &tw_tool_rectangle)
    return tw_battle_begin_stroke (self, _ ("Paint Rectangle"));
  return tw_battle_begin_stroke (self, self->tool == &tw_tool_fill ? _ ("Fill Tiles") : _ ("Paint Tiles"));
}

static void
paint (TwEditor *editor, const TwStroke *stroke, TwPoint at)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);

  paint_tiles (self, tw_battle_editor_edit_map (self), stroke, at);
}

static gboolean
spread_over_same (TwPoint from, TwSide side, TwPoint *to, gpointer editor)
{
  const TwBattlemap *map = tw_battle_editor_get_map (editor);

  *to = tw_point_step (from, side);
  return tw_rect_contains (tw_shape_get_bounds (map->shape), *to) &&
         tw_battlemap_get_tile (map, *to) == tw_battlemap_get_tile (map, from);
}

static gboolean
spread (TwEditor *editor, G_GNUC_UNUSED TwPoint start, TwPoint from, TwSide side, TwPoint *to)
{
  return spread_over_same (from, side, to, editor);
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  TwPoint corner = get_stamp_corner (self, stroke->start.spot.tile, stroke->current.spot.tile);
  TwMark mark = tw_hover_tile (editor, stroke);

  if (uses_whole_stamps (self->tool) && !erases (self, stroke))
    mark.tiles = tw_rect_intersect ((TwRect){ corner.x, corner.y, self->stamp->width, self->stamp->height },
                                    tw_shape_get_bounds (tw_battle_editor_get_map (self)->shape));
  return mark;
}

const TwPaintClass tw_battle_paint_class = { begin, paint, spread, hover };

TwBattlemap *
tw_battle_foresee_click (TwBattleEditor *self)
{
  const TwBattleLanding *landing = tw_battle_get_landing (self);
  g_autoptr (TwBattlemap) map = NULL;
  TwStroke click;
  TwSpot spot;

  if (self->preview || tw_editor_is_stroking (TW_EDITOR (self)) || !tw_editor_get_spot (TW_EDITOR (self), &spot) ||
      !tw_editor_get_stroke (TW_EDITOR (self), &click))
    return NULL;
  map = tw_part_duplicate (tw_battle_editor_get_map (self));
  if (landing) {
    tw_battle_block_put (landing->block, tw_battle_get_paste_corner (self, spot.tile), map, NULL);
  } else if (self->tool == &tw_tool_fill) {
    TwRect bounds = tw_shape_get_bounds (map->shape);
    g_autoptr (TwRegion) reached = tw_region_flood (bounds.width, bounds.height, spot.tile, spread_over_same, self);

    TW_FOR_EACH_POINT (at, bounds)
      if (tw_region_contains (reached, at))
        paint_tiles (self, map, &click, at);
  } else if (tw_battle_tool_paints (self->tool) || self->tool == &tw_tool_battle_eraser) {
    paint_tiles (self, map, &click, spot.tile);
  } else {
    return NULL;
  }
  return g_steal_pointer (&map);
}

gboolean
tw_battle_editor_get_cost (TwBattleEditor *self, int *cost)
{
  g_autoptr (TwBattlemap) after = tw_battle_foresee_click (self);

  if (after) {
    *cost = tw_battlemap_count_bytes (after) - tw_battlemap_count_bytes (tw_battle_editor_get_map (self));
    return TRUE;
  }
  if (!tw_editor_is_stroking (TW_EDITOR (self)))
    return FALSE;
  *cost = tw_battlemap_count_bytes (tw_battle_editor_get_map (self)) - self->bytes_before;
  return *cost || tw_battle_tool_paints (self->tool);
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

static void
update_eraser (TwEditor *editor, TwStroke *stroke)
{
  TwRect tiles = tw_hover_rectangle (editor, stroke).tiles;

  if (!stroke->start.shift) {
    tw_tool_brush.update (editor, stroke);
    return;
  }
  tw_document_rewind (tw_editor_get_document (editor));
  TW_FOR_EACH_POINT (at, tiles)
    paint (editor, stroke, at);
}

const TwTool tw_tool_battle_eraser = {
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
  return tw_battle_begin_stroke (TW_BATTLE_EDITOR (editor), _ ("Pick"));
}

static void
end_picker (TwEditor *editor, const TwStroke *stroke, gboolean cancelled)
{
  TwBattleEditor *self = TW_BATTLE_EDITOR (editor);
  const TwBattlemap *map = tw_battle_editor_get_map (self);
  g_autoptr (TwRegion) picked = NULL;

  if (cancelled)
    return;
  picked = tw_region_new (map->shape.width, map->shape.height);
  tw_region_set_rect (picked, tw_hover_rectangle (editor, stroke).tiles, TRUE);
  tw_battle_set_stamp (self, tw_battle_block_from_map (map, picked));
}

const TwTool tw_tool_battle_picker = {
  .id = "picker",
  .label = N_ ("Picker"),
  .icon = "tw-battle-picker-symbolic",
  .key = "i",
  .hint = N_ ("Click to pick a tile · Drag to pick a stamp"),
  .hover = tw_hover_rectangle,
  .begin = begin_picker,
  .end = end_picker,
};
