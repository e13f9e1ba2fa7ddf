#include "app/data/data-page.h"

#include "app/exports/export-run.h"
#include "app/files/exchange.h"
#include "app/files/picture-chooser.h"
#include "app/shell/list-actions.h"
#include "app/widgets/widgets.h"
#include "edit/data/cell-ops.h"
#include "edit/data/table-ops.h"
#include "edit/data/uses.h"

#include <glib/gi18n.h>

static TwDataEditor *
get_editor (TwWindow *window)
{
  return tw_window_get_shared (window)->data;
}

static const TwTable *
get_table (TwWindow *window)
{
  return tw_data_editor_get_table (get_editor (window));
}

/* -1 on the names. */
static int
get_column (TwWindow *window)
{
  return tw_data_editor_get_cursor (get_editor (window)).x - 1;
}

static gboolean
has_table (TwWindow *window)
{
  return get_table (window) != NULL;
}

static gboolean
has_rows (TwWindow *window)
{
  return tw_data_editor_get_selected_rows (get_editor (window)).height > 0;
}

static gboolean
has_column (TwWindow *window)
{
  return get_column (window) >= 0;
}

static gboolean
has_picture_cell (TwWindow *window)
{
  return has_column (window) &&
         tw_table_get_column (get_table (window), get_column (window))->type == TW_COLUMN_PICTURE;
}

static int
read_step (const char *way)
{
  return g_str_equal (way, "next") ? 1 : -1;
}

static void
report (TwWindow *window, const char *heading, const GError *error)
{
  g_autofree char *sentence = error ? tw_make_sentence (error->message) : NULL;

  if (sentence)
    tw_window_tell (window, heading, sentence);
  else
    tw_data_page_focus (window);
}

static void
add_table (TwWindow *window, const char *kind)
{
  static const char *const casts[TW_N_CASTS] = { "monsters", "items", "characters" };
  int cast = tw_actions_find_target (casts, kind, -1);
  g_autoptr (GError) error = NULL;

  if (cast < 0) {
    tw_table_form_show (window, -1);
    return;
  }
  tw_tables_add_starting (get_editor (window), cast, &error);
  report (window, _ ("Could Not Add the Table"), error);
}

static void
rename_table (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_table_form_show (window, tw_data_editor_get_index (get_editor (window)));
}

/* -1 past either end. */
static int
find_neighbour (TwWindow *window, const char *way)
{
  int index = tw_data_editor_get_index (get_editor (window)) + read_step (way);

  return index < (int) tw_window_get_adventure (window)->tables->len ? index : -1;
}

static void
go_to_table (TwWindow *window, const char *way)
{
  if (find_neighbour (window, way) >= 0)
    tw_data_editor_show (get_editor (window), find_neighbour (window, way), 0, -1);
}

static void
move_table (TwWindow *window, const char *way)
{
  if (find_neighbour (window, way) >= 0)
    tw_tables_move (get_editor (window), find_neighbour (window, way));
}

static void
on_table_answer (const char *response, gpointer window)
{
  g_autofree char *name = has_table (window) ? g_strdup (get_table (window)->name) : NULL;

  if (!name || !g_str_equal (response, "delete"))
    return;
  tw_tables_delete (get_editor (window));
  tw_list_report_deletion (window, name);
}

static void
on_rows_answer (const char *response, gpointer window)
{
  int count = tw_data_editor_get_selected_rows (get_editor (window)).height;
  g_autofree char *text = g_strdup_printf (
    ngettext ("Deleted %d row · Undo brings it back", "Deleted %d rows · Undo brings them back", count), count);

  if (!count || !g_str_equal (response, "delete"))
    return;
  tw_rows_delete (get_editor (window));
  tw_window_flash (window, text);
}

static void
delete_unless_used (TwWindow *window, TwUsesOf what, const char *heading, TwResponseFunc respond)
{
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "delete", _ ("_Delete Anyway"), ADW_RESPONSE_DESTRUCTIVE },
                                   { 0 } };
  g_autoptr (GArray) uses = tw_data_list_uses (get_editor (window), what);
  g_autofree char *places = tw_data_describe_uses (get_editor (window), uses);
  g_autofree char *body = g_strconcat (
    _ ("These would be left naming something that is gone, and the check would list them:"), "\n\n", places, NULL);

  if (uses->len)
    tw_alert_show (GTK_WINDOW (window), heading, body, NULL, responses, respond, window);
  else
    respond ("delete", window);
}

static void
delete_table (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  delete_unless_used (window, TW_USES_OF_TABLE, _ ("Delete a Table That Is in Use?"), on_table_answer);
}

static void
delete_rows (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  delete_unless_used (window, TW_USES_OF_SELECTION, _ ("Delete a Row That Is in Use?"), on_rows_answer);
}

static void
add_row (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_data_editor_show (get_editor (window), tw_data_editor_get_index (get_editor (window)),
                       (int) get_table (window)->rows->len, -1);
  tw_data_page_edit_cell (window);
}

static void
insert_row (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (GError) error = NULL;

  if (tw_rows_insert (get_editor (window), &error))
    tw_data_page_edit_cell (window);
  else
    report (window, _ ("Could Not Add the Row"), error);
}

static void
duplicate_rows (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (GError) error = NULL;

  tw_rows_duplicate (get_editor (window), &error);
  report (window, _ ("Could Not Add the Row"), error);
}

static gboolean
can_move_rows (TwWindow *window)
{
  return tw_rows_can_move (get_editor (window), -1) || tw_rows_can_move (get_editor (window), 1);
}

static void
move_rows (TwWindow *window, const char *way)
{
  tw_rows_move (get_editor (window), read_step (way));
}

static void
sort_rows (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_rows_sort (get_editor (window));
}

static void
add_column (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_column_form_show (window, -1);
}

static void
edit_column (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_column_form_show (window, get_column (window));
}

static void
move_column (TwWindow *window, const char *way)
{
  int to = get_column (window) + read_step (way);

  if (to >= 0 && to < (int) get_table (window)->columns->len)
    tw_columns_move (get_editor (window), to);
}

static void
delete_column (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autofree char *name = g_strdup (tw_table_get_column (get_table (window), get_column (window))->name);

  tw_columns_delete (get_editor (window));
  tw_list_report_deletion (window, name);
}

static void
copy_cells (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autofree char *text = tw_cells_copy (get_editor (window));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  tw_window_flash (window, _ ("Copied"));
}

static void
clear_cells (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  gboolean has_names = tw_data_editor_get_selection (get_editor (window)).x == 0;

  tw_cells_clear (get_editor (window));
  if (has_names)
    tw_window_flash (window, _ ("A row keeps its name; Ctrl+Delete deletes the row"));
}

static void
cut_cells (TwWindow *window, const char *target)
{
  copy_cells (window, target);
  clear_cells (window, target);
}

/* For what comes back after a wait. */
static gboolean
is_ready (TwWindow *window)
{
  return gtk_widget_get_mapped (GTK_WIDGET (window)) && tw_window_get_page (window) == TW_PAGE_DATA;
}

/* Lets go of the window. */
static void
paste (GObject *clipboard, GAsyncResult *result, gpointer user_data, gboolean as_table)
{
  g_autoptr (TwWindow) window = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autofree char *summary = NULL;
  g_autoptr (GError) error = NULL;

  if (!is_ready (window) || tw_has_dialog (GTK_WINDOW (window)))
    return;
  if (tw_cells_paste (get_editor (window), text ? text : "", as_table, &summary, &error))
    tw_window_flash (window, summary);
  report (window, _ ("Nothing Was Pasted"), error);
}

static void
on_cells_read (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  paste (clipboard, result, window, FALSE);
}

static void
on_table_read (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  paste (clipboard, result, window, TRUE);
}

static void
paste_cells (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_cells_read,
                                 g_object_ref (window));
}

static void
paste_table (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_table_read,
                                 g_object_ref (window));
}

static void
on_picture_read (G_GNUC_UNUSED GFile *file, const TwPicture *picture, const GError *error, gpointer window)
{
  g_autoptr (GError) refusal = NULL;

  if (picture && is_ready (window) && has_picture_cell (window))
    tw_cells_set_picture (get_editor (window), picture, &refusal);
  if (error || refusal)
    report (window, _ ("Could Not Use the Picture"), error ? error : refusal);
}

static void
on_picture_chosen (GFile *file, gpointer window)
{
  if (file)
    tw_read_picture (window, file, on_picture_read, window);
}

static void
choose_picture (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_choose_picture (GTK_WINDOW (window), _ ("Choose a Picture"),
                     tw_document_get_file (tw_window_get_document (window)), on_picture_chosen, window);
}

static void
on_rows_chosen (GFile *file, gpointer window)
{
  if (file && has_table (window))
    tw_exchange_merge (window, file, &tw_format_csv, get_table (window)->name);
}

static void
on_table_chosen (GFile *file, gpointer window)
{
  if (file)
    tw_exchange_merge (window, file, &tw_format_csv, NULL);
}

static void
import_rows (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_exchange_choose_as (window, _ ("Import CSV into This Table"), &tw_format_csv, on_rows_chosen);
}

static void
import_table (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_exchange_choose_as (window, _ ("Import a Table from CSV"), &tw_format_csv, on_table_chosen);
}

static void
export_table (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (TwJob) job = tw_job_new (window, &tw_format_csv);

  job->options.table = g_intern_string (get_table (window)->name);
  tw_export_start (job, job->options.table);
}

static gboolean
can_search (TwWindow *window)
{
  return has_table (window) || tw_data_editor_shows_text (get_editor (window));
}

static void
show_text (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_data_editor_show_text (get_editor (window));
}

static const TwWindowAction actions[] = {
  { "table-add", N_ ("Add a Blank Table"), TW_LIST_ADD_KEY, .activate = add_table, .target = "blank" },
  { "table-add", N_ ("Start with Monsters"), .target = "monsters" },
  { "table-add", N_ ("Start with Items"), .target = "items" },
  { "table-add", N_ ("Start with Characters"), .target = "characters" },
  { "table-paste", N_ ("Paste as a New Table"), "<Control><Shift>v", .activate = paste_table },
  { "table-import", N_ ("Import a Table from CSV"), .activate = import_table },
  { "table-merge", N_ ("Import CSV into This Table"), .activate = import_rows, .is_enabled = has_table },
  { "table-export", N_ ("Export the Table as CSV"), .activate = export_table, .is_enabled = has_table },
  { "table-rename", N_ ("Rename the Table"), "<Control>F2", .activate = rename_table, .is_enabled = has_table },
  { "table-delete", N_ ("Delete the Table"), .activate = delete_table, .is_enabled = has_table },
  { "table-move", N_ ("Move the Table Up"), .activate = move_table, .is_enabled = has_table, .target = "previous" },
  { "table-move", N_ ("Move the Table Down"), .target = "next" },
  { "table-go", N_ ("Show the Previous Table"), "<Control>Page_Up", .activate = go_to_table, .is_enabled = has_table,
    .target = "previous" },
  { "table-go", N_ ("Show the Next Table"), "<Control>Page_Down", .target = "next" },
  { "table-search", N_ ("Search the Table"), "<Control>f", .activate = tw_data_page_focus_search,
    .is_enabled = can_search },
  { "text-show", N_ ("Show All Text"), "<Control>t", .activate = show_text },
  { "row-add", N_ ("Add a Row"), "<Control>r", .activate = add_row, .is_enabled = has_table },
  { "row-insert", N_ ("Insert a Row Above"), "<Control>Return", .activate = insert_row, .is_enabled = has_table },
  { "row-duplicate", N_ ("Duplicate the Rows"), TW_LIST_DUPLICATE_KEY, .activate = duplicate_rows,
    .is_enabled = has_rows },
  { "row-move", N_ ("Move the Rows Up"), TW_LIST_RAISE_KEY, .activate = move_rows, .is_enabled = can_move_rows,
    .target = "previous" },
  { "row-move", N_ ("Move the Rows Down"), TW_LIST_LOWER_KEY, .target = "next" },
  { "row-delete", N_ ("Delete the Rows"), TW_LIST_DELETE_KEY, .activate = delete_rows, .is_enabled = has_rows },
  { "row-sort", N_ ("Sort by This Column"), .activate = sort_rows, .is_enabled = has_table },
  { "data-menu", N_ ("Add a Table"), "<Control>t", .activate = tw_data_page_open_menu, .target = "add" },
  { "data-menu", N_ ("Table Menu"), "<Control><Shift>t", .target = "table" },
  { "data-menu", N_ ("Where the Row Is Used"), "<Control>u", .target = "uses" },
  { "column-add", N_ ("Add a Column"), "<Control>k", .activate = add_column, .is_enabled = has_table },
  { "column-edit", N_ ("Change the Column"), "<Shift>F2", .activate = edit_column, .is_enabled = has_column },
  { "column-move", N_ ("Move the Column Left"), "<Alt>Left", .activate = move_column, .is_enabled = has_column,
    .target = "previous" },
  { "column-move", N_ ("Move the Column Right"), "<Alt>Right", .target = "next" },
  { "column-delete", N_ ("Delete the Column"), .activate = delete_column, .is_enabled = has_column },
  { "cells-cut", N_ ("Cut"), .activate = cut_cells, .is_enabled = has_rows },
  { "cells-copy", N_ ("Copy"), .activate = copy_cells, .is_enabled = has_rows },
  { "cells-paste", N_ ("Paste"), .activate = paste_cells },
  { "cells-clear", N_ ("Empty the Selected Cells"), .activate = clear_cells, .is_enabled = has_rows },
  { "cell-picture", N_ ("Choose a Picture"), .activate = choose_picture, .is_enabled = has_picture_cell },
  { 0 },
};

const TwActionTable tw_data_actions = { TW_PAGE_DATA, actions };
