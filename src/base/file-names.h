/* What a file's name leads to, once its links are followed. */

#pragma once

#include <gio/gio.h>

/* The path without links. Unlike realpath, this also follows a link whose target is yet to be made, and it stops at
 * the name of a descriptor. */
char *tw_path_resolve (const char *path);

/* The descriptor of this process that a name such as /dev/stdout or /dev/fd/3 stands for, or -1. */
int tw_file_get_descriptor (GFile *file);

/* A pipe, a device, or any process's descriptor whatever that is open on: something to write to and never to replace.
 */
gboolean tw_file_is_stream (GFile *file);

/* Whether further files can go beside this one. */
gboolean tw_file_has_neighbours (GFile *file);

/* Whether there is anything of this name, even a broken link. */
gboolean tw_file_is_taken (GFile *file);

/* Also through symbolic links, hard links and linked folders. */
gboolean tw_file_is_same (GFile *a, GFile *b);
