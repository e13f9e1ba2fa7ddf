#include "model/maze/tile.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const edges[4] = { N_ ("Nothing"), N_ ("Wall"), N_ ("Grid"), N_ ("Door") };
static const char *const fillings[16] = { N_ ("Nothing"), N_ ("Water"),      N_ ("Fizzle field"),
                                          N_ ("Fog"),     N_ ("Poison gas"), [9] = N_ ("Darkness") };
static const char *const wall_positions[4] = { N_ ("None"), N_ ("Centre"), N_ ("Pair at the top"),
                                               N_ ("Pair at mid height") };
static const char *const ceiling_positions[4] = { N_ ("None"), N_ ("Centre"), N_ ("Four corners"), N_ ("Four sides") };
static const char *const floor_positions[16] = {
  N_ ("None"),
  N_ ("Centre"),
  N_ ("North"),
  N_ ("East"),
  N_ ("South"),
  N_ ("West"),
  N_ ("Pair on the north"),
  N_ ("Pair on the east"),
  N_ ("Pair on the south"),
  N_ ("Pair on the west"),
  N_ ("Four corners"),
  N_ ("Four sides"),
  N_ ("Square"),
};
static const char *const mask_places[4] = { N_ ("Nowhere"), N_ ("On the floor"), N_ ("On the ceiling"),
                                            N_ ("Floor and ceiling") };

const TwFieldInfo tw_fields[TW_N_FIELDS] = {
  [TW_FIELD_NORTH] = { "north", N_ ("North side"), 0, 6, 2, edges, TW_TURN_SIDE, TW_LAYER_WALLS },
  [TW_FIELD_EAST] = { "east", N_ ("East side"), 0, 4, 2, edges, TW_TURN_SIDE, TW_LAYER_WALLS },
  [TW_FIELD_SOUTH] = { "south", N_ ("South side"), 0, 2, 2, edges, TW_TURN_SIDE, TW_LAYER_WALLS },
  [TW_FIELD_WEST] = { "west", N_ ("West side"), 0, 0, 2, edges, TW_TURN_SIDE, TW_LAYER_WALLS },
  [TW_FIELD_EVENT] = { "event", N_ ("Event"), 1, 0, 8, NULL, TW_TURN_FIXED, TW_LAYER_EVENTS },
  [TW_FIELD_SPARE] = { "spare", N_ ("Spare bit"), 2, 7, 1, NULL, TW_TURN_FIXED, TW_LAYER_FILLINGS },
  [TW_FIELD_LIGHT] = { "light", N_ ("Lit"), 2, 6, 1, NULL, TW_TURN_FIXED, TW_LAYER_FILLINGS },
  [TW_FIELD_SOLID] = { "solid", N_ ("Solid rock"), 2, 5, 1, NULL, TW_TURN_FIXED, TW_LAYER_WALLS },
  [TW_FIELD_BOUNCE] = { "bounce", N_ ("Magic bounce"), 2, 4, 1, NULL, TW_TURN_FIXED, TW_LAYER_FILLINGS },
  [TW_FIELD_FILLING] = { "filling", N_ ("Filling"), 2, 0, 4, fillings, TW_TURN_FIXED, TW_LAYER_FILLINGS },
  [TW_FIELD_FLOOR_OBJECT] = { "floor-object", N_ ("Floor object"), 3, 4, 4, NULL, TW_TURN_FIXED,
                              TW_LAYER_FLOOR_OBJECTS },
  [TW_FIELD_CEILING_OBJECT] = { "ceiling-object", N_ ("Ceiling object"), 3, 0, 4, NULL, TW_TURN_FIXED,
                                TW_LAYER_CEILING_OBJECTS },
  [TW_FIELD_WALL_OBJECT] = { "wall-object", N_ ("Wall object"), 4, 5, 3, NULL, TW_TURN_FIXED, TW_LAYER_WALL_OBJECTS },
  [TW_FIELD_PALETTE] = { "palette", N_ ("Palette"), 4, 0, 5, NULL, TW_TURN_FIXED, TW_LAYER_PALETTE },
  [TW_FIELD_WALL_POSITION] = { "wall-position", N_ ("Wall object position"), 5, 6, 2, wall_positions, TW_TURN_FIXED,
                               TW_LAYER_WALL_OBJECTS },
  [TW_FIELD_CEILING_POSITION] = { "ceiling-position", N_ ("Ceiling object position"), 5, 4, 2, ceiling_positions,
                                  TW_TURN_FIXED, TW_LAYER_CEILING_OBJECTS },
  [TW_FIELD_FLOOR_POSITION] = { "floor-position", N_ ("Floor object position"), 5, 0, 4, floor_positions,
                                TW_TURN_POSITION, TW_LAYER_FLOOR_OBJECTS },
  [TW_FIELD_FLAT_MASK] = { "flat-mask", N_ ("Masked floor texture"), 6, 4, 4, NULL, TW_TURN_FIXED, TW_LAYER_MASKS },
  [TW_FIELD_WALL_MASK] = { "wall-mask", N_ ("Masked wall texture"), 6, 0, 4, NULL, TW_TURN_FIXED, TW_LAYER_MASKS },
  [TW_FIELD_GRID_TEXTURE] = { "grid-texture", N_ ("Grid texture"), 7, 6, 2, NULL, TW_TURN_FIXED, TW_LAYER_WALLS },
  [TW_FIELD_FLAT_MASK_PLACE] = { "flat-mask-place", N_ ("Masked floor texture place"), 7, 4, 2, mask_places,
                                 TW_TURN_FIXED, TW_LAYER_MASKS },
  [TW_FIELD_WALL_MASK_SIDES] = { "wall-mask-sides", N_ ("Masked wall texture sides"), 7, 0, 4, NULL, TW_TURN_SIDE_BITS,
                                 TW_LAYER_MASKS },
};

void
tw_tile_set (TwTile *tile, TwField field, guint value)
{
  const TwFieldInfo *info = &tw_fields[field];
  guint mask = (1U << info->width) - 1;

  g_return_if_fail (value <= mask);

  tile->bytes[info->byte] = (tile->bytes[info->byte] & ~(mask << info->shift)) | value << info->shift;
}

void
tw_tile_set_side (TwTile *tile, TwSide side, TwEdge edge)
{
  tw_tile_set (tile, (TwField) side, edge);
}

gboolean
tw_tile_equal (TwTile a, TwTile b)
{
  return memcmp (a.bytes, b.bytes, TW_TILE_BYTES) == 0;
}

/* Floor positions 2-5 are one object on a side, and 6-9 a pair on a side. */
static guint
move_position (guint position, TwTransform transform)
{
  guint first = position < 6 ? 2 : 6;

  return position >= 2 && position <= 9 ? first + tw_transform_side (transform, position - first) : position;
}

static guint
move_side_bits (guint bits, TwTransform transform)
{
  guint moved = 0;

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    moved |= ((bits >> side) & 1) << tw_transform_side (transform, side);
  return moved;
}

TwTile
tw_tile_transform (TwTile tile, TwTransform transform)
{
  TwTile moved = tile;

  for (TwField field = 0; field < TW_N_FIELDS; field++) {
    guint value = tw_tile_get (&tile, field);

    if (tw_fields[field].turn == TW_TURN_SIDE)
      tw_tile_set_side (&moved, tw_transform_side (transform, (TwSide) field), value);
    else if (tw_fields[field].turn == TW_TURN_POSITION)
      tw_tile_set (&moved, field, move_position (value, transform));
    else if (tw_fields[field].turn == TW_TURN_SIDE_BITS)
      tw_tile_set (&moved, field, move_side_bits (value, transform));
  }
  return moved;
}

TwTile
tw_field_get_mask (TwField field)
{
  TwTile mask = { { 0 } };

  tw_tile_set (&mask, field, (1U << tw_fields[field].width) - 1);
  return mask;
}

TwTile
tw_layers_get_mask (guint layers)
{
  TwTile mask = { { 0 } };

  for (TwField field = 0; field < TW_N_FIELDS; field++)
    if (layers & TW_LAYER_BIT (tw_fields[field].layer))
      tw_tile_set (&mask, field, (1U << tw_fields[field].width) - 1);
  return mask;
}

TwTile
tw_tile_merge (TwTile tile, TwTile source, TwTile mask)
{
  for (int i = 0; i < TW_TILE_BYTES; i++)
    tile.bytes[i] = (tile.bytes[i] & ~mask.bytes[i]) | (source.bytes[i] & mask.bytes[i]);
  return tile;
}

TwField
tw_field_get_place (TwField field)
{
  switch (field) {
  case TW_FIELD_FLOOR_OBJECT:
    return TW_FIELD_FLOOR_POSITION;
  case TW_FIELD_CEILING_OBJECT:
    return TW_FIELD_CEILING_POSITION;
  case TW_FIELD_WALL_OBJECT:
    return TW_FIELD_WALL_POSITION;
  case TW_FIELD_FLAT_MASK:
    return TW_FIELD_FLAT_MASK_PLACE;
  case TW_FIELD_WALL_MASK:
    return TW_FIELD_WALL_MASK_SIDES;
  default:
    return TW_N_FIELDS;
  }
}

/* In octal, a digit is a row: the last is the north or top one. */
guint
tw_position_get_points (TwField field, guint position)
{
  static const guint16 on_floor[16] = { 0, 0020, 0002, 0040, 0200, 0010, 0005, 0404, 0500, 0101, 0505, 0252, 0757 };
  static const guint16 on_ceiling[4] = { 0, 0020, 0505, 0252 };
  static const guint16 on_wall[4] = { 0, 0020, 0005, 0050 };

  if (field == TW_FIELD_FLOOR_POSITION)
    return on_floor[position & 15];
  return (field == TW_FIELD_CEILING_POSITION ? on_ceiling : on_wall)[position & 3];
}

const char *
tw_field_get_value_name (TwField field, guint value)
{
  const TwFieldInfo *info = &tw_fields[field];

  g_return_val_if_fail (value < 1U << info->width, NULL);

  return info->value_names && info->value_names[value] ? _ (info->value_names[value]) : NULL;
}
