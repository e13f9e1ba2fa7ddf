/* The first-person view beside the map, under a heading that folds it away. See edit/walk/viewpoint.h. */

#pragma once

#include "app/shell/shared.h"

#include <adwaita.h>

#define TW_TYPE_SIGHT_PANE (tw_sight_pane_get_type ())
G_DECLARE_FINAL_TYPE (TwSightPane, tw_sight_pane, TW, SIGHT_PANE, AdwBin)

/* Folded or not as the last one was left. */
TwSightPane *tw_sight_pane_new (const TwShared *shared);

gboolean tw_sight_pane_is_open (TwSightPane *self);
void tw_sight_pane_set_open (TwSightPane *self, gboolean open);
