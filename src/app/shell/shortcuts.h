/* The list of keyboard shortcuts, made from the tables of actions and tools so that it cannot fall behind them. */

#pragma once

#include "app/shell/window.h"

void tw_shortcuts_show (TwWindow *window, const char *target);
