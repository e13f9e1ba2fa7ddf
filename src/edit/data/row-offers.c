#include "edit/data/row-offers.h"

#include "base/error.h"
#include "formats/csv/table-grid.h"

/* By its name in the user's language, or in English. */
static int
find_table (const TwAdventure *adventure, TwCast cast)
{
  int index = tw_adventure_match_table (adventure, _ (tw_cast_get_name (cast)));

  return index >= 0 ? index : tw_adventure_match_table (adventure, tw_cast_get_name (cast));
}

static gboolean
begins_alike (const TwTable *own, const TwTable *starting)
{
  for (int i = 0; i < (int) starting->columns->len; i++) {
    const TwColumn *column = tw_table_get_column (starting, i);

    if (tw_table_find_column (own, column->name) != i || tw_table_get_column (own, i)->type != column->type)
      return FALSE;
  }
  return TRUE;
}

TwTable *
tw_row_offers_new (const TwAdventure *adventure, TwCast cast)
{
  TwTable *offers = tw_starting_table_new (cast);
  int index = find_table (adventure, cast);
  const TwTable *own;

  if (index < 0)
    return offers;
  own = tw_adventure_get_table (adventure, index);
  tw_set_string (&offers->name, own->name);
  for (int i = (int) offers->rows->len; i-- > 0;)
    if (!begins_alike (own, offers) || tw_table_find_row (own, tw_table_get_row (offers, i)->name) >= 0)
      g_ptr_array_remove_index (offers->rows, i);
  return offers;
}

GPtrArray *
tw_row_offers_list_tables (const TwAdventure *adventure, TwCast cast, const TwTable *offers)
{
  GPtrArray *tables = tw_member_copy (TW_MEMBER_LIST, adventure->tables);

  g_ptr_array_add (tables, tw_part_ref (offers));
  for (TwCast each = 0; each < TW_N_CASTS; each++) {
    int index = find_table (adventure, each);

    if (index >= 0)
      tw_part_list_move (tables, tw_part_list_find (tables, tw_adventure_get_table (adventure, index)->part.id),
                         each == cast ? 0 : (int) tables->len - 1);
  }
  return tables;
}

/* The built-in row that a word of the name calls to mind, as in "Giant Rat". Any other monster is the goblin, which is
 * what a fight shows for one without a picture. */
static const TwRow *
find_likeness (const TwTable *starting, TwCast cast, const char *name)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (name, NULL, NULL);
  const TwRow *likeness = NULL;

  for (int i = 0; i < (int) starting->rows->len; i++) {
    const TwRow *row = tw_table_get_row (starting, i);
    g_auto (GStrv) own = g_str_tokenize_and_fold (row->name, NULL, NULL);

    if (g_str_equal (row->name, name))
      return row;
    if ((own[0] && g_strv_contains ((const char *const *) words, own[0])) ||
        (!likeness && cast == TW_CAST_MONSTERS && g_str_equal (tw_row_get (row, 0), "goblin")))
      likeness = row;
  }
  return likeness;
}

gboolean
tw_row_offers_take (TwDocument *document, TwCast cast, const char *name, GError **error)
{
  const TwAdventure *before = tw_document_get (document);
  g_autoptr (TwTable) starting = tw_starting_table_new (cast);
  const TwRow *likeness = find_likeness (starting, cast, name);
  int index = find_table (before, cast);
  TwAdventure *adventure;
  TwTable *table;
  TwRow *row;

  if (index >= 0 && tw_table_find_row (tw_adventure_get_table (before, index), name) >= 0)
    return TRUE;
  if (!*name)
    return tw_fail (error, TW_ERROR_INVALID, _ ("a row needs a name"));
  if (!tw_adventure_check_tables (before, index < 0, 1, error))
    return FALSE;
  adventure = tw_document_begin (document, _ ("Add Row"));
  if (index < 0) {
    table = tw_starting_table_new (cast);
    g_ptr_array_set_size (table->rows, 0);
    index = (int) adventure->tables->len;
    g_ptr_array_add (adventure->tables, table);
  }
  table = tw_adventure_edit_table (adventure, index);
  row = tw_row_new (name);
  for (int i = 0; likeness && begins_alike (table, starting) && i < (int) starting->columns->len; i++)
    tw_row_set (row, i, tw_row_get (likeness, i));
  g_ptr_array_add (table->rows, row);
  tw_document_commit (document, TW_NOWHERE);
  return TRUE;
}
