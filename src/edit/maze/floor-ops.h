/* How floors are edited as a list, and the changes that only a floor has. Each is one step, and acts on the shown
 * floor. One that would pass a limit fails and changes nothing. */

#pragma once

#include "edit/core/list-ops.h"
#include "edit/maze/maze-editor.h"
#include "edit/maze/resize.h"

extern const TwMapEditing tw_floor_editing;

void tw_floors_set_wrap (TwMazeEditor *editor, gboolean wrap);

gboolean tw_floors_check_resize (TwMazeEditor *editor, const TwResize *resize, GError **error);
gboolean tw_floors_resize (TwMazeEditor *editor, const TwResize *resize, GError **error);
