/* The libFuzzer program that build-aux/fuzz runs. THINWALL_FUZZ names the target, whose seeds are put into the folder
 * that THINWALL_CORPUS names. Without a target, it lists them. */

#include "fuzz/targets.h"

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static const char *target;

int
LLVMFuzzerInitialize (G_GNUC_UNUSED int *argc, G_GNUC_UNUSED char ***argv)
{
  const char *corpus = g_getenv ("THINWALL_CORPUS");
  g_autoptr (GPtrArray) seeds = NULL;

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  if (!(target = g_getenv ("THINWALL_FUZZ"))) {
    GStrv names = tw_fuzz_list_targets ();

    for (char **name = names; *name; name++)
      g_print ("%s\n", *name);
    g_strfreev (names);
    exit (0);
  }
  seeds = corpus ? tw_fuzz_make_seeds (target, g_getenv ("G_TEST_SRCDIR")) : NULL;
  for (guint i = 0; seeds && i < seeds->len; i++) {
    g_autofree char *path = g_strdup_printf ("%s/seed-%u", corpus, i);

    g_file_set_contents (path, g_bytes_get_data (seeds->pdata[i], NULL), g_bytes_get_size (seeds->pdata[i]), NULL);
  }
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);

  tw_fuzz_run (target, input);
  return 0;
}
