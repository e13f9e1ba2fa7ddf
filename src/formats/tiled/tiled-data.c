/* The encodings of a Tiled layer. None unpacks more than the layer has room for. */

#include "formats/tiled/tiled-tree.h"

#include "base/error.h"

#include <gio/gio.h>
#include <zstd.h>
#include <zstd_errors.h>

/* Room for a gzip header, and for data that would not compress. */
#define PACKING_SLACK 4096

GBytes *
tw_tiled_decode_base64 (GBytes *text, gsize most, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gsize size, at = 0;
  const char *data = g_bytes_get_data (text, &size);
  guint saved = 0;
  int state = 0;

  while (at < size) {
    char block[4096];
    guchar decoded[sizeof block];
    gsize length = 0;

    for (; at < size && length < sizeof block; at++) {
      /* JSON may have escaped a slash or a line break. */
      if (data[at] == '\\' && at + 1 < size)
        at += data[at + 1] != '/';
      else if (g_ascii_isalnum (data[at]) || data[at] == '+' || data[at] == '/' || data[at] == '=')
        block[length++] = data[at];
      else if (!g_ascii_isspace (data[at]))
        break;
    }
    if (at < size && length < sizeof block)
      return tw_fail_null (error, TW_ERROR_INVALID, _ ("the data is not valid base64"));
    g_byte_array_append (bytes, decoded, g_base64_decode_step (block, length, decoded, &state, &saved));
    if (bytes->len > most)
      return tw_fail_null (error, TW_ERROR_INVALID, _ ("there is more data than its size says"));
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

static gboolean
check_count (gsize found, gsize count, GError **error)
{
  if (found > count)
    return tw_fail (error, TW_ERROR_INVALID, _ ("there is more data than its size says"));
  return found == count ||
         tw_fail (error, TW_ERROR_INVALID, _ ("the data has %lu of its %lu tiles"), (gulong) found, (gulong) count);
}

/* A whole number, which a script may have spelt 2.0. Leaves *at after it. */
static gboolean
parse_id (const char **at, const char *end, guint32 *id)
{
  const char *first = *at;
  guint64 value = 0;

  for (; *at < end && g_ascii_isdigit (**at) && value <= G_MAXUINT32; (*at)++)
    value = value * 10 + (**at - '0');
  if (*at > first && *at < end && **at == '.')
    while (++*at < end && **at == '0')
      continue;
  *id = (guint32) value;
  return *at > first && value <= G_MAXUINT32 && (*at == end || **at == ',' || g_ascii_isspace (**at));
}

static gboolean
decode_csv (GBytes *text, guint32 *ids, gsize count, GError **error)
{
  gsize found = 0, size;
  const char *at = g_bytes_get_data (text, &size), *end = size ? at + size : at;
  gboolean after_id = FALSE;

  while (at < end) {
    guint32 id;

    if (g_ascii_isspace (*at) || (*at == ',' && after_id)) {
      after_id = after_id && *at != ',';
      at++;
    } else if (!parse_id (&at, end, &id)) {
      return tw_fail (error, TW_ERROR_INVALID, _ ("tile %lu is not a whole number from 0 to 4294967295"),
                      (gulong) found + 1);
    } else if (found == count) {
      return check_count (found + 1, count, error);
    } else {
      ids[found++] = id;
      after_id = TRUE;
    }
  }
  return check_count (found, count, error);
}

static gboolean
fail_unpacking (GError **error)
{
  return tw_fail (error, TW_ERROR_INVALID, _ ("the compressed data is damaged or cut off"));
}

/* In one call, libzstd works in the room that it is given, whatever window the data asks for. */
static gboolean
unpack_zstd (GBytes *packed, guint32 *ids, gsize count, GError **error)
{
  gsize size = ZSTD_decompress (ids, count * sizeof *ids, g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));

  if (ZSTD_getErrorCode (size) == ZSTD_error_dstSize_tooSmall)
    return check_count (count + 1, count, error);
  return ZSTD_isError (size) ? fail_unpacking (error) : check_count (size / sizeof *ids, count, error);
}

static gboolean
inflate_ids (GBytes *packed, GZlibCompressorFormat format, guint32 *ids, gsize count, GError **error)
{
  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (packed);
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (format);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (source, G_CONVERTER (zlib));
  gsize size, extra;
  char byte;

  if (!g_input_stream_read_all (stream, ids, count * sizeof *ids, &size, NULL, NULL) ||
      !g_input_stream_read_all (stream, &byte, 1, &extra, NULL, NULL))
    return fail_unpacking (error);
  return check_count (size / sizeof *ids + extra, count, error);
}

gboolean
tw_tiled_decode_ids (GBytes *text, JsonObject *layer, guint32 *ids, gsize count, GError **error)
{
  const char *encoding = tw_tiled_get_string (layer, "encoding");
  const char *compression = tw_tiled_get_string (layer, "compression");
  gboolean gzip = g_ascii_strcasecmp (compression, "gzip") == 0;
  gboolean zstd = g_ascii_strcasecmp (compression, "zstd") == 0;
  gsize size = count * sizeof *ids;
  g_autoptr (GBytes) bytes = NULL;

  if (!*encoding || g_ascii_strcasecmp (encoding, "csv") == 0)
    return decode_csv (text, ids, count, error);
  if (g_ascii_strcasecmp (encoding, "base64") != 0)
    return tw_fail (error, TW_ERROR_INVALID, _ ("the encoding “%s” is not one of Tiled’s"), encoding);
  if (*compression && !gzip && !zstd && g_ascii_strcasecmp (compression, "zlib") != 0)
    return tw_fail (
      error, TW_ERROR_INVALID,
      _ ("“%s” compression cannot be read; in Tiled’s map properties, choose CSV, zlib, gzip or Zstandard"),
      compression);
  if (!(bytes = tw_tiled_decode_base64 (text, *compression ? 2 * size + PACKING_SLACK : size, error)))
    return FALSE;
  if (zstd ? !unpack_zstd (bytes, ids, count, error)
      : *compression
        ? !inflate_ids (bytes, gzip ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB, ids, count, error)
        : !check_count (g_bytes_get_size (bytes) / sizeof *ids, count, error))
    return FALSE;
  if (!*compression)
    memcpy (ids, g_bytes_get_data (bytes, NULL), size);
  for (gsize i = 0; i < count; i++)
    ids[i] = GUINT32_FROM_LE (ids[i]);
  return TRUE;
}
