/* The walls, floors and colours of a Gridmonger level. */

#include "formats/floors/gridmonger.h"

#include "model/events/legend.h"

#include <glib/gi18n.h>

/* Pictures, which mean the same in every built-in palette. */
enum {
  OBJECT_PILLAR = 0,
  OBJECT_STAIRS_UP = 1,
  OBJECT_STAIRS_DOWN = 2,
  OBJECT_STATUE = 4,
  FLAT_PIT = 1,
  FLAT_TRAPDOOR = 2,
  FLAT_PLATE = 3,
  FLAT_RUNES = 5,
  MASK_ALCOVE = 6,
  MASK_INSCRIPTION = 7,
  MASK_FACE = 10,
  MASK_BUTTON = 14,
};

#define OBJECT(picture) TW_FIELD_FLOOR_OBJECT, picture, 1
#define ON_FLOOR(picture) TW_FIELD_FLAT_MASK, picture, 1
#define ON_CEILING(picture) TW_FIELD_FLAT_MASK, picture, 2
#define UNSEEN TW_N_FIELDS, 0, 0

static const TwGmmFeature features[] = {
  [TW_GMM_PLATE] = { N_ ("Pressure plate"), TW_ACTION_CUSTOM, ON_FLOOR (FLAT_PLATE) },
  [TW_GMM_HIDDEN_PLATE] = { N_ ("Hidden pressure plate"), TW_ACTION_CUSTOM, UNSEEN },
  [TW_GMM_CLOSED_PIT] = { N_ ("Closed pit"), TW_ACTION_CHUTE, ON_FLOOR (FLAT_TRAPDOOR) },
  [TW_GMM_OPEN_PIT] = { N_ ("Open pit"), TW_ACTION_CHUTE, ON_FLOOR (FLAT_PIT) },
  [TW_GMM_HIDDEN_PIT] = { N_ ("Hidden pit"), TW_ACTION_CHUTE, UNSEEN },
  [TW_GMM_CEILING_PIT] = { N_ ("Ceiling pit"), TW_N_ACTIONS, ON_CEILING (FLAT_PIT) },
  [TW_GMM_STAIRS_DOWN] = { N_ ("Stairs down"), TW_ACTION_STAIRS, OBJECT (OBJECT_STAIRS_DOWN) },
  [TW_GMM_STAIRS_UP] = { N_ ("Stairs up"), TW_ACTION_STAIRS, OBJECT (OBJECT_STAIRS_UP) },
  [TW_GMM_ENTRANCE] = { N_ ("Entrance door"), TW_ACTION_STAIRS, UNSEEN },
  [TW_GMM_EXIT] = { N_ ("Exit door"), TW_ACTION_STAIRS, UNSEEN },
  [TW_GMM_SPINNER] = { N_ ("Spinner"), TW_ACTION_SPINNER, UNSEEN },
  [TW_GMM_TELEPORT] = { N_ ("Teleporter"), TW_ACTION_TELEPORT, ON_FLOOR (FLAT_RUNES) },
  [TW_GMM_TELEPORT_END] = { N_ ("Teleport destination"), TW_ACTION_TELEPORT, UNSEEN },
  [TW_GMM_BRIDGE] = { N_ ("Bridge"), TW_ACTION_CUSTOM, UNSEEN },
  [TW_GMM_ARROW] = { N_ ("Arrow"), TW_ACTION_CUSTOM, UNSEEN },
  [TW_GMM_COLUMN] = { N_ ("Pillar"), TW_N_ACTIONS, OBJECT (OBJECT_PILLAR) },
  [TW_GMM_STATUE] = { N_ ("Statue"), TW_N_ACTIONS, OBJECT (OBJECT_STATUE) },
};

/* Floor colours from 1, in the hues of Gridmonger's default theme. Their palettes follow the built-in ones. */
static const struct {
  const char *name;
  int colour;
} colours[] = {
  { N_ ("Dark red floor"), 0x801010 },  { N_ ("Red floor"), 0xff4020 },   { N_ ("Yellow floor"), 0xffb000 },
  { N_ ("Brown floor"), 0x785010 },     { N_ ("Green floor"), 0x208000 }, { N_ ("Lime floor"), 0xa0e020 },
  { N_ ("Pale blue floor"), 0x50c0ff }, { N_ ("Blue floor"), 0x0050e0 },  { N_ ("Purple floor"), 0x8020c0 },
};

const TwGmmFeature *
tw_gmm_get_feature (TwGmmFloor floor)
{
  return floor < G_N_ELEMENTS (features) && features[floor].name ? &features[floor] : NULL;
}

gboolean
tw_gmm_wall_faces (TwGmmWall wall, TwSide side)
{
  return wall == TW_GMM_KEYHOLE || (wall % 2 == 0) == (side == TW_SIDE_NORTH || side == TW_SIDE_EAST);
}

static gboolean
leads_on (const TwGmmLevel *level, TwPoint at, TwSide side)
{
  return *tw_gmm_wall (level, at, side) == TW_GMM_NO_WALL &&
         tw_gmm_get_floor (level, tw_point_step (at, side)) != TW_GMM_EMPTY;
}

/* The first choice is an edge that the door's own passage crosses, on the way to another open cell. */
static guint8 *
choose_edge (const TwGmmLevel *level, TwPoint at, TwSide facing, gboolean may_turn)
{
  static const int turns[TW_N_SIDES] = { 0, 2, 1, 3 };

  for (int strict = TRUE; strict >= FALSE; strict--) {
    for (int i = 0; i < (may_turn ? TW_N_SIDES : 2); i++) {
      TwSide side = (facing + turns[i]) % TW_N_SIDES;

      if (strict ? leads_on (level, at, side) : *tw_gmm_wall (level, at, side) == TW_GMM_NO_WALL)
        return tw_gmm_wall (level, at, side);
    }
  }
  return NULL;
}

static void
move_door (TwGmmImport *self, TwGmmLevel *level, TwPoint at, TwGmmFloor door)
{
  TwSide facing =
    (*tw_gmm_cell (level, TW_GMM_ORIENTATIONS, at) + 2 * (door == TW_GMM_FLOOR_ONE_WAY_BACK)) % TW_N_SIDES;
  gboolean one_way = door >= TW_GMM_FLOOR_ONE_WAY;
  guint8 *wall = choose_edge (level, at, facing, !one_way);

  self->losses[wall ? TW_GMM_LOST_FLOOR_DOORS : TW_GMM_LOST_BOXED_DOORS]++;
  if (wall && one_way)
    *wall = facing <= TW_SIDE_EAST ? TW_GMM_ONE_WAY_NORTH_EAST : TW_GMM_ONE_WAY_SOUTH_WEST;
  else if (wall)
    *wall = door == TW_GMM_FLOOR_DOOR          ? TW_GMM_DOOR
            : door == TW_GMM_FLOOR_LOCKED_DOOR ? TW_GMM_LOCKED_DOOR
                                               : TW_GMM_SECRET_DOOR;
}

/* Only rock keeps the party out of a tile by every way. */
static void
fill_barriers (TwGmmImport *self, TwGmmLevel *level, TwRect bounds)
{
  TW_FOR_EACH_POINT (at, bounds) {
    if (tw_gmm_get_floor (level, at) == TW_GMM_BARRIER) {
      *tw_gmm_cell (level, TW_GMM_FLOORS, at) = TW_GMM_EMPTY;
      self->losses[TW_GMM_LOST_BARRIERS]++;
    }
  }
}

static void
move_floor_doors (TwGmmImport *self, TwGmmLevel *level, TwRect bounds)
{
  TW_FOR_EACH_POINT (at, bounds) {
    TwGmmFloor floor = tw_gmm_get_floor (level, at);

    if (floor == TW_GMM_FLOOR_ARCHWAY) {
      self->losses[TW_GMM_LOST_ARCHWAYS]++;
    } else if (floor == TW_GMM_SECRET_BLOCK) {
      self->losses[TW_GMM_LOST_BLOCKS]++;
      for (TwSide side = 0; side < TW_N_SIDES; side++)
        if (leads_on (level, at, side))
          *tw_gmm_wall (level, at, side) = TW_GMM_SECRET_DOOR;
    } else if (floor >= TW_GMM_FLOOR_DOOR && floor <= TW_GMM_FLOOR_ONE_WAY_BACK) {
      move_door (self, level, at, floor);
    }
  }
}

/* The masked texture for something on a wall, or 0. */
static guint
get_mask (TwGmmWall wall)
{
  switch (wall & ~1U) {
  case TW_GMM_LEVER:
    return MASK_BUTTON;
  case TW_GMM_NICHE:
    return MASK_ALCOVE;
  case TW_GMM_WALL_STATUE:
    return MASK_FACE;
  case TW_GMM_WRITING:
    return MASK_INSCRIPTION;
  default:
    return wall == TW_GMM_KEYHOLE ? MASK_BUTTON : 0;
  }
}

static TwEdge
get_edge (TwGmmWall wall, TwSide side)
{
  if (wall == TW_GMM_NO_WALL || wall == TW_GMM_ARCHWAY)
    return TW_EDGE_NOTHING;
  if (wall == TW_GMM_ONE_WAY_NORTH_EAST || wall == TW_GMM_ONE_WAY_SOUTH_WEST)
    return tw_gmm_wall_faces (wall, side) ? TW_EDGE_DOOR : TW_EDGE_WALL;
  return wall == TW_GMM_DOOR || wall == TW_GMM_LOCKED_DOOR ? TW_EDGE_DOOR : TW_EDGE_WALL;
}

/* Call it once for each edge. */
static void
count_wall (TwGmmImport *self, const TwGmmLevel *level, TwPoint at, TwSide side)
{
  TwGmmWall wall = *tw_gmm_wall (level, at, side);

  if (wall == TW_GMM_ARCHWAY)
    self->losses[TW_GMM_LOST_ARCHWAYS]++;
  else if (wall == TW_GMM_INVISIBLE_WALL)
    self->losses[TW_GMM_LOST_INVISIBLE]++;
  else if (wall == TW_GMM_LOCKED_DOOR)
    self->losses[TW_GMM_LOST_LOCKS]++;
  else if (wall == TW_GMM_SECRET_DOOR || wall == TW_GMM_ILLUSORY_WALL)
    self->losses[TW_GMM_LOST_SECRETS] +=
      !tw_gmm_get_floor (level, at) || !tw_gmm_get_floor (level, tw_point_step (at, side));
  else if (get_mask (wall))
    self->losses[TW_GMM_LOST_FITTINGS]++;
  else if (wall != TW_GMM_NO_WALL && wall != TW_GMM_WALL && (wall < TW_GMM_DOOR || wall > TW_GMM_ONE_WAY_SOUTH_WEST))
    self->losses[TW_GMM_LOST_UNKNOWN]++;
}

static void
add_mask (TwGmmImport *self, TwTile *tile, TwSide side, guint mask)
{
  guint sides = tw_tile_get (tile, TW_FIELD_WALL_MASK_SIDES);

  if (sides && tw_tile_get (tile, TW_FIELD_WALL_MASK) != mask) {
    self->losses[TW_GMM_LOST_CROWDED]++;
    return;
  }
  tw_tile_set (tile, TW_FIELD_WALL_MASK, mask);
  tw_tile_set (tile, TW_FIELD_WALL_MASK_SIDES, sides | 1U << side);
}

static void
build_sides (TwGmmImport *self, const TwGmmLevel *level, TwPoint at, TwTile *tile)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    TwGmmWall wall = *tw_gmm_wall (level, at, side);

    if (wall == TW_GMM_NO_WALL)
      continue;
    tw_tile_set_side (tile, side, get_edge (wall, side));
    if (get_mask (wall) && tw_gmm_wall_faces (wall, side) && !(wall == TW_GMM_KEYHOLE && tw_tile_is_solid (tile)))
      add_mask (self, tile, side, get_mask (wall));
    if (side == TW_SIDE_NORTH || side == TW_SIDE_WEST || !tw_gmm_contains (level, tw_point_step (at, side)))
      count_wall (self, level, at, side);
  }
}

static void
build_colour (TwGmmImport *self, guint colour, TwTile *tile)
{
  int number = TW_LOOK_NONE - 1 + (int) colour;

  if (colour > G_N_ELEMENTS (colours)) {
    self->losses[TW_GMM_LOST_UNKNOWN]++;
    return;
  }
  if (!tw_adventure_find_palette (self->adventure, number)) {
    TwPalette *palette = tw_palette_new (number, TW_LOOK_KEEP);

    tw_set_string (&palette->name, _ (colours[colour - 1].name));
    palette->colour = colours[colour - 1].colour;
    tw_adventure_put_palette (self->adventure, number, palette);
  }
  tw_tile_set (tile, TW_FIELD_PALETTE, number);
}

void
tw_gmm_build_tiles (TwGmmImport *self, TwGmmLevel *level, TwFloor *floor)
{
  TwRect bounds = tw_floor_get_bounds (floor);

  fill_barriers (self, level, bounds);
  move_floor_doors (self, level, bounds);
  TW_FOR_EACH_POINT (at, bounds) {
    TwGmmFloor code = tw_gmm_get_floor (level, at);
    const TwGmmFeature *feature = tw_gmm_get_feature (code);
    guint colour = *tw_gmm_cell (level, TW_GMM_COLOURS, at);
    TwTile *tile = tw_floor_edit (floor, at);

    if (code == TW_GMM_EMPTY)
      *tile = TW_TILE_ROCK;
    else if (colour)
      build_colour (self, colour, tile);
    if (feature && feature->field != TW_N_FIELDS) {
      tw_tile_set (tile, feature->field, feature->picture);
      tw_tile_set (tile, tw_field_get_place (feature->field), feature->place);
    } else if (!feature && code > TW_GMM_PLAIN && (code < TW_GMM_FLOOR_DOOR || code > TW_GMM_FLOOR_ONE_WAY_BACK)) {
      self->losses[TW_GMM_LOST_UNKNOWN]++;
    }
    self->losses[TW_GMM_LOST_TRAIL] += *tw_gmm_cell (level, TW_GMM_TRAIL, at) != 0;
    build_sides (self, level, at, tile);
  }
}
