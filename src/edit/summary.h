/* An adventure in a line of plain text: what it holds, and how it differs from another. Any thread may call these. */

#pragma once

#include "model/adventure/adventure.h"

/* Such as "3 floors, 12 events and 1 board"; empty if it holds none of these things. */
char *tw_adventure_describe_contents (const TwAdventure *self);

/* Sentences such as "Has “B3”. Differs in 4 tiles of “B1” and the events."; NULL if the two are the same. Floors are
 * matched by name. */
char *tw_adventure_describe_difference (const TwAdventure *self, const TwAdventure *other);
