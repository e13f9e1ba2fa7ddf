#include "generate/random.h"

TwRandom
tw_random_seeded (guint64 seed)
{
  return (TwRandom){ seed };
}

guint64
tw_random_next (TwRandom *self)
{
  guint64 mixed = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return mixed ^ (mixed >> 31);
}

guint64
tw_random_below (TwRandom *self, guint64 limit)
{
  guint64 surplus, value;

  g_return_val_if_fail (limit > 0, 0);

  /* The first 2^64 mod limit values would favour small results. */
  surplus = (0 - limit) % limit;
  do
    value = tw_random_next (self);
  while (value < surplus);
  return value % limit;
}

int
tw_random_between (TwRandom *self, int low, int high)
{
  g_return_val_if_fail (low <= high, low);

  return (int) (low + (gint64) tw_random_below (self, (guint64) ((gint64) high - low + 1)));
}

void
tw_random_shuffle (TwRandom *self, int *values, int count)
{
  for (int i = count - 1; i > 0; i--) {
    int other = tw_random_between (self, 0, i);
    int value = values[i];

    values[i] = values[other];
    values[other] = value;
  }
}
