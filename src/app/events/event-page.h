/* The Events page: the lists of events, gates and keys, and the form of what is chosen. */

#pragma once

#include "app/events/event-form.h"
#include "app/shell/registry.h"
#include "app/shell/window.h"

extern const TwFeature tw_events_feature;

/* For the Maze page's Events layer. */
GtkWidget *tw_event_brush_panel_new (const TwShared *shared);

TwEventForm *tw_event_page_get_form (TwWindow *window);

void tw_event_page_focus_table (TwWindow *window);
void tw_event_page_focus_search (TwWindow *window, const char *target);

/* Goes to the Maze page, and to the chosen gate. */
void tw_event_page_show_gate (TwWindow *window, const char *target);

extern const TwActionTable tw_event_map_actions, tw_event_actions, tw_event_scope_actions;
