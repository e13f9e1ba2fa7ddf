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

static void
show_row (TwWindow *window, const char *target)
{
  const TwAdventure *adventure = tw_window_get_adventure (window);
  g_auto (GStrv) names = g_strsplit (target, "\n", 2);
  int table = names[0] && names[1] ? tw_adventure_find_table (adventure, names[0]) : -1;

  if (table >= 0)
    tw_data_editor_show (tw_window_get_shared (window)->data, table,
                         MAX (tw_table_find_row (tw_adventure_get_table (adventure, table), names[1]), 0), -1);
  tw_window_show_page (window, TW_PAGE_DATA);
}

static const TwWindowAction actions[] = {
  { "row-take", N_ ("Add a Row"), .activate = take_row, .target = "" },
  { "row-show", N_ ("Go to the Data Page"), .activate = show_row, .target = "" },
  { 0 },
};

const TwActionTable tw_row_actions = { TW_PAGE_ANY, actions };
