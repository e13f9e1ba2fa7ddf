#include "formats/games/game-pack.h"

#include "analysis/play/pack.h"
#include "analysis/play/wanderers.h"
#include "base/json-parse.h"
#include "formats/games/game-json.h"
#include "formats/thinwall/thinwall.h"
#include "model/events/event-words.h"
#include "play/thinwall-play.h"

#include <string.h>

/* What the facts about wandering monsters call each palette. */
static const char letters[TW_MAX_PALETTES + 1] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

static void
set_word (GByteArray *bytes, guint at, guint32 value)
{
  value = GUINT32_TO_LE (value);
  memcpy (bytes->data + at, &value, TW_PACK_WORD);
}

static void
add_string (GByteArray *bytes, const char *text)
{
  g_byte_array_append (bytes, (const guint8 *) text, strlen (text) + 1);
}

static void add_facts (GByteArray *bytes, const char *name, JsonNode *node);

static void
add_inner_facts (GByteArray *bytes, const char *outer, const char *inner, JsonNode *node)
{
  g_autofree char *name = *outer ? g_strconcat (outer, ".", inner, NULL) : g_strdup (inner);

  /* What an answer needs and does is in the code. */
  if (!g_regex_match_simple ("^choices\\.\\d+\\.(needs|then)$", name, 0, 0))
    add_facts (bytes, name, node);
}

/* Each value becomes a name and a text. The names of those inside others are joined by dots, and lists count from 1. */
static void
add_facts (GByteArray *bytes, const char *name, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node)) {
    g_autoptr (GList) keys = json_object_get_members (json_node_get_object (node));

    for (GList *key = keys; key; key = key->next)
      add_inner_facts (bytes, name, key->data, json_object_get_member (json_node_get_object (node), key->data));
  } else if (JSON_NODE_HOLDS_ARRAY (node)) {
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++) {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      add_inner_facts (bytes, name, number, json_array_get_element (json_node_get_array (node), i));
    }
  } else if (*name) {
    g_autofree char *text = tw_json_as_string (node) ? g_strdup (tw_json_as_string (node)) : tw_json_spell (node);

    add_string (bytes, name);
    add_string (bytes, text);
  }
}

/* A switch's name is the designer's secret. */
static void
write_lock (TwJsonWriter *writer, const TwKeyLooks *looks, TwEdge look, const char *key)
{
  tw_json_add_string (writer, "look", tw_game_edge_keys[look]);
  if (key && !tw_key_looks_get (looks, key).is_switch)
    tw_json_add_string (writer, "key", key);
}

static void
write_part (TwJsonWriter *writer, const TwAdventure *adventure, const TwKeyLooks *looks, const TwPackedPart *part)
{
  const TwGate *gate = part->gate;
  const TwRule *rule = part->rule;

  if (part->action) {
    tw_thinwall_write_action (writer, part->action);
    return;
  }
  tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
  if (gate) {
    tw_json_add_string (writer, "kind", gate->spends ? "toll" : "gate");
    tw_json_add_int (writer, "x", gate->at.x);
    tw_json_add_int (writer, "y", gate->at.y);
    tw_json_add_int (writer, "floor", part->floor + 1);
    tw_json_add_int (writer, "side", gate->side);
    write_lock (writer, looks, tw_gate_get_look (gate, tw_adventure_get_floor (adventure, part->floor)),
                gate->spends ? gate->spends : tw_lock_get_only_key (gate->opens));
  } else if (rule) {
    tw_json_add_string (writer, "kind", tw_things[tw_rule_get_kind (rule)].id);
    if (rule->when == TW_TRIGGER_OPEN && !rule->actions[TW_BRANCH_ELSE]->len)
      write_lock (writer, looks, TW_EDGE_DOOR, tw_lock_get_only_key (rule->needs));
  }
  tw_json_end_object (writer);
}

static void
write_wanderers (TwJsonWriter *writer, const TwAdventure *adventure)
{
  tw_json_begin_object (writer, "wandering", TW_JSON_INLINE);
  for (guint i = 0; i < adventure->palettes->len; i++) {
    const TwPalette *palette = adventure->palettes->pdata[i];

    if (!palette->wandering->len)
      continue;
    tw_json_begin_object (writer, (char[]){ letters[palette->number], '\0' }, TW_JSON_INLINE);
    tw_json_add_int (writer, "chance", palette->chance);
    tw_thinwall_write_row_uses (writer, (TwRowListKeys){ "monsters", "weight", NULL }, palette->wandering);
    tw_json_end_object (writer);
  }
  tw_json_end_object (writer);
}

/* Each row that has wandering monsters, under its y: their letter or a space for each tile, up to the last letter. */
static void
write_haunts (TwJsonWriter *writer, const TwAdventure *adventure, int index)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, index);

  tw_json_begin_object (writer, "wandering", TW_JSON_INLINE);
  for (TwPoint at = { 0, 0 }; at.y < floor->height; at.y++) {
    g_autofree char *name = g_strdup_printf ("%d", at.y), *row = g_strnfill (floor->width, ' ');

    for (at.x = 0; at.x < floor->width; at.x++) {
      const TwPalette *palette = tw_find_wanderers (adventure, tw_location (at, index));

      if (palette)
        row[at.x] = letters[palette->number];
    }
    if (*g_strchomp (row))
      tw_json_add_string (writer, name, row);
  }
  tw_json_end_object (writer);
}

static void
write_adventure (TwJsonWriter *writer, const TwPack *pack)
{
  const TwAdventure *adventure = pack->adventure;

  tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
  tw_game_write_title (writer, adventure);
  tw_json_begin_array (writer, "facings", TW_JSON_INLINE);
  for (int i = 0; i < (int) adventure->entrances->len; i++)
    tw_json_add_int (writer, NULL, tw_adventure_get_entrance (adventure, i)->facing);
  tw_json_end_array (writer);
  write_wanderers (writer, adventure);
  tw_game_write_party (writer, pack);
  tw_json_end_object (writer);
}

/* An array with an object for each of a subject. */
static JsonNode *
describe (const TwPack *pack, TwPlaySubject subject)
{
  const TwAdventure *adventure = pack->adventure;
  g_autoptr (TwKeyLooks) looks = tw_key_looks_new (adventure);
  const guint counts[TW_PLAY_N_SUBJECTS] = { 1, adventure->floors->len, pack->keys->len, pack->parts->len };
  TwJsonWriter writer = tw_game_writer ();
  g_autoptr (GBytes) text = NULL;

  tw_json_begin_array (&writer, NULL, TW_JSON_INLINE);
  for (guint i = 0; i < counts[subject]; i++) {
    if (subject == TW_PLAY_OF_NUMBER) {
      write_part (&writer, adventure, looks, tw_pack_get_part (pack, i));
    } else if (subject == TW_PLAY_OF_KEY) {
      tw_game_write_key (&writer, pack, i, looks);
    } else if (subject == TW_PLAY_OF_FLOOR) {
      tw_json_begin_object (&writer, NULL, TW_JSON_INLINE);
      tw_game_write_floor_heading (&writer, tw_adventure_get_floor (adventure, (int) i));
      write_haunts (&writer, adventure, (int) i);
      tw_json_end_object (&writer);
    } else {
      write_adventure (&writer, pack);
    }
  }
  tw_json_end_array (&writer);
  text = tw_json_finish (&writer);
  return tw_json_parse (text, NULL);
}

GBytes *
tw_game_write_pack (const TwAdventure *adventure)
{
  g_autoptr (TwPack) pack = tw_pack_new (adventure);
  GByteArray *bytes = g_bytes_unref_to_array (g_bytes_ref (pack->bytes));

  for (TwPlaySubject subject = 0; subject < TW_PLAY_N_SUBJECTS; subject++) {
    g_autoptr (JsonNode) records = describe (pack, subject);
    guint count = json_array_get_length (json_node_get_array (records)), table = bytes->len;

    g_byte_array_set_size (bytes, table + (count + 1) * TW_PACK_WORD);
    set_word (bytes, (TW_PACK_FACTS + subject) * TW_PACK_WORD, table);
    set_word (bytes, table, count);
    for (guint i = 0; i < count; i++) {
      set_word (bytes, table + (i + 1) * TW_PACK_WORD, bytes->len);
      add_facts (bytes, "", json_array_get_element (json_node_get_array (records), i));
      add_string (bytes, "");
    }
  }
  add_string (bytes, "");
  tw_play_sum (bytes->data, bytes->len, bytes->data + TW_PACK_CHECKSUM * TW_PACK_WORD);
  return g_byte_array_free_to_bytes (bytes);
}
