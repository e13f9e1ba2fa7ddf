/* An adventure packed for play/thinwall-play.h, with what the pack's numbers stand for. Any thread may read one. */

#pragma once

#include "model/events/quest.h"

typedef struct {
  char *name;
  int max, start;
  gboolean is_fixed; /* no action changes it */
} TwPackedKey;

/* One of the three is set. */
typedef struct {
  const TwRule *rule;
  const TwAction *action;
  const TwGate *gate;
  int floor; /* of a gate */
} TwPackedPart;

typedef struct {
  TwLocation at;
  TwSide side; /* of a gate, or TW_NO_SIDE for the tile's event */
  guint which; /* for a gate, 0 that it was found and 1 that it was paid for; for an event, which of its `once` rules */
} TwPackedMark;

typedef struct {
  const TwAdventure *adventure;
  GBytes *bytes;
  GArray *keys;               /* of TwPackedKey, by name */
  GArray *parts;              /* of TwPackedPart, by number */
  GArray *marks;              /* of TwPackedMark, by number */
  guint n_offers;             /* the most that can stand on one tile */
  gboolean has_win, has_exit; /* whether an event on some tile holds one */
} TwPack;

TwPack *tw_pack_new (const TwAdventure *adventure);

/* A pack in which nothing changes, for routes: keys keep their first values, no rule is `once`, nothing wins, and
 * hidden gates are found. The keys in the NULL-terminated `with`, which may be NULL, stand at their most. With
 * `all_keys` every key does, and every gate is open. */
TwPack *tw_pack_new_frozen (const TwAdventure *adventure, const char *const *with, gboolean all_keys);

/* A frozen pack with only those keys, in which every gate is open all the same. */
TwPack *tw_pack_new_ungated (const TwAdventure *adventure, const char *const *with);

TwPack *tw_pack_ref (const TwPack *self);
void tw_pack_unref (TwPack *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPack, tw_pack_unref)

/* The index of a key, or -1. The name may be NULL. */
int tw_pack_find_key (const TwPack *self, const char *name);

static inline const TwPackedKey *
tw_pack_get_key (const TwPack *self, gsize index)
{
  return &g_array_index (self->keys, TwPackedKey, index);
}

static inline const TwPackedPart *
tw_pack_get_part (const TwPack *self, gsize number)
{
  return &g_array_index (self->parts, TwPackedPart, number);
}
