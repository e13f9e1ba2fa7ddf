#include "edit/world/zone-ops.h"

#include "base/size-limits.h"
#include "edit/core/bring.h"
#include "edit/world/zone-state.h"
#include "model/adventure/tilesets.h"

#include <glib/gi18n.h>

#define USUAL_SIDE 32

TwZoneSettings
tw_zones_get_settings (TwZoneEditor *editor)
{
  const TwZone *zone = tw_zone_editor_get_zone (editor);

  return (TwZoneSettings){ zone->name, { zone->shape.width, zone->shape.height, { 0, 0 } }, zone->dark, zone->wrap };
}

gboolean
tw_zones_check_size (TwZoneEditor *editor, TwZoneSize size, GError **error)
{
  return tw_limits_check_zone (size.width, size.height, error) &&
         tw_adventure_check_zones (tw_editor_get_adventure (TW_EDITOR (editor)), 0,
                                   size.width * size.height - tw_zone_count_bytes (tw_zone_editor_get_zone (editor)),
                                   error);
}

void
tw_zones_count_cut (TwZoneEditor *editor, TwZoneSize size, int *n_tiles, int *n_exits)
{
  const TwZone *zone = tw_zone_editor_get_zone (editor);
  TwPoint shift = tw_zone_size_get_shift (size, zone);
  TwRect kept = { -shift.x, -shift.y, size.width, size.height };

  *n_tiles = *n_exits = 0;
  for (int i = 0; i < tw_zone_count_bytes (zone); i++)
    *n_tiles += zone->bytes[i] && !tw_rect_contains (kept, tw_shape_get_point (zone->shape, i));
  for (guint i = 0; i < zone->exits->len; i++)
    *n_exits += !tw_rect_contains (kept, tw_zone_get_exit (zone, i)->at);
}

gboolean
tw_zones_change (TwZoneEditor *editor, const TwZoneSettings *settings, GError **error)
{
  g_autofree char *name = g_strdup (settings->name);
  int index = tw_zone_editor_get_index (editor);
  TwAdventure *adventure;
  TwZone *zone;

  if (!tw_zones_check_size (editor, settings->size, error))
    return FALSE;
  adventure = tw_maps_begin (TW_EDITOR (editor), _ ("Change Zone"));
  zone = tw_adventure_edit_zone (adventure, index);
  tw_set_string (&zone->name, name);
  zone->dark = settings->dark;
  zone->wrap = settings->wrap;
  if (settings->size.width != zone->shape.width || settings->size.height != zone->shape.height)
    tw_world_resize_zone (adventure, index, settings->size);
  tw_maps_commit (TW_EDITOR (editor));
  return TRUE;
}

void
tw_zones_set_budget (TwZoneEditor *editor, int n_bytes)
{
  tw_document_begin_run (tw_editor_get_document (TW_EDITOR (editor)), _ ("Change Zone Budget"), "zone budget")
    ->zone_budget = CLAMP (n_bytes, 1, TW_MAX_ZONE_SIDE * TW_MAX_ZONE_SIDE);
  tw_document_commit (tw_editor_get_document (TW_EDITOR (editor)), tw_editor_get_place (TW_EDITOR (editor)));
}

void
tw_zones_start_here (TwZoneEditor *editor)
{
  TwAdventure *adventure = tw_maps_begin (TW_EDITOR (editor), _ ("Move the Start"));

  tw_world_set_start (adventure, tw_zone_editor_get_here (editor));
  tw_maps_commit (TW_EDITOR (editor));
}

static void
finish_exit (TwZoneEditor *editor)
{
  tw_maps_commit (TW_EDITOR (editor));
  tw_zone_editor_drop_end (editor);
}

void
tw_zones_lead_to_entrance (TwZoneEditor *editor, int entrance)
{
  TwWorldPlace end = tw_zone_editor_get_end (editor);

  tw_world_join (tw_maps_begin (TW_EDITOR (editor), _ ("Add Exit")), end, tw_place_at_entrance (entrance), FALSE);
  finish_exit (editor);
}

void
tw_zones_remove_exit (TwZoneEditor *editor)
{
  TwWorldPlace end = tw_zone_editor_get_end (editor);

  tw_world_part (tw_maps_begin (TW_EDITOR (editor), _ ("Remove Exit")), end);
  finish_exit (editor);
}

/* It shares the tileset of the one that is shown. */
static TwPart *
make (TwEditor *editor)
{
  const GPtrArray *zones = tw_maps_get_list (editor);
  const TwZone *shown = tw_zone_editor_get_zone (TW_ZONE_EDITOR (editor));
  g_autofree char *name =
    tw_parts_choose_name (zones, G_STRUCT_OFFSET (TwZone, name), tw_default_zone_name, (int) zones->len);
  TwZone *zone = tw_zone_new (name, USUAL_SIDE, USUAL_SIDE);

  if (shown)
    tw_set_tileset (&zone->tileset, shown->tileset);
  return &zone->part;
}

/* The first zone has no other to share with, but there may be battlemaps. */
static gboolean
insert (TwAdventure *adventure, int index, const TwPart *map, G_GNUC_UNUSED GError **error)
{
  g_ptr_array_insert (adventure->zones, index, tw_part_ref (map));
  if (adventure->zones->len == 1)
    tw_adventure_use_art (adventure, tw_holder_of_zone (adventure, index), ((const TwZone *) map)->tileset->art);
  return TRUE;
}

static gboolean
duplicate (TwAdventure *adventure, int index, G_GNUC_UNUSED GError **error)
{
  TwZone *copy = tw_part_duplicate (tw_adventure_get_zone (adventure, index));

  tw_zone_drop_start (copy);
  g_ptr_array_insert (adventure->zones, index + 1, copy);
  return TRUE;
}

/* The guest's entrances come only with floors, and to a host that has none; see tw_relink_import_floors. */
static gboolean
bring (TwImport *import, G_GNUC_UNUSED GError **error)
{
  TwAdventure *host = import->host, *guest = import->guest;
  gboolean has_entrances = host->entrances->len == 0 && guest->floors->len > 0;
  int first = tw_adventure_count_zones (host);

  for (TwExitIter iter = { .adventure = guest }; tw_exit_iter_next (&iter);) {
    if (iter.to.zone >= 0)
      tw_exit_iter_aim (&iter, guest, tw_place_in_zone (MIN (first + iter.to.zone, TW_FARTHEST - 1), iter.to.at));
    else if (!has_entrances)
      tw_exit_iter_aim (&iter, guest, TW_NO_WORLD_PLACE);
  }
  for (int i = 0; i < tw_adventure_count_zones (guest); i++) {
    TwZone *zone = tw_part_duplicate (tw_adventure_get_zone (guest, i));

    if (first > 0)
      tw_zone_drop_start (zone);
    tw_bring_tileset (host, &zone->tileset);
    g_ptr_array_add (host->zones, zone);
  }
  return TRUE;
}

const TwMapEditing tw_zone_editing = {
  .kind = &tw_zone_kind,
  .add_step = N_ ("Add Zone"),
  .duplicate_step = N_ ("Duplicate Zone"),
  .delete_step = N_ ("Delete Zone"),
  .move_step = N_ ("Move Zone"),
  .rename_step = N_ ("Rename Zone"),
  .import_step = N_ ("Import Zones"),
  .make = make,
  .insert = insert,
  .duplicate = duplicate,
  .relink = tw_world_relink,
  .bring = bring,
  .clip_name = "thinwall zone tiles",
  .no_clip = N_ ("the clipboard holds no tiles of a zone"),
  .clip_is_cropped = TRUE,
};
