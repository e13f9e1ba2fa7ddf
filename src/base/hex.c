#include "base/hex.h"

void
tw_hex_encode (const guint8 *bytes, gsize n_bytes, char *digits)
{
  for (gsize i = 0; i < n_bytes; i++) {
    digits[2 * i] = "0123456789abcdef"[bytes[i] >> 4];
    digits[2 * i + 1] = "0123456789abcdef"[bytes[i] & 15];
  }
}

/* Inline, where g_ascii_xdigit_value is a call: a large adventure has millions of digits. */
static inline guint8
digit_value (char digit)
{
  return (digit & 15) + (digit > '9' ? 9 : 0);
}

gboolean
tw_hex_decode (const char *digits, guint8 *bytes, gsize n_bytes)
{
  for (gsize i = 0; i < n_bytes; i++, digits += 2) {
    if (!g_ascii_isxdigit (digits[0]) || !g_ascii_isxdigit (digits[1]))
      return FALSE;
    bytes[i] = digit_value (digits[0]) << 4 | digit_value (digits[1]);
  }
  return TRUE;
}
