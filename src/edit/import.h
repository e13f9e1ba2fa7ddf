/* Import into This Adventure: another adventure's floors, battlemaps and boards, with all that they depend on. */

#pragma once

#include "edit/maze/maze-editor.h"
#include "edit/tiles/battle-editor.h"
#include "formats/core/format.h"

/* Adds them after the last of each kind, as one step, and shows the first. Whatever is numbered or named in both
 * adventures is renumbered or renamed, so that the newcomers look and behave as they did. `options`, which may be NULL,
 * gains a note for each thing that was changed or left out. On failure nothing has changed. */
gboolean tw_import (TwMazeEditor *maze, TwBattleEditor *battle, const TwAdventure *source,
                    const TwFormatOptions *options, GError **error);
