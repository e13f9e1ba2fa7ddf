#include "formats/engines/tiles.h"

#include "base/error.h"
#include "base/size-limits.h"
#include "formats/core/format.h"
#include "formats/core/losses.h"
#include "model/events/quest.h"

#include <string.h>

gsize
tw_tiles_count_bytes (TwMazeSize size)
{
  return (gsize) size.width * size.height * size.floors * TW_TILE_BYTES;
}

gboolean
tw_tiles_check_size (TwMazeSize size, gsize n_bytes, GError **error)
{
  if (!tw_limits_check_maze (size.width, size.height, size.floors, error))
    return FALSE;
  if (tw_tiles_count_bytes (size) != n_bytes)
    return tw_fail (error, TW_ERROR_INVALID, _ ("%d × %d × %d takes %zu bytes, but the file has %zu"), size.width,
                    size.height, size.floors, tw_tiles_count_bytes (size), n_bytes);
  return TRUE;
}

static gboolean
try_side (int side, gsize n_bytes, TwMazeSize *size)
{
  TwMazeSize square = { side, side, (int) MIN (n_bytes / TW_TILE_BYTES / side / side, G_MAXINT) };

  if (!tw_tiles_check_size (square, n_bytes, NULL))
    return FALSE;
  *size = square;
  return TRUE;
}

TwMazeSize
tw_tiles_suggest_size (gsize n_bytes)
{
  TwMazeSize size = { TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 };

  if (try_side (TW_REFERENCE_SIZE.width, n_bytes, &size) || try_side (TW_DEFAULT_SIDE, n_bytes, &size))
    return size;
  for (int side = TW_MAX_SIDE; side > 1; side--)
    if (try_side (side, n_bytes, &size))
      break;
  return size;
}

static gboolean
choose_size (gsize n_bytes, const TwFormatOptions *options, TwMazeSize *size, GError **error)
{
  *size = options->size.width ? options->size : TW_REFERENCE_SIZE;
  if (n_bytes == 0)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the file is empty"));
  if (n_bytes % TW_TILE_BYTES)
    return tw_fail (error, TW_ERROR_INVALID,
                    _ ("%zu bytes is not a whole number of 8-byte tiles; the file may have been cut off"), n_bytes);
  if (!tw_limits_check_totals (1, (gint64) (n_bytes / TW_TILE_BYTES), error))
    return FALSE;
  if (!options->size.width && n_bytes != tw_tiles_count_bytes (*size))
    return tw_fail (error, TW_ERROR_NEEDS_SIZE,
                    _ ("raw tiles do not say their size, and %zu bytes is not 100 × 100 × 20"), n_bytes);
  return tw_tiles_check_size (*size, n_bytes, error);
}

static TwAdventure *
read_tiles (GBytes *bytes, const TwFormatOptions *options, GError **error)
{
  gsize n_bytes;
  const guint8 *data = g_bytes_get_data (bytes, &n_bytes);
  TwAdventure *adventure;
  TwMazeSize size;

  if (!choose_size (n_bytes, options, &size, error) ||
      !(adventure = tw_adventure_new_maze (size, TW_GROUND_OPEN, error)))
    return NULL;

  n_bytes /= size.floors;
  for (int i = 0; i < size.floors; i++)
    memcpy (tw_adventure_edit_floor (adventure, i)->tiles, data + i * n_bytes, n_bytes);
  return adventure;
}

static int
count_events (const TwAdventure *adventure)
{
  int count = 0;

  for (int floor = 0; floor < tw_adventure_count_tables (adventure); floor++)
    count += (int) tw_adventure_get_events (adventure, floor)->len;
  return count;
}

static void
note_losses (const TwAdventure *adventure, const TwFormatOptions *options, TwMazeSize size, int n_padded,
             int n_wrapping, int n_gates)
{
  static const TwLoss kinds[] = {
    { TW_CHANGED, NP_ ("%d smaller floor was padded with rock.", "%d smaller floors were padded with rock.") },
    { TW_LEFT_OUT,
      NP_ ("%d floor wraps, which the tiles do not record.", "%d floors wrap, which the tiles do not record.") },
    { TW_LEFT_OUT,
      NP_ ("%u event was left out; tiles keep only its id.", "%u events were left out; tiles keep only their ids.") },
    { TW_LEFT_OUT, NP_ ("%u entrance was left out.", "%u entrances were left out.") },
    { TW_LEFT_OUT, NP_ ("%u start key was left out.", "%u start keys were left out.") },
    { TW_LEFT_OUT, NP_ ("The range of %d key was left out.", "The ranges of %d keys were left out.") },
    { TW_LEFT_OUT, NP_ ("%d gate was left out; its edge stays as it is drawn.",
                        "%d gates were left out; their edges stay as they are drawn.") },
    { TW_LEFT_OUT, NP_ ("%d battlemap was left out.", "%d battlemaps were left out.") },
  };
  const int counts[] = { n_padded,
                         n_wrapping,
                         count_events (adventure),
                         (int) adventure->entrances->len,
                         (int) adventure->start_keys->len,
                         (int) adventure->keys->len,
                         n_gates,
                         tw_adventure_count_battlemaps (adventure) };

  tw_format_note (options, _ ("Raw tiles hold no names, notes, pictures or size. These are %d × %d × %d."), size.width,
                  size.height, size.floors);
  tw_losses_tell (options, kinds, counts, G_N_ELEMENTS (kinds));
}

static GBytes *
write_tiles (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  TwMazeSize size = { 1, 1, 0 };
  int n_padded = 0, n_wrapping = 0, n_gates = 0;
  TwTile *tiles, *next;
  int first;

  if (!tw_format_choose_floors (adventure, options, &first, &size.floors, error))
    return NULL;
  for (int i = first; i < first + size.floors; i++) {
    size.width = MAX (size.width, tw_adventure_get_floor (adventure, i)->width);
    size.height = MAX (size.height, tw_adventure_get_floor (adventure, i)->height);
  }
  if (!tw_limits_check_maze (size.width, size.height, size.floors, error)) {
    g_prefix_error (error, _ ("with every floor padded to %d × %d, "), size.width, size.height);
    return NULL;
  }

  next = tiles = g_malloc (tw_tiles_count_bytes (size));
  for (int i = first; i < first + size.floors; i++) {
    const TwFloor *floor = tw_adventure_get_floor (adventure, i);
    TwRect padded = { 0, 0, size.width, size.height };

    TW_FOR_EACH_POINT (at, padded)
      *next++ = tw_floor_contains (floor, at) ? *tw_floor_get (floor, at) : TW_TILE_ROCK;
    n_padded += floor->width < size.width || floor->height < size.height;
    n_wrapping += floor->wrap;
    n_gates += (int) floor->gates->len;
  }
  note_losses (adventure, options, size, n_padded, n_wrapping, n_gates);
  return g_bytes_new_take (tiles, tw_tiles_count_bytes (size));
}

const TwFormat tw_format_tiles = {
  .id = "tiles",
  .label = N_ ("Engine Tiles"),
  .extension = ".bin",
  .flags = TW_FORMAT_MAZE,
  .read = read_tiles,
  .write = write_tiles,
};
