#include "app/shell/browser.h"

#include <glib/gi18n.h>

GFile *
tw_browser_get_page (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "thinwall", NULL);

  g_mkdir_with_parents (folder, 0700);
  return g_file_new_build_filename (folder, name, NULL);
}

/* A Flatpak sees none of the desktop's programs, and the portal offers them. */
gboolean
tw_browser_can_open (const char *type)
{
  g_autoptr (GAppInfo) program = g_app_info_get_default_for_type (type, FALSE);

  return program || g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}

static void
on_launched (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwWindow) window = user_data;
  g_autoptr (GError) error = NULL;

  if (!g_app_info_launch_default_for_uri_finish (result, &error) && gtk_widget_get_mapped (GTK_WIDGET (window)) &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tw_window_show_error (window, _ ("Could Not Open Another Program"), error);
}

void
tw_browser_open (TwWindow *window, GFile *page)
{
  g_autofree char *uri = g_file_get_uri (page);

  g_app_info_launch_default_for_uri_async (uri, NULL, NULL, on_launched, g_object_ref (window));
}
