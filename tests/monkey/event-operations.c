/* The monkey on the Events page. */

#include "monkey/monkey.h"

#include "edit/events/gate-ops.h"
#include "edit/events/key-ops.h"
#include "edit/events/lock-ops.h"
#include "edit/events/tile-rules.h"
#include "edit/maze/maze-tools.h"
#include "edit/things/lock-pairs.h"
#include "edit/tiles/battle-ops.h"
#include "model/things/key-looks.h"

/* Of events, so that the adventure stays quick to save after every step. */
#define ENOUGH 16

#define PICK(count) tw_monkey_pick (self, count)

void
tw_monkey_change_events (TwMonkey *self)
{
  const GPtrArray *table = tw_event_editor_get_table (self->events);
  int floor = MAX (0, tw_maze_editor_get_index (self->maze));

  tw_event_editor_show_list (self->events, TW_LIST_EVENTS);
  switch (!table ? 0 : table->len == 0 ? 1 : table->len > ENOUGH ? 2 : PICK (7)) {
  case 0:
    tw_event_editor_set_scope (self->events, PICK (2), NULL);
    break;
  case 1:
    tw_event_editor_add (self->events, 0, NULL);
    break;
  case 2:
    tw_event_editor_delete (self->events);
    break;
  case 3:
    tw_event_editor_duplicate (self->events, NULL);
    break;
  case 4:
    tw_rules_rename (self->events, tw_monkey_word (self));
    break;
  default:
    tw_event_editor_choose (self->events, floor, ((const TwEvent *) table->pdata[PICK (table->len)])->id);
  }
}

static void
change_parameter (TwMonkey *self, TwRulePath path, const TwParam *param)
{
  const TwAdventure *adventure = tw_document_get (self->document);
  int floor = PICK (tw_adventure_count_floors (adventure));
  g_autoptr (GPtrArray) rows = tw_part_list_new ();

  tw_row_uses_add (rows, "Monsters", "Rat", 1);
  if (param->type == TW_PARAM_NUMBER)
    tw_rules_set_number (self->events, path, param, param->min + PICK (4));
  else if (param->type == TW_PARAM_FLAG)
    tw_rules_set_number (self->events, path, param, PICK (2));
  else if (param->type == TW_PARAM_ANSWERS)
    tw_rules_add_answer (self->events, path);
  else if (param->type == TW_PARAM_CHOICE)
    tw_rules_set_number (self->events, path, param, PICK (g_strv_length ((char **) param->choices)));
  else if (param->type == TW_PARAM_DESTINATION)
    tw_rules_set_destination (self->events, path, (TwLocation){ PICK (4), 0, floor });
  else if (param->type == TW_PARAM_STOPS)
    tw_rules_set_stop (self->events, path, floor, PICK (2));
  else if (param->type == TW_PARAM_ROWS)
    tw_rules_set_rows (self->events, path, rows);
  else if (param->type != TW_PARAM_BATTLEMAP)
    tw_rules_set_text (self->events, path, param, tw_monkey_word (self));
  else if (tw_battle_editor_get_map (self->battle))
    tw_rules_set_battlemap (self->events, path, tw_maps_get_shown (TW_EDITOR (self->battle)).set,
                            tw_maps_get_shown (TW_EDITOR (self->battle)).index);
}

static void
change_lock (TwMonkey *self, TwRulePath rule)
{
  const GPtrArray *members = tw_locks_get (self->events, rule);
  TwLockPath path = { .rule = rule };
  TwConditionKind kind = PICK (2) ? TW_CONDITION_ALL : TW_CONDITION_ANY;
  TwKeyTest test = PICK (TW_N_TESTS);
  int number = PICK (10);

  while (members && (path.depth == 0 || members->len) && PICK (6)) {
    path = tw_lock_path_enter (path, PICK (members->len));
    members = members->len ? tw_locks_get_condition (self->events, path)->members : NULL;
  }
  switch (PICK (8)) {
  case 0:
    tw_locks_set_test (self->events, path, test);
    break;
  case 1:
    tw_locks_set_number (self->events, path, test, number % 2, number / 2);
    break;
  case 2:
    tw_locks_set_kind (self->events, path, kind);
    break;
  case 3:
    tw_locks_remove (self->events, path);
    break;
  case 4:
  case 5:
    tw_locks_join (self->events, path, kind);
    break;
  default:
    tw_locks_set_key (self->events, path, tw_monkey_word (self));
  }
}

/* It may lead to no action, and into questions. */
static TwRulePath
pick_action (TwMonkey *self, TwRulePath rule)
{
  TwBranch branch = PICK (7) == 0;
  const TwRule *owner = tw_rules_get_rule (self->events, rule);
  TwRulePath path = tw_path_of_action (rule, branch, PICK (owner ? owner->actions[branch]->len : 0));
  const TwAction *action = tw_rules_get_action (self->events, path);

  return action && action->choices->len && PICK (3)
           ? pick_action (self, tw_path_of_answer (path, PICK (action->choices->len)))
           : path;
}

static void
fill_in_last_action (TwMonkey *self, TwRulePath rule)
{
  TwBranch branch = TW_LAST_STEP (rule).branch;
  const TwRule *owner = tw_rules_get_rule (self->events, rule);
  TwRulePath path = tw_path_of_action (rule, branch, owner ? MAX (0, (int) owner->actions[branch]->len - 1) : 0);
  const TwAction *action = tw_rules_get_action (self->events, path);

  for (const TwParam *const *param = action ? tw_actions[action->kind].params : NULL; param && *param; param++)
    change_parameter (self, path, *param);
}

void
tw_monkey_change_rules (TwMonkey *self)
{
  TwRulePath path, rule, either;
  const TwAction *action;

  tw_event_editor_show_list (self->events, TW_LIST_EVENTS);
  if (!tw_event_editor_get_event (self->events))
    return;
  path = pick_action (self, tw_path_of_rule (PICK (5) == 0));
  rule = tw_path_of_action (path, TW_LAST_STEP (path).branch, TW_WHOLE_RULE);
  either = PICK (2) ? path : rule;
  action = tw_rules_get_action (self->events, path);
  switch (PICK (15)) {
  case 0:
    tw_rules_add_rule (self->events);
    break;
  case 1:
  case 2:
    tw_rules_add_action (self->events, rule, PICK (3) ? PICK (TW_N_ACTIONS) : TW_ACTION_ASK);
    fill_in_last_action (self, rule);
    break;
  case 3:
    tw_rules_remove (self->events, either);
    break;
  case 4:
    tw_rules_move (self->events, either, PICK (2) ? 1 : -1);
    break;
  case 5:
    tw_rules_set_trigger (self->events, rule, PICK (TW_N_TRIGGERS));
    break;
  case 6:
    tw_rules_set_side (self->events, rule, PICK (TW_N_SIDES));
    break;
  case 7:
    tw_rules_set_once (self->events, rule, PICK (2));
    tw_rules_set_answer (self->events, rule, tw_monkey_word (self));
    break;
  case 8:
  case 9:
  case 10:
    change_lock (self, rule);
    break;
  default:
    if (action && *tw_actions[action->kind].params)
      change_parameter (
        self, path, tw_actions[action->kind].params[PICK (g_strv_length ((char **) tw_actions[action->kind].params))]);
  }
}

/* Shows a list, and chooses one of its rows. FALSE if it has none. */
static gboolean
choose_row (TwMonkey *self, TwEventList list)
{
  g_autoptr (GArray) rows = NULL;

  tw_event_editor_show_list (self->events, list);
  rows = tw_event_editor_list_rows (self->events);
  if (rows->len)
    tw_event_editor_choose_item (self->events, list, g_array_index (rows, TwEventRow, PICK (rows->len)).item);
  return rows->len > 0;
}

/* A door whose far tile locks it with a rule, and then the near tile is cleared. */
static void
clear_beside_a_lock (TwMonkey *self, TwLocation at, TwSide side)
{
  const TwFloor *floor = tw_maze_editor_get_floor (self->maze);
  TwLocation far = tw_adventure_step (tw_document_get (self->document), at, side);
  g_autoptr (TwEvent) event = tw_event_new ("Lock");
  TwRegion *region;
  TwAdventure *adventure;

  if (!tw_adventure_find_tile (tw_document_get (self->document), far))
    return;
  region = tw_region_new (floor->width, floor->height);
  tw_region_set (region, tw_location_get_point (at), TRUE);
  tw_event_add_rule (event, TW_TRIGGER_OPEN, tw_side_opposite (side), "key");
  adventure = tw_document_begin (self->document, "Lock");
  tw_floor_set_edge (tw_adventure_edit_floor (adventure, at.floor), tw_location_get_point (at), side, TW_EDGE_DOOR);
  if (tw_tile_put_event (adventure, far, event, NULL))
    tw_document_commit (self->document, TW_NOWHERE);
  else
    tw_document_cancel (self->document);
  tw_maze_editor_select (self->maze, region);
  tw_maze_selection_class.clear (TW_EDITOR (self->maze));
}

void
tw_monkey_change_gates (TwMonkey *self)
{
  const TwFloor *floor = tw_maze_editor_get_floor (self->maze);
  TwLocation at = { .floor = tw_maze_editor_get_index (self->maze) };
  TwSide side = PICK (TW_N_SIDES);
  g_autoptr (TwGate) gate = tw_gate_new ();

  if (!floor)
    return;
  at.x = PICK (floor->width);
  at.y = PICK (floor->height);
  if (PICK (6) == 0) {
    clear_beside_a_lock (self, at, side);
    return;
  }
  switch (choose_row (self, TW_LIST_GATES) ? PICK (9) : 0) {
  case 0:
    tw_floor_put_gate (tw_adventure_edit_floor (tw_event_editor_begin (self->events, "Add Gate", NULL), at.floor),
                       tw_location_get_point (at), side, gate);
    tw_event_editor_commit (self->events);
    break;
  case 1:
    tw_gates_convert_pairs (self->events);
    break;
  case 2:
    tw_gates_delete (self->events);
    break;
  case 3:
    tw_gates_set_spends (self->events, tw_monkey_word (self));
    break;
  case 4:
    tw_gates_set_hidden (self->events, PICK (2));
    break;
  case 5:
    tw_gates_set_look (self->events, PICK (TW_N_EDGES));
    break;
  default:
    change_lock (self, tw_path_of_rule (0));
  }
}

void
tw_monkey_change_keys (TwMonkey *self)
{
  switch (choose_row (self, TW_LIST_KEYS) ? PICK (8) : 0) {
  case 0:
    tw_keys_add (self->events, tw_monkey_word (self), NULL);
    break;
  case 1:
    tw_keys_rename (self->events, tw_monkey_word (self), NULL);
    break;
  case 2:
    tw_keys_delete (self->events, NULL);
    break;
  case 3:
    tw_keys_set_max (self->events, PICK (4));
    break;
  case 4:
    tw_keys_set_start (self->events, PICK (4));
    break;
  case 5:
    tw_keys_set_held (self->events, PICK (2));
    break;
  case 6:
    tw_keys_set_look (self->events, PICK (TW_N_KEY_COLOURS), TW_N_KEY_SHAPES - 1);
    break;
  default:
    g_array_unref (tw_keys_list_uses (self->events));
  }
}
