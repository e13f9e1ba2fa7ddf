/* The maze, entrances and event table as C89, for the `c` export. docs/events.md gives the layout. */

#pragma once

#include "model/adventure.h"

/* Appends plain ASCII, inside an include guard of its own. It takes all the floors or one; one keeps its number, and
 * brings only its own entrances and events. */
void tw_c_add_maze (GString *text, const TwAdventure *adventure, int first, int count);
