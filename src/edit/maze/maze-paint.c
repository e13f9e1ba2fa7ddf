/* What the shared paint tools, a right-click and the status line mean in a maze. */

#include "edit/maze/maze-state.h"
#include "edit/maze/maze-tools.h"
#include "edit/maze/survey.h"

#include "edit/core/paint-tools.h"
#include "edit/maze/event-tools.h"
#include "model/events/gate.h"
#include "model/events/legend.h"
#include "model/maze/note.h"
#include "render/core/art.h"
#include "render/maze/glyphs.h"
#include "render/maze/maze-scene.h"

#include <glib/gi18n.h>

/* Within this of a side, in tiles, a right-click means the side and not the tile. */
#define PICK_REACH 0.25

gboolean
tw_maze_spread (const TwFloor *floor, TwPoint from, TwSide side, TwPoint *to)
{
  const TwTile *tile = tw_floor_get (floor, from);

  return tw_floor_step (floor, from, side, to) &&
         tw_tile_is_solid (tile) == tw_tile_is_solid (tw_floor_get (floor, *to)) &&
         tw_tile_get_side (tile, side) == TW_EDGE_NOTHING &&
         tw_tile_get_side (tw_floor_get (floor, *to), tw_side_opposite (side)) == TW_EDGE_NOTHING;
}

const TwFloor *
tw_maze_get_floor_before (TwEditor *editor)
{
  return tw_adventure_get_floor (tw_document_get_base (tw_editor_get_document (editor)),
                                 tw_maze_editor_get_index (TW_MAZE_EDITOR (editor)));
}

static gboolean
spread (TwEditor *editor, G_GNUC_UNUSED TwPoint start, TwPoint from, TwSide side, TwPoint *to)
{
  return tw_maze_spread (tw_maze_editor_get_floor (TW_MAZE_EDITOR (editor)), from, side, to);
}

static gboolean
paints_areas (TwEditor *editor)
{
  return tw_editor_get_tool (editor) == &tw_tool_rectangle || tw_editor_get_tool (editor) == &tw_tool_fill;
}

static const char *
begin (TwEditor *editor, const TwStroke *stroke)
{
  const TwBrush *brush = tw_maze_editor_get_brush (TW_MAZE_EDITOR (editor));

  if (!tw_maze_editor_check_layer (TW_MAZE_EDITOR (editor), tw_brush_get_layer (brush)))
    return NULL;
  return stroke->start.control ? C_ ("step", "Erase") : _ (brush->step);
}

/* A masked wall texture goes on the side where the stroke began or, over an area, on every wall. */
static guint
choose_sides (TwEditor *editor, const TwStroke *stroke, const TwTile *tile)
{
  guint walls = 0;

  if (!paints_areas (editor))
    return 1U << stroke->start.spot.side;
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    walls |= (guint) (stroke->start.control || tw_tile_get_side (tile, side) == TW_EDGE_WALL) << side;
  return walls;
}

static void
paint (TwEditor *editor, const TwStroke *stroke, TwPoint at)
{
  TwMazeEditor *maze = TW_MAZE_EDITOR (editor);
  const TwBrush *brush = tw_maze_editor_get_brush (maze);
  TwTile *tile = tw_floor_edit (tw_maze_editor_edit_floor (maze), at);
  gboolean began_in_rock = tw_tile_is_solid (tw_floor_get (tw_maze_editor_get_floor (maze), stroke->start.spot.tile));
  gboolean only_this = tw_point_equal (at, stroke->start.spot.tile) && tw_point_equal (at, stroke->current.spot.tile);

  if (stroke->start.control)
    tw_brush_erase (brush, tile, choose_sides (editor, stroke, tile));
  /* A stroke over a dungeon passes over its rock, which takes paint only when it is aimed at. */
  else if (!tw_tile_is_solid (tile) || (began_in_rock && (only_this || tw_editor_get_tool (editor) == &tw_tool_fill)))
    tw_brush_paint (brush, tile, tw_maze_editor_get_options (maze).values, choose_sides (editor, stroke, tile));
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  TwMark mark = tw_hover_tile (editor, stroke);

  if (tw_maze_editor_get_brush (TW_MAZE_EDITOR (editor))->field == TW_FIELD_WALL_MASK && !paints_areas (editor)) {
    mark.kind = TW_MARK_SIDE;
    mark.side = stroke->start.spot.side;
  }
  mark.removes = stroke->start.control;
  return mark;
}

const TwPaintClass tw_maze_paint_class = { begin, paint, spread, hover };

cairo_surface_t *
tw_maze_render_paint (TwMazeEditor *editor, const TwSpot *spot, const TwTheme *theme, int size)
{
  const TwBrush *brush = tw_maze_editor_get_brush (editor);
  TwTile tile = { { 0 } }, values = tw_maze_editor_get_options (editor).values;

  if (brush->field == TW_FIELD_EVENT)
    return tw_glyph_render (TW_THING_EVENT, theme, size);
  /* On the map a palette is only a tint. */
  if (brush->field == TW_FIELD_PALETTE && !spot)
    return tw_palette_render_slot (
      tw_adventure_find_palette (tw_maze_editor_get_adventure (editor), (int) tw_tile_get (&values, TW_FIELD_PALETTE)),
      TW_SLOT_WALL, size);
  if (spot)
    tile = *tw_floor_get (tw_maze_editor_get_floor (editor), spot->tile);
  else if (brush->field == TW_FIELD_GRID_TEXTURE)
    tw_tile_set_side (&tile, TW_SIDE_NORTH, TW_EDGE_GRID);
  else if (brush->field == TW_FIELD_WALL_OBJECT || brush->field == TW_FIELD_WALL_MASK)
    tw_tile_set_side (&tile, TW_SIDE_NORTH, TW_EDGE_WALL);
  tw_tile_set (&tile, TW_FIELD_SOLID, FALSE);
  tw_brush_paint (brush, &tile, values, 1U << (spot ? spot->side : TW_SIDE_NORTH));
  return tw_maze_render_tile (tw_maze_editor_get_adventure (editor), tile, theme, size);
}

void
tw_maze_draw_paint (TwEditor *editor, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme)
{
  cairo_surface_t *picture;
  TwStroke stroke;
  TwRect box;

  if (!tw_maze_tool_paints (tw_editor_get_tool (editor)) || tw_editor_is_stroking (editor) ||
      !tw_editor_get_stroke (editor, &stroke) || stroke.current.control)
    return;
  box = tw_viewport_get_pixels (viewport, tw_hover_tile (editor, &stroke).tiles);
  picture = tw_maze_render_paint (TW_MAZE_EDITOR (editor), &stroke.current.spot, theme, viewport->cell);
  cairo_save (cr);
  cairo_set_source_surface (cr, picture, box.x, box.y);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  /* Whatever stands on the tile shows through. */
  cairo_paint_with_alpha (cr, 0.5);
  cairo_restore (cr);
  cairo_surface_destroy (picture);
}

static void
pick_wall (TwMazeEditor *maze, const TwSpot *spot)
{
  TwEditor *editor = TW_EDITOR (maze);
  const TwFloor *floor = tw_maze_editor_get_floor (maze);
  const TwTile *tile = tw_floor_get (floor, spot->tile);
  const TwTile *beyond = tw_floor_get_neighbour (floor, spot->tile, spot->side);
  gboolean near_side = tw_spot_distance_to_side (spot) < PICK_REACH;
  TwMazeOptions options = tw_maze_editor_get_options (maze);

  options.edge = tw_tile_get_side (tile, spot->side);
  if (options.edge == TW_EDGE_NOTHING && beyond)
    options.edge = tw_tile_get_side (beyond, tw_side_opposite (spot->side));

  if (tw_tile_is_solid (tile) && (!near_side || options.edge == TW_EDGE_NOTHING)) {
    tw_editor_set_tool (editor, tw_tool_rock.id);
  } else if (tw_editor_get_tool (editor) == &tw_tool_wall || (near_side && options.edge != TW_EDGE_NOTHING)) {
    if (options.edge == TW_EDGE_GRID)
      options.values = tw_brush_pick (tw_layer_get_first_brush (TW_LAYER_WALLS), options.values, tile);
    tw_maze_editor_set_options (maze, options);
    tw_editor_set_tool (editor, tw_tool_wall.id);
  } else {
    tw_editor_set_tool (editor, tw_tool_dig.id);
  }
}

/* The brush in hand if the tile has something of it, then another of its layer, then any object or texture. */
static const TwBrush *
find_brush (TwMazeEditor *maze, const TwTile *tile)
{
  const TwBrush *held = tw_maze_editor_get_brush (maze);
  const TwBrush *other = NULL;

  if (tw_brush_is_on (held, tile))
    return held;
  for (const TwBrush *brush = tw_brushes; brush->id; brush++) {
    if (!tw_brush_is_on (brush, tile) || tw_brush_get_layer (brush) <= TW_LAYER_PALETTE)
      continue;
    if (tw_brush_get_layer (brush) == tw_brush_get_layer (held))
      return brush;
    other = other ? other : brush;
  }
  return other;
}

void
tw_maze_pick (TwEditor *editor, const TwSpot *spot)
{
  TwMazeEditor *maze = TW_MAZE_EDITOR (editor);
  const TwTile *tile = tw_floor_get (tw_maze_editor_get_floor (maze), spot->tile);
  TwMazeOptions options = tw_maze_editor_get_options (maze);
  const TwBrush *brush = find_brush (maze, tile);

  if (tw_maze_editor_get_layer (maze) == TW_LAYER_WALLS) {
    pick_wall (maze, spot);
  } else if (brush) {
    options.values = tw_brush_pick (brush, options.values, tile);
    tw_maze_editor_set_options (maze, options);
    tw_maze_editor_choose_brush (maze, brush);
  }
}

void
tw_maze_describe (TwEditor *editor, const TwSpot *spot, GString *text)
{
  TwMazeEditor *maze = TW_MAZE_EDITOR (editor);
  const TwFloor *floor = tw_maze_editor_get_floor (maze);
  const TwTile *tile = tw_floor_get (floor, spot->tile);
  const TwNote *note = tw_floor_get_note (floor, spot->tile);
  TwLayer layer = tw_maze_editor_get_layer (maze);

  g_string_append_printf (text, " · %s", floor->name);
  if (tw_editor_is_stroking (editor))
    return;
  if (maze->survey)
    tw_survey_describe_pin (maze->survey, spot->tile, text);
  if (tw_editor_get_tool (editor) == &tw_tool_wall && !tw_floor_get_gate (floor, spot->tile, spot->side)) {
    g_string_append (text, " · ");
    /* Translators: a side and what is on it, as in "east side: Door". */
    g_string_append_printf (text, _ ("%s: %s"), tw_side_describe (spot->side),
                            tw_field_get_value_name ((TwField) spot->side, tw_tile_get_side (tile, spot->side)));
  } else if (tw_tile_is_solid (tile)) {
    g_string_append_printf (text, " · %s", _ (tw_fields[TW_FIELD_SOLID].label));
  }
  for (const TwBrush *brush = tw_brushes; brush->id; brush++)
    if (layer != TW_LAYER_WALLS && layer != TW_LAYER_EVENTS && tw_brush_get_layer (brush) == layer &&
        tw_brush_is_on (brush, tile))
      tw_brush_describe (brush, tw_maze_editor_get_adventure (maze), tile, g_string_append (text, " · "));
  tw_events_describe_tile (tw_maze_editor_get_adventure (maze),
                           tw_location (spot->tile, tw_maze_editor_get_index (maze)), text);
  if (note)
    g_string_append_printf (text, " · %s", *note->text ? note->text : note->label);
}
