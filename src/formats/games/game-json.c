#include "formats/games/game-json.h"

#include "formats/thinwall/thinwall.h"
#include "model/texts/languages.h"

#define GAME_VERSION 1

/* With a table for each floor, an event's id gains this much for each floor down to its own. */
#define FLOOR_IDS 1000

int
tw_game_get_event_id (const TwAdventure *adventure, int floor, int id)
{
  return id + (adventure->event_scope == TW_SCOPE_FLOOR ? FLOOR_IDS * (floor + 1) : 0);
}

TwJsonWriter
tw_game_writer (void)
{
  TwJsonWriter writer = tw_json_writer ();

  writer.style = TW_STYLE_FOR_GAMES;
  return writer;
}

void
tw_game_write_title (TwJsonWriter *writer, const TwAdventure *adventure)
{
  tw_json_add_string (writer, "title", adventure->title ? adventure->title : "");
  tw_thinwall_write_own_translations (writer, adventure->translations);
  tw_json_begin_array (writer, "languages", TW_JSON_INLINE);
  for (guint i = 0; i < adventure->languages->len; i++)
    tw_json_add_string (writer, NULL, ((const TwLanguage *) adventure->languages->pdata[i])->name);
  tw_json_end_array (writer);
}

static void
add_empty_list (TwJsonWriter *writer, const char *key)
{
  tw_json_begin_array (writer, key, TW_JSON_INLINE);
  tw_json_end_array (writer);
}

void
tw_json_add_colour (TwJsonWriter *writer, const char *key, int rgb)
{
  g_autofree char *colour = g_strdup_printf ("#%06x", rgb);

  tw_json_add_string (writer, key, colour);
}

void
tw_game_write_key (TwJsonWriter *writer, const TwPack *pack, guint index, const TwKeyLooks *looks)
{
  static const char *const shapes[TW_N_KEY_SHAPES] = { "circle",  "square", "diamond", "triangle",
                                                       "hexagon", "star",   "cross",   "heart" };
  const TwPackedKey *key = tw_pack_get_key (pack, index);
  const TwDeclaredKey *declared = tw_adventure_find_key (pack->adventure, key->name);
  TwKeyLook look = tw_key_looks_get (looks, key->name);

  tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
  tw_json_add_string (writer, "name", key->name);
  tw_thinwall_write_own_translations (writer, declared ? declared->translations : NULL);
  tw_json_add_int (writer, "max", key->max);
  tw_json_add_int (writer, "start", key->start);
  tw_json_add_boolean (writer, "fixed", key->is_fixed);
  tw_json_add_boolean (writer, "switch", look.is_switch);
  tw_json_add_colour (writer, "colour", tw_key_colours[look.colour].rgb);
  tw_json_add_string (writer, "shape", shapes[look.shape]);
  tw_json_end_object (writer);
}

static void
write_quest (TwJsonWriter *writer, const TwPack *pack)
{
  const TwAdventure *adventure = pack->adventure;
  g_autoptr (TwKeyLooks) looks = tw_key_looks_new (adventure);
  g_autoptr (GPtrArray) events = tw_part_list_new ();

  tw_json_add_string (writer, "finish", pack->has_win ? "win" : "exit");
  tw_json_begin_array (writer, "keys", TW_JSON_LINES);
  for (guint i = 0; i < pack->keys->len; i++)
    tw_game_write_key (writer, pack, i, looks);
  tw_json_end_array (writer);

  tw_json_begin_array (writer, "entrances", TW_JSON_LINES);
  for (int i = 0; i < (int) adventure->entrances->len; i++) {
    tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
    tw_thinwall_write_location (writer, tw_adventure_get_entrance (adventure, i)->at);
    tw_json_add_string (writer, "facing", tw_side_keys[tw_adventure_get_entrance (adventure, i)->facing]);
    tw_json_end_object (writer);
  }
  tw_json_end_array (writer);
  tw_thinwall_write_gates (writer, adventure);
  if (!tw_adventure_count_gates (adventure))
    add_empty_list (writer, "gates");

  for (int floor = 0; floor < tw_adventure_count_tables (adventure); floor++) {
    const GPtrArray *table = tw_adventure_get_events (adventure, floor);

    for (guint i = 0; i < table->len; i++) {
      TwEvent *event = tw_part_duplicate (table->pdata[i]);

      event->id = tw_game_get_event_id (adventure, floor, event->id);
      g_ptr_array_add (events, event);
    }
  }
  tw_thinwall_write_events (writer, events);
  if (!events->len)
    add_empty_list (writer, "events");
}

GBytes *
tw_game_write_json (const TwAdventure *adventure, TwAlbum *album, TwGameParts parts)
{
  g_autoptr (TwPack) pack = tw_pack_new (adventure);
  g_autofree char *id = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, pack->bytes);
  TwJsonWriter writer = tw_game_writer ();

  tw_json_begin_object (&writer, NULL, TW_JSON_LINES);
  tw_json_add_string (&writer, "format", "thinwall-game");
  tw_json_add_int (&writer, "version", GAME_VERSION);
  tw_json_add_string (&writer, "id", id);
  tw_game_write_title (&writer, adventure);
  write_quest (&writer, pack);
  tw_game_write_party (&writer, pack);
  tw_game_write_tables (&writer, album, parts);
  tw_game_write_maze (&writer, album, parts);
  if (parts == TW_GAME_WHOLE) {
    tw_game_write_battlemaps (&writer, album);
    tw_game_write_zones (&writer, album);
  }
  tw_json_begin_array (&writer, "pictures", TW_JSON_LINES);
  for (guint i = 0; i < tw_album_list (album)->len; i++)
    tw_json_add_string (&writer, NULL, ((const TwPhoto *) tw_album_list (album)->pdata[i])->path);
  tw_json_end_array (&writer);
  tw_json_end_object (&writer);
  return tw_json_finish (&writer);
}
