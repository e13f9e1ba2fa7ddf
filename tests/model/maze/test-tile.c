#include "support/support.h"

static const struct {
  TwField field;
  guint value;
} example[] = {
  { TW_FIELD_NORTH, TW_EDGE_WALL },
  { TW_FIELD_EAST, TW_EDGE_DOOR },
  { TW_FIELD_SOUTH, TW_EDGE_NOTHING },
  { TW_FIELD_WEST, TW_EDGE_GRID },
  { TW_FIELD_EVENT, 42 },
  { TW_FIELD_SPARE, 0 },
  { TW_FIELD_LIGHT, 1 },
  { TW_FIELD_SOLID, 0 },
  { TW_FIELD_BOUNCE, 0 },
  { TW_FIELD_FILLING, 9 },
  { TW_FIELD_FLOOR_OBJECT, 3 },
  { TW_FIELD_FLOOR_POSITION, 7 },
  { TW_FIELD_CEILING_OBJECT, 12 },
  { TW_FIELD_CEILING_POSITION, 3 },
  { TW_FIELD_WALL_OBJECT, 5 },
  { TW_FIELD_WALL_POSITION, 2 },
  { TW_FIELD_PALETTE, 17 },
  { TW_FIELD_FLAT_MASK, 9 },
  { TW_FIELD_FLAT_MASK_PLACE, 1 },
  { TW_FIELD_WALL_MASK, 4 },
  { TW_FIELD_WALL_MASK_SIDES, 9 },
  { TW_FIELD_GRID_TEXTURE, 2 },
};

static void
test_example (void)
{
  TwTile literal = { { 0x72, 0x2a, 0x49, 0x3c, 0xb1, 0xb7, 0x94, 0x99 } };
  TwTile built = { { 0 } };

  g_assert_cmpint (G_N_ELEMENTS (example), ==, TW_N_FIELDS);
  for (guint i = 0; i < G_N_ELEMENTS (example); i++) {
    g_assert_cmpuint (tw_tile_get (&literal, example[i].field), ==, example[i].value);
    tw_tile_set (&built, example[i].field, example[i].value);
  }
  g_assert_cmpmem (built.bytes, 8, literal.bytes, 8);
  g_assert_true (
    tw_tile_equal (tw_tile_transform (literal, TW_TRANSFORM_TURN_RIGHT), tw_test_tile ("9c2a493cb1b89493")));
  g_assert_true (tw_tile_equal (TW_TILE_ROCK, tw_test_tile ("0000200000000000")));
  g_assert_cmpstr (tw_field_get_value_name (TW_FIELD_FLOOR_POSITION, 7), ==, "Pair on the east");
  g_assert_null (tw_field_get_value_name (TW_FIELD_FILLING, 5));
}

static void
test_fields_cover_each_bit_once (void)
{
  guint8 covered[TW_TILE_BYTES] = { 0 };

  for (TwField field = 0; field < TW_N_FIELDS; field++) {
    TwTile tile = { { 0 } };

    tw_tile_set (&tile, field, (1U << tw_fields[field].width) - 1);
    for (int i = 0; i < TW_TILE_BYTES; i++) {
      g_assert_cmpint (covered[i] & tile.bytes[i], ==, 0);
      covered[i] |= tile.bytes[i];
    }
  }
  g_assert_cmpmem (covered, 8, "\xff\xff\xff\xff\xff\xff\xff\xff", 8);
}

static TwTile
repeat (TwTile tile, TwTransform transform, int times)
{
  while (times-- > 0)
    tile = tw_tile_transform (tile, transform);
  return tile;
}

static void
test_positions_follow_their_points (void)
{
  for (TwTransform transform = 0; transform < TW_N_TRANSFORMS; transform++) {
    for (guint position = 0; position < 16; position++) {
      TwTile tile = { { 0 } };
      guint expected = 0;

      tw_tile_set (&tile, TW_FIELD_FLOOR_POSITION, position);
      tile = tw_tile_transform (tile, transform);
      for (int i = 0; i < 9; i++) {
        TwPoint to = tw_transform_point (transform, (TwPoint){ i % 3, i / 3 }, 3, 3);

        expected |= (tw_position_get_points (TW_FIELD_FLOOR_POSITION, position) >> i & 1) << (3 * to.y + to.x);
      }
      g_assert_cmpuint (tw_position_get_points (TW_FIELD_FLOOR_POSITION, tw_tile_get (&tile, TW_FIELD_FLOOR_POSITION)),
                        ==, expected);
    }
  }
  g_assert_true (tw_tile_equal (repeat (tw_test_tile ("722a493cb1b79499"), TW_TRANSFORM_MIRROR_ACROSS, 1),
                                tw_test_tile ("632a493cb1b99493")));
}

static void
test_four_turns_and_two_mirrors (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 5000; round++) {
    TwTile tile;

    for (int i = 0; i < TW_TILE_BYTES; i++)
      tile.bytes[i] = g_rand_int (rand);
    for (TwTransform transform = 0; transform < TW_N_TRANSFORMS; transform++)
      g_assert_true (tw_tile_equal (tile, repeat (tile, transform, tw_transform_swaps_axes (transform) ? 4 : 2)));
    g_assert_true (tw_tile_equal (repeat (tile, TW_TRANSFORM_TURN_LEFT, 1), repeat (tile, TW_TRANSFORM_TURN_RIGHT, 3)));
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/tile/example", test_example);
  g_test_add_func ("/tile/fields-cover-each-bit-once", test_fields_cover_each_bit_once);
  g_test_add_func ("/tile/positions-follow-their-points", test_positions_follow_their_points);
  g_test_add_func ("/tile/four-turns-and-two-mirrors", test_four_turns_and_two_mirrors);
  return tw_test_run ();
}
