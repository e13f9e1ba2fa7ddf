/* One adventure's window: the header bar and the pages. What its buttons do is in the tables of actions.h. */

#pragma once

#include "app/shell/workspace.h"

#define TW_TYPE_WINDOW (tw_window_get_type ())
G_DECLARE_FINAL_TYPE (TwWindow, tw_window, TW, WINDOW, AdwApplicationWindow)

/* Holds an empty floor, ready to draw in. */
TwWindow *tw_window_new (GtkApplication *application);

TwDocument *tw_window_get_document (TwWindow *self);

TwPage tw_window_get_page (TwWindow *self);
void tw_window_show_page (TwWindow *self, TwPage page);
void tw_window_show_page_named (TwWindow *self, const char *name);

GtkWidget *tw_window_get_page_widget (TwWindow *self, TwPage page);

/* Whether the page that is shown has a workspace of its own. */
gboolean tw_window_has_canvas (TwWindow *self);

/* For TW_PAGE_ANY, those of the page that is shown or, if that has no canvas, of the Maze page. A page's widgets are
 * built when they are first shown or asked for, but its editor is always there. */
TwWorkspace *tw_window_get_workspace (TwWindow *self, TwPage page);
gpointer tw_window_get_editor (TwWindow *self, TwPage page);

gboolean tw_window_get_panels_shown (TwWindow *self);
void tw_window_set_panels_shown (TwWindow *self, gboolean shown);

/* Replaces the adventure; see tw_document_reset. */
void tw_window_load (TwWindow *self, const TwAdventure *adventure, GFile *file, const char *name);

void tw_window_show_recent (TwWindow *self);

/* All of these take plain text. */
void tw_window_flash (TwWindow *self, const char *text);
void tw_window_toast (TwWindow *self, const char *text);
void tw_window_show_toast (TwWindow *self, AdwToast *toast); /* takes it over */
void tw_window_tell (TwWindow *self, const char *heading, const char *body);
void tw_window_show_error (TwWindow *self, const char *heading, const GError *error);
