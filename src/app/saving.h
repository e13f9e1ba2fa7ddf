/* Save, Save As, and closing a window without losing work. */

#pragma once

#include "app/window.h"

/* TRUE if the window may close now. Otherwise it asks, and closes the window itself if the answer allows. */
gboolean tw_confirm_close (TwWindow *window);
