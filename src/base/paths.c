#include "base/paths.h"

/* Found from the program's own place, so that an installed program never looks into the folder that it came from. */
char *
tw_find_folder (const char *built, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *top = program ? g_canonicalize_filename ("../../..", program) : NULL;
  g_autofree char *marker = top ? g_build_filename (top, "meson-info", NULL) : NULL;

  return marker && g_file_test (marker, G_FILE_TEST_IS_DIR) ? g_build_filename (top, built, NULL)
                                                            : g_strdup (installed);
}
