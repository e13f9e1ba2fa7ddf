/* A place for a widget that is built when it is first shown or asked for, so that the window opens without it. */

#pragma once

#include <adwaita.h>

/* Any function from one pointer to a new widget. */
typedef GtkWidget *(*TwBuildFunc) (gpointer data);

/* `data` must last as long as the place. */
#define tw_lazy_new(build, data) tw_lazy_new_full ((TwBuildFunc) (GCallback) (build), data)
GtkWidget *tw_lazy_new_full (TwBuildFunc build, gpointer data);

GtkWidget *tw_lazy_get (GtkWidget *place);

/* NULL until it is built. */
GtkWidget *tw_lazy_peek (GtkWidget *place);
