/* The "battlemap_sets" of the adventure file, with their terrain and sheets. */

#include "formats/thinwall/thinwall.h"

#include "base/hex.h"
#include "base/json-parse.h"
#include "base/size-limits.h"

#include <string.h>

/* Where the unknown keys of a tile's row are kept. */
typedef struct {
  char text[sizeof "tile 127"];
} RowPlace;

static RowPlace
get_row_place (int tile)
{
  RowPlace place;

  g_snprintf (place.text, sizeof place.text, "tile %d", tile);
  return place;
}

static gboolean
read_terrain_row (JsonNode *node, TwBattlemapSet *set, gboolean *seen, GError **error)
{
  JsonObject *row = tw_json_as_object (node, error);
  int tile = -1, destroyed = TW_INDESTRUCTIBLE;
  gboolean blocks = FALSE;
  RowPlace place;

  if (!row || !tw_json_take_int (row, "tile", 0, TW_N_BATTLE_TILES - 1, &tile, error) ||
      !tw_json_take_boolean (row, "blocks", &blocks, error) ||
      !tw_json_take_int (row, "destroyed", 0, TW_N_BATTLE_TILES - 1, &destroyed, error))
    return FALSE;
  if (tile < 0)
    return tw_fail (error, TW_ERROR_INVALID, _ ("“%s” must be given"), "tile");
  if (seen[tile])
    return tw_fail (error, TW_ERROR_INVALID, _ ("tile %d is given twice"), tile);

  seen[tile] = TRUE;
  set->terrain.blocks[tile] = blocks;
  set->terrain.destroyed[tile] = destroyed;
  place = get_row_place (tile);
  tw_json_keep_rest (&set->unknown_inside, place.text, row);
  return TRUE;
}

static gboolean
read_terrain (JsonObject *object, TwBattlemapSet *set, GError **error)
{
  gboolean given = json_object_has_member (object, "terrain") && !json_object_get_null_member (object, "terrain");
  g_autoptr (JsonArray) rows = tw_json_take_array (object, "terrain", error);
  gboolean seen[TW_N_BATTLE_TILES] = { FALSE };

  if (!rows)
    return FALSE;
  if (given)
    set->terrain = tw_terrain_open (set->terrain.barrier);
  for (guint i = 0; i < json_array_get_length (rows); i++) {
    if (!read_terrain_row (json_array_get_element (rows, i), set, seen, error)) {
      g_prefix_error (error, _ ("row %u of “terrain”: "), i + 1);
      return FALSE;
    }
  }
  return tw_json_take_int (object, "barrier", 0, TW_N_BATTLE_TILES - 1, &set->terrain.barrier, error);
}

static gboolean
read_cut (JsonObject *sheet, TwSheetCut *cut, GError **error)
{
  g_autofree char *key = NULL;
  guint8 rgb[3];

  if (!tw_json_take_int (sheet, "tile_size", 1, TW_MAX_PICTURE_SIDE, &cut->tile_size, error) ||
      !tw_json_take_int (sheet, "margin", 0, TW_MAX_PICTURE_SIDE, &cut->margin, error) ||
      !tw_json_take_int (sheet, "spacing", 0, TW_MAX_PICTURE_SIDE, &cut->spacing, error) ||
      !tw_json_take_string (sheet, "colour_key", &key, error))
    return FALSE;
  if (!key)
    return TRUE;
  if (strlen (key) != 7 || key[0] != '#' || !tw_hex_decode (key + 1, rgb, 3))
    return tw_fail (error, TW_ERROR_INVALID, _ ("“colour_key” must be a colour such as #ff00ff"));
  cut->colour_key = rgb[0] << 16 | rgb[1] << 8 | rgb[2];
  return TRUE;
}

static gboolean
read_sheet (JsonObject *sheet, TwPictureTable *pictures, TwBattlemapSet *set, GError **error)
{
  if (!tw_picture_table_take (pictures, sheet, "picture", &set->sheet, error) || !read_cut (sheet, &set->cut, error))
    return FALSE;
  if (!set->sheet)
    return tw_fail (error, TW_ERROR_INVALID, _ ("“%s” must be given"), "picture");
  tw_json_keep_rest (&set->unknown_inside, "sheet", sheet);
  return tw_sheet_check (set->sheet, set->cut, error);
}

static gboolean
read_settings (JsonObject *object, TwPictureTable *pictures, TwBattlemapSet *set, GError **error)
{
  g_autoptr (JsonObject) sheet = NULL;
  int art = set->art;

  if (!tw_json_take_string (object, "name", &set->name, error) ||
      !tw_json_take_choice (object, "art", tw_art_keys, &art, error) ||
      !tw_json_take_int (object, "records", 1, TW_MAX_RECORDS, &set->records, error) ||
      !tw_json_take_object (object, "sheet", &sheet, error))
    return FALSE;
  tw_battlemap_set_use_art (set, art);
  if (sheet && !read_sheet (sheet, pictures, set, error)) {
    g_prefix_error (error, _ ("in “%s”, "), "sheet");
    return FALSE;
  }
  return read_terrain (object, set, error);
}

static gboolean
read_set (JsonNode *node, TwPictureTable *pictures, TwAdventure *adventure, GError **error)
{
  int index = tw_adventure_count_sets (adventure);
  g_autofree char *name = tw_default_set_name (index);
  TwBattlemapSet *set = tw_battlemap_set_new (name, TW_ART_DUNGEON);
  JsonObject *object = tw_json_as_object (node, error);
  g_autoptr (JsonArray) maps = object ? tw_json_take_array (object, "maps", error) : NULL;

  g_ptr_array_add (adventure->battlemap_sets, set);
  if (!maps || !read_settings (object, pictures, set, error)) {
    g_prefix_error (error, _ ("battlemap set %d: "), index + 1);
    return FALSE;
  }
  for (guint i = 0; i < json_array_get_length (maps); i++) {
    if (!tw_thinwall_read_battlemap (json_array_get_element (maps, i), set, error)) {
      /* Translators: comes before a message such as "map 2, row 12 has 15 tiles". */
      g_prefix_error (error, _ ("battlemap set %d (“%s”), "), index + 1, set->name);
      return FALSE;
    }
  }
  set->unknown = tw_json_take_rest (object);
  return TRUE;
}

static guint
count_maps (JsonNode *set)
{
  JsonNode *maps = JSON_NODE_HOLDS_OBJECT (set) ? json_object_get_member (json_node_get_object (set), "maps") : NULL;

  return maps && JSON_NODE_HOLDS_ARRAY (maps) ? json_array_get_length (json_node_get_array (maps)) : 0;
}

gboolean
tw_thinwall_read_sets (JsonObject *root, TwPictureTable *pictures, TwAdventure *adventure, GError **error)
{
  g_autoptr (JsonArray) sets = tw_json_take_array (root, "battlemap_sets", error);
  gint64 n_maps = 0;

  if (!sets)
    return FALSE;
  for (guint i = 0; i < json_array_get_length (sets); i++)
    n_maps += count_maps (json_array_get_element (sets, i));
  if (!tw_limits_check_battlemaps (n_maps, error))
    return FALSE;
  for (guint i = 0; i < json_array_get_length (sets); i++)
    if (!read_set (json_array_get_element (sets, i), pictures, adventure, error))
      return FALSE;
  return TRUE;
}

static JsonObject *
get_unknown_in_row (const TwBattlemapSet *set, int tile)
{
  RowPlace place = get_row_place (tile);

  return tw_json_get_kept (set->unknown_inside, place.text);
}

static void
write_kept (TwJsonWriter *writer, const char *place, JsonObject *kept)
{
  if (!kept)
    return;
  tw_json_begin_object (writer, place, TW_JSON_INLINE);
  tw_json_add_members (writer, kept);
  tw_json_end_object (writer);
}

/* By way of text, since the old objects belong to snapshots that other threads may hold. */
void
tw_thinwall_renumber_terrain_keys (TwBattlemapSet *set, const int *numbers)
{
  TwJsonWriter writer = tw_json_writer ();
  g_autoptr (GBytes) text = NULL;
  g_autoptr (JsonNode) copy = NULL;

  tw_json_begin_object (&writer, NULL, TW_JSON_INLINE);
  write_kept (&writer, "sheet", tw_json_get_kept (set->unknown_inside, "sheet"));
  for (int tile = 0; tile < TW_N_BATTLE_TILES; tile++) {
    RowPlace place = get_row_place (MAX (numbers[tile], 0));

    write_kept (&writer, place.text, numbers[tile] < 0 ? NULL : get_unknown_in_row (set, tile));
  }
  tw_json_end_object (&writer);
  text = tw_json_finish (&writer);
  copy = tw_json_parse (text, NULL);
  tw_clear_json (&set->unknown_inside);
  set->unknown_inside = tw_json_take_rest (json_node_get_object (copy));
}

static gboolean
has_own_terrain (const TwBattlemapSet *set)
{
  TwTerrain usual = tw_art_get_terrain (set->art);

  for (int tile = 0; tile < TW_N_BATTLE_TILES; tile++)
    if (set->terrain.blocks[tile] != usual.blocks[tile] || set->terrain.destroyed[tile] != usual.destroyed[tile] ||
        get_unknown_in_row (set, tile))
      return TRUE;
  return FALSE;
}

static void
write_terrain (TwJsonWriter *writer, const TwBattlemapSet *set)
{
  tw_json_begin_array (writer, "terrain", TW_JSON_LINES);
  for (int tile = 0; tile < TW_N_BATTLE_TILES; tile++) {
    JsonObject *unknown = get_unknown_in_row (set, tile);
    int destroyed = set->terrain.destroyed[tile];

    if (!set->terrain.blocks[tile] && destroyed == TW_INDESTRUCTIBLE && !unknown)
      continue;
    tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
    tw_json_add_int (writer, "tile", tile);
    tw_json_add_boolean (writer, "blocks", set->terrain.blocks[tile]);
    if (destroyed != TW_INDESTRUCTIBLE)
      tw_json_add_int (writer, "destroyed", destroyed);
    tw_json_add_members (writer, unknown);
    tw_json_end_object (writer);
  }
  tw_json_end_array (writer);
}

static void
write_sheet (TwJsonWriter *writer, const TwBattlemapSet *set)
{
  tw_json_begin_object (writer, "sheet", TW_JSON_INLINE);
  tw_json_add_string (writer, "picture", set->sheet->id);
  tw_json_add_int (writer, "tile_size", set->cut.tile_size);
  tw_json_add_int (writer, "margin", set->cut.margin);
  tw_json_add_int (writer, "spacing", set->cut.spacing);
  if (set->cut.colour_key != TW_NO_COLOUR_KEY) {
    g_autofree char *key = g_strdup_printf ("#%06x", set->cut.colour_key & 0xffffff);

    tw_json_add_string (writer, "colour_key", key);
  }
  tw_json_add_members (writer, tw_json_get_kept (set->unknown_inside, "sheet"));
  tw_json_end_object (writer);
}

static void
write_set (TwJsonWriter *writer, gconstpointer part)
{
  const TwBattlemapSet *set = part;

  tw_json_add_string (writer, "name", set->name);
  tw_json_add_string (writer, "art", tw_art_keys[set->art]);
  tw_json_add_int (writer, "records", set->records);
  if (set->sheet)
    write_sheet (writer, set);
  tw_json_add_int (writer, "barrier", set->terrain.barrier);
  if (has_own_terrain (set))
    write_terrain (writer, set);
  tw_json_begin_array (writer, "maps", TW_JSON_LINES);
  for (int i = 0; i < tw_battlemap_set_count_maps (set); i++)
    tw_thinwall_write_battlemap (writer, tw_battlemap_set_get_map (set, i));
  tw_json_end_array (writer);
  tw_json_add_members (writer, set->unknown);
}

void
tw_thinwall_write_sets (TwJsonWriter *writer, const TwAdventure *adventure)
{
  tw_thinwall_write_list (writer, "battlemap_sets", adventure->battlemap_sets, write_set, TW_JSON_LINES);
}
