/* Save, Save As, and closing a window without losing work. */

#pragma once

#include "app/shell/window.h"
#include "edit/storage/saver.h"

/* TRUE if the window may close now. Otherwise it asks, and closes the window itself if the answer allows. */
gboolean tw_confirm_close (TwWindow *window);

/* Made on first use, and owned by the window. */
TwSaver *tw_saving_get_saver (TwWindow *window);

/* See tw_disk_write for `force`. */
void tw_save_to (TwWindow *window, GFile *file, gboolean force);
void tw_save_as (TwWindow *window);
