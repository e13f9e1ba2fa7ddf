#include "analysis/solver/values.h"

static TwSet
get_before (const TwValues *self, int bit)
{
  for (guint i = 0; !self->had_offers && i < self->bits->offers->len; i++)
    if (g_array_index (self->bits->offers, int, i) == bit)
      return TW_SET_EMPTY;
  return tw_set_of_bit (bit);
}

static TwWrite *
find_write (const TwValues *self, int bit)
{
  tw_sets_charge (self->writes->len / 8);
  for (guint i = 0; i < self->writes->len; i++)
    if (g_array_index (self->writes, TwWrite, i).bit == bit)
      return &g_array_index (self->writes, TwWrite, i);
  return NULL;
}

TwSet
tw_values_get (const TwValues *self, int bit)
{
  const TwWrite *write = find_write (self, bit);

  return write ? write->value : get_before (self, bit);
}

void
tw_values_set (TwValues *self, int bit, TwSet when, TwSet value)
{
  TwWrite *write = find_write (self, bit);

  value = tw_set_choose (when, value, tw_values_get (self, bit));
  if (write)
    write->value = value;
  else
    g_array_append_vals (self->writes, &(TwWrite){ bit, value }, 1);
}

/* The states in which a table has a certain bit set, at the index that `count` bits spell. */
static TwSet
look_up (const TwValues *self, int first, int count, const guint8 *table, guint mask)
{
  TwSet high, low;

  if (count == 0)
    return *table & mask ? TW_SET_ALL : TW_SET_EMPTY;
  high = look_up (self, first + 1, count - 1, table + (1 << (count - 1)), mask);
  low = look_up (self, first + 1, count - 1, table, mask);
  return high == low ? low : tw_set_choose (tw_values_get (self, first), high, low);
}

TwSet
tw_values_test_key (const TwValues *self, int key, int min, int max)
{
  const TwKeyBits *bits = tw_bits_get_key (self->bits, key);
  int start = tw_pack_get_key (self->bits->pack, key)->start;
  guint8 holds[TW_MAX_COUNT + 1] = { min <= start && start <= max };

  for (int value = 0; bits->count && value < 1 << bits->count; value++)
    holds[value] = min <= value && value <= max;
  return look_up (self, bits->first, bits->count, holds, 1);
}

static TwSet
test_group (const TwValues *self, const GPtrArray *conditions, TwConditionKind kind)
{
  TwSet all = kind == TW_CONDITION_ANY ? TW_SET_EMPTY : TW_SET_ALL;

  for (guint i = 0; i < conditions->len; i++) {
    const TwCondition *condition = conditions->pdata[i];
    int key = tw_pack_find_key (self->bits->pack, condition->key);
    TwSet holds = key >= 0 ? tw_values_test_key (self, key, condition->min, condition->max)
                           : test_group (self, condition->members, condition->kind);

    if (!tw_condition_is_blank (condition))
      all = kind == TW_CONDITION_ANY ? tw_set_or (all, holds) : tw_set_and (all, holds);
  }
  return all;
}

TwSet
tw_values_test_lock (const TwValues *self, const GPtrArray *lock)
{
  return test_group (self, lock, TW_CONDITION_ALL);
}

void
tw_values_change_key (TwValues *self, int key, TwActionKind kind, int amount, TwSet when)
{
  const TwKeyBits *bits = tw_bits_get_key (self->bits, key);
  int most = tw_pack_get_key (self->bits->pack, key)->max, count = bits->count;
  guint8 results[TW_MAX_COUNT + 1];
  TwSet values[TW_MOST_KEY_BITS];

  for (int value = 0; value < 1 << count; value++) {
    int result = kind == TW_ACTION_GIVE   ? value + amount
                 : kind == TW_ACTION_TAKE ? value - amount
                 : kind == TW_ACTION_SET  ? amount
                                          : !value;

    results[value] = CLAMP (result, 0, most);
  }
  for (int i = 0; i < count; i++)
    values[i] = look_up (self, bits->first, count, results, 1U << (count - 1 - i));
  for (int i = 0; i < count; i++)
    tw_values_set (self, bits->first + i, when, values[i]);
}

TwChange
tw_values_make_change (const TwValues *self, TwSet when)
{
  g_autofree TwWrite *real = g_new (TwWrite, self->writes->len);
  guint count = 0;

  for (guint i = 0; i < self->writes->len; i++) {
    TwWrite write = g_array_index (self->writes, TwWrite, i);

    if (tw_sets_meet (when, tw_set_xor (write.value, get_before (self, write.bit))))
      real[count++] = write;
  }
  return tw_change_new (when, real, count);
}
