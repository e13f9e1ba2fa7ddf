/* Changes to the Wiz-War boards. Each is one step, acts on the shown board, and leaves the editor showing the result.
 * One that fails changes nothing. */

#pragma once

#include "edit/boards/board-editor.h"
#include "edit/core/list-ops.h"
#include "edit/core/selection.h"
#include "generate/board-floor.h"

extern const TwMapEditing tw_board_editing;
extern const TwSelectionClass tw_board_selection_class;

void tw_boards_set_player (TwBoardEditor *editor, TwPlayer player);

/* These two pick by the editor's filter and seed: a new board, or other walls for the shown one. */
gboolean tw_boards_pick (TwBoardEditor *editor, GError **error);
gboolean tw_boards_pick_again (TwBoardEditor *editor, GError **error);

/* Adds a board if there is none. Typing walls alone leaves the doors whose walls stay, and a run of typing is one
 * step. */
gboolean tw_boards_set_code (TwBoardEditor *editor, const char *text, gboolean is_typing, GError **error);

/* Takes the suggestion of that rank, from 0, if there is one. */
void tw_boards_place_door (TwBoardEditor *editor, int rank);

/* A floor of the boards with those indices, named after them. */
TwFloor *tw_boards_make_floor (TwBoardEditor *editor, const TwArrangement *arrangement, const int *indices,
                               gboolean wrap);

/* Adds that floor after the last, and says where it is. */
gboolean tw_boards_add_floor (TwBoardEditor *editor, const TwFloor *floor, TwPlace *place, GError **error);
