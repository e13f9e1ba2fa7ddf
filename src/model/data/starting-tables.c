#include "model/data/starting-tables.h"

#include <glib/gi18n.h>

#define MOST_NUMBERS 3

/* Games read the headings, so they are not translated. Each line of numbers is a figure's, in order. */
static const struct {
  const char *name;
  const char *headings[MOST_NUMBERS + 1];
  const char *numbers;
} tables[TW_N_CASTS] = {
  { N_ ("Monsters"),
    { "hp", "attack", "xp" },
    "3 1 2,4 1 3,8 2 5,7 3 6,9 3 8,16 5 15,12 4 12,20 4 14,14 6 25,28 7 40,60 9 90,120 16 300" },
  { N_ ("Items"), { "price", "weight" }, "40 3,35 4,45 2,30 6,25 2,15 1,20 0,60 2,120 0,200 0,1 0,2 1" },
  { N_ ("Characters"), { "level" }, "9,4,2,6,3,5" },
};

const char *
tw_cast_get_name (TwCast cast)
{
  return tables[cast].name;
}

int
tw_cast_find (const char *name)
{
  for (int cast = 0; cast < TW_N_CASTS; cast++)
    if (g_strcmp0 (name, tables[cast].name) == 0)
      return cast;
  return -1;
}

TwTable *
tw_starting_table_new (TwCast cast)
{
  TwTable *table = tw_table_new (_ (tables[cast].name));
  g_auto (GStrv) lines = g_strsplit (tables[cast].numbers, ",", -1);

  g_ptr_array_add (table->columns, tw_column_new ("picture", TW_COLUMN_PICTURE));
  for (const char *const *heading = tables[cast].headings; *heading; heading++) {
    TwColumn *column = tw_column_new (*heading, TW_COLUMN_INT);

    column->min = g_strdup ("0");
    g_ptr_array_add (table->columns, column);
  }
  g_ptr_array_add (table->columns, tw_column_new ("description", TW_COLUMN_TEXT));
  for (const TwFigure *figure = tw_figures; figure < tw_figures + TW_N_FIGURES && lines[table->rows->len]; figure++) {
    g_auto (GStrv) numbers = NULL;
    TwRow *row;

    if (figure->cast != cast)
      continue;
    numbers = g_strsplit (lines[table->rows->len], " ", -1);
    row = tw_row_new (_ (figure->label));
    tw_row_set (row, 0, figure->name);
    for (int i = 0; numbers[i]; i++)
      tw_row_set (row, i + 1, numbers[i]);
    g_ptr_array_add (table->rows, row);
  }
  return table;
}
