/* The tiles that a party can come to or see without finding a secret: from the entrances, through doors, locked or
 * not, through grids, and by stairs that are in plain view. A gate is a secret if it is hidden or looks like a wall.
 *
 * A floor that none of that leads to is seen from where the party first lands on it; if there are several such places,
 * only what all of them see counts. A floor with no landing keeps the areas that no secret way leads into. */

#pragma once

#include "model/core/region.h"
#include "model/events/event.h"

typedef struct {
  TwRegion *seen;
  gboolean is_secret; /* only a secret way leads to the floor */
  gboolean is_unsure; /* some of it is held back because it is not known where the party arrives */
} TwOpenGround;

/* A TwOpenGround for each floor. */
GArray *tw_adventure_find_open_ground (const TwAdventure *adventure);

/* Whether it is stairs, an elevator or a way out that the party is offered without a search, a key or an answer. */
gboolean tw_action_is_in_view (const TwActionIter *iter);
