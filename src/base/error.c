#include "base/error.h"

#include "base/paths.h"
#include "config.h"

#include <locale.h>

G_DEFINE_QUARK (tw_error, tw_error)

void
tw_init_translation (void)
{
  g_autofree char *catalogues = tw_find_folder ("po", LOCALEDIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
