#include "edit/tiles/tile-numbers.h"

#include "base/size-limits.h"
#include "formats/thinwall/thinwall.h"
#include "render/core/tileset.h"

#define NONE (-1)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is the name of a variable. */
#define TW_FOR_EACH_TILE(tile) for (int tile = 0; (tile) < TW_N_BATTLE_TILES; (tile)++)

/* How a set's tiles look at one size. Each is drawn when first asked for, and only its checksum is kept. */
typedef struct {
  TwTileset tileset;
  int size, count;
  char *checksums[TW_N_BATTLE_TILES]; /* empty for a clear tile */
} Looks;

static void
looks_clear (Looks *self)
{
  TW_FOR_EACH_TILE (tile)
    g_free (self->checksums[tile]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Looks, looks_clear)

static Looks
make_looks (const TwBattlemapSet *set, int size)
{
  return (Looks){ .tileset = tw_tileset_for_set (set), .size = size, .count = tw_battlemap_set_count_tiles (set) };
}

static const char *
get_look (Looks *self, int tile)
{
  if (!self->checksums[tile]) {
    cairo_surface_t *surface = tw_tileset_render_tile (&self->tileset, tw_theme_get (FALSE), tile, self->size);
    const guint8 *bytes = cairo_image_surface_get_data (surface);
    gsize length = (gsize) cairo_image_surface_get_stride (surface) * self->size, n_zeros = 0;

    while (n_zeros < length && !bytes[n_zeros])
      n_zeros++;
    self->checksums[tile] =
      n_zeros == length ? g_strdup ("") : g_compute_checksum_for_data (G_CHECKSUM_SHA256, bytes, length);
    cairo_surface_destroy (surface);
  }
  return self->checksums[tile];
}

static gboolean
look_alike (Looks *a, int tile_a, Looks *b, int tile_b)
{
  return g_str_equal (get_look (a, tile_a), get_look (b, tile_b));
}

static TwTileNumbers
make_no_numbers (void)
{
  TwTileNumbers numbers;

  TW_FOR_EACH_TILE (tile)
    numbers.of[tile] = NONE;
  return numbers;
}

static void
mark_rubble (TwTileMarks *marks, const TwTerrain *terrain)
{
  TW_FOR_EACH_TILE (tile)
    for (int left = terrain->destroyed[tile]; marks->of[tile] && left >= 0 && !marks->of[left];
         left = terrain->destroyed[left])
      marks->of[left] = TRUE;
}

static TwTileMarks
mark_painted (const TwBattlemapSet *set)
{
  TwTileMarks marks = { 0 };

  for (int map = 0; map < tw_battlemap_set_count_maps (set); map++)
    for (int i = 0; i < tw_shape_count_tiles (set->shape); i++)
      marks.of[tw_battlemap_set_get_map (set, map)->tiles[i]] = TRUE;
  return marks;
}

/* The sheet keeps its columns, margin and spacing, and gains rows if it must. Its colour key is applied for good, since
 * a newcomer may have that colour. */
static gboolean
draw_newcomers (TwBattlemapSet *set, const TwTileset *from, const TwTileNumbers *places, GError **error)
{
  TwTileset old = tw_tileset_for_set (set);
  TwSheetCut cut = { old.cut.tile_size, old.cut.margin, old.cut.spacing, TW_NO_COLOUR_KEY };
  int columns = tw_sheet_count_columns (old.sheet, cut), step = cut.tile_size + cut.spacing;
  TwRect last = tw_sheet_locate (old.sheet, cut, tw_sheet_count_tiles (old.sheet, cut) - 1);
  TwRect kept = { 0, 0, old.sheet->width, last.y + last.height }, whole = kept;
  g_autoptr (TwPainter) painter = tw_painter_new (tw_theme_get (FALSE), cut.tile_size);
  g_autoptr (TwPicture) sheet = NULL;
  g_autoptr (GBytes) png = NULL;
  cairo_surface_t *surface;

  TW_FOR_EACH_TILE (tile)
    if (places->of[tile] != NONE)
      whole.height = MAX (whole.height, cut.margin + places->of[tile] / columns * step + cut.tile_size);
  if (!tw_limits_check_picture (whole.width, whole.height, error)) {
    /* Translators: comes before a message about a picture that is too large. */
    g_prefix_error (error, _ ("the tile sheet cannot grow: "));
    return FALSE;
  }
  tw_painter_begin (painter, whole);
  tw_painter_picture (painter, kept, old.sheet, kept, old.cut.colour_key);
  TW_FOR_EACH_TILE (tile) {
    int place = places->of[tile];

    if (place != NONE)
      tw_tileset_paint (from, painter,
                        (TwPoint){ cut.margin + place % columns * step, cut.margin + place / columns * step }, tile);
  }
  surface = tw_painter_finish (painter);
  png = tw_surface_encode_png (surface);
  cairo_surface_destroy (surface);
  sheet = tw_picture_new (png, error);
  return sheet && tw_battlemap_set_use_sheet (set, sheet, cut, error);
}

/* Gives each wanted tile that has no number yet one that is not taken and has no picture, or a clear one. */
static gboolean
add_newcomers (TwBattlemapSet *set, Looks *looks, const TwTileMarks *taken, const Looks *from,
               const TwTileMarks *wanted, TwTileNumbers *numbers, GError **error)
{
  TwTileNumbers places = make_no_numbers ();
  int unused[TW_N_BATTLE_TILES], n_unused = 0, n_new = 0;

  TW_FOR_EACH_TILE (tile)
    if (!taken->of[tile] && (tile >= looks->count || !*get_look (looks, tile)))
      unused[n_unused++] = tile;
  TW_FOR_EACH_TILE (tile) {
    if (!wanted->of[tile] || numbers->of[tile] != NONE)
      continue;
    if (n_new < n_unused)
      places.of[tile] = numbers->of[tile] = unused[n_new];
    n_new++;
  }
  if (n_new > n_unused)
    return tw_fail (error, TW_ERROR_LIMIT,
                    ngettext ("the sheet lacks %d tile and has room for %d, since a set holds %d",
                              "the sheet lacks %d tiles and has room for %d, since a set holds %d", n_new),
                    n_new, n_unused, TW_N_BATTLE_TILES);
  return n_new == 0 || draw_newcomers (set, &from->tileset, &places, error);
}

typedef struct {
  const TwTerrain *host_terrain, *guest_terrain;
  Looks *host, *guest;
  gboolean is_home; /* the tiles were copied from this very set, whose terrain may have been edited since */
} Visit;

/* Through any number of blasts. Those may go round in a circle, and two circles that differ do so within this many. */
static gboolean
stands_for (const Visit *visit, int own, int tile)
{
  if (visit->is_home)
    return look_alike (visit->host, own, visit->guest, tile);
  for (int n_blasts = 0; n_blasts < 2 * TW_N_BATTLE_TILES && own >= 0 && tile >= 0; n_blasts++) {
    if (visit->host_terrain->blocks[own] != visit->guest_terrain->blocks[tile] ||
        !look_alike (visit->host, own, visit->guest, tile))
      return FALSE;
    own = visit->host_terrain->destroyed[own];
    tile = visit->guest_terrain->destroyed[tile];
  }
  return (own < 0) == (tile < 0);
}

/* Its own number comes first. */
static int
find_stand_in (const Visit *visit, int tile)
{
  if (stands_for (visit, tile, tile))
    return tile;
  for (int own = 0; own < visit->host->count; own++)
    if (stands_for (visit, own, tile))
      return own;
  return NONE;
}

gboolean
tw_tile_numbers_bring (TwBattlemapSet *host, const TwBattlemapSet *guest, TwTileMarks wanted, TwTileNumbers *numbers,
                       GError **error)
{
  g_auto (Looks) own = make_looks (host, host->cut.tile_size);
  g_auto (Looks) theirs = make_looks (guest, host->cut.tile_size);
  const Visit visit = { &host->terrain, &guest->terrain, &own, &theirs, host->part.id == guest->part.id };
  TwTileMarks taken = mark_painted (host), is_new = { 0 };

  *numbers = make_no_numbers ();
  mark_rubble (&wanted, &guest->terrain);
  taken.of[0] = taken.of[host->terrain.barrier] = TRUE;
  TW_FOR_EACH_TILE (tile) {
    if (host->terrain.blocks[tile] || host->terrain.destroyed[tile] >= 0)
      taken.of[tile] = TRUE;
    if (wanted.of[tile] && (numbers->of[tile] = find_stand_in (&visit, tile)) != NONE)
      taken.of[numbers->of[tile]] = TRUE;
    is_new.of[tile] = wanted.of[tile] && numbers->of[tile] == NONE;
  }
  mark_rubble (&taken, &host->terrain);
  if (!add_newcomers (host, &own, &taken, &theirs, &wanted, numbers, error))
    return FALSE;
  TW_FOR_EACH_TILE (tile) {
    int left = guest->terrain.destroyed[tile];

    if (is_new.of[tile]) {
      host->terrain.blocks[numbers->of[tile]] = guest->terrain.blocks[tile];
      host->terrain.destroyed[numbers->of[tile]] = (gint16) (left < 0 ? left : numbers->of[left]);
    }
  }
  return TRUE;
}

/* The number of the tile in the same row and column, which may be below the sheet. */
static int
find_same_place (const Looks *before, const Looks *after, int tile)
{
  int old_columns = tw_sheet_count_columns (before->tileset.sheet, before->tileset.cut);
  int columns = tw_sheet_count_columns (after->tileset.sheet, after->tileset.cut);
  int number = tile / old_columns * columns + tile % old_columns;

  return tile % old_columns < columns && number < TW_N_BATTLE_TILES ? number : NONE;
}

static gboolean
is_kept_at (Looks *before, int tile, Looks *after, int number)
{
  return tile < before->count && number != NONE && number < after->count && look_alike (before, tile, after, number);
}

/* Above 0 if more pictures kept their row and column than their number, and below if fewer did. */
static int
weigh_places (Looks *before, Looks *after)
{
  int weight = 0;

  for (int tile = 0; tile < before->count; tile++)
    if (*get_look (before, tile))
      weight += is_kept_at (before, tile, after, find_same_place (before, after, tile)) -
                is_kept_at (before, tile, after, tile);
  return weight;
}

static gboolean
share_a_picture (Looks *before, Looks *after)
{
  for (int tile = 0; tile < before->count; tile++)
    for (int number = 0; number < after->count; number++)
      if (*get_look (before, tile) && look_alike (before, tile, after, number))
        return TRUE;
  return FALSE;
}

static void
claim (TwTileNumbers *numbers, TwTileMarks *taken, int tile, int number)
{
  if (number == NONE || numbers->of[tile] != NONE || taken->of[number])
    return;
  numbers->of[tile] = number;
  taken->of[number] = TRUE;
}

/* No two tiles get one number, since they may look the same and differ in terrain. */
static TwTileNumbers
match_tiles (Looks *before, Looks *after, const TwTileMarks *used, TwTileMarks *taken)
{
  gboolean by_place = weigh_places (before, after) >= 0;
  TwTileNumbers numbers = make_no_numbers (), expected;

  TW_FOR_EACH_TILE (tile) {
    expected.of[tile] = by_place ? find_same_place (before, after, tile) : tile;
    if (is_kept_at (before, tile, after, expected.of[tile]) && (used->of[tile] || *get_look (before, tile)))
      claim (&numbers, taken, tile, expected.of[tile]);
  }
  TW_FOR_EACH_TILE (tile)
    TW_FOR_EACH_TILE (number)
      if (is_kept_at (before, tile, after, number) && (used->of[tile] || *get_look (before, tile)))
        claim (&numbers, taken, tile, number);
  TW_FOR_EACH_TILE (tile) {
    gboolean had_picture = tile < before->count;

    if (had_picture ? expected.of[tile] < after->count : used->of[tile])
      claim (&numbers, taken, tile, expected.of[tile]);
  }
  return numbers;
}

static void
renumber (TwBattlemapSet *set, const TwTileNumbers *numbers)
{
  const TwTerrain old = set->terrain;

  for (int index = 0; index < tw_battlemap_set_count_maps (set); index++) {
    for (int i = 0; i < tw_shape_count_tiles (set->shape); i++) {
      int tile = tw_battlemap_set_get_map (set, index)->tiles[i];

      if (numbers->of[tile] != tile)
        tw_battlemap_set_edit_map (set, index)->tiles[i] = numbers->of[tile];
    }
  }
  set->terrain = tw_terrain_open (MAX (numbers->of[old.barrier], 0));
  TW_FOR_EACH_TILE (tile) {
    if (numbers->of[tile] == NONE)
      continue;
    set->terrain.blocks[numbers->of[tile]] = old.blocks[tile];
    if (old.destroyed[tile] >= 0 && numbers->of[old.destroyed[tile]] != NONE)
      set->terrain.destroyed[numbers->of[tile]] = (gint16) numbers->of[old.destroyed[tile]];
  }
  tw_thinwall_renumber_terrain_keys (set, numbers->of);
}

gboolean
tw_tile_numbers_replace_sheet (TwBattlemapSet *set, const TwPicture *sheet, TwSheetCut cut, gboolean keeps_terrain,
                               GError **error)
{
  g_autoptr (TwBattlemapSet) old = tw_part_duplicate (set);
  g_auto (Looks) before = make_looks (old, cut.tile_size);
  g_auto (Looks) after = { 0 };
  TwTileMarks used = mark_painted (set), taken = { 0 };
  TwTileNumbers numbers;

  if (!tw_battlemap_set_use_sheet (set, sheet, cut, error))
    return FALSE;
  after = make_looks (set, cut.tile_size);
  if (old->sheet ? g_str_equal (old->sheet->id, sheet->id) : !share_a_picture (&before, &after))
    return TRUE;
  if (keeps_terrain) {
    used.of[old->terrain.barrier] = TRUE;
    mark_rubble (&used, &old->terrain);
  }
  numbers = match_tiles (&before, &after, &used, &taken);
  if (!add_newcomers (set, &after, &taken, &before, &used, &numbers, error))
    return FALSE;
  renumber (set, &numbers);
  return TRUE;
}
