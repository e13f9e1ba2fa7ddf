/* A generated maze that the canvas shows in place of the selection, or of the whole floor, until it is kept or dropped.
 * The adventure is untouched meanwhile. The select tool is in hand, and taking up another drops the proposal. */

#pragma once

#include "edit/maze/maze-editor.h"
#include "generate/maze.h"

/* Each leaves the editor refusing if the walls are locked or hidden. */
void tw_maze_start_proposal (TwMazeEditor *editor);
void tw_maze_keep_proposal (TwMazeEditor *editor);

void tw_maze_drop_proposal (TwMazeEditor *editor);
gboolean tw_maze_has_proposal (TwMazeEditor *editor);

/* The recipe lasts from one proposal to the next. */
TwRecipe tw_maze_get_recipe (TwMazeEditor *editor);
void tw_maze_set_recipe (TwMazeEditor *editor, TwRecipe recipe);
void tw_maze_roll_seed (TwMazeEditor *editor);

TwMazeTally tw_maze_get_tally (TwMazeEditor *editor);

/* For the editor, which owns one. */
TwMazeProposal *tw_maze_proposal_new (void);
void tw_maze_proposal_free (TwMazeProposal *self);

/* The adventure as it would be with the proposal kept, or NULL. It is generated again only if something has changed. */
const TwAdventure *tw_maze_proposal_update (TwMazeEditor *editor);
