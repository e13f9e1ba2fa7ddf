#include "support/random-quest.h"

#include "model/events/event-table.h"

static const char *const keys[] = { "a", "b", "coin", "coin", "pass" };

typedef struct {
  GRand *rand;
  TwAdventure *adventure;
  int n_keys;
  int wildness; /* in per cent: how readily things are one-way, forced or taken */
} Maker;

static int
pick (const Maker *self, int count)
{
  return g_rand_int_range (self->rand, 0, count);
}

static gboolean
chance (const Maker *self, int percent)
{
  return pick (self, 100) < percent;
}

static const char *
pick_key (const Maker *self)
{
  return keys[pick (self, self->n_keys)];
}

static TwLocation
pick_tile (const Maker *self)
{
  int index = pick (self, tw_adventure_count_floors (self->adventure));
  const TwFloor *floor = tw_adventure_get_floor (self->adventure, index);
  int x = pick (self, floor->width);

  return (TwLocation){ x, pick (self, floor->height), index };
}

static void
add_condition (const Maker *self, GPtrArray *lock, int depth)
{
  TwCondition *condition;

  if (depth < 2 && chance (self, 20)) {
    condition = tw_lock_add_group (lock, chance (self, 70) ? TW_CONDITION_ANY : TW_CONDITION_ALL);
    for (int count = chance (self, 5) ? 0 : 2; count > 0; count--)
      add_condition (self, condition->members, depth + 1);
    return;
  }
  condition = tw_lock_add_key (lock, chance (self, 3) ? "" : pick_key (self));
  if (chance (self, 40)) {
    condition->min = pick (self, g_str_equal (condition->key, "coin") ? 3 : 1);
    condition->max = condition->min + (chance (self, 30) ? 2 : 0);
  }
}

static void
add_lock (const Maker *self, GPtrArray *lock, int percent)
{
  for (; chance (self, percent); percent = 15)
    add_condition (self, lock, 0);
}

static void add_actions (const Maker *self, TwRule *rule, TwBranch branch, int depth);

static void
fill_action (const Maker *self, TwAction *action, int depth)
{
  if (tw_action_has_param (action, TW_PARAM_KEY))
    action->key = g_strdup (pick_key (self));
  if (action->key && action->kind != TW_ACTION_TOGGLE && chance (self, 40))
    action->amount = pick (self, 3);
  if (tw_action_has_param (action, TW_PARAM_DESTINATION) && chance (self, 92))
    tw_action_set_to (action, pick_tile (self));
  else if (tw_action_has_param (action, TW_PARAM_DESTINATION))
    tw_action_set_floors (action, pick (self, 3) - 1);
  if (action->kind == TW_ACTION_ELEVATOR)
    tw_action_set_stops (action, (int[]){ 1, 0, 2 }, 1 + pick (self, 3));
  for (int count = action->kind == TW_ACTION_ASK ? 1 + pick (self, 2) : 0; count > 0; count--) {
    TwRule *choice = tw_action_add_choice (action, "Yes");

    add_lock (self, choice->needs, 30);
    add_actions (self, choice, TW_BRANCH_THEN, depth + 1);
  }
}

static void
add_actions (const Maker *self, TwRule *rule, TwBranch branch, int depth)
{
  static const TwActionKind tame[] = { TW_ACTION_GIVE,    TW_ACTION_GIVE, TW_ACTION_GIVE,   TW_ACTION_TOGGLE,
                                       TW_ACTION_MESSAGE, TW_ACTION_ASK,  TW_ACTION_STAIRS, TW_ACTION_ELEVATOR };
  static const TwActionKind wild[] = { TW_ACTION_TAKE,  TW_ACTION_TAKE, TW_ACTION_SET,  TW_ACTION_TELEPORT,
                                       TW_ACTION_CHUTE, TW_ACTION_PASS, TW_ACTION_EXIT, TW_ACTION_WIN };

  for (int percent = 95; chance (self, percent); percent = 35) {
    TwActionKind kind = (chance (self, self->wildness) ? wild : tame)[pick (self, G_N_ELEMENTS (tame))];

    if (kind != TW_ACTION_ASK || depth < 2)
      fill_action (self, tw_rule_add (rule, branch, kind), depth);
  }
}

static TwEvent *
place_event (const Maker *self, TwLocation at)
{
  int id = tw_adventure_find_free_id (self->adventure, at.floor, NULL);
  TwEvent *event = tw_event_new ("");

  tw_events_put (tw_adventure_edit_events (self->adventure, at.floor), id, event);
  tw_tile_set (tw_adventure_edit_tile (self->adventure, at), TW_FIELD_EVENT, id);
  return event;
}

static void
add_event (const Maker *self)
{
  TwLocation at = pick_tile (self);
  TwEvent *event = place_event (self, at);

  for (int percent = 100; chance (self, percent); percent = 35) {
    TwTrigger when = chance (self, 30) ? TW_TRIGGER_ENTER : pick (self, TW_N_TRIGGERS);
    TwRule *rule = tw_event_add_rule (event, when, pick (self, TW_N_SIDES + 1), NULL);

    rule->once = chance (self, 30);
    add_lock (self, rule->needs, 40);
    add_actions (self, rule, TW_BRANCH_THEN, 0);
    if (rule->needs->len && chance (self, 50))
      add_actions (self, rule, TW_BRANCH_ELSE, 0);
    if (when == TW_TRIGGER_OPEN && chance (self, 90))
      tw_floor_set_edge (tw_adventure_edit_floor (self->adventure, at.floor), tw_location_get_point (at),
                         tw_rule_get_side (rule), TW_EDGE_DOOR);
  }
  if (chance (self, 15))
    tw_tile_set (tw_adventure_edit_tile (self->adventure, pick_tile (self)), TW_FIELD_EVENT, event->id);
}

static void
add_gate (const Maker *self)
{
  g_autoptr (TwGate) gate = tw_gate_new ();
  TwLocation at = pick_tile (self);

  gate->hidden = chance (self, 25);
  gate->spends = chance (self, 40) ? g_strdup (pick_key (self)) : NULL;
  add_lock (self, gate->opens, gate->spends ? 20 : 85);
  tw_floor_put_gate (tw_adventure_edit_floor (self->adventure, at.floor), tw_location_get_point (at),
                     chance (self, 70) ? TW_SIDE_EAST : pick (self, TW_N_SIDES), gate);
}

static void
draw_floor (const Maker *self, TwFloor *floor)
{
  TwRect bounds = tw_floor_get_bounds (floor);

  floor->wrap = chance (self, 15);
  TW_FOR_EACH_POINT (at, bounds) {
    for (TwSide side = TW_SIDE_EAST; side <= TW_SIDE_SOUTH; side++)
      if (chance (self, 30) && (floor->wrap || tw_floor_get_neighbour (floor, at, side)))
        tw_floor_set_edge (floor, at, side, pick (self, TW_N_EDGES));
    if (chance (self, self->wildness / 2)) {
      TwSide side = pick (self, TW_N_SIDES);

      tw_tile_set_side (tw_floor_edit (floor, at), side, pick (self, TW_N_EDGES));
    }
    if (chance (self, 3))
      tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_SOLID, 1);
  }
}

/* An entrance with a chute past a gate, and the key that opens the way back. */
static void
add_pit (const Maker *self)
{
  TwFloor *floor = tw_adventure_edit_floor (self->adventure, 0);
  g_autoptr (TwGate) gate = tw_gate_new ();
  TwEvent *event = place_event (self, (TwLocation){ 0 });
  TwRule *take = tw_event_add_rule (event, TW_TRIGGER_USE, TW_NO_SIDE, NULL);
  TwRule *jump = tw_event_add_rule (event, TW_TRIGGER_SEARCH, TW_NO_SIDE, NULL);

  tw_rule_add (take, TW_BRANCH_THEN, TW_ACTION_GIVE)->key = g_strdup ("rope");
  tw_action_set_to (tw_rule_add (jump, TW_BRANCH_THEN, TW_ACTION_CHUTE), (TwLocation){ 1, 0, 0 });
  tw_lock_add_key (gate->opens, "rope");
  for (int y = 0; y < floor->height; y++) {
    tw_floor_set_edge (floor, (TwPoint){ 0, y }, TW_SIDE_EAST, TW_EDGE_WALL);
    tw_floor_put_gate (floor, (TwPoint){ 0, y }, TW_SIDE_EAST, y ? NULL : gate);
  }
  tw_adventure_add_entrance (self->adventure, (TwLocation){ 0 }, TW_SIDE_NORTH);
}

static void
add_ends (const Maker *self)
{
  TwLocation at = pick_tile (self);

  if (chance (self, 85)) {
    TwRule *rule = tw_event_add_rule (place_event (self, at), chance (self, 50) ? TW_TRIGGER_ENTER : TW_TRIGGER_USE,
                                      TW_NO_SIDE, NULL);

    add_lock (self, rule->needs, 40);
    tw_rule_add (rule, TW_BRANCH_THEN, chance (self, 50) ? TW_ACTION_WIN : TW_ACTION_EXIT);
  }
  if (chance (self, 10))
    add_pit (self);
  while (!self->adventure->entrances->len || chance (self, 15))
    tw_adventure_add_entrance (self->adventure, pick_tile (self), TW_SIDE_NORTH);
}

TwAdventure *
tw_test_random_quest (GRand *rand)
{
  Maker self = { .rand = rand };
  TwMazeSize size;

  size.width = 2 + pick (&self, 5);
  size.height = 1 + pick (&self, 2);
  size.floors = chance (&self, 25) ? 2 : 1;
  self.n_keys = 1 + pick (&self, G_N_ELEMENTS (keys));
  self.wildness = pick (&self, 60);
  self.adventure = tw_adventure_new_maze (size, TW_GROUND_OPEN, NULL);
  self.adventure->event_scope = chance (&self, 30) ? TW_SCOPE_FLOOR : TW_SCOPE_ADVENTURE;

  tw_adventure_declare_key (self.adventure, "coin")->max = 2 + pick (&self, 3);
  tw_adventure_declare_key (self.adventure, "coin")->start = pick (&self, 3);
  tw_adventure_declare_key (self.adventure, "a")->start = chance (&self, 25);
  tw_adventure_set_start_keys (self.adventure, (const char *[]){ "pass", NULL });
  for (int floor = 0; floor < size.floors; floor++)
    draw_floor (&self, tw_adventure_edit_floor (self.adventure, floor));
  for (int count = 1 + pick (&self, 7); count > 0; count--)
    add_event (&self);
  for (int count = pick (&self, 4); count > 0; count--)
    add_gate (&self);
  add_ends (&self);
  return self.adventure;
}
