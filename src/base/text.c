#include "base/text.h"

#include "base/error.h"
#include "base/size-limits.h"

#include <gio/gio.h>
#include <string.h>

#define MARKER_LENGTH 7

void
tw_text_prefix_place (GError **error, const char *start, const char *at)
{
  int line = 1;

  for (const char *line_end; (line_end = memchr (start, '\n', at - start)); line++)
    start = line_end + 1;
  g_prefix_error (error, _ ("line %d, column %ld: "), line, g_utf8_strlen (start, at - start) + 1);
}

/* Through streams, since g_convert aborts when memory runs out. */
static GBytes *
from_utf16 (GBytes *bytes, GError **error)
{
  g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", "UTF-16", error);
  g_autoptr (GInputStream) wide = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) narrow = converter ? g_converter_input_stream_new (wide, G_CONVERTER (converter)) : NULL;
  g_autoptr (GOutputStream) text = g_memory_output_stream_new (NULL, 0, g_try_realloc, g_free);
  g_autoptr (GError) fault = NULL;

  if (!narrow)
    return NULL;
  if (g_output_stream_splice (text, narrow, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, &fault) >= 0)
    return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (text));
  if (g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return tw_limits_fail_for_memory (error);
  return tw_fail_null (error, TW_ERROR_INVALID, _ ("the file starts as UTF-16 text, but is damaged or cut off"));
}

static GBytes *
to_utf8 (GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (size >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0)
    return g_bytes_new_from_bytes (bytes, 3, size - 3);
  if (size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    return from_utf16 (bytes, error);
  return g_bytes_ref (bytes);
}

/* The first line that opens or closes a conflict, or NULL. The ======= between them could also underline a caption. */
static const char *
find_conflict (const char *line, const char *end)
{
  while (end - line >= MARKER_LENGTH) {
    if (memcmp (line, "<<<<<<<", MARKER_LENGTH) == 0 || memcmp (line, ">>>>>>>", MARKER_LENGTH) == 0)
      return line;
    if (!(line = memchr (line, '\n', end - line)))
      break;
    line++;
  }
  return NULL;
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
  if (size == 0)
    return tw_fail_null (error, TW_ERROR_INVALID, _ ("the file is empty"));
  if (!g_utf8_validate_len (data, size, &bad))
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("this is not UTF-8 text; save the file as UTF-8"));
  else if ((bad = find_conflict (data, data + size)))
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID,
                 _ ("this marks a merge conflict from version control; in a text editor, keep the lines that you want "
                    "and delete the <<<<<<<, ======= and >>>>>>> lines"));
  else
    return g_steal_pointer (&text);
  tw_text_prefix_place (error, data, bad);
  return NULL;
}
