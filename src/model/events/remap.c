#include "model/events/remap.h"

/* A tile, and which of its event's versions it needs. */
typedef struct {
  TwLocation at;
  int id;
  guint version;
} Use;

typedef struct {
  GPtrArray *versions[TW_MAX_EVENT + 1];
  GArray *uses;
} Survey;

static TwSide
turn_side (const TwRemap *self, TwSide side)
{
  for (int i = 0; i < self->n_transforms && side != TW_NO_SIDE; i++)
    side = tw_transform_side (self->transforms[i], side);
  return side;
}

static gboolean
is_in_line (TwLocation a, TwLocation b)
{
  return a.x == b.x && a.y == b.y;
}

static void
remap_destination (const TwRemap *self, const TwActionIter *iter, TwLocation was, TwLocation now, TwEvent **result)
{
  const TwAction *action = iter->action;
  TwLocation old = tw_action_get_destination (action, 0, was);
  TwLocation to = old.floor < 0 ? old : self->follow (self, old);

  if (action->relative && was.floor < 0)
    return;
  /* A link inside a floor that was duplicated stays inside the copy. */
  if (was.floor >= 0 && old.floor == was.floor && !self->turns && to.floor >= 0)
    to.floor = now.floor;
  if (tw_location_equal (to, tw_action_get_destination (action, 0, now)))
    return;
  if (action->relative && is_in_line (to, now) && to.floor >= 0)
    tw_action_set_floors (tw_action_iter_edit (iter, result), to.floor - now.floor);
  else
    tw_action_set_to (tw_action_iter_edit (iter, result), to.floor < 0 ? TW_NO_LOCATION : to);
}

/* An elevator keeps its x and y, so a stop that is no longer in line becomes stairs to the same tile. */
static void
remap_stops (const TwRemap *self, const TwActionIter *iter, TwLocation was, TwLocation now, TwEvent **result)
{
  int count = tw_action_count_stops (iter->action), n_kept = 0;
  g_autofree int *kept = g_new (int, count);
  g_autoptr (GPtrArray) stairs = tw_part_list_new ();
  gboolean changed = FALSE;

  for (int i = 0; i < count; i++) {
    TwLocation old = tw_action_get_destination (iter->action, i, was);
    TwLocation to = old.floor < 0 ? old : self->follow (self, old);

    /* Without a tile there is no x and y, and only a change of floors matters. */
    if (was.floor < 0 && self->turns)
      to = old;
    if (was.floor < 0 || to.floor < 0 || is_in_line (to, now)) {
      kept[n_kept++] = to.floor;
      changed |= to.floor != old.floor;
    } else {
      g_ptr_array_add (stairs, tw_action_new (TW_ACTION_STAIRS));
      tw_action_set_to (stairs->pdata[stairs->len - 1], to);
    }
  }
  if (changed || stairs->len)
    tw_action_set_stops (tw_action_iter_edit (iter, result), kept, n_kept);
  for (guint i = 0; i < stairs->len; i++)
    g_ptr_array_insert (tw_event_edit_branch (*result, &iter->path),
                        (int) (iter->path.steps[iter->path.depth].action + 1 + i), tw_part_ref (stairs->pdata[i]));
}

TwEvent *
tw_remap_event (const TwRemap *self, const TwEvent *event, TwLocation was, TwLocation now, gboolean turned)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (TwActionIter));
  TwEvent *result = tw_part_ref (event);

  for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);)
    if (tw_action_count_destinations (iter.action))
      g_array_append_val (moves, iter);
  /* Backwards, since an elevator may insert actions after itself. */
  for (guint i = moves->len; i-- > 0;) {
    const TwActionIter *iter = &g_array_index (moves, TwActionIter, i);

    (iter->action->stops ? remap_stops : remap_destination) (self, iter, was, now, &result);
  }
  for (guint i = 0; turned && i < event->rules->len; i++) {
    TwSide side = tw_rule_get_side (event->rules->pdata[i]);

    if (turn_side (self, side) != side)
      tw_event_edit_rule (tw_part_edit (&result), i)->side = turn_side (self, side);
  }
  return result;
}

static void
survey_floor (const TwRemap *self, const TwAdventure *adventure, int index, Survey *survey)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, index);
  const GPtrArray *table = tw_adventure_get_events (adventure, index);
  TwRect bounds = tw_floor_get_bounds (floor);

  TW_FOR_EACH_POINT (at, bounds) {
    Use use = { tw_location (at, index), (int) tw_tile_get (tw_floor_get (floor, at), TW_FIELD_EVENT), 0 };
    const TwEvent *event = tw_events_find (table, use.id);
    g_autoptr (TwEvent) version = NULL;
    gboolean turned = FALSE;
    GPtrArray *versions;
    TwLocation was;

    if (!event)
      continue;
    was = self->trace (self, use.at, &turned);
    version = tw_remap_event (self, event, was, use.at, turned);
    if (!survey->versions[use.id])
      survey->versions[use.id] = tw_part_list_new ();
    versions = survey->versions[use.id];
    /* More versions than ids cannot be placed, so there is no need to tell them apart. */
    if (versions->len > TW_MAX_EVENT)
      continue;
    if (!g_ptr_array_find_with_equal_func (versions, version, tw_part_equal, &use.version)) {
      use.version = versions->len;
      g_ptr_array_add (versions, g_steal_pointer (&version));
    }
    g_array_append_val (survey->uses, use);
  }
}

/* An event keeps its id for the tiles where it need not change, or else for its first tile. */
static void
update_events (const TwRemap *self, TwAdventure *adventure, int floor, const Survey *survey)
{
  for (int id = 1; id <= TW_MAX_EVENT; id++) {
    const TwEvent *event = tw_adventure_find_event (adventure, floor, id);
    GPtrArray *versions = survey->versions[id];
    g_autoptr (TwEvent) updated = NULL;

    if (!event || (versions && g_ptr_array_find (versions, event, NULL)))
      continue;
    updated =
      versions ? tw_part_ref (versions->pdata[0]) : tw_remap_event (self, event, TW_NO_LOCATION, TW_NO_LOCATION, FALSE);
    if (updated != event)
      tw_events_put (tw_adventure_edit_events (adventure, floor), id, g_steal_pointer (&updated));
  }
}

static gboolean
split_events (TwAdventure *adventure, int floor, const Survey *survey, GError **error)
{
  TwEventCounts reserved = tw_adventure_count_uses (adventure, floor);
  g_autofree TwEventCounts *new_ids = g_new0 (TwEventCounts, TW_MAX_EVENT + 1);

  for (guint i = 0; i < survey->uses->len; i++) {
    const Use *use = &g_array_index (survey->uses, Use, i);
    const TwEvent *version = survey->versions[use->id]->pdata[use->version];
    int *id = &new_ids[use->id].of[use->version];

    if (version == tw_adventure_find_event (adventure, floor, use->id))
      continue;
    if (!*id)
      *id = tw_events_adopt (tw_adventure_edit_events (adventure, floor), version, &reserved, error);
    if (!*id)
      return FALSE;
    tw_tile_set (tw_adventure_edit_tile (adventure, use->at), TW_FIELD_EVENT, *id);
  }
  return TRUE;
}

static gboolean
remap_table (const TwRemap *self, TwAdventure *adventure, int floor, GError **error)
{
  Survey survey = { .uses = g_array_new (FALSE, FALSE, sizeof (Use)) };
  gboolean done;
  int index, end;

  for (tw_adventure_get_table_floors (adventure, floor, &index, &end); index < end; index++)
    survey_floor (self, adventure, index, &survey);
  update_events (self, adventure, floor, &survey);
  done = split_events (adventure, floor, &survey, error);
  for (int id = 1; id <= TW_MAX_EVENT; id++)
    g_clear_pointer (&survey.versions[id], g_ptr_array_unref);
  g_array_unref (survey.uses);
  return done;
}

static void
remap_entrances (const TwRemap *self, TwAdventure *adventure)
{
  for (int i = 0; i < (int) adventure->entrances->len; i++) {
    const TwEntrance *old = tw_adventure_get_entrance (adventure, i);
    TwLocation at = old->at.floor < 0 ? old->at : self->follow (self, old->at);
    TwSide facing = self->turns && self->turns (self, old->at) ? turn_side (self, old->facing) : old->facing;

    if (!tw_location_equal (at, old->at) || facing != old->facing) {
      TwEntrance *entrance = tw_adventure_edit_entrance (adventure, i);

      entrance->at = at;
      entrance->facing = facing;
    }
  }
}

static void
remap_intents (const TwRemap *self, GPtrArray *intents)
{
  for (guint i = intents->len; i-- > 0;) {
    TwLocation was = ((const TwIntent *) intents->pdata[i])->at;
    TwLocation at = was.floor < 0 ? was : self->follow (self, was);

    if (was.floor >= 0 && at.floor < 0)
      g_ptr_array_remove_index (intents, i);
    else if (!tw_location_equal (at, was))
      ((TwIntent *) tw_part_edit (&intents->pdata[i]))->at = at;
  }
}

gboolean
tw_remap_apply (const TwRemap *self, TwAdventure *adventure, GError **error)
{
  for (int floor = 0; floor < tw_adventure_count_tables (adventure); floor++)
    if (tw_adventure_get_events (adventure, floor)->len && !remap_table (self, adventure, floor, error))
      return FALSE;
  remap_entrances (self, adventure);
  remap_intents (self, adventure->intents);
  return TRUE;
}
