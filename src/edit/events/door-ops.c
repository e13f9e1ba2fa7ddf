#include "edit/events/door-ops.h"

#include "base/error.h"
#include "edit/events/tile-rules.h"

#include <glib/gi18n.h>

static gboolean
is_rule_of (const TwRule *rule, TwSide side)
{
  return tw_rule_get_kind (rule) == TW_THING_DOOR && tw_rule_get_side (rule) == side;
}

static gboolean
has_effect (const GPtrArray *actions)
{
  for (guint i = 0; i < actions->len; i++)
    if (((const TwAction *) actions->pdata[i])->kind != TW_ACTION_MESSAGE)
      return TRUE;
  return FALSE;
}

/* With `all`, every rule for that side goes. Otherwise one that does something as the door opens stays, unlocked. */
static gboolean
strip_side (TwAdventure *adventure, TwSite site, gboolean all, GError **error)
{
  g_autoptr (TwEvent) event = tw_tile_dup_event (adventure, site.at);
  gboolean changed = FALSE;

  for (guint i = event->rules->len; i-- > 0;) {
    const TwRule *rule = event->rules->pdata[i];

    if (!is_rule_of (rule, site.side))
      continue;
    changed = TRUE;
    if (all || rule->when != TW_TRIGGER_OPEN || !rule->actions[TW_BRANCH_THEN]->len) {
      g_ptr_array_remove_index (event->rules, i);
    } else {
      TwRule *kept = tw_event_edit_rule (event, i);

      g_ptr_array_set_size (kept->needs, 0);
      g_ptr_array_set_size (kept->actions[TW_BRANCH_ELSE], 0);
    }
  }
  return !changed || tw_tile_put_event (adventure, site.at, event, error);
}

static gboolean
strip (TwAdventure *adventure, TwSite edge, gboolean all, const TwGate *gate, GError **error)
{
  tw_floor_put_gate (tw_adventure_edit_floor (adventure, edge.at.floor), tw_location_get_point (edge.at), edge.side,
                     gate);
  return strip_side (adventure, edge, all, error) &&
         strip_side (adventure, tw_site_get_opposite (adventure, edge), all, error);
}

gboolean
tw_door_strip_side (TwAdventure *adventure, TwSite site, GError **error)
{
  return strip_side (adventure, site, TRUE, error);
}

gboolean
tw_door_has_rules (const TwAdventure *adventure, TwSite site)
{
  const TwEvent *event = tw_adventure_get_event_at (adventure, site.at);

  for (guint i = 0; event && i < event->rules->len; i++)
    if (is_rule_of (event->rules->pdata[i], site.side))
      return TRUE;
  return FALSE;
}

TwEvent *
tw_door_dup_rules (const TwAdventure *adventure, TwSite site)
{
  TwEvent *event = tw_tile_dup_event (adventure, site.at);
  guint count = event->rules->len;

  for (guint i = count; i-- > 0;)
    if (!is_rule_of (event->rules->pdata[i], site.side))
      g_ptr_array_remove_index (event->rules, i);
  if (event->rules->len < count)
    tw_set_string (&event->name, "");
  return event;
}

TwEvent *
tw_door_mirror_lock (const TwAdventure *adventure, TwSite site)
{
  TwEvent *event = tw_door_dup_rules (adventure, site);

  for (guint i = event->rules->len; i-- > 0;) {
    TwRule *rule = tw_event_edit_rule (event, i);

    rule->side = tw_side_opposite (site.side);
    if (rule->when == TW_TRIGGER_OPEN && !rule->needs->len)
      g_ptr_array_remove_index (event->rules, i);
    else if (rule->when == TW_TRIGGER_OPEN && has_effect (rule->actions[TW_BRANCH_THEN]))
      g_ptr_array_set_size (rule->actions[TW_BRANCH_THEN], 0);
  }
  return event;
}

gboolean
tw_door_unlock (TwAdventure *adventure, TwSite edge, GError **error)
{
  return strip (adventure, edge, TRUE, NULL, error);
}

TwEdge
tw_door_get_side (const TwAdventure *adventure, TwSite site)
{
  const TwTile *tile = tw_adventure_find_tile (adventure, site.at);

  return tile ? tw_tile_get_side (tile, site.side) : TW_EDGE_WALL;
}

TwEdge
tw_door_get_look (const TwAdventure *adventure, TwSite edge)
{
  return MAX (tw_door_get_side (adventure, edge), tw_door_get_side (adventure, tw_site_get_opposite (adventure, edge)));
}

void
tw_door_draw (TwAdventure *adventure, TwSite edge, TwEdge near, TwEdge far)
{
  TwSite beyond = tw_site_get_opposite (adventure, edge);

  tw_tile_set_side (tw_adventure_edit_tile (adventure, edge.at), edge.side, near);
  if (tw_adventure_find_tile (adventure, beyond.at))
    tw_tile_set_side (tw_adventure_edit_tile (adventure, beyond.at), beyond.side, far);
}

static gboolean
copy_side (TwAdventure *adventure, TwSite to, const TwAdventure *source, TwThing door, TwLocation from, GError **error)
{
  g_autoptr (TwEvent) rules = tw_tile_dup_rules (source, door, from);

  for (guint i = 0; i < rules->rules->len; i++)
    tw_event_edit_rule (rules, i)->side = to.side;
  return !tw_adventure_find_tile (adventure, to.at) || tw_tile_add_rules (adventure, to.at, rules, error);
}

gboolean
tw_door_copy (TwAdventure *adventure, TwSite to, const TwAdventure *source, TwThing door, GError **error)
{
  TwSite near = door.site, far = tw_site_get_opposite (source, near);
  TwSite beyond = tw_site_get_opposite (adventure, to);
  g_autoptr (TwEvent) mirrored = NULL;

  /* A one-way door goes on leading the same way, whichever tile the new edge is named from. */
  if ((to.side == TW_SIDE_NORTH || to.side == TW_SIDE_WEST) !=
        (near.side == TW_SIDE_NORTH || near.side == TW_SIDE_WEST) &&
      tw_adventure_find_tile (adventure, beyond.at))
    return tw_door_copy (adventure, beyond, source, door, error);

  if (!strip (adventure, to, TRUE, tw_thing_get_gate (source, door), error))
    return FALSE;
  tw_door_draw (adventure, to, tw_door_get_side (source, near),
                tw_door_get_side (source, tw_adventure_find_tile (source, far.at) ? far : near));
  if (!copy_side (adventure, to, source, door, near.at, error))
    return FALSE;
  if (tw_adventure_find_tile (source, far.at) || !tw_adventure_find_tile (adventure, beyond.at))
    return copy_side (adventure, beyond, source, door, far.at, error);
  mirrored = tw_door_mirror_lock (adventure, to);
  return tw_tile_add_rules (adventure, beyond.at, mirrored, error);
}

gboolean
tw_door_set_gate (TwAdventure *adventure, TwThing *door, const TwGate *gate, TwEdge look, GError **error)
{
  TwSite edge = door->site;

  if (!strip (adventure, edge, FALSE, gate, error))
    return FALSE;
  tw_door_draw (adventure, edge, look, look);
  *door = tw_adventure_get_door (adventure, edge);
  return TRUE;
}

/* Adds what one side's rules ask for. */
static gboolean
gather_lock (const TwAdventure *adventure, TwSite site, TwGate *gate, GError **error)
{
  const TwEvent *event = tw_adventure_get_event_at (adventure, site.at);

  for (guint i = 0; event && i < event->rules->len; i++) {
    const TwRule *rule = event->rules->pdata[i];

    if (!is_rule_of (rule, site.side))
      continue;
    if (has_effect (rule->actions[TW_BRANCH_ELSE]))
      return tw_fail (error, TW_ERROR_INVALID, _ ("This lock does something when it fails, which a gate cannot"));
    gate->hidden |= rule->when != TW_TRIGGER_OPEN;
    for (guint n = 0; n < rule->needs->len; n++)
      if (!g_ptr_array_find_with_equal_func (gate->opens, rule->needs->pdata[n], tw_part_equal, NULL))
        g_ptr_array_add (gate->opens, tw_part_duplicate (rule->needs->pdata[n]));
  }
  return TRUE;
}

gboolean
tw_door_make_gate (TwAdventure *adventure, TwThing *door, GError **error)
{
  TwSite edge = door->site, beyond = tw_site_get_opposite (adventure, edge);
  const TwGate *old = tw_thing_get_gate (adventure, tw_adventure_get_door (adventure, edge));
  g_autoptr (TwGate) gate = old ? tw_part_duplicate (old) : tw_gate_new ();
  TwEdge look = tw_door_get_look (adventure, edge);

  if (!gather_lock (adventure, edge, gate, error) || !gather_lock (adventure, beyond, gate, error))
    return FALSE;
  if (!old)
    look = gate->hidden ? MAX (look, TW_EDGE_WALL) : TW_EDGE_DOOR;
  return tw_door_set_gate (adventure, door, gate, look, error);
}
