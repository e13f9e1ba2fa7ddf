#include "app/files/picture-chooser.h"

#include "base/picture-import.h"

#include <glib/gi18n.h>

void
tw_choose_picture (GtkWindow *parent, const char *title, GFile *beside, TwFileFunc chosen, gpointer user_data)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) suffixes = tw_picture_list_suffixes ();

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  for (char **suffix = suffixes; *suffix; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  g_list_store_append (filters, filter);
  tw_choose_file (parent, &(TwFileRequest){ .title = title, .filters = G_LIST_MODEL (filters), .beside = beside },
                  chosen, user_data);
}
