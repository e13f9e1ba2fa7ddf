/* The dialog that exports or prints the shown floor or battlemap, with a preview. */

#pragma once

#include "app/shell/window.h"
#include "formats/core/format.h"

/* `format` has TW_FORMAT_PICTURE, or is NULL to print. */
void tw_map_dialog_show (TwWindow *window, const TwFormat *format);
