/* The tools of the Maze page, and its side of the shared ones. Their editor is always a TwMazeEditor. */

#pragma once

#include "edit/maze-editor.h"

extern const TwTool tw_tool_wall, tw_tool_room, tw_tool_dig, tw_tool_rock, tw_tool_eraser;
extern const TwTool tw_tool_maze_select, tw_tool_note;

extern const TwPaintClass tw_maze_paint_class;
extern const TwSelectionClass tw_maze_selection_class;

/* Whether two neighbours are in one room: both open or both rock, with nothing between them from either side. */
gboolean tw_maze_spread (const TwFloor *floor, TwPoint from, TwSide side, TwPoint *to);

/* A right-click takes up what would draw the thing that is there. */
void tw_maze_pick (TwEditor *editor, const TwSpot *spot);
void tw_maze_describe (TwEditor *editor, const TwSpot *spot, GString *text);

/* Where the block that is being pasted has its corner, with the pointer on that tile. */
TwPoint tw_maze_locate_paste (TwMazeEditor *editor, TwPoint pointer);

extern const TwTool tw_tool_measure;
