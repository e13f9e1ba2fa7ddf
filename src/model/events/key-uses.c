#include "model/events/key-uses.h"

#include "model/data/cell-walk.h"
#include "model/maze/placed-row.h"

typedef struct {
  GArray *uses;
  const char *key;
  TwKeyUse at;
} Search;

static void
add_use (Search *search, const char *key, int count)
{
  search->at.key = key;
  search->at.count = count;
  if (key && *key && (!search->key || g_str_equal (key, search->key)))
    g_array_append_val (search->uses, search->at);
}

static void
add_condition (const TwCondition *condition, gpointer search)
{
  add_use (search, condition->key, condition->min);
}

static void
add_lock (Search *search, const GPtrArray *lock)
{
  search->at.action = NULL;
  search->at.lock = lock;
  tw_lock_for_each_key (lock, add_condition, search);
  search->at.lock = NULL;
}

static void
add_rules (Search *search, const GPtrArray *rules, TwActionPath path)
{
  TwActionStep *step = &path.steps[path.depth];

  for (step->rule = 0; step->rule < rules->len; step->rule++) {
    const TwRule *rule = rules->pdata[step->rule];

    search->at.path = path;
    add_lock (search, rule->needs);
    for (step->branch = 0; step->branch < TW_N_BRANCHES; step->branch++) {
      for (step->action = 0; step->action < rule->actions[step->branch]->len; step->action++) {
        const TwAction *action = rule->actions[step->branch]->pdata[step->action];
        TwActionPath inside = path;

        search->at.path = path;
        search->at.action = action;
        add_use (search, action->key, action->amount);
        inside.depth++;
        if (action->choices->len)
          add_rules (search, action->choices, inside);
      }
    }
  }
}

GArray *
tw_adventure_list_key_uses (const TwAdventure *self, const char *key)
{
  Search search = { .uses = g_array_new (FALSE, FALSE, sizeof (TwKeyUse)), .key = key };

  for (int floor = 0; floor < tw_adventure_count_tables (self); floor++) {
    const GPtrArray *table = tw_adventure_get_events (self, floor);

    for (guint i = 0; i < table->len; i++) {
      search.at = (TwKeyUse){ .event = table->pdata[i], .floor = floor };
      add_rules (&search, search.at.event->rules, search.at.path);
    }
  }
  for (int floor = 0; floor < tw_adventure_count_floors (self); floor++) {
    const GPtrArray *gates = tw_adventure_get_floor (self, floor)->gates;

    for (guint i = 0; i < gates->len; i++) {
      search.at = (TwKeyUse){ .gate = gates->pdata[i], .floor = floor };
      add_lock (&search, search.at.gate->opens);
      add_use (&search, search.at.gate->spends, 1);
    }
  }
  return search.uses;
}

static void
rename_string (char **member, const char *key, const char *name)
{
  if (g_strcmp0 (*member, key) == 0)
    tw_set_string (member, name);
}

static void
rename_in_lock (GPtrArray *conditions, const char *key, const char *name)
{
  for (guint i = 0; i < conditions->len; i++) {
    TwCondition *condition = tw_part_edit (&conditions->pdata[i]);

    rename_string (&condition->key, key, name);
    rename_in_lock (condition->members, key, name);
  }
}

static void
rename_use (TwAdventure *self, const TwKeyUse *use, const char *name)
{
  TwEvent *event = use->event ? tw_adventure_edit_event (self, use->floor, use->event->id) : NULL;

  if (!event) {
    TwGate *gate = tw_floor_edit_gate (tw_adventure_edit_floor (self, use->floor), use->gate->at, use->gate->side);

    rename_in_lock (gate->opens, use->key, name);
    rename_string (&gate->spends, use->key, name);
  } else if (use->action) {
    tw_set_string (&tw_event_edit_action (event, &use->path)->key, name);
  } else {
    TwRule *rule =
      tw_part_edit (&tw_event_edit_rules_at (event, &use->path)->pdata[use->path.steps[use->path.depth].rule]);

    rename_in_lock (rule->needs, use->key, name);
  }
}

static void
rename_own_values (TwAdventure *self, const TwAdventure *before, int floor, const char *key, const char *name)
{
  const GPtrArray *list = tw_adventure_get_floor (before, floor)->placed;

  for (int i = 0; i < (int) list->len; i++) {
    const TwPlacedRow *placed = list->pdata[i];

    for (guint value = 0; value < placed->values->len; value++) {
      const TwOwnValue *own = placed->values->pdata[value];
      const TwColumn *column = tw_adventure_find_column (before, placed->ref.table, own->column);

      if (column && column->type == TW_COLUMN_KEY && g_str_equal (own->value, key))
        tw_placed_row_set (tw_floor_edit_placed (tw_adventure_edit_floor (self, floor), i), own->column, name);
    }
  }
}

gboolean
tw_intent_is_about_key (const char *check)
{
  return check && g_strv_contains ((const char *[]){ "locked-out", "stranded", "unused-key", NULL }, check);
}

void
tw_adventure_rename_key (TwAdventure *self, const char *key, const char *name)
{
  /* The uses point into this, and so may `key`. */
  g_autoptr (TwAdventure) before = tw_part_duplicate (self);
  g_autoptr (GArray) uses = tw_adventure_list_key_uses (before, key);
  g_autoptr (GArray) cells = tw_adventure_list_key_cells (before, key);

  for (guint i = 0; i < cells->len; i++)
    tw_adventure_set_cell (self, g_array_index (cells, TwCellPlace, i), name);
  for (int i = 0; i < tw_adventure_count_floors (self); i++)
    rename_own_values (self, before, i, key, name);
  for (guint i = 0; i < uses->len; i++)
    rename_use (self, &g_array_index (uses, TwKeyUse, i), name);
  if (tw_adventure_find_key (self, key))
    tw_set_string (&tw_adventure_declare_key (self, key)->name, name);
  for (guint i = 0; i < self->start_keys->len; i++)
    rename_string (&((TwStartKey *) tw_part_edit (&self->start_keys->pdata[i]))->name, key, name);
  for (guint i = 0; i < self->intents->len; i++)
    if (tw_intent_is_about_key (((const TwIntent *) self->intents->pdata[i])->check))
      rename_string (&((TwIntent *) tw_part_edit (&self->intents->pdata[i]))->about, key, name);
}
