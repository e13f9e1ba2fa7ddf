/* A window's header bar, with its main menu. It drops words and then buttons as the window narrows. */

#pragma once

#include "edit/core/document.h"

#include <adwaita.h>

#define TW_TYPE_HEADER_BAR (tw_header_bar_get_type ())
G_DECLARE_FINAL_TYPE (TwHeaderBar, tw_header_bar, TW, HEADER_BAR, AdwBin)

/* The recent files go under Open, and the formats at the start of Export. */
void tw_header_bar_set_recent_menu (TwHeaderBar *self, GMenuModel *menu);
GMenu *tw_header_bar_get_export_menu (TwHeaderBar *self);

/* Before the other buttons at its end. */
void tw_header_bar_add_button (TwHeaderBar *self, GtkWidget *button);
void tw_header_bar_add_page (TwHeaderBar *self, AdwViewStack *stack, AdwViewStackPage *page, const char *shortcut);

void tw_header_bar_show_recent (TwHeaderBar *self);

/* `name` is the file's, as the window's title has it. */
void tw_header_bar_update (TwHeaderBar *self, TwDocument *document, const char *name);

/* May be called during layout. */
void tw_header_bar_fit (TwHeaderBar *self, int width);
