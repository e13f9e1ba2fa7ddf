/* Bytes as hexadecimal text, the way that rows and tiles are spelled. */

#pragma once

#include <glib.h>

/* Writes 2 × n_bytes lower-case digits, with no terminator. */
void tw_hex_encode (const guint8 *bytes, gsize n_bytes, char *digits);

/* Reads 2 × n_bytes digits of either case, and stops at the first character that is not one. */
gboolean tw_hex_decode (const char *digits, guint8 *bytes, gsize n_bytes);
