/* A custom action's values, as the lines of a form. */

#include "model/events/action.h"

#include "base/json-parse.h"
#include "base/json-take.h"
#include "base/json-write.h"
#include "base/size-limits.h"

#include <string.h>

/* Each value also lies inside its action, and inside the list or object of them all. */
#define MAX_DEPTH (TW_MAX_NESTING - TW_ACTION_DEPTH - 2)

static JsonNode *
new_string (const char *text)
{
  return json_node_init_string (json_node_alloc (), text);
}

/* A word, or words, that cannot be taken for JSON or for a name and its value. */
static gboolean
is_plain (const char *text)
{
  return g_regex_match_simple ("^[\\pL_][^=\\p{Cc}]*(?<!\\s)\\z", text, 0, 0);
}

static void
add_line (GString *lines, const char *name, JsonNode *node)
{
  const char *string = tw_json_as_string (node);
  gboolean bare =
    string && is_plain (string) && !g_strv_contains ((const char *[]){ "true", "false", "null", NULL }, string);
  g_autofree char *spelt = bare ? g_strdup (string) : tw_json_spell (node);

  g_string_append (lines, lines->len ? "\n" : "");
  if (name) {
    g_autoptr (JsonNode) text = new_string (name);
    g_autofree char *quoted = tw_json_spell (text);

    g_string_append_printf (lines, "%s = ", is_plain (name) ? name : quoted);
  }
  g_string_append (lines, spelt);
}

char *
tw_action_dup_values (const TwAction *self)
{
  JsonNode *node = self->values ? json_object_get_member (self->values, "values") : NULL;
  GString *lines = g_string_new (NULL);

  if (node && JSON_NODE_HOLDS_OBJECT (node)) {
    g_autoptr (GList) names =
      g_list_sort (json_object_get_members (json_node_get_object (node)), (GCompareFunc) strcmp);

    for (const GList *at = names; at; at = at->next)
      add_line (lines, at->data, json_object_get_member (json_node_get_object (node), at->data));
  } else if (node && JSON_NODE_HOLDS_ARRAY (node)) {
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      add_line (lines, NULL, json_array_get_element (json_node_get_array (node), i));
  } else if (node) {
    add_line (lines, NULL, node);
  }
  return g_string_free (lines, FALSE);
}

/* 007 and 1234e5 are more likely codes than numbers. */
static JsonNode *
parse_value (const char *spelt)
{
  JsonNode *node = g_regex_match_simple ("^-?(0\\d|[\\d.]+[eE]\\d)", spelt, 0, 0)
                     ? NULL
                     : tw_json_parse_scan (tw_scan_start (spelt, strlen (spelt), MAX_DEPTH), NULL);

  return node ? node : new_string (spelt);
}

/* A line from after the name in quotation marks that it starts with, if it does. */
static char *
skip_quoted (char *line)
{
  TwScan scan = tw_scan_start (line, strlen (line), MAX_DEPTH);

  return scan.kind == TW_TOKEN_STRING ? line + (scan.token.end + 1 - line) : line;
}

static gboolean
has_name (char *line)
{
  const char *rest = skip_quoted (line);

  return rest[strcspn (rest, "=\"[{")] == '=';
}

/* A name on its own is true. */
static void
set_named (JsonObject *named, char *line)
{
  char *value = strchr (skip_quoted (line), '=');
  g_autoptr (JsonNode) quoted = NULL;

  if (value)
    *value++ = '\0';
  if (*g_strchomp (line) == '"')
    quoted = parse_value (line);
  json_object_set_member (named, quoted ? json_node_get_string (quoted) : line,
                          parse_value (value ? g_strstrip (value) : "true"));
}

void
tw_action_set_values (TwAction *self, const char *lines)
{
  g_autofree char *current = tw_action_dup_values (self);
  g_auto (GStrv) split = g_strsplit (lines, "\n", -1);
  g_autoptr (JsonObject) named = json_object_new ();
  g_autoptr (JsonArray) list = json_array_new ();
  gboolean has_names = FALSE;

  if (g_str_equal (current, lines))
    return;
  for (char **line = split; *line; line++)
    has_names |= has_name (g_strstrip (*line));
  for (char **line = split; *line; line++) {
    if (**line && has_names)
      set_named (named, *line);
    else if (**line)
      json_array_add_element (list, parse_value (*line));
  }
  tw_clear_json (&self->values);
  if (json_object_get_size (named))
    json_object_set_object_member (self->values = json_object_new (), "values", json_object_ref (named));
  else if (json_array_get_length (list))
    json_object_set_array_member (self->values = json_object_new (), "values", json_array_ref (list));
}
