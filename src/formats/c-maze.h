/* The maze, entrances and event table as C89, for the `c` export. docs/events.md gives the layout. */

#pragma once

#include "model/adventure.h"

/* Appends plain ASCII, inside an include guard of its own. The adventure must have a floor. */
void tw_c_add_maze (GString *text, const TwAdventure *adventure);
