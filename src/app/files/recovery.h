/* Each window's draft, and the offer of those that a crash left. */

#pragma once

#include "app/shell/window.h"

void tw_recovery_follow (TwWindow *window);

/* The window has closed, so its changes were saved or discarded. */
void tw_recovery_forget (TwWindow *window);

/* Does nothing if no draft was left. */
void tw_recovery_offer (TwWindow *window);
