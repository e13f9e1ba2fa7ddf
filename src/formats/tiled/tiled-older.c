/* Before Tiled 1.2, its JSON kept tiles and properties in objects, by id and by name. This makes lists of them. */

#include "formats/tiled/tiled-tree.h"

static void
list_properties (JsonObject *holder)
{
  JsonObject *values = tw_tiled_get_object (holder, "properties");
  JsonObjectIter iter;
  JsonArray *list;
  const char *name;
  JsonNode *value;

  if (!values)
    return;
  list = json_array_new ();
  for (json_object_iter_init (&iter, values); json_object_iter_next (&iter, &name, &value);) {
    JsonObject *property = json_object_new ();

    json_object_set_string_member (property, "name", name);
    json_object_set_member (property, "value", json_node_copy (value));
    json_array_add_object_element (list, property);
  }
  json_object_set_array_member (holder, "properties", list);
}

/* A tile's properties stood apart from the rest of it, which may be missing. */
static void
list_tiles (JsonObject *tileset)
{
  JsonObject *tiles = tw_tiled_get_object (tileset, "tiles");
  JsonObject *properties = tw_tiled_get_object (tileset, "tileproperties");
  g_autoptr (GList) ids = NULL;
  g_autoptr (GHashTable) seen = NULL;
  JsonArray *list;

  if (!tiles && (!properties || tw_tiled_next (tileset, "tiles", &(guint){ 0 })))
    return;
  list = json_array_new ();
  seen = g_hash_table_new (g_str_hash, g_str_equal);
  ids = g_list_concat (tiles ? json_object_get_members (tiles) : NULL,
                       properties ? json_object_get_members (properties) : NULL);
  for (const GList *id = ids; id; id = id->next) {
    JsonObject *tile = tw_tiled_get_object (tiles, id->data);

    if (!g_hash_table_add (seen, id->data))
      continue;
    tile = tile ? json_object_ref (tile) : json_object_new ();
    json_object_set_string_member (tile, "id", id->data);
    if (tw_tiled_get_object (properties, id->data))
      json_object_set_member (tile, "properties", json_object_dup_member (properties, id->data));
    json_array_add_object_element (list, tile);
  }
  json_object_set_array_member (tileset, "tiles", list);
}

void
tw_tiled_update_json (JsonObject *object)
{
  static const char *const lists[] = { "layers", "objects", "tilesets", "tiles" };
  JsonObject *child;

  list_properties (object);
  list_tiles (object);
  for (guint list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; (child = tw_tiled_next (object, lists[list], &i));)
      tw_tiled_update_json (child);
}
