/* The selected thing, and what can be done with it. Each change is one step, and says why if it is refused. Delete and
 * the clipboard reach it through the editor's TwSelectionClass. */

#pragma once

#include "edit/things/thing-editor.h"
#include "model/things/thing.h"

/* TW_NO_THING when there is none, or it is gone. */
TwThing tw_maze_get_thing (TwMazeEditor *editor);

/* Shows its floor and its place, with the Pointer in hand unless a placing tool is. TW_NO_THING only deselects. */
void tw_maze_select_thing (TwMazeEditor *editor, TwThing thing);

/* What the next click gives, in words; NULL unless something waits for one. */
const char *tw_maze_get_request (TwMazeEditor *editor);

/* For a screen reader: what the next click gives, or else the pointed or the selected thing. May be empty. */
char *tw_maze_describe_thing (TwMazeEditor *editor);

/* The rest need a selected thing. */

/* Asks for its text to be typed in place or, if it has none, for its form. */
void tw_maze_edit_thing (TwMazeEditor *editor);

/* What is typed after one "text-wanted" is one step, and part of the one that placed the thing if that asked. */
void tw_maze_set_thing_text (TwMazeEditor *editor, const char *text);
void tw_maze_set_thing_answer (TwMazeEditor *editor, const char *text);

/* Puts a copy on the nearest free site, and selects that. */
void tw_maze_duplicate_thing (TwMazeEditor *editor);

/* It follows the pointer, to any floor, until a click puts it down. */
void tw_maze_pick_up_thing (TwMazeEditor *editor);

gboolean tw_maze_thing_has_wires (TwMazeEditor *editor);

/* Goes to the other end of its first wire. */
void tw_maze_follow_thing (TwMazeEditor *editor);

/* The same as picking it up, for the far end of one of its wires, and again for the next. The last is a new one. */
gboolean tw_maze_can_wire_thing (TwMazeEditor *editor);
void tw_maze_pick_up_wire (TwMazeEditor *editor);
