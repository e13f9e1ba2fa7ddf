/* The editor of the Maze page: which floor is shown, and the wall brush. */

#pragma once

#include "edit/editor.h"

/* The offset from the shown floor to its ghost. */
typedef enum {
  TW_GHOST_ABOVE = -1,
  TW_GHOST_NONE = 0,
  TW_GHOST_BELOW = 1
} TwGhost;

typedef struct {
  TwEdge edge;
  gboolean both_sides;
  TwGhost ghost;
} TwMazeOptions;

#define TW_TYPE_MAZE_EDITOR (tw_maze_editor_get_type ())
G_DECLARE_FINAL_TYPE (TwMazeEditor, tw_maze_editor, TW, MAZE_EDITOR, TwEditor)

TwMazeEditor *tw_maze_editor_new (TwDocument *document);

TwMazeOptions tw_maze_editor_get_options (TwMazeEditor *self);
void tw_maze_editor_set_options (TwMazeEditor *self, TwMazeOptions options);

/* -1 and NULL when the adventure has no floors. */
int tw_maze_editor_get_index (TwMazeEditor *self);
const TwFloor *tw_maze_editor_get_floor (TwMazeEditor *self);
void tw_maze_editor_show_floor (TwMazeEditor *self, int index);

/* The shown floor, to change within a transaction. */
TwFloor *tw_maze_editor_edit_floor (TwMazeEditor *self);
