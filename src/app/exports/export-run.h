/* An export, from asking where it goes to saying how it went. The window remembers its last, to run it again. */

#pragma once

#include "app/exports/export-state.h"
#include "app/files/exchange-job.h"

/* Asks for a file or a folder, and writes there. `detail` goes into the name that is suggested, and may be NULL. */
void tw_export_start (TwJob *job, const char *detail);

/* Writes the same maps to the same place, as they are now. FALSE if this adventure has had no export. */
gboolean tw_export_again (TwWindow *window);

/* Says that it is done, in a toast whose buttons open it, and lead to the notes on what the file could not hold. */
void tw_export_report (TwWindow *window, GFile *file, const GPtrArray *notes, gboolean is_game);
