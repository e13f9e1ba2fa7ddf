/* New and Open. An adventure gets a window of its own, unless the one that asked is still untouched. */

#pragma once

#include "app/shell/window.h"

/* `window` is NULL if the program has none yet. */
void tw_open_file (TwWindow *window, GFile *file);

/* An adventure file as a new document called `name`, so that Save leaves the file alone. */
void tw_open_copy (TwWindow *window, GFile *file, const char *name);

/* Reads the window's own file again, as a step that can be undone. */
void tw_reload (TwWindow *window);

/* In `window` if nobody would miss what that holds, or else in a new one, which it returns. See tw_document_reset. */
TwWindow *tw_show_adventure (TwWindow *window, const TwAdventure *adventure, GFile *file, const char *name);

/* The window of the same application that has a file open under any name, or NULL. */
TwWindow *tw_find_window_of (TwWindow *window, GFile *file);

/* Shows the notes that tw_disk_read gave, unless they are NULL. */
void tw_tell_of_upgrade (TwWindow *window, const char *notes);
