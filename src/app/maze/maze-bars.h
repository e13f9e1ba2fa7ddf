/* The bars that open under the maze's canvas, and leave it in view: one to generate a maze, one to line up a tracing.
 */

#pragma once

#include "app/shell/window.h"
#include "app/widgets/button-keys.h"

/* Holds both, and shows each while it is in use. */
GtkWidget *tw_maze_bars_new (const TwShared *shared);

GtkWidget *tw_generate_panel_new (const TwShared *shared);
GtkWidget *tw_tracing_panel_new (const TwShared *shared);

/* Puts a picture under the shown floor, or says why not. */
void tw_tracing_import (TwWindow *window, GFile *file);

enum {
  TW_KEY_KEEP_PROPORTIONS,
};

extern const TwKey tw_tracing_keys[];
