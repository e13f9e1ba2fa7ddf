#include "app/exchange.h"

#include "app/actions.h"
#include "app/form.h"
#include "edit/floor-ops.h"
#include "formats/file-io.h"
#include "formats/png-export.h"
#include "formats/tiles.h"
#include "model/error.h"

/* One reading or writing, while it waits on dialogs. */
typedef struct {
  TwWindow *window;
  const TwFormat *format;
  TwFormatOptions options;
  GFile *file;
  gsize n_bytes;
  TwReadFunc done;
} Job;

static Job *
job_new (TwWindow *window, const TwFormat *format)
{
  Job *job = g_rc_box_new0 (Job);

  job->window = window;
  job->format = format;
  job->options.notes = g_ptr_array_new_with_free_func (g_free);
  return job;
}

static void
job_clear (gpointer data)
{
  g_clear_object (&((Job *) data)->file);
  g_ptr_array_unref (((Job *) data)->options.notes);
}

static void
job_unref (gpointer job)
{
  g_rc_box_release_full (job, job_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_unref)

/* One note fits in a toast; more need reading. */
static void
report (TwWindow *window, const char *outcome, GPtrArray *notes)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (text, i ? "\n%s" : "%s", (const char *) notes->pdata[i]);
  if (notes->len > 1) {
    tw_window_tell (window, outcome, text->str);
    return;
  }
  g_string_prepend (text, notes->len ? " · " : "");
  g_string_prepend (text, outcome);
  tw_window_toast (window, text->str);
}

static void
add_filter (GListStore *filters, const char *name, const TwFormat *only)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (const TwFormat *const *format = tw_formats; *format; format++)
    if (only ? *format == only : (*format)->read != NULL)
      gtk_file_filter_add_suffix (filter, (*format)->extension + 1);
  g_list_store_append (filters, filter);
}

void
tw_exchange_choose (TwWindow *window, const char *title, TwFileFunc chosen)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();

  add_filter (filters, _ ("Everything Thinwall Reads"), NULL);
  for (const TwFormat *const *format = tw_formats; *format; format++)
    if ((*format)->read)
      add_filter (filters, _ ((*format)->label), *format);
  gtk_file_filter_set_name (everything, _ ("All Files"));
  gtk_file_filter_add_pattern (everything, "*");
  g_list_store_append (filters, everything);
  tw_choose_file (
    GTK_WINDOW (window),
    &(TwFileRequest){ title, G_LIST_MODEL (filters), NULL, tw_document_get_file (tw_window_get_document (window)) },
    chosen, window);
}

void
tw_exchange_choose_output (TwWindow *window, const char *title, const TwFormat *format, const char *detail,
                           TwFileFunc chosen, gpointer user_data)
{
  TwDocument *document = tw_window_get_document (window);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GString) name = g_string_new (tw_document_get_name (document));
  const char *dot = strrchr (name->str, '.');

  if (dot && dot > name->str)
    g_string_truncate (name, dot - name->str);
  if (detail && *detail)
    g_string_append_printf (name, " - %s", detail);
  g_string_append (name, format->extension);
  g_strdelimit (name->str, "/\n", '-');
  add_filter (filters, _ (format->label), format);
  tw_choose_file (GTK_WINDOW (window),
                  &(TwFileRequest){ title, G_LIST_MODEL (filters), name->str, tw_document_get_file (document) }, chosen,
                  user_data);
}

static void read_file (Job *job);

static gboolean
check_size (TwForm *form, GError **error)
{
  return tw_tiles_check_size (tw_form_get_size (form), ((Job *) tw_form_get_data (form))->n_bytes, error);
}

static void
accept_size (TwForm *form)
{
  Job *job = tw_form_get_data (form);

  job->options.size = tw_form_get_size (form);
  read_file (job);
}

static void
ask_size (Job *job)
{
  static const TwFormClass size_form = { "size", N_ ("How Large Is This Maze?"), N_ ("_Import"), check_size,
                                         accept_size };
  g_autoptr (GFileInfo) info =
    g_file_query_info (job->file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autofree char *name = tw_file_get_name (job->file);
  g_autofree char *body = g_strdup_printf (_ ("“%s” holds raw tiles, which do not say their size."), name);
  TwForm *form = tw_form_new (&size_form, job->window, g_rc_box_acquire (job), job_unref);

  job->n_bytes = info ? g_file_info_get_size (info) : 0;
  tw_form_set_size (form, tw_tiles_suggest_size (job->n_bytes));
  tw_form_show (form, body);
}

static void
read_file (Job *job)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TwAdventure) adventure = tw_format_load (job->format, job->file, &job->options, &error);
  TwWindow *holder;

  if (g_error_matches (error, TW_ERROR, TW_ERROR_NEEDS_SIZE))
    ask_size (job);
  else if (error)
    tw_window_show_error (job->window, _ ("Could Not Open the File"), error);
  else if ((holder = job->done (job->window, job->file, job->format, adventure)) && job->options.notes->len)
    report (holder, _ ("Imported"), job->options.notes);
}

void
tw_exchange_read (TwWindow *window, GFile *file, TwReadFunc done)
{
  g_autoptr (Job) job = job_new (window, tw_format_for_reading (file));

  job->file = g_object_ref (file);
  job->done = done;
  read_file (job);
}

static TwWindow *
merge (TwWindow *window, GFile *file, G_GNUC_UNUSED const TwFormat *format, const TwAdventure *adventure)
{
  g_autoptr (GError) error = NULL;

  if (!tw_floors_import (tw_window_get_editor (window, TW_PAGE_MAZE), adventure, &error)) {
    tw_file_prefix_error (file, &error);
    tw_window_show_error (window, _ ("Could Not Import"), error);
    return NULL;
  }
  tw_window_show_page (window, TW_PAGE_MAZE);
  return window;
}

static void
on_import_chosen (GFile *file, gpointer window)
{
  if (file)
    tw_exchange_read (window, file, merge);
}

static void
import (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_exchange_choose (window, _ ("Import into This Adventure"), on_import_chosen);
}

static void
on_export_chosen (GFile *file, gpointer user_data)
{
  g_autoptr (Job) job = user_data;
  TwDocument *document = tw_window_get_document (job->window);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autofree char *outcome = NULL;

  if (!file)
    return;
  if (tw_document_get_file (document) && g_file_equal (file, tw_document_get_file (document))) {
    tw_window_tell (job->window, _ ("Not Exported"),
                    _ ("That is the adventure’s own file. Export under another name."));
    return;
  }
  if (!tw_format_save (job->format, file, tw_document_get (document), &job->options, &error)) {
    tw_window_show_error (job->window, _ ("Could Not Export"), error);
    return;
  }
  name = tw_file_get_name (file);
  outcome = g_strdup_printf (_ ("Exported “%s”"), name);
  report (job->window, outcome, job->options.notes);
}

static void
choose_export_file (Job *job, const char *detail)
{
  tw_exchange_choose_output (job->window, _ ("Export"), job->format, detail, on_export_chosen, g_rc_box_acquire (job));
}

static const TwScene *
get_scene (TwWindow *window)
{
  return tw_editor_get_scene (tw_window_get_editor (window, TW_PAGE_ANY));
}

static gboolean
check_picture (TwForm *form, GError **error)
{
  const TwScene *scene = get_scene (tw_form_get_window (form));
  int cell = tw_form_get_int (form, "cell");

  if (!tw_picture_check_cell (scene, cell, error))
    return FALSE;
  tw_form_say (form, FALSE, _ ("The picture will be %d × %d pixels."), scene->columns * cell, scene->rows * cell);
  return TRUE;
}

static void
accept_picture (TwForm *form)
{
  Job *job = tw_form_get_data (form);
  TwMazeEditor *editor = tw_window_get_editor (job->window, TW_PAGE_MAZE);

  job->options.cell = tw_form_get_int (form, "cell");
  job->options.floor = tw_maze_editor_get_index (editor) + 1;
  choose_export_file (job, tw_maze_editor_get_floor (editor)->name);
}

static void export(TwWindow *window, const char *id)
{
  static const TwFormClass picture_form = { "picture", N_ ("Export a Picture"), N_ ("_Export…"), check_picture,
                                            accept_picture };
  const TwFormat *format = tw_format_find (id);
  g_autoptr (Job) job = job_new (window, format);
  TwForm *form;

  if (!format || !format->write)
    return;
  if (!(format->flags & TW_FORMAT_PICTURE)) {
    choose_export_file (job, NULL);
    return;
  }
  form = tw_form_new (&picture_form, window, g_rc_box_acquire (job), job_unref);
  tw_form_set_int (form, "cell", tw_picture_get_default_cell (get_scene (window)));
  tw_form_show (form, NULL);
}

static gboolean
can_export (TwWindow *window)
{
  return get_scene (window) != NULL;
}

void
tw_exchange_fill_menu (GMenu *menu)
{
  for (const TwFormat *const *format = tw_formats; *format; format++) {
    /* Translators: a format and its extension, in the Export menu. */
    g_autofree char *label = g_strdup_printf (_ ("%s (%s)…"), _ ((*format)->label), (*format)->extension);
    g_autofree char *action = g_strconcat ("win.export::", (*format)->id, NULL);

    if ((*format)->write && *format != &tw_format_thinwall)
      g_menu_append (menu, label, action);
  }
}

static const TwAction actions[] = {
  { "import", N_ ("Import into This Adventure"), "<Control>i", .activate = import },
  { "export", N_ ("Export Engine Tiles"), "<Control>e", .activate = export, .is_enabled = can_export,
    .target = "tiles" },
  { "export", N_ ("Export a Picture"), "<Control><Shift>e", .target = "png" },
  { 0 },
};

const TwActionTable tw_exchange_actions = { TW_PAGE_ANY, actions };
