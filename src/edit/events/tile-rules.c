#include "edit/events/tile-rules.h"

static int
get_id (const TwAdventure *adventure, TwLocation at)
{
  return (int) tw_tile_get (tw_adventure_find_tile (adventure, at), TW_FIELD_EVENT);
}

static gboolean
is_alone (const TwAdventure *adventure, TwLocation at)
{
  return get_id (adventure, at) && tw_adventure_count_uses (adventure, at.floor).of[get_id (adventure, at)] == 1;
}

TwEvent *
tw_tile_dup_event (const TwAdventure *adventure, TwLocation at)
{
  const TwEvent *event = tw_adventure_get_event_at (adventure, at);

  return event ? tw_part_duplicate (event) : tw_event_new ("");
}

/* Takes the event off a tile, and out of the table if no other tile has it. */
static void
drop_event (TwAdventure *adventure, TwLocation at)
{
  if (is_alone (adventure, at))
    tw_events_put (tw_adventure_edit_events (adventure, at.floor), get_id (adventure, at), NULL);
  tw_tile_set (tw_adventure_edit_tile (adventure, at), TW_FIELD_EVENT, 0);
}

static gboolean
split_if_full (TwAdventure *adventure, GError **error)
{
  return adventure->event_scope == TW_SCOPE_FLOOR || adventure->floors->len < 2 ||
         tw_adventure_find_free_id (adventure, 0, NULL) ||
         tw_adventure_set_event_scope (adventure, TW_SCOPE_FLOOR, error);
}

gboolean
tw_tile_put_event (TwAdventure *adventure, TwLocation at, const TwEvent *event, GError **error)
{
  const TwEvent *old = tw_adventure_get_event_at (adventure, at);
  int id;

  if (old && tw_event_is_alike (old, event))
    return TRUE;
  if (!event->rules->len) {
    drop_event (adventure, at);
    return TRUE;
  }
  if (old && is_alone (adventure, at)) {
    TwEvent *own = tw_adventure_edit_event (adventure, at.floor, old->id);

    g_ptr_array_unref (own->rules);
    own->rules = tw_member_copy (TW_MEMBER_LIST, event->rules);
    return TRUE;
  }
  id = tw_adventure_adopt_event (adventure, at.floor, event, NULL);
  if (!id && split_if_full (adventure, error))
    id = tw_adventure_adopt_event (adventure, at.floor, event, error);
  if (id)
    tw_tile_set (tw_adventure_edit_tile (adventure, at), TW_FIELD_EVENT, id);
  return id != 0;
}

gboolean
tw_tile_unshare_event (TwAdventure *adventure, TwLocation at, GError **error)
{
  int id;

  if (!tw_adventure_get_event_at (adventure, at) || is_alone (adventure, at))
    return TRUE;
  id = split_if_full (adventure, error) ? tw_adventure_find_free_id (adventure, at.floor, error) : 0;
  if (!id)
    return FALSE;
  if (!is_alone (adventure, at)) {
    TwEvent *own = tw_tile_dup_event (adventure, at);

    tw_events_put (tw_adventure_edit_events (adventure, at.floor), id, own);
    tw_tile_set (tw_adventure_edit_tile (adventure, at), TW_FIELD_EVENT, id);
  }
  return TRUE;
}

TwEvent *
tw_tile_dup_rules (const TwAdventure *adventure, TwThing thing, TwLocation at)
{
  g_autoptr (GArray) rules = tw_thing_list_rules (adventure, thing, at);
  const TwEvent *event = tw_adventure_get_event_at (adventure, at);
  TwEvent *part;

  if (event && rules->len == event->rules->len && (rules->len || thing.kind == TW_THING_EVENT))
    return tw_part_duplicate (event);
  part = tw_event_new ("");
  for (guint i = 0; event && i < rules->len; i++)
    g_ptr_array_add (part->rules, tw_part_duplicate (event->rules->pdata[g_array_index (rules, guint, i)]));
  return part;
}

gboolean
tw_tile_remove_rules (TwAdventure *adventure, TwThing thing, TwLocation at, GError **error)
{
  g_autoptr (GArray) rules = tw_thing_list_rules (adventure, thing, at);
  g_autoptr (TwEvent) event = tw_tile_dup_event (adventure, at);

  if (thing.kind == TW_THING_EVENT && !event->rules->len)
    drop_event (adventure, at);
  for (guint i = rules->len; i-- > 0;)
    g_ptr_array_remove_index (event->rules, g_array_index (rules, guint, i));
  return !rules->len || tw_tile_put_event (adventure, at, event, error);
}

static gboolean
ends_firing (const TwRule *rule)
{
  const GPtrArray *actions = rule->actions[TW_BRANCH_THEN];

  for (guint i = 0; i < actions->len; i++) {
    TwActionKind kind = ((const TwAction *) actions->pdata[i])->kind;

    if (kind == TW_ACTION_WIN || tw_actions[kind].motion == TW_MOTION_FORCED)
      return TRUE;
  }
  return FALSE;
}

gboolean
tw_tile_add_rules (TwAdventure *adventure, TwLocation at, const TwEvent *rules, GError **error)
{
  g_autoptr (TwEvent) event = tw_tile_dup_event (adventure, at);
  guint place = 0;

  if (!rules->rules->len)
    return TRUE;
  if (!tw_adventure_get_event_at (adventure, at))
    return tw_tile_put_event (adventure, at, rules, error);
  while (place < event->rules->len && !ends_firing (event->rules->pdata[place]))
    place++;
  for (guint i = 0; i < rules->rules->len; i++)
    g_ptr_array_insert (event->rules, (int) place++, tw_part_duplicate (rules->rules->pdata[i]));
  return tw_tile_put_event (adventure, at, event, error);
}

static gboolean
holds_action (const TwRule *rule, const TwAction *action)
{
  const GPtrArray *actions = rule->actions[TW_BRANCH_THEN];

  for (guint i = 0; i < actions->len; i++) {
    const TwAction *other = actions->pdata[i];

    if (other == action)
      return TRUE;
    for (guint choice = 0; choice < other->choices->len; choice++)
      if (holds_action (other->choices->pdata[choice], action))
        return TRUE;
  }
  return FALSE;
}

TwAction *
tw_rule_edit_action (TwRule *rule, const TwAction *action)
{
  GPtrArray *actions = rule->actions[TW_BRANCH_THEN];

  for (guint i = 0; i < actions->len; i++) {
    const TwAction *other = actions->pdata[i];

    if (other == action)
      return tw_part_edit (&actions->pdata[i]);
    for (guint choice = 0; choice < other->choices->len; choice++)
      if (holds_action (other->choices->pdata[choice], action))
        return tw_rule_edit_action (
          tw_part_edit (&((TwAction *) tw_part_edit (&actions->pdata[i]))->choices->pdata[choice]), action);
  }
  g_assert_not_reached ();
}

TwRule *
tw_thing_dup_rule (const TwAdventure *adventure, TwThing thing)
{
  const TwRule *rule = tw_thing_get_rule (adventure, thing);

  return rule ? tw_part_duplicate (rule) : NULL;
}
