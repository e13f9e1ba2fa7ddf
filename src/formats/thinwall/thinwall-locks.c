/* Keys, conditions and gates in the adventure file. */

#include "formats/thinwall/thinwall.h"

static gboolean read_condition (JsonNode *node, GPtrArray *conditions, int depth, GError **error);

static gboolean
read_members (JsonArray *list, GPtrArray *conditions, int depth, GError **error)
{
  if (depth == TW_MAX_DEPTH)
    return tw_fail (error, TW_ERROR_LIMIT, _ ("conditions nest past the limit of %d levels"), TW_MAX_DEPTH);
  for (guint i = 0; i < json_array_get_length (list); i++)
    if (!read_condition (json_array_get_element (list, i), conditions, depth + 1, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_range (JsonObject *object, TwCondition *condition, GError **error)
{
  int min = -1, max = -1;

  if (!tw_json_take_string (object, "key", &condition->key, error) ||
      !tw_json_take_int (object, "min", 0, TW_MAX_COUNT, &min, error) ||
      !tw_json_take_int (object, "max", 0, TW_MAX_COUNT, &max, error))
    return FALSE;
  condition->min = min >= 0 ? min : max < 0;
  condition->max = max >= 0 ? max : TW_MAX_COUNT;
  return TRUE;
}

static gboolean
read_condition (JsonNode *node, GPtrArray *conditions, int depth, GError **error)
{
  JsonObject *object = tw_json_as_object (node, NULL);
  g_autoptr (JsonArray) any = NULL;
  TwCondition *condition;

  if (tw_json_as_string (node)) {
    tw_lock_add_key (conditions, tw_json_as_string (node));
    return TRUE;
  }
  if (JSON_NODE_HOLDS_ARRAY (node))
    return read_members (json_node_get_array (node), tw_lock_add_group (conditions, TW_CONDITION_ALL)->members, depth,
                         error);
  if (!object || json_object_has_member (object, "key") == json_object_has_member (object, "any"))
    return tw_fail (error, TW_ERROR_INVALID,
                    _ ("a condition must be the name of a key, a list, or an object with either “key” or “any”"));

  if (json_object_has_member (object, "key")) {
    condition = tw_lock_add_key (conditions, "");
    if (!read_range (object, condition, error))
      return FALSE;
  } else {
    condition = tw_lock_add_group (conditions, TW_CONDITION_ANY);
    if (!(any = tw_json_take_array (object, "any", error)) || !read_members (any, condition->members, depth, error))
      return FALSE;
  }
  condition->unknown = tw_json_take_rest (object);
  return TRUE;
}

gboolean
tw_thinwall_read_lock (JsonObject *object, const char *key, GPtrArray *lock, GError **error)
{
  g_autoptr (JsonNode) node = json_object_dup_member (object, key);
  gboolean is_list = node && JSON_NODE_HOLDS_ARRAY (node) && json_array_get_length (json_node_get_array (node));

  json_object_remove_member (object, key);
  if (!node || JSON_NODE_HOLDS_NULL (node) || g_strcmp0 (tw_json_as_string (node), "") == 0 ||
      (is_list ? read_members (json_node_get_array (node), lock, 0, error) : read_condition (node, lock, 0, error)))
    return TRUE;
  g_prefix_error (error, _ ("in “%s”, "), key);
  return FALSE;
}

static void write_condition (TwJsonWriter *writer, const char *key, const TwCondition *condition);

static void
write_members (TwJsonWriter *writer, const char *key, const GPtrArray *conditions)
{
  tw_json_begin_array (writer, key, TW_JSON_INLINE);
  for (guint i = 0; i < conditions->len; i++)
    write_condition (writer, NULL, conditions->pdata[i]);
  tw_json_end_array (writer);
}

static void
write_condition (TwJsonWriter *writer, const char *key, const TwCondition *condition)
{
  if (condition->kind == TW_CONDITION_ALL) {
    write_members (writer, key, condition->members);
    return;
  }
  if (tw_condition_is_plain (condition) && *condition->key && !condition->unknown) {
    tw_json_add_string (writer, key, condition->key);
    return;
  }
  tw_json_begin_object (writer, key, TW_JSON_INLINE);
  if (condition->kind == TW_CONDITION_ANY) {
    write_members (writer, "any", condition->members);
  } else {
    tw_json_add_string (writer, "key", condition->key);
    if (condition->min > 0 || condition->max == TW_MAX_COUNT)
      tw_json_add_int (writer, "min", condition->min);
    if (condition->max < TW_MAX_COUNT)
      tw_json_add_int (writer, "max", condition->max);
  }
  tw_json_add_members (writer, condition->unknown);
  tw_json_end_object (writer);
}

void
tw_thinwall_write_lock (TwJsonWriter *writer, const char *key, const GPtrArray *lock)
{
  if (tw_lock_is_list (lock))
    write_members (writer, key, lock);
  else if (lock->len)
    write_condition (writer, key, lock->pdata[0]);
}

static gboolean
read_key (JsonObject *object, gpointer adventure, GError **error)
{
  g_autofree char *name = NULL;
  TwDeclaredKey *key;

  if (!tw_json_take_string (object, "name", &name, error))
    return FALSE;
  if (!name || !*name)
    return tw_fail (error, TW_ERROR_INVALID, _ ("“%s” must be given"), "name");
  if (tw_adventure_find_key (adventure, name))
    return tw_fail (error, TW_ERROR_INVALID, _ ("there is a key “%s” already"), name);
  key = tw_adventure_declare_key (adventure, name);
  if (!tw_json_take_int (object, "max", 1, TW_MAX_COUNT, &key->max, error) ||
      !tw_json_take_int (object, "start", 0, key->max, &key->start, error))
    return FALSE;
  key->unknown = tw_json_take_rest (object);
  return TRUE;
}

static void
write_key (TwJsonWriter *writer, gconstpointer part)
{
  const TwDeclaredKey *key = part;

  tw_json_add_string (writer, "name", key->name);
  tw_json_add_int (writer, "max", key->max);
  tw_json_add_int (writer, "start", key->start);
  tw_json_add_members (writer, key->unknown);
}

static gboolean
read_start_keys (JsonObject *root, TwAdventure *adventure, GError **error)
{
  g_autoptr (JsonArray) list = tw_json_take_array (root, "start_keys", error);
  g_autofree const char **names = list ? g_new0 (const char *, json_array_get_length (list) + 1) : NULL;

  if (!list)
    return FALSE;
  for (guint i = 0; i < json_array_get_length (list); i++) {
    names[i] = tw_json_as_string (json_array_get_element (list, i));
    if (!names[i])
      return tw_fail (error, TW_ERROR_INVALID, _ ("entry %u of “start_keys” must be text, in quotation marks"), i + 1);
  }
  tw_adventure_set_start_keys (adventure, names);
  return TRUE;
}

gboolean
tw_thinwall_read_keys (JsonObject *root, TwAdventure *adventure, GError **error)
{
  return tw_json_take_each (root, "keys", read_key, adventure, error) && read_start_keys (root, adventure, error);
}

void
tw_thinwall_write_keys (TwJsonWriter *writer, const TwAdventure *adventure)
{
  tw_thinwall_write_list (writer, "keys", adventure->keys, write_key, TW_JSON_INLINE);
  if (adventure->start_keys->len) {
    tw_json_begin_array (writer, "start_keys", TW_JSON_INLINE);
    for (int i = 0; i < (int) adventure->start_keys->len; i++)
      tw_json_add_string (writer, NULL, tw_adventure_get_start_key (adventure, i));
    tw_json_end_array (writer);
  }
}

static gboolean
read_gate (JsonObject *object, gpointer adventure, GError **error)
{
  g_autoptr (TwGate) gate = tw_gate_new ();
  TwLocation at = { 0 };
  int side = TW_NO_SIDE;

  if (!tw_thinwall_read_location (object, &at, error) ||
      !tw_json_take_choice (object, "side", tw_side_keys, &side, error) ||
      !tw_thinwall_read_lock (object, "opens", gate->opens, error) ||
      !tw_json_take_string (object, "spends", &gate->spends, error) ||
      !tw_json_take_boolean (object, "hidden", &gate->hidden, error))
    return FALSE;
  if (side == TW_NO_SIDE)
    return tw_fail (error, TW_ERROR_INVALID, _ ("“%s” must be given"), "side");
  if (!tw_adventure_find_tile (adventure, at))
    return tw_fail (error, TW_ERROR_INVALID, _ ("there is no tile %d, %d on floor %d"), at.x, at.y, at.floor + 1);
  if (tw_floor_get_gate (tw_adventure_get_floor (adventure, at.floor), tw_location_get_point (at), side))
    return tw_fail (error, TW_ERROR_INVALID, _ ("that edge has a gate already, and one gate serves both of its sides"));
  if (gate->spends && !*gate->spends)
    tw_set_string (&gate->spends, NULL);
  gate->unknown = tw_json_take_rest (object);
  tw_floor_put_gate (tw_adventure_edit_floor (adventure, at.floor), tw_location_get_point (at), side, gate);
  return TRUE;
}

gboolean
tw_thinwall_read_gates (JsonObject *root, TwAdventure *adventure, GError **error)
{
  return tw_json_take_each (root, "gates", read_gate, adventure, error);
}

static void
write_gate (TwJsonWriter *writer, const TwGate *gate, int floor)
{
  tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
  tw_thinwall_write_location (writer, tw_location (gate->at, floor));
  tw_json_add_string (writer, "side", tw_side_keys[gate->side]);
  tw_thinwall_write_lock (writer, "opens", gate->opens);
  if (gate->spends)
    tw_json_add_string (writer, "spends", gate->spends);
  if (gate->hidden)
    tw_json_add_boolean (writer, "hidden", TRUE);
  tw_json_add_members (writer, gate->unknown);
  tw_json_end_object (writer);
}

void
tw_thinwall_write_gates (TwJsonWriter *writer, const TwAdventure *adventure)
{
  guint written = 0;

  for (int floor = 0; floor < tw_adventure_count_floors (adventure); floor++) {
    const GPtrArray *gates = tw_adventure_get_floor (adventure, floor)->gates;

    for (guint i = 0; i < gates->len; i++) {
      if (written++ == 0)
        tw_json_begin_array (writer, "gates", TW_JSON_LINES);
      write_gate (writer, gates->pdata[i], floor);
    }
  }
  if (written)
    tw_json_end_array (writer);
}
