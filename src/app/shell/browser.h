/* Showing a page, a picture or a folder in the user's own program. A page is one file, since the portal hands over no
 * more. */

#pragma once

#include "app/shell/window.h"

/* Where to write it. */
GFile *tw_browser_get_page (const char *name);

/* Whether the desktop has a program for that content type. */
gboolean tw_browser_can_open (const char *type);

/* A failure is shown in the window. */
void tw_browser_open (TwWindow *window, GFile *page);
