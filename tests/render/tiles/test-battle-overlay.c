#include "render/tiles/battle-bytes.h"
#include "render/tiles/battle-ink.h"
#include "render/tiles/battle-overlay.h"
#include "render/tiles/battle-sheet.h"
#include "render/tiles/battle-units.h"
#include "render/tiles/characters.h"
#include "render/tiles/tile-scene.h"
#include "support/battle-support.h"

#define CELL 32

static const TwViewport viewport = { 16, 16, { 0, 0, 16 * CELL, 16 * CELL }, .cell = CELL };

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

static cairo_t *
new_canvas (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 16 * CELL, 16 * CELL);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static guint32
get_pixel (cairo_t *cr, int x, int y)
{
  cairo_surface_flush (cairo_get_target (cr));
  return tw_test_get_pixel (cairo_get_target (cr), x, y);
}

static void
test_minimap (void)
{
  g_autoptr (TwBattlemap) map = tw_battlemap_new ("", TW_DEFAULT_SHAPE);
  g_autoptr (cairo_t) cr = new_canvas ();
  TwTerrain terrain = tw_art_get_terrain (TW_ART_DUNGEON);

  map->tiles[0] = map->tiles[2] = 1;
  map->overrides[1] = TW_OVERRIDE_FREE;
  tw_overlay_draw_minimap (cr, &viewport, map, &terrain);
  g_assert_cmphex (get_pixel (cr, CELL, CELL), ==, TW_INK_LIGHT);
  g_assert_cmphex (get_pixel (cr, 3 * CELL, CELL), ==, 0);
  g_assert_cmphex (get_pixel (cr, 3 * CELL, 3), ==, TW_INK_AMBER);
  g_assert_cmphex (get_pixel (cr, 5 * CELL, 3), ==, 0);
}

/* A circle of no radius, whose middle handle is exactly on its one unit. */
static void
test_handles_hide_no_number (void)
{
  g_autoptr (TwBattlemap) map = tw_battlemap_new ("", TW_DEFAULT_SHAPE);
  g_autoptr (cairo_t) plain = new_canvas ();
  g_autoptr (cairo_t) with_handles = new_canvas ();
  const TwEncounter encounter = { { 0, 1 }, TW_ENCOUNTER_ENEMIES_AMBUSHED, 0 };
  const TwRect number = { 9 * CELL - 12, 9 * CELL - 12, 24, 24 };
  TwTerrain terrain = tw_terrain_open (0);

  map->formation.ambush = (TwAmbush){ 72, 72, 0, 56 };
  tw_units_draw (plain, &viewport, map, &terrain, &encounter, TW_N_RINGS);
  tw_units_draw (with_handles, &viewport, map, &terrain, &encounter, TW_RING_INNER);
  TW_FOR_EACH_POINT (at, number)
    g_assert_cmphex (get_pixel (with_handles, at.x, at.y), ==, get_pixel (plain, at.x, at.y));
  g_assert_cmphex (get_pixel (plain, 9 * CELL + 22, 9 * CELL), ==, 0);
  g_assert_cmphex (get_pixel (with_handles, 9 * CELL + 22, 9 * CELL), !=, 0);
}

static void
test_units (void)
{
  g_autoptr (TwBattlemap) map = tw_battlemap_new ("", TW_DEFAULT_SHAPE);
  g_autoptr (cairo_t) cr = new_canvas ();
  TwTerrain terrain = tw_terrain_open (0);

  map->formation.ambush = (TwAmbush){ 72, 72, 32, 56 };
  tw_battlemap_put_override (map, (TwPoint){ 4, 2 }, TW_OVERRIDE_OCCUPIED);
  tw_units_draw (cr, &viewport, map, &terrain, &(TwEncounter){ { 0, 4 }, TW_ENCOUNTER_ENEMIES_AMBUSHED, 0 },
                 TW_RING_INNER);
  g_assert_cmphex (get_pixel (cr, 9 * CELL - 12, 3 * CELL), ==, TW_INK_RED);
  g_assert_cmphex (get_pixel (cr, 9 * CELL, 4 * CELL + 8), ==, TW_INK_LIGHT);
  g_assert_cmphex (get_pixel (cr, 9 * CELL, 9 * CELL), ==, TW_INK_BLUE);
}

static void
test_meter (void)
{
  static const struct {
    int size, records;
    TwColour colour;
  } cases[] = { { 128, 2, TW_INK_GREEN }, { 129, 2, TW_INK_AMBER }, { 129, 1, TW_INK_RED }, { 257, 2, TW_INK_RED } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (cairo_t) cr = new_canvas ();
    TwRecord record = { .storage = TW_DEFAULT_STORAGE, .size = cases[i].size, .room = 264 };

    record.storage.records = cases[i].records;
    tw_meter_draw (cr, 272, &record, record.size, tw_theme_get (FALSE));
    g_assert_cmphex (get_pixel (cr, cases[i].size - 4, 8), ==, cases[i].colour);
    g_assert_cmphex (get_pixel (cr, cases[i].size + 4, 8), !=, cases[i].colour);
  }
}

static void
test_every_byte_is_found_where_it_is_drawn (void)
{
  const TwRecord record = { .storage = TW_DEFAULT_STORAGE, .size = 264, .room = 264 };

  for (int offset = 0; offset < record.size; offset++) {
    TwRect box = tw_hex_get_box (&record, 240, offset);

    g_assert_cmpint (tw_hex_locate (&record, 240, (TwPoint){ box.x, box.y }), ==, offset);
  }
  g_assert_cmpint (tw_hex_locate (&record, 240, (TwPoint){ 0, 0 }), ==, -1);
}

static void
test_cut_preview (void)
{
  g_autoptr (TwPicture) sheet = tw_test_picture (2, 1, (const guint32[]){ 0xffff00ff, 0xff00ff00 });
  g_autoptr (cairo_t) cr = new_canvas ();

  g_assert_cmphex (tw_cut_preview_pick (sheet, 100, 100, (TwPoint){ 10, 50 }), ==, 0xff00ff);
  g_assert_cmpint (tw_cut_preview_pick (sheet, 100, 100, (TwPoint){ 10, 10 }), ==, TW_NO_COLOUR_KEY);
  tw_cut_preview_draw (cr, &(TwTileArt){ sheet, tw_square_cut (1, 0, 0, 0xff00ff) }, 100, 100);
  g_assert_cmphex (get_pixel (cr, 10, 50), !=, 0xffff00ff);
  g_assert_cmphex (get_pixel (cr, 75, 50), ==, 0xff00ff00);
}

static void
test_the_grid_shows_on_any_colour (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_battle_adventure (1);
  TwBattlemapSet *set = tw_adventure_edit_set (adventure, 0);

  for (guint32 grey = 0; grey <= 255; grey += 15) {
    g_autoptr (TwPicture) sheet = tw_test_picture (1, 1, &(guint32){ 0xff000000 | grey * 0x010101 });
    g_autoptr (TwPainter) painter = tw_painter_new (tw_theme_get (FALSE), 16);
    cairo_surface_t *picture;
    TwTileScene battle;

    tw_tileset_use_sheet (tw_tileset_edit (&set->tileset), sheet, tw_square_cut (1, 0, 0, TW_NO_COLOUR_KEY), NULL);
    battle = tw_tile_scene (tw_battlemap_set_get_grid (set, tw_battlemap_set_get_map (set, 0)));
    battle.tile_grid = TRUE;
    tw_painter_begin (painter, (TwRect){ 0, 0, 32, 32 });
    battle.scene.paint (&battle.scene, painter, (TwRect){ 0, 0, 2, 2 });
    picture = tw_painter_finish (painter);
    g_assert_cmpuint (tw_test_get_pixel (picture, 15, 8) & 255, >=, (tw_test_get_pixel (picture, 16, 8) & 255) + 35);
    g_assert_cmpuint (tw_test_get_pixel (picture, 8, 15) & 255, >=, (tw_test_get_pixel (picture, 8, 16) & 255) + 35);
    cairo_surface_destroy (picture);
  }
}

static void
test_characters_give_back_the_machine_s_art (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_battle_adventure (1);
  const TwTileset *tileset = tw_adventure_get_set (adventure, 0)->tileset;

  for (TwMachine machine = TW_MACHINE_NONE + 1; machine < TW_N_MACHINES; machine++) {
    const TwPicture *sheet = tw_tile_art_for_machine (tileset, machine).sheet;
    g_autofree TwCharacters *characters = tw_characters_new (tileset, TW_N_TILES, machine);
    cairo_surface_t *picture = tw_characters_render (characters, 8);

    g_assert_cmpmem (cairo_image_surface_get_data (picture), 4 * 128 * cairo_image_surface_get_height (picture),
                     sheet->pixels, 4 * sheet->width * sheet->height);
    cairo_surface_destroy (picture);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/battle-overlay/minimap", test_minimap);
  g_test_add_func ("/battle-overlay/units", test_units);
  g_test_add_func ("/battle-overlay/handles-hide-no-number", test_handles_hide_no_number);
  g_test_add_func ("/battle-overlay/meter", test_meter);
  g_test_add_func ("/battle-overlay/every-byte-is-found-where-it-is-drawn", test_every_byte_is_found_where_it_is_drawn);
  g_test_add_func ("/battle-overlay/cut-preview", test_cut_preview);
  g_test_add_func ("/battle-overlay/the-grid-shows-on-any-colour", test_the_grid_shows_on_any_colour);
  g_test_add_func ("/battle-overlay/characters", test_characters_give_back_the_machine_s_art);
  return tw_test_run ();
}
