#include "formats/machines/machine-writer.h"

#include "analysis/tiles/placement.h"
#include "base/error.h"
#include "model/tiles/record.h"
#include "model/world/world.h"
#include "play/thinwall-fight.h"

#define ZONE_DARK 1
#define ZONE_WRAPS 2
#define TO_ENTRANCE 0x8000

int
tw_machine_get_bank (TwMachine machine)
{
  return machine == TW_MACHINE_SPECTRUM ? 16384 : 8192;
}

/* A set without mini-maps has no room for them, and yet they decide where units stand. */
static void
add_overrides (const TwBattlemapSet *set, const TwBattlemap *map, GByteArray *circles)
{
  TwBattlemapSet with_minimap = { .tileset = set->tileset, .shape = set->shape, .storage = TW_DEFAULT_STORAGE };
  g_autoptr (TwRecord) record = NULL;

  if (set->storage.minimap || !tw_battlemap_has_overrides (map))
    return;
  with_minimap.storage.packing = TW_PACKING_RAW;
  record = tw_record_encode (&with_minimap, map);
  circles->data[circles->len - 1] = TRUE;
  g_byte_array_append (circles, record->bytes, record->start);
}

static gboolean
add_map (const TwBattlemapSet *set, int index, TwShelf *maps, TwShelf *circles, GError **error)
{
  const TwBattlemap *map = tw_battlemap_set_get_map (set, index);
  g_autoptr (TwRecord) record = tw_record_encode (set, map);
  g_autoptr (GByteArray) formation = tw_pack_circles (map);

  add_overrides (set, map, formation);
  if (tw_shelf_add (maps, record->bytes, record->size, error) &&
      tw_shelf_add (circles, formation->data, formation->len, error))
    return TRUE;
  g_prefix_error (error, _ ("map %d of “%s”: "), index + 1, set->name);
  return FALSE;
}

static void
add_set_header (const TwMachineWriter *self, const TwBattlemapSet *set, int first, GByteArray *headers)
{
  tw_machine_add_word (self, headers, first);
  tw_machine_add_word (self, headers, tw_battlemap_set_count_maps (set));
  tw_machine_add_word (self, headers, tw_machine_find_tileset (self->tilesets, set->tileset));
  tw_bytes_add_byte (headers, set->shape.width);
  tw_bytes_add_byte (headers, set->shape.height);
  tw_bytes_add_byte (headers, set->shape.space);
  tw_bytes_add_byte (headers, (set->storage.packing == TW_PACKING_RAW ? TW_FIGHT_RAW : 0) |
                                (set->storage.minimap ? TW_FIGHT_MINIMAP : 0));
}

static gboolean
write_battlemaps (const TwMachineWriter *self, GError **error)
{
  g_auto (TwShelf) maps = tw_shelf_begin (self, "maps");
  g_auto (TwShelf) circles = tw_shelf_begin (self, "circles");
  g_autoptr (GByteArray) headers = g_byte_array_new ();
  int number = 0;

  tw_listing_add_heading (
    self->listing, "Battlemap sets and their maps, from 0 through all the sets. The editor counts each set's from 1.");
  for (int index = 0; index < tw_adventure_count_sets (self->adventure); index++) {
    const TwBattlemapSet *set = tw_adventure_get_set (self->adventure, index);
    g_autofree char *prefix =
      g_strconcat ("MAP_", tw_listing_add_name (self->listing, "SET", set->name, index, 0), NULL);

    add_set_header (self, set, number, headers);
    for (int map = 0; map < tw_battlemap_set_count_maps (set); map++) {
      tw_listing_add_name (self->listing, prefix, tw_battlemap_set_get_map (set, map)->name, number++, map + 1);
      if (!add_map (set, map, &maps, &circles, error))
        return FALSE;
    }
  }
  tw_listing_add_constant (self->listing, tw_adventure_count_sets (self->adventure), "SETS_COUNT");
  tw_machine_add_table (self, "sets", headers);
  tw_shelf_finish (&maps);
  tw_shelf_finish (&circles);
  return TRUE;
}

/* Leaves out, and counts, those that lead nowhere. */
static GByteArray *
pack_exits (const TwMachineWriter *self, const TwZone *zone, int *n_lost)
{
  GByteArray *bytes = g_byte_array_new ();
  g_autoptr (GByteArray) rows = g_byte_array_new ();
  int count = 0;

  for (guint i = 0; i < zone->exits->len; i++) {
    const TwZoneExit *way = tw_zone_get_exit (zone, i);
    gboolean to_zone = tw_world_find_zone (self->adventure, way->to) != NULL;

    if (!to_zone && !tw_world_has_entrance (self->adventure, way->to.entrance)) {
      ++*n_lost;
      continue;
    }
    count++;
    tw_bytes_add_byte (rows, way->at.x);
    tw_bytes_add_byte (rows, way->at.y);
    tw_machine_add_word (self, rows, to_zone ? way->to.zone : TO_ENTRANCE | way->to.entrance);
    tw_bytes_add_byte (rows, way->to.at.x);
    tw_bytes_add_byte (rows, way->to.at.y);
  }
  tw_machine_add_word (self, bytes, count);
  return g_byte_array_append (bytes, rows->data, rows->len);
}

static void
add_start (const TwMachineWriter *self)
{
  TwWorldPlace start = tw_place_in_zone (TW_NO_WORD, (TwPoint){ 0, 0 });

  for (int index = tw_adventure_count_zones (self->adventure) - 1; index >= 0; index--)
    if (tw_adventure_get_zone (self->adventure, index)->has_start)
      start = tw_place_in_zone (index, tw_adventure_get_zone (self->adventure, index)->start);
  tw_listing_add_constant (self->listing, start.zone, "START_ZONE");
  tw_listing_add_constant (self->listing, start.at.x, "START_X");
  tw_listing_add_constant (self->listing, start.at.y, "START_Y");
}

static gboolean
write_zones (const TwMachineWriter *self, GError **error)
{
  g_auto (TwShelf) zones = tw_shelf_begin (self, "zones");
  g_auto (TwShelf) exits = tw_shelf_begin (self, "exits");
  g_autoptr (GByteArray) headers = g_byte_array_new ();
  int n_lost = 0;

  tw_listing_add_heading (self->listing, "Zones, from 0. The editor counts them from 1.");
  for (int index = 0; index < tw_adventure_count_zones (self->adventure); index++) {
    const TwZone *zone = tw_adventure_get_zone (self->adventure, index);
    g_autoptr (GByteArray) ways = pack_exits (self, zone, &n_lost);

    tw_listing_add_name (self->listing, "ZONE", zone->name, index, index + 1);
    tw_machine_add_word (self, headers, zone->shape.width);
    tw_machine_add_word (self, headers, zone->shape.height);
    tw_machine_add_word (self, headers, tw_machine_find_tileset (self->tilesets, zone->tileset));
    tw_machine_add_word (self, headers, (zone->dark ? ZONE_DARK : 0) | (zone->wrap ? ZONE_WRAPS : 0));
    if (!tw_shelf_add (&zones, zone->bytes, tw_zone_count_bytes (zone), error) ||
        !tw_shelf_add (&exits, ways->data, ways->len, error)) {
      g_prefix_error (error, _ ("zone %d, “%s”: "), index + 1, zone->name);
      return FALSE;
    }
  }
  add_start (self);
  tw_machine_add_table (self, "zones", headers);
  tw_shelf_finish (&zones);
  tw_shelf_finish (&exits);
  if (n_lost)
    tw_format_note (
      self->options,
      ngettext ("%d exit leads nowhere, and was left out.", "%d exits lead nowhere, and were left out.", n_lost),
      n_lost);
  return TRUE;
}

gboolean
tw_machine_export (TwMachine machine, const TwAdventure *adventure, const TwFormatOptions *options,
                   TwMachineFileFunc add, gpointer user_data, GError **error)
{
  g_autoptr (GPtrArray) tilesets = tw_machine_list_tilesets (adventure);
  g_autoptr (TwListing) listing = tw_listing_new (machine);
  int bank = options->bank ? options->bank : tw_machine_get_bank (machine);
  const TwMachineWriter self = { machine, adventure, options, bank, tilesets, listing, add, user_data };
  int n_floors = tw_adventure_count_floors (adventure);

  g_return_val_if_fail (bank >= TW_MIN_BANK && bank <= TW_MAX_BANK, FALSE);

  if (!tw_adventure_count_battlemaps (adventure) && !tw_adventure_count_zones (adventure))
    return tw_fail (error, TW_ERROR_INVALID, _ ("this export holds battlemaps and zones, and the adventure has none"));
  tw_listing_add_heading (listing, tw_machine_names[machine]);
  tw_listing_add_constant (listing, machine == TW_MACHINE_TI99, "BIG_ENDIAN");
  if (!write_battlemaps (&self, error) || !write_zones (&self, error) || !tw_machine_write_tilesets (&self, error))
    return FALSE;
  tw_listing_finish (listing, add, user_data);
  if (tw_adventure_has_maze (adventure))
    tw_format_note (options, ngettext ("%d floor was left out.", "%d floors were left out.", n_floors), n_floors);
  return TRUE;
}
