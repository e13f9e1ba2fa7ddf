#include "app/application.h"

#include "app/opening.h"
#include "app/outside-changes.h"
#include "app/recovery.h"
#include "app/settings.h"
#include "config.h"

#include <glib/gi18n.h>

struct _TwApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (TwApplication, tw_application, ADW_TYPE_APPLICATION)

static void
startup (GApplication *application)
{
  G_APPLICATION_CLASS (tw_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (APP_ID);
  tw_settings_follow_scheme ();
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
  tw_window_offer_sample (window);
  tw_recovery_offer (window);
}

static void
open_files (GApplication *application, GFile **files, int n_files, G_GNUC_UNUSED const char *hint)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));
  gboolean is_start = !window;

  if (is_start) {
    window = GTK_WINDOW (tw_window_new (GTK_APPLICATION (application)));
    gtk_window_present (window);
  }
  for (int i = 0; i < n_files; i++)
    tw_open_file (TW_WINDOW (window), files[i]);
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
