/* Save, Save As, and closing a window without losing work. */

#pragma once

#include "app/shell/window.h"

void tw_saving_follow (TwWindow *window);

/* TRUE if the window may close now. Otherwise it asks, and closes the window itself if the answer allows. */
gboolean tw_confirm_close (TwWindow *window);

/* See tw_disk_write for `force`. */
void tw_save_to (TwWindow *window, GFile *file, gboolean force);
void tw_save_as (TwWindow *window);
