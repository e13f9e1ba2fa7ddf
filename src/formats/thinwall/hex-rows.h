/* A grid in the adventure file: a list of rows, each a string of hexadecimal tiles with spaces between. */

#pragma once

#include "base/json-write.h"

typedef struct {
  int width, height;
  int tile_bytes;
} TwGridShape;

/* How many tiles the rows seem meant to have, so that a fault is laid at the odd row even if that is the first. */
gint64 tw_hex_rows_guess_width (JsonArray *rows);

/* Messages start with the row, as in "row 12 has …", and the caller puts the place before that. `wrong_width` is a
 * translated format that takes the row, its number of tiles and the width. */
gboolean tw_hex_rows_read (JsonArray *rows, TwGridShape shape, guint8 *bytes, const char *wrong_width, GError **error);

void tw_hex_rows_write (TwJsonWriter *writer, TwGridShape shape, const guint8 *bytes);
