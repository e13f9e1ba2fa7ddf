#include "render/tiles/characters.h"

#include "base/error.h"
#include "render/core/tileset.h"
#include "render/tiles/battle-ink.h"

#define SIDE TW_CHARACTER_SIDE
#define N_COLOURS 16
#define CLEAR (-1)
#define BRIGHT 8

/* The TMS9918's colour 0 is clear, so no pixel is matched to it. */
static const int tms9918[] = { CLEAR,    0x000000, 0x21c842, 0x5edc78, 0x5455ed, 0x7d76fc, 0xd4524d, 0x42ebf5,
                               0xfc5554, 0xff7978, 0xd4c154, 0xe6ce80, 0x21b03b, 0xc95bba, 0xcccccc, 0xffffff };

/* Pepto's palette and then Colodore, since art is drawn in either. */
static const int vic[] = { 0x000000, 0xffffff, 0x68372b, 0x70a4b2, 0x6f3d86, 0x588d43, 0x352879, 0xb8c76f,
                           0x6f4f25, 0x433900, 0x9a6759, 0x444444, 0x6c6c6c, 0x9ad284, 0x6c5eb5, 0x959595,
                           0x000000, 0xffffff, 0x813338, 0x75cec8, 0x8e3c97, 0x56ac4d, 0x2e2c9b, 0xedf171,
                           0x8e5029, 0x553800, 0xc46c71, 0x4a4a4a, 0x7b7b7b, 0xa9ff9f, 0x706deb, 0xb2b2b2 };

static const int ula[] = { 0x000000, 0x0000d7, 0xd70000, 0xd700d7, 0x00d700, 0x00d7d7, 0xd7d700, 0xd7d7d7,
                           0x000000, 0x0000ff, 0xff0000, 0xff00ff, 0x00ff00, 0x00ffff, 0xffff00, 0xffffff };

/* Each returns the byte for two colours, or -1 if they cannot go together. */

static int
pair_tms9918 (int ink, int paper, G_GNUC_UNUSED int background)
{
  return ink << 4 | paper;
}

static int
pair_vic (int ink, int paper, int background)
{
  return paper == background ? ink : -1;
}

static int
pair_ula (int ink, int paper, G_GNUC_UNUSED int background)
{
  return ink / BRIGHT == paper / BRIGHT ? ink / BRIGHT << 6 | paper % BRIGHT << 3 | ink % BRIGHT : -1;
}

/* Each gives the ink, or else the paper, of such a byte. */

static int
read_tms9918 (int byte, gboolean is_ink, G_GNUC_UNUSED int background)
{
  return is_ink ? byte >> 4 : byte % N_COLOURS;
}

static int
read_vic (int byte, gboolean is_ink, int background)
{
  return is_ink ? byte : background;
}

static int
read_ula (int byte, gboolean is_ink, G_GNUC_UNUSED int background)
{
  return (byte >> 6) * BRIGHT + (is_ink ? byte : byte >> 3) % BRIGHT;
}

/* A *cell* is the pixels that share two colours. */
typedef struct {
  const int *palette;
  int palette_size;
  int cell_rows;
  int twin; /* the bit that leads to a colour's other brightness, or 0 */
  int (*pair) (int ink, int paper, int background);
  int (*read) (int byte, gboolean is_ink, int background);
  const char *rule;
} Video;

static const Video videos[TW_N_MACHINES] = {
  [TW_MACHINE_TI99] = { tms9918, G_N_ELEMENTS (tms9918), 1, 0, pair_tms9918, read_tms9918,
                        N_ ("Each row of 8 pixels can have two of its colours.") },
  [TW_MACHINE_C64] = { vic, G_N_ELEMENTS (vic), SIDE, 0, pair_vic, read_vic,
                       N_ ("Each 8 × 8 character can have one of its colours, over one background for all.") },
  [TW_MACHINE_SPECTRUM] = { ula, G_N_ELEMENTS (ula), SIDE, BRIGHT, pair_ula, read_ula,
                            N_ ("Each 8 × 8 character can have two of its colours, both bright or neither.") },
};

typedef struct {
  const Video *video;
  TwTileArt art;
  int backdrop, background;
  GHashTable *matches; /* from each 0xRRGGBB met so far to its place in the palette, plus 1 */
  int n_foreign;
  int distances[N_COLOURS][N_COLOURS];
} Cutter;

typedef struct {
  int rgb[SIDE * SIDE];        /* or CLEAR */
  guint8 colours[SIDE * SIDE]; /* the machine's nearest */
} Pixels;

static int
get_distance (int a, int b)
{
  int sum = 0;

  for (int shift = 0; shift < 24; shift += 8) {
    int step = (MAX (a, 0) >> shift & 0xff) - (MAX (b, 0) >> shift & 0xff);

    sum += step * step;
  }
  return sum;
}

static int
match (Cutter *self, int rgb)
{
  const int *palette = self->video->palette;
  int best = GPOINTER_TO_INT (g_hash_table_lookup (self->matches, GINT_TO_POINTER (rgb))) - 1;

  if (best < 0) {
    for (int i = 0; i < self->video->palette_size; i++)
      if (palette[i] != CLEAR && (best < 0 || get_distance (rgb, palette[i]) < get_distance (rgb, palette[best])))
        best = i;
    self->n_foreign += palette[best] != rgb;
    g_hash_table_insert (self->matches, GINT_TO_POINTER (rgb), GINT_TO_POINTER (best + 1));
  }
  return best % N_COLOURS;
}

/* A pixel that is more than half clear is clear, and any other is opaque. */
static int
read_pixel (const Cutter *self, TwRect tile, TwPoint at)
{
  guint32 pixel = tw_rect_contains (tile, at) ? self->art.sheet->pixels[at.y * self->art.sheet->width + at.x] : 0;
  guint32 alpha = pixel >> 24;
  int rgb = 0;

  for (int shift = 0; shift < 24 && alpha; shift += 8)
    rgb |= (int) ((pixel >> shift & 0xff) * 0xff / alpha) << shift;
  if (alpha >= 0x80 && rgb != self->art.cut.colour_key)
    return rgb;
  return self->backdrop == TW_NO_BACKDROP ? CLEAR : self->backdrop;
}

static void
read_character (Cutter *self, const TwCharacters *characters, int index, Pixels *pixels)
{
  int per_tile = characters->across * characters->down, part = index % per_tile;
  TwRect tile = tw_sheet_locate (self->art.sheet, self->art.cut, index / per_tile);

  for (int i = 0; i < SIDE * SIDE; i++) {
    int rgb = read_pixel (self, tile,
                          (TwPoint){ tile.x + part % characters->across * SIDE + i % SIDE,
                                     tile.y + part / characters->across * SIDE + i / SIDE });

    pixels->rgb[i] = rgb;
    pixels->colours[i] = rgb == CLEAR ? self->background : match (self, rgb);
  }
}

/* The colour that lets the most characters be shown over it, and of those the one with the most pixels. */
static int
choose_background (Cutter *self, const TwCharacters *characters)
{
  gint64 scores[N_COLOURS] = { 0 };
  int best = 0;

  for (int index = 0; index < characters->count; index++) {
    guint present = 0;
    Pixels pixels;

    read_character (self, characters, index, &pixels);
    for (int i = 0; i < SIDE * SIDE; i++) {
      present |= pixels.rgb[i] == CLEAR ? 0 : 1U << pixels.colours[i];
      scores[pixels.colours[i]]++;
    }
    for (int colour = 0; colour < N_COLOURS; colour++) {
      guint others = present & ~(1U << colour);

      scores[colour] += others & (others - 1) ? 0 : G_MAXINT;
    }
  }
  for (int colour = 0; colour < N_COLOURS; colour++)
    best = scores[colour] > scores[best] ? colour : best;
  return best;
}

/* Of the pairs that the machine allows, the one that changes the least. The paper is the background if it can be, and
 * otherwise the commoner colour. */
static void
choose_pair (const Cutter *self, const int counts[N_COLOURS], int *ink, int *paper)
{
  int choices[N_COLOURS], n_choices = 0;
  gint64 least = G_MAXINT64;

  for (int colour = 0; colour < N_COLOURS; colour++)
    if (counts[colour] || counts[colour ^ self->video->twin] || colour == self->background)
      choices[n_choices++] = colour;
  for (int i = 0; i < n_choices * n_choices; i++) {
    int a = choices[i / n_choices], b = choices[i % n_choices];
    gint64 cost = 0;

    if (self->video->pair (a, b, self->background) < 0)
      continue;
    for (int k = 0; k < n_choices; k++)
      cost += (gint64) counts[choices[k]] * MIN (self->distances[choices[k]][a], self->distances[choices[k]][b]);
    cost = cost * 4 + (b == self->background ? 0 : 1 + (counts[a] > counts[b]));
    if (cost < least) {
      least = cost;
      *ink = a;
      *paper = b;
    }
  }
}

/* A cell is wrong if a pixel does not get its nearest colour, or if two colours of the picture become one. */
static void
fill_cell (const Cutter *self, const Pixels *pixels, int cell, TwCharacter *character)
{
  int size = self->video->cell_rows * SIDE, counts[N_COLOURS] = { 0 }, seen[2] = { CLEAR, CLEAR }, ink = 0, paper = 0;

  for (int i = cell * size; i < (cell + 1) * size; i++)
    counts[pixels->colours[i]]++;
  choose_pair (self, counts, &ink, &paper);
  character->colours[cell] = self->video->pair (ink, paper, self->background);
  for (int i = cell * size; i < (cell + 1) * size; i++) {
    const int *away = self->distances[pixels->colours[i]];
    int bit = away[ink] < away[paper];

    character->pattern[i / SIDE] |= bit << (SIDE - 1 - i % SIDE);
    if (seen[bit] == CLEAR)
      seen[bit] = pixels->rgb[i];
    if (away[bit ? ink : paper] || (pixels->rgb[i] != CLEAR && pixels->rgb[i] != seen[bit]))
      character->is_wrong = TRUE;
  }
}

/* Clear is as near to black as it can be without being it. */
static void
measure_palette (Cutter *self)
{
  const int *palette = self->video->palette;

  for (int a = 0; a < N_COLOURS; a++)
    for (int b = 0; b < N_COLOURS; b++)
      self->distances[a][b] = get_distance (palette[a], palette[b]) + (palette[a] != palette[b]);
}

TwCharacters *
tw_characters_new (const TwTileset *tileset, int n_tiles, TwMachine machine)
{
  g_autoptr (GHashTable) matches = g_hash_table_new (NULL, NULL);
  /* Built-in art has no clear pixels, and brings its own background. */
  Cutter cutter = { &videos[machine], tw_tile_art_for_machine (tileset, machine),
                    tileset->sheet ? tileset->backdrop : 0, .matches = matches };
  int width = cutter.art.cut.tile_size, height = tw_cut_get_height (cutter.art.cut);
  TwCharacters head = { .machine = machine,
                        .n_tiles = MIN (n_tiles, tw_tileset_count_tiles (tileset)),
                        .across = (width + SIDE - 1) / SIDE,
                        .down = (height + SIDE - 1) / SIDE,
                        .n_colour_bytes = SIDE / cutter.video->cell_rows };
  TwCharacters *self;

  if (MAX (width, height) > TW_MAX_MACHINE_TILE)
    return NULL;
  head.count = head.n_tiles * head.across * head.down;
  self = g_malloc0 (sizeof head + head.count * sizeof (TwCharacter));
  *self = head;
  measure_palette (&cutter);
  if (cutter.backdrop != TW_NO_BACKDROP)
    cutter.background = match (&cutter, cutter.backdrop);
  else if (machine == TW_MACHINE_C64)
    cutter.background = choose_background (&cutter, self);
  for (int index = 0; index < self->count; index++) {
    Pixels pixels;

    read_character (&cutter, self, index, &pixels);
    for (int cell = 0; cell < self->n_colour_bytes; cell++)
      fill_cell (&cutter, &pixels, cell, &self->all[index]);
    self->n_wrong += self->all[index].is_wrong;
  }
  self->background = cutter.background;
  self->n_foreign = cutter.n_foreign;
  return self;
}

static TwColour
get_colour (const TwCharacters *self, int tile, TwPoint at)
{
  const Video *video = &videos[self->machine];
  const TwCharacter *character = &self->all[(tile * self->down + at.y / SIDE) * self->across + at.x / SIDE];
  gboolean is_ink = character->pattern[at.y % SIDE] >> (SIDE - 1 - at.x % SIDE) & 1;
  int rgb = video->palette[video->read (character->colours[at.y % SIDE / video->cell_rows], is_ink, self->background)];

  return 0xff000000 | (guint32) MAX (rgb, 0);
}

cairo_surface_t *
tw_characters_render (const TwCharacters *self, int columns)
{
  TwRect box = { 0, 0, self->across * SIDE, self->down * SIDE };
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, columns * box.width,
                                                         (self->n_tiles + columns - 1) / columns * box.height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (picture);

  for (int tile = 0; pixels && tile < self->n_tiles; tile++)
    TW_FOR_EACH_POINT (at, box)
      pixels[((tile / columns * box.height + at.y) * columns + tile % columns) * box.width + at.x] =
        get_colour (self, tile, at);
  cairo_surface_mark_dirty (picture);
  return picture;
}

const char *
tw_characters_describe_rule (TwMachine machine)
{
  return _ (videos[machine].rule);
}

char *
tw_characters_summarise (const TwTileGrid *tiles)
{
  g_autofree TwCharacters *self = tw_characters_new (tiles->tileset, tiles->n_numbers, tiles->tileset->machine);
  const char *name = tw_machine_names[tiles->tileset->machine];

  if (!self)
    return g_strdup_printf (_ ("Tiles over %d pixels are too large for the %s"), TW_MAX_MACHINE_TILE, name);
  if (!self->n_wrong)
    return g_strdup_printf (_ ("The %s can show every tile"), name);
  return g_strdup_printf (ngettext ("The %s cannot show the %d outlined character",
                                    "The %s cannot show the %d outlined characters", self->n_wrong),
                          name, self->n_wrong);
}

void
tw_characters_outline (cairo_t *cr, const TwViewport *viewport, const TwTileGrid *tiles)
{
  TwMachine machine = tiles->tileset->machine;
  g_autofree TwCharacters *self = machine ? tw_characters_new (tiles->tileset, tiles->n_numbers, machine) : NULL;
  TwSheetCut cut = tw_tile_art_for (tiles->tileset).cut;
  int width = cut.tile_size, height = tw_cut_get_height (cut);

  for (int index = 0; self && index < self->count; index++) {
    int tile = index / (self->across * self->down), x = index % self->across, y = index / self->across % self->down;
    TwRect box =
      tw_viewport_get_pixels (viewport, (TwRect){ tile % viewport->columns, tile / viewport->columns, 1, 1 });
    int left = x * SIDE * box.width / width, right = MIN (width, (x + 1) * SIDE) * box.width / width;
    int top = y * SIDE * box.height / height, bottom = MIN (height, (y + 1) * SIDE) * box.height / height;

    if (self->all[index].is_wrong)
      cairo_rectangle (cr, box.x + left + 0.5, box.y + top + 0.5, right - left, bottom - top);
  }
  tw_ink_stroke (cr, TW_INK_RED, 1);
}
