#include "support/support.h"

#include "formats/engines/tiles.h"

static void
test_order_and_padding (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_parse (
    "{\"format\": \"thinwall\", \"version\": 1, \"floors\": [{\"rows\": [\"0102030405060708 1112131415161718\"]},"
    "{\"rows\": [\"2122232425262728\", \"3132333435363738\"]}]}",
    NULL);
  g_autoptr (GBytes) bytes = tw_test_write (&tw_format_tiles, adventure);
  static const char *const expected[] = { "0102030405060708", "1112131415161718", "0000200000000000",
                                          "0000200000000000", "2122232425262728", "0000200000000000",
                                          "3132333435363738", "0000200000000000" };
  const TwTile *tiles = g_bytes_get_data (bytes, NULL);

  g_assert_cmpuint (g_bytes_get_size (bytes), ==, 64);
  for (int i = 0; i < 8; i++)
    g_assert_true (tw_tile_equal (tiles[i], tw_test_tile (expected[i])));
}

static void
test_reference_size_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint8 *data = g_malloc (1600000);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, 1600000);
  g_autoptr (TwAdventure) adventure = NULL;
  g_autoptr (TwAdventure) reopened = NULL;
  g_autoptr (GBytes) exported = NULL;
  g_autofree char *text = NULL;

  for (int i = 0; i < 1600000; i++)
    data[i] = g_rand_int (rand);
  adventure = tw_format_tiles.read (bytes, &(TwFormatOptions){ 0 }, NULL);
  g_assert_cmpint (tw_adventure_count_floors (adventure), ==, 20);
  g_assert_cmpint (tw_adventure_get_floor (adventure, 19)->width, ==, 100);
  text = tw_test_to_text (adventure);
  reopened = tw_test_parse (text, NULL);
  exported = tw_test_write (&tw_format_tiles, reopened);
  g_assert_true (g_bytes_equal (bytes, exported));
}

static void
assert_refused (gsize n_bytes, TwMazeSize size, TwError code, const char *message)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_malloc0 (n_bytes), n_bytes);
  g_autoptr (GError) error = NULL;

  g_assert_null (tw_format_tiles.read (bytes, &(TwFormatOptions){ .size = size }, &error));
  g_assert_error (error, TW_ERROR, (int) code);
  tw_assert_contains (error->message, message);
}

static void
test_wrong_sizes (void)
{
  assert_refused (0, (TwMazeSize){ 1, 1, 1 }, TW_ERROR_INVALID, "empty");
  assert_refused (31, (TwMazeSize){ 2, 2, 1 }, TW_ERROR_INVALID, "cut off");
  assert_refused (32, (TwMazeSize){ 0, 0, 0 }, TW_ERROR_NEEDS_SIZE, "size");
  assert_refused (40, (TwMazeSize){ 2, 2, 1 }, TW_ERROR_INVALID, "takes 32 bytes, but the file has 40");
  assert_refused (8, (TwMazeSize){ G_MAXINT, G_MAXINT, G_MAXINT }, TW_ERROR_LIMIT, "512");
}

static void
test_suggestion (void)
{
  g_assert_cmpint (tw_tiles_suggest_size (9600).floors, ==, 3);
  g_assert_cmpint (tw_tiles_suggest_size (16 * 16 * 3 * 8).width, ==, 16);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/tiles/order-and-padding", test_order_and_padding);
  g_test_add_func ("/tiles/reference-size-round-trip", test_reference_size_round_trip);
  g_test_add_func ("/tiles/wrong-sizes", test_wrong_sizes);
  g_test_add_func ("/tiles/suggestion", test_suggestion);
  return tw_test_run ();
}
