/* Tells the user that a file was imported, and what of it was changed or left out. */

#pragma once

#include "app/window.h"

/* `notes` are sentences of plain text. Without any, a toast is enough. */
void tw_account_show (TwWindow *window, GFile *file, const GPtrArray *notes);
