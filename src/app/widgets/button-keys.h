/* Keys that press a button, for the buttons that are no action of the window: those of a dialog, and those that a form
 * has many of. A row gives the key, the tooltip, the accessible name and a line in the list of shortcuts. */

#pragma once

#include <gtk/gtk.h>

/* The keys of every list, also of events, rules and palettes. */
#define TW_LIST_ADD_KEY "<Control><Shift>n"
#define TW_LIST_DUPLICATE_KEY "<Control>d"
#define TW_LIST_RENAME_KEY "F2"
#define TW_LIST_RAISE_KEY "<Alt>Up"
#define TW_LIST_LOWER_KEY "<Alt>Down"
#define TW_LIST_DELETE_KEY "<Control>Delete"

typedef struct {
  const char *label; /* untranslated */
  const char *shortcut;
} TwKey;

/* The key works while the keyboard is inside `scope`, an ancestor of the button, and the innermost scope has it even
 * if its button is hidden. With NULL it works in all of the button's window or dialog, while the button shows. A
 * widget that is no button gets the keyboard instead of a press, and keeps its own name. */
void tw_button_set_key (GtkWidget *button, const TwKey *key, GtkWidget *scope);
