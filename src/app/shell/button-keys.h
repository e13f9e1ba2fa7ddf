/* Keys that press a button, for the buttons that are no action of the window: those of a dialog, and those that a form
 * has many of. A row gives the key, the tooltip, the accessible name and a line in the list of shortcuts. */

#pragma once

#include "app/shell/window.h"

typedef enum {
  TW_KEY_KEEP_PROPORTIONS,
  TW_KEY_SET_MENU,
  TW_KEY_ADD_PALETTE,
  TW_KEY_DUPLICATE_PALETTE,
  TW_KEY_RENAME_PALETTE,
  TW_KEY_DELETE_PALETTE,
  TW_KEY_RAISE_RULE,
  TW_KEY_LOWER_RULE,
  TW_KEY_REMOVE_RULE,
  TW_KEY_RAISE_ACTION,
  TW_KEY_LOWER_ACTION,
  TW_KEY_REMOVE_ACTION,
  TW_KEY_KNOWN_KEYS,
  TW_KEY_PICK_DESTINATION,
  TW_KEY_PREVIOUS_PAGE,
  TW_KEY_NEXT_PAGE,
  TW_N_BUTTON_KEYS,
} TwButtonKey;

typedef struct {
  const char *label; /* untranslated */
  const char *shortcut;
  const char *heading; /* untranslated; NULL to be listed with the actions of `page` */
  TwPage page;
} TwButtonKeyInfo;

extern const TwButtonKeyInfo tw_button_keys[TW_N_BUTTON_KEYS];

/* The key works while the keyboard is inside `scope`, an ancestor of the button, and the innermost scope has it even
 * if its button is hidden. With NULL it works in all of the button's window or dialog, while the button shows. A
 * widget that is no button gets the keyboard instead of a press, and keeps its own name. */
void tw_button_set_key (GtkWidget *button, TwButtonKey key, GtkWidget *scope);
