/* Changes to a lock: that of a rule or an answer of the chosen event, or that of the chosen gate. Each is one step, and
 * so is a run of typing in one field. A path that leads nowhere changes nothing. */

#pragma once

#include "edit/events/event-rules.h"

/* The ways to say a range in words. */
typedef enum {
  TW_TEST_HAS,
  TW_TEST_HAS_NONE,
  TW_TEST_AT_LEAST,
  TW_TEST_AT_MOST,
  TW_TEST_EXACTLY,
  TW_TEST_BETWEEN,
  TW_N_TESTS
} TwKeyTest;

typedef struct {
  TwRulePath rule;                 /* ignored while a gate is chosen */
  guint members[TW_MAX_DEPTH + 1]; /* an index into the lock, and then into each group */
  int depth;                       /* how many of those there are; with none it is the whole lock */
} TwLockPath;

TwLockPath tw_lock_path_enter (TwLockPath group, guint member);
char *tw_lock_path_spell (TwLockPath path);

/* NULL if there is none. */
const GPtrArray *tw_locks_get (TwEventEditor *editor, TwRulePath rule);
const TwCondition *tw_locks_get_condition (TwEventEditor *editor, TwLockPath path);

/* `shown` if that can say the condition's range, so that the words stay while a number is typed, or else the plainest
 * test that can. */
TwKeyTest tw_condition_get_test (const TwCondition *condition, TwKeyTest shown);

/* Whether the test has a number to fill in for that end of the range. */
gboolean tw_key_test_has_number (TwKeyTest test, gboolean is_upper);

/* Naming the first condition of an empty lock adds it, and taking its name away removes it again. */
void tw_locks_set_key (TwEventEditor *editor, TwLockPath path, const char *key);
void tw_locks_set_test (TwEventEditor *editor, TwLockPath path, TwKeyTest test);

/* The other end gives way, so that the range is never empty. */
void tw_locks_set_number (TwEventEditor *editor, TwLockPath path, TwKeyTest test, gboolean is_upper, int number);

/* Makes a group, or the whole lock, need all of its members or any one. */
void tw_locks_set_kind (TwEventEditor *editor, TwLockPath path, TwConditionKind kind);

/* Adds a blank condition that must hold as well as this one (TW_CONDITION_ALL) or instead of it (TW_CONDITION_ANY),
 * in a new group if need be, and returns its path. */
TwLockPath tw_locks_join (TwEventEditor *editor, TwLockPath path, TwConditionKind kind);

/* A group that is left with one member makes way for it. */
void tw_locks_remove (TwEventEditor *editor, TwLockPath path);
