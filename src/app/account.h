/* Tells the user what came in from a file, and what of it was changed or left out. */

#pragma once

#include "app/window.h"
#include "formats/format.h"

/* `options` holds both lists of notes. Without any, a toast is enough. */
void tw_account_show (TwWindow *window, GFile *file, const TwAdventure *imported, const TwFormatOptions *options);
