#include "support/event-support.h"

#include "base/json-parse.h"
#include "formats/pictures/uvtt.h"

static JsonNode *
export_floor (const TwAdventure *adventure, GPtrArray *notes)
{
  g_autoptr (GBytes) bytes = tw_format_uvtt.write (adventure, &(TwFormatOptions){ .cell = 20, .notes = notes }, NULL);

  return tw_json_parse (bytes, NULL);
}

static void
append_point (GString *text, JsonObject *point)
{
  g_string_append_printf (text, "%g,%g", json_object_get_double_member (point, "x"),
                          json_object_get_double_member (point, "y"));
}

static void
append_line (GString *text, JsonArray *line)
{
  for (guint i = 0; i < json_array_get_length (line); i++)
    append_point (g_string_append (text, i ? "-" : ""), json_array_get_object_element (line, i));
}

static void
assert_list (JsonNode *root, const char *key, const char *expected)
{
  JsonArray *list = json_object_get_array_member (json_node_get_object (root), key);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (list); i++) {
    JsonNode *node = json_array_get_element (list, i);
    JsonObject *item = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;

    g_string_append (text, i ? " " : "");
    if (!item) {
      append_line (text, json_node_get_array (node));
      continue;
    }
    append_point (text, json_object_get_object_member (item, "position"));
    if (json_object_has_member (item, "bounds")) {
      append_line (g_string_append_c (text, ':'), json_object_get_array_member (item, "bounds"));
      g_string_append_printf (text, ":%.2f:%s", json_object_get_double_member (item, "rotation"),
                              json_object_get_boolean_member (item, "closed") ? "door" : "window");
    }
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_walls_doors_and_picture (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_adventure ("+---+-D-+---+\n"
                                                         "|       :   |\n"
                                                         "+   +-v-+---+\n"
                                                         "|       |###|\n"
                                                         "+---+---+---+\n");
  g_autoptr (JsonNode) root = export_floor (adventure, NULL);
  JsonObject *resolution = json_object_get_object_member (json_node_get_object (root), "resolution");
  gsize size;
  guchar *data = g_base64_decode (json_object_get_string_member (json_node_get_object (root), "image"), &size);
  g_autoptr (GBytes) png = g_bytes_new_take (data, size);
  cairo_surface_t *picture = tw_test_decode_png (png);

  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (json_node_get_object (root), "format"), 0.3, 1e-9);
  g_assert_cmpint (json_object_get_int_member (resolution, "pixels_per_grid"), ==, 20);
  g_assert_cmpint (json_object_get_int_member (json_object_get_object_member (resolution, "map_size"), "x"), ==, 3);
  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 60);
  g_assert_cmpint (cairo_image_surface_get_height (picture), ==, 40);
  cairo_surface_destroy (picture);
  assert_list (root, "line_of_sight", "1,0-0,0-0,2-2,2-2,1 2,0-3,0-3,1-1,1");
  assert_list (root, "portals", "1.5,0:1,0-2,0:0.00:door 2,0.5:2,0-2,1:1.57:window");
}

static void
test_lights (void)
{
  g_autoptr (TwAdventure) adventure = tw_adventure_new_maze ((TwMazeSize){ 6, 2, 1 }, TW_GROUND_OPEN, NULL);
  TwFloor *floor = tw_adventure_edit_floor (adventure, 0);
  g_autoptr (JsonNode) root = NULL;

  TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, 4, 2 }))
    tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_LIGHT, 1);
  tw_floor_set_edge (floor, (TwPoint){ 2, 0 }, TW_SIDE_EAST, TW_EDGE_WALL);
  /* A torch. */
  tw_tile_set (tw_floor_edit (floor, (TwPoint){ 5, 1 }), TW_FIELD_WALL_POSITION, 1);
  root = export_floor (adventure, NULL);
  assert_list (root, "lights", "1,1 2.5,0.5 3.5,0.5 2.5,1.5 3.5,1.5 5.5,1.5");
}

static void
test_secret_doors_are_walls (void)
{
  g_autoptr (TwAdventure) secret =
    tw_test_dungeon ("|1|.|", EVENTS ("{'rules': [{'when': 'search', 'side': 'east', 'then': [{'do': 'pass'}]}]}"));
  g_autoptr (TwAdventure) plain = tw_test_dungeon ("|.|.|", ENTRANCE);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (JsonNode) with = export_floor (secret, notes);
  g_autoptr (JsonNode) without = export_floor (plain, NULL);

  g_assert_true (json_node_equal (with, without));
  assert_list (with, "line_of_sight", "1,0-1,1 0,0-2,0-2,1-0,1-0,0");
  g_assert_cmpstr (notes->pdata[0], ==, "1 secret door is a plain wall.");
}

static void
test_gates_in_sight_are_doors (void)
{
  g_autoptr (TwAdventure) adventure =
    tw_test_dungeon ("|._._._.|._.|", ENTRANCE ", 'gates': [{'side': 'east', 'opens': 'a'}, {'x': 2, 'side': 'west'},"
                                               "{'x': 2, 'side': 'east', 'hidden': true}, {'x': 3, 'side': 'east'}]");
  g_autoptr (JsonNode) root = NULL;

  tw_floor_set_edge (tw_adventure_edit_floor (adventure, 0), (TwPoint){ 1, 0 }, TW_SIDE_EAST, TW_EDGE_GRID);
  root = export_floor (adventure, NULL);
  assert_list (root, "portals", "1,0.5:1,0-1,1:1.57:door 2,0.5:2,0-2,1:1.57:door");
}

static TwPoint
get_point (JsonArray *line, guint index)
{
  JsonObject *point = json_array_get_object_element (line, index);

  return (TwPoint){ (int) json_object_get_double_member (point, "x"),
                    (int) json_object_get_double_member (point, "y") };
}

/* Takes a line's walls off the floor, where each must still be. */
static void
pull_down (TwFloor *floor, TwPoint from, TwPoint to)
{
  TwSide side = from.y == to.y ? TW_SIDE_NORTH : TW_SIDE_WEST;
  TwRect run = tw_rect_from_corners (from, to);

  g_assert_cmpint ((from.x == to.x) + (from.y == to.y), ==, 1);
  run.width -= side == TW_SIDE_NORTH;
  run.height -= side == TW_SIDE_WEST;
  TW_FOR_EACH_POINT (at, run) {
    gboolean inside = tw_floor_contains (floor, at);
    TwPoint tile = inside ? at : tw_point_step (at, side);
    TwSide own = inside ? side : tw_side_opposite (side);

    g_assert_cmpint (tw_tile_get_side (tw_floor_get (floor, tile), own), ==, TW_EDGE_WALL);
    tw_floor_set_edge (floor, tile, own, TW_EDGE_NOTHING);
  }
}

/* Foundry's importer adds walls of no length where a line ends at another's start. */
static void
test_lines_hold_each_wall_once_and_share_no_end (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 40; round++) {
    g_autoptr (TwAdventure) adventure = tw_adventure_new_maze ((TwMazeSize){ 7, 6, 1 }, TW_GROUND_OPEN, NULL);
    TwFloor *floor = tw_adventure_edit_floor (adventure, 0);
    g_autoptr (TwFloor) bare = tw_floor_new_blank (floor->name, 7, 6);
    g_autoptr (JsonNode) root = NULL;
    JsonArray *lines;

    TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor))
      for (TwSide side = 0; side < TW_N_SIDES; side++)
        tw_floor_set_edge (floor, at, side, g_rand_int_range (rand, 0, 40) <= round ? TW_EDGE_WALL : TW_EDGE_NOTHING);
    root = export_floor (adventure, NULL);
    floor = tw_adventure_edit_floor (adventure, 0);
    lines = json_object_get_array_member (json_node_get_object (root), "line_of_sight");
    for (guint i = 0; i < json_array_get_length (lines); i++) {
      JsonArray *line = json_array_get_array_element (lines, i);
      guint last = json_array_get_length (line) - 1;

      for (guint point = 0; point < last; point++)
        pull_down (floor, get_point (line, point), get_point (line, point + 1));
      for (guint other = 0; other < json_array_get_length (lines); other++)
        g_assert_true (other == i || !tw_point_equal (get_point (line, last),
                                                      get_point (json_array_get_array_element (lines, other), 0)));
    }
    g_assert_true (tw_part_equal (floor, bare));
  }
}

static void
test_a_tile_has_twenty_pixels_at_least (void)
{
  g_autoptr (TwAdventure) adventure = tw_adventure_new_maze ((TwMazeSize){ 512, 1, 1 }, TW_GROUND_OPEN, NULL);
  g_autoptr (GError) error = NULL;
  int cell;
  g_autoptr (TwPlate) plate = tw_uvtt_choose_plate (adventure, &(TwFormatOptions){ 0 }, &cell, NULL);

  g_assert_nonnull (plate);
  g_assert_cmpint (cell, ==, 20);
  g_assert_null (tw_format_uvtt.write (adventure, &(TwFormatOptions){ .cell = 19 }, &error));
  tw_assert_contains (error->message, "from 20 to 32 pixels to a tile, not 19");
}

static void
test_the_players_version_has_no_secret_room (void)
{
  g_autoptr (TwAdventure) secret =
    tw_test_dungeon ("|._1|._.|", EVENTS ("{'rules': [{'when': 'search', 'side': 'east', 'then': [{'do': 'pass'}]}]}"));
  g_autoptr (TwAdventure) plain = tw_test_dungeon ("|._.|#_#|", ENTRANCE);
  const TwFormatOptions options = { .style.players = TRUE };
  g_autoptr (GBytes) with = tw_format_uvtt.write (secret, &options, NULL);
  g_autoptr (GBytes) without = tw_format_uvtt.write (plain, &options, NULL);

  g_assert_true (g_bytes_equal (with, without));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/uvtt/walls-doors-and-picture", test_walls_doors_and_picture);
  g_test_add_func ("/uvtt/lights", test_lights);
  g_test_add_func ("/uvtt/secret-doors-are-walls", test_secret_doors_are_walls);
  g_test_add_func ("/uvtt/lines-hold-each-wall-once-and-share-no-end", test_lines_hold_each_wall_once_and_share_no_end);
  g_test_add_func ("/uvtt/a-tile-has-twenty-pixels-at-least", test_a_tile_has_twenty_pixels_at_least);
  g_test_add_func ("/uvtt/the-players-version-has-no-secret-room", test_the_players_version_has_no_secret_room);
  g_test_add_func ("/uvtt/gates-in-sight-are-doors", test_gates_in_sight_are_doors);
  return tw_test_run ();
}
