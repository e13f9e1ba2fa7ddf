#include "formats/floors/gmm-file.h"

#include "base/error.h"
#include "base/size-limits.h"

#include <string.h>

#define NEWEST_VERSION 4

enum {
  LAYER_RAW,
  LAYER_RLE,
  LAYER_ZEROS
};

/* Reading past the end gives zeros and sets `overrun`, so that one check can follow many reads. */
typedef struct {
  const guint8 *at;
  gsize left;
  const char *id;
  gboolean overrun;
} Chunk;

static const guint8 *
take (Chunk *self, gsize size)
{
  const guint8 *start = self->at;

  if (size > self->left) {
    self->overrun = TRUE;
    self->left = 0;
    return NULL;
  }
  self->at += size;
  self->left -= size;
  return start;
}

static guint32
take_number (Chunk *self, int size)
{
  const guint8 *bytes = take (self, size);
  guint32 number = 0;

  while (bytes && size-- > 0)
    number = number << 8 | bytes[size];
  return number;
}

static char *
take_string (Chunk *self, int length_size)
{
  gsize length = take_number (self, length_size);
  const guint8 *bytes = take (self, length);

  return bytes ? g_utf8_make_valid ((const char *) bytes, (gssize) length) : g_strdup ("");
}

static gboolean
check_whole (const Chunk *self, GError **error)
{
  return !self->overrun || tw_fail (error, TW_ERROR_INVALID, _ ("the “%s” chunk is damaged or cut off"), self->id);
}

/* Moves on to the next chunk with that id, or list of that type. */
static gboolean
next_chunk (Chunk *list, const char *id, Chunk *found)
{
  while (list->left > 0) {
    const guint8 *name = take (list, 4);
    gsize size = take_number (list, 4);

    *found = (Chunk){ take (list, size), size, id, FALSE };
    if (list->overrun)
      return FALSE;
    take (list, MIN (size % 2, list->left));
    if (memcmp (name, "LIST", 4) == 0)
      name = take (found, 4);
    if (name && memcmp (name, id, 4) == 0)
      return TRUE;
  }
  return FALSE;
}

/* A chunk that is not required and not there comes back with a NULL `at`. */
static gboolean
find_chunk (Chunk list, const char *id, gboolean required, Chunk *found, GError **error)
{
  if (next_chunk (&list, id, found))
    return TRUE;
  *found = (Chunk){ .id = id };
  return check_whole (&list, error) &&
         (!required || tw_fail (error, TW_ERROR_INVALID, _ ("the “%s” chunk is missing"), id));
}

static gboolean
read_coordinates (Chunk list, TwGmmCoordinates *coordinates, GError **error)
{
  Chunk chunk;

  if (!find_chunk (list, "coor", FALSE, &chunk, error))
    return FALSE;
  if (chunk.at) {
    guint32 styles, starts;

    coordinates->from_south = take_number (&chunk, 1) == 1;
    styles = take_number (&chunk, 2);
    starts = take_number (&chunk, 4);
    coordinates->is_plain = styles == 0 && starts == 0;
  }
  return check_whole (&chunk, error);
}

static gboolean
read_map (Chunk file, TwGmm *self, TwGmmCoordinates *coordinates, GError **error)
{
  Chunk list, chunk;

  if (!find_chunk (file, "map ", TRUE, &list, error) || !find_chunk (list, "prop", TRUE, &chunk, error))
    return FALSE;
  self->version = (int) take_number (&chunk, 2);
  if (!chunk.overrun && (self->version < 1 || self->version > NEWEST_VERSION))
    return tw_fail (error, TW_ERROR_VERSION, _ ("this is a version %d Gridmonger map; Thinwall reads versions 1 to %d"),
                    self->version, NEWEST_VERSION);
  self->title = take_string (&chunk, 2);
  self->game = take_string (&chunk, 2);
  self->author = take_string (&chunk, 2);
  self->created = take_string (&chunk, 1);
  self->remarks = take_string (&chunk, 2);
  return check_whole (&chunk, error) && read_coordinates (list, coordinates, error);
}

static gboolean
read_properties (Chunk list, TwGmmLevel *level, GError **error)
{
  gboolean has_coordinates;
  Chunk chunk;

  if (!find_chunk (list, "prop", TRUE, &chunk, error))
    return FALSE;
  level->location = take_string (&chunk, 2);
  level->name = take_string (&chunk, 2);
  level->elevation = (gint16) take_number (&chunk, 2);
  level->height = (int) take_number (&chunk, 2);
  level->width = (int) take_number (&chunk, 2);
  has_coordinates = take_number (&chunk, 1) != 0;
  level->remarks = take_string (&chunk, 2);
  return check_whole (&chunk, error) && tw_limits_check_floor (level->width, level->height, error) &&
         (!has_coordinates || read_coordinates (list, &level->coordinates, error));
}

/* Gridmonger stops once the layer is full, whatever is left. */
static gboolean
expand (Chunk packed, guint8 *layer, gsize size)
{
  for (gsize filled = 0, count; filled < size && !packed.overrun; filled += count) {
    guint32 byte = take_number (&packed, 1);

    count = byte < 0x80 ? 1 : MIN ((byte & 0x7f) + 1, size - filled);
    memset (layer + filled, (int) (byte < 0x80 ? byte : take_number (&packed, 1)), count);
  }
  return !packed.overrun;
}

static gboolean
read_cells (Chunk list, TwGmmLevel *level, GError **error)
{
  gsize size = (gsize) (level->width + 1) * (level->height + 1);
  Chunk chunk;

  if (!find_chunk (list, "cell", TRUE, &chunk, error))
    return FALSE;
  for (int i = 0; i < TW_GMM_N_LAYERS; i++) {
    guint32 packing = take_number (&chunk, 1);
    gsize length = packing == LAYER_RAW ? size : packing == LAYER_RLE ? take_number (&chunk, 4) : 0;
    const guint8 *bytes = take (&chunk, length);

    if (!check_whole (&chunk, error))
      return FALSE;
    level->layers[i] = packing == LAYER_RAW ? g_memdup2 (bytes, size) : g_malloc0 (size);
    if (packing > LAYER_ZEROS ||
        (packing == LAYER_RLE && !expand ((Chunk){ .at = bytes, .left = length }, level->layers[i], size)))
      return tw_fail (error, TW_ERROR_INVALID, _ ("layer %d of the cells is damaged"), i + 1);
  }
  return TRUE;
}

static gboolean
read_regions (Chunk list, int version, TwGmmLevel *level, GError **error)
{
  Chunk chunk;

  if (!find_chunk (list, "regn", FALSE, &chunk, error))
    return FALSE;
  if (!chunk.at)
    return TRUE;
  level->shows_regions = take_number (&chunk, 1) != 0;
  take (&chunk, 5);
  for (guint32 left = take_number (&chunk, 2); left > 0 && !chunk.overrun; left--) {
    take (&chunk, version < 4 ? 4 : 0);
    g_ptr_array_add (level->regions, take_string (&chunk, 2));
    g_ptr_array_add (level->regions, take_string (&chunk, 2));
  }
  return check_whole (&chunk, error);
}

static TwPoint
take_point (Chunk *chunk)
{
  int row = (int) take_number (chunk, 2);

  return (TwPoint){ (int) take_number (chunk, 2), row };
}

static gboolean
read_notes (Chunk list, TwGmmLevel *level, GError **error)
{
  Chunk chunk;

  if (!find_chunk (list, "anno", FALSE, &chunk, error))
    return FALSE;
  for (guint32 left = chunk.at ? take_number (&chunk, 2) : 0; left > 0 && !chunk.overrun; left--) {
    TwGmmNote note = { .at = take_point (&chunk) };

    note.kind = take_number (&chunk, 1);
    if (note.kind > TW_GMM_LABEL)
      return tw_fail (error, TW_ERROR_INVALID, _ ("annotation %u is of an unknown kind, %d"), level->notes->len + 1,
                      (int) note.kind);
    if (note.kind == TW_GMM_ID)
      note.id = take_string (&chunk, 1);
    else if (note.kind != TW_GMM_COMMENT)
      note.number = (int) take_number (&chunk, note.kind == TW_GMM_INDEXED ? 2 : 1);
    take (&chunk, note.kind == TW_GMM_INDEXED);
    note.text = take_string (&chunk, 2);
    g_array_append_val (level->notes, note);
  }
  return check_whole (&chunk, error);
}

static void
clear_note (gpointer data)
{
  TwGmmNote *note = data;

  g_free (note->id);
  g_free (note->text);
}

static void
clear_level (gpointer data)
{
  TwGmmLevel *level = data;

  g_free (level->location);
  g_free (level->name);
  g_free (level->remarks);
  for (int i = 0; i < TW_GMM_N_LAYERS; i++)
    g_free (level->layers[i]);
  g_array_unref (level->notes);
  g_ptr_array_unref (level->regions);
}

static TwGmmLevel *
add_level (TwGmm *self, TwGmmCoordinates coordinates)
{
  TwGmmLevel level = { .coordinates = coordinates,
                       .notes = g_array_new (FALSE, FALSE, sizeof (TwGmmNote)),
                       .regions = g_ptr_array_new_with_free_func (g_free) };

  g_array_set_clear_func (level.notes, clear_note);
  g_array_append_val (self->levels, level);
  return tw_gmm_get_level (self, (int) self->levels->len - 1);
}

static gboolean
fail_in_level (guint number, GError **error)
{
  g_prefix_error (error, _ ("level %u: "), number);
  return FALSE;
}

/* Every size is held to the limits before any cell is unpacked. */
static gboolean
read_levels (Chunk file, TwGmm *self, TwGmmCoordinates coordinates, GError **error)
{
  gint64 n_levels = 0, n_tiles = 0;
  Chunk levels, rest, list;

  if (!find_chunk (file, "lvls", TRUE, &levels, error))
    return FALSE;
  for (rest = levels; next_chunk (&rest, "lvl ", &list);)
    n_levels++;
  if (!check_whole (&rest, error) || !tw_limits_check_totals (n_levels, 0, error))
    return FALSE;
  if (n_levels == 0)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the map has no levels"));

  for (rest = levels; next_chunk (&rest, "lvl ", &list);) {
    TwGmmLevel *level = add_level (self, coordinates);

    if (!read_properties (list, level, error))
      return fail_in_level (self->levels->len, error);
    n_tiles += (gint64) level->width * level->height;
  }
  if (!tw_limits_check_totals (n_levels, n_tiles, error))
    return FALSE;

  for (int i = 0; next_chunk (&levels, "lvl ", &list); i++) {
    TwGmmLevel *level = tw_gmm_get_level (self, i);

    if (!read_cells (list, level, error) || !read_regions (list, self->version, level, error) ||
        !read_notes (list, level, error))
      return fail_in_level (i + 1, error);
  }
  return TRUE;
}

static TwLocation
take_location (Chunk *chunk)
{
  int level = (int) take_number (chunk, 2);

  return tw_location (take_point (chunk), level);
}

static gboolean
read_links (Chunk file, TwGmm *self, GError **error)
{
  Chunk chunk;

  if (!find_chunk (file, "lnks", FALSE, &chunk, error))
    return FALSE;
  for (guint32 left = chunk.at ? take_number (&chunk, 2) : 0; left > 0 && !chunk.overrun; left--) {
    TwGmmLink link = { .from = take_location (&chunk) };

    link.to = take_location (&chunk);
    g_array_append_val (self->links, link);
  }
  return check_whole (&chunk, error);
}

static gboolean
open_file (GBytes *bytes, Chunk *file, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  guint32 length;

  if (size == 0)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the file is empty"));
  if (memcmp (data, "RIFF", MIN (size, 4)) != 0 || (size >= 12 && memcmp (data + 8, "GRMM", 4) != 0))
    return tw_fail (error, TW_ERROR_INVALID, _ ("this is not a Gridmonger map"));
  *file = (Chunk){ data, size, "GRMM", FALSE };
  take (file, 4);
  length = take_number (file, 4);
  if (file->overrun || length > file->left || length < 4)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the file ends too soon; it may have been cut off"));
  file->left = length;
  take (file, 4);
  return TRUE;
}

TwGmm *
tw_gmm_parse (GBytes *bytes, GError **error)
{
  g_autoptr (TwGmm) self = g_new0 (TwGmm, 1);
  TwGmmCoordinates coordinates = { .is_plain = TRUE };
  Chunk file;

  self->levels = g_array_new (FALSE, FALSE, sizeof (TwGmmLevel));
  self->links = g_array_new (FALSE, FALSE, sizeof (TwGmmLink));
  g_array_set_clear_func (self->levels, clear_level);
  if (!open_file (bytes, &file, error) || !read_map (file, self, &coordinates, error) ||
      !read_levels (file, self, coordinates, error) || !read_links (file, self, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
tw_gmm_free (TwGmm *self)
{
  g_free (self->title);
  g_free (self->game);
  g_free (self->author);
  g_free (self->created);
  g_free (self->remarks);
  g_array_unref (self->levels);
  g_array_unref (self->links);
  g_free (self);
}
