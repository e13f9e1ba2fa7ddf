/* What the other pages ask of the tables. Each target is a table's name and a row's, on a line each. */

#include "app/data/data-page.h"

#include "edit/data/data-editor.h"
#include "edit/data/row-offers.h"

#include <glib/gi18n.h>

static void
take_row (TwWindow *window, const char *target)
{
  g_auto (GStrv) names = g_strsplit (target, "\n", 2);
  int cast = tw_cast_find (names[0]);
  g_autoptr (GError) error = NULL;

  if (cast >= 0 && names[1] && !tw_row_offers_take (tw_window_get_document (window), cast, names[1], &error))
    tw_window_show_error (window, _ ("Could Not Add the Row"), error);
}

/* The column, or -1 for the names. */
static int
find_missing_picture (const TwTable *table, int row)
{
  for (int i = 0; i < (int) table->columns->len; i++)
    if (tw_table_get_column (table, i)->type == TW_COLUMN_PICTURE &&
        !tw_table_get_value (table, tw_table_get_row (table, row), i))
      return i;
  return -1;
}

static void
show_row (TwWindow *window, const char *target)
{
  const TwAdventure *adventure = tw_window_get_adventure (window);
  g_auto (GStrv) names = g_strsplit (target, "\n", 2);
  int table = names[0] && names[1] ? tw_adventure_find_table (adventure, names[0]) : -1;
  const TwTable *own = table < 0 ? NULL : tw_adventure_get_table (adventure, table);
  int row = own ? tw_table_find_row (own, names[1]) : -1;

  if (row >= 0)
    tw_data_editor_show (tw_window_get_shared (window)->data, table, row, find_missing_picture (own, row));
  tw_window_show_page (window, TW_PAGE_DATA);
}

static const TwWindowAction actions[] = {
  { "row-take", N_ ("Add a Row"), .activate = take_row, .target = "" },
  { "row-show", N_ ("Go to the Data Page"), .activate = show_row, .target = "" },
  { 0 },
};

const TwActionTable tw_row_actions = { TW_PAGE_ANY, actions };
