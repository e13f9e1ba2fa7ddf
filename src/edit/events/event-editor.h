/* What the Events page is doing: which table it shows, searched and sorted how, and which event is chosen. Each change
 * to the table is one step.
 *
 * Signal: "changed" when any of that changes. Changes to the adventure come from the document. */

#pragma once

#include "edit/core/document.h"
#include "model/events/event-templates.h"

typedef enum {
  TW_COLUMN_ID,
  TW_COLUMN_NAME,
  TW_COLUMN_WORDS,
  TW_COLUMN_USES,
  TW_N_COLUMNS
} TwEventColumn;

typedef struct {
  char *search; /* never NULL */
  TwEventColumn column;
  gboolean descending;
} TwEventView;

typedef struct {
  const TwEvent *event;
  char *title, *words;
  int uses;
  int floor; /* of its first tile, or else of the table */
} TwEventRow;

#define TW_TYPE_EVENT_EDITOR (tw_event_editor_get_type ())
G_DECLARE_FINAL_TYPE (TwEventEditor, tw_event_editor, TW, EVENT_EDITOR, GObject)

TwEventEditor *tw_event_editor_new (TwDocument *document);
TwDocument *tw_event_editor_get_document (TwEventEditor *self);
const TwAdventure *tw_event_editor_get_adventure (TwEventEditor *self);

/* The floor whose table is shown. The table is NULL if each floor has its own and there are no floors. */
int tw_event_editor_get_floor (TwEventEditor *self);
const GPtrArray *tw_event_editor_get_table (TwEventEditor *self);

/* The chosen event or, if that is gone, the nearest. NULL if the table is empty. */
const TwEvent *tw_event_editor_get_event (TwEventEditor *self);
TwPlace tw_event_editor_get_place (TwEventEditor *self);

/* The tiles of that event, as an array of TwLocation. */
GArray *tw_event_editor_list_uses (TwEventEditor *self);

/* Ends a search that would hide the event. */
void tw_event_editor_choose (TwEventEditor *self, int floor, int id);

const TwEventView *tw_event_editor_get_view (TwEventEditor *self);
void tw_event_editor_search (TwEventEditor *self, const char *words);

/* The same column again turns the order round. */
void tw_event_editor_sort (TwEventEditor *self, TwEventColumn column);

/* An array of TwEventRow, valid until the next change. */
GArray *tw_event_editor_list_rows (TwEventEditor *self);

/* Each chooses the new event. TW_N_TEMPLATES adds one with an empty rule. An `id` of 0 takes the first that is free. */
gboolean tw_event_editor_add (TwEventEditor *self, TwTemplate kind, int id, GError **error);
gboolean tw_event_editor_duplicate (TwEventEditor *self, GError **error);

/* Takes it off its tiles too. */
void tw_event_editor_delete (TwEventEditor *self);

gboolean tw_event_editor_set_scope (TwEventEditor *self, TwEventScope scope, GError **error);
void tw_event_editor_set_start_keys (TwEventEditor *self, const char *const *names);

/* The first of the sorted `keys` that begins with what was typed; NULL if there is none, or it is one already. */
const char *tw_keys_complete (const char *const *keys, const char *typed);
