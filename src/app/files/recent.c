#include "app/files/recent.h"

#include "app/widgets/portal.h"
#include "formats/core/format.h"

#include <glib/gi18n.h>

#define MOST_SHOWN 10
#define GROUP "thinwall-adventures"

void
tw_recent_add (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  GtkRecentData data = { .mime_type = (char *) TW_MIME_TYPE,
                         .app_name = (char *) g_get_application_name (),
                         .app_exec = (char *) "thinwall %u",
                         .groups = (char *[]){ (char *) GROUP, NULL } };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

void
tw_recent_remove (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  gtk_recent_manager_remove_item (gtk_recent_manager_get_default (), uri, NULL);
}

static int
newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
append_file (GMenu *menu, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *name = tw_portal_describe_file (file);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
  g_menu_append_item (menu, item);
}

/* GTK's chooser lists every file that is chosen, exports and pictures too, under the application's name. */
static gboolean
is_adventure (GtkRecentInfo *info)
{
  return gtk_recent_info_has_group (info, GROUP) ||
         (gtk_recent_info_has_application (info, g_get_application_name ()) &&
          g_str_has_suffix (gtk_recent_info_get_uri (info), tw_format_thinwall.extension));
}

static void
fill (GMenu *menu)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), newest_first);

  g_menu_remove_all (menu);
  for (const GList *item = items; item && g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MOST_SHOWN;
       item = item->next)
    if (is_adventure (item->data))
      append_file (menu, gtk_recent_info_get_uri (item->data));
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
}

GMenuModel *
tw_recent_menu_new (void)
{
  g_autoptr (GMenu) files = g_menu_new ();
  GMenu *menu = g_menu_new ();

  fill (files);
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (fill), files, G_CONNECT_SWAPPED);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (files));
  g_menu_append (menu, _ ("Open the _Sample"), "win.open-sample");
  return G_MENU_MODEL (menu);
}
