/* The TIFILES wrapping of a DIS/FIX 128 file, as TI-99/4A emulators read it. */

#pragma once

#include <glib.h>

#define TW_TIFILES_NAME_LENGTH 10

/* `records` is a whole number of 128-byte records. */
GBytes *tw_tifiles_wrap (GBytes *records, const char *name);

/* Returns the records. `name` becomes the header's, in printable ASCII, or NULL if that is blank. */
GBytes *tw_tifiles_unwrap (GBytes *file, char **name, GError **error);
