/* The tables that tiles look their events up in: one for the adventure, or one for each floor, always in id order.
 *
 * A `floor` here chooses the table that serves that floor. With one table for the adventure it is ignored, so the
 * tables are those of floors 0 up to tw_adventure_count_tables. */

#pragma once

#include "model/events/event.h"

/* A number for each id that a tile can hold. */
typedef struct {
  int of[TW_MAX_EVENT + 1];
} TwEventCounts;

int tw_adventure_count_tables (const TwAdventure *self);
const GPtrArray *tw_adventure_get_events (const TwAdventure *self, int floor);
GPtrArray *tw_adventure_edit_events (TwAdventure *self, int floor);

/* The indices of the floors that share a floor's table, from `first` up to but without `end`. */
void tw_adventure_get_table_floors (const TwAdventure *self, int floor, int *first, int *end);

/* NULL if there is none. */
const TwEvent *tw_events_find (const GPtrArray *table, int id);
const TwEvent *tw_adventure_find_event (const TwAdventure *self, int floor, int id);
const TwEvent *tw_adventure_get_event_at (const TwAdventure *self, TwLocation at);
TwEvent *tw_adventure_edit_event (TwAdventure *self, int floor, int id);

/* Takes over an event, and replaces any of that id; NULL only removes. Tiles are left alone. */
void tw_events_put (GPtrArray *table, int id, TwEvent *event);

/* Removes an event from its table and from every tile that has it. */
void tw_adventure_delete_event (TwAdventure *self, int floor, int id);

/* The lowest id that neither the table nor a tile has. Where this and the next two give 0, the error is
 * TW_ERROR_TABLE_FULL. */
int tw_adventure_find_free_id (const TwAdventure *self, int floor, GError **error);

/* The id of an event that is alike, after adding a copy if there was none. The copy keeps its id if that is free. */
int tw_adventure_adopt_event (TwAdventure *self, int floor, const TwEvent *event, GError **error);

/* The same for many events in turn: `reserved` is nonzero for the ids that a copy must not take. */
int tw_events_adopt (GPtrArray *table, const TwEvent *event, const TwEventCounts *reserved, GError **error);

/* The lowest id that is neither in the table nor reserved. */
int tw_events_find_free_id (const GPtrArray *table, const TwEventCounts *reserved, GError **error);

/* How many tiles have each id, whether or not it is in the table. */
TwEventCounts tw_floor_count_uses (const TwFloor *floor);
TwEventCounts tw_adventure_count_uses (const TwAdventure *self, int floor);

/* An array of TwLocation, in order. */
GArray *tw_adventure_list_uses (const TwAdventure *self, int floor, int id);

/* Each floor gets the events of its tiles, and the first also the unused ones. The other way, events that are alike
 * merge and tiles are renumbered where ids clash. On failure nothing has changed. */
gboolean tw_adventure_set_event_scope (TwAdventure *self, TwEventScope scope, GError **error);
