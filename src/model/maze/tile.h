/* The 8-byte maze tile, and the one table that says where each field lies in it. */

#pragma once

#include "model/core/geometry.h"

#define TW_TILE_BYTES 8

typedef struct {
  guint8 bytes[TW_TILE_BYTES];
} TwTile;

/* Bare rock: what pads a small floor in the engine's file. */
#define TW_TILE_ROCK ((TwTile){ { 0, 0, 0x20 } })

typedef enum {
  TW_EDGE_NOTHING,
  TW_EDGE_WALL,
  TW_EDGE_GRID,
  TW_EDGE_DOOR,
  TW_N_EDGES
} TwEdge;

/* The first four are in the order of TwSide. */
typedef enum {
  TW_FIELD_NORTH,
  TW_FIELD_EAST,
  TW_FIELD_SOUTH,
  TW_FIELD_WEST,
  TW_FIELD_EVENT,
  TW_FIELD_SPARE,
  TW_FIELD_LIGHT,
  TW_FIELD_SOLID,
  TW_FIELD_BOUNCE,
  TW_FIELD_FILLING,
  TW_FIELD_FLOOR_OBJECT,
  TW_FIELD_CEILING_OBJECT,
  TW_FIELD_WALL_OBJECT,
  TW_FIELD_PALETTE,
  TW_FIELD_WALL_POSITION,
  TW_FIELD_CEILING_POSITION,
  TW_FIELD_FLOOR_POSITION,
  TW_FIELD_FLAT_MASK,
  TW_FIELD_WALL_MASK,
  TW_FIELD_GRID_TEXTURE,
  TW_FIELD_FLAT_MASK_PLACE,
  TW_FIELD_WALL_MASK_SIDES,
  TW_N_FIELDS
} TwField;

/* The groups of fields that are shown, hidden and locked together. Notes lie outside the tile. */
typedef enum {
  TW_LAYER_WALLS,
  TW_LAYER_PALETTE,
  TW_LAYER_FILLINGS,
  TW_LAYER_FLOOR_OBJECTS,
  TW_LAYER_CEILING_OBJECTS,
  TW_LAYER_WALL_OBJECTS,
  TW_LAYER_MASKS,
  TW_LAYER_EVENTS,
  TW_LAYER_NOTES,
  TW_N_LAYERS
} TwLayer;

/* A set of layers has a bit for each. */
#define TW_LAYER_BIT(layer) (1U << (layer))
#define TW_ALL_LAYERS (TW_LAYER_BIT (TW_N_LAYERS) - 1)

/* How a field follows when its tile is turned or mirrored. */
typedef enum {
  TW_TURN_FIXED,
  TW_TURN_SIDE,     /* moves to another side's field */
  TW_TURN_POSITION, /* a floor position, some of which name a side */
  TW_TURN_SIDE_BITS /* one bit for each side */
} TwTurn;

typedef struct {
  const char *key;
  const char *label;
  guint8 byte, shift, width;
  const char *const *value_names; /* 1 << width of them, NULL where undefined; NULL for a plain number */
  TwTurn turn;
  TwLayer layer;
} TwFieldInfo;

extern const TwFieldInfo tw_fields[TW_N_FIELDS];

static inline guint
tw_tile_get (const TwTile *tile, TwField field)
{
  const TwFieldInfo *info = &tw_fields[field];

  return (tile->bytes[info->byte] >> info->shift) & ((1U << info->width) - 1);
}

static inline TwEdge
tw_tile_get_side (const TwTile *tile, TwSide side)
{
  return tw_tile_get (tile, (TwField) side);
}

static inline gboolean
tw_tile_is_solid (const TwTile *tile)
{
  return tw_tile_get (tile, TW_FIELD_SOLID) != 0;
}

static inline gboolean
tw_edge_is_passable (TwEdge edge)
{
  return edge == TW_EDGE_NOTHING || edge == TW_EDGE_DOOR;
}

void tw_tile_set (TwTile *tile, TwField field, guint value);
void tw_tile_set_side (TwTile *tile, TwSide side, TwEdge edge);
gboolean tw_tile_equal (TwTile a, TwTile b);

/* Sides, masked sides and object positions follow. */
TwTile tw_tile_transform (TwTile tile, TwTransform transform);

/* A mask has every bit of some fields set. */
TwTile tw_field_get_mask (TwField field);
TwTile tw_layers_get_mask (guint layers);

/* `tile`, with the bits under the mask taken from `source`. */
TwTile tw_tile_merge (TwTile tile, TwTile source, TwTile mask);

/* For an object or a masked texture, the field that says where it is, and is 0 when it is absent. Else TW_N_FIELDS. */
TwField tw_field_get_place (TwField field);

/* The points of the tile's 3 × 3 grid that a position stands for, as bit 3 × row + column. A wall's is seen from the
 * front, the others from above. Undefined positions have none. */
guint tw_position_get_points (TwField field, guint position);

/* The translated name of a value, or NULL for a plain number or an undefined value. */
const char *tw_field_get_value_name (TwField field, guint value);
