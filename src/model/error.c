#include "model/error.h"

#include "config.h"

#include <locale.h>

G_DEFINE_QUARK (tw_error, tw_error)

void
tw_init_translation (void)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
