/* The tools of the Maze page. Their editor is always a TwMazeEditor. */

#pragma once

#include "edit/maze-editor.h"

extern const TwTool tw_tool_wall, tw_tool_room, tw_tool_dig, tw_tool_rock, tw_tool_eraser;
