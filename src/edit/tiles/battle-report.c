#include "edit/tiles/battle-report.h"

#include "model/adventure/tilesets.h"
#include "model/world/world.h"

#include <glib/gi18n.h>

typedef struct {
  int index, rank;
  char *key;
} Entry;

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const Entry *a = first, *b = second;

  return a->key ? strcmp (a->key, b->key) : a->rank - b->rank;
}

static gboolean
matches (const TwBattlemap *map, int index, const char *folded)
{
  g_autofree char *name = g_utf8_casefold (map->name, -1);
  g_autofree char *tags = g_utf8_casefold (map->tags ? map->tags : "", -1);

  return strstr (name, folded) || strstr (tags, folded) ||
         g_ascii_string_to_signed (folded, 10, index + 1, index + 1, NULL, NULL);
}

GArray *
tw_battle_list_maps (const TwBattlemapSet *set, const char *search, TwBattleOrder order)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autofree char *folded = g_strstrip (g_utf8_casefold (search, -1));
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < tw_battlemap_set_count_maps (set); i++) {
    const TwBattlemap *map = tw_battlemap_set_get_map (set, i);
    Entry entry = { .index = i };

    if (*folded && !matches (map, i, folded))
      continue;
    if (order == TW_ORDER_NAME)
      entry.key = g_utf8_collate_key_for_filename (map->name, -1);
    else if (order != TW_ORDER_SET)
      entry.rank = tw_battlemap_count_bytes (set, map) * (order == TW_ORDER_LARGEST ? -1 : 1);
    g_array_append_val (entries, entry);
  }
  /* The sort is stable, so ties stay in the set's order. */
  g_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len; i++) {
    g_array_append_val (indices, g_array_index (entries, Entry, i).index);
    g_free (g_array_index (entries, Entry, i).key);
  }
  return indices;
}

char *
tw_battle_describe_cost (int cost)
{
  return g_strdup_printf (ngettext ("%s%d byte", "%s%d bytes", ABS (cost)), cost < 0 ? "−" : "+", ABS (cost));
}

char *
tw_battle_describe_lit_byte (TwBattleEditor *editor)
{
  int offset = tw_battle_editor_get_lit_byte (editor);
  g_autofree char *name = NULL;
  g_autoptr (TwRecord) record = NULL;
  const TwRun *run;
  TwPoint at;

  if (offset < 0)
    return g_strdup (_ ("Point at a byte or a tile to see the other."));
  record = tw_battle_editor_make_record (editor);
  if (offset < record->start)
    return g_strdup_printf (_ ("Byte %d: the mini-map, row %d of spaces"), offset,
                            tw_minimap_get_tiles (record->shape, offset).y / record->shape.space);
  if (!(run = tw_record_find_byte (record, offset)))
    return g_strdup_printf (_ ("Byte %d: padding"), offset);
  name = tw_tileset_describe_tile (tw_battle_editor_get_set (editor)->tileset, run->tile);
  at = tw_shape_get_point (record->shape, run->start);
  if (run->cost == 1)
    return g_strdup_printf (_ ("Byte %d, at %d, %d:\n%s"), offset, at.x, at.y, name);
  return g_strdup_printf (_ ("Bytes %d–%d, from %d, %d:\n%d × %s"), run->offset, run->offset + 1, at.x, at.y,
                          run->length, name);
}

static int
count_free_spaces (const TwBattlemap *map, const TwTerrain *terrain)
{
  g_autoptr (TwRegion) vacant = tw_battlemap_find_free_spaces (map, terrain);

  return tw_region_count (vacant);
}

char *
tw_battle_describe_trial (TwBattleEditor *editor)
{
  const TwTerrain *terrain = &tw_battle_editor_get_set (editor)->tileset->terrain;
  const TwBattlemap *before = tw_battle_editor_get_map (editor), *after = tw_battle_editor_get_shown (editor);
  int changed = 0;

  for (int i = 0; i < tw_shape_count_tiles (before->shape); i++)
    changed += before->tiles[i] != after->tiles[i];
  return g_strdup_printf (_ ("Tiles changed: %d\nFree spaces: %d before, %d now"), changed,
                          count_free_spaces (before, terrain), count_free_spaces (after, terrain));
}

char *
tw_battle_describe_fit (TwBattleEditor *editor)
{
  const TwFit *fit = tw_battle_editor_get_fit (editor);
  int before = tw_battle_editor_count_bytes (editor);

  if (fit->bytes > tw_battle_editor_get_set (editor)->storage.record_size)
    return g_strdup_printf (ngettext ("One record is out of reach (%d bytes at least). Changing %d tile fits two.",
                                      "One record is out of reach (%d bytes at least). Changing %d tiles fits two.",
                                      fit->changed),
                            fit->least, fit->changed);
  return g_strdup_printf (ngettext ("Changing %d outlined tile takes the map from %d to %d bytes.",
                                    "Changing %d outlined tiles takes the map from %d to %d bytes.", fit->changed),
                          fit->changed, before, fit->bytes);
}

int
tw_battle_count_units (TwBattleEditor *editor, TwPlaced how)
{
  TwEncounter encounter = tw_battle_editor_get_options (editor).encounter;
  g_autoptr (GArray) units = tw_place_units (tw_battle_editor_get_map (editor),
                                             &tw_battle_editor_get_set (editor)->tileset->terrain, &encounter);
  int count = 0;

  for (guint i = 0; i < units->len; i++)
    count += g_array_index (units, TwUnit, i).how == how;
  return count;
}

char *
tw_battle_describe_units (TwBattleEditor *editor)
{
  static const char *const lines[] = { N_ ("On their circles: %d"), N_ ("Pushed to a neighbour: %d"),
                                       N_ ("Strays (?): %d"), N_ ("Unplaced (×): %d") };
  GString *text = g_string_new (NULL);

  for (TwPlaced how = TW_PLACED_CIRCLE; how <= TW_PLACED_NOWHERE; how++) {
    int count = tw_battle_count_units (editor, how);

    if (count || how == TW_PLACED_CIRCLE) {
      g_string_append (text, text->len ? "\n" : "");
      g_string_append_printf (
        text,
        how == TW_PLACED_CIRCLE && tw_battle_editor_shows_starts (editor) ? _ ("On their starts: %d") : _ (lines[how]),
        count);
    }
  }
  return g_string_free (text, FALSE);
}

static int
count_fights (const TwAdventure *adventure, const GArray *maps)
{
  int count = 0;
  TwFightMap at;

  for (int floor = 0; floor < tw_adventure_count_tables (adventure); floor++)
    for (guint i = 0; i < tw_adventure_get_events (adventure, floor)->len; i++)
      for (TwActionIter iter = { .event = tw_adventure_get_events (adventure, floor)->pdata[i] };
           tw_action_iter_next (&iter);)
        count += iter.action->kind == TW_ACTION_COMBAT &&
                 tw_battlemap_ref_resolve (&iter.action->battlemap, adventure, &at.set, &at.map) &&
                 tw_fights_contain (maps, at);
  return count;
}

static gboolean
is_fought_on (const TwBattlemapSet *set, const GArray *maps, const TwTileDetails *tile)
{
  for (guint i = 0; i < maps->len; i++)
    if (tw_tile_is_fought_on (tile, set, g_array_index (maps, TwFightMap, i).map))
      return TRUE;
  return FALSE;
}

char *
tw_battle_describe_uses (const TwAdventure *adventure, int set, const GArray *indices)
{
  g_autoptr (GPtrArray) tilesets = tw_adventure_list_tilesets (adventure);
  g_autoptr (GArray) maps = g_array_new (FALSE, FALSE, sizeof (TwFightMap));
  GString *text = g_string_new (NULL);
  int n_fights, n_tiles = 0;

  for (int i = 0;
       i < (indices ? (int) indices->len : tw_battlemap_set_count_maps (tw_adventure_get_set (adventure, set))); i++)
    g_array_append_val (maps, ((TwFightMap){ set, indices ? g_array_index (indices, int, i) : i }));
  tw_fights_sort (maps);
  for (guint i = 0; i < tilesets->len; i++) {
    const GPtrArray *details = ((const TwTileset *) tilesets->pdata[i])->details;

    for (guint tile = 0; tile < details->len; tile++)
      n_tiles += is_fought_on (tw_adventure_get_set (adventure, set), maps, details->pdata[tile]);
  }
  if ((n_fights = count_fights (adventure, maps)))
    g_string_append_printf (text, ngettext (" · Used by %d fight", " · Used by %d fights", n_fights), n_fights);
  if (n_tiles)
    g_string_append_printf (text, ngettext (" · Used by %d terrain tile", " · Used by %d terrain tiles", n_tiles),
                            n_tiles);
  return g_string_free (text, FALSE);
}
