#include "edit/events/lock-ops.h"

#include "edit/events/gate-ops.h"

#include <glib/gi18n.h>

TwLockPath
tw_lock_path_enter (TwLockPath group, guint member)
{
  if (group.depth <= TW_MAX_DEPTH)
    group.members[group.depth++] = member;
  return group;
}

static TwLockPath
leave (TwLockPath path)
{
  path.depth--;
  return path;
}

char *
tw_lock_path_spell (TwLockPath path)
{
  g_autofree char *rule = tw_path_spell (path.rule);
  GString *text = g_string_new (rule);

  for (int i = 0; i < path.depth; i++)
    g_string_append_printf (text, "/%u", path.members[i]);
  return g_string_free (text, FALSE);
}

const GPtrArray *
tw_locks_get (TwEventEditor *editor, TwRulePath rule)
{
  const TwGate *gate = tw_event_editor_get_gate (editor);
  const TwRule *owner = tw_rules_get_rule (editor, rule);

  return gate ? gate->opens : owner ? owner->needs : NULL;
}

const TwCondition *
tw_locks_get_condition (TwEventEditor *editor, TwLockPath path)
{
  const GPtrArray *members = tw_locks_get (editor, path.rule);
  const TwCondition *condition = NULL;

  for (int i = 0; i < path.depth; i++) {
    if (!members || path.members[i] >= members->len)
      return NULL;
    condition = members->pdata[path.members[i]];
    members = condition->members;
  }
  return condition;
}

static gboolean
exists (TwEventEditor *editor, TwLockPath path)
{
  return path.depth ? tw_locks_get_condition (editor, path) != NULL : tw_locks_get (editor, path.rule) != NULL;
}

/* The whole lock counts as a group that needs all. */
static TwConditionKind
get_kind (TwEventEditor *editor, TwLockPath path)
{
  return path.depth ? tw_locks_get_condition (editor, path)->kind : TW_CONDITION_ALL;
}

static gboolean
is_key (TwEventEditor *editor, TwLockPath path)
{
  return exists (editor, path) && get_kind (editor, path) == TW_CONDITION_KEY;
}

static gboolean
can_say (TwKeyTest test, const TwCondition *condition)
{
  const gboolean says[TW_N_TESTS] = {
    [TW_TEST_HAS] = tw_condition_is_plain (condition),
    [TW_TEST_HAS_NONE] = condition->min == 0 && condition->max == 0,
    [TW_TEST_AT_LEAST] = condition->max == TW_MAX_COUNT,
    [TW_TEST_AT_MOST] = condition->min == 0,
    [TW_TEST_EXACTLY] = condition->min == condition->max,
    [TW_TEST_BETWEEN] = TRUE,
  };

  return says[test];
}

TwKeyTest
tw_condition_get_test (const TwCondition *condition, TwKeyTest shown)
{
  TwKeyTest test = 0;

  while (!can_say (test, condition))
    test++;
  return can_say (shown, condition) ? shown : test;
}

gboolean
tw_key_test_has_number (TwKeyTest test, gboolean is_upper)
{
  return test == TW_TEST_BETWEEN ||
         (is_upper ? test == TW_TEST_AT_MOST : test == TW_TEST_AT_LEAST || test == TW_TEST_EXACTLY);
}

/* `field` names the one that is typed in, or is NULL. */
static void
begin (TwEventEditor *editor, TwLockPath path, const char *step, const char *field)
{
  g_autofree char *spelt = tw_lock_path_spell (path);
  g_autofree char *run = field ? g_strconcat (field, " ", spelt, NULL) : NULL;

  tw_event_editor_begin (editor, step, run);
}

static TwCondition *edit_condition (TwEventEditor *editor, TwLockPath path);

static GPtrArray *
edit_members (TwEventEditor *editor, TwLockPath group)
{
  if (group.depth)
    return edit_condition (editor, group)->members;
  return tw_event_editor_get_gate (editor) ? tw_gates_edit (editor)->opens
                                           : tw_rules_edit_rule (editor, group.rule)->needs;
}

static TwCondition *
edit_condition (TwEventEditor *editor, TwLockPath path)
{
  return tw_part_edit (&edit_members (editor, leave (path))->pdata[path.members[path.depth - 1]]);
}

static void
commit_condition (TwEventEditor *editor, const TwCondition *condition)
{
  tw_event_editor_make_room (editor, condition->key, condition->min);
  tw_event_editor_commit (editor);
}

void
tw_locks_set_key (TwEventEditor *editor, TwLockPath path, const char *key)
{
  const GPtrArray *shown = tw_locks_get (editor, path.rule);
  g_autofree char *bare = g_strstrip (g_strdup (key));
  TwCondition *condition;
  GPtrArray *lock;

  if (!is_key (editor, path) && !(shown && !shown->len && path.depth == 1 && path.members[0] == 0))
    return;
  begin (editor, path, _ ("Change Lock"), "needs");
  lock = edit_members (editor, (TwLockPath){ .rule = path.rule });
  condition = lock->len ? edit_condition (editor, path) : tw_lock_add_key (lock, "");
  tw_set_string (&condition->key, bare);
  if (*bare || lock->len > 1 || path.depth > 1 || !tw_condition_is_plain (condition)) {
    commit_condition (editor, condition);
    return;
  }
  g_ptr_array_set_size (lock, 0);
  tw_event_editor_commit (editor);
}

void
tw_locks_set_test (TwEventEditor *editor, TwLockPath path, TwKeyTest test)
{
  TwCondition *condition;
  int number;

  if (!is_key (editor, path))
    return;
  begin (editor, path, _ ("Change Lock"), NULL);
  condition = edit_condition (editor, path);
  number = condition->min ? condition->min : condition->max % TW_MAX_COUNT;
  number = MAX (number, 1);
  condition->min = tw_key_test_has_number (test, FALSE) ? number : test == TW_TEST_HAS;
  if (test == TW_TEST_HAS || test == TW_TEST_AT_LEAST)
    condition->max = TW_MAX_COUNT;
  else
    condition->max = test == TW_TEST_HAS_NONE ? 0 : MIN (number + (test == TW_TEST_BETWEEN), TW_MAX_COUNT);
  commit_condition (editor, condition);
}

void
tw_locks_set_number (TwEventEditor *editor, TwLockPath path, TwKeyTest test, gboolean is_upper, int number)
{
  TwCondition *condition;

  if (!is_key (editor, path))
    return;
  begin (editor, path, _ ("Change Lock"), is_upper ? "max" : "min");
  condition = edit_condition (editor, path);
  number = CLAMP (number, 0, TW_MAX_COUNT);
  if (!is_upper || condition->min > number)
    condition->min = number;
  if (is_upper || condition->max < number || test == TW_TEST_EXACTLY)
    condition->max = number;
  commit_condition (editor, condition);
}

/* Puts a new group in the place of some members, and them in it. */
static TwCondition *
wrap (GPtrArray *members, guint first, guint count, TwConditionKind kind)
{
  TwCondition *group = tw_lock_add_group (members, kind);

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (group->members, g_ptr_array_steal_index (members, first));
  tw_part_list_move (members, (int) members->len - 1, (int) first);
  return group;
}

static void
unwrap (GPtrArray *members, guint index)
{
  TwCondition *group = g_ptr_array_steal_index (members, index);

  for (guint i = 0; i < group->members->len; i++)
    g_ptr_array_insert (members, (int) (index + i), tw_part_ref (group->members->pdata[i]));
  tw_part_unref (group);
}

/* FALSE if the lock has become too deep, and is as it was. */
static gboolean
commit_groups (TwEventEditor *editor, TwRulePath rule)
{
  g_autofree char *reason = g_strdup_printf (_ ("Conditions nest %d levels deep at most"), TW_MAX_DEPTH);
  gboolean fits = tw_lock_get_depth (tw_locks_get (editor, rule)) <= TW_MAX_DEPTH;

  if (fits)
    tw_event_editor_commit (editor);
  else
    tw_event_editor_refuse (editor, reason);
  return fits;
}

/* A lock needs all of its members by itself. */
static void
drop_outer_group (TwEventEditor *editor, TwRulePath rule)
{
  GPtrArray *lock = edit_members (editor, (TwLockPath){ .rule = rule });

  if (lock->len == 1 && ((const TwCondition *) lock->pdata[0])->kind == TW_CONDITION_ALL)
    unwrap (lock, 0);
}

void
tw_locks_set_kind (TwEventEditor *editor, TwLockPath path, TwConditionKind kind)
{
  GPtrArray *members;

  if (!exists (editor, path) || is_key (editor, path) || get_kind (editor, path) == kind)
    return;
  begin (editor, path, _ ("Change Lock"), NULL);
  members = edit_members (editor, path);
  if (path.depth) {
    edit_condition (editor, path)->kind = kind;
    /* A file spells "all" as a list, which has no room for them. */
    tw_clear_json (&edit_condition (editor, path)->unknown);
  } else if (members->len) {
    wrap (members, 0, members->len, kind);
  }
  drop_outer_group (editor, path.rule);
  commit_groups (editor, path.rule);
}

TwLockPath
tw_locks_join (TwEventEditor *editor, TwLockPath path, TwConditionKind kind)
{
  TwLockPath group = path;
  GPtrArray *members;
  guint index;

  if (!exists (editor, path) || !tw_locks_get (editor, path.rule)->len)
    return path;
  begin (editor, path, _ ("Add Condition"), NULL);
  if (get_kind (editor, path) == kind) {
    members = edit_members (editor, path);
    index = members->len;
  } else if (path.depth == 0) {
    members = edit_members (editor, path);
    if (members->len > 1)
      wrap (members, 0, members->len, TW_CONDITION_ALL);
    members = wrap (members, 0, 1, kind)->members;
    group = tw_lock_path_enter (path, 0);
    index = 1;
  } else if (get_kind (editor, leave (path)) == kind) {
    members = edit_members (editor, group = leave (path));
    index = path.members[path.depth - 1] + 1;
  } else {
    members = wrap (edit_members (editor, leave (path)), path.members[path.depth - 1], 1, kind)->members;
    index = 1;
  }
  tw_lock_add_key (members, "");
  tw_part_list_move (members, (int) members->len - 1, (int) index);
  return commit_groups (editor, path.rule) ? tw_lock_path_enter (group, index) : path;
}

static void
remove_member (TwEventEditor *editor, TwLockPath path)
{
  TwLockPath group = leave (path);
  GPtrArray *members = edit_members (editor, group);

  g_ptr_array_remove_index (members, path.members[group.depth]);
  if (group.depth && members->len == 0)
    remove_member (editor, group);
  else if (group.depth && members->len == 1)
    unwrap (edit_members (editor, leave (group)), group.members[group.depth - 1]);
}

void
tw_locks_remove (TwEventEditor *editor, TwLockPath path)
{
  if (!exists (editor, path))
    return;
  begin (editor, path, _ ("Remove Condition"), NULL);
  if (path.depth)
    remove_member (editor, path);
  else
    g_ptr_array_set_size (edit_members (editor, path), 0);
  drop_outer_group (editor, path.rule);
  tw_event_editor_commit (editor);
}
