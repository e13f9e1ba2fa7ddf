/* The straight run of edges that a drag covers, on the grid line where it began. It uses the stroke's memory. */

#pragma once

#include "edit/tool.h"

/* Call on each update of the stroke. */
void tw_wall_run_decide_axis (TwStroke *stroke);

/* The run is that side of those tiles. */
TwSide tw_wall_run_get_side (const TwStroke *stroke);
TwRect tw_wall_run_get_tiles (const TwStroke *stroke, TwRect bounds);
