#include "edit/maze/carve.h"

#include "edit/maze/gate-follow.h"

static gboolean
is_open (const TwTile *tile)
{
  return tile && !tw_tile_is_solid (tile);
}

static gboolean
has_fitting (const TwTile *tile, TwSide side)
{
  return tile && (tw_tile_get_side (tile, side) == TW_EDGE_DOOR || tw_tile_get_side (tile, side) == TW_EDGE_GRID);
}

/* Walls each side of the edge that has nothing. A door or grid on the far side alone, facing what was rock, comes
 * through instead, so that digging never makes a one-way edge. */
static void
close_edge (TwFloor *floor, TwPoint at, TwSide side)
{
  const TwTile *tile = tw_floor_get (floor, at);
  const TwTile *beyond = tw_floor_get_neighbour (floor, at, side);
  TwEdge near = tw_tile_get_side (tile, side);
  TwEdge far = beyond ? tw_tile_get_side (beyond, tw_side_opposite (side)) : TW_EDGE_NOTHING;

  if (tw_tile_is_solid (tile) && is_open (beyond) && far != TW_EDGE_NOTHING)
    tw_floor_set_edge (floor, at, side, far);
  else if (near == TW_EDGE_NOTHING || far == TW_EDGE_NOTHING)
    tw_floor_set_edge (floor, at, side, MAX (TW_EDGE_WALL, MAX (near, far)));
}

void
tw_carve_open (TwFloor *floor, TwPoint at)
{
  if (!tw_floor_contains (floor, at) || is_open (tw_floor_get (floor, at)))
    return;
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    close_edge (floor, at, side);
  tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_SOLID, FALSE);
}

void
tw_carve_join (TwFloor *floor, TwPoint at, TwSide side)
{
  const TwTile *beyond;

  if (!tw_floor_contains (floor, at) || !is_open (tw_floor_get (floor, at)))
    return;
  beyond = tw_floor_get_neighbour (floor, at, side);
  if (is_open (beyond) && !has_fitting (tw_floor_get (floor, at), side) &&
      !has_fitting (beyond, tw_side_opposite (side)) && !tw_floor_get_gate (floor, at, side))
    tw_floor_set_edge (floor, at, side, TW_EDGE_NOTHING);
}

void
tw_carve_fill (TwFloor *floor, TwPoint at)
{
  if (!tw_floor_contains (floor, at) || !is_open (tw_floor_get (floor, at)))
    return;
  tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_SOLID, TRUE);
  tw_gates_clear (floor, at);
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    tw_floor_set_edge (floor, at, side,
                       is_open (tw_floor_get_neighbour (floor, at, side)) ? TW_EDGE_WALL : TW_EDGE_NOTHING);
}

void
tw_carve_erase (TwFloor *floor, TwPoint at)
{
  if (!tw_floor_contains (floor, at))
    return;
  tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_SOLID, FALSE);
  tw_gates_clear (floor, at);
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    tw_floor_set_edge (floor, at, side,
                       is_open (tw_floor_get_neighbour (floor, at, side)) ? TW_EDGE_NOTHING : TW_EDGE_WALL);
}

static void
remove_inner_gates (TwFloor *floor, TwRect room)
{
  for (guint i = floor->gates->len; i-- > 0;) {
    const TwGate *gate = floor->gates->pdata[i];

    if (tw_rect_contains (room, gate->at) && tw_rect_contains (room, tw_point_step (gate->at, gate->side)))
      g_ptr_array_remove_index (floor->gates, i);
  }
}

void
tw_carve_room (TwFloor *floor, TwRect room, gboolean keep_inner_walls)
{
  TwTile cleared = tw_field_get_mask (TW_FIELD_SOLID);
  TwRect inside;

  room = tw_rect_intersect (room, tw_floor_get_bounds (floor));
  inside = tw_rect_grow (room, -1);
  for (TwSide side = 0; !keep_inner_walls && side < TW_N_SIDES; side++)
    tw_tile_set_side (&cleared, side, TW_N_EDGES - 1);
  if (!keep_inner_walls)
    remove_inner_gates (floor, room);

  /* The rim's sides first, while it can still be told which tiles were rock. */
  TW_FOR_EACH_POINT (at, room) {
    for (TwSide side = 0; !tw_rect_contains (inside, at) && side < TW_N_SIDES; side++) {
      if (!tw_rect_contains (room, tw_point_step (at, side)))
        close_edge (floor, at, side);
      else if (!keep_inner_walls)
        tw_floor_set_edge (floor, at, side, TW_EDGE_NOTHING);
    }
  }
  TW_FOR_EACH_POINT (at, room) {
    TwTile *tile = tw_floor_edit (floor, at);

    if (tw_rect_contains (inside, at))
      *tile = tw_tile_merge (*tile, (TwTile){ 0 }, cleared);
    else
      tw_tile_set (tile, TW_FIELD_SOLID, FALSE);
  }
}
