#include "model/tiles/record.h"

#include "base/error.h"

#include <string.h>

void
tw_record_encode (TwRecord *self, const TwBattlemap *map, const TwTerrain *terrain)
{
  TwMinimap minimap = tw_battlemap_get_minimap (map, terrain);

  memset (self->bytes, 0, sizeof self->bytes);
  memcpy (self->bytes, minimap.rows, TW_MINIMAP_BYTES);
  self->size = TW_MINIMAP_BYTES +
               tw_rle_encode (map->tiles, TW_BATTLE_AREA, self->bytes + TW_MINIMAP_BYTES, self->runs, &self->n_runs);
  for (int i = 0; i < self->n_runs; i++)
    self->runs[i].offset += TW_MINIMAP_BYTES;
}

const TwRun *
tw_record_find_tile (const TwRecord *self, int index)
{
  for (const TwRun *run = self->runs; run < self->runs + self->n_runs; run++)
    if (index >= run->start && index < run->start + run->length)
      return run;
  return NULL;
}

const TwRun *
tw_record_find_byte (const TwRecord *self, int offset)
{
  for (const TwRun *run = self->runs; run < self->runs + self->n_runs; run++)
    if (offset >= run->offset && offset < run->offset + run->cost)
      return run;
  return NULL;
}

gboolean
tw_record_decode (const guint8 *bytes, int n_bytes, const TwTerrain *terrain, TwBattlemap *map, int *offset,
                  GError **error)
{
  TwMinimap minimap;

  *offset = MIN (n_bytes, TW_MINIMAP_BYTES);
  if (n_bytes < TW_MINIMAP_BYTES)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the bytes end inside the mini-map"));
  if (!tw_rle_decode (bytes, n_bytes, offset, map->tiles, TW_BATTLE_AREA, error))
    return FALSE;
  memcpy (minimap.rows, bytes, TW_MINIMAP_BYTES);
  tw_battlemap_set_minimap (map, terrain, minimap);
  return TRUE;
}

static int
count_bytes (const guint8 *tiles)
{
  return TW_MINIMAP_BYTES + tw_rle_encode (tiles, TW_BATTLE_AREA, NULL, NULL, NULL);
}

int
tw_battlemap_count_bytes (const TwBattlemap *map)
{
  return count_bytes (map->tiles);
}

int
tw_battlemap_cost_of_change (const TwBattlemap *map, TwRect area, const guint8 *tiles)
{
  guint8 changed[TW_BATTLE_AREA];

  memcpy (changed, map->tiles, sizeof changed);
  TW_FOR_EACH_POINT (at, area) {
    guint8 tile = *tiles++;

    if (tile < TW_N_BATTLE_TILES && tw_rect_contains (TW_BATTLE_BOUNDS, at))
      changed[tw_battle_index (at)] = tile;
  }
  return count_bytes (changed) - count_bytes (map->tiles);
}

TwSizeState
tw_size_get_state (int n_bytes, int records)
{
  if (n_bytes > records * TW_RECORD_BYTES)
    return TW_SIZE_OVER;
  return n_bytes > TW_RECORD_BYTES ? TW_SIZE_WARNING : TW_SIZE_OK;
}

const char *
tw_size_state_get_key (TwSizeState state)
{
  static const char *const keys[] = { "ok", "warning", "over" };

  return keys[state];
}

const char *
tw_size_describe (int n_bytes, int records)
{
  TwSizeState state = tw_size_get_state (n_bytes, records);

  if (state == TW_SIZE_OVER)
    return records == 1 ? _ ("Too large for one record") : _ ("Too large for two records");
  return state == TW_SIZE_OK ? _ ("Fits one record") : _ ("Spills into the second record");
}
