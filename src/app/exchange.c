#include "app/exchange.h"

#include "app/folder-output.h"

#include <glib/gi18n.h>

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
  tw_choose_file (GTK_WINDOW (window),
                  &(TwFileRequest){ .title = title,
                                    .filters = G_LIST_MODEL (filters),
                                    .beside = tw_document_get_file (tw_window_get_document (window)) },
                  chosen, window);
}

void
tw_exchange_choose_format (TwWindow *window, const char *title, const TwFormat *format, TwFileFunc chosen)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  add_filter (filters, _ (format->label), format);
  tw_choose_file (GTK_WINDOW (window),
                  &(TwFileRequest){ .title = title,
                                    .filters = G_LIST_MODEL (filters),
                                    .beside = tw_document_get_file (tw_window_get_document (window)) },
                  chosen, window);
}

char *
tw_exchange_drop_extension (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot && dot > name ? g_strndup (name, dot - name) : g_strdup (name);
}

void
tw_exchange_choose_output (TwWindow *window, const char *title, const TwFormat *format, const char *detail,
                           TwFileFunc chosen, gpointer user_data)
{
  TwDocument *document = tw_window_get_document (window);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autofree char *stem = tw_exchange_drop_extension (tw_document_get_name (document));
  g_autoptr (GString) name = g_string_new (stem);

  if (detail && *detail)
    g_string_append_printf (name, " - %s", detail);
  g_string_append (name, format->extension);
  g_strdelimit (name->str, "/\n", '-');
  if (format->flags & TW_FORMAT_FOLDER) {
    tw_choose_in_folder (GTK_WINDOW (window), name->str, tw_document_get_file (document), chosen, user_data);
    return;
  }
  add_filter (filters, _ (format->label), format);
  tw_choose_file (
    GTK_WINDOW (window),
    &(TwFileRequest){
      .title = title, .filters = G_LIST_MODEL (filters), .name = name->str, .beside = tw_document_get_file (document) },
    chosen, user_data);
}
