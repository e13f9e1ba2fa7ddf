/* Asking for a picture, of any kind that can be imported. */

#pragma once

#include "app/widgets/compat.h"

/* `beside` may be NULL. */
void tw_choose_picture (GtkWindow *parent, const char *title, GFile *beside, TwFileFunc chosen, gpointer user_data);
