/* Files that reach a sandbox through the document portal, where each lies alone in a folder with a made-up name. */

#pragma once

#include <gio/gio.h>

/* The folder that the user knows a file to be in. NULL if it has none, or the portal does not tell. */
GFile *tw_portal_get_folder (GFile *file);

/* Its name, with that folder's if it is known. */
char *tw_portal_describe_file (GFile *file);
