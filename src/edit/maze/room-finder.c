/* What a designer means by the room round a tile: its open floor, without the corridors that lead off it. */

#include "edit/maze/maze-tools.h"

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
