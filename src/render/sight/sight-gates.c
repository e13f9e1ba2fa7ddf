/* Shows gates as they stand, by changing the sides of the cells beside them. */

#include "render/sight/sight-frame.h"

static guint
stamp_parts (guint stamp, const GPtrArray *parts)
{
  for (guint i = 0; i < parts->len; i++)
    stamp = stamp * 1000003 + ((const TwPart *) parts->pdata[i])->stamp;
  return stamp * 1000003 + parts->len;
}

guint
tw_sight_stamp_gates (const TwSightScene *scene)
{
  const GPtrArray *gates = tw_adventure_get_floor (scene->adventure, scene->camera.floor)->gates;
  guint stamp;

  if (!scene->props || gates->len == 0)
    return 0;
  stamp = stamp_parts (stamp_parts (stamp_parts (1, gates), scene->adventure->keys), scene->adventure->start_keys);
  for (guint i = 0; scene->game && i < gates->len; i++)
    stamp = stamp * 1000003 + tw_game_view_gate (scene->game, scene->camera.floor, gates->pdata[i]);
  return stamp;
}

/* Without a game, the adventure is packed to start one, which the stamp makes rare. */
void
tw_sight_find_gates (TwSight *self)
{
  const TwSightScene *scene = &self->scene;
  guint stamp = tw_sight_stamp_gates (scene), count = scene->props ? self->floor->gates->len : 0;
  g_autoptr (TwPack) pack = NULL;
  g_autoptr (TwGame) start = NULL;

  if (stamp == self->gates_stamp && count == self->gates->len)
    return;
  self->gates_stamp = stamp;
  g_byte_array_set_size (self->gates, count);
  if (count > 0 && !scene->game) {
    pack = tw_pack_new (scene->adventure);
    start = tw_game_new (pack);
  }
  for (guint i = 0; i < count; i++)
    self->gates->data[i] =
      tw_game_view_gate (start ? start : scene->game, scene->camera.floor, self->floor->gates->pdata[i]);
}

/* What hung on a wall goes with it. */
static void
remove_side (TwTile *tile, TwSide side)
{
  tw_tile_set_side (tile, side, TW_EDGE_NOTHING);
  tw_tile_set (tile, TW_FIELD_WALL_MASK_SIDES, tw_tile_get (tile, TW_FIELD_WALL_MASK_SIDES) & ~(1U << side));
}

void
tw_sight_show_gates (const TwSight *self, TwCell *cell)
{
  for (TwSide side = 0; self->gates->len && !tw_tile_is_solid (&cell->tile) && side < TW_N_SIDES; side++) {
    int index = tw_floor_find_gate (self->floor, cell->home, side);
    TwPlayGate state = index < 0 ? TW_PLAY_NO_GATE : self->gates->data[index];
    TwEdge edge = tw_tile_get_side (&cell->tile, side);

    if (state == TW_PLAY_GATE_OPEN && !tw_edge_is_passable (edge))
      remove_side (&cell->tile, side);
    else if (edge == TW_EDGE_NOTHING && (state == TW_PLAY_GATE_SHUT || state == TW_PLAY_GATE_HIDDEN))
      tw_tile_set_side (&cell->tile, side, state == TW_PLAY_GATE_SHUT ? TW_EDGE_GRID : TW_EDGE_WALL);
    if (state == TW_PLAY_GATE_SHUT &&
        (edge == TW_EDGE_DOOR || ((const TwGate *) self->floor->gates->pdata[index])->spends))
      cell->locks |= 1U << side;
  }
}
