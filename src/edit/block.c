#include "edit/block.h"

#include "edit/carve.h"
#include "formats/format.h"
#include "formats/json-take.h"
#include "model/error.h"
#include "model/legend.h"
#include "model/note.h"
#include "model/relink.h"

#include <string.h>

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

static gboolean
can_hold (const TwAdventure *adventure, const TwPalette *palette)
{
  g_autoptr (TwAdventure) trial = tw_part_duplicate (adventure);
  g_autoptr (GPtrArray) pictures = tw_part_list_pictures (palette);

  tw_adventure_put_palette (trial, palette->number, tw_part_duplicate (palette));
  return pictures->len == 0 || tw_adventure_check_picture (trial, pictures->pdata[0], NULL);
}

void
tw_block_bring_legend (TwAdventure *to, const TwAdventure *from, const TwTile *tile)
{
  const TwPalette *palette = tw_adventure_find_palette (from, (int) tw_tile_get (tile, TW_FIELD_PALETTE));
  const TwFilling *filling = tw_adventure_find_filling (from, (int) tw_tile_get (tile, TW_FIELD_FILLING));

  if (palette && !tw_adventure_find_palette (to, palette->number) && can_hold (to, palette))
    tw_adventure_put_palette (to, palette->number, tw_part_duplicate (palette));
  if (filling && !tw_adventure_find_filling (to, filling->number))
    tw_adventure_put_filling (to, filling->number, tw_part_duplicate (filling));
}

/* Part ids mean something only within one run of the program. */
static gint64
get_run_token (void)
{
  static gint64 token;

  return token ? token : (token = g_get_real_time () ^ g_random_int ());
}

/* Notes which floors the events' destinations count among, so that they hold even if floors move before the paste. */
static void
record_floors (TwAdventure *content, const TwAdventure *adventure)
{
  JsonArray *ids = json_array_new ();

  json_array_add_int_element (ids, get_run_token ());
  for (int i = 0; i < tw_adventure_count_floors (adventure); i++)
    json_array_add_int_element (ids, tw_adventure_get_floor (adventure, i)->part.id);
  content->unknown = json_object_new ();
  json_object_set_array_member (content->unknown, "copied_from", ids);
}

static gint64
get_integer (JsonArray *array, guint index)
{
  JsonNode *node = index < json_array_get_length (array) ? json_array_get_element (array, index) : NULL;

  return node && json_node_get_value_type (node) == G_TYPE_INT64 ? json_node_get_int (node) : 0;
}

/* The block's events, with a stand-in for each of those floors. */
static TwAdventure *
recall_source (const TwAdventure *content)
{
  JsonNode *node = json_object_get_member (content->unknown, "copied_from");
  JsonArray *ids = node && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  TwAdventure *source = tw_part_duplicate (content);

  if (!ids || get_integer (ids, 0) != get_run_token () || json_array_get_length (ids) < 2)
    return source;
  g_ptr_array_set_size (source->floors, 0);
  for (guint i = 1; i < json_array_get_length (ids); i++) {
    TwFloor *stand_in = tw_floor_new_blank ("", 1, 1);

    stand_in->part.id = (guint) get_integer (ids, i);
    g_ptr_array_add (source->floors, stand_in);
  }
  return source;
}

TwBlock *
tw_block_copy (const TwAdventure *adventure, int floor_index, const TwRegion *region)
{
  const TwFloor *source = tw_adventure_get_floor (adventure, floor_index);
  TwRect bounds = tw_region_get_bounds (region);
  TwFloor *floor = tw_floor_new_blank (source->name, bounds.width, bounds.height);
  TwBlock *self = g_new (TwBlock, 1);

  *self = (TwBlock){ tw_adventure_new (), tw_region_new (bounds.width, bounds.height) };
  g_ptr_array_set_size (self->content->palettes, 0);
  record_floors (self->content, adventure);
  g_ptr_array_add (self->content->floors, floor);
  TW_FOR_EACH_POINT (at, bounds) {
    TwPoint to = { at.x - bounds.x, at.y - bounds.y };
    const TwEvent *event = tw_adventure_get_event_at (adventure, tw_location (at, floor_index));

    if (!tw_region_contains (region, at))
      continue;
    tw_region_set (self->shape, to, TRUE);
    *tw_floor_edit (floor, to) = *tw_floor_get (source, at);
    tw_floor_put_note (floor, to, tw_floor_get_note (source, at));
    tw_block_bring_legend (self->content, adventure, tw_floor_get (source, at));
    if (event && !tw_events_find (self->content->events, event->id))
      tw_events_put (self->content->events, event->id, tw_part_duplicate (event));
  }
  return self;
}

void
tw_block_free (TwBlock *self)
{
  tw_part_unref (self->content);
  g_free (self->shape);
  g_free (self);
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
  g_ptr_array_set_size (self->content->floors, 0);
  g_ptr_array_add (self->content->floors, floor);
}

gboolean
tw_block_turn_rules (TwBlock *self, TwTransform transform, GError **error)
{
  return tw_relink_turn_rules (self->content, 0, self->shape, transform, error);
}

TwRegion *
tw_block_get_footprint (const TwBlock *self, const TwFloor *floor, TwPoint corner)
{
  TwRegion *footprint = tw_region_new (floor->width, floor->height);
  TwRect grid = tw_region_get_grid (self->shape);

  TW_FOR_EACH_POINT (at, grid)
    tw_region_set (footprint, shift (at, corner), tw_region_contains (self->shape, at));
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

  if (edge == TW_EDGE_NOTHING && tw_tile_is_solid (tile) == beyond_open)
    edge = TW_EDGE_WALL;
  else if (tw_tile_is_solid (tile) && !beyond_open)
    edge = TW_EDGE_NOTHING;
  tw_floor_set_edge (floor, at, side, edge);
}

void
tw_block_place (const TwBlock *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers)
{
  TwFloor *floor = tw_adventure_edit_floor (adventure, floor_index);
  TwRect grid = tw_region_get_grid (self->shape);
  TwTile mask = tw_layers_get_mask (layers);
  g_autoptr (TwRegion) footprint = tw_block_get_footprint (self, floor, corner);

  TW_FOR_EACH_POINT (at, grid) {
    TwPoint to = shift (at, corner);

    if (!tw_region_contains (footprint, to))
      continue;
    *tw_floor_edit (floor, to) = tw_tile_merge (*tw_floor_get (floor, to), *tw_floor_get (get_floor (self), at), mask);
    tw_block_bring_legend (adventure, self->content, tw_floor_get (floor, to));
    if (layers & TW_LAYER_BIT (TW_LAYER_NOTES))
      tw_floor_put_note (floor, to, tw_floor_get_note (get_floor (self), at));
  }

  TW_FOR_EACH_POINT (at, grid) {
    TwPoint to = shift (at, corner);

    for (TwSide side = 0;
         layers & TW_LAYER_BIT (TW_LAYER_WALLS) && tw_region_contains (footprint, to) && side < TW_N_SIDES; side++)
      if (!tw_region_contains (footprint, tw_point_step (to, side)))
        mend_border (floor, to, side);
  }
}

gboolean
tw_block_paste (const TwBlock *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers,
                GError **error)
{
  g_autoptr (TwAdventure) content = tw_part_duplicate (self->content);
  g_autoptr (TwAdventure) source = recall_source (self->content);
  TwFloor *floor = tw_adventure_edit_floor (content, 0);

  if (layers & TW_LAYER_BIT (TW_LAYER_EVENTS) &&
      !tw_relink_bring_events (adventure, floor_index, source, 0, floor->tiles, (gsize) floor->width * floor->height,
                               error))
    return FALSE;
  tw_block_place (&(TwBlock){ content, self->shape }, adventure, floor_index, corner, layers);
  return TRUE;
}

void
tw_block_clear (TwFloor *floor, const TwRegion *region, guint layers)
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
    if (layers & TW_LAYER_BIT (TW_LAYER_WALLS)) {
      tw_tile_set (tw_floor_edit (floor, at), TW_FIELD_GRID_TEXTURE, 0);
      (rock ? tw_carve_fill : tw_carve_erase) (floor, at);
    }
  }
}

char *
tw_block_to_text (const TwBlock *self)
{
  g_autoptr (TwAdventure) content = tw_part_duplicate (self->content);
  gsize n_tiles = (gsize) self->shape->width * self->shape->height;
  g_autofree char *shape = g_malloc0 (n_tiles + 1);
  g_autoptr (GBytes) bytes = NULL;

  for (gsize i = 0; i < n_tiles; i++)
    shape[i] = self->shape->tiles[i] ? '1' : '0';
  tw_clear_json (&content->unknown);
  content->unknown = json_object_new ();
  json_object_set_string_member (content->unknown, "shape", shape);
  if (json_object_has_member (self->content->unknown, "copied_from"))
    json_object_set_member (content->unknown, "copied_from",
                            json_object_dup_member (self->content->unknown, "copied_from"));
  bytes = tw_format_thinwall.write (content, &(TwFormatOptions){ 0 }, NULL);
  return bytes ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
}

TwBlock *
tw_block_from_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (TwAdventure) content = tw_format_thinwall.read (bytes, &(TwFormatOptions){ 0 }, NULL);
  const TwFloor *floor =
    content && tw_adventure_count_floors (content) == 1 ? tw_adventure_get_floor (content, 0) : NULL;
  JsonNode *node = floor && content->unknown ? json_object_get_member (content->unknown, "shape") : NULL;
  const char *shape = node ? tw_json_as_string (node) : NULL;
  TwBlock *self;

  if (!shape || strlen (shape) != (gsize) floor->width * floor->height || !strchr (shape, '1')) {
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("the clipboard holds no maze tiles"));
    return NULL;
  }
  self = g_new (TwBlock, 1);
  *self = (TwBlock){ tw_part_ref (content), tw_region_new (floor->width, floor->height) };
  for (gsize i = 0; shape[i]; i++)
    self->shape->tiles[i] = shape[i] == '1';
  return self;
}
