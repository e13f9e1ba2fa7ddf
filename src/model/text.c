#include "model/text.h"

#include "model/error.h"
#include "model/size-limits.h"

#include <string.h>

/* Eight bytes at a time, as nearly all of any file is ASCII. Stops short of a NUL. */
static gsize
count_plain_bytes (const char *data, gsize size)
{
  const guint64 ones = 0x0101010101010101;
  gsize count = 0;

  for (guint64 word; count + sizeof word <= size; count += sizeof word) {
    memcpy (&word, data + count, sizeof word);
    if ((word | (word - ones)) & ones << 7)
      break;
  }
  return count;
}

void
tw_text_prefix_place (GError **error, const char *start, const char *at)
{
  const char *line_start = start;
  const char *line_end;
  int line = 1;
  gsize n_plain;

  while ((line_end = memchr (line_start, '\n', at - line_start))) {
    line_start = line_end + 1;
    line++;
  }
  n_plain = count_plain_bytes (line_start, at - line_start);
  g_prefix_error (error, _ ("line %d, column %ld: "), line,
                  (long) n_plain + g_utf8_strlen (line_start + n_plain, at - line_start - (gssize) n_plain) + 1);
}

/* Returns the length in UTF-8, or -1 if the text is damaged. `text` may be NULL. iconv would guess the length and then
 * double it, which a file near the limit leaves no room for. `high` is the place of a unit's high byte. */
static gssize
convert_utf16 (const guint8 *units, gsize size, int high, char *text)
{
  gssize length = 0;

  for (gsize at = 0; at + 1 < size; at += 2) {
    gunichar character = units[at + high] << 8 | units[at + !high];

    if (character < 0x80) {
      if (text)
        text[length] = (char) character;
      length++;
      continue;
    }
    if ((character & 0xfc00) == 0xd800 && at + 3 < size && (units[at + 2 + high] & 0xfc) == 0xdc) {
      at += 2;
      character = 0x10000 + ((character & 0x3ff) << 10 | (units[at + high] & 3) << 8 | units[at + !high]);
    } else if ((character & 0xf800) == 0xd800) {
      return -1;
    }
    length += g_unichar_to_utf8 (character, text ? text + length : NULL);
  }
  return size % 2 ? -1 : length;
}

static GBytes *
from_utf16 (const guint8 *units, gsize size, int high, GError **error)
{
  gssize length = convert_utf16 (units, size, high, NULL);
  char *text;

  if (length < 0) {
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("the file starts as UTF-16 text, but is damaged or cut off"));
    return NULL;
  }
  if (!(text = g_try_malloc (length + 1)))
    return tw_limits_fail_for_memory (error);
  convert_utf16 (units, size, high, text);
  return g_bytes_new_take (text, length);
}

static GBytes *
to_utf8 (GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0)
    return g_bytes_new_from_bytes (bytes, 3, size - 3);
  if (size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    return from_utf16 (data + 2, size - 2, data[0] == 0xff, error);
  return g_bytes_ref (bytes);
}

static gboolean
is_utf8 (const char *data, gsize size, const char **bad)
{
  const char *end = data + size;

  for (*bad = data; *bad < end;) {
    const char *start = *bad + count_plain_bytes (*bad, end - *bad);

    /* A stretch may end inside a character, and the next then starts with it. */
    g_utf8_validate_len (start, MIN (256, end - start), bad);
    if (*bad == start && start < end)
      return FALSE;
  }
  return TRUE;
}

GBytes *
tw_text_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = to_utf8 (bytes, error);
  const char *data, *bad;
  gsize size;

  if (!text)
    return NULL;
  data = g_bytes_get_data (text, &size);
  if (size == 0) {
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("the file is empty"));
    return NULL;
  }
  if (!is_utf8 (data, size, &bad)) {
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("this is not UTF-8 text; save the file as UTF-8"));
    tw_text_prefix_place (error, data, bad);
    return NULL;
  }
  return g_steal_pointer (&text);
}
