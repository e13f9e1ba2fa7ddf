/* What the maze's events do to a walking party: its news, keys, fights and offers. For walk.c alone. */

#pragma once

#include "edit/walk/walk.h"

/* Nothing fires there. */
gboolean tw_walk_is_in_rock (const TwWalk *self);

/* FALSE if the party had it already. */
gboolean tw_walk_gain_key (TwWalk *self, const char *name);

/* What stands in `secrets` for a side of the party's tile. */
gpointer tw_walk_name_secret (const TwWalk *self, TwSide side);

/* Plays the rules of the party's tile that have that trigger. TRUE if there is a new offer. */
gboolean tw_walk_fire (TwWalk *self, TwTrigger when, TwSide side);

/* Each drops the offers that no longer stand, and plays what the party now meets. */
void tw_walk_face (TwWalk *self);
void tw_walk_arrive (TwWalk *self, TwLocation at);
