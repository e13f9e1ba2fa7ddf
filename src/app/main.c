#include "app/application.h"

#include "base/error.h"

int
main (int argc, char **argv)
{
  g_autoptr (TwApplication) application = NULL;

  tw_init_translation ();
  g_set_application_name ("Thinwall");
  application = tw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
