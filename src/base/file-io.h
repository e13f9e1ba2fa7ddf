/* Reading a whole file within the size limit, and replacing one atomically. Errors give the cause alone. */

#pragma once

#include <gio/gio.h>

/* Starts the name of a file that is still being written. */
#define TW_TEMPORARY_PREFIX ".thinwall-"

/* The name of a descriptor, such as /dev/stdin, is read from where that stands. */
GBytes *tw_file_read (GFile *file, GError **error);

/* Afterwards the file is the old one or the new one, whole. Keeps its permissions and extended attributes, and writes
 * through a symlink. A stream (see file-names.h) is written to instead. */
gboolean tw_file_replace (GFile *file, GBytes *bytes, GError **error);

/* The same in two halves. The first does the slow work, and the file stays as it was unless the second follows. Only a
 * stream, or a file that has no path, cannot wait and is written at once. */
typedef struct _TwReplacement TwReplacement;

TwReplacement *tw_replacement_prepare (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);
gboolean tw_replacement_commit (TwReplacement *self, GError **error);
void tw_replacement_free (TwReplacement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwReplacement, tw_replacement_free)

/* The last part of the name, fit to show. */
char *tw_file_get_name (GFile *file);

/* Starts an error's message with the file's name. */
void tw_file_prefix_error (GFile *file, GError **error);
