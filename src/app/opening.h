/* New and Open. An adventure gets a window of its own, unless the one that asked is still untouched. */

#pragma once

#include "app/window.h"

void tw_open_file (TwWindow *window, GFile *file);
