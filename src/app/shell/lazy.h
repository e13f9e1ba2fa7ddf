/* A place for a widget that is built when it is first shown or asked for, so that the window opens without it. */

#pragma once

#include "app/shell/shared.h"

#include <adwaita.h>

GtkWidget *tw_lazy_new (GtkWidget *(*build) (const TwShared *shared), const TwShared *shared);

GtkWidget *tw_lazy_get (GtkWidget *place);

/* NULL until it is built. */
GtkWidget *tw_lazy_peek (GtkWidget *place);
