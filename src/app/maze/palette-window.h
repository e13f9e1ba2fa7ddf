/* The palette editor: a window beside the adventure's own, sharing its undo. */

#pragma once

#include "app/shell/window.h"

void tw_palette_window_show (TwWindow *owner);
