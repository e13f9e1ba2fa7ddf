#include "formats/thinwall/hex-rows.h"

#include "base/error.h"
#include "base/hex.h"
#include "base/json-take.h"

#include <string.h>

#define SPACES " \t\r\n"
#define LONGEST_QUOTE 24

static gint64
count_words (const char *row)
{
  gint64 count = 0;

  while (row && *(row += strspn (row, SPACES))) {
    row += strcspn (row, SPACES);
    count++;
  }
  return count;
}

gint64
tw_hex_rows_guess_width (JsonArray *rows)
{
  gint64 counts[3] = { 0, 0, 0 };

  for (guint i = 0; i < MIN (3, json_array_get_length (rows)); i++)
    counts[i] = count_words (tw_json_as_string (json_array_get_element (rows, i)));
  return counts[1] && (counts[1] == counts[2] || !counts[0]) ? counts[1] : counts[0];
}

static gboolean
fail_on_word (const char *word, int y, int x, int tile_bytes, GError **error)
{
  g_autofree char *whole = g_strndup (word, strcspn (word, SPACES));
  g_autofree char *quote = g_utf8_substring (whole, 0, MIN (LONGEST_QUOTE, g_utf8_strlen (whole, -1)));

  return tw_fail (error, TW_ERROR_INVALID, _ ("row %d, tile %d: “%s” is not %d hexadecimal digits"), y + 1, x + 1,
                  quote, 2 * tile_bytes);
}

gboolean
tw_hex_rows_read (JsonArray *rows, TwGridShape shape, guint8 *bytes, const char *wrong_width, GError **error)
{
  int digits = 2 * shape.tile_bytes;

  for (int y = 0; y < shape.height; y++) {
    const char *row = tw_json_as_string (json_array_get_element (rows, y));
    const char *at = row;
    int x = 0;

    if (!row)
      return tw_fail (error, TW_ERROR_INVALID, _ ("row %d must be text, in quotation marks"), y + 1);
    for (; *(at += strspn (at, SPACES)) && x < shape.width; x++, at += digits, bytes += shape.tile_bytes)
      if (!tw_hex_decode (at, bytes, shape.tile_bytes) || (at[digits] && !g_ascii_isspace (at[digits])))
        return fail_on_word (at, y, x, shape.tile_bytes, error);
    if (*at || x < shape.width)
      return tw_fail (error, TW_ERROR_INVALID, wrong_width, y + 1, (int) count_words (row), shape.width);
  }
  return TRUE;
}

void
tw_hex_rows_write (TwJsonWriter *writer, TwGridShape shape, const guint8 *bytes)
{
  gsize stride = 2 * shape.tile_bytes + 1;

  tw_json_begin_array (writer, "rows", TW_JSON_LINES);
  for (int y = 0; y < shape.height; y++) {
    char *row = tw_json_add_blank_string (writer, NULL, shape.width * stride - 1);

    for (int x = 0; x < shape.width; x++, bytes += shape.tile_bytes) {
      if (x > 0)
        row[x * stride - 1] = ' ';
      tw_hex_encode (bytes, shape.tile_bytes, row + x * stride);
    }
  }
  tw_json_end_array (writer);
}
