/* Rooms as a designer sees them: open floor without the corridors that lead off it, which it keeps when it is moved. */

#include "edit/maze/maze-tools.h"

#include "edit/maze/carve.h"
#include "model/events/gate.h"

typedef struct {
  const TwFloor *floor;
  TwRegion *hall; /* what is at least two tiles wide */
  TwRect bounds;  /* of that */
} Room;

/* A step is wide if it runs along an open block of two tiles by two. */
static gboolean
spread_wide (TwPoint from, TwSide side, TwPoint *to, gpointer room)
{
  const TwFloor *floor = ((const Room *) room)->floor;
  TwPoint near, far;

  for (TwSide across = (side + 1) % 2; across < TW_N_SIDES; across += 2)
    if (tw_maze_spread (floor, from, side, to) && tw_maze_spread (floor, from, across, &near) &&
        tw_maze_spread (floor, *to, across, &far) && tw_maze_spread (floor, near, side, &far))
      return TRUE;
  return FALSE;
}

static gboolean
spread_open (TwPoint from, TwSide side, TwPoint *to, gpointer room)
{
  return tw_maze_spread (((const Room *) room)->floor, from, side, to);
}

static int
count_ways (Room *room, TwPoint at, TwSpreadFunc spread)
{
  int count = 0;
  TwPoint to;

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    count += spread (at, side, &to, room);
  return count;
}

static gboolean
spread_narrow (TwPoint from, TwSide side, TwPoint *to, gpointer room)
{
  return spread_open (from, side, to, room) && !count_ways (room, *to, spread_wide);
}

/* The hall, the gaps behind its pillars, and its alcoves. */
static gboolean
spread_in_room (TwPoint from, TwSide side, TwPoint *to, gpointer user_data)
{
  Room *room = user_data;

  if (!spread_narrow (from, side, to, room))
    return spread_open (from, side, to, room) && tw_region_contains (room->hall, *to);
  return tw_rect_contains (room->bounds, *to) || count_ways (room, *to, spread_open) == 1;
}

TwRegion *
tw_maze_find_room (const TwFloor *floor, TwPoint at)
{
  Room room = { .floor = floor };
  g_autoptr (TwRegion) hall = NULL;

  if (tw_tile_is_solid (tw_floor_get (floor, at)))
    return tw_region_flood (floor->width, floor->height, at, spread_open, &room);
  if (!count_ways (&room, at, spread_wide))
    return tw_region_flood (floor->width, floor->height, at, spread_narrow, &room);
  room.hall = hall = tw_region_flood (floor->width, floor->height, at, spread_wide, &room);
  room.bounds = tw_region_get_bounds (hall);
  return tw_region_flood (floor->width, floor->height, at, spread_in_room, &room);
}

static gboolean
is_open (const TwFloor *floor, TwPoint at)
{
  return tw_floor_contains (floor, at) && !tw_tile_is_solid (tw_floor_get (floor, at));
}

/* Whether a door, a gate or an opening one tile wide leads out of a region there. */
static gboolean
is_doorway (const TwFloor *floor, const TwRegion *region, TwPoint at, TwSide side)
{
  TwPoint outside = tw_point_step (at, side);

  return tw_region_contains (region, at) && !tw_region_contains (region, outside) && is_open (floor, at) &&
         is_open (floor, outside) && !spread_wide (at, side, &outside, &(Room){ .floor = floor }) &&
         (tw_tile_get_side (tw_floor_get (floor, at), side) != TW_EDGE_WALL || tw_floor_get_gate (floor, at, side));
}

/* Digs from where a doorway was to where it is now, if that is straight back through rock. */
static void
stretch (TwFloor *floor, TwPoint was, TwPoint now, TwSide side)
{
  TwPoint mouth = tw_point_step (was, side), at = now;

  do
    at = tw_point_step (at, side);
  while (tw_floor_contains (floor, at) && !is_open (floor, at));
  if (!tw_point_equal (at, mouth) || !is_open (floor, now))
    return;
  for (at = now; !tw_point_equal (at, mouth); at = tw_point_step (at, side)) {
    if (!is_open (floor, tw_point_step (at, side)))
      tw_tile_set (tw_floor_edit (floor, tw_point_step (at, side)), TW_FIELD_PALETTE,
                   tw_tile_get (tw_floor_get (floor, mouth), TW_FIELD_PALETTE));
    tw_carve_open (floor, tw_point_step (at, side));
    tw_carve_join (floor, at, side);
  }
}

void
tw_maze_rejoin_room (TwFloor *floor, const TwFloor *before, const TwRegion *region, TwPoint corner)
{
  TwRect bounds = tw_region_get_bounds (region);
  TwPoint by = { corner.x - bounds.x, corner.y - bounds.y };

  TW_FOR_EACH_POINT (at, bounds) {
    TwPoint came_from = { at.x - by.x, at.y - by.y };

    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      if (!is_doorway (before, region, at, side))
        continue;
      stretch (floor, at, (TwPoint){ at.x + by.x, at.y + by.y }, side);
      /* A wall that only held back rock gives way when it slides across a corridor's end. */
      if (tw_region_contains (region, came_from) && !tw_region_contains (region, tw_point_step (came_from, side)) &&
          !is_open (before, tw_point_step (came_from, side)) && tw_carve_is_clear (before, at, side))
        tw_carve_join (floor, at, side);
    }
  }
}
