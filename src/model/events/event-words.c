#include "model/events/event-words.h"

#include <glib/gi18n.h>

static const struct {
  const char *label;
  TwActionKind action;
} symbols[TW_N_EVENT_SYMBOLS] = {
  [TW_SYMBOL_EXIT] = { N_ ("Way out"), TW_ACTION_EXIT },
  [TW_SYMBOL_STAIRS_DOWN] = { N_ ("Stairs down"), TW_ACTION_STAIRS },
  [TW_SYMBOL_STAIRS_UP] = { N_ ("Stairs up"), TW_ACTION_STAIRS },
  [TW_SYMBOL_ELEVATOR] = { N_ ("Elevator"), TW_ACTION_ELEVATOR },
  [TW_SYMBOL_TELEPORT] = { N_ ("Teleporter"), TW_ACTION_TELEPORT },
  [TW_SYMBOL_CHUTE] = { N_ ("Chute"), TW_ACTION_CHUTE },
  [TW_SYMBOL_KEY] = { N_ ("Key"), TW_ACTION_GIVE },
  [TW_SYMBOL_FIGHT] = { N_ ("Fight"), TW_ACTION_COMBAT },
  [TW_SYMBOL_CHEST] = { N_ ("Chest"), TW_ACTION_CHEST },
  [TW_SYMBOL_TRAP] = { N_ ("Trap"), TW_ACTION_TRAP },
  [TW_SYMBOL_SPINNER] = { N_ ("Spinner"), TW_ACTION_SPINNER },
  [TW_SYMBOL_NPC] = { N_ ("Character"), TW_ACTION_NPC },
  [TW_SYMBOL_SECRET_DOOR] = { N_ ("Secret door"), TW_ACTION_PASS },
  [TW_SYMBOL_LOCKED_DOOR] = { N_ ("Locked door"), TW_N_ACTIONS },
  [TW_SYMBOL_MESSAGE] = { N_ ("Message"), TW_ACTION_MESSAGE },
  [TW_SYMBOL_OTHER] = { N_ ("Other event"), TW_ACTION_CUSTOM },
};

TwEventSymbol
tw_event_get_symbol (const TwEvent *self, int floor)
{
  TwEventSymbol best = tw_event_get_locked_sides (self) ? TW_SYMBOL_LOCKED_DOOR : TW_SYMBOL_OTHER;

  for (TwActionIter iter = { .event = self }; tw_action_iter_next (&iter);) {
    const TwAction *action = iter.action;
    TwEventSymbol symbol = 0;

    while (symbol < TW_SYMBOL_OTHER && symbols[symbol].action != action->kind)
      symbol++;
    if (symbol == TW_SYMBOL_STAIRS_DOWN && tw_action_leads_up (action, floor))
      symbol = TW_SYMBOL_STAIRS_UP;
    best = MIN (best, symbol);
  }
  return best;
}

const char *
tw_event_symbol_describe (TwEventSymbol symbol)
{
  return _ (symbols[symbol].label);
}

guint
tw_event_get_secret_sides (const TwEvent *self)
{
  guint sides = 0;

  for (TwActionIter iter = { .event = self }; tw_action_iter_next (&iter);)
    if (iter.action->kind == TW_ACTION_PASS)
      sides |= 1U << tw_rule_get_side (iter.rule);
  return sides;
}

guint
tw_event_get_locked_sides (const TwEvent *self)
{
  guint sides = 0;

  for (guint i = 0; i < self->rules->len; i++) {
    const TwRule *rule = self->rules->pdata[i];

    if (rule->when == TW_TRIGGER_OPEN && tw_rule_is_locked (rule))
      sides |= 1U << tw_rule_get_side (rule);
  }
  return sides;
}

/* Takes over `part`, which may be NULL. */
static void
join (GString *text, const char *separator, char *part)
{
  if (part && *part)
    g_string_append_printf (text, "%s%s", text->len ? separator : "", g_strdelimit (part, "\r\n\t", ' '));
  g_free (part);
}

static char *
quote (const char *text)
{
  g_autofree char *start = NULL;

  if (!text || !*text)
    return NULL;
  if (g_utf8_strlen (text, -1) <= TW_LONGEST_QUOTE)
    return g_strdup_printf (_ ("“%s”"), text);
  start = g_utf8_substring (text, 0, TW_LONGEST_QUOTE);
  return g_strdup_printf (_ ("“%s…”"), start);
}

static char *
describe_destination (const TwAction *action, const TwAdventure *adventure)
{
  g_autofree char *place = tw_adventure_describe_location (adventure, action->to);
  int count = ABS (action->floors);

  if (!action->relative)
    return g_strdup_printf (_ ("to %s"), place);
  if (count == 0)
    return g_strdup (_ ("to the same tile"));
  return g_strdup_printf (action->floors > 0 ? ngettext ("%d floor down", "%d floors down", count)
                                             : ngettext ("%d floor up", "%d floors up", count),
                          count);
}

static char *
describe_stops (const TwAction *action, const TwAdventure *adventure)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < tw_action_count_stops (action); i++)
    join (text, ", ", tw_adventure_describe_floor (adventure, action->stops[i]));
  return g_string_free (text, FALSE);
}

static char *
describe_param (const TwAction *action, const TwParam *param, const TwAdventure *adventure)
{
  int set, map;

  switch (param->type) {
  case TW_PARAM_TEXT:
  case TW_PARAM_NAME:
  case TW_PARAM_KEY:
    return quote (TW_ACTION_TEXT (action, param));
  case TW_PARAM_NUMBER:
    /* Translators: a parameter's label and its value, such as "Enemies: 4". */
    return TW_ACTION_NUMBER (action, param)
             ? g_strdup_printf (_ ("%s: %d"), _ (param->label), TW_ACTION_NUMBER (action, param))
             : NULL;
  case TW_PARAM_CHOICE:
    return TW_ACTION_NUMBER (action, param) ? g_strdup (_ (param->choice_labels[TW_ACTION_NUMBER (action, param)]))
                                            : NULL;
  case TW_PARAM_DESTINATION:
    return describe_destination (action, adventure);
  case TW_PARAM_STOPS:
    return describe_stops (action, adventure);
  case TW_PARAM_BATTLEMAP:
    if (!tw_battlemap_ref_resolve (&action->battlemap, adventure, &set, &map))
      return g_strdup (_ ("no battlemap"));
    return quote (tw_battlemap_set_get_map (tw_adventure_get_set (adventure, set), map)->name);
  case TW_PARAM_VALUES:
    return tw_action_dup_values (action);
  }
  g_return_val_if_reached (NULL);
}

char *
tw_action_describe (const TwAction *self, const TwAdventure *adventure)
{
  const TwActionInfo *info = &tw_actions[self->kind];
  g_autoptr (GString) details = g_string_new (NULL);

  for (const TwParam *const *param = info->params; *param; param++)
    join (details, ", ", describe_param (self, *param, adventure));
  /* Translators: an action and its details, such as "Stairs (1 floor down)". */
  return details->len ? g_strdup_printf (_ ("%s (%s)"), _ (info->label), details->str) : g_strdup (_ (info->label));
}

static char *
describe_branch (const TwRule *rule, TwBranch branch, const TwAdventure *adventure)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rule->actions[branch]->len; i++)
    join (text, ", ", tw_action_describe (rule->actions[branch]->pdata[i], adventure));
  if (!text->len)
    g_string_append (text, rule->when == TW_TRIGGER_OPEN ? _ ("It opens") : _ ("Nothing happens"));
  return g_string_free (text, FALSE);
}

static char *
describe_rule (const TwRule *self, const TwAdventure *adventure)
{
  g_autoptr (GString) trigger = g_string_new (tw_trigger_describe (self->when));
  g_autofree char *passed = describe_branch (self, TW_BRANCH_THEN, adventure);
  g_autofree char *failed = describe_branch (self, TW_BRANCH_ELSE, adventure);

  if (tw_rule_get_side (self) != TW_NO_SIDE)
    join (trigger, ", ", g_strdup (tw_side_describe (tw_rule_get_side (self))));
  if (tw_rule_is_locked (self))
    join (trigger, ", ", g_strdup_printf (_ ("with “%s”"), self->needs));
  if (tw_rule_is_locked (self) && self->actions[TW_BRANCH_ELSE]->len)
    return g_strdup_printf (_ ("%s: %s; otherwise: %s"), trigger->str, passed, failed);
  return g_strdup_printf (_ ("%s: %s"), trigger->str, passed);
}

char *
tw_event_describe (const TwEvent *self, const TwAdventure *adventure)
{
  GString *text = g_string_new (self->rules->len ? "" : _ ("Nothing happens"));

  for (guint i = 0; i < self->rules->len; i++)
    join (text, " · ", describe_rule (self->rules->pdata[i], adventure));
  return g_string_free (text, FALSE);
}

char *
tw_event_dup_title (const TwEvent *self)
{
  return *self->name ? g_strdup (self->name) : g_strdup_printf (_ ("Event %d"), self->id);
}
