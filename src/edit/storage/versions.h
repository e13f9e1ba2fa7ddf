/* The last saved versions of each adventure file: plain copies in the state folder, a folder to a file. */

#pragma once

#include <gio/gio.h>

#define TW_N_VERSIONS 10
#define TW_VERSIONS_BYTES ((guint64) 512 << 20)

typedef struct {
  GFile *file; /* what it is a version of */
  char *path;
  gint64 time; /* in microseconds, as g_get_real_time gives it */
  guint64 size;
} TwVersion;

/* Keeps the bytes as the file's latest version, unless they are that already. Then drops the file's eleventh, and the
 * oldest of any file until all fit in `most_bytes`. A save is good without its copy, so failure is silent. */
void tw_versions_keep (GFile *file, GBytes *bytes, gint64 time, guint64 most_bytes);

/* An array of TwVersion, the newest first; of every file, if `file` is NULL. */
GArray *tw_versions_list (GFile *file);
