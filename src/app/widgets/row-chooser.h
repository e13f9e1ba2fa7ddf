/* A popover that lists the rows of all the designer's tables, with their pictures and a search. Where monsters, items
 * or characters are wanted, it also offers the built-in ones and a new one of the typed name, which it adds first.
 *
 * Signals: "chosen" (const char *table, const char *row). */

#pragma once

#include "model/adventure/adventure.h"

#include <gtk/gtk.h>

#define TW_TYPE_ROW_CHOOSER (tw_row_chooser_get_type ())
G_DECLARE_FINAL_TYPE (TwRowChooser, tw_row_chooser, TW, ROW_CHOOSER, GtkPopover)

/* The table called `first`, which may be NULL, comes before the others. */
TwRowChooser *tw_row_chooser_new (const char *first);

/* For the next time that it opens. */
void tw_row_chooser_offer (TwRowChooser *self, const TwAdventure *adventure);
