/* Writes literals and matches as the blocks of a deflate stream (RFC 1951), each with Huffman codes of its own. */

#pragma once

#include <glib.h>

#define TW_DEFLATE_WINDOW 32768
#define TW_DEFLATE_LONGEST 258

/* A token is a byte, three bytes from the highest down, or a match. */
#define TW_TOKEN_BYTE(byte) (1U << 30 | (byte))
#define TW_TOKEN_THREE(bytes) (bytes)
#define TW_TOKEN_MATCH(length, distance) (1U << 31 | (guint32) (length) << 16 | (guint32) ((distance) -1))

typedef struct {
  GByteArray *output;
  guint64 bits; /* not yet a whole byte */
  int n_bits;
} TwDeflateStream;

/* The last block also pads the stream to a whole byte. */
void tw_deflate_block (TwDeflateStream *stream, const guint32 *tokens, guint n_tokens, gboolean last);
