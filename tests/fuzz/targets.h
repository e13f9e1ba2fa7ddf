/* A fuzz target for each parser. Every format that can be read is one, under its id, so a new reader needs only seeds:
 * small files in seeds/ID/, if the format cannot write its own. */

#pragma once

#include <glib.h>

/* NULL-terminated. */
GStrv tw_fuzz_list_targets (void);

/* Aborts unless the input is refused with a message, or gives something that saves and reads back the same. Returns
 * whether it was taken. */
gboolean tw_fuzz_run (const char *target, GBytes *input);

/* An array of GBytes. `tests_folder` is where the tests' sources are. */
GPtrArray *tw_fuzz_make_seeds (const char *target, const char *tests_folder);
