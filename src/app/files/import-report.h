/* Tells the user what came in from a file, and what of it was changed or left out. */

#pragma once

#include "app/shell/window.h"
#include "formats/core/format.h"

/* `options` holds both lists of notes. Without any, a toast is enough. */
void tw_import_report_show (TwWindow *window, GFile *file, const TwAdventure *imported, const TwFormatOptions *options);
