#include "model/events/event.h"

#include "base/error.h"
#include "base/json-write.h"
#include "base/size-limits.h"

const char *const tw_trigger_keys[] = { "enter", "face", "search", "open", "use", NULL };
const char *const tw_branch_keys[] = { "then", "else", NULL };
const char *const tw_side_keys[] = { "north", "east", "south", "west", NULL };

static const TwMember rule_members[] = {
  { TW_MEMBER_STRING, offsetof (TwRule, needs) },
  { TW_MEMBER_LIST, offsetof (TwRule, actions[TW_BRANCH_THEN]) },
  { TW_MEMBER_LIST, offsetof (TwRule, actions[TW_BRANCH_ELSE]) },
  { TW_MEMBER_JSON, offsetof (TwRule, unknown) },
};
static const TwPartClass rule_class = { sizeof (TwRule), rule_members, G_N_ELEMENTS (rule_members) };

static const TwMember event_members[] = {
  { TW_MEMBER_STRING, offsetof (TwEvent, name) },
  { TW_MEMBER_LIST, offsetof (TwEvent, rules) },
  { TW_MEMBER_JSON, offsetof (TwEvent, unknown) },
};
static const TwPartClass event_class = { sizeof (TwEvent), event_members, G_N_ELEMENTS (event_members) };

const char *
tw_trigger_describe (TwTrigger when)
{
  static const char *const labels[TW_N_TRIGGERS] = { N_ ("On entering"), N_ ("On facing"), N_ ("On searching"),
                                                     N_ ("On opening the door"), N_ ("On using an item") };

  return _ (labels[when]);
}

TwAction *
tw_rule_add (TwRule *self, TwBranch branch, TwActionKind kind)
{
  TwAction *action = tw_action_new (kind);

  g_ptr_array_add (self->actions[branch], action);
  return action;
}

gboolean
tw_rule_needs_side (const TwRule *self)
{
  for (TwBranch branch = 0; branch < TW_N_BRANCHES; branch++)
    for (guint i = 0; i < self->actions[branch]->len; i++)
      if (((const TwAction *) self->actions[branch]->pdata[i])->kind == TW_ACTION_PASS)
        return TRUE;
  return self->when == TW_TRIGGER_FACE || self->when == TW_TRIGGER_OPEN;
}

TwSide
tw_rule_get_side (const TwRule *self)
{
  return self->side == TW_NO_SIDE && tw_rule_needs_side (self) ? TW_SIDE_NORTH : self->side;
}

TwEvent *
tw_event_new (const char *name)
{
  TwEvent *self = tw_part_new (&event_class);

  self->name = g_strdup (name);
  return self;
}

TwRule *
tw_event_add_rule (TwEvent *self, TwTrigger when, TwSide side, const char *needs)
{
  TwRule *rule = tw_part_new (&rule_class);

  rule->when = when;
  rule->side = side;
  rule->needs = needs && *needs ? g_strdup (needs) : NULL;
  g_ptr_array_add (self->rules, rule);
  return rule;
}

TwRule *
tw_event_edit_rule (TwEvent *self, guint rule)
{
  g_assert (rule < self->rules->len);

  return tw_part_edit (&self->rules->pdata[rule]);
}

TwAction *
tw_event_edit_action (TwEvent *self, guint rule, TwBranch branch, guint action)
{
  GPtrArray *actions = tw_event_edit_rule (self, rule)->actions[branch];

  g_assert (action < actions->len);

  return tw_part_edit (&actions->pdata[action]);
}

gboolean
tw_event_is_alike (const TwEvent *a, const TwEvent *b)
{
  return g_str_equal (a->name, b->name) && tw_member_equal (TW_MEMBER_LIST, a->rules, b->rules) &&
         tw_member_equal (TW_MEMBER_JSON, a->unknown, b->unknown);
}

/* Whether an object, which may be NULL, can be written inside that many levels. */
static gboolean
fits_inside (JsonObject *object, int depth)
{
  TwJsonWriter writer = tw_json_writer ();

  tw_json_add_members (&writer, object);
  g_string_free (writer.text, TRUE);
  return depth + 1 + writer.deepest <= TW_MAX_NESTING;
}

gboolean
tw_event_check_nesting (const TwEvent *self, GError **error)
{
  gboolean fits = fits_inside (self->unknown, TW_ACTION_DEPTH - 4);

  for (guint i = 0; i < self->rules->len; i++)
    fits &= fits_inside (((const TwRule *) self->rules->pdata[i])->unknown, TW_ACTION_DEPTH - 2);
  for (TwActionIter iter = { .event = self }; tw_action_iter_next (&iter);)
    fits &= fits_inside (iter.action->values, TW_ACTION_DEPTH) && fits_inside (iter.action->unknown, TW_ACTION_DEPTH) &&
            fits_inside (iter.action->unknown_to, TW_ACTION_DEPTH + 1);
  return fits || tw_fail (error, TW_ERROR_LIMIT,
                          _ ("in a floor’s own table, the values of event %d would nest past the limit of %d levels"),
                          self->id, TW_MAX_NESTING);
}

gboolean
tw_action_iter_next (TwActionIter *iter)
{
  for (; iter->rule_index < iter->event->rules->len; iter->rule_index++, iter->branch = 0) {
    iter->rule = iter->event->rules->pdata[iter->rule_index];
    for (; iter->branch < TW_N_BRANCHES; iter->branch++, iter->next = 0) {
      if (iter->next < iter->rule->actions[iter->branch]->len) {
        iter->action = iter->rule->actions[iter->branch]->pdata[iter->next++];
        return TRUE;
      }
    }
  }
  return FALSE;
}

TwAction *
tw_action_iter_edit (const TwActionIter *iter, gpointer slot)
{
  return tw_event_edit_action (tw_part_edit (slot), iter->rule_index, iter->branch, iter->next - 1);
}
