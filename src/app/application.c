#include "app/application.h"

#include "app/files/opening.h"
#include "app/files/outside-changes.h"
#include "app/files/recovery.h"
#include "app/widgets/settings.h"
#include "config.h"

#include <glib/gi18n.h>

struct _TwApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (TwApplication, tw_application, ADW_TYPE_APPLICATION)

/* What the first window will want, on another core while its widgets are being built. */
static void
warm_up (GTask *task, gpointer icons, G_GNUC_UNUSED gpointer data, G_GNUC_UNUSED GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (icons, APP_ID));
}

static void
startup (GApplication *application)
{
  g_autoptr (GTask) task = NULL;

  G_APPLICATION_CLASS (tw_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (APP_ID);
  tw_settings_follow_scheme ();
  task = g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);
  g_task_run_in_thread (task, warm_up);
  /* GTK has queued word that its icon theme changed, which would make a window load every icon and style twice. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (tw_application_parent_class)->window_added (application, window);

  if (TW_IS_WINDOW (window)) {
    tw_settings_follow_window (TW_WINDOW (window));
    tw_recovery_follow (TW_WINDOW (window));
    tw_outside_changes_follow (TW_WINDOW (window));
  }
}

static void
window_removed (GtkApplication *application, GtkWindow *window)
{
  if (TW_IS_WINDOW (window))
    tw_recovery_forget (TW_WINDOW (window));

  GTK_APPLICATION_CLASS (tw_application_parent_class)->window_removed (application, window);
}

static void
activate (GApplication *application)
{
  TwWindow *window = tw_window_new (GTK_APPLICATION (application));

  gtk_window_present (GTK_WINDOW (window));
  tw_recovery_offer (window);
}

static void
open_files (GApplication *application, GFile **files, int n_files, G_GNUC_UNUSED const char *hint)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));
  gboolean is_start = !window;

  for (int i = 0; i < n_files; i++) {
    tw_open_file (TW_WINDOW (window), files[i]);
    if (!window)
      window = gtk_application_get_active_window (GTK_APPLICATION (application));
  }
  if (is_start)
    tw_recovery_offer (TW_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application))));
}

static int
handle_local_options (G_GNUC_UNUSED GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("thinwall %s\n", PACKAGE_VERSION);
  return 0;
}

static void
tw_application_class_init (TwApplicationClass *klass)
{
  GTK_APPLICATION_CLASS (klass)->window_added = window_added;
  GTK_APPLICATION_CLASS (klass)->window_removed = window_removed;
  G_APPLICATION_CLASS (klass)->startup = startup;
  G_APPLICATION_CLASS (klass)->activate = activate;
  G_APPLICATION_CLASS (klass)->open = open_files;
  G_APPLICATION_CLASS (klass)->handle_local_options = handle_local_options;
}

static void
tw_application_init (TwApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE, _ ("Print the version"),
                                 NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

TwApplication *
tw_application_new (void)
{
  return g_object_new (TW_TYPE_APPLICATION, "application-id", APP_ID, "flags", G_APPLICATION_HANDLES_OPEN, NULL);
}
