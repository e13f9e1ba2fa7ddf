/* What a lock asks of the party's keys. A lock is a list of conditions that must all hold, so an empty list is none. */

#pragma once

#include "model/core/part.h"

/* The most that a key can count to. */
#define TW_MAX_COUNT 255

/* How deep groups of conditions may nest, and questions too. */
#define TW_MAX_DEPTH 8

typedef enum {
  TW_CONDITION_KEY,
  TW_CONDITION_ALL,
  TW_CONDITION_ANY
} TwConditionKind;

typedef struct {
  TwPart part;
  char *key;           /* never NULL; while it is empty the condition is left out, as in a half-filled form */
  GPtrArray *members;  /* of a group */
  JsonObject *unknown; /* keys of the file that this version does not know */
  TwConditionKind kind;
  int min, max; /* of the key's value */
} TwCondition;

typedef void (*TwConditionFunc) (const TwCondition *condition, gpointer user_data);

/* Each appends a new condition to a lock or a group, and returns it. A key's starts as "1 or more". */
TwCondition *tw_lock_add_key (GPtrArray *lock, const char *key);
TwCondition *tw_lock_add_group (GPtrArray *lock, TwConditionKind kind);

static inline gboolean
tw_condition_is_blank (const TwCondition *self)
{
  return self->kind == TW_CONDITION_KEY && !*self->key;
}

/* Whether it asks only that the party has the key. */
gboolean tw_condition_is_plain (const TwCondition *self);

/* The key of a lock that is one plain condition, or else NULL. */
const char *tw_lock_get_only_key (const GPtrArray *lock);

/* Visits each condition that names a key, however deep. */
void tw_lock_for_each_key (const GPtrArray *lock, TwConditionFunc visit, gpointer user_data);

/* Whether a file holds it as a list, and not as its one condition. */
gboolean tw_lock_is_list (const GPtrArray *lock);

/* The levels of groups that a file needs for it: none for one key, and one for a list of keys. */
int tw_lock_get_depth (const GPtrArray *lock);
