/* Changing the rules of one tile, whoever shares its event. Call inside a transaction. */

#pragma once

#include "model/things/thing.h"

/* A copy of the tile's event to change, or a new one without rules. */
TwEvent *tw_tile_dup_event (const TwAdventure *adventure, TwLocation at);

/* Gives the tile that event, or none if it has no rules. An event that only this tile had is changed where it is, and
 * otherwise one that is alike is shared. A full table becomes one for each floor. */
gboolean tw_tile_put_event (TwAdventure *adventure, TwLocation at, const TwEvent *event, GError **error);

/* Gives a tile an id of its own for its event. */
gboolean tw_tile_unshare_event (TwAdventure *adventure, TwLocation at, GError **error);

/* A copy of a tile's event with only a thing's rules. It keeps the name and the id if that is all of them. */
TwEvent *tw_tile_dup_rules (const TwAdventure *adventure, TwThing thing, TwLocation at);

gboolean tw_tile_remove_rules (TwAdventure *adventure, TwThing thing, TwLocation at, GError **error);

/* They go before any rule that would end the firing. */
gboolean tw_tile_add_rules (TwAdventure *adventure, TwLocation at, const TwEvent *rules, GError **error);

/* The action of a rule's `then`, or of an answer there, made safe to write. The rule must be safe to write already. */
TwAction *tw_rule_edit_action (TwRule *rule, const TwAction *action);

/* A copy of a thing's rule, to change and then give to tw_thing_set_rule. */
TwRule *tw_thing_dup_rule (const TwAdventure *adventure, TwThing thing);
