/* The "languages" and "translations" of the adventure file. An entry names its text as a translator's file does, so it
 * still finds it after a script has moved or changed that. */

#include "formats/thinwall/thinwall.h"

#include "model/texts/languages.h"
#include "model/texts/text-match.h"
#include "model/texts/text-words.h"

/* Where the entries that would be lost are kept, among the keys that have no effect. */
#define SPARE_KEY "spare_translations"

/* Pasted texts may bring languages beyond those that can be added. */
#define MOST_LANGUAGES (10 * TW_MAX_LANGUAGES)

static gboolean
read_languages (JsonObject *root, TwAdventure *adventure, GError **error)
{
  g_autoptr (JsonArray) list = tw_json_take_array (root, "languages", error);

  for (guint i = 0; list && i < json_array_get_length (list); i++) {
    const char *name = tw_json_as_string (json_array_get_element (list, i));

    if (!tw_adventure_add_language (adventure, name ? name : "", error)) {
      g_prefix_error (error, _ ("entry %u of “%s”: "), i + 1, "languages");
      return FALSE;
    }
  }
  return list != NULL;
}

/* Checks a key that holds a text for each of some languages, and adds those to the set. */
static gboolean
check_words (JsonObject *entry, const char *key, GHashTable *languages, GError **error)
{
  JsonNode *node = json_object_get_member (entry, key), *words;
  gboolean fits = !node || JSON_NODE_HOLDS_NULL (node) || JSON_NODE_HOLDS_OBJECT (node);
  const char *language;
  JsonObjectIter iter;

  if (node && JSON_NODE_HOLDS_OBJECT (node))
    for (json_object_iter_init (&iter, json_node_get_object (node));
         json_object_iter_next (&iter, &language, &words);) {
      fits &= *language && tw_json_as_string (words) != NULL;
      g_hash_table_add (languages, (gpointer) language);
    }
  if (g_hash_table_size (languages) > MOST_LANGUAGES)
    return tw_fail (error, TW_ERROR_LIMIT, _ ("there are more than %d languages"), MOST_LANGUAGES);
  return fits || tw_fail (error, TW_ERROR_INVALID, _ ("“%s” must give a text for each language, written in { }"), key);
}

static const char *
get_string (JsonObject *object, const char *key)
{
  JsonNode *node = object ? json_object_get_member (object, key) : NULL;

  return node ? tw_json_as_string (node) : NULL;
}

static JsonObject *
get_words (JsonObject *entry, const char *key)
{
  return json_object_has_member (entry, key) ? json_object_get_object_member (entry, key) : NULL;
}

static gboolean
read_line (JsonNode *node, GArray *lines, GHashTable *languages, GError **error)
{
  JsonObject *entry = tw_json_as_object (node, error);

  if (!entry || !check_words (entry, "in", languages, error) || !check_words (entry, "was", languages, error))
    return FALSE;
  if (!get_string (entry, "id") || !get_string (entry, "source") || !get_words (entry, "in"))
    return tw_fail (error, TW_ERROR_INVALID, _ ("“id”, “source” and “in” must be given"));
  g_array_append_vals (lines,
                       &(TwTextLine){ .id = g_strdup (get_string (entry, "id")),
                                      .source = g_strdup (get_string (entry, "source")),
                                      .gist = tw_json_spell (json_object_get_member (entry, "in")),
                                      .entry = entry },
                       1);
  return TRUE;
}

static void
translate (const TwText *text, TwAdventure *adventure, const TwTextLine *line)
{
  const char *language;
  JsonObjectIter iter;
  JsonNode *words;

  for (json_object_iter_init (&iter, get_words (line->entry, "in"));
       json_object_iter_next (&iter, &language, &words);) {
    const char *was = get_string (get_words (line->entry, "was"), language);

    tw_text_translate (text, adventure, language, tw_json_as_string (words), was ? was : line->source);
  }
}

static gboolean
has_other_keys (JsonObject *entry)
{
  return json_object_get_size (entry) > 3U + json_object_has_member (entry, "was");
}

static void
keep_spare (JsonObject *root, JsonObject *entry)
{
  JsonNode *spares = json_object_get_member (root, SPARE_KEY);

  if (!spares || !JSON_NODE_HOLDS_ARRAY (spares))
    json_object_set_array_member (root, SPARE_KEY, json_array_new ());
  json_array_add_object_element (json_object_get_array_member (root, SPARE_KEY), json_object_ref (entry));
}

gboolean
tw_thinwall_read_texts (JsonObject *root, TwAdventure *adventure, GError **error)
{
  g_autoptr (JsonArray) list = tw_json_take_array (root, "translations", error);
  g_autoptr (GHashTable) languages = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) lines = tw_text_lines_new ();
  g_autofree const TwTextLine **matches = NULL;
  g_autoptr (TwTexts) texts = NULL;

  if (!list || !read_languages (root, adventure, error))
    return FALSE;
  for (guint i = 0; i < json_array_get_length (list); i++) {
    if (!read_line (json_array_get_element (list, i), lines, languages, error)) {
      g_prefix_error (error, _ ("entry %u of “%s”: "), i + 1, "translations");
      return FALSE;
    }
  }
  if (!lines->len)
    return TRUE;

  texts = tw_texts_new_for_reading (adventure);
  matches = tw_texts_match (texts, lines, NULL);
  for (int i = 0; i < tw_texts_count (texts); i++)
    if (matches[i])
      translate (tw_texts_get (texts, i), adventure, matches[i]);
  for (guint i = 0; i < lines->len; i++) {
    JsonObject *entry = g_array_index (lines, TwTextLine, i).entry;

    if (g_array_index (lines, TwTextLine, i).found < TW_FOUND_SAME || has_other_keys (entry))
      keep_spare (root, entry);
  }
  return TRUE;
}

/* The translations or, for "was", what the outdated ones were made from. */
static void
write_words (TwJsonWriter *writer, const TwText *text, gboolean was)
{
  gboolean is_open = FALSE;

  for (guint i = 0; i < text->translations->len; i++) {
    const TwTranslation *translation = text->translations->pdata[i];

    if (!g_str_equal (translation->field, text->field) || (was && g_str_equal (translation->source, text->source)))
      continue;
    if (!is_open)
      tw_json_begin_object (writer, was ? "was" : "in", TW_JSON_INLINE);
    is_open = TRUE;
    tw_json_add_string (writer, translation->language, was ? translation->source : translation->text);
  }
  if (is_open)
    tw_json_end_object (writer);
}

void
tw_thinwall_write_texts (TwJsonWriter *writer, const TwAdventure *adventure)
{
  g_autoptr (TwTexts) texts = tw_texts_new_translated (adventure);

  if (adventure->languages->len) {
    tw_json_begin_array (writer, "languages", TW_JSON_INLINE);
    for (guint i = 0; i < adventure->languages->len; i++)
      tw_json_add_string (writer, NULL, ((const TwLanguage *) adventure->languages->pdata[i])->name);
    tw_json_end_array (writer);
  }
  if (!tw_texts_count (texts))
    return;
  tw_json_begin_array (writer, "translations", TW_JSON_LINES);
  for (int i = 0; i < tw_texts_count (texts); i++) {
    g_autofree char *id = tw_texts_dup_id (texts, i);

    tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
    tw_json_add_string (writer, "id", id);
    tw_json_add_string (writer, "source", tw_texts_get (texts, i)->source);
    write_words (writer, tw_texts_get (texts, i), FALSE);
    write_words (writer, tw_texts_get (texts, i), TRUE);
    tw_json_end_object (writer);
  }
  tw_json_end_array (writer);
}

void
tw_thinwall_write_own_translations (TwJsonWriter *writer, const GPtrArray *translations)
{
  g_autoptr (GHashTable) written = NULL;

  if (writer->style != TW_STYLE_FOR_GAMES || !translations || !translations->len)
    return;
  written = g_hash_table_new (g_str_hash, g_str_equal);
  tw_json_begin_object (writer, "translations", TW_JSON_INLINE);
  for (guint i = 0; i < translations->len; i++) {
    char *language = ((const TwTranslation *) translations->pdata[i])->language;

    if (!g_hash_table_add (written, language))
      continue;
    tw_json_begin_object (writer, language, TW_JSON_INLINE);
    for (guint n = i; n < translations->len; n++) {
      const TwTranslation *translation = translations->pdata[n];

      if (g_str_equal (translation->language, language))
        tw_json_add_string (writer, translation->field, translation->text);
    }
    tw_json_end_object (writer);
  }
  tw_json_end_object (writer);
}
