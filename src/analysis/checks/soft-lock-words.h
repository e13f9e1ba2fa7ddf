/* Says what springs a soft lock and what comes of it, as a designer would. */

#pragma once

#include "analysis/solver/traps.h"

/* `at` is set to the tile that it names as the cause. */
char *tw_soft_lock_describe (const TwSoftLock *trap, const TwPack *pack, TwLocation *at);
