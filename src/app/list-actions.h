/* What the floors, battlemaps and boards have in common, for the rows of their tables of actions. Each acts on the part
 * that the shown page shows. */

#pragma once

#include "app/window.h"

gboolean tw_list_has_part (TwWindow *window);
gboolean tw_list_can_raise (TwWindow *window);
gboolean tw_list_can_lower (TwWindow *window);

void tw_list_add (TwWindow *window, const char *target);
void tw_list_duplicate (TwWindow *window, const char *target);
void tw_list_rename (TwWindow *window, const char *target);
void tw_list_raise (TwWindow *window, const char *target);
void tw_list_lower (TwWindow *window, const char *target);
void tw_list_delete (TwWindow *window, const char *target);

/* Makes a change with the page's editor, and says why not if it fails. */
#define tw_list_attempt(window, change) tw_list_attempt_full (window, G_CALLBACK (change))
gboolean tw_list_attempt_full (TwWindow *window, GCallback change);

void tw_list_report_deletion (TwWindow *window, const char *name);
