#include "edit/events/event-rules.h"

#include <glib/gi18n.h>

const TwRule *
tw_rules_get_rule (TwEventEditor *editor, TwRulePath path)
{
  const TwEvent *event = tw_event_editor_get_event (editor);

  return event && (guint) path.rule < event->rules->len && path.branch < TW_N_BRANCHES ? event->rules->pdata[path.rule]
                                                                                       : NULL;
}

const TwAction *
tw_rules_get_action (TwEventEditor *editor, TwRulePath path)
{
  const TwRule *rule = tw_rules_get_rule (editor, path);

  return rule && (guint) path.action < rule->actions[path.branch]->len ? rule->actions[path.branch]->pdata[path.action]
                                                                       : NULL;
}

/* `run` names the field that is typed in, or is NULL. */
static TwEvent *
begin (TwEventEditor *editor, const char *step, const char *run)
{
  TwPlace place = tw_event_editor_get_place (editor);

  return tw_adventure_edit_event (tw_document_begin_run (tw_event_editor_get_document (editor), step, run), place.index,
                                  place.event);
}

static TwRule *
begin_rule (TwEventEditor *editor, TwRulePath path, const char *step, const char *field)
{
  g_autofree char *run = field ? g_strdup_printf ("%s %d %u %d", field, path.rule, path.branch, path.action) : NULL;

  return tw_rules_get_rule (editor, path) ? tw_event_edit_rule (begin (editor, step, run), path.rule) : NULL;
}

static TwAction *
begin_action (TwEventEditor *editor, TwRulePath path, const char *step, const char *field)
{
  TwRule *rule = tw_rules_get_action (editor, path) ? begin_rule (editor, path, step, field) : NULL;

  return rule ? tw_part_edit (&rule->actions[path.branch]->pdata[path.action]) : NULL;
}

static void
commit (TwEventEditor *editor)
{
  tw_document_commit (tw_event_editor_get_document (editor), tw_event_editor_get_place (editor));
}

gboolean
tw_rule_takes_side (const TwRule *rule)
{
  return tw_rule_needs_side (rule) || rule->when == TW_TRIGGER_SEARCH;
}

static void
commit_rule (TwEventEditor *editor, TwRule *rule)
{
  rule->side = tw_rule_takes_side (rule) ? tw_rule_get_side (rule) : TW_NO_SIDE;
  commit (editor);
}

void
tw_rules_rename (TwEventEditor *editor, const char *name)
{
  if (!tw_event_editor_get_event (editor))
    return;
  tw_set_string (&begin (editor, _ ("Rename Event"), "title")->name, name);
  commit (editor);
}

TwRulePath
tw_rules_add_rule (TwEventEditor *editor)
{
  TwEvent *event = begin (editor, _ ("Add Rule"), NULL);
  TwRulePath path = { (int) event->rules->len, TW_BRANCH_THEN, TW_WHOLE_RULE };

  tw_event_add_rule (event, TW_TRIGGER_ENTER, TW_NO_SIDE, NULL);
  commit (editor);
  return path;
}

TwRulePath
tw_rules_add_action (TwEventEditor *editor, TwRulePath path, TwActionKind kind)
{
  TwRule *rule = begin_rule (editor, path, _ ("Add Action"), NULL);

  if (rule) {
    path.action = (int) rule->actions[path.branch]->len;
    tw_rule_add (rule, path.branch, kind);
    commit_rule (editor, rule);
  }
  return path;
}

static TwRulePath
shift (TwRulePath path, int offset)
{
  *(path.action == TW_WHOLE_RULE ? &path.rule : &path.action) += offset;
  return path;
}

gboolean
tw_rules_can_move (TwEventEditor *editor, TwRulePath path, int offset)
{
  if (path.action == TW_WHOLE_RULE)
    return tw_rules_get_rule (editor, path) && tw_rules_get_rule (editor, shift (path, offset));
  return tw_rules_get_action (editor, path) && tw_rules_get_action (editor, shift (path, offset));
}

TwRulePath
tw_rules_move (TwEventEditor *editor, TwRulePath path, int offset)
{
  if (!tw_rules_can_move (editor, path, offset))
    return path;
  if (path.action == TW_WHOLE_RULE)
    tw_part_list_move (begin (editor, _ ("Move Rule"), NULL)->rules, path.rule, path.rule + offset);
  else
    tw_part_list_move (tw_event_edit_rule (begin (editor, _ ("Move Action"), NULL), path.rule)->actions[path.branch],
                       path.action, path.action + offset);
  commit (editor);
  return shift (path, offset);
}

void
tw_rules_remove (TwEventEditor *editor, TwRulePath path)
{
  if (tw_rules_get_action (editor, path)) {
    TwRule *rule = tw_event_edit_rule (begin (editor, _ ("Remove Action"), NULL), path.rule);

    g_ptr_array_remove_index (rule->actions[path.branch], path.action);
    commit_rule (editor, rule);
  } else if (path.action == TW_WHOLE_RULE && tw_rules_get_rule (editor, path)) {
    g_ptr_array_remove_index (begin (editor, _ ("Remove Rule"), NULL)->rules, path.rule);
    commit (editor);
  }
}

void
tw_rules_set_trigger (TwEventEditor *editor, TwRulePath path, TwTrigger when)
{
  TwRule *rule = begin_rule (editor, path, _ ("Change Trigger"), NULL);

  if (!rule)
    return;
  rule->when = when;
  commit_rule (editor, rule);
}

void
tw_rules_set_side (TwEventEditor *editor, TwRulePath path, TwSide side)
{
  TwRule *rule = begin_rule (editor, path, _ ("Change Side"), NULL);

  if (!rule)
    return;
  if (side != TW_NO_SIDE || !tw_rule_needs_side (rule))
    rule->side = side;
  commit_rule (editor, rule);
}

/* A space at either end would make another key that looks the same. */
static void
set_key (char **member, const char *key)
{
  g_autofree char *bare = g_strstrip (g_strdup (key));

  tw_set_string (member, *bare ? bare : NULL);
}

void
tw_rules_set_needs (TwEventEditor *editor, TwRulePath path, const char *key)
{
  TwRule *rule = begin_rule (editor, path, _ ("Change Lock"), "needs");
  g_autofree char *bare = NULL;

  if (!rule)
    return;
  set_key (&bare, key);
  g_ptr_array_set_size (rule->needs, 0);
  if (bare)
    tw_lock_add_key (rule->needs, bare);
  commit (editor);
}

void
tw_rules_set_text (TwEventEditor *editor, TwRulePath path, const TwParam *param, const char *text)
{
  TwAction *action =
    begin_action (editor, path, param->type == TW_PARAM_KEY ? _ ("Change Key") : _ ("Change Text"), param->key);

  if (!action)
    return;
  if (param->type == TW_PARAM_VALUES)
    tw_action_set_values (action, text);
  else if (param->type == TW_PARAM_KEY)
    set_key (&TW_ACTION_TEXT (action, param), text);
  else
    tw_set_string (&TW_ACTION_TEXT (action, param), *text ? text : NULL);
  commit (editor);
}

void
tw_rules_set_number (TwEventEditor *editor, TwRulePath path, const TwParam *param, int number)
{
  gboolean moves = param->type == TW_PARAM_DESTINATION;
  gboolean chosen = param->type == TW_PARAM_CHOICE || param->type == TW_PARAM_FLAG;
  TwAction *action =
    begin_action (editor, path, moves ? _ ("Change Destination") : _ ("Change Action"), chosen ? NULL : param->key);

  if (!action)
    return;
  if (!chosen)
    number = CLAMP (number, param->min, param->max);
  if (moves)
    tw_action_set_floors (action, number);
  else
    TW_ACTION_NUMBER (action, param) = number;
  commit (editor);
}

TwLocation
tw_rules_get_destination (TwEventEditor *editor, TwRulePath path)
{
  const TwAction *action = tw_rules_get_action (editor, path);
  g_autoptr (GArray) uses = tw_event_editor_list_uses (editor);
  TwLocation from =
    uses->len ? g_array_index (uses, TwLocation, 0) : (TwLocation){ 0, 0, tw_event_editor_get_floor (editor) };
  TwLocation to = action ? tw_action_get_destination (action, 0, from) : from;

  return to.floor < 0 ? from : to;
}

void
tw_rules_set_destination (TwEventEditor *editor, TwRulePath path, TwLocation to)
{
  TwAction *action = begin_action (editor, path, _ ("Change Destination"), NULL);

  if (!action)
    return;
  tw_action_set_to (action, to);
  commit (editor);
}

gboolean
tw_action_stops_at (const TwAction *action, int floor)
{
  for (int i = 0; i < tw_action_count_stops (action); i++)
    if (action->stops[i] == floor)
      return TRUE;
  return FALSE;
}

/* Stops on floors that are gone drop out, since the form has no other way to remove them. */
void
tw_rules_set_stop (TwEventEditor *editor, TwRulePath path, int floor, gboolean stops)
{
  int n_floors = tw_adventure_count_floors (tw_event_editor_get_adventure (editor)), count = 0;
  TwAction *action = begin_action (editor, path, _ ("Change Stops"), NULL);
  g_autofree int *floors = g_new (int, n_floors);

  if (!action)
    return;
  for (int i = 0; i < n_floors; i++)
    if (i == floor ? stops : tw_action_stops_at (action, i))
      floors[count++] = i;
  tw_action_set_stops (action, floors, count);
  commit (editor);
}

void
tw_rules_set_battlemap (TwEventEditor *editor, TwRulePath path, int set, int map)
{
  TwAction *action = begin_action (editor, path, _ ("Change Battlemap"), NULL);

  if (!action)
    return;
  tw_battlemap_ref_set (&action->battlemap, tw_event_editor_get_adventure (editor), set, map);
  commit (editor);
}
