#include "base/json-parse.h"

#include "base/error.h"
#include "base/hex.h"
#include "base/size-limits.h"
#include "base/text.h"

#include <errno.h>
#include <math.h>
#include <string.h>

/* What json-glib allocates for each, at most, with what is made from it. */
#define VALUE_BYTES 192
#define CONTAINER_BYTES 640

static JsonNode *parse_value (TwScan *scan, GError **error);

/* Both always return NULL. */
static gpointer
fail_at (const TwScan *scan, const char *at, const char *cause, GError **error)
{
  g_set_error_literal (error, TW_ERROR, TW_ERROR_INVALID,
                       at < scan->text.end ? cause : _ ("the file ends too soon; it may have been cut off"));
  tw_text_prefix_place (error, scan->text.at, at);
  return NULL;
}

static gpointer
fail (const TwScan *scan, const char *cause, GError **error)
{
  gboolean is_quoted = scan->kind == TW_TOKEN_STRING || scan->kind == TW_TOKEN_UNCLOSED;

  return fail_at (scan, scan->token.at - is_quoted, cause, error);
}

/* One \uXXXX, or 0 if there is none. */
static gunichar
parse_code_unit (TwSpan *rest)
{
  guint8 unit[2];

  if (rest->end - rest->at < 6 || memcmp (rest->at, "\\u", 2) != 0 || !tw_hex_decode (rest->at + 2, unit, 2))
    return 0;
  rest->at += 6;
  return unit[0] << 8 | unit[1];
}

/* 0 if it stands for no character. */
static gunichar
parse_escape (TwSpan *rest)
{
  static const char letters[] = "\"\\/bfnrt";
  static const guchar meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = strchr (letters, rest->at[1]);
  gunichar character, low;

  if (letter) {
    rest->at += 2;
    return meanings[letter - letters];
  }
  character = parse_code_unit (rest);
  if (character < 0xd800 || character >= 0xe000)
    return character;
  low = parse_code_unit (rest);
  return character < 0xdc00 && low >= 0xdc00 && low < 0xe000 ? 0x10000 + ((character - 0xd800) << 10) + (low - 0xdc00)
                                                             : 0;
}

static char *
parse_string (TwScan *scan, GError **error)
{
  TwSpan rest = scan->token;
  g_autofree char *text = NULL;
  char *out;

  if (!tw_scan_accept (scan, TW_TOKEN_STRING))
    return fail_at (scan, rest.end, _ ("a closing quotation mark is missing"), error);
  /* No character is longer than its escape. */
  out = text = g_malloc (rest.end - rest.at + 1);
  for (const char *slash; (slash = memchr (rest.at, '\\', rest.end - rest.at));) {
    gunichar character;

    memcpy (out, rest.at, slash - rest.at);
    out += slash - rest.at;
    rest.at = slash;
    if (!(character = parse_escape (&rest)))
      return fail_at (scan, slash, _ ("this backslash starts no valid character; write \\\\ for a backslash"), error);
    out += g_unichar_to_utf8 (character, out);
  }
  memcpy (out, rest.at, rest.end - rest.at);
  out[rest.end - rest.at] = '\0';
  return g_steal_pointer (&text);
}

static gboolean
skip_digits (const char **at)
{
  gsize count = strspn (*at, "0123456789");

  *at += count;
  return count > 0;
}

static JsonNode *
parse_number (const TwScan *scan, TwSpan word, GError **error)
{
  g_autofree char *text = g_strndup (word.at, word.end - word.at);
  const char *at = text + (*text == '-');
  gboolean valid = skip_digits (&at);

  errno = 0;
  if (valid && !*at) {
    gint64 value = g_ascii_strtoll (text, NULL, 10);

    return errno ? fail_at (scan, word.at, _ ("this number is too large"), error)
                 : json_node_init_int (json_node_alloc (), value);
  }
  if (valid && *at == '.') {
    at++;
    valid = skip_digits (&at);
  }
  if (valid && (*at == 'e' || *at == 'E')) {
    at += 1 + (at[1] == '+' || at[1] == '-');
    valid = skip_digits (&at);
  }
  if (!valid)
    return fail_at (scan, word.at + (at - text), _ ("a digit is missing"), error);
  if (*at)
    return fail_at (scan, word.at, _ ("this is not a JSON value"), error);
  if (!isfinite (g_ascii_strtod (text, NULL)))
    return fail_at (scan, word.at, _ ("this number is too large"), error);
  return json_node_init_double (json_node_alloc (), g_ascii_strtod (text, NULL));
}

static JsonNode *
parse_word (TwScan *scan, GError **error)
{
  TwSpan word = tw_scan_skip (scan);

  if (*word.at == '-' || g_ascii_isdigit (*word.at))
    return parse_number (scan, word, error);
  if (tw_span_equals (word, "true") || tw_span_equals (word, "false"))
    return json_node_init_boolean (json_node_alloc (), *word.at == 't');
  if (tw_span_equals (word, "null"))
    return json_node_init_null (json_node_alloc ());
  return fail_at (scan, word.at, _ ("this is not a JSON value"), error);
}

static JsonNode *
parse_array (TwScan *scan, GError **error)
{
  g_autoptr (JsonArray) array = json_array_new ();

  if (!tw_scan_accept (scan, ']')) {
    do {
      JsonNode *element = parse_value (scan, error);

      if (!element)
        return NULL;
      json_array_add_element (array, element);
    } while (tw_scan_accept (scan, ','));
    if (!tw_scan_accept (scan, ']'))
      return fail (scan, _ ("a comma or a closing ] is missing"), error);
  }
  return json_node_init_array (json_node_alloc (), array);
}

static JsonObject *
parse_member (TwScan *scan, JsonObject *object, GError **error)
{
  const char *first = scan->token.at;
  g_autofree char *key = NULL;
  JsonNode *value;

  if (scan->kind != TW_TOKEN_STRING && scan->kind != TW_TOKEN_UNCLOSED)
    return fail (scan, _ ("a key in quotation marks is missing, or there is a comma too many"), error);
  if (!(key = parse_string (scan, error)))
    return NULL;
  if (json_object_has_member (object, key))
    return fail_at (scan, first - 1, _ ("this key is given twice"), error);
  if (!tw_scan_accept (scan, ':'))
    return fail (scan, _ ("a colon is missing"), error);
  if (!(value = parse_value (scan, error)))
    return NULL;
  json_object_set_member (object, key, value);
  return object;
}

static JsonNode *
parse_object (TwScan *scan, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();

  if (!tw_scan_accept (scan, '}')) {
    do {
      if (!parse_member (scan, object, error))
        return NULL;
    } while (tw_scan_accept (scan, ','));
    if (!tw_scan_accept (scan, '}'))
      return fail (scan, _ ("a comma or a closing } is missing"), error);
  }
  return json_node_init_object (json_node_alloc (), object);
}

static JsonNode *
parse_value (TwScan *scan, GError **error)
{
  if (scan->kind == TW_TOKEN_STRING || scan->kind == TW_TOKEN_UNCLOSED) {
    g_autofree char *text = parse_string (scan, error);

    return text ? json_node_init_string (json_node_alloc (), text) : NULL;
  }
  if (scan->kind == TW_TOKEN_WORD)
    return parse_word (scan, error);
  if (tw_scan_accept (scan, '['))
    return parse_array (scan, error);
  if (tw_scan_accept (scan, '{'))
    return parse_object (scan, error);
  if (scan->kind == ']')
    return fail (scan, _ ("a value is missing, or there is a comma too many"), error);
  return fail (scan, _ ("this is not a JSON value"), error);
}

JsonNode *
tw_json_parse_scan (TwScan scan, GError **error)
{
  g_autoptr (JsonNode) root = NULL;
  gint64 n_bytes;
  gpointer trial;

  while (!tw_scan_is_over (&scan))
    tw_scan_leap (&scan);
  if (scan.kind == TW_TOKEN_TOO_DEEP) {
    g_set_error (error, TW_ERROR, TW_ERROR_LIMIT, _ ("nesting is past the limit of %d levels"), scan.max_depth);
    tw_text_prefix_place (error, scan.text.at, scan.token.at);
    return NULL;
  }
  /* GLib aborts when memory runs out, so ask first. The pages are never touched. */
  n_bytes = scan.n_commas * VALUE_BYTES + scan.n_containers * CONTAINER_BYTES + 2 * (scan.n_bytes + scan.longest);
  if (!(trial = g_try_malloc (MIN (n_bytes + 1, G_MAXSSIZE))))
    return tw_limits_fail_for_memory (error);
  g_free (trial);

  scan = tw_scan_start (scan.text.at, scan.text.end - scan.text.at, scan.max_depth);
  if ((root = parse_value (&scan, error)) && scan.kind != TW_TOKEN_END)
    return fail (&scan, _ ("there is more text after the end"), error);
  return g_steal_pointer (&root);
}

JsonNode *
tw_json_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = tw_text_decode (bytes, error);

  return text ? tw_json_parse_scan (tw_scan_file (text), error) : NULL;
}
