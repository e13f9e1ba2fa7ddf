/* Asks for the shown floor's new size and anchor, and warns of what would be cut. */

#pragma once

#include "app/shell/window.h"

void tw_resize_form_show (TwWindow *window);
