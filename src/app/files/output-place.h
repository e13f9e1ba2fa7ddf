/* Where to write. A name that the user did not see in the chooser replaces nothing without a question. */

#pragma once

#include "app/widgets/compat.h"
#include "formats/registry.h"

/* Asks for a file, and completes its name as tw_format_complete_name does. A sandbox grants only what the user picks,
 * so for a format of several files it asks for a folder, and gives `chosen` the file of the request's name in it. */
void tw_choose_output (GtkWindow *parent, const TwFormat *format, const TwFileRequest *request, TwFileFunc chosen,
                       gpointer user_data);
