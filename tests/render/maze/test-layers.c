#include "support/support.h"

#include "model/events/legend.h"
#include "model/maze/note.h"
#include "render/core/art.h"
#include "render/maze/maze-scene.h"

#include <string.h>

#define CELL 60

static const char room[] =
  "+---+---+---+\n|           |\n+   +---+   +\n|   |   :   |\n+   +   +   +\n|           |\n+---+---+---+\n";
static const TwPoint middle = { 1, 1 };

static cairo_surface_t *
render (const TwAdventure *adventure, TwMazeStyle style)
{
  g_autoptr (TwPainter) painter = tw_painter_new (tw_theme_get (FALSE), CELL);
  TwMazeScene maze = tw_maze_scene (adventure, 0);

  maze.style = style;
  return tw_scene_render (&maze.scene, painter, (TwRect){ 0, 0, 3 * CELL, 3 * CELL });
}

/* The bounds of the pixels that differ, from the middle tile's corner. */
static TwRect
compare (const TwAdventure *a, const TwAdventure *b, TwMazeStyle style)
{
  cairo_surface_t *first = render (a, style);
  cairo_surface_t *second = render (b, style);
  g_autoptr (TwRegion) changed = tw_region_new (3 * CELL, 3 * CELL);
  TwRect bounds = tw_region_get_grid (changed);

  TW_FOR_EACH_POINT (at, bounds)
    tw_region_set (changed, at, tw_test_get_pixel (first, at.x, at.y) != tw_test_get_pixel (second, at.x, at.y));
  cairo_surface_destroy (first);
  cairo_surface_destroy (second);
  bounds = tw_region_get_bounds (changed);
  return (TwRect){ bounds.x - CELL, bounds.y - CELL, bounds.width, bounds.height };
}

static TwAdventure *
make (TwField field, guint value, guint place)
{
  TwAdventure *adventure = tw_test_adventure (room);
  TwTile *tile = tw_floor_edit (tw_adventure_edit_floor (adventure, 0), middle);

  tw_tile_set (tile, field, value);
  if (tw_field_get_place (field) != TW_N_FIELDS)
    tw_tile_set (tile, tw_field_get_place (field), place);
  return adventure;
}

static void
test_each_field_shows_on_its_tile_and_hides_with_its_layer (void)
{
  g_autoptr (TwAdventure) plain = tw_test_adventure (room);

  for (TwField field = TW_FIELD_EVENT; field < TW_N_FIELDS; field++) {
    /* An edge takes its grid texture from one tile only; see the next test. */
    if (field == TW_FIELD_GRID_TEXTURE)
      continue;
    for (int textured = 0; textured < 2; textured++) {
      g_autoptr (TwAdventure) changed = make (field, 1, 1);
      TwRect where = compare (plain, changed, (TwMazeStyle){ .dressing = TW_DRESSING_ALL, .textured = textured });
      TwRect near = tw_rect_intersect (where, tw_rect_grow ((TwRect){ 0, 0, CELL, CELL }, CELL / 5));

      g_assert_false (tw_rect_is_empty (where));
      g_assert_cmpmem (&where, sizeof where, &near, sizeof near);
      g_assert_true (tw_rect_is_empty (compare (plain, changed,
                                                (TwMazeStyle){ .dressing = TW_DRESSING_ALL,
                                                               .hidden = TW_LAYER_BIT (tw_fields[field].layer),
                                                               .textured = textured })));
    }
  }
}

static void
test_a_palette_tints_whatever_is_in_hand (void)
{
  g_autoptr (TwAdventure) plain = tw_test_adventure (room), changed = make (TW_FIELD_PALETTE, 1, 1);

  g_assert_false (tw_rect_is_empty (compare (plain, changed, (TwMazeStyle){ .dressing = TW_DRESSING_WHEN_CLOSE })));
  g_assert_true (tw_rect_is_empty (compare (plain, changed, (TwMazeStyle){ .dressing = TW_DRESSING_NONE })));
}

static void
test_dressing_shows_only_in_hand_or_close (void)
{
  static const TwField fields[] = { TW_FIELD_CEILING_OBJECT, TW_FIELD_WALL_OBJECT, TW_FIELD_FLAT_MASK,
                                    TW_FIELD_WALL_MASK, TW_FIELD_LIGHT };
  g_autoptr (TwAdventure) plain = tw_test_adventure (room);

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++) {
    g_autoptr (TwAdventure) changed = make (fields[i], 1, 1);
    guint layer = TW_LAYER_BIT (tw_fields[fields[i]].layer);
    TwMazeStyle style = { .dressing = TW_DRESSING_WHEN_CLOSE, .in_hand = TW_ALL_LAYERS & ~layer };
    g_autoptr (TwPainter) close = tw_painter_new (tw_theme_get (FALSE), 64);
    cairo_surface_t *pictures[2];

    g_assert_true (tw_rect_is_empty (compare (plain, changed, style)));
    g_assert_false (tw_rect_is_empty (compare (plain, changed, (TwMazeStyle){ .in_hand = layer })));
    for (int j = 0; j < 2; j++) {
      TwMazeScene maze = tw_maze_scene (j ? changed : plain, 0);

      maze.style = style;
      pictures[j] = tw_scene_render (&maze.scene, close, (TwRect){ 64, 64, 64, 64 });
    }
    g_assert_cmpint (
      memcmp (cairo_image_surface_get_data (pictures[0]), cairo_image_surface_get_data (pictures[1]), 64UL * 64 * 4),
      !=, 0);
    cairo_surface_destroy (pictures[0]);
    cairo_surface_destroy (pictures[1]);
  }
}

static void
test_every_value_looks_different (void)
{
  static const TwField fields[] = { TW_FIELD_FILLING,       TW_FIELD_FLOOR_OBJECT,    TW_FIELD_CEILING_OBJECT,
                                    TW_FIELD_WALL_OBJECT,   TW_FIELD_FLAT_MASK,       TW_FIELD_WALL_MASK,
                                    TW_FIELD_GRID_TEXTURE,  TW_FIELD_FLOOR_POSITION,  TW_FIELD_CEILING_POSITION,
                                    TW_FIELD_WALL_POSITION, TW_FIELD_FLAT_MASK_PLACE, TW_FIELD_WALL_MASK_SIDES,
                                    TW_FIELD_PALETTE };

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++) {
    g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

    for (guint value = 0; value < 1U << tw_fields[fields[i]].width; value++) {
      g_autoptr (TwAdventure) adventure = make (fields[i], value, 1);
      cairo_surface_t *picture;

      /* The grid's texture is read from the tile to its east. */
      tw_tile_set (tw_floor_edit (tw_adventure_edit_floor (adventure, 0), (TwPoint){ 2, 1 }), TW_FIELD_GRID_TEXTURE,
                   fields[i] == TW_FIELD_GRID_TEXTURE ? value : 0);
      picture = render (adventure, (TwMazeStyle){ .dressing = TW_DRESSING_ALL });
      g_assert_true (
        g_hash_table_add (seen, g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (picture),
                                                             9 * CELL * CELL * 4)));
      cairo_surface_destroy (picture);
    }
  }
}

static void
test_objects_stand_in_their_positions (void)
{
  g_autoptr (TwAdventure) plain = tw_test_adventure (room);

  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    g_autoptr (TwAdventure) object = make (TW_FIELD_FLOOR_OBJECT, 0, 2 + side);
    g_autoptr (TwAdventure) pair = make (TW_FIELD_FLOOR_OBJECT, 0, 6 + side);
    g_autoptr (TwAdventure) mask = make (TW_FIELD_WALL_MASK, 0, 1U << side);
    const TwAdventure *const all[] = { object, pair, mask };

    for (guint i = 0; i < G_N_ELEMENTS (all); i++) {
      TwRect where = compare (plain, all[i], (TwMazeStyle){ .dressing = TW_DRESSING_ALL });
      TwSpot centre = tw_spot_at ((where.x + where.width / 2.0) / CELL, (where.y + where.height / 2.0) / CELL);

      g_assert_cmpint (centre.side, ==, side);
      g_assert_cmpfloat (tw_spot_distance_to_side (&centre), <, 0.3);
    }
  }
}

static void
test_notes_and_labels (void)
{
  g_autoptr (TwAdventure) plain = tw_test_adventure (room);
  g_autoptr (TwAdventure) noted = tw_test_adventure (room);
  g_autoptr (TwNote) note = tw_note_new (middle, "<b>A label far too long for any room to hold</b>", "");

  tw_floor_put_note (tw_adventure_edit_floor (noted, 0), middle, note);
  g_assert_cmpint (compare (plain, noted, (TwMazeStyle){ 0 }).width, >, 2 * CELL);
  g_assert_cmpint (compare (plain, noted, (TwMazeStyle){ .hidden = TW_LAYER_BIT (TW_LAYER_NOTES) }).width, ==, 0);
}

static void
test_built_in_art_fills_every_slot (void)
{
  for (TwLook look = 0; look < TW_LOOK_NONE; look++) {
    g_autoptr (TwPalette) palette = tw_palette_new (0, look);

    for (int slot = 0; slot < TW_N_SLOTS; slot++) {
      TwImage image = tw_palette_get_image (palette, slot);
      int n_clear = 0;

      TW_FOR_EACH_POINT (at, image.crop)
        n_clear += image.picture->pixels[at.y * image.picture->width + at.x] >> 24 == 0;
      g_assert_cmpint (n_clear, <, 64 * 64);
      /* The wall shows round a door. */
      g_assert_cmpint (n_clear == 0, ==, slot < TW_SLOT_GRID && slot != TW_SLOT_DOOR);
    }
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/layers/each-field-shows-on-its-tile-and-hides-with-its-layer",
                   test_each_field_shows_on_its_tile_and_hides_with_its_layer);
  g_test_add_func ("/layers/a-palette-tints-whatever-is-in-hand", test_a_palette_tints_whatever_is_in_hand);
  g_test_add_func ("/layers/dressing-shows-only-in-hand-or-close", test_dressing_shows_only_in_hand_or_close);
  g_test_add_func ("/layers/every-value-looks-different", test_every_value_looks_different);
  g_test_add_func ("/layers/objects-stand-in-their-positions", test_objects_stand_in_their_positions);
  g_test_add_func ("/layers/notes-and-labels", test_notes_and_labels);
  g_test_add_func ("/layers/built-in-art-fills-every-slot", test_built_in_art_fills_every_slot);
  return tw_test_run ();
}
