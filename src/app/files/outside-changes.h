/* What a window does when another program has changed its file. A file monitor may hear nothing in a sandbox, so the
 * file is compared whenever the window takes the focus, as it is before each save. */

#pragma once

#include "app/shell/window.h"

void tw_outside_changes_follow (TwWindow *window);

/* A save found the file changed, and left it alone. */
void tw_outside_changes_ask_to_replace (TwWindow *window);
