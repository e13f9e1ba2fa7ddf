#include "model/events/event-table.h"

#include "base/error.h"

int
tw_adventure_count_tables (const TwAdventure *self)
{
  return self->event_scope == TW_SCOPE_FLOOR ? tw_adventure_count_floors (self) : 1;
}

const GPtrArray *
tw_adventure_get_events (const TwAdventure *self, int floor)
{
  return self->event_scope == TW_SCOPE_FLOOR ? tw_adventure_get_floor (self, floor)->events : self->events;
}

GPtrArray *
tw_adventure_edit_events (TwAdventure *self, int floor)
{
  return self->event_scope == TW_SCOPE_FLOOR ? tw_adventure_edit_floor (self, floor)->events : self->events;
}

void
tw_adventure_get_table_floors (const TwAdventure *self, int floor, int *first, int *end)
{
  *first = self->event_scope == TW_SCOPE_FLOOR ? floor : 0;
  *end = self->event_scope == TW_SCOPE_FLOOR ? floor + 1 : tw_adventure_count_floors (self);
}

static guint
seek (const GPtrArray *table, int id)
{
  guint low = 0, high = table->len;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (((const TwEvent *) table->pdata[middle])->id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const TwEvent *
tw_events_find (const GPtrArray *table, int id)
{
  guint index = id ? seek (table, id) : table->len;
  const TwEvent *event = index < table->len ? table->pdata[index] : NULL;

  return event && event->id == id ? event : NULL;
}

const TwEvent *
tw_adventure_find_event (const TwAdventure *self, int floor, int id)
{
  return tw_events_find (tw_adventure_get_events (self, floor), id);
}

const TwEvent *
tw_adventure_get_event_at (const TwAdventure *self, TwLocation at)
{
  const TwTile *tile = tw_adventure_find_tile (self, at);

  return tile ? tw_adventure_find_event (self, at.floor, (int) tw_tile_get (tile, TW_FIELD_EVENT)) : NULL;
}

TwEvent *
tw_adventure_edit_event (TwAdventure *self, int floor, int id)
{
  GPtrArray *table = tw_adventure_edit_events (self, floor);

  g_assert (tw_events_find (table, id));

  return tw_part_edit (&table->pdata[seek (table, id)]);
}

void
tw_events_put (GPtrArray *table, int id, TwEvent *event)
{
  guint index = seek (table, id);

  g_return_if_fail (id >= 1 && id <= TW_MAX_EVENT);

  if (tw_events_find (table, id))
    g_ptr_array_remove_index (table, index);
  if (!event)
    return;
  if (event->id != id)
    ((TwEvent *) tw_part_edit (&event))->id = id;
  g_ptr_array_insert (table, (int) index, event);
}

void
tw_adventure_delete_event (TwAdventure *self, int floor, int id)
{
  g_autoptr (GArray) uses = tw_adventure_list_uses (self, floor, id);

  for (guint i = 0; i < uses->len; i++)
    tw_tile_set (tw_adventure_edit_tile (self, g_array_index (uses, TwLocation, i)), TW_FIELD_EVENT, 0);
  tw_events_put (tw_adventure_edit_events (self, floor), id, NULL);
}

int
tw_events_find_free_id (const GPtrArray *table, const TwEventCounts *reserved, GError **error)
{
  for (int id = 1; id <= TW_MAX_EVENT; id++)
    if (!reserved->of[id] && !tw_events_find (table, id))
      return id;
  g_set_error (error, TW_ERROR, TW_ERROR_TABLE_FULL,
               _ ("this needs another event, and all 255 ids of the event table are in use"));
  return 0;
}

int
tw_adventure_find_free_id (const TwAdventure *self, int floor, GError **error)
{
  TwEventCounts uses = tw_adventure_count_uses (self, floor);

  return tw_events_find_free_id (tw_adventure_get_events (self, floor), &uses, error);
}

int
tw_events_adopt (GPtrArray *table, const TwEvent *event, const TwEventCounts *reserved, GError **error)
{
  const TwEvent *namesake = tw_events_find (table, event->id);
  int id = event->id;

  if (namesake && tw_event_is_alike (namesake, event))
    return id;
  for (guint i = 0; i < table->len; i++)
    if (tw_event_is_alike (table->pdata[i], event))
      return ((const TwEvent *) table->pdata[i])->id;
  if (!id || namesake || reserved->of[id])
    id = tw_events_find_free_id (table, reserved, error);
  if (id)
    tw_events_put (table, id, tw_part_duplicate (event));
  return id;
}

int
tw_adventure_adopt_event (TwAdventure *self, int floor, const TwEvent *event, GError **error)
{
  TwEventCounts uses = tw_adventure_count_uses (self, floor);

  return tw_events_adopt (tw_adventure_edit_events (self, floor), event, &uses, error);
}

static void
add_uses (TwEventCounts *uses, const TwFloor *floor)
{
  for (int i = 0; i < floor->width * floor->height; i++) {
    guint id = tw_tile_get (&floor->tiles[i], TW_FIELD_EVENT);

    if (id)
      uses->of[id]++;
  }
}

TwEventCounts
tw_floor_count_uses (const TwFloor *floor)
{
  TwEventCounts uses = { 0 };

  add_uses (&uses, floor);
  return uses;
}

TwEventCounts
tw_adventure_count_uses (const TwAdventure *self, int floor)
{
  TwEventCounts uses = { 0 };
  int end;

  for (tw_adventure_get_table_floors (self, floor, &floor, &end); floor < end; floor++)
    add_uses (&uses, tw_adventure_get_floor (self, floor));
  return uses;
}

GArray *
tw_adventure_list_uses (const TwAdventure *self, int floor, int id)
{
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (TwLocation));
  int end;

  for (tw_adventure_get_table_floors (self, floor, &floor, &end); floor < end; floor++) {
    const TwFloor *tiles = tw_adventure_get_floor (self, floor);
    TwRect bounds = tw_floor_get_bounds (tiles);

    TW_FOR_EACH_POINT (at, bounds)
      if ((int) tw_tile_get (tw_floor_get (tiles, at), TW_FIELD_EVENT) == id)
        g_array_append_vals (uses, &(TwLocation){ at.x, at.y, floor }, 1);
  }
  return uses;
}

static gboolean
split_table (TwAdventure *self, GError **error)
{
  TwEventCounts anywhere = tw_adventure_count_uses (self, 0);

  if (self->events->len && !self->floors->len)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the adventure has no floors"));
  for (guint i = 0; i < self->events->len; i++)
    if (!tw_event_check_nesting (self->events->pdata[i], error))
      return FALSE;
  for (int floor = 0; floor < tw_adventure_count_floors (self); floor++) {
    TwEventCounts here = tw_floor_count_uses (tw_adventure_get_floor (self, floor));

    for (guint i = 0; i < self->events->len; i++) {
      const TwEvent *event = self->events->pdata[i];

      if (here.of[event->id] || (floor == 0 && !anywhere.of[event->id]))
        g_ptr_array_add (tw_adventure_edit_floor (self, floor)->events, tw_part_duplicate (event));
    }
  }
  g_ptr_array_set_size (self->events, 0);
  return TRUE;
}

/* An id that is undefined on some floor is kept out of the merged table, so that its tiles gain no event by chance. */
static TwEventCounts
find_undefined (const TwAdventure *self)
{
  TwEventCounts undefined = { 0 };

  for (int floor = 0; floor < tw_adventure_count_floors (self); floor++) {
    TwEventCounts uses = tw_adventure_count_uses (self, floor);

    for (int id = 1; id <= TW_MAX_EVENT; id++)
      undefined.of[id] |= uses.of[id] && !tw_adventure_find_event (self, floor, id);
  }
  return undefined;
}

static gboolean
merge_tables (TwAdventure *self, GError **error)
{
  int n_floors = tw_adventure_count_floors (self);
  g_autofree TwEventCounts *new_ids = g_new0 (TwEventCounts, n_floors);
  g_autoptr (GPtrArray) merged = tw_part_list_new ();
  TwEventCounts undefined = find_undefined (self);

  for (int floor = 0; floor < n_floors; floor++) {
    const GPtrArray *table = tw_adventure_get_events (self, floor);

    for (guint i = 0; i < table->len; i++) {
      const TwEvent *event = table->pdata[i];

      new_ids[floor].of[event->id] = tw_events_adopt (merged, event, &undefined, NULL);
      if (!new_ids[floor].of[event->id])
        return tw_fail (error, TW_ERROR_TABLE_FULL,
                        _ ("the floors have more different events than the 255 ids of one table"));
    }
  }
  for (int index = 0; index < n_floors; index++) {
    TwFloor *floor = tw_adventure_edit_floor (self, index);

    for (int i = 0; i < floor->width * floor->height; i++) {
      int id = new_ids[index].of[tw_tile_get (&floor->tiles[i], TW_FIELD_EVENT)];

      if (id)
        tw_tile_set (&floor->tiles[i], TW_FIELD_EVENT, id);
    }
    g_ptr_array_set_size (floor->events, 0);
  }
  g_ptr_array_extend_and_steal (self->events, g_steal_pointer (&merged));
  return TRUE;
}

gboolean
tw_adventure_set_event_scope (TwAdventure *self, TwEventScope scope, GError **error)
{
  if (scope != self->event_scope && !(scope == TW_SCOPE_FLOOR ? split_table : merge_tables) (self, error))
    return FALSE;
  self->event_scope = scope;
  return TRUE;
}
