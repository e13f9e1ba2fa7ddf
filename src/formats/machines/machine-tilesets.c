/* The tilesets of an export for a machine: which they are, their terrain and their encounters. */

#include "formats/machines/machine-writer.h"

#include "base/error.h"
#include "model/adventure/tilesets.h"
#include "model/world/world.h"
#include "render/tiles/characters.h"

/* Naming a zone's tiles or its fights gives it a tileset of its own, which still serves a set that has the plain art.
 */
static int
find_stand_in (const GPtrArray *tilesets, const TwTileset *plain)
{
  for (guint i = 0; !plain->name && !plain->sheet && !plain->details->len && i < tilesets->len; i++) {
    const TwTileset *other = tilesets->pdata[i];

    if (other->name && !other->sheet && other->art == plain->art &&
        memcmp (&other->terrain, &plain->terrain, sizeof (TwTerrain)) == 0)
      return (int) i;
  }
  return -1;
}

GPtrArray *
tw_machine_list_tilesets (const TwAdventure *adventure)
{
  GPtrArray *tilesets = tw_adventure_list_tilesets (adventure);
  g_autoptr (GHashTable) of_zones = g_hash_table_new (NULL, NULL);

  g_ptr_array_set_size (tilesets, (int) (tilesets->len - adventure->spare_tilesets->len));
  for (int zone = 0; zone < tw_adventure_count_zones (adventure); zone++)
    g_hash_table_add (of_zones,
                      tilesets->pdata[tw_tilesets_find (tilesets, tw_adventure_get_zone (adventure, zone)->tileset)]);
  for (guint i = tilesets->len; i-- > 0;)
    if (!g_hash_table_contains (of_zones, tilesets->pdata[i]) && find_stand_in (tilesets, tilesets->pdata[i]) >= 0)
      g_ptr_array_remove_index (tilesets, i);
  return tilesets;
}

int
tw_machine_find_tileset (const GPtrArray *tilesets, const TwTileset *tileset)
{
  int index = tw_tilesets_find (tilesets, tileset);

  return index >= 0 ? index : find_stand_in (tilesets, tileset);
}

/* How many tile numbers the holders of a tileset have; of any, for NULL. */
static int
count_numbers (const TwAdventure *adventure, const GPtrArray *tilesets, const TwTileset *tileset)
{
  int most = TW_N_BATTLE_TILES;

  for (int holder = 0; holder < tw_adventure_count_holders (adventure); holder++) {
    TwTileGrid grid = tw_adventure_get_grid (adventure, holder, -1);

    if (grid.n_numbers > most &&
        (!tileset || tilesets->pdata[tw_machine_find_tileset (tilesets, grid.tileset)] == tileset))
      most = grid.n_numbers;
  }
  return most;
}

TwCharacters *
tw_machine_cut_tileset (TwMachine machine, const TwAdventure *adventure, const GPtrArray *tilesets, int index)
{
  return tw_characters_new (tilesets->pdata[index], count_numbers (adventure, tilesets, tilesets->pdata[index]),
                            machine);
}

/* Returns how many characters the machine cannot show. */
static int
add_tileset (const TwMachineWriter *self, int index, GByteArray *headers, GPtrArray *cuts)
{
  static const TwCharacters none;
  const TwTileset *tileset = self->tilesets->pdata[index];
  TwCharacters *cut = tw_machine_cut_tileset (self->machine, self->adventure, self->tilesets, index);
  const TwCharacters *characters = cut ? cut : &none;
  const char *typed = tileset->name ? tileset->name : tileset->sheet ? "sheet" : tw_art_keys[tileset->art];
  g_autofree char *prefix =
    g_strconcat ("TILE_", tw_listing_add_name (self->listing, "TILESET", typed, index, 0), NULL);

  for (int tile = 0; tile < TW_N_TILES; tile++)
    if (tw_tileset_get_details (tileset, tile)->name)
      tw_listing_add_name (self->listing, prefix, tw_tileset_get_details (tileset, tile)->name, tile, 0);
  /* These come second, so that they take no name from the designer. */
  for (int tile = 0; !tileset->sheet && tile < tw_art_count_tiles (tileset->art); tile++)
    if (!tw_tileset_get_details (tileset, tile)->name)
      tw_listing_add_built_in (self->listing, prefix, tw_art_name_tile (tileset->art, tile), tile);
  tw_machine_add_word (self, headers, characters->n_tiles);
  tw_bytes_add_byte (headers, characters->across);
  tw_bytes_add_byte (headers, characters->down);
  tw_bytes_add_byte (headers, characters->background);
  tw_bytes_add_byte (headers, tileset->terrain.barrier);
  g_ptr_array_add (cuts, cut);
  return characters->n_wrong;
}

typedef struct {
  const TwMachineWriter *writer;
  TwShelf *shelf;
  GHashTable *numbers; /* from each list that is on the shelf to its number */
  const int *first_maps;
} Encounters;

/* Tiles that are fought on the same maps share a list. */
static gboolean
add_encounter (const Encounters *self, const TwTileset *tileset, int tile, GByteArray *table, GError **error)
{
  g_autoptr (GArray) fights = tw_world_list_fights (self->writer->adventure, tw_tileset_get_details (tileset, tile));
  GByteArray *words = g_byte_array_new ();
  g_autoptr (GBytes) list = NULL;
  gpointer number = GINT_TO_POINTER (TW_NO_WORD);

  tw_machine_add_word (self->writer, words, (int) fights->len);
  for (guint i = 0; i < fights->len; i++) {
    TwFightMap fight = g_array_index (fights, TwFightMap, i);

    tw_machine_add_word (self->writer, words, self->first_maps[fight.set] + fight.map);
  }
  list = g_byte_array_free_to_bytes (words);
  if (fights->len && !g_hash_table_lookup_extended (self->numbers, list, NULL, &number)) {
    number = GUINT_TO_POINTER (g_hash_table_size (self->numbers));
    g_hash_table_insert (self->numbers, g_bytes_ref (list), number);
    if (!tw_shelf_add (self->shelf, g_bytes_get_data (list, NULL), g_bytes_get_size (list), error)) {
      g_prefix_error (error, _ ("the battlemaps of tile %d of “%s”: "), tile, tw_tileset_describe (tileset));
      return FALSE;
    }
  }
  tw_machine_add_word (self->writer, table, GPOINTER_TO_INT (number));
  return TRUE;
}

static gboolean
write_encounters (const TwMachineWriter *self, GError **error)
{
  int n_sets = tw_adventure_count_sets (self->adventure);
  g_auto (TwShelf) shelf = tw_shelf_begin (self, "pools");
  g_autoptr (GByteArray) table = g_byte_array_new ();
  g_autoptr (GHashTable) numbers =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree int *first_maps = g_new0 (int, n_sets + 1);

  for (int set = 0; set < n_sets; set++)
    first_maps[set + 1] = first_maps[set] + tw_battlemap_set_count_maps (tw_adventure_get_set (self->adventure, set));
  for (guint index = 0; index < self->tilesets->len; index++)
    for (int tile = 0; tile < TW_N_BATTLE_TILES; tile++)
      if (!add_encounter (&(Encounters){ self, &shelf, numbers, first_maps }, self->tilesets->pdata[index], tile, table,
                          error))
        return FALSE;
  tw_listing_add_heading (self->listing, "Encounters");
  tw_machine_add_table (self, "fights", table);
  tw_shelf_finish (&shelf);
  return TRUE;
}

gboolean
tw_machine_write_tilesets (const TwMachineWriter *self, GError **error)
{
  g_autoptr (GByteArray) headers = g_byte_array_new ();
  g_autoptr (GByteArray) flags = g_byte_array_new ();
  g_autoptr (GByteArray) destroyed = g_byte_array_new ();
  g_autoptr (GByteArray) pictures = g_byte_array_new ();
  g_autoptr (GPtrArray) cuts = g_ptr_array_new_with_free_func (g_free);
  int stride = count_numbers (self->adventure, self->tilesets, NULL), n_wrong = 0;

  tw_listing_add_heading (self->listing, "Tilesets, and the tiles that have names");
  tw_listing_add_constant (self->listing, (int) self->tilesets->len, "TILESETS_COUNT");
  tw_listing_add_constant (self->listing, stride, "TILESETS_STRIDE");
  for (guint index = 0; index < self->tilesets->len; index++) {
    const TwTerrain *terrain = &((const TwTileset *) self->tilesets->pdata[index])->terrain;

    if (!tw_format_advance (self->options, (double) index / self->tilesets->len, error))
      return FALSE;
    n_wrong += add_tileset (self, (int) index, headers, cuts);
    tw_machine_add_pictures (self, cuts, pictures);
    g_byte_array_append (flags, terrain->flags, stride);
    for (int tile = 0; tile < stride; tile++)
      tw_bytes_add_byte (destroyed, terrain->destroyed[tile] == TW_INDESTRUCTIBLE ? tile : terrain->destroyed[tile]);
  }
  if (n_wrong)
    tw_format_note (self->options, "%s", tw_characters_describe_rule (self->machine));
  tw_machine_add_table (self, "tilesets", headers);
  tw_machine_add_table (self, "flags", flags);
  tw_machine_add_table (self, "destroyed", destroyed);
  tw_machine_add_table (self, "pictures", pictures);
  return write_encounters (self, error);
}
