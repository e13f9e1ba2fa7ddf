/* The adventures opened or saved lately, kept in the desktop's list of recent files. */

#pragma once

#include <gtk/gtk.h>

void tw_recent_add (GFile *file);
void tw_recent_remove (GFile *file);

/* A menu of win.open-uri actions that keeps itself up to date. */
GMenuModel *tw_recent_menu_new (void);
