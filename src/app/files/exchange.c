#include "app/files/exchange.h"

#include "app/files/output-place.h"
#include "app/widgets/portal.h"
#include "formats/registry.h"

#include <glib/gi18n.h>

#define LONGEST_BARE_NAME 64
#define LONGEST_TITLE 48

/* The portal saves under the very name that was typed, and its chooser cannot know an adventure by its content, since
 * Flatpak exports no such rule. No one pattern says "without a dot", so there is one for each length. */
static void
add_bare_names (GtkFileFilter *filter)
{
  g_autoptr (GString) pattern = g_string_new (NULL);

  for (int i = 0; i < LONGEST_BARE_NAME; i++)
    gtk_file_filter_add_pattern (filter, g_string_append (pattern, "[!.]")->str);
  /* As in "Level 1.5" and "St. Ives". */
  gtk_file_filter_add_pattern (filter, "*.[0-9]");
  gtk_file_filter_add_pattern (filter, "*. *");
  gtk_file_filter_add_mime_type (filter, TW_MIME_TYPE);
}

static void
add_filter (GListStore *filters, const char *name, const TwFormat *only, gboolean reading)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (const TwFormat *const *format = tw_formats; *format; format++) {
    if (only ? *format != only : !(*format)->read)
      continue;
    gtk_file_filter_add_suffix (filter, (*format)->extension + 1);
    if (reading && (*format)->json_keys)
      gtk_file_filter_add_suffix (filter, "json");
    if (reading && *format == &tw_format_thinwall)
      add_bare_names (filter);
  }
  g_list_store_append (filters, filter);
}

void
tw_exchange_choose_as (TwWindow *window, const char *title, const TwFormat *only, TwFileFunc chosen)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) everything = gtk_file_filter_new ();

  if (!only)
    add_filter (filters, _ ("Everything Thinwall Reads"), NULL, TRUE);
  for (const TwFormat *const *format = tw_formats; *format; format++)
    if (only ? *format == only : (*format)->read != NULL)
      add_filter (filters, _ ((*format)->label), *format, TRUE);
  gtk_file_filter_set_name (everything, _ ("All Files"));
  gtk_file_filter_add_pattern (everything, "*");
  g_list_store_append (filters, everything);
  tw_choose_file (GTK_WINDOW (window),
                  &(TwFileRequest){ .title = title,
                                    .filters = G_LIST_MODEL (filters),
                                    .beside = tw_document_get_file (tw_window_get_document (window)) },
                  chosen, window);
}

void
tw_exchange_choose (TwWindow *window, const char *title, TwFileFunc chosen)
{
  tw_exchange_choose_as (window, title, NULL, chosen);
}

TwEditor *
tw_exchange_find_editor (TwWindow *window, TwFormatFlags flags)
{
  TwEditor *found = NULL;

  for (int i = 0; i < TW_N_MAP_KINDS; i++) {
    TwEditor *editor = tw_window_get_shared (window)->map_editors[i];

    if (tw_map_kinds[i]->format_flag & flags &&
        (!found || (editor == tw_window_get_editor (window) && tw_editor_get_scene (editor))))
      found = editor;
  }
  return found;
}

char *
tw_exchange_drop_extension (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot && dot > name ? g_strndup (name, dot - name) : g_strdup (name);
}

/* An adventure that has neither a file nor a name goes by its title. */
static char *
suggest_stem (TwDocument *document)
{
  const char *label = tw_document_get_label (document);

  if (label == tw_document_get (document)->title)
    return g_utf8_substring (label, 0, MIN (g_utf8_strlen (label, -1), LONGEST_TITLE));
  return tw_exchange_drop_extension (label);
}

void
tw_exchange_choose_output (TwWindow *window, const char *title, const TwFormat *format, const char *detail,
                           TwFileFunc chosen, gpointer user_data)
{
  TwDocument *document = tw_window_get_document (window);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autofree char *stem = suggest_stem (document);
  g_autoptr (GString) name = g_string_new (stem);

  if (detail && *detail)
    g_string_append_printf (name, " - %s", detail);
  g_string_append (name, format->extension);
  g_strdelimit (name->str, "/\n", '-');
  add_filter (filters, _ (format->label), format, FALSE);
  tw_choose_output (
    GTK_WINDOW (window), format,
    &(TwFileRequest){
      .title = title, .filters = G_LIST_MODEL (filters), .name = name->str, .beside = tw_document_get_file (document) },
    chosen, user_data);
}

char *
tw_exchange_describe_failure (GFile *file, const GError *error)
{
  g_autoptr (GFile) folder = tw_portal_get_folder (file), parent = g_file_get_parent (file);
  g_autofree char *name = folder ? g_file_get_parse_name (folder) : NULL;
  g_autoptr (GError) absence = NULL;
  g_autoptr (GFileInfo) info = NULL;
  g_autofree char *place = NULL;

  if (!name || error->domain != G_IO_ERROR)
    return g_strdup (error->message);
  /* In a sandbox the user's own folder is out of sight, so nothing can be said of its state. */
  if (g_file_equal (folder, parent) && g_file_is_native (folder))
    info = g_file_query_info (folder, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE, G_FILE_QUERY_INFO_NONE, NULL, &absence);
  if (g_error_matches (absence, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    place = g_strdup_printf (_ ("The folder “%s” is no longer there."), name);
  else if (info && !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
    place = g_strdup_printf (_ ("The folder “%s” is read-only."), name);
  else
    place = g_strdup_printf (_ ("It was to go in the folder “%s”."), name);
  return g_strjoin ("\n", error->message, place, NULL);
}
