/* Whether to offer going outside. The rules allow it at every entrance, but a player is spared it where it is idle. */

#pragma once

#include "analysis/play/pack.h"

/* Whether going out by the entrance on that tile could serve: as the goal, as the way to another, or to set the tile
 * off again. */
gboolean tw_outside_serves (const TwPack *pack, TwLocation at);
