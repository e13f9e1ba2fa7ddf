/* An empty libadwaita window of the editor's size, for its start to be compared with. With --buttons it has a header
 * bar and about as many buttons as the editor shows, which tells what the toolkit alone takes for those. */

#include <adwaita.h>

#define N_BUTTONS 60
#define BUTTONS_TO_A_ROW 10

static GtkWidget *
make_buttons (void)
{
  GtkWidget *grid = gtk_grid_new ();

  gtk_grid_attach (GTK_GRID (grid), g_object_new (ADW_TYPE_HEADER_BAR, "hexpand", TRUE, NULL), 0, 0, BUTTONS_TO_A_ROW,
                   1);
  for (int i = 0; i < N_BUTTONS; i++)
    gtk_grid_attach (GTK_GRID (grid),
                     i % 2 ? gtk_button_new_with_label ("Button")
                           : gtk_button_new_from_icon_name ("edit-copy-symbolic"),
                     i % BUTTONS_TO_A_ROW, 1 + i / BUTTONS_TO_A_ROW, 1, 1);
  return grid;
}

static void
activate (GtkApplication *application, gpointer buttons)
{
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 1280,
                                    "default-height", 820, "content", buttons ? make_buttons () : NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new ("io.github.thinwall.Empty", 0);

  g_signal_connect (application, "activate", G_CALLBACK (activate), argc > 1 ? argv[1] : NULL);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
