/* The tiles that a party can come to or see without finding a secret: from the entrances, through doors, locked or
 * not, through grids, and by stairs that are in plain view.
 *
 * A floor that none of that leads to shows its largest area, and every other that has no secret way in. */

#pragma once

#include "model/event.h"
#include "model/region.h"

/* A TwRegion for each floor. `secret_floors` has a place for each too, and gets whether only a secret way leads to it
 * from the entrances, or without any from the first floor. */
GPtrArray *tw_adventure_find_open_ground (const TwAdventure *adventure, gboolean *secret_floors);

/* Whether it is stairs, an elevator or a way out that the party is offered without a search or a key. */
gboolean tw_action_is_in_view (const TwActionIter *iter);
