/* The run-length code of battlemap tiles. A byte of 128 or more is tile `byte - 128`, and a byte from 1 to 127 is the
 * count of the tile that follows. The code is never longer than the tiles. */

#pragma once

#include <glib.h>

#define TW_MAX_RUN 127

typedef struct {
  int start, length; /* in tiles */
  int offset, cost;  /* in bytes */
  guint8 tile;
} TwRun;

/* Writes at most n_tiles bytes and as many runs, and returns the number of bytes. Any destination may be NULL. */
int tw_rle_encode (const guint8 *tiles, int n_tiles, guint8 *bytes, TwRun *runs, int *n_runs);

/* Reads any valid spelling of n_tiles tiles, starting at *offset. Leaves that after the code, or at the fault; errors
 * give the cause alone. */
gboolean tw_rle_decode (const guint8 *bytes, int n_bytes, int *offset, guint8 *tiles, int n_tiles, GError **error);
