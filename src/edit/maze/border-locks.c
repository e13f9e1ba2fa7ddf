#include "edit/maze/border-locks.h"

#include "base/error.h"
#include "edit/events/door-ops.h"
#include "edit/events/tile-rules.h"

static void
clear_half (gpointer half)
{
  tw_part_unref (((TwFarHalf *) half)->rules);
}

/* NULL if the edge has no far half. */
static TwEvent *
dup_far_half (const TwAdventure *adventure, TwSite edge, gboolean mirrors)
{
  TwSite far = tw_site_get_opposite (adventure, edge);

  if (tw_door_has_rules (adventure, far))
    return tw_door_dup_rules (adventure, far);
  if (!mirrors || !tw_door_has_rules (adventure, edge))
    return NULL;
  /* A door on a border is set down on both of its sides. */
  if (!tw_adventure_find_tile (adventure, far.at) ||
      (tw_door_get_side (adventure, edge) == TW_EDGE_DOOR && !tw_edge_is_passable (tw_door_get_side (adventure, far))))
    return tw_door_mirror_lock (adventure, edge);
  return NULL;
}

GArray *
tw_border_locks_list (const TwAdventure *adventure, int floor, const TwRegion *region, TwHalves which)
{
  GArray *halves = g_array_new (FALSE, FALSE, sizeof (TwFarHalf));
  TwRect bounds = tw_region_get_bounds (region);

  g_array_set_clear_func (halves, clear_half);
  TW_FOR_EACH_POINT (at, bounds) {
    for (TwSide side = 0; side < TW_N_SIDES && tw_region_contains (region, at); side++) {
      TwFarHalf half = { .edge = { tw_location (at, floor), side },
                         .is_inside = tw_region_contains (region, tw_point_step (at, side)) };

      if ((half.is_inside && !(which & TW_HALVES_INSIDE)) ||
          !(half.rules = dup_far_half (adventure, half.edge, (which & TW_HALVES_MIRRORED) != 0)))
        continue;
      half.look = tw_door_get_side (adventure, half.edge);
      g_array_append_val (halves, half);
    }
  }
  return halves;
}

gboolean
tw_border_locks_attach (TwAdventure *adventure, const TwFarHalf *half, GError **error)
{
  TwSite edge = half->edge, far;
  g_autoptr (TwEvent) there = NULL;
  gboolean has_tile;

  if (!tw_adventure_find_tile (adventure, edge.at))
    return TRUE;
  far = tw_site_get_opposite (adventure, edge);
  has_tile = tw_adventure_find_tile (adventure, far.at) != NULL;
  if (has_tile && half->is_inside &&
      tw_point_equal (tw_location_get_point (far.at), tw_point_step (tw_location_get_point (edge.at), edge.side)))
    return TRUE;
  tw_door_draw (adventure, edge, half->look, half->look);
  if (has_tile && !tw_door_has_rules (adventure, far))
    return tw_tile_add_rules (adventure, far.at, half->rules, error);
  /* There is a half already only where the tiles' two ends meet, round a floor that wraps. */
  there = has_tile ? tw_door_dup_rules (adventure, far) : tw_door_mirror_lock (adventure, edge);
  return tw_member_equal (TW_MEMBER_LIST, there->rules, half->rules->rules) ||
         tw_fail (error, TW_ERROR_INVALID,
                  _ ("A door would lose the rules of its far side at the floor’s rim. Leave a tile beyond it."));
}

gboolean
tw_border_locks_remove (TwAdventure *adventure, int floor, const TwRegion *region, GError **error)
{
  g_autoptr (GArray) halves = tw_border_locks_list (adventure, floor, region, 0);

  for (guint i = 0; i < halves->len; i++) {
    TwSite far = tw_site_get_opposite (adventure, g_array_index (halves, TwFarHalf, i).edge);

    if (!tw_region_contains (region, tw_location_get_point (far.at)) && !tw_door_strip_side (adventure, far, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_border_locks_carry (TwAdventure *adventure, const TwAdventure *source, int source_floor, const TwTileMove *move,
                       GError **error)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, move->to_floor);
  TwRect bounds = tw_region_get_bounds (move->region);
  gboolean may_overhang = MAX (bounds.width, bounds.height) > MIN (floor->width, floor->height);
  g_autoptr (GArray) halves = tw_border_locks_list (source, source_floor, move->region,
                                                    TW_HALVES_MIRRORED | (may_overhang ? TW_HALVES_INSIDE : 0));

  for (guint i = 0; i < halves->len; i++) {
    TwFarHalf half = g_array_index (halves, TwFarHalf, i);
    TwLocation was = tw_site_get_opposite (source, half.edge).at;
    g_autoptr (TwEvent) rules = NULL;

    half.edge.at.floor = was.floor = move->from_floor;
    half.edge.at = tw_relink_follow (adventure, move, half.edge.at, &half.edge.side);
    if (half.edge.at.floor == TW_NO_FLOOR)
      continue;
    half.rules = rules =
      tw_relink_carry (adventure, move, half.rules, was, tw_site_get_opposite (adventure, half.edge).at);
    if (!tw_border_locks_attach (adventure, &half, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
tw_border_locks_grow (TwAdventure *adventure, int floor, TwRect old, GError **error)
{
  TW_FOR_EACH_POINT (at, old) {
    for (TwSite edge = { tw_location (at, floor), 0 }; edge.side < TW_N_SIDES; edge.side++) {
      TwLocation beyond = tw_location (tw_point_step (at, edge.side), floor);
      g_autoptr (TwEvent) rules = NULL;

      if (tw_rect_contains (old, tw_location_get_point (beyond)) || !tw_adventure_find_tile (adventure, beyond))
        continue;
      rules = tw_door_mirror_lock (adventure, edge);
      if (!tw_tile_add_rules (adventure, beyond, rules, error))
        return FALSE;
    }
  }
  return TRUE;
}
