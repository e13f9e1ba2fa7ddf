#include "model/json-parse.h"

#include "model/error.h"
#include "model/hex.h"
#include "model/json-scan.h"
#include "model/text.h"

#include <errno.h>
#include <math.h>
#include <string.h>

typedef struct {
  const char *start, *at, *end;

  GError **error;
} Parser;

static JsonNode *parse_value (Parser *parser);

/* Always returns NULL. */
static gpointer
fail (Parser *parser, const char *cause)
{
  g_set_error_literal (parser->error, TW_ERROR, TW_ERROR_INVALID,
                       parser->at < parser->end ? cause : _ ("the file ends too soon; it may have been cut off"));
  tw_text_prefix_place (parser->error, parser->start, parser->at);
  return NULL;
}

static char
peek (const Parser *parser)
{
  return parser->at < parser->end ? *parser->at : '\0';
}

static gboolean
accept (Parser *parser, char wanted)
{
  if (peek (parser) != wanted)
    return FALSE;
  parser->at++;
  return TRUE;
}

static void
skip_space (Parser *parser)
{
  while (g_ascii_isspace (peek (parser)))
    parser->at++;
}

static gboolean
accept_token (Parser *parser, char wanted)
{
  skip_space (parser);
  return accept (parser, wanted);
}

static gboolean
accept_word (Parser *parser, const char *word)
{
  gsize length = strlen (word);

  if ((gsize) (parser->end - parser->at) < length || memcmp (parser->at, word, length) != 0)
    return FALSE;
  parser->at += length;
  return TRUE;
}

static gboolean
accept_digits (Parser *parser)
{
  const char *first = parser->at;

  while (g_ascii_isdigit (peek (parser)))
    parser->at++;
  return parser->at > first;
}

/* One \uXXXX, or 0 if there is none. */
static gunichar
parse_code_unit (Parser *parser)
{
  guint8 unit[2];

  if (!accept_word (parser, "\\u") || parser->end - parser->at < 4 || !tw_hex_decode (parser->at, unit, 2))
    return 0;
  parser->at += 4;
  return unit[0] << 8 | unit[1];
}

static gboolean
parse_escape (Parser *parser, GString *text)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = parser->end - parser->at > 1 ? strchr (letters, parser->at[1]) : NULL;
  gunichar character;

  if (letter && *letter) {
    g_string_append_c (text, meanings[letter - letters]);
    parser->at += 2;
    return TRUE;
  }

  character = parse_code_unit (parser);
  if (character >= 0xd800 && character < 0xdc00) {
    gunichar low = parse_code_unit (parser);

    character = low >= 0xdc00 && low < 0xe000 ? 0x10000 + ((character - 0xd800) << 10) + (low - 0xdc00) : 0;
  }
  if (!character || !g_unichar_validate (character))
    return FALSE;
  g_string_append_unichar (text, character);
  return TRUE;
}

/* Starts after the opening quote. */
static char *
parse_string (Parser *parser)
{
  g_autoptr (GString) text = NULL;

  for (;;) {
    const char *run = parser->at;
    const char *stop = tw_json_skip_plain (run, parser->end);

    if (!text && stop < parser->end && *stop == '"') {
      parser->at = stop + 1;
      return g_strndup (run, stop - run);
    }
    if (!text)
      text = g_string_new (NULL);
    g_string_append_len (text, run, stop - run);
    parser->at = stop;

    if (accept (parser, '"'))
      return g_string_free (g_steal_pointer (&text), FALSE);
    if (peek (parser) != '\\')
      return fail (parser, _ ("a closing quotation mark is missing"));
    if (!parse_escape (parser, text)) {
      parser->at = stop;
      return fail (parser, _ ("this backslash starts no valid character; write \\\\ for a backslash"));
    }
  }
}

static JsonNode *
parse_number (Parser *parser)
{
  const char *first = parser->at;
  g_autofree char *text = NULL;
  gboolean whole = TRUE;
  gboolean valid;

  accept (parser, '-');
  valid = accept_digits (parser);
  if (valid && accept (parser, '.')) {
    whole = FALSE;
    valid = accept_digits (parser);
  }
  if (valid && (accept (parser, 'e') || accept (parser, 'E'))) {
    whole = FALSE;
    if (!accept (parser, '+'))
      accept (parser, '-');
    valid = accept_digits (parser);
  }
  if (!valid)
    return fail (parser, _ ("a digit is missing"));

  text = g_strndup (first, parser->at - first);
  errno = 0;
  if (whole) {
    gint64 value = g_ascii_strtoll (text, NULL, 10);

    if (errno == 0)
      return json_node_init_int (json_node_alloc (), value);
  } else {
    double value = g_ascii_strtod (text, NULL);

    if (isfinite (value))
      return json_node_init_double (json_node_alloc (), value);
  }
  parser->at = first;
  return fail (parser, _ ("this number is too large"));
}

static JsonNode *
parse_array (Parser *parser)
{
  g_autoptr (JsonArray) array = json_array_new ();

  if (!accept_token (parser, ']')) {
    do {
      JsonNode *element = parse_value (parser);

      if (!element)
        return NULL;
      json_array_add_element (array, element);
    } while (accept_token (parser, ','));
    if (!accept (parser, ']'))
      return fail (parser, _ ("a comma or a closing ] is missing"));
  }
  return json_node_init_array (json_node_alloc (), array);
}

static JsonObject *
parse_member (Parser *parser, JsonObject *object)
{
  g_autofree char *key = NULL;
  const char *first;
  JsonNode *value;

  if (!accept_token (parser, '"'))
    return fail (parser, _ ("a key in quotation marks is missing, or there is a comma too many"));
  first = parser->at - 1;
  if (!(key = parse_string (parser)))
    return NULL;
  if (json_object_has_member (object, key)) {
    parser->at = first;
    return fail (parser, _ ("this key is given twice"));
  }
  if (!accept_token (parser, ':'))
    return fail (parser, _ ("a colon is missing"));
  if (!(value = parse_value (parser)))
    return NULL;
  json_object_set_member (object, key, value);
  return object;
}

static JsonNode *
parse_object (Parser *parser)
{
  g_autoptr (JsonObject) object = json_object_new ();

  if (!accept_token (parser, '}')) {
    do {
      if (!parse_member (parser, object))
        return NULL;
    } while (accept_token (parser, ','));
    if (!accept (parser, '}'))
      return fail (parser, _ ("a comma or a closing } is missing"));
  }
  return json_node_init_object (json_node_alloc (), object);
}

static JsonNode *
parse_value (Parser *parser)
{
  if (accept_token (parser, '"')) {
    g_autofree char *text = parse_string (parser);

    return text ? json_node_init_string (json_node_alloc (), text) : NULL;
  }
  if (accept (parser, '['))
    return parse_array (parser);
  if (accept (parser, '{'))
    return parse_object (parser);
  if (peek (parser) == '-' || g_ascii_isdigit (peek (parser)))
    return parse_number (parser);
  if (accept_word (parser, "true"))
    return json_node_init_boolean (json_node_alloc (), TRUE);
  if (accept_word (parser, "false"))
    return json_node_init_boolean (json_node_alloc (), FALSE);
  if (accept_word (parser, "null"))
    return json_node_init_null (json_node_alloc ());
  if (peek (parser) == ']')
    return fail (parser, _ ("a value is missing, or there is a comma too many"));
  return fail (parser, _ ("this is not a JSON value"));
}

JsonNode *
tw_json_parse_text (GBytes *text, GError **error)
{
  g_autoptr (JsonNode) root = NULL;
  Parser parser = { .error = error };
  gsize length = 0;

  if (!tw_json_check_bulk (text, error))
    return NULL;
  parser.start = parser.at = g_bytes_get_data (text, &length);
  parser.end = parser.start + length;
  if (!(root = parse_value (&parser)))
    return NULL;
  skip_space (&parser);
  if (parser.at < parser.end)
    return fail (&parser, _ ("there is more text after the end"));
  return g_steal_pointer (&root);
}

JsonNode *
tw_json_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = tw_text_decode (bytes, error);

  return text ? tw_json_parse_text (text, error) : NULL;
}
