/* What the bits have become in the course of one move, for every state before it at once: each value is the set of
 * those states that make it 1. */

#pragma once

#include "analysis/solver/bits.h"

typedef struct {
  TwBits *bits;
  GArray *writes;      /* of TwWrite */
  gboolean had_offers; /* otherwise the offers' bits are known to have been 0 */
} TwValues;

TwSet tw_values_get (const TwValues *self, int bit);

/* Changes a bit in the states of `when`. */
void tw_values_set (TwValues *self, int bit, TwSet when, TwSet value);

/* The states in which a key is within a range, and those in which a lock holds. */
TwSet tw_values_test_key (const TwValues *self, int key, int min, int max);
TwSet tw_values_test_lock (const TwValues *self, const GPtrArray *lock);

/* Does a `give`, `take`, `set` or `toggle` in the states of `when`. */
void tw_values_change_key (TwValues *self, int key, TwActionKind kind, int amount, TwSet when);

/* All that has been written so far, as a change in the states of `when`. */
TwChange tw_values_make_change (const TwValues *self, TwSet when);
