#include "edit/maze/block.h"

#include "base/error.h"
#include "base/size-limits.h"
#include "edit/core/bring-rows.h"
#include "edit/core/bring.h"
#include "edit/events/tile-rules.h"
#include "edit/maze/block-keys.h"
#include "edit/maze/block-links.h"
#include "edit/maze/border-locks.h"
#include "edit/maze/carve.h"
#include "edit/maze/gate-follow.h"
#include "model/events/legend.h"
#include "model/events/relink.h"
#include "model/maze/note.h"
#include "model/maze/placed-row.h"

static const TwFloor *
get_floor (const TwBlock *self)
{
  return tw_adventure_get_floor (self->content, 0);
}

static TwPoint
shift (TwPoint at, TwPoint by)
{
  return (TwPoint){ at.x + by.x, at.y + by.y };
}

/* The block's events, with a stand-in for the floor that they land on and for each that they were copied among, so
 * that their destinations hold even if floors have moved since. */
static TwAdventure *
recall_source (const TwBlock *self, const TwFloor *target)
{
  TwAdventure *source = tw_part_duplicate (self->content);

  g_ptr_array_set_size (source->floors, 0);
  for (guint i = 0; i <= self->floor_ids->len; i++) {
    TwFloor *stand_in = tw_floor_new_blank ("", 1, 1);

    stand_in->part.id = i ? g_array_index (self->floor_ids, guint, i - 1) : target->part.id;
    g_ptr_array_add (source->floors, stand_in);
  }
  return source;
}

/* A copy that a paste in the same adventure will know for the original. */
static gpointer
copy_with_id (gconstpointer part)
{
  TwPart *copy = tw_part_duplicate (part);

  copy->id = ((const TwPart *) part)->id;
  return copy;
}

void
tw_block_copy_legend (TwAdventure *content, const TwAdventure *adventure, const TwTile *tile)
{
  const TwPalette *palette = tw_adventure_find_palette (adventure, (int) tw_tile_get (tile, TW_FIELD_PALETTE));
  const TwFilling *filling = tw_adventure_find_filling (adventure, (int) tw_tile_get (tile, TW_FIELD_FILLING));

  if (palette && !tw_adventure_find_palette (content, palette->number))
    tw_adventure_put_palette (content, palette->number, copy_with_id (palette));
  if (filling && !tw_adventure_find_filling (content, filling->number))
    tw_adventure_put_filling (content, filling->number, copy_with_id (filling));
}

/* A fight may name its set and map by number, so each keeps its place: after empty sets, and the maps before it. */
static void
copy_battlemap (TwAdventure *content, const TwAdventure *adventure, const TwBattlemapRef *ref)
{
  GPtrArray *sets = content->battlemap_sets;
  const TwBattlemapSet *from;
  GPtrArray *maps;
  int set, map;

  if (!tw_battlemap_ref_resolve (ref, adventure, &set, &map))
    return;
  from = tw_adventure_get_set (adventure, set);
  for (int i = (int) sets->len; i <= set; i++)
    g_ptr_array_add (sets, tw_battlemap_set_new (tw_adventure_get_set (adventure, i)->name, TW_ART_DUNGEON));
  if (tw_adventure_get_set (content, set)->part.id != from->part.id) {
    tw_part_unref (sets->pdata[set]);
    sets->pdata[set] = copy_with_id (from);
    g_ptr_array_set_size (tw_adventure_get_set (content, set)->maps, 0);
  }
  for (maps = tw_adventure_get_set (content, set)->maps; (int) maps->len <= map;)
    g_ptr_array_add (maps, tw_part_ref (from->maps->pdata[maps->len]));
}

static void
copy_battlemaps (TwAdventure *content, const TwAdventure *adventure)
{
  for (guint i = 0; i < content->events->len; i++)
    for (TwActionIter iter = { .event = content->events->pdata[i] }; tw_action_iter_next (&iter);)
      if (iter.action->kind == TW_ACTION_COMBAT)
        copy_battlemap (content, adventure, &iter.action->battlemap);
}

/* The keys that those layers of the tiles name. */
static GStrv
list_keys (const TwBlock *self, guint layers)
{
  g_autoptr (TwAdventure) users = tw_part_duplicate (self->content);

  g_ptr_array_set_size (users->keys, 0);
  g_ptr_array_set_size (users->start_keys, 0);
  if (!(layers & TW_LAYER_BIT (TW_LAYER_EVENTS)))
    g_ptr_array_set_size (users->events, 0);
  if (!(layers & TW_LAYER_BIT (TW_LAYER_WALLS)))
    g_ptr_array_set_size (users->floors, 0);
  return tw_adventure_list_keys (users);
}

static void
copy_keys (TwBlock *self, const TwAdventure *adventure)
{
  g_auto (GStrv) names = list_keys (self, TW_ALL_LAYERS);

  for (char **name = names; *name; name++)
    if (tw_adventure_find_key (adventure, *name))
      g_ptr_array_add (self->content->keys, tw_part_ref (tw_adventure_find_key (adventure, *name)));
}

static TwPoint
get_far_tile (const TwFarHalf *half)
{
  return tw_point_step (tw_location_get_point (half->edge.at), half->edge.side);
}

/* The tiles that hold a region and its far halves. */
static TwRect
find_bounds (const TwRegion *region, const GArray *halves)
{
  TwRect bounds = tw_region_get_bounds (region);

  for (guint i = 0; halves && i < halves->len; i++) {
    TwPoint far = get_far_tile (&g_array_index (halves, TwFarHalf, i));

    bounds = tw_rect_unite (bounds, tw_rect_from_corners (far, far));
  }
  return bounds;
}

/* FALSE if no event number is free for one. */
static gboolean
copy_halves (TwAdventure *content, const GArray *halves, TwRect bounds)
{
  for (guint i = 0; halves && i < halves->len; i++) {
    const TwFarHalf *half = &g_array_index (halves, TwFarHalf, i);
    TwPoint far = get_far_tile (half);

    if (!tw_tile_add_rules (content, (TwLocation){ far.x - bounds.x, far.y - bounds.y, 0 }, half->rules, NULL))
      return FALSE;
  }
  return TRUE;
}

/* NULL if the halves cannot be copied. */
static TwBlock *
copy (const TwAdventure *adventure, int floor_index, const TwRegion *region, const GArray *halves)
{
  const TwFloor *source = tw_adventure_get_floor (adventure, floor_index);
  TwRect bounds = find_bounds (region, halves);
  TwFloor *floor = tw_floor_new_blank (source->name, bounds.width, bounds.height);
  TwBlock *self = tw_clip_new (bounds.width, bounds.height);

  for (int i = 0; i < tw_adventure_count_floors (adventure); i++)
    g_array_append_vals (self->floor_ids, &tw_adventure_get_floor (adventure, i)->part.id, 1);
  g_ptr_array_add (self->content->floors, floor);
  TW_FOR_EACH_POINT (at, bounds) {
    TwPoint to = { at.x - bounds.x, at.y - bounds.y };
    const TwEvent *event = tw_adventure_get_event_at (adventure, tw_location (at, floor_index));

    if (!tw_region_contains (region, at))
      continue;
    tw_region_set (self->shape, to, TRUE);
    *tw_floor_edit (floor, to) = *tw_floor_get (source, at);
    tw_floor_put_note (floor, to, tw_floor_get_note (source, at));
    tw_floor_copy_placed (floor, to, source, at);
    tw_block_copy_legend (self->content, adventure, tw_floor_get (source, at));
    if (event && !tw_events_find (self->content->events, event->id))
      tw_events_put (self->content->events, event->id, tw_part_duplicate (event));
  }
  tw_gates_copy (floor, source, region, (TwPoint){ -bounds.x, -bounds.y });
  if (!copy_halves (self->content, halves, bounds)) {
    tw_clip_free (self);
    return NULL;
  }
  copy_battlemaps (self->content, adventure);
  tw_block_links_lift (self->content, floor_index, region, bounds);
  copy_keys (self, adventure);
  tw_gather_rows (self->content, adventure);
  return self;
}

TwBlock *
tw_block_copy (const TwAdventure *adventure, int floor_index, const TwRegion *region)
{
  return copy (adventure, floor_index, region, NULL);
}

TwBlock *
tw_block_copy_to_paste (const TwAdventure *adventure, int floor_index, const TwRegion *region, GError **error)
{
  g_autoptr (GArray) halves = tw_border_locks_list (adventure, floor_index, region, TW_HALVES_MIRRORED);
  g_autoptr (TwAdventure) rest = tw_part_duplicate (adventure);
  TwRect bounds = find_bounds (region, halves);
  TwBlock *self;

  if (MAX (bounds.width, bounds.height) > TW_MAX_SIDE) {
    g_set_error_literal (error, TW_ERROR, TW_ERROR_LIMIT,
                         _ ("A door on the selection’s border would lose the rules of its far side, since the copy "
                            "would be larger than any floor. Select fewer tiles."));
    return NULL;
  }
  if (!(self = copy (adventure, floor_index, region, halves))) {
    g_set_error_literal (error, TW_ERROR, TW_ERROR_LIMIT,
                         _ ("A door on the selection’s border would lose the rules of its far side, since the copy has "
                            "no room for another event. Select fewer tiles."));
    return NULL;
  }
  /* A key that is named outside only by the far halves is still the region's own. */
  tw_border_locks_remove (rest, floor_index, region, NULL);
  self->own_keys = tw_block_find_own_keys (self->content, rest, floor_index, region);
  return self;
}

void
tw_block_transform (TwBlock *self, TwTransform transform)
{
  g_autoptr (TwFloor) old = tw_part_ref (get_floor (self));
  g_autoptr (TwRegion) old_shape = self->shape;
  gboolean swaps = tw_transform_swaps_axes (transform);
  TwFloor *floor = tw_floor_new_blank (old->name, swaps ? old->height : old->width, swaps ? old->width : old->height);
  TwRect bounds = tw_floor_get_bounds (old);

  self->shape = tw_region_new (floor->width, floor->height);
  TW_FOR_EACH_POINT (at, bounds) {
    TwPoint to = tw_transform_point (transform, at, old->width, old->height);

    tw_region_set (self->shape, to, tw_region_contains (old_shape, at));
    *tw_floor_edit (floor, to) = tw_tile_transform (*tw_floor_get (old, at), transform);
    tw_floor_put_note (floor, to, tw_floor_get_note (old, at));
  }
  for (int i = 0; i < (int) old->placed->len; i++) {
    const TwPlacedRow *placed = tw_floor_get_placed (old, i);
    TwPoint to = tw_transform_point (transform, placed->at, old->width, old->height);

    tw_floor_add_placed (floor, to, placed, NULL)->facing = tw_transform_side (transform, placed->facing);
  }
  for (guint i = 0; i < old->gates->len; i++) {
    const TwGate *gate = old->gates->pdata[i];

    tw_floor_put_gate (floor, tw_transform_point (transform, gate->at, old->width, old->height),
                       tw_transform_side (transform, gate->side), gate);
  }
  g_ptr_array_set_size (self->content->floors, 0);
  g_ptr_array_add (self->content->floors, floor);
  tw_block_links_transform (self->content, bounds, transform);
}

gboolean
tw_block_turn_rules (TwBlock *self, TwTransform transform, GError **error)
{
  g_autoptr (TwRegion) all = tw_region_new (self->shape->width, self->shape->height);

  tw_region_set_rect (all, tw_region_get_grid (all), TRUE);
  return tw_relink_turn_rules (self->content, 0, all, transform, error);
}

/* Where the first tile of its floor goes. */
static TwPoint
get_origin (const TwBlock *self, TwPoint corner)
{
  TwRect bounds = tw_region_get_bounds (self->shape);

  return (TwPoint){ corner.x - bounds.x, corner.y - bounds.y };
}

TwRegion *
tw_block_get_footprint (const TwBlock *self, const TwFloor *floor, TwPoint corner)
{
  TwRegion *footprint = tw_region_new (floor->width, floor->height);
  TwRect grid = tw_region_get_grid (self->shape);
  TwPoint origin = get_origin (self, corner);

  TW_FOR_EACH_POINT (at, grid)
    tw_region_set (footprint, shift (at, origin), tw_region_contains (self->shape, at));
  return footprint;
}

/* Open floor is walled from rock and from the rim, and rock has no sides toward either. */
static void
mend_border (TwFloor *floor, TwPoint at, TwSide side)
{
  const TwTile *tile = tw_floor_get (floor, at);
  const TwTile *beyond = tw_floor_get_neighbour (floor, at, side);
  gboolean beyond_open = beyond && !tw_tile_is_solid (beyond);
  TwEdge edge = tw_tile_get_side (tile, side);
  const TwGate *gate = tw_floor_get_gate (floor, at, side);

  /* Where the block's two ends meet round a floor that wraps, the one with the gate decides. */
  if (gate && gate->side != side)
    return;
  if (edge == TW_EDGE_NOTHING && tw_tile_is_solid (tile) == beyond_open)
    edge = TW_EDGE_WALL;
  else if (tw_tile_is_solid (tile) && !beyond_open)
    edge = TW_EDGE_NOTHING;
  tw_floor_set_edge (floor, at, side, edge);
}

/* At its border the block's sides are set on the neighbours too, so that no edge becomes one-sided by accident. */
static void
place (const TwBlock *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers)
{
  TwFloor *floor = tw_adventure_edit_floor (adventure, floor_index);
  TwRect grid = tw_region_get_grid (self->shape);
  TwPoint origin = get_origin (self, corner);
  TwTile mask = tw_layers_get_mask (layers);
  g_autoptr (TwRegion) footprint = tw_block_get_footprint (self, floor, corner);

  TW_FOR_EACH_POINT (at, grid) {
    TwPoint to = shift (at, origin);

    if (!tw_region_contains (footprint, to))
      continue;
    *tw_floor_edit (floor, to) = tw_tile_merge (*tw_floor_get (floor, to), *tw_floor_get (get_floor (self), at), mask);
    if (layers & TW_LAYER_BIT (TW_LAYER_NOTES))
      tw_floor_put_note (floor, to, tw_floor_get_note (get_floor (self), at));
    if (layers & TW_LAYER_BIT (TW_LAYER_EVENTS))
      tw_floor_copy_placed (floor, to, get_floor (self), at);
    if (layers & TW_LAYER_BIT (TW_LAYER_WALLS))
      tw_gates_clear (floor, to);
  }
  if (layers & TW_LAYER_BIT (TW_LAYER_WALLS))
    tw_gates_copy (floor, get_floor (self), self->shape, origin);

  TW_FOR_EACH_POINT (at, grid) {
    TwPoint to = shift (at, origin);

    for (TwSide side = 0;
         layers & TW_LAYER_BIT (TW_LAYER_WALLS) && tw_region_contains (footprint, to) && side < TW_N_SIDES; side++)
      if (!tw_region_contains (footprint, tw_point_step (to, side)))
        mend_border (floor, to, side);
  }
}

/* The old locks of its border go, with the sides that they were on. */
static gboolean
unlock_border (const TwBlock *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers,
               GError **error)
{
  g_autoptr (TwRegion) footprint =
    tw_block_get_footprint (self, tw_adventure_get_floor (adventure, floor_index), corner);

  return !tw_layers_have_locks (layers) || tw_border_locks_remove (adventure, floor_index, footprint, error);
}

gboolean
tw_block_move (const TwBlock *self, TwAdventure *adventure, const TwAdventure *source, int source_floor,
               const TwTileMove *move, guint layers, GError **error)
{
  place (self, adventure, move->to_floor, move->to, layers);
  /* With both walls and events locked only the furniture moves, and links have nothing to follow. */
  if (!(layers & (TW_LAYER_BIT (TW_LAYER_WALLS) | TW_LAYER_BIT (TW_LAYER_EVENTS))))
    return TRUE;
  return tw_relink_move (adventure, move, error) &&
         unlock_border (self, adventure, move->to_floor, move->to, layers, error) &&
         (!tw_layers_have_locks (layers) || tw_border_locks_carry (adventure, source, source_floor, move, error));
}

gboolean
tw_block_bring_legend (TwBlock *self, TwAdventure *adventure, guint layers, GError **error)
{
  if (layers & TW_LAYER_BIT (TW_LAYER_PALETTE) && tw_bring_legend (adventure, self->content, TW_FIELD_PALETTE).left_out)
    return tw_fail (error, TW_ERROR_LIMIT,
                    _ ("no number is free for these tiles’ palettes; delete a palette, or lock that layer"));
  if (layers & TW_LAYER_BIT (TW_LAYER_FILLINGS) &&
      tw_bring_legend (adventure, self->content, TW_FIELD_FILLING).left_out)
    return tw_fail (error, TW_ERROR_LIMIT,
                    _ ("no number is free for these tiles’ fillings; remove a filling’s name, or lock that layer"));
  return TRUE;
}

static gboolean
attach_halves (TwAdventure *adventure, const TwAdventure *source, const GArray *halves, int floor_index, TwPoint origin,
               GError **error)
{
  for (guint i = 0; i < halves->len; i++) {
    TwFarHalf half = g_array_index (halves, TwFarHalf, i);
    g_autoptr (TwEvent) rules = tw_relink_bring_event (adventure, source, half.rules);

    half.edge.at = tw_location (shift (tw_location_get_point (half.edge.at), origin), floor_index);
    half.rules = rules;
    if (!tw_border_locks_attach (adventure, &half, error))
      return FALSE;
  }
  return TRUE;
}

/* Only the events of the tiles that land join the floor's table. */
static gboolean
place_with_events (TwBlock *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers, GError **error)
{
  TwRect bounds = tw_floor_get_bounds (tw_adventure_get_floor (adventure, floor_index));
  TwRect grid = tw_region_get_grid (self->shape);
  TwPoint origin = get_origin (self, corner);
  g_autoptr (TwAdventure) source = NULL;
  g_autoptr (GArray) halves = NULL;
  TwFloor *floor;

  if (!tw_bring_fights (adventure, self->content, error))
    return FALSE;
  tw_block_links_land (self->content, origin, bounds);
  source = recall_source (self, tw_adventure_get_floor (adventure, floor_index));
  halves = tw_border_locks_list (self->content, 0, self->shape, TW_HALVES_INSIDE);
  floor = tw_adventure_edit_floor (self->content, 0);
  TW_FOR_EACH_POINT (at, grid)
    if (!tw_region_contains (self->shape, at) || !tw_rect_contains (bounds, shift (at, origin)))
      tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_EVENT, 0);
  if (!tw_relink_bring_events (adventure, floor_index, source, 0, floor->tiles, (gsize) floor->width * floor->height,
                               error))
    return FALSE;
  place (self, adventure, floor_index, corner, layers);
  return unlock_border (self, adventure, floor_index, corner, layers, error) &&
         (!tw_layers_have_locks (layers) || attach_halves (adventure, source, halves, floor_index, origin, error));
}

/* With a layer locked, a lever may come without its gate, and then has only the old one to open. */
static gboolean
renews_keys (const TwBlock *self, guint layers)
{
  return self->own_keys && *self->own_keys && layers & TW_LAYER_BIT (TW_LAYER_EVENTS) &&
         layers & TW_LAYER_BIT (TW_LAYER_WALLS);
}

gboolean
tw_block_paste (const TwBlock *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers,
                GError **error)
{
  g_autoptr (TwAdventure) before = tw_part_duplicate (adventure);
  g_autoptr (TwAdventure) content = tw_part_duplicate (self->content);
  TwBlock guest = { .content = content, .shape = self->shape, .floor_ids = self->floor_ids };
  g_auto (GStrv) keys = NULL;

  if (renews_keys (self, layers))
    tw_block_renew_keys (content, self->own_keys, adventure);
  keys = list_keys (&guest, layers);
  tw_bring_keys (adventure, content, keys);
  if ((layers & (TW_LAYER_BIT (TW_LAYER_EVENTS) | TW_LAYER_BIT (TW_LAYER_PALETTE)) &&
       !tw_bring_rows (adventure, content, error)) ||
      !tw_block_bring_legend (&guest, adventure, layers, error))
    return FALSE;
  if (!(layers & TW_LAYER_BIT (TW_LAYER_EVENTS)))
    place (&guest, adventure, floor_index, corner, layers);
  else if (!place_with_events (&guest, adventure, floor_index, corner, layers, error))
    return FALSE;
  return tw_bring_check_pictures (before, adventure, error);
}

char *
tw_block_compare_keys (const TwBlock *self, const TwAdventure *adventure, guint layers)
{
  g_auto (GStrv) keys = list_keys (self, layers);
  g_autoptr (GPtrArray) shared = g_ptr_array_new ();

  for (char **key = keys; *key; key++)
    if (!renews_keys (self, layers) || !g_strv_contains ((const char *const *) self->own_keys, *key))
      g_ptr_array_add (shared, *key);
  g_ptr_array_add (shared, NULL);
  return tw_bring_compare_keys (adventure, self->content, (GStrv) shared->pdata);
}

static void
clear (TwFloor *floor, const TwRegion *region, guint layers)
{
  TwRect bounds = tw_region_get_bounds (region);
  TwTile mask = tw_layers_get_mask (layers & ~TW_LAYER_BIT (TW_LAYER_WALLS));
  gboolean rock = tw_floor_guess_ground (floor) == TW_GROUND_ROCK;

  TW_FOR_EACH_POINT (at, bounds) {
    if (!tw_region_contains (region, at))
      continue;
    *tw_floor_edit (floor, at) = tw_tile_merge (*tw_floor_get (floor, at), (TwTile){ { 0 } }, mask);
    if (layers & TW_LAYER_BIT (TW_LAYER_NOTES))
      tw_floor_put_note (floor, at, NULL);
    if (layers & TW_LAYER_BIT (TW_LAYER_EVENTS))
      tw_floor_clear_placed (floor, at);
    if (layers & TW_LAYER_BIT (TW_LAYER_WALLS)) {
      tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_GRID_TEXTURE, 0);
      /* Rock is filled afresh, since it may have a door. */
      tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_SOLID, FALSE);
      (rock ? tw_carve_fill : tw_carve_erase) (floor, at);
    }
  }
}

gboolean
tw_block_clear (TwAdventure *adventure, int floor_index, const TwRegion *region, guint layers, GError **error)
{
  if (tw_layers_have_locks (layers) && !tw_border_locks_remove (adventure, floor_index, region, error))
    return FALSE;
  clear (tw_adventure_edit_floor (adventure, floor_index), region, layers);
  return TRUE;
}
