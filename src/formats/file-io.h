/* Reading a whole file within the size limit, and replacing one atomically. Errors give the cause alone. */

#pragma once

#include <gio/gio.h>

/* Starts the name of a file that is still being written. */
#define TW_TEMPORARY_PREFIX ".thinwall-"

GBytes *tw_file_read (GFile *file, GError **error);

/* Afterwards the file is the old one or the new one, whole. Keeps its permissions, and writes through a symlink. */
gboolean tw_file_replace (GFile *file, GBytes *bytes, GError **error);

/* The last part of the name, fit to show. */
char *tw_file_get_name (GFile *file);

/* Starts an error's message with the file's name. */
void tw_file_prefix_error (GFile *file, GError **error);
