/* The checks of tables: what names a row, key or picture that is not there, what does not fit its column, and what
 * nothing uses. */

#include "analysis/checks/checker.h"

#include "base/error.h"
#include "model/data/cell-walk.h"
#include "model/maze/placed-row.h"
#include "model/references/lookup.h"
#include "model/references/references.h"

/* Of one table. A database that only the game reads would otherwise bury every other note. */
#define MOST_UNUSED 100

#define NAMING_TYPES (1U << TW_COLUMN_ROW | 1U << TW_COLUMN_KEY | 1U << TW_COLUMN_PICTURE)

/* A column or a row of -1 is none. tw_adventure_rename_rows knows how `about` is made. */
static TwProblem *
add_at_cell (TwChecker *checker, TwCellPlace place)
{
  const TwTable *table = tw_adventure_get_table (checker->adventure, place.table);
  TwProblem *problem = tw_checker_add (checker);

  problem->is_in_cell = TRUE;
  problem->cell = place;
  problem->about = g_strjoin ("/", table->name, place.row < 0 ? "" : tw_table_get_row (table, place.row)->name,
                              place.column < 0 ? NULL : tw_table_get_column (table, place.column)->name, NULL);
  return problem;
}

static void
say (TwProblem *problem, const char *place, const char *fault)
{
  /* Translators: a place, such as "Monsters, row “Orc”, column “hp”", and what is wrong there. */
  tw_problem_say (problem, _ ("%s: %s"), place, fault);
}

static void
report_cell (TwChecker *checker, TwCellPlace place, const char *fault)
{
  g_autofree char *words = tw_adventure_describe_cell (checker->adventure, place);

  say (add_at_cell (checker, place), words, fault);
}

static void
check_cell (TwCellPlace place, const TwColumn *column, const char *value, gpointer user_data)
{
  TwChecker *checker = user_data;
  const TwTable *table = tw_adventure_get_table (checker->adventure, place.table);
  g_autoptr (GError) error = NULL;

  if (!tw_lookup_check (checker->lookup, column, place.row < 0 ? NULL : tw_table_get_row (table, place.row), value,
                        &error))
    report_cell (checker, place, error->message);
}

/* FALSE if there is no such row. A row that names only itself is not used. */
static gboolean
mark_used (TwChecker *checker, const TwReference *reference)
{
  int row = tw_lookup_find_row (checker->lookup, reference->table, reference->row);
  int table = row < 0 ? -1 : tw_adventure_find_table (checker->adventure, reference->table);

  if (row >= 0 && !(reference->home == &tw_home_cells && reference->where[TW_WHERE_TABLE] == table &&
                    reference->where[TW_WHERE_ROW] == row))
    ((guint8 *) checker->used_rows->pdata[table])[row] = TRUE;
  return row >= 0;
}

static void
check_reference (const TwReference *reference, gpointer user_data)
{
  TwChecker *checker = user_data;
  const TwAdventure *adventure = checker->adventure;
  g_autoptr (GError) error = NULL;
  g_autofree char *place = NULL;
  TwProblem *problem;

  /* A missing table is told of once, where it is named. */
  if (mark_used (checker, reference) ||
      tw_lookup_check_row (checker->lookup, reference->table, reference->row, &error) ||
      (reference->is_table_implied && tw_adventure_find_table (adventure, reference->table) < 0))
    return;
  if (reference->home == &tw_home_cells) {
    report_cell (checker, tw_reference_get_cell (reference), error->message);
    return;
  }
  place = reference->home->describe (reference, adventure);
  problem = tw_checker_add (checker);
  problem->about = g_strjoin ("/", reference->table ? reference->table : "", reference->row, NULL);
  if (tw_adventure_find_tile (adventure, reference->at)) {
    problem->at = reference->at;
    g_array_append_val (problem->tiles, problem->at);
  }
  say (problem, place, error->message);
}

static void
check_own_value (TwChecker *checker, const TwPlacedRow *placed, int floor, const TwOwnValue *own, guint types)
{
  const TwAdventure *adventure = checker->adventure;
  const TwColumn *column = tw_adventure_find_column (adventure, placed->ref.table, own->column);
  g_autoptr (GError) error = NULL;
  g_autofree char *place = NULL;
  TwProblem *problem;

  if (column && types >> column->type & 1)
    tw_lookup_check (checker->lookup, column, NULL, own->value, &error);
  else if (!column && types >> TW_COLUMN_KEY & 1 && tw_adventure_find_table (adventure, placed->ref.table) >= 0)
    g_set_error (&error, TW_ERROR, TW_ERROR_INVALID, _ ("“%s” has no column “%s”"), placed->ref.table, own->column);
  if (!error)
    return;
  problem = tw_checker_add (checker);
  problem->about = g_strdup (own->column);
  problem->at = tw_location (placed->at, floor);
  g_array_append_val (problem->tiles, problem->at);
  place = tw_placed_row_describe_value (placed, adventure, floor, own->column);
  say (problem, place, error->message);
}

/* Those of columns that are gone count among the keys, since they too name something that is not there. */
static void
check_own_values (TwChecker *checker, guint types)
{
  for (int floor = 0; floor < tw_adventure_count_floors (checker->adventure); floor++) {
    const GPtrArray *list = tw_adventure_get_floor (checker->adventure, floor)->placed;

    for (guint i = 0; i < list->len; i++) {
      const TwPlacedRow *placed = list->pdata[i];

      for (guint value = 0; value < placed->values->len; value++)
        check_own_value (checker, placed, floor, placed->values->pdata[value], types);
    }
  }
}

void
tw_check_bad_reference (TwChecker *checker)
{
  checker->used_rows = g_ptr_array_new_with_free_func (g_free);
  for (int i = 0; i < (int) checker->adventure->tables->len; i++)
    g_ptr_array_add (checker->used_rows, g_malloc0 (tw_adventure_get_table (checker->adventure, i)->rows->len));
  tw_adventure_walk_references (checker->adventure, check_reference, checker);
  tw_adventure_walk_cells (checker->adventure, NAMING_TYPES & ~(1U << TW_COLUMN_ROW), check_cell, checker);
  check_own_values (checker, NAMING_TYPES & ~(1U << TW_COLUMN_ROW));
}

/* The reader keeps a list or an object among a row's unknown keys. */
static void
check_kept (TwChecker *checker, int index)
{
  const TwTable *table = tw_adventure_get_table (checker->adventure, index);

  for (int row = 0; row < (int) table->rows->len; row++) {
    const TwRow *own = tw_table_get_row (table, row);

    for (int i = 0; own->unknown && i < (int) table->columns->len; i++) {
      JsonNode *node = json_object_get_member (own->unknown, tw_table_get_column (table, i)->name);

      if (node && (JSON_NODE_HOLDS_ARRAY (node) || JSON_NODE_HOLDS_OBJECT (node)) && !tw_row_get (own, i))
        report_cell (checker, (TwCellPlace){ index, i, row },
                     _ ("the file has a list or an object in place of one value"));
    }
  }
}

void
tw_check_bad_value (TwChecker *checker)
{
  tw_adventure_walk_cells (checker->adventure, TW_ALL_COLUMN_TYPES & ~NAMING_TYPES, check_cell, checker);
  check_own_values (checker, TW_ALL_COLUMN_TYPES & ~NAMING_TYPES);
  for (int i = 0; i < (int) checker->adventure->tables->len; i++)
    check_kept (checker, i);
}

static void
report_unused (TwChecker *checker, int index, const guint8 *used)
{
  const TwTable *table = tw_adventure_get_table (checker->adventure, index);
  int count = 0;

  for (int row = 0; row < (int) table->rows->len; row++)
    if (!used[row] && count++ < MOST_UNUSED)
      tw_problem_say (add_at_cell (checker, (TwCellPlace){ index, -1, row }), _ ("Nothing uses “%s” of “%s”"),
                      tw_table_get_row (table, row)->name, table->name);
  if ((count -= MOST_UNUSED) > 0)
    tw_problem_say (add_at_cell (checker, (TwCellPlace){ index, -1, -1 }),
                    ngettext ("Nothing uses %d more row of “%s”", "Nothing uses %d more rows of “%s”", count), count,
                    table->name);
}

void
tw_check_unused_row (TwChecker *checker)
{
  for (int i = 0; i < (int) checker->used_rows->len; i++)
    report_unused (checker, i, checker->used_rows->pdata[i]);
}
