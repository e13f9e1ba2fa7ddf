/* The header bar's tabs, one for each page of a stack. AdwViewSwitcher makes every tab as wide as the widest, which in
 * a wordy language leaves no room for four; these are each as wide as their own name, and can do without it. */

#pragma once

#include <adwaita.h>

/* `switcher` is a box with the role of a tab list. Add the stack's pages in order, and Alt with a digit is their key.
 */
void tw_page_switcher_add (GtkBox *switcher, AdwViewStack *stack, AdwViewStackPage *page, const char *shortcut);

void tw_page_switcher_show_names (GtkBox *switcher, gboolean shown);
