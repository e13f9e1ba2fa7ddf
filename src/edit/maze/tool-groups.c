#include "edit/maze/tool-groups.h"

#include "edit/maze/maze-state.h"

#include <glib/gi18n.h>

#define TOOLS(...) ((const char *const[]){ __VA_ARGS__, NULL })

const TwToolGroupInfo tw_tool_groups[TW_N_GROUPS] = {
  [TW_GROUP_POINTER] = { "pointer", N_ ("Pointer"), TOOLS ("select", "measure"),
                         N_ ("Click a door, a chest or any other thing to edit it here. Drag it to move it.\n\n"
                             "Drag on bare floor to select tiles, which you can then move, turn or copy. "
                             "The Tile tab has their fields.") },
  [TW_GROUP_ROOM] = { "room", N_ ("Room"), TOOLS ("room", "rock-box"),
                      N_ ("Drag a rectangle on the map to make a room.\n\n"
                          "Rooms that overlap become one. Hold Shift to keep the walls between them.\n\n"
                          "Join rooms with Corridor or Door.") },
  [TW_GROUP_CORRIDOR] = { "corridor", N_ ("Corridor"), TOOLS ("dig", "rock"),
                          N_ ("Drag from one room to another. The corridor digs through rock and walls, and opens "
                              "into whatever its ends run at.\n\nHold Shift to widen a cave.") },
  [TW_GROUP_WALL] = { "wall", N_ ("Wall"), TOOLS ("wall"),
                      N_ ("Drag along the grid’s lines, and round corners. Drag back to undraw.\n\n"
                          "A wall or a door that is on one side only lets the party pass one way.") },
  [TW_GROUP_DOOR] = { "door", N_ ("Door"), TOOLS ("door"), NULL },
  [TW_GROUP_STAIRS] = { "stairs", N_ ("Stairs"), TOOLS ("stairs"), NULL },
  [TW_GROUP_THINGS] = { "things", N_ ("Things"), TOOLS ("things"), NULL },
  /* Translators: the name of a tool. */
  [TW_GROUP_PAINT] = { "paint", N_ ("Paint"), TOOLS ("brush", "line", "rectangle", "fill"), NULL },
  [TW_GROUP_NOTE] = { "note", N_ ("Note"), TOOLS ("note"), NULL },
};

TwToolGroup
tw_tool_find_group (const TwTool *tool, TwToolGroup otherwise)
{
  for (TwToolGroup group = 0; group < TW_N_GROUPS; group++)
    if (g_strv_contains (tw_tool_groups[group].tools, tool->id))
      return group;
  return otherwise;
}

TwToolGroup
tw_maze_get_group (TwMazeEditor *editor)
{
  return editor->group;
}

void
tw_maze_choose_group (TwMazeEditor *editor, TwToolGroup group)
{
  tw_editor_release (TW_EDITOR (editor));
  if (group == TW_GROUP_POINTER)
    editor->options.select_mode = TW_SELECT_RECTANGLE;
  if (group == TW_GROUP_WALL)
    editor->options.edge = TW_EDGE_WALL;
  tw_editor_set_tool (TW_EDITOR (editor), group == TW_GROUP_PAINT ? editor->shape->id : tw_tool_groups[group].tools[0]);
}
