/* Changes to the list of floors and to the adventure's own settings. Each is one step, acts on the shown floor, and
 * leaves the editor showing the result. One that would pass a limit fails and changes nothing. */

#pragma once

#include "edit/maze/maze-editor.h"
#include "edit/maze/resize.h"

/* Below the shown floor, with its size and ground. */
gboolean tw_floors_add (TwMazeEditor *editor, GError **error);
gboolean tw_floors_duplicate (TwMazeEditor *editor, GError **error);

/* Keeping links whole can take more events than a table has room for. These two then have the editor refuse. */
gboolean tw_floors_delete (TwMazeEditor *editor);
void tw_floors_move (TwMazeEditor *editor, int to);

void tw_floors_rename (TwMazeEditor *editor, const char *name);
void tw_floors_set_wrap (TwMazeEditor *editor, gboolean wrap);

gboolean tw_floors_check_resize (TwMazeEditor *editor, const TwResize *resize, GError **error);
gboolean tw_floors_resize (TwMazeEditor *editor, const TwResize *resize, GError **error);

void tw_adventure_set_properties (TwDocument *document, const char *title, TwOrigin origin);
