#include "edit/maze/maze-tools.h"

#include "edit/core/paint-tools.h"
#include "edit/maze/event-tools.h"
#include "edit/maze/maze-tracing.h"

const TwTool *const tw_maze_tools[] = {
  &tw_tool_wall,     &tw_tool_room,    &tw_tool_dig,       &tw_tool_rock,
  &tw_tool_brush,    &tw_tool_line,    &tw_tool_rectangle, &tw_tool_fill,
  &tw_tool_eraser,   &tw_tool_select,  &tw_tool_note,      &tw_tool_event,
  &tw_tool_entrance, &tw_tool_measure, &tw_tool_tracing,   NULL,
};

static gboolean
is_wall_tool (const TwTool *tool)
{
  return tool == &tw_tool_wall || tool == &tw_tool_room || tool == &tw_tool_dig || tool == &tw_tool_rock;
}

gboolean
tw_maze_tool_paints (const TwTool *tool)
{
  return tool == &tw_tool_brush || tool == &tw_tool_line || tool == &tw_tool_rectangle || tool == &tw_tool_fill;
}

gboolean
tw_maze_tool_places_events (const TwTool *tool)
{
  return tool == &tw_tool_event || tool == &tw_tool_entrance;
}

TwLayer
tw_maze_tool_get_layer (const TwTool *tool, const TwBrush *brush, TwLayer otherwise)
{
  if (is_wall_tool (tool))
    return TW_LAYER_WALLS;
  if (tool == &tw_tool_note)
    return TW_LAYER_NOTES;
  if (tw_maze_tool_places_events (tool))
    return TW_LAYER_EVENTS;
  return tw_maze_tool_paints (tool) ? tw_brush_get_layer (brush) : otherwise;
}

const TwTool *
tw_maze_tool_for_layer (const TwTool *tool, TwLayer layer)
{
  /* These suit every layer. */
  if (tool == &tw_tool_eraser || tool == &tw_tool_select)
    return tool;
  if (layer == TW_LAYER_WALLS)
    return is_wall_tool (tool) ? tool : &tw_tool_wall;
  if (layer == TW_LAYER_EVENTS)
    return tw_maze_tool_places_events (tool) ? tool : &tw_tool_event;
  if (layer == TW_LAYER_NOTES)
    return &tw_tool_note;
  return tw_maze_tool_paints (tool) ? tool : &tw_tool_brush;
}
