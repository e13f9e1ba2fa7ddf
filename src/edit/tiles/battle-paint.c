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
tw_battle_set_stamp (TwBattleEditor *self, const TwBattleBlock *stamp)
{
  tw_editor_release (TW_EDITOR (self));
  self->stamp = *stamp;
  tw_editor_set_tool (TW_EDITOR (self), (tw_battle_tool_paints (self->tool) ? self->tool : &tw_tool_brush)->id);
}

const TwBattleBlock *
tw_battle_editor_get_stamp (TwBattleEditor *self)
{
  return &self->stamp;
}

TwRect
tw_battle_editor_get_stamp_area (TwBattleEditor *self)
{
  const TwBattlemapSet *set = tw_battle_editor_get_set (self);
  int columns = tw_sheet_view_get_grid (set).width, first = self->stamp.tiles[0];
  TwRect area = { first % columns, first / columns, self->stamp.width, self->stamp.height };
  TwBattleBlock there = tw_battle_block_from_sheet (set, area);

  return memcmp (there.tiles, self->stamp.tiles, area.width * area.height) == 0 ? area : (TwRect){ 0 };
}

void
tw_battle_editor_choose_stamp (TwBattleEditor *self, TwPoint from, TwPoint to)
{
  const TwBattlemapSet *set = tw_battle_editor_get_set (self);
  TwRect reach = tw_rect_intersect (tw_sheet_view_get_grid (set),
                                    tw_rect_grow ((TwRect){ from.x, from.y, 1, 1 }, TW_BATTLE_SIDE - 1));
  TwBattleBlock stamp;

  if (tw_sheet_view_get_tile (set, from) < 0)
    return;
  stamp = tw_battle_block_from_sheet (set, tw_rect_from_corners (from, tw_rect_clamp (reach, to)));
  tw_battle_set_stamp (self, &stamp);
}

void
tw_battle_editor_step_tile (TwBattleEditor *self, int offset)
{
  int n_tiles = tw_battlemap_set_count_tiles (tw_battle_editor_get_set (self));

  tw_battle_set_stamp (self, &(TwBattleBlock){ 1, 1, { (self->stamp.tiles[0] + n_tiles + offset) % n_tiles } });
}

/* Stamps keep to a grid that starts where the stroke did, so that a drag lays them side by side. */
static TwPoint
get_stamp_corner (TwBattleEditor *self, TwPoint start, TwPoint at)
{
  return (TwPoint){ start.x + tw_floor_div (at.x - start.x, self->stamp.width) * self->stamp.width,
                    start.y + tw_floor_div (at.y - start.y, self->stamp.height) * self->stamp.height };
}

/* As in the maze, Ctrl makes any paint tool erase. */
static gboolean
erases (TwBattleEditor *self, const TwStroke *stroke)
{
  return self->tool == &tw_tool_battle_eraser || stroke->start.control;
}

static void
paint_tiles (TwBattleEditor *self, guint8 *tiles, const TwStroke *stroke, TwPoint at)
{
  TwPoint start = stroke->start.spot.tile;
  guint8 tile = tw_battle_block_get (&self->stamp, (TwPoint){ at.x - start.x, at.y - start.y });

  if (erases (self, stroke))
    tiles[tw_battle_index (at)] = 0;
  else if (uses_whole_stamps (self->tool))
    tw_battle_block_put (&self->stamp, get_stamp_corner (self, start, at), tiles, NULL);
  else if (tile != TW_HOLE)
    tiles[tw_battle_index (at)] = tile;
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

  paint_tiles (self, tw_battle_editor_edit_map (self)->tiles, stroke, at);
}

static gboolean
spread_over_same (TwPoint from, TwSide side, TwPoint *to, gpointer editor)
{
  const guint8 *tiles = tw_battle_editor_get_map (editor)->tiles;

  *to = tw_point_step (from, side);
  return tw_rect_contains (TW_BATTLE_BOUNDS, *to) && tiles[tw_battle_index (*to)] == tiles[tw_battle_index (from)];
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
    mark.tiles =
      tw_rect_intersect ((TwRect){ corner.x, corner.y, self->stamp.width, self->stamp.height }, TW_BATTLE_BOUNDS);
  return mark;
}

const TwPaintClass tw_battle_paint_class = { begin, paint, spread, hover };

gboolean
tw_battle_foresee_click (TwBattleEditor *self, guint8 *tiles)
{
  const TwBattleLanding *landing = tw_battle_get_landing (self);
  TwStroke click;
  TwSpot spot;

  if (self->preview || tw_editor_is_stroking (TW_EDITOR (self)) || !tw_editor_get_spot (TW_EDITOR (self), &spot) ||
      !tw_editor_get_stroke (TW_EDITOR (self), &click))
    return FALSE;
  memcpy (tiles, tw_battle_editor_get_map (self)->tiles, TW_BATTLE_AREA);
  if (landing) {
    tw_battle_block_put (&landing->block, tw_battle_get_paste_corner (self, spot.tile), tiles, NULL);
  } else if (self->tool == &tw_tool_fill) {
    g_autoptr (TwRegion) reached = tw_region_flood (TW_BATTLE_SIDE, TW_BATTLE_SIDE, spot.tile, spread_over_same, self);

    TW_FOR_EACH_POINT (at, TW_BATTLE_BOUNDS)
      if (tw_region_contains (reached, at))
        paint_tiles (self, tiles, &click, at);
  } else if (tw_battle_tool_paints (self->tool) || self->tool == &tw_tool_battle_eraser) {
    paint_tiles (self, tiles, &click, spot.tile);
  } else {
    return FALSE;
  }
  return TRUE;
}

gboolean
tw_battle_editor_get_cost (TwBattleEditor *self, int *cost)
{
  guint8 tiles[TW_BATTLE_AREA];

  if (tw_battle_foresee_click (self, tiles)) {
    *cost = tw_battlemap_cost_of_change (tw_battle_editor_get_map (self), TW_BATTLE_BOUNDS, tiles);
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
  g_autoptr (TwRegion) picked = tw_region_new (TW_BATTLE_SIDE, TW_BATTLE_SIDE);
  TwBattleBlock stamp;

  if (cancelled)
    return;
  tw_region_set_rect (picked, tw_hover_rectangle (editor, stroke).tiles, TRUE);
  stamp = tw_battle_block_from_map (tw_battle_editor_get_map (self)->tiles, picked);
  tw_battle_set_stamp (self, &stamp);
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
