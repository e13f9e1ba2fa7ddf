#include "model/events/quest.h"

#include <string.h>

static const TwMember entrance_members[] = { { TW_MEMBER_JSON, offsetof (TwEntrance, unknown) } };
static const TwPartClass entrance_class = { sizeof (TwEntrance), entrance_members, G_N_ELEMENTS (entrance_members) };

static const TwMember key_members[] = { { TW_MEMBER_STRING, offsetof (TwStartKey, name) } };
static const TwPartClass key_class = { sizeof (TwStartKey), key_members, G_N_ELEMENTS (key_members) };

static const TwMember intent_members[] = {
  { TW_MEMBER_STRING, offsetof (TwIntent, check) },         { TW_MEMBER_STRING, offsetof (TwIntent, about) },
  { TW_MEMBER_JSON, offsetof (TwIntent, unknown) },         { TW_MEMBER_STRING, offsetof (TwIntent, battlemap.set) },
  { TW_MEMBER_STRING, offsetof (TwIntent, battlemap.map) },
};
static const TwPartClass intent_class = { sizeof (TwIntent), intent_members, G_N_ELEMENTS (intent_members) };

TwEntrance *
tw_adventure_add_entrance (TwAdventure *self, TwLocation at, TwSide facing)
{
  TwEntrance *entrance = tw_part_new (&entrance_class);

  entrance->at = at;
  entrance->facing = facing;
  g_ptr_array_add (self->entrances, entrance);
  return entrance;
}

TwIntent *
tw_adventure_add_intent (TwAdventure *self, const char *check, const char *about, TwLocation at)
{
  TwIntent *intent = tw_part_new (&intent_class);

  intent->check = g_strdup (check);
  intent->about = g_strdup (about);
  intent->at = at;
  g_ptr_array_add (self->intents, intent);
  return intent;
}

const TwEntrance *
tw_adventure_get_entrance (const TwAdventure *self, int index)
{
  g_assert ((guint) index < self->entrances->len);

  return self->entrances->pdata[index];
}

TwEntrance *
tw_adventure_edit_entrance (TwAdventure *self, int index)
{
  g_assert ((guint) index < self->entrances->len);

  return tw_part_edit (&self->entrances->pdata[index]);
}

int
tw_adventure_find_entrance (const TwAdventure *self, TwLocation at)
{
  for (int i = 0; i < (int) self->entrances->len; i++)
    if (tw_location_equal (tw_adventure_get_entrance (self, i)->at, at))
      return i;
  return -1;
}

const char *
tw_adventure_get_start_key (const TwAdventure *self, int index)
{
  g_assert ((guint) index < self->start_keys->len);

  return ((const TwStartKey *) self->start_keys->pdata[index])->name;
}

void
tw_adventure_set_start_keys (TwAdventure *self, const char *const *names)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) keys = tw_part_list_new ();

  for (; *names; names++) {
    if (**names && g_hash_table_add (seen, (gpointer) *names)) {
      TwStartKey *key = tw_part_new (&key_class);

      key->name = g_strdup (*names);
      g_ptr_array_add (keys, key);
    }
  }
  /* New parts would be an undo step even with the same names. */
  if (!tw_member_equal (TW_MEMBER_LIST, keys, self->start_keys)) {
    g_ptr_array_unref (self->start_keys);
    self->start_keys = g_steal_pointer (&keys);
  }
}

static void
add_name (GTree *names, const char *name)
{
  if (name && *name)
    g_tree_insert (names, (gpointer) name, NULL);
}

GStrv
tw_adventure_list_keys (const TwAdventure *self)
{
  g_autoptr (GTree) names = g_tree_new ((GCompareFunc) strcmp);
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();

  for (int i = 0; i < (int) self->start_keys->len; i++)
    add_name (names, tw_adventure_get_start_key (self, i));
  for (int floor = 0; floor < tw_adventure_count_tables (self); floor++) {
    const GPtrArray *table = tw_adventure_get_events (self, floor);

    for (guint i = 0; i < table->len; i++) {
      const TwEvent *event = table->pdata[i];

      for (guint rule = 0; rule < event->rules->len; rule++)
        add_name (names, ((const TwRule *) event->rules->pdata[rule])->needs);
      for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);)
        add_name (names, iter.action->key);
    }
  }
  for (GTreeNode *node = g_tree_node_first (names); node; node = g_tree_node_next (node))
    g_strv_builder_add (list, g_tree_node_key (node));
  return g_strv_builder_end (list);
}
