#include "model/world/world.h"

#include <glib/gi18n.h>
#include <string.h>

const TwZone *
tw_world_find_zone (const TwAdventure *self, TwWorldPlace place)
{
  const TwZone *zone = (guint) place.zone < self->zones->len ? tw_adventure_get_zone (self, place.zone) : NULL;

  return zone && tw_rect_contains (tw_shape_get_bounds (zone->shape), place.at) ? zone : NULL;
}

gboolean
tw_world_has_entrance (const TwAdventure *self, int entrance)
{
  return (guint) entrance < self->entrances->len &&
         tw_adventure_find_tile (self, tw_adventure_get_entrance (self, entrance)->at);
}

char *
tw_world_describe_place (const TwAdventure *self, TwWorldPlace place)
{
  const TwZone *zone = tw_world_find_zone (self, place);
  g_autofree char *tile = NULL;

  if (zone)
    /* Translators: x, y and the name of a zone. */
    return g_strdup_printf (_ ("%d, %d in %s"), place.at.x, place.at.y, zone->name);
  if (!tw_world_has_entrance (self, place.entrance))
    return g_strdup (_ ("nowhere"));
  tile = tw_adventure_describe_location (self, tw_adventure_get_entrance (self, place.entrance)->at);
  /* Translators: where an exit leads, such as "the maze at 3, 4 on B1". */
  return g_strdup_printf (_ ("the maze at %s"), tile);
}

char *
tw_world_name_subject (const TwZone *zone)
{
  return g_strdup_printf ("zone “%s”", zone->name);
}

gboolean
tw_tile_is_fought_on (const TwTileDetails *tile, const TwBattlemapSet *set, int map)
{
  return (tile->set ? g_str_equal (tile->set, set->name) : tile->tag != NULL) &&
         (!tile->tag || tw_battlemap_has_tag (tw_battlemap_set_get_map (set, map), tile->tag));
}

GArray *
tw_world_list_fights (const TwAdventure *self, const TwTileDetails *tile)
{
  GArray *fights = g_array_new (FALSE, FALSE, sizeof (TwFightMap));

  for (TwFightMap at = { 0 }; (tile->set || tile->tag) && at.set < tw_adventure_count_sets (self); at.set++)
    for (at.map = 0; at.map < tw_battlemap_set_count_maps (tw_adventure_get_set (self, at.set)); at.map++)
      if (tw_tile_is_fought_on (tile, tw_adventure_get_set (self, at.set), at.map))
        g_array_append_val (fights, at);
  return fights;
}

static int
compare_fights (gconstpointer first, gconstpointer second)
{
  const TwFightMap *a = first, *b = second;

  return a->set != b->set ? a->set - b->set : a->map - b->map;
}

gboolean
tw_fights_contain (const GArray *fights, TwFightMap map)
{
  return g_array_binary_search ((GArray *) fights, &map, compare_fights, NULL);
}

void
tw_fights_sort (GArray *fights)
{
  g_array_sort (fights, compare_fights);
}

void
tw_fights_toggle (GArray *fights, TwFightMap map)
{
  guint index;

  if (g_array_binary_search (fights, &map, compare_fights, &index))
    g_array_remove_index (fights, index);
  else
    tw_fights_sort (g_array_append_val (fights, map));
}

/* NULL if the place has none. */
static const TwZoneExit *
find_exit (const TwAdventure *self, TwWorldPlace at)
{
  const TwZone *zone = tw_world_find_zone (self, at);
  int index = zone ? tw_zone_find_exit (zone, at.at) : -1;

  return index < 0 ? NULL : tw_zone_get_exit (zone, index);
}

static void
remove_exit (TwAdventure *self, TwWorldPlace at)
{
  TwZone *zone = tw_adventure_edit_zone (self, at.zone);

  g_ptr_array_remove_index (zone->exits, tw_zone_find_exit (zone, at.at));
}

void
tw_world_part (TwAdventure *self, TwWorldPlace at)
{
  TwWorldPlace to;

  if (!find_exit (self, at))
    return;
  to = find_exit (self, at)->to;
  remove_exit (self, at);
  if (find_exit (self, to) && tw_world_place_equal (find_exit (self, to)->to, at))
    remove_exit (self, to);
}

void
tw_world_join (TwAdventure *self, TwWorldPlace from, TwWorldPlace to, gboolean both_ways)
{
  tw_world_part (self, from);
  if (both_ways && to.zone >= 0) {
    tw_world_part (self, to);
    tw_zone_add_exit (tw_adventure_edit_zone (self, to.zone), to.at, from);
  }
  tw_zone_add_exit (tw_adventure_edit_zone (self, from.zone), from.at, to);
}

void
tw_zone_drop_start (TwZone *zone)
{
  zone->has_start = FALSE;
  zone->start = (TwPoint){ 0 };
  tw_clear_json (&zone->unknown_start);
}

void
tw_world_set_start (TwAdventure *self, TwWorldPlace at)
{
  TwZone *zone = tw_adventure_edit_zone (self, at.zone);

  zone->has_start = TRUE;
  zone->start = at.at;
  for (int i = 0; i < tw_adventure_count_zones (self); i++)
    if (i != at.zone && tw_adventure_get_zone (self, i)->has_start)
      tw_zone_drop_start (tw_adventure_edit_zone (self, i));
}

static void
follow_exits (TwZone *zone, TwFollowFunc follow, gconstpointer user_data)
{
  g_autoptr (TwRegion) landed_on = tw_region_new (zone->shape.width, zone->shape.height);

  for (guint i = 0; i < zone->exits->len; i++) {
    TwPoint was = tw_zone_get_exit (zone, i)->at, now = follow (was, user_data);

    if (!tw_point_equal (was, now))
      tw_region_set (landed_on, now, TRUE);
  }
  for (guint i = zone->exits->len; i-- > 0;) {
    TwPoint was = tw_zone_get_exit (zone, i)->at, now = follow (was, user_data);

    if (!tw_rect_contains (tw_region_get_grid (landed_on), now) ||
        (tw_point_equal (was, now) && tw_region_contains (landed_on, now)))
      g_ptr_array_remove_index (zone->exits, i);
    else if (!tw_point_equal (was, now))
      tw_zone_edit_exit (zone, i)->at = now;
  }
}

void
tw_world_follow_tiles (TwAdventure *self, int index, TwFollowFunc follow, gconstpointer user_data)
{
  TwZone *zone = tw_adventure_edit_zone (self, index);
  TwRect bounds = tw_shape_get_bounds (zone->shape);

  follow_exits (zone, follow, user_data);
  if (zone->has_start && !tw_rect_contains (bounds, zone->start = follow (zone->start, user_data)))
    tw_zone_drop_start (zone);
  for (TwExitIter iter = { .adventure = self }; tw_exit_iter_next (&iter);) {
    TwPoint now;

    if (iter.to.zone != index)
      continue;
    now = follow (iter.to.at, user_data);
    tw_exit_iter_aim (&iter, self, tw_rect_contains (bounds, now) ? tw_place_in_zone (index, now) : TW_NO_WORLD_PLACE);
  }
}

TwPoint
tw_zone_size_get_shift (TwZoneSize size, const TwZone *zone)
{
  return (TwPoint){ (size.width - zone->shape.width) * size.anchor.x / 2,
                    (size.height - zone->shape.height) * size.anchor.y / 2 };
}

static TwPoint
follow_shift (TwPoint was, gconstpointer user_data)
{
  const TwPoint *shift = user_data;

  return (TwPoint){ was.x + shift->x, was.y + shift->y };
}

void
tw_world_resize_zone (TwAdventure *self, int index, TwZoneSize size)
{
  g_autoptr (TwZone) old = tw_part_ref (tw_adventure_get_zone (self, index));
  TwZone *zone = tw_adventure_edit_zone (self, index);
  TwPoint shift = tw_zone_size_get_shift (size, old);
  TwRect bounds = tw_shape_get_bounds (old->shape);

  zone->shape.width = size.width;
  zone->shape.height = size.height;
  tw_member_free (TW_MEMBER_BUFFER, zone->bytes);
  zone->bytes = tw_buffer_new (tw_zone_count_bytes (zone));
  TW_FOR_EACH_POINT (at, bounds)
    if (tw_rect_contains (tw_shape_get_bounds (zone->shape), follow_shift (at, &shift)))
      zone->bytes[tw_shape_get_index (zone->shape, follow_shift (at, &shift))] =
        old->bytes[tw_shape_get_index (old->shape, at)];
  tw_world_follow_tiles (self, index, follow_shift, &shift);
}

/* `now` is NULL if the zone is gone. */
static void
relink_intents (TwAdventure *self, const TwZone *was, const TwZone *now)
{
  g_autofree char *old = tw_world_name_subject (was), *subject = now ? tw_world_name_subject (now) : NULL;

  for (guint i = self->intents->len; g_strcmp0 (old, subject) != 0 && i-- > 0;) {
    const char *about = ((const TwIntent *) self->intents->pdata[i])->about;
    g_autofree char *renamed = NULL;

    if (!about || !g_str_has_prefix (about, old))
      continue;
    if (!subject) {
      g_ptr_array_remove_index (self->intents, i);
      continue;
    }
    renamed = g_strconcat (subject, about + strlen (old), NULL);
    tw_set_string (&((TwIntent *) tw_part_edit (&self->intents->pdata[i]))->about, renamed);
  }
}

void
tw_world_relink (TwAdventure *self, const TwAdventure *before)
{
  int n_before = tw_adventure_count_zones (before);
  g_autofree int *indices = g_new (int, n_before + 1);

  for (int i = 0; i < n_before; i++) {
    const TwZone *was = tw_adventure_get_zone (before, i);

    indices[i] = tw_part_list_find (self->zones, was->part.id);
    relink_intents (self, was, indices[i] < 0 ? NULL : tw_adventure_get_zone (self, indices[i]));
  }
  for (TwExitIter iter = { .adventure = self }; tw_exit_iter_next (&iter);) {
    int zone = iter.to.zone < 0 || iter.to.zone >= n_before ? -1 : indices[iter.to.zone];

    /* One that named a zone past the last never falls to a new one. */
    if (iter.to.zone >= 0 && (iter.to.zone < n_before || iter.to.zone < tw_adventure_count_zones (self)))
      tw_exit_iter_aim (&iter, self, zone < 0 ? TW_NO_WORLD_PLACE : tw_place_in_zone (zone, iter.to.at));
  }
}
