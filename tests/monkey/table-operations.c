#include "monkey/monkey.h"

#include "edit/data/cell-ops.h"
#include "edit/data/row-offers.h"
#include "edit/data/table-ops.h"

#define PICK(count) tw_monkey_pick (self, count)
#define MOST_TABLES 3
#define MOST_ROWS 30

static const char *
pick_value (TwMonkey *self)
{
  static const char *const values[] = { "",    "",    "1",   "-2,5", "007",
                                        "yes", "rat", "Rat", "=A1",  "name\tn\nRat\t1\nImp\t2\n" };

  return PICK (4) ? values[PICK (G_N_ELEMENTS (values))] : tw_monkey_word (self);
}

static void
change_column (TwMonkey *self, int index)
{
  const TwAdventure *adventure = tw_document_get (self->document);
  TwColumnDraft draft = { .min = "", .max = "", .choices = "1, yes, rat" };

  draft.name = tw_monkey_word (self);
  draft.fallback = PICK (3) ? "" : pick_value (self);
  draft.table = tw_adventure_get_table (adventure, PICK (adventure->tables->len))->name;
  draft.type = PICK (TW_N_COLUMN_TYPES);
  tw_columns_set (self->data, index, &draft, NULL);
}

static void
take_offer (TwMonkey *self)
{
  TwCast cast = PICK (TW_N_CASTS);
  g_autoptr (TwTable) offers = tw_row_offers_new (tw_document_get (self->document), cast);

  tw_row_offers_take (self->document, cast,
                      offers->rows->len && PICK (2)
                        ? ((const TwRow *) offers->rows->pdata[PICK (offers->rows->len)])->name
                        : tw_monkey_word (self),
                      NULL);
}

static void
set_picture (TwMonkey *self, int column)
{
  g_autoptr (TwPicture) picture = tw_monkey_picture (self);

  if (((const TwColumn *) tw_data_editor_get_table (self->data)->columns->pdata[column])->type == TW_COLUMN_PICTURE)
    tw_cells_set_picture (self->data, picture, NULL);
}

static void
change_list (TwMonkey *self, guint n_tables)
{
  switch (n_tables == 0 ? PICK (2) : n_tables > MOST_TABLES ? 2 : PICK (7)) {
  case 0:
    tw_tables_add (self->data, tw_monkey_word (self), NULL);
    break;
  case 1:
    tw_tables_add_starting (self->data, PICK (TW_N_CASTS), NULL);
    break;
  case 2:
    tw_tables_delete (self->data);
    break;
  case 3:
    tw_tables_move (self->data, PICK (n_tables));
    break;
  case 4:
  case 5:
    take_offer (self);
    break;
  default:
    tw_tables_rename (self->data, tw_monkey_word (self), NULL);
  }
}

static TwPoint
pick_cell (TwMonkey *self)
{
  TwRect bounds = tw_data_editor_get_bounds (self->data);
  int x = PICK (bounds.width);

  return (TwPoint){ x, PICK (bounds.height) };
}

static void
change_table (TwMonkey *self, const TwTable *table)
{
  int column = tw_data_editor_get_cursor (self->data).x - 1;
  g_autofree char *copied = NULL, *summary = NULL;

  switch (table->rows->len > MOST_ROWS ? 0 : PICK (column < 0 ? 10 : 15)) {
  case 0:
    tw_rows_delete (self->data);
    break;
  case 1:
    (PICK (2) ? tw_rows_insert : tw_rows_duplicate) (self->data, NULL);
    break;
  case 2:
    tw_rows_move (self->data, PICK (2) ? 1 : -1);
    break;
  case 3:
    (PICK (2) ? tw_rows_sort : tw_cells_clear) (self->data);
    break;
  case 4:
    copied = PICK (2) ? tw_cells_copy (self->data) : g_strdup (pick_value (self));
    tw_data_editor_move (self->data, pick_cell (self), FALSE);
    tw_cells_paste (self->data, copied, FALSE, &summary, NULL);
    break;
  case 5:
    tw_data_editor_search (self->data, PICK (2) ? "" : "a");
    break;
  case 6:
    change_column (self, -1);
    break;
  case 10:
    change_column (self, column);
    break;
  case 11:
    tw_columns_move (self->data, PICK (table->columns->len));
    break;
  case 12:
    tw_columns_delete (self->data);
    break;
  case 13:
  case 14:
    set_picture (self, column);
    break;
  default:
    tw_cells_type (self->data, pick_value (self), NULL);
  }
}

void
tw_monkey_change_tables (TwMonkey *self)
{
  guint n_tables = tw_document_get (self->document)->tables->len;

  /* An undo may have gone to the list of texts. */
  if (n_tables && !tw_data_editor_get_table (self->data))
    tw_data_editor_show (self->data, 0, 0, -1);
  if (n_tables == 0 || PICK (8) == 0) {
    change_list (self, n_tables);
    return;
  }
  if (PICK (4) == 0)
    tw_data_editor_show (self->data, PICK (n_tables), 0, -1);
  tw_data_editor_move (self->data, pick_cell (self), FALSE);
  if (PICK (2))
    tw_data_editor_move (self->data, pick_cell (self), TRUE);
  change_table (self, tw_data_editor_get_table (self->data));
}
