#include "support/board-brute.h"

#define SOUTH 32
#define EVERY_SQUARE 0x1ffffffU
#define CENTRE (1U << 12)
/* The treasures and the exits. */
#define EXEMPT (1U << 2 | 1U << 6 | 1U << 10 | 1U << 14 | 1U << 18 | 1U << 22)

/* The walls of six numbers, and the same after a half turn. */
typedef struct {
  guint64 walls, turned;
  int n_walls;
} Half;

static guint64
get_walls (int square, int value)
{
  return (value & 1 ? 1ULL << (SOUTH + square) : 0) | (value & 2 ? 1ULL << square : 0) |
         (value & 4 ? 1ULL << (SOUTH + square - 5) : 0) | (value & 8 ? 1ULL << (square - 1) : 0);
}

static void
list_halves (GArray *halves, int number, int end, Half half)
{
  /* A square on the rim has no wall, or one of these two. */
  static const int on_rim[12] = { 1 | 2, 1 | 8, 1 | 2, 0, 1 | 8, 0, 0, 2 | 4, 0, 4 | 8, 2 | 4, 4 | 8 };

  if (number == end) {
    g_array_append_val (halves, half);
    return;
  }
  for (int value = 0; value < 15; value++)
    if (on_rim[number] ? (value & ~on_rim[number]) == 0 && value != on_rim[number] : value != 0)
      list_halves (halves, number + 1, end,
                   (Half){ half.walls | get_walls (2 * number + 1, value),
                           half.turned | get_walls (23 - 2 * number, (value << 2 | value >> 2) & 15),
                           half.n_walls + __builtin_popcount (value) });
}

static inline void
add_board (TwBruteCensus *self, const Half *first, const Half *second)
{
  guint64 walls = first->walls | second->walls;
  guint32 east = ~(guint32) walls & 0x0f7bdef, south = ~(guint32) (walls >> SOUTH) & 0xfffff;
  guint32 west = east << 1, north = south << 5;
  guint32 reached = CENTRE, before;
  int n_walls = first->n_walls + second->n_walls, n_dead_ends, n_fours;

  do {
    before = reached;
    reached |= (reached & east) << 1 | (reached & west) >> 1 | (reached & south) << 5 | (reached & north) >> 5;
  } while (reached != before);
  if (reached != EVERY_SQUARE)
    return;
  n_dead_ends = __builtin_popcount (EVERY_SQUARE & ~EXEMPT &
                                    ~((north & south) | (east & west) | ((north | south) & (east | west))));
  n_fours = __builtin_popcount (east & south & east >> 5 & south >> 1);
  self->all[n_walls][n_dead_ends][n_fours]++;
  if (second->walls == first->turned)
    self->symmetric[n_walls][n_dead_ends][n_fours]++;
}

TwBruteCensus *
tw_brute_census_new (void)
{
  TwBruteCensus *self = g_new0 (TwBruteCensus, 1);
  g_autoptr (GArray) firsts = g_array_new (FALSE, FALSE, sizeof (Half));
  g_autoptr (GArray) seconds = g_array_new (FALSE, FALSE, sizeof (Half));

  list_halves (firsts, 0, 6, (Half){ 0 });
  list_halves (seconds, 6, 12, (Half){ 0 });
  self->candidates = (int) (firsts->len * seconds->len);
  for (guint i = 0; i < firsts->len; i++)
    for (guint j = 0; j < seconds->len; j++)
      add_board (self, &g_array_index (firsts, Half, i), &g_array_index (seconds, Half, j));
  return self;
}

TwCensusCounts
tw_brute_census_count (const TwBruteCensus *self, TwBoardFilter filter)
{
  TwCensusCounts counts = { .candidates = self->candidates, .dead_ends.length = 7, .fours.length = 7 };

  for (int walls = filter.min_walls; walls <= 40; walls++) {
    for (int ends = 0; ends <= 16; ends++) {
      for (int fours = 0; fours <= 16; fours++) {
        int n = self->all[walls][ends][fours];

        if (n == 0)
          continue;
        counts.playable += n;
        counts.dead_ends.playable[ends] += n;
        counts.dead_ends.length = MAX (counts.dead_ends.length, ends + 1);
        counts.fours.playable[fours] += n;
        counts.fours.length = MAX (counts.fours.length, fours + 1);
        if (ends > filter.max_dead_ends || fours > filter.max_fours)
          continue;
        counts.kept += n;
        counts.dead_ends.kept[ends] += n;
        counts.fours.kept[fours] += n;
        counts.symmetric += self->symmetric[walls][ends][fours];
      }
    }
  }
  counts.distinct = (counts.kept - counts.symmetric) / 2 + counts.symmetric;
  return counts;
}
