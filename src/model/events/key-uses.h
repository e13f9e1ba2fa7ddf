/* Where an adventure names its keys, and renaming one everywhere. */

#pragma once

#include "model/events/quest.h"

/* One condition, action or gate that names a key. Its pointers are the adventure's. */
typedef struct {
  const char *key;
  int count;             /* the least that the key must be able to count to, for this to work as it is written */
  const GPtrArray *lock; /* for a condition */
  const TwAction *action;

  /* It is in one of these. */
  const TwGate *gate;
  const TwEvent *event;
  int floor;         /* of the gate, or of the event's table */
  TwActionPath path; /* in the event; for a condition, the last step counts only for its rule or choice */
} TwKeyUse;

/* An array of TwKeyUse, with those of events first. A `key` of NULL lists those of every key. */
GArray *tw_adventure_list_key_uses (const TwAdventure *self, const char *key);

/* Whether the problems of a check, which may be NULL, are told apart by a key. */
gboolean tw_intent_is_about_key (const char *check);

/* In conditions, actions, gates, tables, its declaration, the start keys and intended marks. `name` must be no key yet.
 */
void tw_adventure_rename_key (TwAdventure *self, const char *key, const char *name);
