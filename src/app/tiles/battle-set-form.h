/* Asks for the name, the tileset and the limit of a new set, or of the shown one. */

#pragma once

#include "app/shell/window.h"

void tw_set_form_add (TwWindow *window);
void tw_set_form_edit (TwWindow *window);
