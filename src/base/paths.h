/* Where a program finds the files that come with it, whether it was installed or runs from its build folder. */

#pragma once

#include <glib.h>

/* The subfolder `built` of the build folder that the program is in, or else `installed`. */
char *tw_find_folder (const char *built, const char *installed);
