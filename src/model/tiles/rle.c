#include "model/tiles/rle.h"

#include "base/error.h"

#include <string.h>

#define TILE_BIT 0x80

int
tw_rle_encode (const guint8 *tiles, int n_tiles, guint8 *bytes, TwRun *runs, int *n_runs)
{
  int size = 0, count = 0;

  for (int start = 0; start < n_tiles; count++) {
    int length = 1, cost;

    while (length < TW_MAX_RUN && start + length < n_tiles && tiles[start + length] == tiles[start])
      length++;
    cost = length > 1 ? 2 : 1;
    if (bytes) {
      if (length > 1)
        bytes[size] = length;
      bytes[size + cost - 1] = TILE_BIT | tiles[start];
    }
    if (runs)
      runs[count] = (TwRun){ start, length, size, cost, tiles[start] };
    start += length;
    size += cost;
  }
  if (n_runs)
    *n_runs = count;
  return size;
}

gboolean
tw_rle_decode (const guint8 *bytes, int n_bytes, int *offset, guint8 *tiles, int n_tiles, GError **error)
{
  for (int done = 0; done < n_tiles;) {
    int at = *offset, length = 1;

    if (at >= n_bytes)
      return tw_fail (error, TW_ERROR_INVALID, _ ("the bytes end with only %d of the %d tiles"), done, n_tiles);
    if (bytes[at] < TILE_BIT) {
      length = bytes[at++];
      if (length == 0)
        return tw_fail (error, TW_ERROR_INVALID, _ ("a count is zero, with only %d of the %d tiles read"), done,
                        n_tiles);
      if (at >= n_bytes || bytes[at] < TILE_BIT)
        return tw_fail (error, TW_ERROR_INVALID, _ ("a count of %d has no tile after it"), length);
      if (length > n_tiles - done)
        return tw_fail (error, TW_ERROR_INVALID, _ ("a run of %d goes past the end of the map, which has room for %d"),
                        length, n_tiles - done);
    }
    memset (tiles + done, bytes[at] - TILE_BIT, length);
    done += length;
    *offset = at + 1;
  }
  return TRUE;
}
