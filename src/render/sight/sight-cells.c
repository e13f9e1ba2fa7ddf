/* Turns the tiles that can be seen into cells: their textures, their light, and where shadow gathers. */

#include "render/sight/sight-frame.h"

/* How much of their height raised bars go up by, so that their tips still show. */
#define BARS_LIFT 0.84F

static int
wrap (int value, int size)
{
  return value - tw_floor_div (value, size) * size;
}

TwCell *
tw_sight_read_cell (TwSight *self, TwPoint at)
{
  TwPoint index =
    tw_rect_clamp ((TwRect){ 0, 0, TW_WINDOW_SIDE, TW_WINDOW_SIDE },
                   (TwPoint){ at.x - self->centre.x + TW_WINDOW_RADIUS, at.y - self->centre.y + TW_WINDOW_RADIUS });
  TwCell *cell = &self->window[index.y * TW_WINDOW_SIDE + index.x];

  if (cell->read == self->frame)
    return cell;
  cell->read = self->frame;
  cell->at = at;
  cell->home = self->floor->wrap ? (TwPoint){ wrap (at.x, self->floor->width), wrap (at.y, self->floor->height) } : at;
  cell->exists = tw_floor_contains (self->floor, cell->home);
  cell->tile = (TwTile){ 0 };
  if (cell->exists) {
    cell->tile = cell->drawn = tw_tile_merge (cell->tile, *tw_floor_get (self->floor, cell->home), self->shown);
    tw_sight_show_gates (self, cell);
    g_ptr_array_add (self->read, cell);
  }
  return cell;
}

static TwCell *
read_neighbour (TwSight *self, const TwCell *cell, TwSide side)
{
  return tw_sight_read_cell (self, tw_point_step (cell->at, side));
}

/* Rock has no sides of its own, and from inside it more rock hides nothing. */
static TwEdge
get_edge (const TwCell *cell, TwSide side)
{
  return tw_tile_is_solid (&cell->tile) ? TW_EDGE_NOTHING : tw_tile_get_side (&cell->tile, side);
}

static gboolean
is_rock_behind (TwSight *self, const TwCell *cell, TwSide side)
{
  return !tw_tile_is_solid (&cell->tile) && tw_tile_is_solid (&read_neighbour (self, cell, side)->tile);
}

static gboolean
is_opaque (TwSight *self, const TwCell *cell, TwSide side)
{
  TwEdge edge = get_edge (cell, side);

  return edge == TW_EDGE_WALL || edge == TW_EDGE_DOOR || is_rock_behind (self, cell, side);
}

void
tw_pile_add_exhibit (TwPile *pile, int index, const TwExhibit *exhibit)
{
  if (exhibit->thing.kind && exhibit->prop != TW_NO_PROP) {
    pile->pictures[index] = TW_PICTURE_PROP + exhibit->prop;
    pile->mark = exhibit->mark + 1;
  }
}

static gboolean
is_face (TwFace face, const TwCell *cell, TwSide side)
{
  return face.side == side && tw_point_equal (face.tile, cell->home);
}

static gboolean
is_opening (TwSight *self, const TwCell *cell, TwSide side)
{
  return self->scene.openness > 0 &&
         (is_face (self->scene.opening, cell, side) ||
          is_face (self->scene.opening, read_neighbour (self, cell, side), tw_side_opposite (side)));
}

static void
prepare_side (TwSight *self, TwCell *cell, TwSide side)
{
  const TwTile *tile = &cell->tile;
  int palette = (int) tw_tile_get (tile, TW_FIELD_PALETTE);
  TwEdge edge = get_edge (cell, side);
  gboolean opaque = is_opaque (self, cell, side), opening = is_opening (self, cell, side);
  TwEdge raised = opaque ? TW_EDGE_NOTHING : cell->raised[side];
  TwPile pile = TW_PILE_OF (opaque ? TW_SLOT_WALL : TW_PICTURE_NONE);

  if (raised == TW_EDGE_WALL)
    pile.pictures[0] = cell->lifts[side] < 1 ? TW_SLOT_WALL : TW_PICTURE_PROP + TW_PROP_BREACH;
  if (raised == TW_EDGE_GRID)
    cell->lifts[side] *= BARS_LIFT;
  else if (raised == TW_EDGE_NOTHING || cell->lifts[side] >= 1)
    cell->lifts[side] = 0;

  if (edge == TW_EDGE_DOOR)
    pile.pictures[1] = TW_SLOT_DOOR;
  else if (edge == TW_EDGE_GRID || raised == TW_EDGE_GRID)
    pile.pictures[1] = TW_SLOT_GRID + tw_tile_get (tile, TW_FIELD_GRID_TEXTURE);
  if (tw_tile_get (tile, TW_FIELD_WALL_MASK_SIDES) & 1U << side)
    pile.pictures[2] = TW_SLOT_WALL_MASK + tw_tile_get (tile, TW_FIELD_WALL_MASK);
  tw_pile_add_exhibit (&pile, 3, &cell->exhibits[side]);
  cell->marks |= (guint) (pile.pictures[3] == TW_PICTURE_PROP + TW_PROP_WAY_OUT) << side;
  if (is_face (self->scene.marked, cell, side)) {
    pile.pictures[4] = TW_PICTURE_MARK;
    cell->marks |= 1U << side;
  }
  cell->faces[side] = tw_textures_get (self->textures, palette, pile);
  cell->opacities[side] = opening ? 1 - (float) self->scene.openness : 1;
  cell->walls |= (guint) opaque << side;
  cell->blinds |= (guint) (opaque && !opening) << side;
}

static const TwTexture *
get_flat (TwSight *self, TwCell *cell, int slot)
{
  const TwTile *tile = &cell->tile;
  TwPile pile = TW_PILE_OF (tw_tile_is_solid (tile) ? TW_SLOT_WALL : slot);

  if (tw_tile_get (tile, TW_FIELD_FLAT_MASK_PLACE) & (slot == TW_SLOT_FLOOR ? 1 : 2))
    pile.pictures[1] = TW_SLOT_FLAT_MASK + tw_tile_get (tile, TW_FIELD_FLAT_MASK);
  if (tw_tile_get (tile, TW_FIELD_BOUNCE))
    pile.pictures[2] = TW_PICTURE_BOUNCE;
  if (slot == TW_SLOT_FLOOR)
    tw_pile_add_exhibit (&pile, 3, &cell->exhibits[TW_ON_FLOOR]);
  if (slot == TW_SLOT_FLOOR && is_face (self->scene.marked, cell, TW_N_SIDES)) {
    pile.pictures[4] = TW_PICTURE_MARK;
    cell->marks |= 1U << TW_N_SIDES;
  }
  return tw_textures_get (self->textures, (int) tw_tile_get (tile, TW_FIELD_PALETTE), pile);
}

/* The neighbour that light can come from, or NULL. */
static TwCell *
look_through (TwSight *self, const TwCell *cell, TwSide side)
{
  return cell && !is_opaque (self, cell, side) ? read_neighbour (self, cell, side) : NULL;
}

static gboolean
is_lit (const TwCell *cell)
{
  return cell && tw_tile_get (&cell->tile, TW_FIELD_LIGHT) &&
         tw_tile_get (&cell->tile, TW_FIELD_FILLING) != TW_FILLING_DARKNESS;
}

static void
take_lamps (TwSight *self, TwCell *cell, TwCell *from)
{
  if (!from)
    return;
  tw_sight_find_own_lamps (self, from);
  for (int i = 0; i < from->n_own_lamps && cell->n_lamps < TW_MAX_LAMPS; i++) {
    TwLamp *lamp = &cell->lamps[cell->n_lamps++];

    *lamp = from->own_lamps[i];
    lamp->at.x += (float) (from->at.x - cell->at.x);
    lamp->at.y += (float) (from->at.y - cell->at.y);
  }
}

/* Corner n lies between side n and the side before it. */
static void
prepare_corner (TwSight *self, TwCell *cell, TwSide side)
{
  TwSide before = (side + 3) % TW_N_SIDES;
  TwCell *ahead = look_through (self, cell, side), *beside = look_through (self, cell, before);
  TwCell *by_ahead = look_through (self, ahead, before), *by_beside = look_through (self, beside, side);
  TwCell *across = by_ahead ? by_ahead : by_beside;

  cell->lit[side] = (float) (is_lit (cell) || is_lit (ahead) || is_lit (beside) || is_lit (across));
  cell->posts |= (guint) (ahead && beside && !(by_ahead && by_beside)) << side;
  take_lamps (self, cell, across);
}

const TwCell *
tw_sight_prepare_cell (TwSight *self, TwPoint at)
{
  TwCell *cell = tw_sight_read_cell (self, at);
  guint filling = tw_tile_get (&cell->tile, TW_FIELD_FILLING);

  if (cell->prepared == self->frame || !cell->exists)
    return cell;
  cell->prepared = self->frame;
  cell->blinds = cell->walls = cell->posts = cell->marks = 0;
  cell->n_lamps = 0;
  cell->haze = filling ? &self->hazes[filling] : NULL;
  tw_sight_find_exhibits (self, cell);
  cell->floor = get_flat (self, cell, TW_SLOT_FLOOR);
  cell->ceiling = get_flat (self, cell, TW_SLOT_CEILING);
  take_lamps (self, cell, cell);
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    prepare_side (self, cell, side);
    take_lamps (self, cell, look_through (self, cell, side));
  }
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    prepare_corner (self, cell, side);
  tw_sight_find_shadows (self, cell);
  g_ptr_array_add (self->seen, cell);
  return cell;
}
