#include "analysis/tiles/fit.h"
#include "edit/tiles/tile-brush.h"
#include "edit/tiles/tile-state.h"
#include "edit/tiles/tileset-ops.h"
#include "edit/world/zone-editor.h"
#include "model/adventure/tilesets.h"
#include "render/core/tileset.h"
#include "support/battle-support.h"
#include "support/strokes.h"

/* The wilderness's brushes. */
enum {
  COAST,
  PATH,
  THICKET,
  MEADOW,
  WOODLAND,
  FOREST = 6
};

/* On a zone of 64 by 64 that is all lit. */
static TwTileEditor *
new_editor (int brush)
{
  g_autoptr (TwAdventure) adventure = tw_adventure_new ();
  TwZone *zone = tw_zone_new ("Vale", 64, 64);
  g_autoptr (TwDocument) document = NULL;
  TwTileEditor *editor;

  memset (zone->bytes, TW_ZONE_LIT, tw_zone_count_bytes (zone));
  g_ptr_array_add (adventure->zones, zone);
  document = tw_document_new (adventure);
  editor = TW_TILE_EDITOR (tw_zone_editor_new (document));
  tw_tile_editor_choose_brush (editor, brush);
  return editor;
}

static void
assert_corner (TwTileEditor *editor, int width, int height, const char *expected)
{
  TwTileGrid grid = tw_tile_editor_get_grid (editor);
  GString *text = g_string_new (NULL);

  TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, width, height }))
    g_string_append_printf (text, "%s%d",
                            at.x   ? " "
                            : at.y ? "/"
                                   : "",
                            *tw_tile_grid_get_byte (&grid, at) - TW_ZONE_LIT);
  tw_assert_text (g_string_free (text, FALSE), expected);
}

static void
test_terrains (void)
{
  g_autoptr (TwTileEditor) editor = new_editor (COAST);

  tw_test_stroke (editor, "rectangle", "0,0 3,3");
  tw_test_stroke (editor, "eraser", "3,3");
  assert_corner (editor, 5, 4, "17 17 17 18 0/17 17 17 18 0/17 17 58 26 0/25 25 26 0 0");
  tw_tile_editor_choose_brush (editor, THICKET);
  tw_test_stroke (editor, "fill", "0,0");
  assert_corner (editor, 5, 4, "1 1 1 1 0/1 1 1 1 0/1 1 1 2 0/2 2 2 0 0");
  while (tw_document_get_undo_name (tw_test_document (editor)))
    tw_document_undo (tw_test_document (editor));
  tw_tile_editor_choose_brush (editor, PATH);
  tw_test_stroke (editor, "line", "1,1 3,3");
  assert_corner (editor, 4, 4, "0 0 0 0/0 69 13 0/0 0 27 13/0 0 0 68");
}

static void
test_edges_follow_what_is_taken_away (void)
{
  g_autoptr (TwTileEditor) editor = new_editor (COAST);

  tw_test_stroke (editor, "rectangle", "0,0 3,3");
  tw_tile_editor_choose_stamp (editor, (TwPoint){ 1, 2 }, (TwPoint){ 1, 2 });
  tw_test_stroke (editor, "eraser", "3,3");
  assert_corner (editor, 5, 4, "17 17 17 18 0/17 17 17 18 0/17 17 58 26 0/25 25 26 0 0");
  tw_document_undo (tw_test_document (editor));

  /* The light goes with what is moved, and leaves an unlit 0. */
  tw_test_stroke (editor, "select", "2,0 3,3");
  tw_test_stroke (editor, "select", "3,1 4,1");
  assert_corner (editor, 5, 4, "17 18 -128 16 18/17 18 -128 16 18/17 18 -128 16 18/25 26 -128 24 26");
  tw_test_stroke (editor, "select", "4,1 3,1");
  assert_corner (editor, 4, 4, "17 17 17 18/17 17 17 18/17 17 17 18/25 25 25 26");

  /* Plain water that was laid by hand gets no shore. */
  tw_test_stroke (editor, "rectangle", "0,0 3,3");
  tw_tile_selection_class.select_none (TW_EDITOR (editor));
  tw_test_stroke (editor, "select", "1,1 2,1");
  tw_tile_selection_class.clear (TW_EDITOR (editor));
  g_assert_cmpint (tw_tile_editor_get_grid (editor).bytes[1], ==, TW_ZONE_LIT + 17);
}

static void
test_ground_dug_in_a_zone_gets_edges (void)
{
  g_autoptr (TwTileEditor) editor = new_editor (THICKET);

  tw_test_stroke (editor, "fill", "0,0");
  tw_tile_editor_choose_stamp (editor, (TwPoint){ 0, 0 }, (TwPoint){ 0, 0 });
  tw_test_stroke (editor, "rectangle", "1,1 2,2");
  assert_corner (editor, 4, 3, "1 2 2 1/1 0 0 1/1 0 0 1");
}

static void
test_the_eraser_takes_a_whole_picture (void)
{
  g_autoptr (TwTileEditor) editor = new_editor (-1);

  tw_tile_editor_choose_picture (editor, (TwPoint){ 1, 5 });
  tw_test_stroke (editor, "brush", "0,0 2,0");
  tw_test_stroke (editor, "eraser", "1,1");
  assert_corner (editor, 4, 2, "0 0 32 33/0 0 40 41");
  tw_test_stroke (editor, "brush", "control 3,1");
  tw_test_stroke (editor, "eraser", "2,0");
  assert_corner (editor, 4, 2, "0 0 0 33/0 0 40 0");
}

/* Whatever the order of the strokes, every tile is the one that painting it again would give. */
static void
test_edges_are_always_mended (void)
{
  g_autoptr (TwTileEditor) editor = new_editor (COAST);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint8 bytes[64] = { 0 }, before[64];
  TwTileGrid grid = { tw_tile_editor_get_grid (editor).tileset, TW_N_BATTLE_TILES, { 8, 8, 1 }, bytes };

  for (int round = 0; round < 300; round++) {
    int brush = g_rand_int_range (rand, 0, 4);

    tw_tile_brush_paint (tw_tileset_get_brushes (grid.tileset)->pdata[brush], &grid,
                         tw_shape_get_point (grid.shape, g_rand_int_range (rand, 0, 64)), round);
    memcpy (before, bytes, sizeof bytes);
    for (int i = 0; i < 64; i++)
      if (tw_tileset_find_terrain (grid.tileset, bytes[i]))
        tw_tile_brush_paint (tw_tileset_find_terrain (grid.tileset, bytes[i]), &grid,
                             tw_shape_get_point (grid.shape, i), 0);
    g_assert_cmpmem (bytes, sizeof bytes, before, sizeof before);
  }
}

static void
test_a_scatter_of_one_s_own (void)
{
  g_autoptr (TwTileEditor) editor = new_editor (MEADOW);
  g_autoptr (TwTileBrush) brush = NULL;
  g_autoptr (TwAdventure) again = NULL;
  g_autofree char *text = NULL;
  int counts[TW_N_TILES] = { 0 };

  tw_tile_editor_choose_stamp (editor, (TwPoint){ 3, 0 }, (TwPoint){ 4, 0 });
  g_assert_null (tw_tile_editor_get_brush (editor));
  brush = tw_tiles_draft_brush (editor, TW_BRUSH_SCATTER);
  brush->weights[4] = 3;
  tw_tiles_put_brush (editor, -1, brush);
  tw_test_stroke (editor, "fill", "0,0");
  for (int i = 0; i < 4096; i++)
    counts[tw_tile_editor_get_grid (editor).bytes[i] - TW_ZONE_LIT]++;
  g_assert_cmpint (counts[3] + counts[4], ==, 4096);
  g_assert_cmpint (ABS (counts[3] - 1024), <, 100);

  text = tw_test_to_text (tw_editor_get_adventure (TW_EDITOR (editor)));
  again = tw_test_parse (text, NULL);
  g_assert_true (tw_part_equal (again, tw_editor_get_adventure (TW_EDITOR (editor))));
}

static void
test_a_brush_names_all_of_its_tiles (void)
{
  g_autoptr (TwTileEditor) editor = new_editor (FOREST);
  TwTileGrid grid;

  tw_assert_text (tw_tile_editor_describe_stamp (editor), "Forest");
  tw_test_stroke (editor, "fill", "0,0");
  tw_tiles_set_details (editor, "No name", NULL, "wood");
  grid = tw_tile_editor_get_grid (editor);
  TW_FOR_EACH_POINT (at, tw_shape_get_bounds (grid.shape)) {
    const TwTileDetails *details = tw_tileset_get_details (grid.tileset, tw_tile_grid_get_tile (&grid, at));

    g_assert_false (tw_tile_grid_has_flag (&grid, at, TW_FLAG_BLOCKS));
    g_assert_cmpstr (details->tag, ==, "wood");
    g_assert_null (details->name);
  }
  g_assert_cmpuint (grid.tileset->details->len, ==, 5);
  tw_document_undo (tw_test_document (editor));
  g_assert_cmpuint (tw_tile_editor_get_grid (editor).tileset->details->len, ==, 0);

  tw_tile_editor_choose_brush (editor, WOODLAND);
  g_assert_cmpint (tw_tiles_get_chosen (editor).n_barred, ==, 1);
  tw_tile_editor_choose_brush (editor, COAST);
  g_assert_cmpint (tw_tiles_get_chosen (editor).n_flagged[TW_FLAG_BLOCKS], ==, TW_N_BRUSH_PIECES);
  g_assert_cmpint (tw_tiles_get_chosen (editor).n_barred, ==, 0);
  tw_tiles_set_flag (editor, TW_FLAG_BLOCKS, FALSE);
  g_assert_cmpint (tw_tiles_get_chosen (editor).n_flagged[TW_FLAG_BLOCKS], ==, 0);
  g_assert_true (tw_terrain_blocks (&tw_tile_editor_get_grid (editor).tileset->terrain, 1));
}

static void
assert_can_be_fought_on (TwBattlemapSet *set, const TwTileBrush *brush, guint seed)
{
  TwBattlemap *map = tw_battlemap_set_edit_map (set, 0);
  TwTileGrid grid = { set->tileset, TW_N_BATTLE_TILES, map->shape, map->tiles };
  g_autoptr (TwRegion) vacant = NULL;
  TwFit fit;

  TW_FOR_EACH_POINT (at, tw_shape_get_bounds (grid.shape))
    tw_tile_brush_paint (brush, &grid, at, seed);
  g_assert_true (tw_fit_battlemap (set, map, 128, &fit));
  vacant = tw_battlemap_find_free_spaces (map, &set->tileset->terrain);
  g_assert_cmpint (tw_region_count (vacant), >=, 32);
}

static void
test_a_map_full_of_a_scatter_fits (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_battle_adventure (1);
  TwBattlemapSet *set = tw_adventure_edit_set (adventure, 0);

  for (TwArt art = 0; art < TW_N_ARTS; art++) {
    const GPtrArray *brushes = tw_art_get_brushes (art);

    tw_set_art (&set->tileset, art);
    for (guint i = 0; i < brushes->len; i++)
      for (guint seed = 1; seed <= 20 && ((TwTileBrush *) brushes->pdata[i])->kind == TW_BRUSH_SCATTER; seed++)
        assert_can_be_fought_on (set, brushes->pdata[i], seed);
  }
}

static void
test_a_brush_says_what_blocks (void)
{
  g_autoptr (TwTileEditor) editor = new_editor (WOODLAND);

  tw_assert_text (tw_tiles_describe_details (editor), "Blocks walking: Pine");
  tw_tile_editor_choose_brush (editor, COAST);
  tw_assert_text (tw_tiles_describe_details (editor), "Blocks walking · Needs a boat");
  tw_tile_editor_choose_brush (editor, FOREST);
  tw_assert_text (tw_tiles_describe_details (editor), "");
}

static void
test_a_click_paints_a_whole_block (void)
{
  static const char *const tools[] = { "brush", "line", "rectangle" };

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++) {
    g_autoptr (TwTileEditor) editor = new_editor (-1);

    tw_tile_editor_choose_stamp (editor, (TwPoint){ 6, 1 }, (TwPoint){ 7, 2 });
    tw_test_stroke (editor, tools[i], "1,0");
    assert_corner (editor, 4, 3, "0 14 15 0/0 22 23 0/0 0 0 0");
  }
}

/* The names say which tiles are parts, so the table of pictures is held to them. */
static void
test_a_click_takes_a_whole_picture (void)
{
  g_autoptr (TwTileEditor) editor = new_editor (COAST);
  TwTileArt art = tw_tile_art_built_in (TW_ART_WILDERNESS);

  tw_tile_editor_choose_picture (editor, (TwPoint){ 1, 5 });
  tw_test_stroke (editor, "brush", "1,0");
  assert_corner (editor, 4, 3, "0 32 33 0/0 40 41 0/0 0 0 0");
  for (TwArt each = 0; each < TW_N_ARTS; each++) {
    for (int tile = 0; tile < tw_art_count_tiles (each); tile++) {
      TwRect area = tw_art_find_picture (each, (TwPoint){ tile % 8, tile / 8 });
      const char *name = tw_art_name_tile (each, tile);

      if (g_regex_match_simple (", (top|bottom|left|right|foot)", name, 0, 0)) {
        g_assert_true (g_regex_match_simple (", (top|left)", tw_art_name_tile (each, area.y * 8 + area.x), 0, 0));
        g_assert_true (g_regex_match_simple (
          "(right|foot)$", tw_art_name_tile (each, (area.y + area.height - 1) * 8 + area.x + area.width - 1), 0, 0));
      }
    }
  }
  g_assert_true (tw_tiles_replace_sheet (editor, art.sheet, art.cut, TRUE, NULL));
  tw_tile_editor_choose_picture (editor, (TwPoint){ 1, 5 });
  g_assert_cmpint (tw_tile_editor_get_stamp (editor)->width, ==, 1);
}

static void
test_brushes_follow_a_new_sheet (void)
{
  g_autoptr (TwTileEditor) editor = new_editor (COAST);
  TwTileArt art = tw_tile_art_built_in (TW_ART_WILDERNESS);

  art.cut.first = 8;
  g_assert_true (tw_tiles_replace_sheet (editor, art.sheet, art.cut, TRUE, NULL));
  g_assert_cmpint (tw_tile_editor_get_brush (editor)->pieces[TW_BRUSH_MIDDLE], ==, 17 - 8);
}

/* Version 1 had no tile 48, so it did not block. */
static void
test_new_art_leaves_old_files_alone (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_battle_adventure (1);
  g_autoptr (TwAdventure) old = NULL;
  g_autofree char *text = NULL;

  tw_set_art (&tw_adventure_edit_set (adventure, 0)->tileset, TW_ART_WILDERNESS);
  tw_test_edit_map (adventure, 0)->tiles[0] = 48;
  text = tw_test_to_text (adventure);
  strstr (text, "\"version\": 2")[strlen ("\"version\": ")] = '1';
  old = tw_test_parse (text, NULL);
  g_assert_false (tw_terrain_blocks (&tw_adventure_get_tileset (old, 0)->terrain, 48));
  g_assert_true (tw_terrain_blocks (&tw_adventure_get_tileset (old, 0)->terrain, 49));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/tile-brushes/ground-dug-in-a-zone-gets-edges", test_ground_dug_in_a_zone_gets_edges);
  g_test_add_func ("/tile-brushes/the-eraser-takes-a-whole-picture", test_the_eraser_takes_a_whole_picture);
  g_test_add_func ("/tile-brushes/edges-follow-what-is-taken-away", test_edges_follow_what_is_taken_away);
  g_test_add_func ("/tile-brushes/terrains", test_terrains);
  g_test_add_func ("/tile-brushes/mending", test_edges_are_always_mended);
  g_test_add_func ("/tile-brushes/scatter", test_a_scatter_of_one_s_own);
  g_test_add_func ("/tile-brushes/all-tiles", test_a_brush_names_all_of_its_tiles);
  g_test_add_func ("/tile-brushes/fits", test_a_map_full_of_a_scatter_fits);
  g_test_add_func ("/tile-brushes/what-blocks", test_a_brush_says_what_blocks);
  g_test_add_func ("/tile-brushes/whole-block", test_a_click_paints_a_whole_block);
  g_test_add_func ("/tile-brushes/whole-picture", test_a_click_takes_a_whole_picture);
  g_test_add_func ("/tile-brushes/new-sheet", test_brushes_follow_a_new_sheet);
  g_test_add_func ("/tile-brushes/old-files", test_new_art_leaves_old_files_alone);
  return tw_test_run ();
}
