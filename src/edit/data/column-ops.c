/* The columns of the shown table; see table-ops.h. */

#include "edit/data/table-ops.h"

#include "base/error.h"
#include "model/references/references.h"

#include <string.h>

#define MOST_SUGGESTED 24

static gboolean
check_name (const TwTable *table, const char *typed, int index, GError **error)
{
  g_autofree char *name = tw_name_trim (typed);
  int other = tw_table_match_column (table, name);

  if (!*name)
    return tw_fail (error, TW_ERROR_INVALID, _ ("a column needs a name"));
  if (other >= 0 ? other != index : g_ascii_strcasecmp (name, TW_NAME_HEADING) == 0)
    return tw_fail (error, TW_ERROR_INVALID, _ ("there is a column “%s” already"), name);
  return index >= 0 || tw_limits_check_columns (table->columns->len + 1, error);
}

static char *
join_choices (const GPtrArray *choices)
{
  g_autofree char *all = g_strjoinv ("", (char **) choices->pdata);

  return g_strjoinv (strchr (all, ',') ? "; " : ", ", (char **) choices->pdata);
}

static void
add_choice (GPtrArray *choices, const char *text)
{
  g_autofree char *choice = g_strdelimit (tw_name_trim (text), "\n", ' ');

  if (*choice && !g_ptr_array_find_with_equal_func (choices, choice, g_str_equal, NULL))
    g_ptr_array_add (choices, g_steal_pointer (&choice));
}

char *
tw_columns_suggest_choices (const TwTable *table, int index)
{
  g_autoptr (GPtrArray) choices = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_auto (GStrv) own = tw_column_list_choices (tw_table_get_column (table, index));

  for (char **choice = own; *choice; choice++)
    add_choice (choices, *choice);
  for (int i = 0; !*own && i < (int) table->rows->len && choices->len < MOST_SUGGESTED; i++)
    if (tw_row_get (tw_table_get_row (table, i), index))
      add_choice (choices, tw_row_get (tw_table_get_row (table, i), index));
  return choices->len ? join_choices (choices) : g_strdup ("");
}

static char *
read_choices (const char *typed)
{
  g_autoptr (GPtrArray) choices = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_auto (GStrv) parts = g_strsplit (typed, strchr (typed, ';') ? ";" : ",", -1);

  for (char **part = parts; *part; part++)
    add_choice (choices, *part);
  return choices->len ? g_strjoinv ("\n", (char **) choices->pdata) : NULL;
}

static gboolean
read_bound (TwColumn *column, const char *typed, char **bound, GError **error)
{
  g_autofree char *bare = tw_name_trim (typed);

  return !*bare || !tw_column_is_numeric (column) || (*bound = tw_number_parse (bare, TW_DECIMAL_LIKELY_POINT, error));
}

static gboolean
read_default (TwDataEditor *editor, TwColumn *column, const char *typed, GError **error)
{
  g_autofree char *bare = tw_name_trim (typed);
  const TwPicture *picture = NULL;

  if (*bare && !(column->fallback = tw_lookup_parse (tw_data_editor_get_lookup (editor), column, typed,
                                                     TW_DECIMAL_LIKELY_POINT, &picture, error))) {
    g_prefix_error (error, "%s", _ ("for the default, "));
    return FALSE;
  }
  tw_set_picture (&column->picture, picture);
  return TRUE;
}

/* Choices that the form only showed are kept as they are, whatever is in them. */
static char *
choose_choices (const TwTable *table, int index, const char *typed)
{
  const char *own = index < 0 ? NULL : tw_table_get_column (table, index)->choices;
  g_autofree char *shown = own ? tw_columns_suggest_choices (table, index) : NULL;

  return g_strcmp0 (shown, typed) == 0 ? g_strdup (own) : read_choices (typed);
}

static TwColumn *
read_draft (TwDataEditor *editor, int index, const TwColumnDraft *draft, GError **error)
{
  const TwTable *table = tw_data_editor_get_table (editor);
  g_autofree char *name = tw_name_trim (draft->name);
  g_autoptr (TwColumn) column = tw_column_new (name, draft->type);

  if (!check_name (table, name, index, error) || !read_bound (column, draft->min, &column->min, error) ||
      !read_bound (column, draft->max, &column->max, error))
    return NULL;
  if (column->min && column->max && g_ascii_strtod (column->min, NULL) > g_ascii_strtod (column->max, NULL))
    return tw_fail_null (error, TW_ERROR_INVALID, _ ("the least is more than the most"));
  if (draft->type == TW_COLUMN_CHOICE && !(column->choices = choose_choices (table, index, draft->choices)))
    return tw_fail_null (error, TW_ERROR_INVALID, _ ("list the choices, with commas between them"));
  if (draft->type == TW_COLUMN_ROW)
    column->table = g_strdup (draft->table ? draft->table : table->name);
  return read_default (editor, column, draft->fallback, error) ? g_steal_pointer (&column) : NULL;
}

/* The value as the column would spell it, or NULL if it does not fit, or would lose by it as 007 does. */
static char *
convert (TwLookup *lookup, const TwColumn *column, const TwRow *row, const char *value)
{
  const TwPicture *picture;

  if (tw_lookup_check (lookup, column, row, value, NULL))
    return g_strdup (value);
  if (column->type == TW_COLUMN_KEY ||
      (tw_column_is_numeric (column) &&
       tw_column_type_widen (TW_COLUMN_INT, value, TW_DECIMAL_LIKELY_POINT) == TW_COLUMN_TEXT))
    return NULL;
  return tw_lookup_parse (lookup, column, value, TW_DECIMAL_LIKELY_POINT, &picture, NULL);
}

static gboolean
loses_picture (const TwColumn *before, const TwColumn *after, const TwRow *row, const char *value)
{
  return before->type == TW_COLUMN_PICTURE && after->type != TW_COLUMN_PICTURE && tw_row_find_picture (row, value);
}

gboolean
tw_columns_preview (TwDataEditor *editor, int index, const TwColumnDraft *draft, TwColumnEffect *effect, GError **error)
{
  g_autoptr (TwColumn) column = read_draft (editor, index, draft, error);
  const TwTable *table = tw_data_editor_get_table (editor);

  *effect = (TwColumnEffect){ 0 };
  for (int i = 0; column && index >= 0 && i < (int) table->rows->len; i++) {
    const TwRow *row = tw_table_get_row (table, i);
    const char *value = tw_row_get (row, index);
    g_autofree char *converted = NULL;

    if (!value || !*value)
      continue;
    if (loses_picture (tw_table_get_column (table, index), column, row, value))
      effect->n_lost_pictures++;
    else if (!(converted = convert (tw_data_editor_get_lookup (editor), column, row, value)) &&
             effect->n_misfits++ == 0)
      effect->misfit = value;
  }
  return column != NULL;
}

/* A value under a key of the file that was no column's becomes that column's own, as it would on reopening. */
static const char *
get_value (const TwRow *row, int index, const char *key, char **spelt)
{
  JsonNode *kept = row->unknown ? json_object_get_member (row->unknown, key) : NULL;

  return tw_row_get (row, index) || !kept ? tw_row_get (row, index) : (*spelt = tw_value_from_json (kept));
}

static void
convert_cells (TwAdventure *adventure, int table, int index, const TwColumn *before)
{
  g_autoptr (TwLookup) lookup = tw_lookup_new (adventure);
  TwTable *own = tw_adventure_edit_table (adventure, table);
  const TwColumn *column = tw_table_get_column (own, index);

  for (int i = 0; i < (int) own->rows->len; i++) {
    const TwRow *row = tw_table_get_row (own, i);
    g_autofree char *spelt = NULL, *converted = NULL;
    const char *value = get_value (row, index, column->name, &spelt);

    if (!value)
      continue;
    if ((!*value && column->type != TW_COLUMN_TEXT) || loses_picture (before, column, row, value))
      tw_row_set (tw_table_edit_row (own, i), index, NULL);
    else if (((converted = convert (lookup, column, row, value)) && !g_str_equal (converted, value)) || spelt)
      tw_row_set (tw_table_edit_row (own, i), index, converted ? converted : spelt);
  }
  if (column->type == TW_COLUMN_KEY && column->fallback)
    tw_lookup_add_key (lookup, adventure, column->fallback);
}

gboolean
tw_columns_set (TwDataEditor *editor, int index, const TwColumnDraft *draft, GError **error)
{
  g_autoptr (TwColumn) column = read_draft (editor, index, draft, error);
  g_autoptr (TwColumn) before = NULL;
  int table = tw_data_editor_get_index (editor);
  TwPoint cursor = tw_data_editor_get_cursor (editor);
  int row = tw_data_editor_get_row_index (editor, cursor.y);
  TwAdventure *adventure;
  TwColumn *edited;
  TwTable *own;

  if (!column)
    return FALSE;
  own = tw_data_editor_begin (editor, index < 0 ? _ ("Add Column") : _ ("Change Column"));
  adventure = tw_document_edit (tw_data_editor_get_document (editor));
  if (index < 0) {
    g_ptr_array_add (own->columns, tw_part_ref (column));
    index = cursor.x ? cursor.x : (int) own->columns->len - 1;
    tw_table_move_column (own, (int) own->columns->len - 1, index);
  }
  before = tw_part_ref (tw_table_get_column (own, index));
  if (!g_str_equal (before->name, column->name))
    tw_adventure_rename_column (adventure, table, index, column->name);
  edited = tw_table_edit_column (tw_adventure_edit_table (adventure, table), index);
  edited->type = column->type;
  tw_set_string (&edited->fallback, column->fallback);
  tw_set_picture (&edited->picture, column->picture);
  tw_set_string (&edited->min, column->min);
  tw_set_string (&edited->max, column->max);
  tw_set_string (&edited->choices, column->choices);
  tw_set_string (&edited->table, column->table);
  convert_cells (adventure, table, index, before);
  tw_data_editor_show (editor, table, row, index);
  return tw_data_editor_end (editor, TRUE);
}

void
tw_columns_move (TwDataEditor *editor, int to)
{
  TwPoint cursor = tw_data_editor_get_cursor (editor);

  tw_table_move_column (tw_data_editor_begin (editor, _ ("Move Column")), cursor.x - 1, to);
  tw_data_editor_show (editor, tw_data_editor_get_index (editor), tw_data_editor_get_row_index (editor, cursor.y), to);
  tw_data_editor_end (editor, TRUE);
}

void
tw_columns_delete (TwDataEditor *editor)
{
  int column = tw_data_editor_get_cursor (editor).x - 1;

  tw_data_editor_begin (editor, _ ("Delete Column"));
  tw_adventure_remove_column (tw_document_edit (tw_data_editor_get_document (editor)),
                              tw_data_editor_get_index (editor), column);
  tw_data_editor_end (editor, TRUE);
}
