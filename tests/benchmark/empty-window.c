/* An empty libadwaita window of the editor's size, for its start to be compared with. */

#include <adwaita.h>

static void
activate (GtkApplication *application)
{
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 1280,
                                    "default-height", 820, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new ("io.github.thinwall.Empty", 0);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
