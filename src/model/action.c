#include "model/action.h"

#include "model/size-limits.h"

#include <glib/gi18n.h>
#include <string.h>

static const TwMember members[] = {
  { TW_MEMBER_STRING, offsetof (TwAction, text) },          { TW_MEMBER_STRING, offsetof (TwAction, name) },
  { TW_MEMBER_STRING, offsetof (TwAction, key) },           { TW_MEMBER_BUFFER, offsetof (TwAction, stops) },
  { TW_MEMBER_JSON, offsetof (TwAction, values) },          { TW_MEMBER_JSON, offsetof (TwAction, unknown) },
  { TW_MEMBER_JSON, offsetof (TwAction, unknown_to) },      { TW_MEMBER_STRING, offsetof (TwAction, battlemap.set) },
  { TW_MEMBER_STRING, offsetof (TwAction, battlemap.map) },
};
static const TwPartClass action_class = { sizeof (TwAction), members, G_N_ELEMENTS (members) };

static const char *const ambushes[] = { "none", "party", "enemies", NULL };
static const char *const ambush_labels[] = { N_ ("No ambush"), N_ ("The party is ambushed"),
                                             N_ ("The enemies are ambushed"), NULL };
static const char *const turns[] = { "random", "right", "around", "left", NULL };
static const char *const turn_labels[] = { N_ ("Any way"), N_ ("To the right"), N_ ("Right round"), N_ ("To the left"),
                                           NULL };

#define PARAM(key_, label_, type_, member)                                                                             \
  .key = (key_), .label = (label_), .type = (type_), .offset = offsetof (TwAction, member)

static const TwParam text = { PARAM ("text", N_ ("Text"), TW_PARAM_TEXT, text) };
static const TwParam name = { PARAM ("name", N_ ("Name"), TW_PARAM_NAME, name) };
static const TwParam key = { PARAM ("key", N_ ("Key"), TW_PARAM_KEY, key) };
static const TwParam destination = { PARAM ("to", N_ ("Destination"), TW_PARAM_DESTINATION, to),
                                     .min = 1 - TW_MAX_FLOORS, .max = TW_MAX_FLOORS - 1 };
static const TwParam stops = { PARAM ("stops", N_ ("Stops"), TW_PARAM_STOPS, stops), .max = TW_MAX_FLOORS };
static const TwParam turn = { PARAM ("turn", N_ ("Turn"), TW_PARAM_CHOICE, choice), .choices = turns,
                              .choice_labels = turn_labels, .loose = TRUE };
static const TwParam trap = { PARAM ("name", N_ ("Name"), TW_PARAM_NAME, name), .loose = TRUE };
static const TwParam damage = { PARAM ("damage", N_ ("Damage"), TW_PARAM_NUMBER, amount), .max = 9999, .loose = TRUE };
static const TwParam contents = { PARAM ("contents", N_ ("Contents"), TW_PARAM_NAME, text), .loose = TRUE };
static const TwParam battlemap = { PARAM ("map", N_ ("Battlemap"), TW_PARAM_BATTLEMAP, battlemap) };
static const TwParam enemies = { PARAM ("enemies", N_ ("Enemies"), TW_PARAM_NUMBER, amount), .max = TW_MAX_ENEMIES,
                                 .initial = 4 };
static const TwParam ambush = { PARAM ("ambush", N_ ("Ambush"), TW_PARAM_CHOICE, choice), .choices = ambushes,
                                .choice_labels = ambush_labels };
static const TwParam values = { PARAM ("values", N_ ("Values"), TW_PARAM_VALUES, values) };

const TwActionInfo tw_actions[TW_N_ACTIONS] = {
  [TW_ACTION_MESSAGE] = { "message", N_ ("Message"), TW_MOTION_NONE, { &text } },
  [TW_ACTION_NPC] = { "npc", N_ ("Character"), TW_MOTION_NONE, { &name, &text } },
  [TW_ACTION_STAIRS] = { "stairs", N_ ("Stairs"), TW_MOTION_OFFERED, { &destination } },
  [TW_ACTION_ELEVATOR] = { "elevator", N_ ("Elevator"), TW_MOTION_OFFERED, { &stops } },
  [TW_ACTION_EXIT] = { "exit", N_ ("Way out"), TW_MOTION_OFFERED, { NULL } },
  [TW_ACTION_TELEPORT] = { "teleport", N_ ("Teleport"), TW_MOTION_FORCED, { &destination } },
  [TW_ACTION_CHUTE] = { "chute", N_ ("Chute"), TW_MOTION_FORCED, { &destination } },
  [TW_ACTION_PASS] = { "pass", N_ ("Secret door"), TW_MOTION_OFFERED, { NULL } },
  [TW_ACTION_GIVE] = { "give", N_ ("Give key"), TW_MOTION_NONE, { &key } },
  [TW_ACTION_SPINNER] = { "spinner", N_ ("Spinner"), TW_MOTION_NONE, { &turn } },
  [TW_ACTION_TRAP] = { "trap", N_ ("Trap"), TW_MOTION_NONE, { &trap, &damage } },
  [TW_ACTION_CHEST] = { "chest", N_ ("Chest"), TW_MOTION_NONE, { &contents } },
  [TW_ACTION_COMBAT] = { "combat", N_ ("Fight"), TW_MOTION_NONE, { &battlemap, &enemies, &ambush } },
  [TW_ACTION_CUSTOM] = { "custom", N_ ("Custom action"), TW_MOTION_NONE, { &name, &values } },
};

TwAction *
tw_action_new (TwActionKind kind)
{
  TwAction *self = tw_part_new (&action_class);

  self->kind = kind;
  for (const TwParam *const *param = tw_actions[kind].params; *param; param++)
    if ((*param)->type == TW_PARAM_NUMBER)
      TW_ACTION_NUMBER (self, *param) = (*param)->initial;
  if (kind == TW_ACTION_TELEPORT)
    tw_action_set_to (self, TW_NO_LOCATION);
  else if (tw_action_has_param (self, TW_PARAM_DESTINATION))
    tw_action_set_floors (self, 1);
  return self;
}

gboolean
tw_action_has_param (const TwAction *self, TwParamType type)
{
  for (const TwParam *const *param = tw_actions[self->kind].params; *param; param++)
    if ((*param)->type == type)
      return TRUE;
  return FALSE;
}

void
tw_action_set_floors (TwAction *self, int floors)
{
  self->relative = TRUE;
  self->floors = floors;
  self->to = (TwLocation){ 0 };
  tw_clear_json (&self->unknown_to);
}

void
tw_action_set_to (TwAction *self, TwLocation to)
{
  self->relative = FALSE;
  self->floors = 0;
  self->to = to;
}

void
tw_action_aim (TwAction *self, TwLocation from, TwLocation to)
{
  if (from.x == to.x && from.y == to.y && from.floor != to.floor && from.floor >= 0 && to.floor >= 0)
    tw_action_set_floors (self, to.floor - from.floor);
  else
    tw_action_set_to (self, to);
}

int
tw_action_count_stops (const TwAction *self)
{
  return self->stops ? (int) (tw_buffer_get_size (self->stops) / sizeof (int)) : 0;
}

void
tw_action_set_stops (TwAction *self, const int *floors, int count)
{
  int *copy = count ? tw_buffer_new (count * sizeof (int)) : NULL;

  if (copy)
    memcpy (copy, floors, count * sizeof (int));
  tw_member_free (TW_MEMBER_BUFFER, self->stops);
  self->stops = copy;
}

int
tw_action_count_destinations (const TwAction *self)
{
  return tw_action_has_param (self, TW_PARAM_DESTINATION) ? 1 : tw_action_count_stops (self);
}

TwLocation
tw_action_get_destination (const TwAction *self, int index, TwLocation from)
{
  if (self->stops)
    return (TwLocation){ from.x, from.y, self->stops[index] };
  return self->relative ? (TwLocation){ from.x, from.y, from.floor + self->floors } : self->to;
}

/* Text that would read back as something else stays in its quotation marks. */
static void
add_value (GString *lines, const char *label, JsonNode *node)
{
  const char *string = json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : NULL;
  gboolean bare = string && g_regex_match_simple ("^(?!(true|false|null)\\z)\\pL[^=\\n]*(?<!\\s)\\z", string, 0, 0);
  g_autofree char *spelt = bare ? g_strdup (string) : json_to_string (node, FALSE);

  g_string_append_printf (lines, "%s%s%s%s", lines->len ? "\n" : "", label ? label : "", label ? " = " : "", spelt);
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
      add_value (lines, at->data, json_object_get_member (json_node_get_object (node), at->data));
  } else if (node && JSON_NODE_HOLDS_ARRAY (node)) {
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      add_value (lines, NULL, json_array_get_element (json_node_get_array (node), i));
  } else if (node) {
    add_value (lines, NULL, node);
  }
  return g_string_free (lines, FALSE);
}

/* Brackets are counted first, since what is typed here must be shallow enough for a file to open again. */
static JsonNode *
parse_value (const char *spelt)
{
  static const char *const pattern = "^(-?(0|[1-9]\\d{0,17})(\\.\\d+)?|true|false|null|\".*\"|\\[.*\\]|\\{.*\\})$";
  /* json-glib drops whatever follows a value, and leaks on some faults, so it is given only what is well formed. */
  static const char *const well_formed = "^(?<value>-?\\d++(\\.\\d++)?([eE][-+]?\\d++)?|true|false|null"
                                         "|(?<text>\"([^\"\\\\]++|\\\\[\"\\\\/bfnrt]|\\\\u[[:xdigit:]]{4})*+\")"
                                         "|\\[ *+((?&value) *+(, *+(?&value) *+)*+)?\\]"
                                         "|\\{ *+((?<member>(?&text) *+: *+(?&value) *+)(, *+(?&member))*+)?\\})$";
  JsonNode *node = NULL;
  int n_brackets = 0;

  for (const char *at = spelt; *at; at++)
    n_brackets += *at == '[' || *at == '{';
  if (n_brackets < TW_MAX_NESTING / 2 && g_regex_match_simple (pattern, spelt, 0, 0) &&
      g_regex_match_simple (well_formed, spelt, 0, 0))
    node = json_from_string (spelt, NULL);
  return node ? node : json_node_init_string (json_node_alloc (), spelt);
}

void
tw_action_set_values (TwAction *self, const char *lines)
{
  g_autofree char *current = tw_action_dup_values (self);
  g_auto (GStrv) split = g_strsplit (lines, "\n", -1);
  g_autoptr (JsonObject) named = json_object_new ();
  g_autoptr (JsonArray) list = json_array_new ();
  gboolean has_names = g_regex_match_simple ("^[^\"[{\\n]*=", lines, G_REGEX_MULTILINE, 0);

  if (g_str_equal (current, lines))
    return;
  for (char **line = split; *line; line++) {
    char *value = has_names ? strchr (g_strstrip (*line), '=') : NULL;

    if (value)
      *value++ = '\0';
    if (!*g_strstrip (*line))
      continue;
    if (has_names)
      json_object_set_member (named, *line, parse_value (value ? g_strstrip (value) : "true"));
    else
      json_array_add_element (list, parse_value (*line));
  }
  tw_clear_json (&self->values);
  if (json_object_get_size (named))
    json_object_set_object_member (self->values = json_object_new (), "values", json_object_ref (named));
  else if (json_array_get_length (list))
    json_object_set_array_member (self->values = json_object_new (), "values", json_array_ref (list));
}
