/* Flattens a Tiled map's groups and layers into a list of chunks. */

#include "formats/tiled/tiled.h"

#include "base/error.h"
#include "base/size-limits.h"

#include <math.h>

/* Far enough that a map past the limit is called that, and near enough that sums stay within an int. */
#define FARTHEST (1 << 29)

/* What groups hand down. */
typedef struct {
  double x, y, opacity;
  cairo_operator_t mode; /* but each layer has its own */
} Style;

static const struct {
  const char *name;
  cairo_operator_t mode;
} modes[] = {
  { "", CAIRO_OPERATOR_OVER },
  { "normal", CAIRO_OPERATOR_OVER },
  { "add", CAIRO_OPERATOR_ADD },
  { "multiply", CAIRO_OPERATOR_MULTIPLY },
  { "screen", CAIRO_OPERATOR_SCREEN },
  { "overlay", CAIRO_OPERATOR_OVERLAY },
  { "darken", CAIRO_OPERATOR_DARKEN },
  { "lighten", CAIRO_OPERATOR_LIGHTEN },
  { "color-dodge", CAIRO_OPERATOR_COLOR_DODGE },
  { "color-burn", CAIRO_OPERATOR_COLOR_BURN },
  { "hard-light", CAIRO_OPERATOR_HARD_LIGHT },
  { "soft-light", CAIRO_OPERATOR_SOFT_LIGHT },
  { "difference", CAIRO_OPERATOR_DIFFERENCE },
  { "exclusion", CAIRO_OPERATOR_EXCLUSION },
};

/* FALSE, and the normal mode, for a name that is not known. */
static gboolean
read_mode (JsonObject *layer, cairo_operator_t *mode)
{
  *mode = CAIRO_OPERATOR_OVER;
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++) {
    if (g_str_equal (tw_tiled_get_string (layer, "mode"), modes[i].name)) {
      *mode = modes[i].mode;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
fail_in_layer (JsonObject *layer, GError **error)
{
  g_prefix_error (error, _ ("layer “%s”: "), tw_tiled_get_string (layer, "name"));
  return FALSE;
}

static gboolean
add_chunk (TwTiledImport *self, JsonObject *layer, JsonObject *object, Style style, GError **error)
{
  TwTiledChunk chunk = {
    .layer = layer,
    .data = tw_tiled_get_data (self->tree, object),
    .offset = { (int) lround (CLAMP (style.x, -TW_TILED_FARTHEST_OFFSET, TW_TILED_FARTHEST_OFFSET)),
                (int) lround (CLAMP (style.y, -TW_TILED_FARTHEST_OFFSET, TW_TILED_FARTHEST_OFFSET)) },
    .opacity = (guint8) lround (style.opacity * 255),
    .mode = style.mode
  };

  chunk.area.x = tw_tiled_get_int (object, "x", 0, -FARTHEST, FARTHEST, error);
  chunk.area.y = tw_tiled_get_int (object, "y", 0, -FARTHEST, FARTHEST, error);
  chunk.area.width = tw_tiled_get_int (object, "width", self->bounds.width, 0, FARTHEST, error);
  chunk.area.height = tw_tiled_get_int (object, "height", self->bounds.height, 0, FARTHEST, error);
  if (*error)
    return FALSE;
  if (!chunk.data)
    return tw_fail (error, TW_ERROR_INVALID, _ ("its data is missing, or is not a list of tile numbers"));
  if (!tw_rect_is_empty (chunk.area))
    g_array_append_val (self->chunks, chunk);
  return TRUE;
}

static gboolean
add_tile_layer (TwTiledImport *self, JsonObject *layer, Style style, GError **error)
{
  JsonObject *chunk;

  if (!self->infinite && !json_object_has_member (layer, "chunks"))
    return add_chunk (self, layer, layer, style, error);
  for (guint i = 0; (chunk = tw_tiled_next (layer, "chunks", &i));)
    if (!add_chunk (self, layer, chunk, style, error))
      return FALSE;
  return TRUE;
}

static void
add_objects (TwTiledImport *self, JsonObject *layer)
{
  JsonObject *object;

  /* Tiled 1.9 alone says "class". */
  for (guint i = 0; (object = tw_tiled_next (layer, "objects", &i));)
    if (g_str_equal (tw_tiled_get_string (object, "type"), TW_TILED_MARKER) ||
        g_str_equal (tw_tiled_get_string (object, "class"), TW_TILED_MARKER))
      g_ptr_array_add (self->markers, object);
    else
      self->losses[TW_TILED_LOST_OBJECTS]++;
}

static gboolean
add_layers (TwTiledImport *self, JsonObject *group, Style inherited, GError **error)
{
  JsonObject *layer;

  for (guint i = 0; (layer = tw_tiled_next (group, "layers", &i));) {
    const char *type = tw_tiled_get_string (layer, "type");
    double opacity = tw_tiled_get_number (layer, "opacity", 1, error);
    Style style = inherited;
    gboolean knows_mode = read_mode (layer, &style.mode);

    style.x += fmod (tw_tiled_get_number (layer, "offsetx", 0, error), FARTHEST);
    style.y += fmod (tw_tiled_get_number (layer, "offsety", 0, error), FARTHEST);
    style.opacity *= tw_tiled_get_number (layer, "visible", 1, error) != 0 ? CLAMP (opacity, 0, 1) : 0;
    if (*error)
      return fail_in_layer (layer, error);
    self->losses[TW_TILED_LOST_PROPERTIES] += tw_tiled_count_properties (layer, NULL);
    self->losses[TW_TILED_LOST_EFFECTS] += *tw_tiled_get_string (layer, "tintcolor") ||
                                           tw_tiled_get_number (layer, "parallaxx", 1, NULL) != 1 ||
                                           tw_tiled_get_number (layer, "parallaxy", 1, NULL) != 1;
    self->losses[TW_TILED_LOST_MODES] +=
      !knows_mode || (g_str_equal (type, "group") && style.mode != CAIRO_OPERATOR_OVER);

    if (g_str_equal (type, "objectgroup"))
      add_objects (self, layer);
    else if (g_str_equal (type, "imagelayer"))
      self->losses[TW_TILED_LOST_IMAGE_LAYERS]++;
    else if (g_str_equal (type, "group") && !add_layers (self, layer, style, error))
      return FALSE;
    else if (!g_str_equal (type, "group") && style.opacity == 0)
      self->losses[TW_TILED_LOST_HIDDEN]++;
    else if (!g_str_equal (type, "group") && !add_tile_layer (self, layer, style, error))
      return fail_in_layer (layer, error);
  }
  return TRUE;
}

/* The whole battlemaps that cover every chunk. */
static gboolean
find_bounds (TwTiledImport *self, GError **error)
{
  TwPoint low = { 0, 0 }, high = { 0, 0 };
  int width = self->shape.width, height = self->shape.height;

  for (guint i = 0; i < self->chunks->len; i++) {
    TwRect area = g_array_index (self->chunks, TwTiledChunk, i).area;
    TwPoint first = { tw_floor_div (area.x, width), tw_floor_div (area.y, height) };
    TwPoint last = { tw_floor_div (area.x + area.width - 1, width), tw_floor_div (area.y + area.height - 1, height) };

    low = i ? (TwPoint){ MIN (low.x, first.x), MIN (low.y, first.y) } : first;
    high = i ? (TwPoint){ MAX (high.x, last.x), MAX (high.y, last.y) } : last;
  }
  self->bounds = (TwRect){ low.x * width, low.y * height, (high.x - low.x + 1) * width, (high.y - low.y + 1) * height };
  if (tw_limits_check_battlemaps ((gint64) (high.x - low.x + 1) * (high.y - low.y + 1), error))
    return TRUE;
  g_prefix_error (error, _ ("the chunks lie %d × %d tiles apart: "), self->bounds.width, self->bounds.height);
  return FALSE;
}

static gboolean
check_tiles (const TwTiledImport *self, GError **error)
{
  gint64 n_tiles = 0;

  for (guint i = 0; i < self->chunks->len && n_tiles < G_MAXINT64 / 2; i++) {
    TwRect area = g_array_index (self->chunks, TwTiledChunk, i).area;

    n_tiles += (gint64) area.width * area.height;
  }
  return tw_limits_check_totals (0, n_tiles, error);
}

static void
clear_chunk (gpointer chunk)
{
  g_free (((TwTiledChunk *) chunk)->ids);
}

gboolean
tw_tiled_read_layers (TwTiledImport *self, GError **error)
{
  JsonObject *map = self->tree->root;

  self->chunks = g_array_new (FALSE, FALSE, sizeof (TwTiledChunk));
  self->markers = g_ptr_array_new ();
  g_array_set_clear_func (self->chunks, clear_chunk);
  self->infinite = tw_tiled_get_number (map, "infinite", 0, error) != 0;
  self->cell_width = tw_tiled_get_int (map, "tilewidth", 0, 1, TW_MAX_PICTURE_SIDE, error);
  self->cell_height = tw_tiled_get_int (map, "tileheight", 0, 1, TW_MAX_PICTURE_SIDE, error);
  if (!self->infinite) {
    self->bounds.width = tw_tiled_get_int (map, "width", 0, 1, FARTHEST, error);
    self->bounds.height = tw_tiled_get_int (map, "height", 0, 1, FARTHEST, error);
  }
  if (*error || !add_layers (self, map, (Style){ .opacity = 1 }, error) ||
      (self->infinite && !find_bounds (self, error)) || !check_tiles (self, error))
    return FALSE;

  for (guint i = 0; i < self->chunks->len; i++) {
    TwTiledChunk *chunk = &g_array_index (self->chunks, TwTiledChunk, i);
    gsize count = (gsize) chunk->area.width * chunk->area.height;

    chunk->ids = g_new (guint32, count);
    if (!tw_tiled_decode_ids (chunk->data, chunk->layer, chunk->ids, count, error)) {
      if (self->infinite)
        g_prefix_error (error, _ ("the chunk at %d, %d: "), chunk->area.x, chunk->area.y);
      return fail_in_layer (chunk->layer, error);
    }
    if (!tw_format_advance (self->options, 0.2 * (i + 1) / self->chunks->len, error))
      return FALSE;
  }
  return TRUE;
}
