/* Pictures as users bring them. A PNG is kept as it is. Any other kind is read by gdk-pixbuf, turned upright as its
 * EXIF data says, and becomes a PNG, so that an adventure opens wherever it goes. */

#pragma once

#include "base/picture.h"

#include <gio/gio.h>

/* Reads the size from the header, and holds it to the limit. The sides may yet swap as the picture is turned. */
gboolean tw_picture_measure (GBytes *bytes, int *width, int *height, GError **error);

/* Takes the first frame of an animation. */
TwPicture *tw_picture_import (GBytes *bytes, GError **error);

/* The same from a file, which an error names. */
TwPicture *tw_picture_load (GFile *file, GError **error);

/* The extensions of the kinds that can be read here, in lower case and without dots. */
GStrv tw_picture_list_suffixes (void);
gboolean tw_picture_has_suffix (const char *name);
