/* Save, Save As, and closing a window without losing work. */

#pragma once

#include "app/shell/window.h"

void tw_saving_follow (TwWindow *window);

/* See tw_disk_write for `force`. */
void tw_save_to (TwWindow *window, GFile *file, gboolean force);
void tw_save_as (TwWindow *window, const char *target);
