/* The short, smooth motion that shows a playtest's last stride. The party itself has already arrived. */

#pragma once

#include "edit/walk/walk.h"
#include "render/sight/sight.h"

/* In seconds; 0 if nothing moved. */
double tw_walk_get_duration (const TwWalk *walk);

/* What the party sees part of the way through, from 0 to 1. */
TwSightScene tw_walk_get_scene (const TwWalk *walk, double progress);
