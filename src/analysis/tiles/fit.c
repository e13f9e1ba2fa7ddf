/* Any result is a row of runs, each costing one byte if it is a single tile and two otherwise, and the cheapest way to
 * make a stretch one run is to keep its commonest tile. So the fewest changes for each prefix at each size follow from
 * those of shorter prefixes. The encoder's spelling is the shortest there is, so it never takes more than was planned.
 */

#include "analysis/tiles/fit.h"

#include "model/tiles/record.h"

#include <string.h>

#define IMPOSSIBLE (2 * TW_BATTLE_AREA)

/* The fewest changes that spell the first `end` tiles in exactly `size` bytes, and the length of the last run. */
typedef struct {
  gint16 changes[TW_BATTLE_AREA + 1][TW_BATTLE_AREA + 1];
  guint8 last_run[TW_BATTLE_AREA + 1][TW_BATTLE_AREA + 1];
} Table;

static int
get_run_cost (int length)
{
  return length > 1 ? 2 : 1;
}

static void
fill_row (Table *table, const guint8 *tiles, const TwTerrain *terrain, int end)
{
  guint8 counts[TW_N_BATTLE_TILES] = { 0 };
  int commonest = 0;

  for (int start = end - 1; start >= 0 && end - start <= TW_MAX_RUN; start--) {
    int length = end - start, cost = get_run_cost (length);

    if (!tw_terrain_is_alike (terrain, tiles[start], tiles[end - 1]))
      break;
    if (++counts[tiles[start]] > commonest)
      commonest++;
    for (int size = 0; size <= start; size++) {
      int changes = table->changes[start][size] + length - commonest;

      if (changes < table->changes[end][size + cost]) {
        table->changes[end][size + cost] = changes;
        table->last_run[end][size + cost] = length;
      }
    }
  }
}

static void
make_one_run (guint8 *tiles, int length)
{
  guint8 counts[TW_N_BATTLE_TILES] = { 0 };
  guint8 commonest = tiles[0];

  for (int i = 0; i < length; i++)
    if (++counts[tiles[i]] > counts[commonest])
      commonest = tiles[i];
  memset (tiles, commonest, length);
}

gboolean
tw_fit_tiles (const guint8 *tiles, int n_tiles, const TwTerrain *terrain, int budget, TwFit *fit)
{
  g_autofree Table *table = g_new0 (Table, 1);
  const gint16 *whole;
  int best;

  g_assert (n_tiles >= 0 && n_tiles <= TW_BATTLE_AREA);

  for (int end = 0; end <= n_tiles; end++) {
    for (int size = 0; size <= n_tiles; size++)
      table->changes[end][size] = end || size ? IMPOSSIBLE : 0;
    fill_row (table, tiles, terrain, end);
  }

  *fit = (TwFit){ 0 };
  memcpy (fit->tiles, tiles, n_tiles);
  whole = table->changes[n_tiles];
  while (whole[fit->least] == IMPOSSIBLE)
    fit->least++;
  best = fit->least;
  for (int size = best; size <= MIN (budget, n_tiles); size++)
    if (whole[size] < whole[best])
      best = size;

  if (best <= budget) {
    fit->changed = whole[best];
    for (int end = n_tiles, size = best; end > 0;) {
      int length = table->last_run[end][size];

      end -= length;
      size -= get_run_cost (length);
      make_one_run (fit->tiles + end, length);
    }
  }
  fit->bytes = tw_rle_encode (fit->tiles, n_tiles, NULL, NULL, NULL);
  return best <= budget;
}

gboolean
tw_fit_battlemap (const TwBattlemap *map, const TwTerrain *terrain, int budget, TwFit *fit)
{
  gboolean fits = tw_fit_tiles (map->tiles, TW_BATTLE_AREA, terrain, MAX (budget, 0) - TW_MINIMAP_BYTES, fit);

  fit->bytes += TW_MINIMAP_BYTES;
  fit->least += TW_MINIMAP_BYTES;
  return fits;
}
