/* Changing a door: what is drawn on both of its sides, its gate, and the rules that either tile has for it. Call inside
 * a transaction. */

#pragma once

#include "model/things/thing.h"

/* Removes an edge's gate and its rules on both sides, and leaves what is drawn. */
gboolean tw_door_unlock (TwAdventure *adventure, TwSite edge, GError **error);

/* These are about the rules that one tile has for one of its sides. A copy of them is an event of its own. */
gboolean tw_door_has_rules (const TwAdventure *adventure, TwSite site);
TwEvent *tw_door_dup_rules (const TwAdventure *adventure, TwSite site);
gboolean tw_door_strip_side (TwAdventure *adventure, TwSite site, GError **error);

/* The rules that would lock that side, or hide it, in the same way from beyond. They leave out whatever else the door
 * does as it opens. */
TwEvent *tw_door_mirror_lock (const TwAdventure *adventure, TwSite site);

/* Gives a door a gate in place of any lock that it has, and draws it as `look`. NULL leaves it without. */
gboolean tw_door_set_gate (TwAdventure *adventure, TwThing *door, const TwGate *gate, TwEdge look, GError **error);

/* Turns a lock or a secret door that is written as rules, on one side or both, into a gate. */
gboolean tw_door_make_gate (TwAdventure *adventure, TwThing *door, GError **error);

void tw_door_draw (TwAdventure *adventure, TwSite edge, TwEdge near, TwEdge far);

/* What a tile has on one side; a wall off the floor. */
TwEdge tw_door_get_side (const TwAdventure *adventure, TwSite site);

/* A door if either side has one, then a grid, then a wall. */
TwEdge tw_door_get_look (const TwAdventure *adventure, TwSite edge);

/* `source` must not be the adventure that is being changed, but may be a snapshot of it. */
gboolean tw_door_copy (TwAdventure *adventure, TwSite to, const TwAdventure *source, TwThing door, GError **error);
