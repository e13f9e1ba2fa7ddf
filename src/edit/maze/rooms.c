/* Rooms as a designer sees them: open floor without the corridors that lead off it, which it keeps when it is moved. */

#include "edit/maze/maze-tools.h"

#include "edit/maze/carve.h"
#include "model/events/event-words.h"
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

static gboolean
leads_through (const TwFloor *floor, TwPoint at, TwSide side)
{
  return is_open (floor, at) &&
         (tw_tile_get_side (tw_floor_get (floor, at), side) != TW_EDGE_WALL || tw_floor_get_gate (floor, at, side));
}

/* Whether a door, a gate or an opening one tile wide leads out of a region there, and back. */
static gboolean
is_doorway (const TwFloor *floor, const TwRegion *region, TwPoint at, TwSide side)
{
  TwPoint outside = tw_point_step (at, side);

  return tw_region_contains (region, at) && !tw_region_contains (region, outside) && leads_through (floor, at, side) &&
         leads_through (floor, outside, tw_side_opposite (side)) &&
         !spread_wide (at, side, &outside, &(Room){ .floor = floor });
}

/* A corridor's new stretch runs out of the room's `side`, across until it is in line with its old mouth, and on to it.
 */
static TwSide
head_for (TwPoint at, TwSide side, TwPoint mouth)
{
  if (side % 2)
    return at.y == mouth.y ? side : at.y < mouth.y ? TW_SIDE_SOUTH : TW_SIDE_NORTH;
  return at.x == mouth.x ? side : at.x < mouth.x ? TW_SIDE_EAST : TW_SIDE_WEST;
}

/* Whether only rock lies on that way. */
static gboolean
can_dig (const TwFloor *floor, TwPoint from, TwSide side, TwPoint mouth)
{
  TwPoint at = tw_point_step (from, side);

  while (tw_floor_contains (floor, at) && !is_open (floor, at))
    at = tw_point_step (at, head_for (at, side, mouth));
  return is_open (floor, from) && tw_point_equal (at, mouth);
}

static void
dig (TwFloor *floor, TwPoint at, TwSide side, TwPoint mouth, guint layers)
{
  for (TwSide way = side; !tw_point_equal (at, mouth); way = head_for (at, side, mouth)) {
    TwPoint next = tw_point_step (at, way);

    if (layers & TW_LAYER_BIT (TW_LAYER_PALETTE))
      tw_tile_set (tw_floor_edit (floor, next), TW_FIELD_PALETTE,
                   tw_tile_get (tw_floor_get (floor, mouth), TW_FIELD_PALETTE));
    tw_carve_open (floor, next);
    tw_carve_join (floor, at, way);
    at = next;
  }
}

static gboolean
faces_rock (const TwFloor *floor, TwPoint at, TwSide side)
{
  return is_open (floor, at) && !is_open (floor, tw_point_step (at, side));
}

static gboolean
holds_back_rock (const TwFloor *floor, const TwRegion *region, TwPoint at, TwSide side)
{
  return tw_region_contains (region, at) && !tw_region_contains (region, tw_point_step (at, side)) &&
         faces_rock (floor, at, side) && !leads_through (floor, at, side);
}

/* Such a lock stays with its tile, so its door cannot leave that. */
static gboolean
has_lock_of_rules (const TwAdventure *adventure, TwLocation at, TwSide side)
{
  const TwEvent *near = tw_adventure_get_event_at (adventure, at);
  const TwEvent *far = tw_adventure_get_event_at (adventure, tw_adventure_step (adventure, at, side));

  return (near && tw_event_get_locked_sides (near)) || (far && tw_event_get_locked_sides (far));
}

/* Moves a door or a gate along a wall, from where it now faces rock. */
static void
slide_door (TwFloor *floor, TwPoint from, TwPoint to, TwSide side)
{
  TwEdge edge = tw_tile_get_side (tw_floor_get (floor, from), side);
  const TwGate *found = tw_floor_get_gate (floor, from, side);
  g_autoptr (TwGate) gate = found ? tw_part_ref (found) : NULL;

  tw_floor_put_gate (floor, from, side, NULL);
  tw_floor_set_edge (floor, from, side, TW_EDGE_WALL);
  tw_floor_set_edge (floor, to, side, edge);
  tw_floor_put_gate (floor, to, side, gate);
}

void
tw_maze_rejoin_room (TwAdventure *adventure, int index, const TwAdventure *source, const TwRegion *region,
                     TwPoint corner, guint layers)
{
  const TwFloor *before = tw_adventure_get_floor (source, index);
  TwFloor *floor = tw_adventure_edit_floor (adventure, index);
  TwRect bounds = tw_region_get_bounds (region);
  TwPoint by = { corner.x - bounds.x, corner.y - bounds.y };

  TW_FOR_EACH_POINT (at, bounds) {
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      /* The room's tile that has come in line with the corridor, where it was and where it is. */
      TwPoint was = side % 2 ? (TwPoint){ at.x, at.y - by.y } : (TwPoint){ at.x - by.x, at.y };
      TwPoint now = { was.x + by.x, was.y + by.y }, door = { at.x + by.x, at.y + by.y };
      TwPoint mouth = tw_point_step (at, side);

      if (!is_doorway (before, region, at, side))
        continue;
      if (holds_back_rock (before, region, was, side) && can_dig (floor, now, side, mouth) &&
          faces_rock (floor, door, side) && !has_lock_of_rules (source, tw_location (at, index), side)) {
        slide_door (floor, door, now, side);
        door = now;
      }
      if (can_dig (floor, door, side, mouth))
        dig (floor, door, side, mouth, layers);
    }
  }
}
