/* Putting a picture under the shown floor and lining it up. Each change is a step; repeated ones of a kind are one. */

#pragma once

#include "edit/maze/maze-editor.h"

/* A drag moves the picture and leaves the pin where it ends; with Shift or Ctrl it scales about the pin. */
extern const TwTool tw_tool_tracing;

/* NULL if the shown floor has no picture. All but the first below need one. */
const TwTracing *tw_maze_get_tracing (TwMazeEditor *editor);

/* It is fitted to the floor, unless it replaces one of the same size. Fails past the limits on pictures. */
gboolean tw_maze_trace (TwMazeEditor *editor, const TwPicture *picture, GError **error);
void tw_maze_remove_tracing (TwMazeEditor *editor);
void tw_maze_fit_tracing (TwMazeEditor *editor);

/* In tiles. */
void tw_maze_move_tracing (TwMazeEditor *editor, double east, double south);

/* About the pin. */
void tw_maze_scale_tracing (TwMazeEditor *editor, double across, double down);

/* Makes it so many tiles wider and higher, about the pin. */
void tw_maze_stretch_tracing (TwMazeEditor *editor, double wider, double higher);
void tw_maze_set_tracing_opacity (TwMazeEditor *editor, int per_cent);
