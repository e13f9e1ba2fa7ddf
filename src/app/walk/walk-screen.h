/* Walk mode: the first-person view made large, with a small map, the keys held and a log. See edit/walk/walk.h. */

#pragma once

#include "edit/walk/walk.h"

#include <adwaita.h>

#define TW_TYPE_WALK_SCREEN (tw_walk_screen_get_type ())
G_DECLARE_FINAL_TYPE (TwWalkScreen, tw_walk_screen, TW, WALK_SCREEN, AdwBin)

/* Escape activates "win.walk". */
void tw_walk_screen_start (TwWalkScreen *self, const TwAdventure *adventure, TwLocation at, TwSide facing);
void tw_walk_screen_stop (TwWalkScreen *self);

const TwWalk *tw_walk_screen_get_walk (TwWalkScreen *self);
