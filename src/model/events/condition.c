#include "model/events/condition.h"

static const TwMember members[] = {
  { TW_MEMBER_STRING, offsetof (TwCondition, key) },
  { TW_MEMBER_LIST, offsetof (TwCondition, members) },
  { TW_MEMBER_JSON, offsetof (TwCondition, unknown) },
};
static const TwPartClass condition_class = { sizeof (TwCondition), members, G_N_ELEMENTS (members) };

static TwCondition *
add (GPtrArray *lock, TwConditionKind kind, const char *key)
{
  TwCondition *self = tw_part_new (&condition_class);

  self->kind = kind;
  self->key = g_strdup (key);
  self->min = 1;
  self->max = TW_MAX_COUNT;
  g_ptr_array_add (lock, self);
  return self;
}

TwCondition *
tw_lock_add_key (GPtrArray *lock, const char *key)
{
  return add (lock, TW_CONDITION_KEY, key);
}

TwCondition *
tw_lock_add_group (GPtrArray *lock, TwConditionKind kind)
{
  return add (lock, kind, "");
}

gboolean
tw_condition_is_plain (const TwCondition *self)
{
  return self->kind == TW_CONDITION_KEY && self->min == 1 && self->max == TW_MAX_COUNT;
}

const char *
tw_lock_get_only_key (const GPtrArray *lock)
{
  const TwCondition *only = lock->len == 1 ? lock->pdata[0] : NULL;

  return only && tw_condition_is_plain (only) && *only->key ? only->key : NULL;
}

void
tw_lock_for_each_key (const GPtrArray *lock, TwConditionFunc visit, gpointer user_data)
{
  for (guint i = 0; i < lock->len; i++) {
    const TwCondition *condition = lock->pdata[i];

    if (*condition->key)
      visit (condition, user_data);
    tw_lock_for_each_key (condition->members, visit, user_data);
  }
}

static int
get_deepest (const GPtrArray *conditions)
{
  int deepest = 0;

  for (guint i = 0; i < conditions->len; i++) {
    const TwCondition *condition = conditions->pdata[i];
    int depth = condition->kind == TW_CONDITION_KEY ? 0 : 1 + get_deepest (condition->members);

    deepest = MAX (deepest, depth);
  }
  return deepest;
}

gboolean
tw_lock_is_list (const GPtrArray *lock)
{
  const TwCondition *only = lock->len == 1 ? lock->pdata[0] : NULL;

  return lock->len > 1 || (only && only->kind == TW_CONDITION_ALL && only->members->len);
}

int
tw_lock_get_depth (const GPtrArray *lock)
{
  return tw_lock_is_list (lock) + get_deepest (lock);
}
