/* The part of relink.h that is about whole floors, and about events that change tables. */

#include "model/events/relink.h"

#include "model/events/remap.h"

#include <string.h>

typedef struct {
  TwRemap remap;
  const GPtrArray *before, *after;
  int growth;       /* added to a floor past the last, to keep it there */
  gboolean foreign; /* the floors before are another adventure's */
  int copy;         /* the index of a duplicate of the floor before it, or 0 */
} Reorder;

static int
find_same (const GPtrArray *in, const GPtrArray *from, int index)
{
  return tw_part_list_find (in, ((const TwPart *) from->pdata[index])->id);
}

static TwLocation
follow_floor (const TwRemap *remap, TwLocation was)
{
  const Reorder *self = (const Reorder *) remap;

  if (was.floor < (int) self->before->len)
    was.floor = find_same (self->after, self->before, was.floor);
  else
    was.floor = self->foreign ? TW_NO_FLOOR : MIN (was.floor + self->growth, TW_FARTHEST - 1);
  return was.floor < 0 ? TW_NO_LOCATION : was;
}

static TwLocation
trace_floor (const TwRemap *remap, TwLocation now, G_GNUC_UNUSED gboolean *turned)
{
  const Reorder *self = (const Reorder *) remap;

  now.floor = find_same (self->before, self->after, self->copy && now.floor == self->copy ? now.floor - 1 : now.floor);
  return now;
}

static Reorder
compare_floors (const GPtrArray *before, const GPtrArray *after)
{
  return (Reorder){ .remap = { .follow = follow_floor, .trace = trace_floor },
                    .before = before,
                    .after = after,
                    .growth = (int) after->len - (int) before->len };
}

/* Stand-ins with the floors' ids: holding the floors themselves would make every write to one copy it. */
static GPtrArray *
list_ids (const TwAdventure *adventure)
{
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < adventure->floors->len; i++)
    g_ptr_array_add (ids, g_memdup2 (adventure->floors->pdata[i], sizeof (TwPart)));
  return ids;
}

static gboolean
follow_floors (TwAdventure *self, const GPtrArray *before, GError **error)
{
  Reorder reorder = compare_floors (before, self->floors);

  return tw_remap_apply (&reorder.remap, self, error);
}

gboolean
tw_relink_move_floor (TwAdventure *self, int from, int to, GError **error)
{
  g_autoptr (GPtrArray) before = list_ids (self);

  tw_part_list_move (self->floors, from, to);
  return follow_floors (self, before, error);
}

gboolean
tw_relink_delete_floor (TwAdventure *self, int index, GError **error)
{
  g_autoptr (GPtrArray) before = list_ids (self);

  g_ptr_array_remove_index (self->floors, index);
  return follow_floors (self, before, error);
}

gboolean
tw_relink_insert_floor (TwAdventure *self, int index, const TwFloor *floor, GError **error)
{
  g_autoptr (GPtrArray) before = list_ids (self);

  g_ptr_array_insert (self->floors, index, tw_part_ref (floor));
  return index == (int) before->len || follow_floors (self, before, error);
}

gboolean
tw_relink_duplicate_floor (TwAdventure *self, int index, GError **error)
{
  g_autoptr (GPtrArray) before = list_ids (self);
  Reorder reorder;

  g_ptr_array_insert (self->floors, index + 1, tw_part_duplicate (tw_adventure_get_floor (self, index)));
  reorder = compare_floors (before, self->floors);
  reorder.copy = index + 1;
  if (!tw_remap_apply (&reorder.remap, self, error))
    return FALSE;
  for (guint i = 0, count = self->intents->len; i < count; i++) {
    if (((const TwIntent *) self->intents->pdata[i])->at.floor == index) {
      TwIntent *copy = tw_part_duplicate (self->intents->pdata[i]);

      copy->at.floor = index + 1;
      g_ptr_array_add (self->intents, copy);
    }
  }
  return TRUE;
}

TwEvent *
tw_relink_bring_event (const TwAdventure *self, const TwAdventure *source, const TwEvent *event)
{
  Reorder reorder = compare_floors (source->floors, self->floors);

  reorder.foreign = source->part.id != self->part.id;
  return tw_remap_event (&reorder.remap, event, TW_NO_LOCATION, TW_NO_LOCATION, FALSE);
}

gboolean
tw_relink_bring_events (TwAdventure *self, int floor, const TwAdventure *source, int source_floor, TwTile *tiles,
                        gsize n_tiles, GError **error)
{
  TwEventCounts reserved = tw_adventure_count_uses (self, floor), wanted = { 0 }, new_ids = { 0 };
  GPtrArray *table = tw_adventure_edit_events (self, floor);

  for (gsize i = 0; i < n_tiles; i++)
    wanted.of[tw_tile_get (&tiles[i], TW_FIELD_EVENT)] = TRUE;
  for (int id = 1; id <= TW_MAX_EVENT; id++) {
    const TwEvent *event = wanted.of[id] ? tw_adventure_find_event (source, source_floor, id) : NULL;
    g_autoptr (TwEvent) moved = event ? tw_relink_bring_event (self, source, event) : NULL;

    if (moved && (self->event_scope == TW_SCOPE_ADVENTURE || tw_event_check_nesting (moved, error)))
      new_ids.of[id] = tw_events_adopt (table, moved, &reserved, error);
    if (moved && !new_ids.of[id])
      return FALSE;
  }
  /* An undefined event stays undefined. */
  for (int id = 1; id <= TW_MAX_EVENT; id++) {
    if (!wanted.of[id] || new_ids.of[id])
      continue;
    new_ids.of[id] = tw_events_find (table, id) ? tw_events_find_free_id (table, &wanted, error) : id;
    if (!new_ids.of[id])
      return FALSE;
  }
  for (gsize i = 0; i < n_tiles; i++)
    tw_tile_set (&tiles[i], TW_FIELD_EVENT, new_ids.of[tw_tile_get (&tiles[i], TW_FIELD_EVENT)]);
  return TRUE;
}

static void
import_quest (TwAdventure *self, const TwAdventure *source)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  gboolean has_entrance = self->entrances->len > 0;

  for (guint i = 0; !has_entrance && i < source->entrances->len; i++)
    g_ptr_array_add (self->entrances, tw_part_duplicate (source->entrances->pdata[i]));
  for (guint i = 0; i < source->intents->len; i++)
    if (((const TwIntent *) source->intents->pdata[i])->at.floor >= 0)
      g_ptr_array_add (self->intents, tw_part_duplicate (source->intents->pdata[i]));
  for (int i = 0; i < (int) self->start_keys->len; i++)
    g_ptr_array_add (keys, (gpointer) tw_adventure_get_start_key (self, i));
  for (int i = 0; i < (int) source->start_keys->len; i++)
    g_ptr_array_add (keys, (gpointer) tw_adventure_get_start_key (source, i));
  g_ptr_array_add (keys, NULL);
  tw_adventure_set_start_keys (self, (const char *const *) keys->pdata);
}

/* The guest is renumbered by giving it blank floors where the host has its own. The floors then join with a table each,
 * and those merge if the host has one for all. */
gboolean
tw_relink_import_floors (TwAdventure *self, const TwAdventure *source, GError **error)
{
  g_autoptr (TwAdventure) guest = tw_part_duplicate (source);
  g_autoptr (GPtrArray) before = list_ids (guest);
  int first = tw_adventure_count_floors (self);

  if (!tw_adventure_set_event_scope (guest, TW_SCOPE_FLOOR, error))
    return FALSE;
  for (int i = 0; i < first; i++)
    g_ptr_array_insert (guest->floors, 0, tw_floor_new_blank ("", 1, 1));
  if (!follow_floors (guest, before, error))
    return FALSE;

  /* From here on both have the same floors, so bringing events along changes no destination. */
  guest->part.id = self->part.id;
  for (int i = 0; i < tw_adventure_count_floors (guest); i++) {
    gpointer floor = i < first ? tw_part_ref (self->floors->pdata[i]) : tw_part_duplicate (guest->floors->pdata[i]);

    tw_part_unref (guest->floors->pdata[i]);
    guest->floors->pdata[i] = floor;
    if (i >= first)
      g_ptr_array_add (self->floors, tw_part_ref (floor));
  }
  for (int i = first; self->event_scope == TW_SCOPE_ADVENTURE && i < tw_adventure_count_floors (self); i++) {
    TwFloor *floor = tw_adventure_edit_floor (self, i);

    g_ptr_array_set_size (floor->events, 0);
    for (int tile = 0; tile < floor->width * floor->height; tile++)
      tw_tile_set (&floor->tiles[tile], TW_FIELD_EVENT, 0);
  }
  for (int i = first; self->event_scope == TW_SCOPE_ADVENTURE && i < tw_adventure_count_floors (self); i++) {
    TwFloor *floor = tw_adventure_edit_floor (guest, i);
    gsize n_tiles = (gsize) floor->width * floor->height;

    if (!tw_relink_bring_events (self, i, guest, i, floor->tiles, n_tiles, error))
      return FALSE;
    memcpy (tw_adventure_edit_floor (self, i)->tiles, floor->tiles, n_tiles * sizeof (TwTile));
    for (guint event = 0; event < floor->events->len; event++)
      if (!tw_adventure_adopt_event (self, i, floor->events->pdata[event], error))
        return FALSE;
  }
  import_quest (self, guest);
  return TRUE;
}
