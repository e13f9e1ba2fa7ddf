/* A Tiled map or tileset, from XML or JSON, as one tree in the shape of Tiled's JSON. Tile data stays as text outside
 * the tree, where it costs no more than its own length until its size has been held to the limits. */

#pragma once

#include <json-glib/json-glib.h>

/* Of a map and its tilesets together, not counting tile data. An element, object or list takes the memory of several.
 */
#define TW_TILED_MAX_VALUES 1000000
#define TW_TILED_ELEMENT_VALUES 8

typedef struct {
  JsonObject *root;
  GPtrArray *data; /* of GBytes; a "data" member holds an index into this */
} TwTiledTree;

/* `kind` is "map" or "tileset". Adds the values that it reads to *n_values. */
TwTiledTree *tw_tiled_parse (GBytes *bytes, const char *kind, gint64 *n_values, GError **error);
void tw_tiled_tree_free (TwTiledTree *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTiledTree, tw_tiled_tree_free)

/* The halves of tw_tiled_parse, which take UTF-8. */
gboolean tw_tiled_parse_xml (TwTiledTree *self, GBytes *text, const char *kind, gint64 *n_values, GError **error);
gboolean tw_tiled_count_values (gint64 *n_values, gint64 more, GError **error);

/* Brings a map or tileset in older JSON into today's shape. */
void tw_tiled_update_json (JsonObject *object);

/* Refuses a map that is not orthogonal, or that is finite and past the limit. */
gboolean tw_tiled_check_map (JsonObject *map, GError **error);

/* In the getters, an object that is NULL has no members. A wrong value gives the fallback, and sets *error unless that
 * is set already, so one check can follow many of them. Numbers and truth values may be text, as XML's are. */

double tw_tiled_get_number (JsonObject *object, const char *key, double fallback, GError **error);
int tw_tiled_get_int (JsonObject *object, const char *key, int fallback, int min, int max, GError **error);

/* "" if there is none. */
const char *tw_tiled_get_string (JsonObject *object, const char *key);
JsonObject *tw_tiled_get_object (JsonObject *object, const char *key);

/* The objects of a list, and then NULL. Anything else in the list is passed over. */
JsonObject *tw_tiled_next (JsonObject *object, const char *key, guint *index);

/* The property of that name, whose "value" the getters read, or NULL. */
JsonObject *tw_tiled_get_property (JsonObject *object, const char *name);

/* How many properties have none of the NULL-terminated names. */
int tw_tiled_count_properties (JsonObject *object, const char *const *known);

/* The object's "data", or NULL. */
GBytes *tw_tiled_get_data (const TwTiledTree *self, JsonObject *object);

/* Fails, and stops, past `most` bytes. */
GBytes *tw_tiled_decode_base64 (GBytes *text, gsize most, GError **error);

/* Fills in exactly `count` tile ids, as a layer's "encoding" and "compression" say. */
gboolean tw_tiled_decode_ids (GBytes *text, JsonObject *layer, guint32 *ids, gsize count, GError **error);
