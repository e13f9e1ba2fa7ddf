#include "formats/text.h"

#include "model/error.h"

#include <string.h>

void
tw_text_prefix_place (GError **error, const char *start, const char *at)
{
  const char *line_start = start;
  const char *line_end;
  int line = 1;

  while ((line_end = memchr (line_start, '\n', at - line_start))) {
    line_start = line_end + 1;
    line++;
  }
  g_prefix_error (error, _ ("line %d, column %ld: "), line, g_utf8_strlen (line_start, at - line_start) + 1);
}

static GBytes *
to_utf8 (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  char *converted;

  if (size >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0)
    return g_bytes_new_from_bytes (bytes, 3, size - 3);
  if (size < 2 || (memcmp (data, "\xff\xfe", 2) != 0 && memcmp (data, "\xfe\xff", 2) != 0))
    return g_bytes_ref (bytes);

  converted = g_convert (data, (gssize) size, "UTF-8", "UTF-16", NULL, &size, NULL);
  if (!converted) {
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("the file starts as UTF-16 text, but is damaged or cut off"));
    return NULL;
  }
  return g_bytes_new_take (converted, size);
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
  if (!g_utf8_validate_len (data, size, &bad)) {
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("this is not UTF-8 text; save the file as UTF-8"));
    tw_text_prefix_place (error, data, bad);
    return NULL;
  }
  return g_steal_pointer (&text);
}
