/* Probes the first-person view with flat colours. Light changes how bright a pixel is, so probes read its hue. */

#include "support/play-support.h"

#include "model/events/legend.h"
#include "render/sight/sight-ink.h"
#include "render/sight/sight-survey.h"
#include "render/sight/walk-pictures.h"
#include "support/random-quest.h"

#include <math.h>

#define WIDTH 320
#define HEIGHT 200
#define FOCAL (WIDTH / 2.1)

/* The first floor of each test, five tiles square. Its middle is two tiles from the party, whichever way that faces. */
#define MIDDLE ((TwPoint){ 2, 2 })

enum {
  BLACK = 0x000000,
  RED = 0xc00000,
  GREEN = 0x00c000,
  BLUE = 0x0000c0,
  YELLOW = 0xc0c000,
  CYAN = 0x00c0c0,
  MAGENTA = 0xc000c0,
  WHITE = 0xc0c0c0,

  WALL = RED,
  FLOOR = GREEN,
  CEILING = BLUE,
  DOOR = YELLOW,
  THING = MAGENTA,
  OTHER = CYAN
};

typedef struct {
  TwAdventure *adventure;
  TwFloor *floor;
  TwSight *sight;
  TwSightScene scene;
  cairo_surface_t *picture;
} Stage;

static void
stage_clear (Stage *self)
{
  tw_part_unref (self->adventure);
  tw_sight_free (self->sight);
  cairo_surface_destroy (self->picture);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, stage_clear)

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* A picture of that size, clear but for a box of one colour. */
static void
put_box (Stage *self, int palette, int slot, int colour, TwPoint size, TwRect box)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.x, size.y);
  cairo_t *cr = cairo_create (surface);
  GByteArray *bytes = g_byte_array_new ();
  g_autoptr (GBytes) png = NULL;
  g_autoptr (TwPicture) picture = NULL;

  cairo_set_source_rgb (cr, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_write_to_png_stream (surface, append, bytes);
  cairo_surface_destroy (surface);
  png = g_byte_array_free_to_bytes (bytes);
  picture = tw_picture_new (png, NULL);
  tw_palette_set_picture (tw_adventure_edit_palette (self->adventure, palette), slot, picture, (TwRect){ 0 });
}

static void
put_flat (Stage *self, int palette, int slot, int colour)
{
  put_box (self, palette, slot, colour, (TwPoint){ 12, 12 }, (TwRect){ 0, 0, 12, 12 });
}

/* Covers the top left quarter. */
static void
put_corner (Stage *self, int slot, int colour)
{
  put_box (self, 0, slot, colour, (TwPoint){ 20, 20 }, (TwRect){ 0, 0, 10, 10 });
}

static void
set (Stage *self, TwPoint at, TwField field, guint value)
{
  tw_tile_set (tw_floor_edit (self->floor, at), field, value);
}

static Stage
make_stage (int side)
{
  Stage self = { .adventure = tw_adventure_new_maze ((TwMazeSize){ side, side, 1 }, TW_GROUND_OPEN, NULL),
                 .sight = tw_sight_new (),
                 .picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT) };

  self.floor = tw_adventure_edit_floor (self.adventure, 0);
  for (int palette = 0; palette < 2; palette++) {
    tw_adventure_put_palette (self.adventure, palette, tw_palette_new (palette, TW_LOOK_NONE));
    put_flat (&self, palette, TW_SLOT_WALL, palette ? OTHER : WALL);
    put_flat (&self, palette, TW_SLOT_DOOR, palette ? THING : DOOR);
    put_flat (&self, palette, TW_SLOT_FLOOR, palette ? YELLOW : FLOOR);
    put_flat (&self, palette, TW_SLOT_CEILING, palette ? WHITE : CEILING);
  }
  return self;
}

static void
draw (Stage *self)
{
  tw_sight_draw (self->sight, &self->scene, self->picture);
}

static void
look (Stage *self, TwPoint from, TwSide facing)
{
  self->scene = tw_sight_scene (self->adventure, tw_location (from, 0), facing);
  draw (self);
}

/* From the tile before the middle. */
static void
look_at_middle (Stage *self, TwSide facing)
{
  look (self, tw_point_step (MIDDLE, tw_side_opposite (facing)), facing);
}

/* Where a point of the maze is in the picture, worked out apart from the renderer. */
static TwPoint
project (const Stage *self, double x, double y, double z)
{
  const TwCamera *camera = &self->scene.camera;
  double sine = sin (camera->turns * G_PI / 2), cosine = cos (camera->turns * G_PI / 2);
  double depth = (x - camera->x) * sine - (y - camera->y) * cosine + camera->back;
  double right = (x - camera->x) * cosine + (y - camera->y) * sine;
  TwPoint at = { (int) (WIDTH / 2.0 + right * FOCAL / depth), (int) (HEIGHT / 2.0 - (z - 0.5) * FOCAL / depth) };

  g_assert_true (depth > 0 && tw_rect_contains ((TwRect){ 0, 0, WIDTH, HEIGHT }, at));
  return at;
}

/* A point on a side of a tile, `along` from the left as one faces it. */
static TwPoint
project_side (const Stage *self, TwPoint tile, TwSide side, double along, double z)
{
  const double xs[] = { along, 1, 1 - along, 0 }, ys[] = { 0, along, 1, 1 - along };

  return project (self, tile.x + xs[side], tile.y + ys[side], z);
}

static int
get_channel (const Stage *self, TwPoint at, int shift)
{
  return (int) (tw_test_get_pixel (self->picture, at.x, at.y) >> shift & 255);
}

static int
get_brightness (const Stage *self, TwPoint at)
{
  return MAX (get_channel (self, at, 16), MAX (get_channel (self, at, 8), get_channel (self, at, 0)));
}

static int
get_hue (const Stage *self, TwPoint at)
{
  int hue = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    if (get_channel (self, at, shift) > MAX (get_brightness (self, at) / 3, 6))
      hue |= 0xc0 << shift;
  return hue;
}

#define assert_hue(stage, at, hue) g_assert_cmphex (get_hue (stage, at), ==, hue)
#define CENTRE ((TwPoint){ WIDTH / 2, HEIGHT / 2 })

static void
test_each_side (void)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    g_auto (Stage) stage = make_stage (5);
    TwSide left = (side + 3) % TW_N_SIDES, right = (side + 1) % TW_N_SIDES;

    put_corner (&stage, TW_SLOT_GRID + 2, THING);
    set (&stage, MIDDLE, (TwField) side, TW_EDGE_DOOR);
    set (&stage, MIDDLE, (TwField) left, TW_EDGE_WALL);
    set (&stage, MIDDLE, (TwField) right, TW_EDGE_GRID);
    set (&stage, MIDDLE, TW_FIELD_GRID_TEXTURE, 2);
    look_at_middle (&stage, side);

    /* Just inside and just outside each edge of the door. */
    assert_hue (&stage, project_side (&stage, MIDDLE, side, 0.04, 0.5), DOOR);
    assert_hue (&stage, project_side (&stage, MIDDLE, side, -0.04, 0.5), WALL);
    assert_hue (&stage, project_side (&stage, MIDDLE, side, 0.5, 0.97), DOOR);
    assert_hue (&stage, project_side (&stage, MIDDLE, side, 0.5, 1.03), CEILING);
    assert_hue (&stage, project_side (&stage, MIDDLE, side, 0.5, 0.03), DOOR);
    assert_hue (&stage, project_side (&stage, MIDDLE, side, 0.5, -0.03), FLOOR);
    assert_hue (&stage, project_side (&stage, MIDDLE, left, 0.1, 0.05), WALL);
    assert_hue (&stage, project_side (&stage, MIDDLE, right, 0.25, 0.9), THING);
    assert_hue (&stage, project_side (&stage, MIDDLE, right, 0.75, 0.9), CEILING);
    assert_hue (&stage, project_side (&stage, MIDDLE, right, 0.25, 0.1), FLOOR);
    assert_hue (&stage, project_side (&stage, MIDDLE, right, 0.75, 0.5), WALL);
  }
}

static void
test_one_sided_wall (void)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    g_auto (Stage) stage = make_stage (5);

    set (&stage, MIDDLE, TW_FIELD_PALETTE, 1);
    set (&stage, MIDDLE, (TwField) side, TW_EDGE_WALL);
    look (&stage, MIDDLE, side);
    assert_hue (&stage, CENTRE, OTHER);
    look (&stage, tw_point_step (MIDDLE, side), tw_side_opposite (side));
    assert_hue (&stage, CENTRE, WALL);
    assert_hue (&stage, project (&stage, 2.5, 2.5, 0), YELLOW);
    assert_hue (&stage, project (&stage, 2.5, 2.5, 1), WHITE);
  }
}

static void
test_rock_and_rim (void)
{
  g_auto (Stage) stage = make_stage (5);

  /* Rock without a wall is faced with the palette of the tile that it is seen from. */
  set (&stage, MIDDLE, TW_FIELD_PALETTE, 1);
  set (&stage, (TwPoint){ 2, 1 }, TW_FIELD_SOLID, 1);
  look_at_middle (&stage, TW_SIDE_NORTH);
  assert_hue (&stage, CENTRE, OTHER);
  set (&stage, (TwPoint){ 4, 2 }, TW_FIELD_EAST, TW_EDGE_NOTHING);
  look (&stage, MIDDLE, TW_SIDE_EAST);
  assert_hue (&stage, CENTRE, BLACK);
}

static void
test_wrap (void)
{
  g_auto (Stage) stage = make_stage (5);
  TwFace face;

  stage.floor->wrap = TRUE;
  tw_floor_set_edge (stage.floor, (TwPoint){ 0, 2 }, TW_SIDE_WEST, TW_EDGE_NOTHING);
  set (&stage, (TwPoint){ 4, 2 }, TW_FIELD_WEST, TW_EDGE_DOOR);
  look (&stage, (TwPoint){ 0, 2 }, TW_SIDE_WEST);
  assert_hue (&stage, project_side (&stage, (TwPoint){ -1, 2 }, TW_SIDE_WEST, 0.1, 0.9), DOOR);
  g_assert_true (tw_sight_pick (stage.sight, WIDTH / 2, HEIGHT / 2, &face, &(TwThing){ 0 }));
  g_assert_true (tw_point_equal (face.tile, (TwPoint){ 4, 2 }));
}

static void
test_wall_masks (void)
{
  for (TwSide masked = 0; masked < TW_N_SIDES; masked++) {
    g_auto (Stage) stage = make_stage (5);

    put_corner (&stage, TW_SLOT_WALL_MASK + 9, THING);
    tw_floor_edit (stage.floor, MIDDLE)->bytes[0] = 0x55;
    set (&stage, MIDDLE, TW_FIELD_WALL_MASK, 9);
    set (&stage, MIDDLE, TW_FIELD_WALL_MASK_SIDES, 1U << masked);
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      look (&stage, MIDDLE, side);
      assert_hue (&stage, project_side (&stage, MIDDLE, side, 0.25, 0.75), side == masked ? THING : WALL);
      assert_hue (&stage, project_side (&stage, MIDDLE, side, 0.75, 0.75), WALL);
      assert_hue (&stage, project_side (&stage, MIDDLE, side, 0.25, 0.25), WALL);
    }
  }
}

static void
test_flat_masks (void)
{
  g_auto (Stage) stage = make_stage (5);

  put_corner (&stage, TW_SLOT_FLAT_MASK + 3, THING);
  set (&stage, MIDDLE, TW_FIELD_FLAT_MASK, 3);
  for (guint i = 0; i < 16; i++) {
    set (&stage, MIDDLE, TW_FIELD_FLAT_MASK_PLACE, i / 4);
    look_at_middle (&stage, i % 4);
    /* The top left of the picture is the north-west. */
    assert_hue (&stage, project (&stage, 2.25, 2.25, 0), i / 4 & 1 ? THING : FLOOR);
    assert_hue (&stage, project (&stage, 2.25, 2.25, 1), i / 4 & 2 ? THING : CEILING);
    assert_hue (&stage, project (&stage, 2.75, 2.25, 0), FLOOR);
    assert_hue (&stage, project (&stage, 2.25, 2.75, 1), CEILING);
  }
}

/* A low, narrow post, so that none hides the foot of another. */
static void
check_positions (TwField field, int slot, const char *const *expected)
{
  gboolean hangs = field == TW_FIELD_CEILING_OBJECT;
  g_auto (Stage) stage = make_stage (5);

  put_box (&stage, 0, slot + 5, THING, (TwPoint){ 40, 40 }, (TwRect){ 18, hangs ? 0 : 37, 4, 3 });
  set (&stage, MIDDLE, field, 5);
  for (guint position = 0; expected[position]; position++) {
    set (&stage, MIDDLE, tw_field_get_place (field), position);
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      char seen[10] = "";

      look_at_middle (&stage, side);
      TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, 3, 3 }))
        seen[3 * at.y + at.x] =
          get_hue (&stage, project (&stage, 2 + (at.x + 0.5) / 3, 2 + (at.y + 0.5) / 3, hangs ? 0.97 : 0.03)) == THING
            ? 'o'
            : '.';
      g_assert_cmpstr (seen, ==, expected[position]);
    }
  }
}

static void
test_floor_positions (void)
{
  check_positions (TW_FIELD_FLOOR_OBJECT, TW_SLOT_FLOOR_OBJECT,
                   (const char *[]){ ".........", "....o....", ".o.......", ".....o...", ".......o.", "...o.....",
                                     "o.o......", "..o.....o", "......o.o", "o.....o..", "o.o...o.o", ".o.o.o.o.",
                                     "oooo.oooo", ".........", NULL });
}

static void
test_ceiling_positions (void)
{
  check_positions (TW_FIELD_CEILING_OBJECT, TW_SLOT_CEILING_OBJECT,
                   (const char *[]){ ".........", "....o....", "o.o...o.o", ".o.o.o.o.", NULL });
}

static void
test_wall_positions (void)
{
  static const char *const expected[] = { "......", "....o.", "o.o...", "...o.o" };
  g_auto (Stage) stage = make_stage (5);

  put_box (&stage, 0, TW_SLOT_WALL_OBJECT + 6, THING, (TwPoint){ 40, 40 }, (TwRect){ 14, 14, 12, 12 });
  set (&stage, MIDDLE, TW_FIELD_WALL_OBJECT, 6);
  for (guint i = 0; i < 32; i++) {
    TwSide side = i % 4;
    guint position = i / 4 % 4;
    char seen[7] = "";

    /* Doors carry none. */
    tw_floor_edit (stage.floor, MIDDLE)->bytes[0] = i < 16 ? 0x55 : 0xff;
    set (&stage, MIDDLE, TW_FIELD_WALL_POSITION, position);
    look (&stage, MIDDLE, side);
    TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, 3, 2 }))
      seen[3 * at.y + at.x] =
        get_hue (&stage, project_side (&stage, MIDDLE, side, 0.22 + 0.28 * at.x, at.y ? 0.52 : 0.8)) == THING ? 'o'
                                                                                                              : '.';
    g_assert_cmpstr (seen, ==, expected[i < 16 ? position : 0]);
  }
}

static void
test_nearer_things_hide (void)
{
  g_auto (Stage) stage = make_stage (5);
  TwPoint near = { 2, 3 }, far = { 2, 1 }, left, right;

  put_flat (&stage, 0, TW_SLOT_FLOOR_OBJECT, THING);
  put_box (&stage, 0, TW_SLOT_FLOOR_OBJECT + 1, OTHER, (TwPoint){ 8, 8 }, (TwRect){ 0, 0, 4, 8 });
  put_box (&stage, 0, TW_SLOT_GRID, WHITE, (TwPoint){ 8, 8 }, (TwRect){ 4, 0, 4, 8 });
  set (&stage, far, TW_FIELD_FLOOR_POSITION, 1);
  look (&stage, (TwPoint){ 2, 4 }, TW_SIDE_NORTH);
  left = project (&stage, 2.3, 1.5, 0.5);
  right = project (&stage, 2.7, 1.5, 0.5);
  assert_hue (&stage, left, THING);

  set (&stage, MIDDLE, TW_FIELD_NORTH, TW_EDGE_GRID);
  draw (&stage);
  assert_hue (&stage, left, THING);
  assert_hue (&stage, right, WHITE);

  set (&stage, near, TW_FIELD_FLOOR_POSITION, 1);
  set (&stage, near, TW_FIELD_FLOOR_OBJECT, 1);
  draw (&stage);
  assert_hue (&stage, left, OTHER);
  assert_hue (&stage, right, WHITE);

  set (&stage, MIDDLE, TW_FIELD_NORTH, TW_EDGE_WALL);
  draw (&stage);
  assert_hue (&stage, left, OTHER);
  assert_hue (&stage, right, WALL);
}

static void
test_light (void)
{
  g_auto (Stage) stage = make_stage (9);
  int last = 256, dim;

  look (&stage, (TwPoint){ 4, 8 }, TW_SIDE_NORTH);
  for (int y = 7; y > 0; y--) {
    dim = get_brightness (&stage, project (&stage, 4.5, y + 0.5, 0));
    g_assert_cmpint (dim, <, last);
    last = dim;
  }
  dim = get_brightness (&stage, CENTRE);
  g_assert_cmpint (dim, <, 40);
  set (&stage, (TwPoint){ 4, 0 }, TW_FIELD_LIGHT, 1);
  draw (&stage);
  g_assert_cmpint (get_brightness (&stage, CENTRE), >, 180);
  g_assert_cmpint (get_brightness (&stage, project (&stage, 1.5, 0, 0.5)), <=, dim);
}

static void
test_fillings (void)
{
  static const struct {
    guint filling;
    gboolean on_floor;
    int most, least; /* the channels of the pixel, as shifts */
  } rows[] = { { 1, TRUE, 0, 16 }, { 2, FALSE, 0, 8 }, { 3, FALSE, 0, 16 }, { 4, FALSE, 8, 0 }, { 5, TRUE, 16, 0 } };
  g_auto (Stage) stage = make_stage (5);

  for (int slot = TW_SLOT_WALL; slot <= TW_SLOT_CEILING; slot++)
    put_flat (&stage, 0, slot, BLACK);
  tw_adventure_put_filling (stage.adventure, 5, tw_filling_new (5, "Lava", 0xff4000));
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    TwPoint at;

    set (&stage, MIDDLE, TW_FIELD_FILLING, rows[i].filling);
    look_at_middle (&stage, TW_SIDE_NORTH);
    at = rows[i].on_floor ? project (&stage, 2.5, 2.5, 0) : CENTRE;
    g_assert_cmpint (get_channel (&stage, at, rows[i].most), ==, get_brightness (&stage, at));
    g_assert_cmpint (get_channel (&stage, at, rows[i].most), >, get_channel (&stage, at, rows[i].least) + 5);
    /* The tile in front of it has none. */
    g_assert_cmpint (get_brightness (&stage, project (&stage, 2.5, 3.05, 0)), ==, 0);
  }
}

static void
test_darkness (void)
{
  g_auto (Stage) stage = make_stage (5);

  set (&stage, MIDDLE, TW_FIELD_FILLING, 9);
  set (&stage, MIDDLE, TW_FIELD_LIGHT, 1);
  look_at_middle (&stage, TW_SIDE_NORTH);
  g_assert_cmpint (get_brightness (&stage, CENTRE), <, 8);
  assert_hue (&stage, project (&stage, 1.2, 1.9, 0), FLOOR);
  set (&stage, MIDDLE, TW_FIELD_NORTH, TW_EDGE_WALL);
  look (&stage, MIDDLE, TW_SIDE_NORTH);
  g_assert_cmpint (get_brightness (&stage, CENTRE), <, 20);
}

static guint
hash_picture (const Stage *self)
{
  g_autoptr (GBytes) bytes =
    g_bytes_new_static (cairo_image_surface_get_data (self->picture), (gsize) WIDTH * HEIGHT * 4);

  return g_bytes_hash (bytes);
}

/* With empty slots too, where a stand-in shows. */
static void
test_every_field_shows (void)
{
  g_auto (Stage) stage = make_stage (5);
  const TwTile full = tw_test_tile ("6100000000550011");

  for (TwField field = 0; field < TW_N_FIELDS; field++) {
    guint before, value = tw_tile_get (&full, field);
    gboolean chooses = tw_field_get_slots (field) != NULL;

    tw_adventure_put_palette (stage.adventure, 0, tw_palette_new (0, chooses ? TW_LOOK_KEEP : TW_LOOK_NONE));
    *tw_floor_edit (stage.floor, MIDDLE) = full;
    look_at_middle (&stage, field == TW_FIELD_SOUTH ? TW_SIDE_SOUTH : TW_SIDE_NORTH);
    stage.scene.hidden = 0;
    draw (&stage);
    before = hash_picture (&stage);
    set (&stage, MIDDLE, field, !value);
    draw (&stage);
    g_test_message ("%s", tw_fields[field].key);
    g_assert_cmpint (hash_picture (&stage) != before, ==, field != TW_FIELD_SPARE);
  }
}

static void
test_pick (void)
{
  g_auto (Stage) stage = make_stage (5);
  const struct {
    double x, y, z;
    TwFace face;
  } rows[] = {
    { 2.5, 2, 0.7, { MIDDLE, TW_SIDE_NORTH } },  { 3, 2.5, 0.5, { MIDDLE, TW_SIDE_EAST } },
    { 2.2, 2.8, 0, { MIDDLE, TW_N_SIDES } },     { 1.5, 2.5, 1, { { 1, 2 }, TW_N_SIDES } },
    { 1.5, 1.5, 0.5, { { 1, 1 }, TW_N_SIDES } },
  };

  put_flat (&stage, 0, TW_SLOT_FLOOR_OBJECT, THING);
  set (&stage, (TwPoint){ 1, 1 }, TW_FIELD_FLOOR_POSITION, 1);
  set (&stage, MIDDLE, TW_FIELD_NORTH, TW_EDGE_WALL);
  set (&stage, MIDDLE, TW_FIELD_EAST, TW_EDGE_GRID);
  look_at_middle (&stage, TW_SIDE_NORTH);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++) {
    TwPoint at = project (&stage, rows[i].x, rows[i].y, rows[i].z);
    TwFace face;

    g_assert_true (tw_sight_pick (stage.sight, at.x, at.y, &face, &(TwThing){ 0 }));
    g_assert_true (tw_point_equal (face.tile, rows[i].face.tile));
    g_assert_cmpint (face.side, ==, rows[i].face.side);
  }
  g_assert_false (tw_sight_pick (stage.sight, WIDTH, 0, &(TwFace){ 0 }, &(TwThing){ 0 }));
}

/* Whatever changes, a frame that counts as current is the one that would be drawn. */
static void
test_is_current (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_auto (Stage) stage = make_stage (9);
  int n_current = 0;

  tw_adventure_put_palette (stage.adventure, 0, tw_palette_new (0, TW_LOOK_CRYPT));
  look (&stage, (TwPoint){ 4, 5 }, TW_SIDE_NORTH);
  for (int i = 0; i < 150; i++) {
    guint before = hash_picture (&stage);
    TwTile *tile = &stage.floor->tiles[g_rand_int_range (rand, 0, 81)];
    int byte = g_rand_int_range (rand, 0, TW_TILE_BYTES);
    gboolean current;

    tile->bytes[byte] = g_rand_int (rand) & (byte == 4 ? 0xe1 : 0xff);
    current = tw_sight_is_current (stage.sight, &stage.scene, WIDTH, HEIGHT);
    draw (&stage);
    g_assert_true (!current || hash_picture (&stage) == before);
    n_current += current;
  }
  g_assert_cmpint (n_current, >, 30);
  g_assert_false (tw_sight_is_current (stage.sight, &stage.scene, WIDTH + 1, HEIGHT));
  put_flat (&stage, 0, TW_SLOT_WALL, OTHER);
  g_assert_false (tw_sight_is_current (stage.sight, &stage.scene, WIDTH, HEIGHT));
}

static void
test_any_maze_and_size (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (TwSight) sight = tw_sight_new ();

  g_autoptr (TwAdventure) adventure = tw_adventure_new ();

  g_ptr_array_add (adventure->floors, tw_floor_new_blank ("", 1, 1));
  for (int i = 0; i < 140; i++) {
    g_autoptr (TwAdventure) random = tw_test_random_adventure (rand);
    TwFloor *floor = tw_adventure_edit_floor (random, 0);
    int width = g_rand_int_range (rand, 1, i % 3 ? 90 : 4), height = g_rand_int_range (rand, 1, i % 5 ? 90 : 4);
    cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
    TwSightScene scene = tw_sight_scene (adventure, (TwLocation){ floor->width / 2, floor->height / 2, 0 }, i % 4);

    /* One adventure with few palettes, so that the textures are made once. */
    tw_part_unref (adventure->floors->pdata[0]);
    adventure->floors->pdata[0] = tw_part_ref (floor);
    for (int tile = 0; tile < floor->width * floor->height; tile++)
      tw_tile_set (&floor->tiles[tile], TW_FIELD_PALETTE, tile % 2 * 31);
    for (int tile = 0; i % 2 && tile < floor->width * floor->height; tile++) {
      floor->tiles[tile].bytes[0] &= 0xaa;
      tw_tile_set (&floor->tiles[tile], TW_FIELD_SOLID, 0);
    }
    scene.hidden = 0;
    scene.camera.back = i % 7 == 0 ? TW_CAMERA_WIDE : i % 7 == 1 ? 0.5 : TW_CAMERA_NEAR;
    scene.camera.turns += i % 7 > 2 ? g_rand_int_range (rand, 0, 8) / 8.0 : 0;
    tw_sight_draw (sight, &scene, picture);
    TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, width, height }))
      g_assert_cmphex (tw_test_get_pixel (picture, at.x, at.y) >> 24, ==, 255);
    cairo_surface_destroy (picture);
  }
}

static void
test_large_and_odd_pictures (void)
{
  g_auto (Stage) stage = make_stage (5);

  put_box (&stage, 0, TW_SLOT_WALL_MASK, THING, (TwPoint){ 1100, 3 }, (TwRect){ 0, 0, 550, 3 });
  put_box (&stage, 0, TW_SLOT_FLOOR_OBJECT, OTHER, (TwPoint){ 1, 1 }, (TwRect){ 0 });
  set (&stage, MIDDLE, TW_FIELD_NORTH, TW_EDGE_WALL);
  set (&stage, MIDDLE, TW_FIELD_WALL_MASK_SIDES, 1);
  set (&stage, MIDDLE, TW_FIELD_FLOOR_POSITION, 1);
  look_at_middle (&stage, TW_SIDE_NORTH);
  assert_hue (&stage, project_side (&stage, MIDDLE, TW_SIDE_NORTH, 0.45, 0.3), THING);
  assert_hue (&stage, project_side (&stage, MIDDLE, TW_SIDE_NORTH, 0.55, 0.3), WALL);
}

static void
test_plain_arithmetic_agrees (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++) {
    float times = (float) g_rand_double_range (rand, 0, 5), plus = (float) g_rand_double (rand);
    TwInk ink = tw_ink_from_shade ((TwShade){ { times, times / 2, times / 5 }, { plus / 3, plus, plus / 2 } });
    guint32 texel = g_rand_int (rand), fast = tw_ink_shade (texel, ink), plain = tw_ink_shade_plainly (texel, ink);

    g_assert_cmphex (fast, ==, plain);
  }
}

static void
test_command (void)
{
  g_auto (Stage) stage = make_stage (5);
  g_autofree char *text = NULL;
  g_autoptr (GBytes) png = NULL;
  cairo_surface_t *written;
  static const char *const refusals[][2] = {
    { "out.png --at 2,3,1", "--facing" },
    { "out.png --at 2,3,1 --facing up", "“up”" },
    { "out.png --at 5,3,1 --facing north", "--at" },
    { "out.png --at 2,3,2 --facing north", "--at" },
    { "out.png --at 2,3,1 --facing north --width 0", "--width" },
    { "in.thinwall --at 2,3,1 --facing north", "another format" },
    { "no/out.png --at 2,3,1 --facing north", "out.png" },
  };

  set (&stage, MIDDLE, TW_FIELD_EAST, TW_EDGE_DOOR);
  look (&stage, (TwPoint){ 1, 2 }, TW_SIDE_EAST);
  text = tw_test_to_text (stage.adventure);
  g_assert_true (g_file_set_contents ("in.thinwall", text, -1, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autofree char *arguments = g_strconcat ("view in.thinwall ", refusals[i][0], NULL);
    const TwTestRun *run = tw_test_cli (arguments);

    g_assert_cmpint (run->status, ==, 2);
    tw_assert_contains (run->err, refusals[i][1]);
    g_assert_false (g_file_test ("out.png", G_FILE_TEST_EXISTS));
  }
  g_assert_cmpint (tw_test_cli ("view in.thinwall out.png --at 1,2,1 --facing east --width 320")->status, ==, 0);
  png = tw_test_read_file ("out.png");
  written = tw_test_decode_png (png);
  g_assert_cmpint (cairo_image_surface_get_height (written), ==, HEIGHT);
  TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, WIDTH, HEIGHT }))
    g_assert_cmphex (tw_test_get_pixel (written, at.x, at.y), ==, tw_test_get_pixel (stage.picture, at.x, at.y));
  cairo_surface_destroy (written);
}

/* The view east along a corridor of three tiles, whose middle one has those rules. */
static guint
hash_corridor (const char *event, int from, const char *middle, gboolean props)
{
  g_autofree char *keys = g_strdup_printf (EVENTS ("%s"), event);
  g_auto (Stage) stage = { .adventure = tw_test_dungeon ("|._._.| |._1_.| |._._.|", keys),
                           .sight = tw_sight_new (),
                           .picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT) };
  TwTile *tile = tw_adventure_edit_tile (stage.adventure, AT (1, 0, 1));

  if (middle)
    *tile = tw_tile_merge (*tile, tw_test_tile (middle), tw_layers_get_mask (TW_LAYER_BIT (TW_LAYER_FLOOR_OBJECTS)));
  stage.scene = tw_sight_scene (stage.adventure, AT (from, 0, 1), TW_SIDE_EAST);
  stage.scene.props = props;
  draw (&stage);
  return hash_picture (&stage);
}

static void
test_props_show_ahead_and_underfoot (void)
{
  static const char *const events[] = { ON_ENTER (""),
                                        STAIRS (1),
                                        STAIRS (-1),
                                        EXIT,
                                        ON_ENTER ("{'do': 'chest'}"),
                                        ON_ENTER ("{'do': 'elevator', 'stops': [1, 2]}"),
                                        ON_ENTER ("{'do': 'npc'}"),
                                        ON_ENTER (DO ("win")),
                                        ON_ENTER (DO ("combat")),
                                        ON_ENTER (DO ("message")),
                                        GIVE ("k"),
                                        ON_ENTER (GO ("teleport", 0, 1)),
                                        ON_ENTER (ASK (CHOICE ("Yes", "", ""))),
                                        RULES (WHEN ("use", "", DO_KEY ("toggle", "k"))),
                                        RULES (WHEN ("search", SIDE ("north"), DO_KEY ("toggle", "k"))) };

  for (int from = 0; from < 2; from++) {
    guint hashes[G_N_ELEMENTS (events)];

    for (guint i = 0; i < G_N_ELEMENTS (events); i++) {
      hashes[i] = hash_corridor (events[i], from, NULL, TRUE);
      for (guint other = 0; other < i; other++)
        g_assert_cmpuint (hashes[i], !=, hashes[other]);
      g_assert_cmpuint (hash_corridor (events[i], from, NULL, FALSE), ==, hashes[0]);
    }
  }
}

static void
test_free_stairs_show_whichever_way_the_party_faces (void)
{
  static const char *const events[] = { EVENTS (ON_ENTER ("")), EVENTS (STAIRS (1)), EVENTS (STAIRS (-1)) };

  for (TwSide facing = 0; facing < TW_N_SIDES; facing++) {
    guint hashes[G_N_ELEMENTS (events)];

    for (guint i = 0; i < G_N_ELEMENTS (events); i++) {
      g_auto (Stage) stage = { .adventure = tw_test_dungeon ("|._1_.|", events[i]),
                               .sight = tw_sight_new (),
                               .picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT) };
      TwFloor *floor = tw_adventure_edit_floor (stage.adventure, 0);

      tw_floor_set_edge (floor, (TwPoint){ 1, 0 }, TW_SIDE_NORTH, TW_EDGE_GRID);
      tw_floor_set_edge (floor, (TwPoint){ 1, 0 }, TW_SIDE_SOUTH, TW_EDGE_GRID);
      stage.scene = tw_sight_scene (stage.adventure, AT (1, 0, 0), facing);
      draw (&stage);
      hashes[i] = hash_picture (&stage);
      for (guint other = 0; other < i; other++)
        g_assert_cmpuint (hashes[i], !=, hashes[other]);
    }
  }
}

static void
test_secrets_have_no_prop (void)
{
  static const char *const events[] = {
    ON_ENTER ("{'do': 'trap'}"), ON_ENTER (GO ("chute", 0, 1)), ON_ENTER (DO ("spinner")),
    "{'rules': [{'when': 'search', 'then': [{'do': 'chest'}, {'do': 'stairs'}]}]}"
  };

  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    g_assert_cmpuint (hash_corridor (events[i], 0, NULL, TRUE), ==, hash_corridor (events[i], 0, NULL, FALSE));
}

static void
test_an_object_serves_as_the_prop (void)
{
  const char *statue = "0000004000010000", *stairs = "0000002000010000";

  for (int from = 0; from < 2; from++) {
    g_assert_cmpuint (hash_corridor (EXIT, from, statue, TRUE), ==, hash_corridor (EXIT, from, statue, FALSE));
    g_assert_cmpuint (hash_corridor (STAIRS (1), from, stairs, TRUE), ==, hash_corridor (STAIRS (1), from, NULL, TRUE));
  }
}

/* From the west end of a corridor, with the game after some moves. */
static Stage
see_corridor (const char *floors, const char *keys, const char *moves, int from)
{
  Stage stage = { .adventure = tw_test_dungeon (floors, keys),
                  .sight = tw_sight_new (),
                  .picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT) };
  g_autoptr (TwGame) game = tw_test_game (stage.adventure);

  tw_test_play (game, moves);
  stage.scene = tw_sight_scene (stage.adventure, AT (from, 0, 0), TW_SIDE_EAST);
  stage.scene.game = game;
  draw (&stage);
  return stage;
}

static void
test_state_shows (void)
{
  static const struct {
    const char *keys, *moves;
    gboolean is_gone;
  } cases[] = {
    { EVENTS (RULES (WHEN ("search", SIDE ("east"), DO_KEY ("toggle", "k")))), "in:1 e search:e w", FALSE },
    { EVENTS (RULES (WHEN ("search", SIDE ("east"), "{'do': 'set', 'key': 'k', 'value': 1}"))), "in:1 e search:e w",
      FALSE },
    { EVENTS (ON_ENTER (DO_KEY ("toggle", "k"))), "in:1 e w", FALSE },
    { EVENTS (RULES (WHEN ("enter", ONCE, DO ("chest")))), "in:1 e w", FALSE },
    { EVENTS (RULES (WHEN ("use", ONCE, "") "," WHEN ("enter", ONCE, DO ("combat")))), "in:1 e w", TRUE },
    { EVENTS (RULES (WHEN ("enter", ONCE, DO_KEY ("give", "k")))), "in:1 e w", TRUE },
  };
  g_auto (Stage) bare = see_corridor ("|._.|", ENTRANCE, "in:1", 0);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Stage) before = see_corridor ("|._1|", cases[i].keys, "in:1", 0);
    g_auto (Stage) after = see_corridor ("|._1|", cases[i].keys, cases[i].moves, 0);

    g_assert_cmpuint (hash_picture (&before), !=, hash_picture (&after));
    g_assert_cmpint (hash_picture (&after) == hash_picture (&bare), ==, cases[i].is_gone);
  }
}

static void
test_a_way_out_stays_in_its_wall (void)
{
  for (int from = 0; from < 3; from++) {
    g_auto (Stage) stage = see_corridor ("|._._1|", EVENTS (EXIT), "", from);
    TwThing thing;
    TwFace face;

    g_assert_true (tw_sight_pick (stage.sight, WIDTH / 2, HEIGHT / 2, &face, &thing));
    g_assert_cmpint (thing.kind, ==, TW_THING_WAY_OUT);
    g_assert_cmpint (face.side, ==, TW_SIDE_EAST);
  }
}

/* The small map's pixel a tile east of a party that faces that way. */
static guint32
get_beam (const char *floors, const char *keys, TwSide facing)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (floors, keys);
  g_autoptr (TwGame) game = tw_test_game (adventure);
  TwSightScene scene = tw_sight_scene (adventure, AT (0, 0, 0), facing);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 100, 100);
  cairo_t *cr = cairo_create (picture);
  TwChunks *chunks = tw_chunks_new ();
  guint32 pixel;

  scene.game = game;
  tw_walk_draw_map (cr, chunks, &scene, tw_theme_get (TRUE), &(TwWalkMap){ .cell = 20, 100, 100 });
  cairo_destroy (cr);
  pixel = tw_test_get_pixel (picture, 60, 50);
  cairo_surface_destroy (picture);
  tw_chunks_free (chunks);
  return pixel;
}

static void
test_the_small_maps_light_stops_at_walls (void)
{
  g_assert_cmphex (get_beam ("|.|.|", "", TW_SIDE_EAST), ==, get_beam ("|.|.|", "", TW_SIDE_WEST));
  g_assert_cmphex (get_beam ("|._.|", "", TW_SIDE_EAST), !=, get_beam ("|._.|", "", TW_SIDE_WEST));
  g_assert_cmphex (get_beam ("|.|.|", ENTRANCE GATES (GATE (0, "")), TW_SIDE_EAST), ==,
                   get_beam ("|._.|", ENTRANCE, TW_SIDE_EAST));
}

/* A corridor whose second edge is that, after some moves, or with NULL as a game begins. */
static GBytes *
see_edge (TwEdge edge, const char *keys, const char *moves)
{
  g_autoptr (TwAdventure) adventure = tw_test_dungeon (strstr (keys, "events") ? "|1_._._.|" : "|._._._.|", keys);
  g_autoptr (TwSight) sight = tw_sight_new ();
  g_autoptr (TwGame) game = NULL;
  TwSightScene scene = tw_sight_scene (adventure, AT (0, 0, 0), TW_SIDE_EAST);
  guint8 *pixels = g_malloc0 ((gsize) WIDTH * HEIGHT * 4);
  cairo_surface_t *picture = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, WIDTH * 4);

  tw_floor_set_edge (tw_adventure_edit_floor (adventure, 0), (TwPoint){ 1, 0 }, TW_SIDE_EAST, edge);
  if (moves) {
    scene.game = game = tw_test_game (adventure);
    tw_sight_draw (sight, &scene, picture);
    tw_test_play (game, moves);
  }
  if (!tw_sight_is_current (sight, &scene, WIDTH, HEIGHT))
    tw_sight_draw (sight, &scene, picture);
  cairo_surface_destroy (picture);
  return g_bytes_new_take (pixels, (gsize) WIDTH * HEIGHT * 4);
}

static gboolean
lock_changes (const char *keys)
{
  g_autoptr (GBytes) before = see_edge (TW_EDGE_DOOR, keys, "in:1");
  g_autoptr (GBytes) after = see_edge (TW_EDGE_DOOR, keys, "in:1 search:n");

  return !g_bytes_equal (before, after);
}

static void
test_only_a_switch_opens_a_padlock_from_afar (void)
{
#define DOOR_AND(action) EVENTS (RULES (WHEN ("search", "", action))) GATES (GATE (1, OPENS ("'k'")))
  g_assert_false (lock_changes (DOOR_AND (DO_KEY ("give", "k"))));
  g_assert_true (lock_changes (DOOR_AND (DO_KEY ("set", "k"))));
}

static void
test_gates (void)
{
  static const struct {
    TwEdge drawn;
    const char *keys, *moves;
    TwEdge looks;
    gboolean is_marked; /* by a lock, an emblem, the tips of raised bars or the rim of a secret door */
  } cases[] = {
    { TW_EDGE_GRID, ENTRANCE GATES (GATE (1, OPENS ("'k'"))), NULL, TW_EDGE_GRID, TRUE },
    { TW_EDGE_GRID, ENTRANCE GATES (GATE (1, OPENS ("{'key': 'k', 'max': 0}"))), NULL, TW_EDGE_NOTHING, TRUE },
    { TW_EDGE_NOTHING, ENTRANCE GATES (GATE (1, OPENS ("'k'"))), NULL, TW_EDGE_GRID, TRUE },
    { TW_EDGE_WALL, ENTRANCE GATES (GATE (1, OPENS ("'k'"))), NULL, TW_EDGE_WALL, FALSE },
    { TW_EDGE_NOTHING, ENTRANCE GATES (GATE (1, HIDDEN)), NULL, TW_EDGE_WALL, FALSE },
    { TW_EDGE_WALL, ENTRANCE GATES (GATE (1, HIDDEN SPENDS ("k"))), NULL, TW_EDGE_WALL, FALSE },
    { TW_EDGE_WALL, ENTRANCE GATES (GATE (1, HIDDEN)), "in:1 e search:e", TW_EDGE_NOTHING, TRUE },
    { TW_EDGE_DOOR, ENTRANCE GATES (GATE (1, OPENS ("'k'"))), NULL, TW_EDGE_DOOR, TRUE },
    { TW_EDGE_DOOR, ENTRANCE COUNTED ("k", 1, 1) GATES (GATE (1, SPENDS ("k"))), "in:1 e", TW_EDGE_DOOR, TRUE },
    { TW_EDGE_DOOR, ENTRANCE COUNTED ("k", 1, 1) GATES (GATE (1, SPENDS ("k"))), "in:1 e e", TW_EDGE_DOOR, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) seen = see_edge (cases[i].drawn, cases[i].keys, cases[i].moves);
    g_autoptr (GBytes) plain = see_edge (cases[i].looks, "", NULL);
    const guint32 *pixels = g_bytes_get_data (seen, NULL), *others = g_bytes_get_data (plain, NULL);
    int count = 0;

    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
      count += pixels[pixel] != others[pixel];
    g_assert_cmpint (count > 0, ==, cases[i].is_marked);
    /* The edge is about 80 pixels square, and most of it is as plain. */
    g_assert_cmpint (count, <, 80 * 80 / 2);
  }
}

static void
test_edited_gates_repaint (void)
{
  g_auto (Stage) stage = make_stage (5);
  g_autoptr (TwGate) gate = tw_gate_new ();

  set (&stage, MIDDLE, TW_FIELD_NORTH, TW_EDGE_DOOR);
  tw_lock_add_key (gate->opens, "k");
  look_at_middle (&stage, TW_SIDE_NORTH);
  tw_floor_put_gate (stage.floor, MIDDLE, TW_SIDE_NORTH, gate);
  g_assert_false (tw_sight_is_current (stage.sight, &stage.scene, WIDTH, HEIGHT));
  set (&stage, MIDDLE, TW_FIELD_NORTH, TW_EDGE_WALL);
  draw (&stage);
  g_assert_true (tw_sight_is_current (stage.sight, &stage.scene, WIDTH, HEIGHT));
  assert_hue (&stage, project_side (&stage, MIDDLE, TW_SIDE_NORTH, 0.5, 0.03), WALL);
  tw_adventure_set_start_keys (stage.adventure, (const char *[]){ "k", NULL });
  g_assert_false (tw_sight_is_current (stage.sight, &stage.scene, WIDTH, HEIGHT));
  draw (&stage);
  assert_hue (&stage, project_side (&stage, MIDDLE, TW_SIDE_NORTH, 0.5, 0.03), FLOOR);
}

static void
test_the_archway_is_where_it_is_drawn (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (TwSight) sight = tw_sight_new ();
  int n_archways = 0;

  for (int quest = 0; quest < 200; quest++) {
    g_autoptr (TwAdventure) adventure = tw_test_random_quest (rand);

    tw_sight_begin_survey (sight, adventure, 0);
    TW_FOR_EACH_POINT (at, tw_floor_get_bounds (tw_adventure_get_floor (adventure, 0))) {
      g_autoptr (GArray) pieces = tw_sight_survey (sight, at, TW_POSE_DONE);
      TwLocation to;
      TwSide found = tw_sight_find_archway (adventure, tw_location (at, 0), &to), drawn = TW_NO_SIDE;

      for (guint i = 0; i < pieces->len && to.floor >= 0; i++) {
        const TwPiece *piece = &g_array_index (pieces, TwPiece, i);

        if (piece->thing.kind == TW_THING_STAIRS && piece->shape < TW_PIECE_FLOOR)
          drawn = (TwSide) piece->shape;
      }
      g_assert_cmpint (found, ==, drawn);
      n_archways += found != TW_NO_SIDE;
    }
  }
  g_assert_cmpint (n_archways, >, 20);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/sight/each-side", test_each_side);
  g_test_add_func ("/sight/state-shows", test_state_shows);
  g_test_add_func ("/sight/a-way-out-stays-in-its-wall", test_a_way_out_stays_in_its_wall);
  g_test_add_func ("/sight/gates", test_gates);
  g_test_add_func ("/sight/only-a-switch-opens-a-padlock-from-afar", test_only_a_switch_opens_a_padlock_from_afar);
  g_test_add_func ("/sight/free-stairs-show-whichever-way-the-party-faces",
                   test_free_stairs_show_whichever_way_the_party_faces);
  g_test_add_func ("/sight/edited-gates-repaint", test_edited_gates_repaint);
  g_test_add_func ("/sight/one-sided-wall", test_one_sided_wall);
  g_test_add_func ("/sight/rock-and-rim", test_rock_and_rim);
  g_test_add_func ("/sight/wrap", test_wrap);
  g_test_add_func ("/sight/wall-masks", test_wall_masks);
  g_test_add_func ("/sight/flat-masks", test_flat_masks);
  g_test_add_func ("/sight/floor-positions", test_floor_positions);
  g_test_add_func ("/sight/ceiling-positions", test_ceiling_positions);
  g_test_add_func ("/sight/wall-positions", test_wall_positions);
  g_test_add_func ("/sight/nearer-things-hide", test_nearer_things_hide);
  g_test_add_func ("/sight/light", test_light);
  g_test_add_func ("/sight/fillings", test_fillings);
  g_test_add_func ("/sight/darkness", test_darkness);
  g_test_add_func ("/sight/every-field-shows", test_every_field_shows);
  g_test_add_func ("/sight/pick", test_pick);
  g_test_add_func ("/sight/is-current", test_is_current);
  g_test_add_func ("/sight/any-maze-and-size", test_any_maze_and_size);
  g_test_add_func ("/sight/large-and-odd-pictures", test_large_and_odd_pictures);
  g_test_add_func ("/sight/plain-arithmetic-agrees", test_plain_arithmetic_agrees);
  g_test_add_func ("/sight/command", test_command);
  g_test_add_func ("/sight/props-show-ahead-and-underfoot", test_props_show_ahead_and_underfoot);
  g_test_add_func ("/sight/the-archway-is-where-it-is-drawn", test_the_archway_is_where_it_is_drawn);
  g_test_add_func ("/sight/secrets-have-no-prop", test_secrets_have_no_prop);
  g_test_add_func ("/sight/an-object-serves-as-the-prop", test_an_object_serves_as_the_prop);
  g_test_add_func ("/sight/the-small-maps-light-stops-at-walls", test_the_small_maps_light_stops_at_walls);
  return tw_test_run ();
}
