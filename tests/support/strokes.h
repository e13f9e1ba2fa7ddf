/* Scripted input for editors. Positions are in tiles. */

#pragma once

#include "edit/maze-editor.h"

/* An editor, with a document of its own, on an ASCII map. */
TwMazeEditor *tw_test_maze_editor (const char *map);

/* "0,1 3,1.2" presses at the first point, moves through the others, and releases. A leading "shift" or "control" holds
 * that key, and a trailing "hold" leaves out the release. */
void tw_test_stroke (gpointer editor, const char *tool, const char *script);

TwDocument *tw_test_document (gpointer editor);
