#include "app/application.h"

#include "app/boards/board-page.h"
#include "app/checks/check-panel.h"
#include "app/events/event-page.h"
#include "app/files/files.h"
#include "app/files/opening.h"
#include "app/files/recovery.h"
#include "app/maze/maze-page.h"
#include "app/tiles/battle-page.h"
#include "app/widgets/settings.h"
#include "config.h"

#include <glib/gi18n.h>

struct _TwApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (TwApplication, tw_application, ADW_TYPE_APPLICATION)

/* Pages and keys are listed in this order. */
static const TwFeature *const features[] = {
  &tw_files_feature, &tw_editing_feature, &tw_maze_feature,   &tw_checks_feature,
  &tw_tiles_feature, &tw_events_feature,  &tw_boards_feature, &tw_program_feature,
};

static void
startup (GApplication *application)
{
  G_APPLICATION_CLASS (tw_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (APP_ID);
  tw_settings_follow_scheme ();
  for (guint i = 0; i < G_N_ELEMENTS (features); i++)
    tw_registry_add (features[i]);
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
