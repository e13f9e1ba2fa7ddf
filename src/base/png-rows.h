/* Packs rows of opaque pixels as the zlib stream of an RGB PNG. Most of a map repeats the row above or the pixel
 * before, and working in whole pixels finds that several times quicker than zlib does in bytes. */

#pragma once

#include <glib.h>

typedef struct _TwPngRows TwPngRows;

/* Appends to `output`, which may be emptied between calls. */
TwPngRows *tw_png_rows_new (int width, GByteArray *output);
void tw_png_rows_free (TwPngRows *self);

void tw_png_rows_add (TwPngRows *self, const guint32 *pixels);
void tw_png_rows_finish (TwPngRows *self);
