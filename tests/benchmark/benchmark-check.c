/* A full check against a plain flood fill of the same maze. Fails if it costs more than 50, or grows faster than the
 * maze. */

#include "benchmark/workloads.h"

#include "analysis/checks/check.h"

#include <string.h>
#include <time.h>

#define N_RUNS 21
#define MOST_FILLS 50
/* For each tile, at 16 times the tiles. Caches account for some growth; a square law would give 16. */
#define MOST_GROWTH 2

/* As tight as it comes: raw bytes, no branches, buffers made beforehand, and no events, rock or wrap. A side
 * is open when its two bits are equal. */
static int
flood (const TwAdventure *adventure, guint8 *seen, int *queue)
{
  int total = 0;

  for (int index = 0; index < tw_adventure_count_floors (adventure); index++) {
    const TwFloor *floor = tw_adventure_get_floor (adventure, index);
    const int offsets[TW_N_SIDES] = { -floor->width, 1, floor->width, -1 };
    int length = 1;

    memset (seen, 0, (gsize) floor->width * floor->height);
    seen[0] = TRUE;
    queue[0] = 0;
    for (int next = 0; next < length; next++) {
      int at = queue[next];
      guint sides = floor->tiles[at].bytes[0];

#pragma GCC unroll 4
      for (int side = 0; side < TW_N_SIDES; side++) {
        int open = ~((sides ^ sides >> 1) >> (6 - 2 * side)) & 1;
        int to = at + (offsets[side] & -open);

        queue[length] = to;
        length += !seen[to];
        seen[to] = TRUE;
      }
    }
    total += length;
  }
  return total;
}

static double
get_milliseconds (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

/* Returns the cost in fills. */
static double
measure (int side, gboolean noisy, double *per_tile)
{
  g_autoptr (TwAdventure) adventure = tw_workload_quest ((TwMazeSize){ side, side, TW_REFERENCE_SIZE.floors }, noisy);
  g_autofree guint8 *seen = g_malloc ((gsize) side * side);
  g_autofree int *queue = g_new (int, side *side);
  double fills[N_RUNS], checks[N_RUNS], fill, check;
  guint n_problems = 0;

  for (int run = 0; run < N_RUNS; run++) {
    double start = get_milliseconds ();
    int n_filled = flood (adventure, seen, queue);
    TwReport *report;

    fills[run] = get_milliseconds () - start;
    report = tw_check_adventure (adventure, 1);
    n_problems = report->problems->len;
    if (n_filled != report->movement->n_tiles || report->key_order->len != 16 ||
        adventure->events->len != TW_MAX_EVENT ||
        (noisy ? tw_report_count (report, TW_SEVERITY_ERROR) : (int) n_problems))
      g_error ("the workload is not the quest that it should be");
    tw_report_unref (report);
    checks[run] = get_milliseconds () - start - fills[run];
  }
  fill = tw_benchmark_median (fills, N_RUNS);
  check = tw_benchmark_median (checks, N_RUNS);
  *per_tile = check / (double) tw_adventure_count_tiles (adventure);
  g_print ("%d x %d x 20, %u problems: fill %.2f ms, check %.2f ms, %.1f fills, %.0f ns a tile\n", side, side,
           n_problems, fill, check, check / fill, *per_tile * 1e6);
  return check / fill;
}

int
main (void)
{
  double reference, other;
  gboolean met = measure (100, FALSE, &reference) <= MOST_FILLS;

  met &= measure (100, TRUE, &other) <= MOST_FILLS;
  measure (200, FALSE, &other);
  measure (400, FALSE, &other);
  return met && other <= MOST_GROWTH * reference ? 0 : 1;
}
