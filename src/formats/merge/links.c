/* Has whatever names, numbers or lies on something point at it, and tells each target where it is used. */

#include "formats/merge/comparison.h"

#include "model/events/key-uses.h"

#include <stdlib.h>

typedef struct {
  TwPool *pool;
  TwItem *root;
  GHashTable *names; /* list → (name → entry) */
} Linker;

/* What the walk is inside. */
typedef struct {
  TwItem *map, *table;
  const TwItem *site;
  guint64 detail;
  gboolean is_idle; /* what is here does not count as a use */
} Scope;

static TwItem *
find (Linker *self, TwItem *list, const TwItem *name)
{
  GHashTable *names = g_hash_table_lookup (self->names, list);

  if (!list || !name || !name->text)
    return NULL;
  if (name->type == TW_ITEM_WORD)
    return tw_item_at (list, (guint) strtol (name->text, NULL, 10) - 1);
  if (!names) {
    g_hash_table_insert (self->names, list, names = g_hash_table_new (g_str_hash, g_str_equal));
    for (guint i = tw_item_count (list); i-- > 0;)
      if (tw_item_get_text (tw_item_at (list, i), "name"))
        g_hash_table_insert (names, (gpointer) tw_item_get_text (tw_item_at (list, i), "name"), tw_item_at (list, i));
  }
  return g_hash_table_lookup (names, name->text);
}

static TwItem *
find_at_top (Linker *self, TwKind kind, const TwItem *name)
{
  return find (self, tw_item_get (self->root, tw_kind_get_home (kind)), name);
}

static TwItem *
find_target (Linker *self, TwKind kind, const TwItem *owner, const TwItem *name)
{
  const TwItem *sets = kind == TW_KIND_MAP ? tw_item_get (self->root, tw_kind_get_home (TW_KIND_SET)) : NULL;

  if (name->type == TW_ITEM_WORD && (kind == TW_KIND_KEY || kind == TW_KIND_ROW))
    return NULL;
  if (kind == TW_KIND_ROW)
    return find (self, tw_item_get (find_at_top (self, TW_KIND_TABLE, tw_item_get (owner, "table")), "rows"), name);
  if (kind != TW_KIND_MAP)
    return find_at_top (self, kind, name);
  if (tw_item_get (owner, "set"))
    return find (self, tw_item_get (find_at_top (self, TW_KIND_SET, tw_item_get (owner, "set")), "maps"), name);
  TW_FOR_EACH_ITEM (set, sets)
    if (find (self, tw_item_get (set, "maps"), name))
      return find (self, tw_item_get (set, "maps"), name);
  return NULL;
}

static void
point (TwItem *item, TwItem *target, const Scope *scope)
{
  item->target = target;
  if (target && !scope->is_idle)
    tw_item_add_use (target, scope->site, scope->detail);
}

/* `key` is "" for a place on the map that the walk is in. */
static TwItem *
make_place (Linker *self, TwItem *object, const char *key, TwKind kind, const Scope *scope)
{
  TwItem *place = tw_item_get_place (object), *number;

  if (!place && (!tw_item_get (object, "x") || (*key && !tw_item_get_text (object, key))))
    return NULL;
  if (!place) {
    number = *key ? tw_item_take (object, key) : NULL;
    place = tw_item_new (self->pool, object, TW_ITEM_PLACE, key, number ? number->text : NULL);
    place->at = (TwPoint){ tw_item_get_int (object, "x"), tw_item_get_int (object, "y") };
    place->target = number ? find_at_top (self, kind, number) : scope->map;
    tw_item_take (object, "x");
    tw_item_take (object, "y");
    for (TwSide side = 0; object->kind == TW_KIND_GATE && side < TW_N_SIDES; side++)
      if (tw_item_says (object, "side", tw_side_keys[side]) && tw_item_take (object, "side"))
        place->side = side;
  }
  if (*key)
    point (place, place->target, scope);
  return place;
}

/* A link straight up or down names its floor, like any other, unless there is no such floor. */
static void
link_moves (Linker *self, TwItem *action, const Scope *scope)
{
  const TwItem *stops = tw_item_says (action, "do", "elevator") ? tw_item_get (action, "stops") : NULL;
  TwItem *floor, *place;

  TW_FOR_EACH_ITEM (stop, stops)
    point (stop, find_at_top (self, TW_KIND_FLOOR, stop), scope);
  if (!tw_item_says (action, "do", "stairs") && !tw_item_says (action, "do", "teleport") &&
      !tw_item_says (action, "do", "chute"))
    return;
  if (scope->map && tw_item_get (action, "floors") &&
      (floor = tw_item_at (tw_item_get (self->root, "floors"),
                           scope->map->number - 1 + tw_item_get_int (action, "floors")))) {
    tw_item_take (action, "floors");
    place = tw_item_new (self->pool, tw_item_new (self->pool, action, TW_ITEM_OBJECT, "to", NULL), TW_ITEM_PLACE,
                         "floor", tw_pool_spell (self->pool, floor->number));
    place->at = scope->site->at;
    place->target = floor;
    place->relative = TRUE;
  }
  make_place (self, tw_item_get (action, "to"), "floor", TW_KIND_FLOOR, scope);
}

static void
link_value (Linker *self, TwItem *value, const TwItem *column, const Scope *scope)
{
  TwKind kind = tw_item_says (column, "type", "key")   ? TW_KIND_KEY
                : tw_item_says (column, "type", "row") ? TW_KIND_ROW
                                                       : TW_KIND_OTHER;

  if (value && kind != TW_KIND_OTHER && !value->language)
    point (value, find_target (self, kind, column, value), scope);
}

static void
link_cells (Linker *self, TwItem *object, const Scope *scope)
{
  TwItem *columns = tw_item_get (scope->table, "columns");

  TW_FOR_EACH_ITEM (cell, object) {
    if (object->kind == TW_KIND_THING && !cell->language)
      continue;
    cell->column = find (self, columns, &(TwItem){ TW_ITEM_STRING, .text = cell->key });
    if (cell->column) {
      tw_item_add_use (cell->column, scope->site, tw_hash_text (cell->text));
      link_value (self, cell, cell->column, scope);
    }
  }
}

/* Events are told apart by their tiles, and by these where those have all changed. */
static void
add_event_traits (TwItem *entry)
{
  const TwItem *body = tw_item_get (entry, "event");

  if (!entry->uses)
    tw_item_add_use (entry, NULL, 0);
  if (!tw_item_says (body, "name", ""))
    tw_item_add_use (entry, NULL, tw_hash_text (tw_item_get_text (body, "name")));
  tw_item_add_use (entry, NULL, tw_item_hash (body, TW_HASH_NO_PLACES));
}

static Scope
enter (Linker *self, TwItem *object, Scope scope)
{
  TwKind kind = object->kind;

  if (kind == TW_KIND_FLOOR || kind == TW_KIND_ZONE)
    scope.map = object;
  if (kind == TW_KIND_TABLE || kind == TW_KIND_THING)
    scope.table = kind == TW_KIND_TABLE ? object : find_at_top (self, TW_KIND_TABLE, tw_item_get (object, "table"));
  if (kind == TW_KIND_ROW || kind == TW_KIND_COLUMN || kind == TW_KIND_PALETTE || kind == TW_KIND_SET)
    scope.site = object;
  if (kind == TW_KIND_ROW)
    tw_item_add_use (scope.table, NULL, tw_hash_text (tw_item_get_text (object, "name")));
  if (kind == TW_KIND_TABLE_EVENT || kind == TW_KIND_INTENT)
    scope.is_idle = kind == TW_KIND_INTENT || object->uses;
  if (kind == TW_KIND_TABLE_EVENT) {
    scope.detail = object->number;
    add_event_traits (object);
  }

  if (kind == TW_KIND_ENTRANCE || kind == TW_KIND_INTENT)
    make_place (self, object, "floor", TW_KIND_FLOOR, &scope);
  else if (kind == TW_KIND_EXIT_END)
    make_place (self, object, "zone", TW_KIND_ZONE, &scope);
  else if (kind == TW_KIND_START || tw_kind_has (kind, TW_IS_PLACED))
    scope.site = make_place (self, object, "", TW_KIND_OTHER, &scope);
  return scope;
}

static void
link_item (Linker *self, TwItem *item, Scope scope)
{
  if (item->type == TW_ITEM_STRING && (item->kind == TW_KIND_LOCK || item->kind == TW_KIND_START_KEY))
    point (item, find_at_top (self, TW_KIND_KEY, item), &scope);
  if (item->type == TW_ITEM_OBJECT) {
    scope = enter (self, item, scope);
    TW_FOR_EACH_ITEM (member, item) {
      TwKind kind = member->hidden ? TW_KIND_OTHER : tw_kind_of_target (item->kind, member->key);

      if (kind != TW_KIND_OTHER)
        point (member, find_target (self, kind, item, member), &scope);
    }
    if (item->kind == TW_KIND_ACTION)
      link_moves (self, item, &scope);
    else if (item->kind == TW_KIND_COLUMN)
      link_value (self, tw_item_get (item, "default"), item, &scope);
    else if (item->kind == TW_KIND_ROW || item->kind == TW_KIND_THING || item->kind == TW_KIND_VALUES)
      link_cells (self, item, &scope);
    else if (item->kind == TW_KIND_INTENT && tw_item_get (item, "about") &&
             tw_intent_is_about_key (tw_item_get_text (item, "check")))
      point (tw_item_get (item, "about"), find_at_top (self, TW_KIND_KEY, tw_item_get (item, "about")), &scope);
  }
  TW_FOR_EACH_ITEM (inner, item)
    if (inner->kind != TW_KIND_OTHER)
      link_item (self, inner, scope);
}

void
tw_outline_link (TwPool *pool, TwItem *root)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);

  link_item (&(Linker){ pool, root, names }, root, (Scope){ 0 });
}
