#include "model/references/references.h"

#include "model/core/translation.h"
#include "model/events/quest.h"

#include <string.h>

static const TwReferenceHome *const homes[] = {
  &tw_home_cells, &tw_home_actions, &tw_home_palettes, &tw_home_placed, &tw_home_stamps,
};

void
tw_adventure_walk_references (const TwAdventure *self, TwReferenceFunc visit, gpointer user_data)
{
  tw_home_cells.walk (self, visit, user_data);
  tw_adventure_walk_maze_references (self, visit, user_data);
  tw_home_stamps.walk (self, visit, user_data);
}

void
tw_adventure_walk_maze_references (const TwAdventure *self, TwReferenceFunc visit, gpointer user_data)
{
  for (guint i = 0; i < G_N_ELEMENTS (homes); i++)
    if (homes[i] != &tw_home_cells && homes[i] != &tw_home_stamps)
      homes[i]->walk (self, visit, user_data);
}

typedef struct {
  const char *table;
  GArray *found;
} Search;

static void
gather (const TwReference *reference, gpointer user_data)
{
  Search *search = user_data;

  if (g_strcmp0 (reference->table, search->table) == 0 && !reference->is_table_implied)
    g_array_append_vals (search->found, reference, 1);
}

/* An array of TwReference: those that spell out the table's name. */
static GArray *
list_references (const TwAdventure *self, const char *table)
{
  Search search = { table, g_array_new (FALSE, FALSE, sizeof (TwReference)) };

  tw_adventure_walk_references (self, gather, &search);
  return search.found;
}

/* The checks of tables tell their problems apart by a path, such as Monsters/Orc/hp. `row` may be NULL. */
static void
follow_intents (TwAdventure *adventure, const char *table, const char *row, const char *name)
{
  static const char *const checks[] = { "bad-reference", "bad-value", "unused-row", NULL };
  g_autofree char *old = g_strjoin ("/", table, row, NULL);
  gsize length = strlen (old);

  for (guint i = 0; i < adventure->intents->len; i++) {
    const TwIntent *intent = adventure->intents->pdata[i];

    if (intent->about && g_strv_contains (checks, intent->check) && g_str_has_prefix (intent->about, old) &&
        strchr ("/", intent->about[length])) {
      g_autofree char *about = g_strconcat (row ? table : "", row ? "/" : "", name, intent->about + length, NULL);

      tw_set_string (&((TwIntent *) tw_part_edit (&adventure->intents->pdata[i]))->about, about);
    }
  }
}

void
tw_adventure_rename_table (TwAdventure *self, int table, const char *name)
{
  /* The references point into this. */
  g_autoptr (TwAdventure) before = tw_part_duplicate (self);
  g_autoptr (GArray) uses = list_references (before, tw_adventure_get_table (before, table)->name);

  for (guint i = 0; i < uses->len; i++) {
    const TwReference *use = &g_array_index (uses, TwReference, i);

    use->home->retarget (use, self, name, use->row);
  }
  follow_intents (self, tw_adventure_get_table (before, table)->name, NULL, name);
  tw_set_string (&tw_adventure_edit_table (self, table)->name, name);
}

typedef struct {
  TwAdventure *adventure;
  const char *table;
  GHashTable *names;
} Renaming;

static void
follow_row (const TwReference *reference, gpointer user_data)
{
  const Renaming *renaming = user_data;
  const char *name = reference->row && g_strcmp0 (reference->table, renaming->table) == 0
                       ? g_hash_table_lookup (renaming->names, reference->row)
                       : NULL;

  if (name)
    reference->home->retarget (reference, renaming->adventure, reference->table, name);
}

void
tw_adventure_rename_rows (TwAdventure *self, int table, GHashTable *names)
{
  g_autoptr (TwAdventure) before = tw_part_duplicate (self);
  const TwTable *old = tw_adventure_get_table (before, table);

  tw_adventure_walk_references (before, follow_row, &(Renaming){ self, old->name, names });
  for (int i = 0; i < (int) old->rows->len; i++) {
    const char *name = g_hash_table_lookup (names, tw_table_get_row (old, i)->name);

    if (!name)
      continue;
    follow_intents (self, old->name, tw_table_get_row (old, i)->name, name);
    tw_set_string (&tw_table_edit_row (tw_adventure_edit_table (self, table), i)->name, name);
  }
}

void
tw_adventure_rename_row (TwAdventure *self, int table, int row, const char *name)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  g_hash_table_insert (names, g_strdup (tw_table_get_row (tw_adventure_get_table (self, table), row)->name),
                       g_strdup (name));
  tw_adventure_rename_rows (self, table, names);
}

static TwTable *
tell_homes (TwAdventure *adventure, int table, int column, const char *name)
{
  g_autoptr (TwTable) old = tw_part_ref (tw_adventure_get_table (adventure, table));

  for (guint i = 0; i < G_N_ELEMENTS (homes); i++)
    if (homes[i]->rename_column)
      homes[i]->rename_column (adventure, old->name, tw_table_get_column (old, column)->name, name);
  for (int i = 0; i < (int) old->rows->len; i++)
    if (tw_table_get_row (old, i)->translations->len)
      tw_translations_rename_field (tw_table_edit_row (tw_adventure_edit_table (adventure, table), i)->translations,
                                    tw_table_get_column (old, column)->name, name);
  return tw_adventure_edit_table (adventure, table);
}

void
tw_adventure_rename_column (TwAdventure *self, int table, int column, const char *name)
{
  tw_set_string (&tw_table_edit_column (tell_homes (self, table, column, name), column)->name, name);
}

void
tw_adventure_remove_column (TwAdventure *self, int table, int column)
{
  tw_table_remove_column (tell_homes (self, table, column, NULL), column);
}
