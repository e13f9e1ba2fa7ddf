#include "model/things/thing.h"

#include "model/events/event-words.h"
#include "model/maze/note.h"
#include "model/maze/placed-row.h"

/* In tiles: how near to a side a click must be to mean what is on it. */
#define DOOR_REACH 0.25
#define WALL_REACH 0.4

#define CENTRE 1
#define LONGEST_VIEW 20

/* Visits the rules of a tile, each with the thing that it belongs to. */
typedef struct {
  const TwAdventure *adventure;
  TwLocation at;
  const TwEvent *event;
  guint next;
  guint8 seen[TW_N_THING_KINDS]; /* a bit for each side, and for none */
  TwThing thing;
} RuleIter;

static RuleIter
visit_rules (const TwAdventure *self, TwLocation at)
{
  return (RuleIter){ .adventure = self, .at = at, .event = tw_adventure_get_event_at (self, at) };
}

static gboolean
next_rule (RuleIter *iter)
{
  const TwRule *rule;
  TwThing thing;

  if (!iter->event || iter->next >= iter->event->rules->len)
    return FALSE;
  rule = iter->event->rules->pdata[iter->next++];
  thing = (TwThing){ tw_rule_get_kind (rule), tw_site_of_tile (iter->at) };
  if (tw_things[thing.kind].seat != TW_SEAT_TILE && rule->when != TW_TRIGGER_ENTER && rule->when != TW_TRIGGER_USE)
    thing.site.side = tw_rule_get_side (rule);

  if (thing.kind == TW_THING_DOOR)
    thing = tw_adventure_get_door (iter->adventure, thing.site);
  else if (iter->seen[thing.kind] & 1U << thing.site.side)
    thing.kind = TW_THING_NONE;
  else
    iter->seen[thing.kind] |= 1U << thing.site.side;
  iter->thing = thing.kind == TW_THING_NONE ? (TwThing){ TW_THING_EVENT, tw_site_of_tile (iter->at) } : thing;
  return TRUE;
}

TwThing
tw_adventure_get_rule_thing (const TwAdventure *self, TwLocation at, guint rule)
{
  for (RuleIter iter = visit_rules (self, at); next_rule (&iter);)
    if (iter.next == rule + 1)
      return iter.thing;
  return TW_NO_THING;
}

TwSite
tw_site_get_opposite (const TwAdventure *adventure, TwSite edge)
{
  return (TwSite){ tw_adventure_step (adventure, edge.at, edge.side), tw_side_opposite (edge.side) };
}

static gboolean
leads_on (const TwAdventure *adventure, TwSite site)
{
  const TwGate *gate =
    tw_floor_get_gate (tw_adventure_get_floor (adventure, site.at.floor), tw_location_get_point (site.at), site.side);

  return !(gate && gate->hidden) &&
         tw_adventure_get_landing (adventure, tw_site_get_opposite (adventure, site).at) == TW_LANDING_OPEN &&
         tw_tile_get_side (tw_adventure_find_tile (adventure, site.at), site.side) != TW_EDGE_WALL;
}

TwSide
tw_adventure_find_view (const TwAdventure *adventure, TwLocation at, TwSide first)
{
  TwSide best = first;
  int longest = 0;

  for (int turn = 0; turn < TW_N_SIDES; turn++) {
    TwSite site = { at, (first + turn) % TW_N_SIDES };
    int length = 0;

    for (; length < LONGEST_VIEW && leads_on (adventure, site); length++)
      site.at = tw_adventure_step (adventure, site.at, site.side);
    if (length > longest) {
      longest = length;
      best = site.side;
    }
  }
  return best;
}

static TwThingKind
get_gate_kind (const TwGate *gate, TwEdge look)
{
  if (gate->spends)
    return TW_THING_SMALL_KEY_DOOR;
  if (gate->hidden || (look == TW_EDGE_WALL && !gate->opens->len))
    return TW_THING_SECRET_DOOR;
  if (look != TW_EDGE_DOOR)
    return TW_THING_PORTCULLIS;
  return gate->opens->len ? TW_THING_LOCKED_DOOR : TW_THING_DOOR;
}

/* From what one tile draws on an edge, and its rules for it. The later kinds win over the earlier. */
static TwThingKind
get_side_kind (const TwAdventure *self, TwSite site)
{
  const TwTile *tile = tw_adventure_find_tile (self, site.at);
  const TwEvent *event = tw_adventure_get_event_at (self, site.at);
  TwThingKind kind = tile && tw_tile_get_side (tile, site.side) == TW_EDGE_DOOR ? TW_THING_DOOR : TW_THING_NONE;

  for (guint i = 0; event && i < event->rules->len; i++) {
    const TwRule *rule = event->rules->pdata[i];

    if (tw_rule_get_side (rule) != site.side || tw_rule_get_kind (rule) != TW_THING_DOOR)
      continue;
    if (rule->when != TW_TRIGGER_OPEN)
      return TW_THING_SECRET_DOOR;
    if (kind && tw_rule_is_locked (rule))
      kind = TW_THING_LOCKED_DOOR;
  }
  return kind;
}

TwThing
tw_adventure_get_door (const TwAdventure *self, TwSite edge)
{
  const TwFloor *floor;
  const TwGate *gate;
  TwThingKind kind, far_kind;
  TwSite far;

  if (edge.side == TW_NO_SIDE || !tw_adventure_find_tile (self, edge.at))
    return TW_NO_THING;
  floor = tw_adventure_get_floor (self, edge.at.floor);
  gate = tw_floor_get_gate (floor, tw_location_get_point (edge.at), edge.side);
  far = tw_site_get_opposite (self, edge);
  kind = get_side_kind (self, edge);
  far_kind = get_side_kind (self, far);
  kind = gate ? get_gate_kind (gate, tw_gate_get_look (gate, floor)) : MAX (kind, far_kind);
  if (!kind)
    return TW_NO_THING;
  if ((edge.side == TW_SIDE_NORTH || edge.side == TW_SIDE_WEST) && tw_adventure_find_tile (self, far.at))
    return (TwThing){ kind, far };
  return (TwThing){ kind, edge };
}

static gboolean
stands (TwThing thing)
{
  return thing.site.side == TW_NO_SIDE && (tw_thing_is_rule (thing.kind) || thing.kind == TW_THING_EVENT);
}

/* Keeps them in order, and each once. */
static void
insert (TwThing *things, int *count, TwThing thing)
{
  int at = *count;

  for (int i = 0; i < *count; i++)
    if (tw_thing_equal (things[i], thing))
      return;
  for (; at > 0 && things[at - 1].kind > thing.kind; at--)
    things[at] = things[at - 1];
  things[at] = thing;
  ++*count;
}

int
tw_adventure_list_things_at (const TwAdventure *self, TwLocation at, TwThing things[TW_MOST_THINGS])
{
  const TwTile *tile = tw_adventure_find_tile (self, at);
  TwSite site = tw_site_of_tile (at);
  gboolean has_owner = FALSE;
  RuleIter iter;
  int count = 0;

  if (!tile)
    return 0;
  for (iter = visit_rules (self, at); next_rule (&iter);)
    if (!tw_thing_is_door (iter.thing.kind))
      insert (things, &count, iter.thing);
  if (tw_tile_get (tile, TW_FIELD_EVENT) && !iter.next)
    insert (things, &count, (TwThing){ TW_THING_EVENT, site });
  for (int i = 0; i < count; i++)
    has_owner |= stands (things[i]) && tw_tile_get (tile, TW_FIELD_FLOOR_POSITION) == CENTRE;

  if (tw_adventure_find_entrance (self, at) >= 0)
    insert (things, &count, (TwThing){ TW_THING_ENTRANCE, site });
  if (tw_floor_find_placed (tw_adventure_get_floor (self, at.floor), tw_location_get_point (at), NULL))
    insert (things, &count, (TwThing){ TW_THING_ROWS, site });
  if (tw_tile_get (tile, TW_FIELD_FLOOR_POSITION) && !has_owner)
    insert (things, &count, (TwThing){ TW_THING_OBJECT, site });
  if (tw_floor_get_note (tw_adventure_get_floor (self, at.floor), tw_location_get_point (at)))
    insert (things, &count, (TwThing){ TW_THING_NOTE, site });
  return count;
}

GArray *
tw_adventure_list_things (const TwAdventure *self, int floor)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (TwThing));
  TwRect bounds = tw_floor_get_bounds (tw_adventure_get_floor (self, floor));

  TW_FOR_EACH_POINT (point, bounds) {
    TwLocation at = tw_location (point, floor);
    TwThing things[TW_MOST_THINGS];

    g_array_append_vals (all, things, tw_adventure_list_things_at (self, at, things));
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      TwThing door = tw_adventure_get_door (self, (TwSite){ at, side });

      if (door.kind && door.site.side == side)
        g_array_append_val (all, door);
    }
  }
  return all;
}

TwThing
tw_adventure_find_thing (const TwAdventure *self, int floor, const TwSpot *spot, const TwThing *after)
{
  TwLocation at = tw_location (spot->tile, floor);
  TwThing door = tw_adventure_get_door (self, (TwSite){ at, spot->side });
  TwThing things[TW_MOST_THINGS], found[TW_MOST_THINGS + 1];
  double distance = tw_spot_distance_to_side (spot);
  TwSide wall = distance <= WALL_REACH ? spot->side : TW_NO_SIDE;
  int count = tw_adventure_list_things_at (self, at, things), n_found = 0;

  if (door.kind && distance <= DOOR_REACH)
    found[n_found++] = door;
  /* What is on that wall, then what stands on the tile, then what is on its other walls. */
  for (int rank = 0; rank < 3; rank++)
    for (int i = 0; i < count; i++)
      if ((things[i].site.side == TW_NO_SIDE ? 1 : things[i].site.side == wall ? 0 : 2) == rank)
        found[n_found++] = things[i];

  for (int i = 0; after && i < n_found; i++)
    if (tw_thing_equal (found[i], *after))
      return found[(i + 1) % n_found];
  return n_found ? found[0] : TW_NO_THING;
}

gboolean
tw_thing_exists (const TwAdventure *adventure, TwThing thing)
{
  TwThing things[TW_MOST_THINGS];

  if (tw_thing_is_door (thing.kind))
    return tw_adventure_get_door (adventure, thing.site).kind == thing.kind;
  for (int i = tw_adventure_list_things_at (adventure, thing.site.at, things); i-- > 0;)
    if (tw_thing_equal (things[i], thing))
      return TRUE;
  return FALSE;
}

GArray *
tw_thing_list_rules (const TwAdventure *adventure, TwThing thing, TwLocation tile)
{
  GArray *rules = g_array_new (FALSE, FALSE, sizeof (guint));

  if (tw_thing_is_door (thing.kind))
    thing = tw_adventure_get_door (adventure, thing.site);
  for (RuleIter iter = visit_rules (adventure, tile); next_rule (&iter);)
    if (tw_thing_equal (iter.thing, thing))
      g_array_append_vals (rules, &(guint){ iter.next - 1 }, 1);
  return rules;
}

static const TwRule *
get_rule_at (const TwAdventure *adventure, TwThing thing, TwLocation tile)
{
  g_autoptr (GArray) rules = tw_thing_list_rules (adventure, thing, tile);

  return rules->len ? tw_adventure_get_event_at (adventure, tile)->rules->pdata[g_array_index (rules, guint, 0)] : NULL;
}

const TwRule *
tw_thing_get_rule (const TwAdventure *adventure, TwThing thing)
{
  const TwRule *rule = get_rule_at (adventure, thing, thing.site.at);

  if (!rule && tw_thing_is_door (thing.kind) && tw_adventure_find_tile (adventure, thing.site.at))
    return get_rule_at (adventure, thing, tw_site_get_opposite (adventure, thing.site).at);
  return rule;
}

const TwGate *
tw_thing_get_gate (const TwAdventure *adventure, TwThing thing)
{
  if (!tw_thing_is_door (thing.kind) || !tw_adventure_find_tile (adventure, thing.site.at))
    return NULL;
  return tw_floor_get_gate (tw_adventure_get_floor (adventure, thing.site.at.floor),
                            tw_location_get_point (thing.site.at), thing.site.side);
}

gboolean
tw_thing_has_picture (const TwAdventure *adventure, TwThing thing)
{
  const TwTile *tile = tw_adventure_find_tile (adventure, thing.site.at);
  TwThing things[TW_MOST_THINGS];
  int count;

  if (!tile || tw_tile_get (tile, TW_FIELD_FLOOR_POSITION) != CENTRE)
    return FALSE;
  count = tw_adventure_list_things_at (adventure, thing.site.at, things);
  for (int i = 0; i < count; i++)
    if (stands (things[i]))
      return tw_thing_equal (things[i], thing);
  return FALSE;
}

static const TwAction *
get_main_action (const TwAdventure *adventure, TwThing thing)
{
  const TwRule *rule = tw_thing_is_rule (thing.kind) ? tw_thing_get_rule (adventure, thing) : NULL;

  return rule ? tw_rule_get_main_action (rule) : NULL;
}

const char *
tw_thing_get_text (const TwAdventure *adventure, TwThing thing)
{
  const TwAction *action = get_main_action (adventure, thing);

  if (!tw_things[thing.kind].has_text || !tw_thing_exists (adventure, thing))
    return NULL;
  if (action)
    return action->text ? action->text : "";
  return tw_floor_get_note (tw_adventure_get_floor (adventure, thing.site.at.floor),
                            tw_location_get_point (thing.site.at))
    ->label;
}

const char *
tw_thing_get_answer (const TwAdventure *adventure, TwThing thing)
{
  const TwAction *action = thing.kind == TW_THING_RIDDLE ? get_main_action (adventure, thing) : NULL;

  return action && action->choices->len == 1 ? ((const TwRule *) action->choices->pdata[0])->text : NULL;
}

const TwRowRef *
tw_thing_get_row (const TwAdventure *adventure, TwThing thing)
{
  const TwAction *action = get_main_action (adventure, thing);
  const TwFloor *floor;
  int first;

  if (action)
    return action->rows->len ? &((const TwRowUse *) action->rows->pdata[0])->ref : NULL;
  if (thing.kind != TW_THING_ROWS || !tw_adventure_find_tile (adventure, thing.site.at))
    return NULL;
  floor = tw_adventure_get_floor (adventure, thing.site.at.floor);
  return tw_floor_find_placed (floor, tw_location_get_point (thing.site.at), &first)
           ? &tw_floor_get_placed (floor, first)->ref
           : NULL;
}

static void
note_first_key (const TwCondition *condition, gpointer first)
{
  if (!*(const char **) first)
    *(const char **) first = condition->key;
}

const char *
tw_thing_get_key (const TwAdventure *adventure, TwThing thing)
{
  const TwGate *gate = tw_thing_get_gate (adventure, thing);
  const TwRule *rule = tw_thing_get_rule (adventure, thing);
  const TwAction *action = rule ? tw_rule_get_key_action (rule) : NULL;
  const char *key = gate ? gate->spends : NULL;

  if (!tw_thing_is_door (thing.kind))
    return action ? action->key : NULL;
  if (gate || rule)
    tw_lock_for_each_key (gate ? gate->opens : rule->needs, note_first_key, (gpointer) &key);
  return key;
}

TwLocation
tw_thing_get_destination (const TwAdventure *adventure, TwThing thing)
{
  const TwAction *action = get_main_action (adventure, thing);

  if (!action || !tw_action_has_param (action, TW_PARAM_DESTINATION))
    return TW_NO_LOCATION;
  return tw_action_get_destination (action, 0, thing.site.at);
}

TwThing
tw_thing_get_far_end (const TwAdventure *adventure, TwThing thing)
{
  TwThing far = { TW_THING_STAIRS, tw_site_of_tile (tw_thing_get_destination (adventure, thing)) };

  if (thing.kind != TW_THING_STAIRS || tw_thing_equal (far, thing) ||
      !tw_location_equal (tw_thing_get_destination (adventure, far), thing.site.at))
    return TW_NO_THING;
  return far;
}

GArray *
tw_thing_list_twins (const TwAdventure *adventure, TwThing thing)
{
  GArray *twins = g_array_new (FALSE, FALSE, sizeof (TwThing));
  const TwEvent *event = tw_adventure_get_event_at (adventure, thing.site.at);
  g_autoptr (GArray) uses = NULL;

  if (!event || !(tw_thing_is_rule (thing.kind) || thing.kind == TW_THING_EVENT))
    return twins;
  uses = tw_adventure_list_uses (adventure, thing.site.at.floor, event->id);
  for (guint i = 0; i < uses->len; i++) {
    TwThing twin = { thing.kind, { g_array_index (uses, TwLocation, i), thing.site.side } };

    if (!tw_thing_equal (twin, thing))
      g_array_append_val (twins, twin);
  }
  return twins;
}
