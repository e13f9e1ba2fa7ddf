#include "model/events/event-templates.h"

#include "base/error.h"

#define PIT_DAMAGE 5
#define MOST_SMALL_KEYS 9

const TwTemplateInfo tw_templates[TW_N_TEMPLATES] = {
  [TW_TEMPLATE_STAIRS] = { "stairs", N_ ("Stairs"), TW_ASKS_DESTINATION | TW_ASKS_WAY_BACK, TW_TRIGGER_ENTER,
                           TW_ACTION_STAIRS },
  [TW_TEMPLATE_TELEPORTER] = { "teleporter", N_ ("Teleporter"), TW_ASKS_DESTINATION, TW_TRIGGER_ENTER,
                               TW_ACTION_TELEPORT },
  [TW_TEMPLATE_CHUTE] = { "chute", N_ ("Chute"), TW_ASKS_DESTINATION, TW_TRIGGER_ENTER, TW_ACTION_CHUTE },
  [TW_TEMPLATE_SPINNER] = { "spinner", N_ ("Spinner"), 0, TW_TRIGGER_ENTER, TW_ACTION_SPINNER },
  [TW_TEMPLATE_PIT] = { "pit", N_ ("Pit"), 0, TW_TRIGGER_ENTER, TW_ACTION_TRAP },
  [TW_TEMPLATE_MESSAGE] = { "message", N_ ("Message"), TW_ASKS_TEXT, TW_TRIGGER_ENTER, TW_ACTION_MESSAGE },
  [TW_TEMPLATE_LOCKED_DOOR] = { "locked-door", N_ ("One-sided lock"), TW_ASKS_SIDE | TW_ASKS_KEY, TW_TRIGGER_OPEN,
                                TW_ACTION_MESSAGE },
  [TW_TEMPLATE_SECRET_DOOR] = { "secret-door", N_ ("One-sided secret door"), TW_ASKS_SIDE, TW_TRIGGER_SEARCH,
                                TW_ACTION_PASS },
  [TW_TEMPLATE_KEY_CHEST] = { "key-chest", N_ ("Key chest"), TW_ASKS_KEY, TW_TRIGGER_ENTER, TW_ACTION_CHEST },
  [TW_TEMPLATE_FIGHT] = { "fight", N_ ("Fight"), TW_ASKS_BATTLEMAP, TW_TRIGGER_ENTER, TW_ACTION_COMBAT },
  [TW_TEMPLATE_LEVER] = { "lever", N_ ("Lever"), TW_ASKS_KEY | TW_ASKS_LEVER, TW_TRIGGER_USE, TW_ACTION_TOGGLE },
  [TW_TEMPLATE_EXIT] = { "exit", N_ ("Way out"), 0, TW_TRIGGER_ENTER, TW_ACTION_EXIT },
  [TW_TEMPLATE_ENDING] = { "ending", N_ ("Ending"), TW_ASKS_TEXT, TW_TRIGGER_ENTER, TW_ACTION_WIN },
};

const TwGateTemplateInfo tw_gate_templates[TW_N_GATE_TEMPLATES] = {
  [TW_GATE_LOCKED_DOOR] = { N_ ("Locked door"), N_ ("brass key"), TW_ASKS_SIDE | TW_ASKS_KEY, TW_EDGE_DOOR },
  [TW_GATE_SMALL_KEY_DOOR] = { N_ ("Small-key door"), N_ ("small key"), TW_ASKS_SIDE | TW_ASKS_KEY, TW_EDGE_DOOR },
  [TW_GATE_PORTCULLIS] = { N_ ("Portcullis"), N_ ("lever"), TW_ASKS_SIDE | TW_ASKS_KEY | TW_ASKS_LEVER, TW_EDGE_GRID },
  [TW_GATE_SECRET_DOOR] = { N_ ("Secret door"), NULL, TW_ASKS_SIDE, TW_EDGE_WALL },
};

/* The key that was asked for, or else the one that such a gate has by default. */
static const char *
choose_key (const TwTemplateOptions *options, TwGateTemplate kind)
{
  return options->key && *options->key ? options->key : _ (tw_gate_templates[kind].key);
}

/* A chest that gave such a key at every visit would never run out. */
static gboolean
is_counted (const TwAdventure *adventure, const char *name)
{
  const TwDeclaredKey *key = tw_adventure_find_key (adventure, name);

  return key ? key->max > 1 : g_str_equal (name, _ (tw_gate_templates[TW_GATE_SMALL_KEY_DOOR].key));
}

TwEvent *
tw_template_make (TwTemplate kind, const TwAdventure *adventure, TwLocation at, const TwTemplateOptions *options)
{
  const TwTemplateInfo *info = &tw_templates[kind];
  const char *key = choose_key (options, info->asks & TW_ASKS_LEVER ? TW_GATE_PORTCULLIS : TW_GATE_LOCKED_DOOR);
  gboolean locked = kind == TW_TEMPLATE_LOCKED_DOOR;
  TwEvent *event = tw_event_new (_ (info->label));
  TwRule *rule =
    tw_event_add_rule (event, info->when, info->asks & TW_ASKS_SIDE ? options->side : TW_NO_SIDE, locked ? key : NULL);
  TwAction *action = tw_rule_add (rule, locked ? TW_BRANCH_ELSE : TW_BRANCH_THEN, info->action);
  TwBattlemapRef chosen = { .set_number = options->set + 1, .map_number = options->map + 1 };
  int set, map;

  if (info->asks & TW_ASKS_DESTINATION && options->to)
    tw_action_aim (action, at, *options->to);
  if (info->asks & TW_ASKS_TEXT)
    action->text = g_strdup (options->text);
  if (info->asks & TW_ASKS_BATTLEMAP && tw_battlemap_ref_resolve (&chosen, adventure, &set, &map))
    tw_battlemap_ref_set (&action->battlemap, adventure, set, map);

  /* A door takes an event on each side, and the list must tell them apart. */
  if (info->asks & TW_ASKS_SIDE && at.floor >= 0) {
    /* Translators: an event's name, such as "One-sided lock, east side". */
    g_autofree char *name =
      g_strdup_printf (C_ ("event name", "%s, %s"), event->name, tw_side_describe (options->side));

    tw_set_string (&event->name, name);
  }
  if (kind == TW_TEMPLATE_STAIRS && (action->relative || (at.floor >= 0 && action->to.floor != at.floor)))
    tw_set_string (&event->name,
                   tw_action_get_destination (action, 0, at).floor < at.floor ? _ ("Stairs up") : _ ("Stairs down"));
  else if (kind == TW_TEMPLATE_PIT)
    action->amount = PIT_DAMAGE;
  else if (kind == TW_TEMPLATE_KEY_CHEST)
    tw_rule_add (rule, TW_BRANCH_THEN, TW_ACTION_GIVE)->key = g_strdup (key);
  else if (kind == TW_TEMPLATE_LEVER)
    action->key = g_strdup (key);
  else if (locked)
    action->text = g_strdup (_ ("The door is locked."));
  rule->once = kind == TW_TEMPLATE_KEY_CHEST && is_counted (adventure, key);
  return event;
}

/* Gives a tile an event's rules after any that it has, without changing other tiles that share its event. */
static gboolean
add_rules (TwAdventure *self, TwLocation at, const TwEvent *event, GError **error)
{
  const TwEvent *old = tw_adventure_get_event_at (self, at);
  g_autoptr (TwEvent) sum = tw_part_ref (old ? old : event);
  int id;

  for (guint i = 0; old && i < event->rules->len; i++)
    if (!g_ptr_array_find_with_equal_func (old->rules, event->rules->pdata[i], tw_part_equal, NULL))
      g_ptr_array_add (((TwEvent *) tw_part_edit (&sum))->rules, tw_part_duplicate (event->rules->pdata[i]));
  if (sum == old)
    return TRUE;
  if (old && tw_adventure_count_uses (self, at.floor).of[old->id] == 1) {
    tw_events_put (tw_adventure_edit_events (self, at.floor), old->id, g_steal_pointer (&sum));
    return TRUE;
  }
  id = tw_adventure_adopt_event (self, at.floor, sum, error);
  if (id)
    tw_tile_set (tw_adventure_edit_tile (self, at), TW_FIELD_EVENT, id);
  return id != 0;
}

static gboolean
fail_at (const TwAdventure *adventure, TwLocation at, GError **error)
{
  g_autofree char *place = tw_adventure_describe_location (adventure, at);

  return tw_fail (error, TW_ERROR_INVALID, _ ("there is no open tile at %s"), place);
}

gboolean
tw_template_place (TwTemplate kind, TwAdventure *adventure, TwLocation at, const TwTemplateOptions *options,
                   GError **error)
{
  TwTemplateAsks asks = tw_templates[kind].asks;
  TwTemplateOptions reverse = *options;
  g_autoptr (TwEvent) event = tw_template_make (kind, adventure, at, options);
  g_autoptr (TwEvent) back = NULL;
  TwLocation far = options->to ? *options->to : (TwLocation){ at.x, at.y, at.floor + 1 };

  if (tw_adventure_get_landing (adventure, at) != TW_LANDING_OPEN)
    return fail_at (adventure, at, error);
  if (!(asks & TW_ASKS_SIDE) && !(asks & TW_ASKS_WAY_BACK && options->way_back))
    return add_rules (adventure, at, event, error);

  if (asks & TW_ASKS_SIDE)
    far = tw_adventure_step (adventure, at, options->side);
  if (tw_adventure_get_landing (adventure, far) != TW_LANDING_OPEN)
    return fail_at (adventure, far, error);
  if (asks & TW_ASKS_SIDE)
    tw_floor_set_edge (tw_adventure_edit_floor (adventure, at.floor), tw_location_get_point (at), options->side,
                       kind == TW_TEMPLATE_LOCKED_DOOR ? TW_EDGE_DOOR : TW_EDGE_WALL);
  reverse.to = &at;
  reverse.side = tw_side_opposite (options->side);
  back = tw_template_make (kind, adventure, far, &reverse);
  return add_rules (adventure, at, event, error) && add_rules (adventure, far, back, error);
}

TwGate *
tw_gate_template_make (TwGateTemplate kind, const TwTemplateOptions *options)
{
  TwGate *gate = tw_gate_new ();

  if (kind == TW_GATE_SECRET_DOOR)
    gate->hidden = TRUE;
  else if (kind == TW_GATE_SMALL_KEY_DOOR)
    gate->spends = g_strdup (choose_key (options, kind));
  else
    tw_lock_add_key (gate->opens, choose_key (options, kind));
  return gate;
}

gboolean
tw_gate_template_place (TwGateTemplate kind, TwAdventure *adventure, TwLocation at, const TwTemplateOptions *options,
                        GError **error)
{
  g_autoptr (TwGate) gate = tw_gate_template_make (kind, options);
  TwLocation far = tw_adventure_step (adventure, at, options->side);
  TwFloor *floor;

  if (tw_adventure_get_landing (adventure, at) != TW_LANDING_OPEN)
    return fail_at (adventure, at, error);
  if (tw_adventure_get_landing (adventure, far) != TW_LANDING_OPEN)
    return fail_at (adventure, far, error);
  floor = tw_adventure_edit_floor (adventure, at.floor);
  tw_floor_set_edge (floor, tw_location_get_point (at), options->side, tw_gate_templates[kind].edge);
  tw_floor_put_gate (floor, tw_location_get_point (at), options->side, gate);
  if (gate->spends && !tw_adventure_find_key (adventure, gate->spends))
    tw_adventure_declare_key (adventure, gate->spends)->max = MOST_SMALL_KEYS;
  return TRUE;
}
