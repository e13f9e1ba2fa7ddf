#include "app/shell/registry.h"

static GSList *features, *pages, *action_tables, *key_groups;

static void
append (GSList **list, gconstpointer item)
{
  *list = g_slist_append (*list, (gpointer) item);
}

void
tw_registry_add (const TwFeature *feature)
{
  append (&features, feature);
  if (feature->page)
    append (&pages, feature->page);
  for (const TwActionTable *const *table = feature->actions; table && *table; table++)
    append (&action_tables, *table);
  for (const TwKeyGroup *group = feature->keys; group && group->keys; group++)
    append (&key_groups, group);
}

const TwFeature *
tw_registry_get_feature (guint index)
{
  return g_slist_nth_data (features, index);
}

const TwPageInfo *
tw_registry_get_page (guint index)
{
  return g_slist_nth_data (pages, index);
}

const TwActionTable *
tw_registry_get_actions (guint index)
{
  return g_slist_nth_data (action_tables, index);
}

const TwKeyGroup *
tw_registry_get_keys (guint index)
{
  return g_slist_nth_data (key_groups, index);
}
