/* Where to write. A name that the user did not see in the chooser replaces nothing without a question. */

#pragma once

#include "app/widgets/compat.h"
#include "formats/registry.h"

/* Asks for a file, and completes its name as tw_format_complete_name does. */
void tw_choose_output (GtkWindow *parent, const TwFormat *format, const TwFileRequest *request, TwFileFunc chosen,
                       gpointer user_data);

/* For an export of several files, since a sandbox grants only what the user picks: asks for a folder, and gives
 * `chosen` the file of that name in it. `beside` may be NULL. */
void tw_choose_in_folder (GtkWindow *parent, const char *name, GFile *beside, TwFileFunc chosen, gpointer user_data);
