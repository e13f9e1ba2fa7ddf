/* Seeded random numbers that are the same on any machine, so that a seed can be passed round in place of its result.
 * This is SplitMix64. GRand has no 64-bit range, and its numbers follow the G_RANDOM_VERSION variable. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} TwRandom;

TwRandom tw_random_seeded (guint64 seed);

guint64 tw_random_next (TwRandom *self);

/* From 0 to @limit - 1, each as likely as any other. @limit must not be 0. */
guint64 tw_random_below (TwRandom *self, guint64 limit);

/* From @low to @high, both included. */
int tw_random_between (TwRandom *self, int low, int high);

void tw_random_shuffle (TwRandom *self, int *values, int count);
