/* Where to write an export of several files. A sandbox grants only what the user picks, so that must be a folder. */

#pragma once

#include "app/compat.h"

/* Asks for a folder, and gives `chosen` the file of that name in it. If there is one already, it first asks whether to
 * replace it or to take a free name. `beside` may be NULL. */
void tw_choose_in_folder (GtkWindow *parent, const char *name, GFile *beside, TwFileFunc chosen, gpointer user_data);
