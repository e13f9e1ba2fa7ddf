/* Works out what shows in each cell of a Tiled map, and draws that as Tiled does. */

#include "formats/tiled.h"

#include "model/error.h"
#include "model/size-limits.h"

static guint
hash_look (gconstpointer data)
{
  const TwTiledLook *look = data;
  guint hash = g_direct_hash (look->under) / 16 * 2654435761U + g_direct_hash (look->tile) / 16;

  return ((hash * 8191 + look->from.x) * 8191 + look->from.y) * 8191 + (look->flips >> 20) + look->opacity;
}

static gboolean
equal_looks (gconstpointer first, gconstpointer second)
{
  const TwTiledLook *a = first, *b = second;

  return a->under == b->under && a->tile == b->tile && tw_point_equal (a->from, b->from) && a->flips == b->flips &&
         a->opacity == b->opacity;
}

/* A tile without a picture is taken to fill its cell. */
static TwPoint
get_drawn_size (const TwTiledImport *self, const TwTiledTile *tile, TwRect source, guint32 flips)
{
  if (tw_rect_is_empty (source) || tile->tileset->fits_grid)
    return (TwPoint){ self->cell_width, self->cell_height };
  return flips & TW_TILED_FLIP_DIAGONAL ? (TwPoint){ source.height, source.width }
                                        : (TwPoint){ source.width, source.height };
}

static guint32
scale_pixel (guint32 pixel, guint factor)
{
  guint32 scaled = 0;

  for (int shift = 0; shift < 32; shift += 8)
    scaled |= ((pixel >> shift & 255) * factor + 127) / 255 << shift;
  return scaled;
}

/* Draws one piece over what is there. */
static void
draw_piece (const TwTiledImport *self, const TwTiledLook *look, guint32 *pixels, int stride)
{
  const TwTiledTile *tile = look->tile;
  TwRect source = tw_tiled_locate_tile (tile);
  TwPoint size = get_drawn_size (self, tile, source, look->flips);
  guint32 clear = tile->colour_key == TW_NO_COLOUR_KEY ? 0 : 0xff000000 | (guint32) tile->colour_key;

  for (int y = 0; !tw_rect_is_empty (source) && y < self->side; y++) {
    int v = look->from.y + y * self->cell_height / self->side;

    for (int x = 0; v >= 0 && v < size.y && x < self->side; x++) {
      int u = look->from.x + x * self->cell_width / self->side;
      TwPoint at = { look->flips & TW_TILED_FLIP_ACROSS ? size.x - 1 - u : u,
                     look->flips & TW_TILED_FLIP_DOWN ? size.y - 1 - v : v };
      guint32 pixel, *target = &pixels[(gsize) y * stride + x];

      if (u < 0 || u >= size.x)
        continue;
      at = look->flips & TW_TILED_FLIP_DIAGONAL
             ? (TwPoint){ at.y * source.width / size.y, at.x * source.height / size.x }
             : (TwPoint){ at.x * source.width / size.x, at.y * source.height / size.y };
      pixel = tile->image->picture->pixels[(gsize) (source.y + at.y) * tile->image->picture->width + source.x + at.x];
      if (pixel == clear)
        continue;
      if (look->opacity < 255)
        pixel = scale_pixel (pixel, look->opacity);
      *target = pixel >= 0xff000000 ? pixel : pixel + scale_pixel (*target, 255 - (pixel >> 24));
    }
  }
}

void
tw_tiled_draw_look (const TwTiledImport *self, const TwTiledLook *look, guint32 *pixels, int stride)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  for (; look; look = look->under)
    g_ptr_array_add (pieces, (gpointer) look);
  for (guint i = pieces->len; i-- > 0;)
    draw_piece (self, pieces->pdata[i], pixels, stride);
}

int
tw_tiled_get_plain_number (const TwTiledImport *self, const TwTiledLook *look)
{
  if (!look || look->under || look->flips || look->opacity < 255 || look->from.x || look->from.y ||
      look->tile->tileset != self->main || look->tile->number >= TW_N_BATTLE_TILES)
    return -1;
  return look->tile->number;
}

static gboolean
inspect_piece (TwTiledImport *self, TwTiledLook *piece, GError **error)
{
  gsize area = (gsize) self->side * self->side;
  g_autofree guint32 *pixels = NULL;
  guint32 any = 0, all = G_MAXUINT32;

  piece->blocks = piece->tile->blocks;
  piece->depth = 1;
  if (tw_rect_is_empty (tw_tiled_locate_tile (piece->tile))) {
    piece->is_opaque = !self->has_pictures;
    piece->is_clear = self->has_pictures;
    return TRUE;
  }
  if (!tw_limits_check_pixels (self->n_drawn += area, error))
    return FALSE;
  pixels = g_new0 (guint32, area);
  draw_piece (self, piece, pixels, self->side);
  for (gsize i = 0; i < area; i++) {
    any |= pixels[i];
    all &= pixels[i];
  }
  piece->is_clear = any >> 24 == 0;
  piece->is_opaque = all >> 24 == 255;
  return TRUE;
}

static gboolean
add_piece (TwTiledImport *self, const TwTiledLook **cell, const TwTiledLook *wanted, GError **error)
{
  TwTiledLook *piece = g_hash_table_lookup (self->looks, wanted);
  TwTiledLook stack;

  if (!piece) {
    g_hash_table_add (self->looks, piece = g_memdup2 (wanted, sizeof *wanted));
    if (!inspect_piece (self, piece, error))
      return FALSE;
  }
  if (piece->is_clear && !piece->blocks && (*cell || tw_tiled_get_plain_number (self, piece) < 0))
    return TRUE;
  if (!*cell || piece->is_opaque || ((*cell)->is_clear && !(*cell)->blocks)) {
    *cell = piece;
    return TRUE;
  }
  stack = *piece;
  stack.under = *cell;
  stack.blocks |= stack.under->blocks;
  stack.is_clear &= stack.under->is_clear;
  stack.depth += stack.under->depth;
  if (!(*cell = g_hash_table_lookup (self->looks, &stack)))
    g_hash_table_add (self->looks, (gpointer) (*cell = g_memdup2 (&stack, sizeof stack)));
  return TRUE;
}

/* A tile stands on the bottom left corner of its cell, and may reach into others. */
typedef struct {
  guint32 id;
  TwTiledLook piece;
  TwPoint corner; /* of its picture, from that of its own cell */
  TwRect reach;   /* in cells, from its own */
  gboolean is_missing;
} Stamp;

static Stamp
make_stamp (TwTiledImport *self, const TwTiledChunk *chunk, guint32 id)
{
  const TwTiledTile *tile = tw_tiled_get_tile (self, id & TW_TILED_ID_BITS);
  guint32 flips = id & (TW_TILED_FLIP_ACROSS | TW_TILED_FLIP_DOWN | TW_TILED_FLIP_DIAGONAL);
  TwRect source = tw_tiled_locate_tile (tile);
  TwPoint size = get_drawn_size (self, tile, source, flips);
  TwPoint corner = { chunk->offset.x + tile->tileset->offset.x,
                     chunk->offset.y + tile->tileset->offset.y + self->cell_height - size.y };

  if (tw_rect_is_empty (source))
    return (Stamp){ id, { .tile = tile, .opacity = 255 }, { 0, 0 }, { 0, 0, 1, 1 }, TRUE };
  return (Stamp){
    .id = id,
    .piece = { .tile = tile, .flips = flips, .opacity = chunk->opacity },
    .corner = corner,
    .reach = tw_rect_from_corners (
      (TwPoint){ tw_floor_div (corner.x, self->cell_width), tw_floor_div (corner.y, self->cell_height) },
      (TwPoint){ tw_floor_div (corner.x + size.x - 1, self->cell_width),
                 tw_floor_div (corner.y + size.y - 1, self->cell_height) }),
  };
}

static gboolean
place_stamp (TwTiledImport *self, Stamp *stamp, TwPoint at, gint64 *n_pieces, GError **error)
{
  TwRect reach = tw_rect_intersect (
    self->bounds, (TwRect){ at.x + stamp->reach.x, at.y + stamp->reach.y, stamp->reach.width, stamp->reach.height });

  self->losses[TW_TILED_LOST_PICTURELESS] += stamp->is_missing;
  if (tw_rect_is_empty (reach))
    return TRUE;
  if (!tw_limits_check_totals (0, *n_pieces += (gint64) reach.width * reach.height, error))
    return FALSE;
  TW_FOR_EACH_POINT (cell, reach) {
    stamp->piece.from = (TwPoint){ (cell.x - at.x) * self->cell_width - stamp->corner.x,
                                   (cell.y - at.y) * self->cell_height - stamp->corner.y };
    if (!add_piece (self, &self->cells[(cell.y - self->bounds.y) * self->bounds.width + cell.x - self->bounds.x],
                    &stamp->piece, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_tiled_stack_layers (TwTiledImport *self, GError **error)
{
  const char *order = tw_tiled_get_string (self->tree->root, "renderorder");
  gboolean leftward = g_str_has_prefix (order, "left"), upward = g_str_has_suffix (order, "up");
  gint64 n_pieces = 0;

  self->looks = g_hash_table_new_full (hash_look, equal_looks, g_free, NULL);
  self->cells = g_new0 (const TwTiledLook *, (gsize) self->bounds.width * self->bounds.height);
  for (guint i = 0; i < self->chunks->len; i++) {
    const TwTiledChunk *chunk = &g_array_index (self->chunks, TwTiledChunk, i);
    TwRect area = chunk->area;
    Stamp stamp = { 0 };

    for (int row = 0; row < area.height; row++) {
      for (int column = 0; column < area.width; column++) {
        TwPoint at = { leftward ? area.width - 1 - column : column, upward ? area.height - 1 - row : row };
        guint32 id = chunk->ids[at.y * area.width + at.x];

        if (!(id & TW_TILED_ID_BITS))
          continue;
        if (id != stamp.id)
          stamp = make_stamp (self, chunk, id);
        if (!place_stamp (self, &stamp, (TwPoint){ area.x + at.x, area.y + at.y }, &n_pieces, error))
          return FALSE;
      }
      if (!tw_format_advance (self->options, 0.3 + 0.4 * (i + (double) row / area.height) / self->chunks->len, error))
        return FALSE;
    }
  }
  return TRUE;
}
