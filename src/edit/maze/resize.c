#include "edit/maze/resize.h"

#include "edit/maze/gate-follow.h"
#include "model/maze/note.h"
#include "model/maze/placed-row.h"

TwPoint
tw_resize_get_shift (const TwResize *self, const TwFloor *floor)
{
  return (TwPoint){ (self->width - floor->width) * self->anchor.x / 2,
                    (self->height - floor->height) * self->anchor.y / 2 };
}

static gboolean
is_drawn (const TwFloor *floor, TwPoint at, TwGround ground)
{
  TwTile tile = *tw_floor_get (floor, at);

  if (tw_tile_is_solid (&tile) != (ground == TW_GROUND_ROCK) || tw_floor_get_note (floor, at) ||
      tw_floor_find_placed (floor, at, NULL))
    return TRUE;
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    if (tw_floor_get_gate (floor, at, side))
      return TRUE;
    if (tw_tile_get_side (&tile, side) == TW_EDGE_WALL &&
        (ground == TW_GROUND_ROCK || !tw_floor_contains (floor, tw_point_step (at, side))))
      tw_tile_set_side (&tile, side, TW_EDGE_NOTHING);
  }
  tw_tile_set (&tile, TW_FIELD_SOLID, FALSE);
  return !tw_tile_equal (tile, (TwTile){ { 0 } });
}

void
tw_resize_count_cut (const TwResize *self, const TwFloor *floor, int *n_tiles, int *n_drawn)
{
  TwPoint shift = tw_resize_get_shift (self, floor);
  TwRect kept = { -shift.x, -shift.y, self->width, self->height };
  TwRect bounds = tw_floor_get_bounds (floor);
  TwGround ground = tw_floor_guess_ground (floor);

  *n_tiles = *n_drawn = 0;
  TW_FOR_EACH_POINT (at, bounds) {
    if (!tw_rect_contains (kept, at)) {
      *n_tiles += 1;
      *n_drawn += is_drawn (floor, at, ground);
    }
  }
}

/* Settles the edge between a kept tile and the new one beside it. */
static void
mend_seam (const TwResize *self, TwFloor *floor, TwPoint at, TwSide side)
{
  const TwTile *tile = tw_floor_get (floor, at);
  TwEdge edge = tw_tile_get_side (tile, side);
  gboolean old_rock = tw_tile_is_solid (tile);
  gboolean new_rock = self->new_space == TW_NEW_SPACE_ROCK;

  if (old_rock != new_rock && edge == TW_EDGE_NOTHING)
    edge = TW_EDGE_WALL;
  else if (!old_rock && self->new_space == TW_NEW_SPACE_JOINED && edge == TW_EDGE_WALL &&
           !tw_floor_get_gate (floor, at, side))
    edge = TW_EDGE_NOTHING;
  tw_floor_set_edge (floor, at, side, edge);
}

/* Where the new rim of a floor that does not wrap cuts a way off. */
static void
close_rim (TwFloor *floor, TwPoint at, TwSide side)
{
  TwTile *tile = tw_floor_edit (floor, at);

  if (tw_edge_is_passable (tw_tile_get_side (tile, side)))
    tw_tile_set_side (tile, side, tw_tile_is_solid (tile) ? TW_EDGE_NOTHING : TW_EDGE_WALL);
  tw_floor_put_gate (floor, at, side, NULL);
}

static void
shift_notes (TwFloor *floor, TwPoint shift)
{
  g_autoptr (GPtrArray) notes = floor->notes;

  floor->notes = tw_part_list_new ();
  for (guint i = 0; i < notes->len; i++) {
    const TwNote *note = notes->pdata[i];
    TwPoint to = { note->at.x + shift.x, note->at.y + shift.y };

    if (tw_floor_contains (floor, to))
      tw_floor_put_note (floor, to, note);
  }
}

static void
shift_placed (TwFloor *floor, TwPoint shift)
{
  g_autoptr (GPtrArray) list = floor->placed;

  floor->placed = tw_part_list_new ();
  for (guint i = 0; i < list->len; i++) {
    const TwPlacedRow *placed = list->pdata[i];
    TwPoint to = { placed->at.x + shift.x, placed->at.y + shift.y };

    if (tw_floor_contains (floor, to))
      tw_floor_add_placed (floor, to, placed, NULL);
  }
}

void
tw_resize_apply (const TwResize *self, TwFloor *floor)
{
  TwPoint shift = tw_resize_get_shift (self, floor);
  TwRect old = { shift.x, shift.y, floor->width, floor->height };
  g_autoptr (TwFloor) resized = tw_floor_new_blank (NULL, self->width, self->height);
  TwRect bounds = tw_floor_get_bounds (resized);
  TwTile *old_tiles = floor->tiles;
  GPtrArray *old_gates = floor->gates;

  resized->wrap = floor->wrap;
  tw_gates_copy (resized, floor, NULL, shift);
  TW_FOR_EACH_POINT (at, bounds) {
    if (tw_rect_contains (old, at))
      *tw_floor_edit (resized, at) = *tw_floor_get (floor, (TwPoint){ at.x - shift.x, at.y - shift.y });
    else if (self->new_space == TW_NEW_SPACE_ROCK)
      *tw_floor_edit (resized, at) = TW_TILE_ROCK;
  }

  TW_FOR_EACH_POINT (at, bounds) {
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      TwPoint next = tw_point_step (at, side);
      gboolean was_rim = tw_rect_contains (old, at) && !tw_rect_contains (old, next);

      if (tw_rect_contains (bounds, next)) {
        if (was_rim)
          mend_seam (self, resized, at, side);
      } else if (!was_rim && !floor->wrap) {
        close_rim (resized, at, side);
      }
    }
  }

  floor->tiles = resized->tiles;
  floor->gates = resized->gates;
  floor->width = self->width;
  floor->height = self->height;
  resized->tiles = old_tiles;
  resized->gates = old_gates;
  shift_notes (floor, shift);
  shift_placed (floor, shift);
  tw_tracing_move (&floor->tracing, shift.x, shift.y);
}
