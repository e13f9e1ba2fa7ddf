/* A window's header bar, with its main menu. It drops words and then buttons as the window narrows. */

#pragma once

#include "edit/maze/maze-editor.h"

#include <adwaita.h>

#define TW_TYPE_HEADER_BAR (tw_header_bar_get_type ())
G_DECLARE_FINAL_TYPE (TwHeaderBar, tw_header_bar, TW, HEADER_BAR, AdwBin)

/* The problem count comes from that editor's checker. */
void tw_header_bar_watch (TwHeaderBar *self, TwMazeEditor *editor);
void tw_header_bar_add_page (TwHeaderBar *self, AdwViewStack *stack, AdwViewStackPage *page);

void tw_header_bar_show_recent (TwHeaderBar *self);

/* `name` is the file's, as the window's title has it. */
void tw_header_bar_update (TwHeaderBar *self, TwDocument *document, const char *name);

/* May be called during layout. */
void tw_header_bar_fit (TwHeaderBar *self, int width);
