#include "support/foreign-support.h"

#include "formats/registry.h"

#include <zstd.h>

static char *last_notes;

static void
clear_level (gpointer data)
{
  TwGmmLevel *level = data;

  for (int i = 0; i < TW_GMM_N_LAYERS; i++)
    g_free (level->layers[i]);
  g_array_unref (level->notes);
}

TwGmm *
tw_test_gmm_new (int version)
{
  TwGmm *map = g_new0 (TwGmm, 1);

  map->version = version;
  map->levels = g_array_new (FALSE, TRUE, sizeof (TwGmmLevel));
  map->links = g_array_new (FALSE, FALSE, sizeof (TwGmmLink));
  g_array_set_clear_func (map->levels, clear_level);
  return map;
}

TwGmmLevel *
tw_test_gmm_add_level (TwGmm *map, int width, int height)
{
  TwGmmLevel level = { .width = width, .height = height, .notes = g_array_new (FALSE, FALSE, sizeof (TwGmmNote)) };

  for (int i = 0; i < TW_GMM_N_LAYERS; i++)
    level.layers[i] = g_malloc0 ((gsize) (width + 1) * (height + 1));
  TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, width, height }))
    *tw_gmm_cell (&level, TW_GMM_FLOORS, at) = TW_GMM_PLAIN;
  g_array_append_val (map->levels, level);
  return tw_gmm_get_level (map, (int) map->levels->len - 1);
}

void
tw_test_gmm_add_link (TwGmm *map, TwLocation from, TwLocation to)
{
  g_array_append_vals (map->links, &(TwGmmLink){ from, to }, 1);
}

static void
put (GByteArray *file, guint32 number, int size)
{
  for (; size-- > 0; number >>= 8)
    g_byte_array_append (file, &(guint8){ number & 255 }, 1);
}

static void
put_string (GByteArray *file, const char *text, int length_size)
{
  put (file, text ? strlen (text) : 0, length_size);
  g_byte_array_append (file, (const guint8 *) text, text ? strlen (text) : 0);
}

/* Eight letters are a list and its type. Returns where the content starts. */
static guint
begin (GByteArray *file, const char *id)
{
  guint start = file->len + 8;

  g_byte_array_append (file, (const guint8 *) id, 4);
  put (file, 0, 4);
  g_byte_array_append (file, (const guint8 *) id + 4, strlen (id + 4));
  return start;
}

static void
put_length (GByteArray *file, guint start)
{
  memcpy (file->data + start - 4, &(guint32){ GUINT32_TO_LE (file->len - start) }, 4);
}

static void
end (GByteArray *file, guint start)
{
  put_length (file, start);
  put (file, 0, (int) (file->len - start) % 2);
}

static void
put_layer (GByteArray *file, const guint8 *layer, gsize size, gboolean raw)
{
  guint start;

  if (!layer || (layer[0] == 0 && memcmp (layer, layer + 1, size - 1) == 0)) {
    put (file, 2, 1);
    return;
  }
  put (file, !raw, 1);
  if (raw) {
    g_byte_array_append (file, layer, size);
    return;
  }
  put (file, 0, 4);
  start = file->len;
  for (gsize at = 0, run; at < size; at += run) {
    for (run = 1; run < 128 && at + run < size && layer[at + run] == layer[at];)
      run++;
    put (file, 0x80 + run - 1, run > 1 || layer[at] >= 0x80);
    put (file, layer[at], 1);
  }
  put_length (file, start);
}

static void
put_notes (GByteArray *file, const GArray *notes)
{
  guint chunk = begin (file, "anno");

  put (file, notes->len, 2);
  for (guint i = 0; i < notes->len; i++) {
    const TwGmmNote *note = &g_array_index (notes, TwGmmNote, i);

    put (file, note->at.y, 2);
    put (file, note->at.x, 2);
    put (file, note->kind, 1);
    if (note->kind == TW_GMM_ID)
      put_string (file, note->id, 1);
    else
      put (file, note->number, note->kind == TW_GMM_INDEXED ? 3 : note->kind != TW_GMM_COMMENT);
    put_string (file, note->text, 2);
  }
  end (file, chunk);
}

/* The cells come first, since a reader must find chunks by id. */
static void
put_level (GByteArray *file, const TwGmmLevel *level, int version)
{
  guint list = begin (file, "LISTlvl "), chunk = begin (file, "cell");

  for (int i = 0; i < TW_GMM_N_LAYERS; i++)
    put_layer (file, level->layers[i], (gsize) (level->width + 1) * (level->height + 1), i % 2);
  end (file, chunk);

  chunk = begin (file, "prop");
  put_string (file, level->location, 2);
  put_string (file, level->name, 2);
  put (file, level->elevation, 2);
  put (file, level->height, 2);
  put (file, level->width, 2);
  put (file, 0, 1);
  put_string (file, NULL, 2);
  end (file, chunk);

  chunk = begin (file, "regn");
  put (file, level->shows_regions, 1);
  put (file, 0, 5);
  put (file, 1, 2);
  put (file, 0, version < 4 ? 4 : 0);
  put_string (file, "Slums", 2);
  put_string (file, NULL, 2);
  end (file, chunk);
  if (level->notes->len)
    put_notes (file, level->notes);
  end (file, list);
}

GBytes *
tw_test_gmm_write (const TwGmm *map)
{
  GByteArray *file = g_byte_array_new ();
  guint riff = begin (file, "RIFFGRMM"), list = begin (file, "LISTmap "), chunk = begin (file, "prop");

  put (file, map->version, 2);
  put_string (file, map->title, 2);
  put (file, 0, 7);
  end (file, chunk);
  end (file, list);

  list = begin (file, "LISTlvls");
  for (int i = 0; i < (int) map->levels->len; i++)
    put_level (file, tw_gmm_get_level (map, i), map->version);
  end (file, list);

  chunk = begin (file, "lnks");
  put (file, map->links->len, 2);
  for (guint i = 0; i < 2 * map->links->len; i++) {
    const TwGmmLink *link = &g_array_index (map->links, TwGmmLink, i / 2);
    TwLocation at = i % 2 ? link->to : link->from;

    put (file, at.floor, 2);
    put (file, at.y, 2);
    put (file, at.x, 2);
  }
  end (file, chunk);
  end (file, riff);
  return g_byte_array_free_to_bytes (file);
}

char *
tw_test_base64 (gconstpointer data, gsize size, const char *compression)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (
    g_str_equal (compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream =
    *compression ? g_converter_output_stream_new (memory, G_CONVERTER (zlib)) : g_object_ref (memory);

  if (g_str_equal (compression, "zstd")) {
    g_autofree guint8 *packed = g_malloc (ZSTD_compressBound (size));

    return g_base64_encode (packed, ZSTD_compress (packed, ZSTD_compressBound (size), data, size, 1));
  }
  g_assert_true (g_output_stream_write_all (stream, data, size, NULL, NULL, NULL));
  g_assert_true (g_output_stream_close (stream, NULL, NULL));
  return g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                          g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

static void
put_ids (GString *text, const guint32 *ids, TwRect bounds, TwRect area, const char *encoding)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree char *base64 = NULL;

  TW_FOR_EACH_POINT (at, area) {
    guint32 id = tw_rect_contains (bounds, at) ? ids[at.y * bounds.width + at.x] : 0;

    if (g_str_equal (encoding, "xml"))
      g_string_append_printf (text, id ? "<tile gid=\"%u\"/>\n" : "<tile/>\n", id);
    else if (g_str_equal (encoding, "csv"))
      g_string_append_printf (text, "%s%s%u", at.x > area.x || at.y > area.y ? "," : "", at.x > area.x ? "" : "\n", id);
    else
      put (bytes, id, 4);
  }
  if (bytes->len)
    g_string_append (
      text, base64 = tw_test_base64 (bytes->data, bytes->len, g_str_equal (encoding, "base64") ? "" : encoding));
}

char *
tw_test_tmx_data (const guint32 *ids, int width, int height, const char *encoding, gboolean chunked)
{
  TwRect bounds = { 0, 0, width, height };
  GString *text = g_string_new ("<data");

  if (g_strv_contains ((const char *const[]){ "zlib", "gzip", "zstd", NULL }, encoding))
    g_string_append_printf (text, " encoding=\"base64\" compression=\"%s\"", encoding);
  else if (!g_str_equal (encoding, "xml"))
    g_string_append_printf (text, " encoding=\"%s\"", encoding);
  g_string_append (text, ">\n");
  if (!chunked)
    put_ids (text, ids, bounds, bounds, encoding);
  for (int y = 0; chunked && y < height; y += 16) {
    for (int x = 0; x < width; x += 16) {
      g_string_append_printf (text, "<chunk x=\"%d\" y=\"%d\" width=\"16\" height=\"16\">", x, y);
      put_ids (text, ids, bounds, (TwRect){ x, y, 16, 16 }, encoding);
      g_string_append (text, "</chunk>\n");
    }
  }
  return g_string_free (g_string_append (text, "\n</data>"), FALSE);
}

static TwAdventure *
keep_notes (TwAdventure *adventure, GPtrArray *notes)
{
  g_ptr_array_add (notes, NULL);
  g_free (last_notes);
  last_notes = g_strjoinv ("\n", (char **) notes->pdata);
  return adventure;
}

TwAdventure *
tw_test_read_bytes (const TwFormat *format, GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  return keep_notes (format->read (bytes, &(TwFormatOptions){ .notes = notes }, error), notes);
}

TwAdventure *
tw_test_read_text (const TwFormat *format, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tw_test_read_bytes (format, bytes, error);
}

TwAdventure *
tw_test_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  return keep_notes (tw_format_load (tw_format_for_file (file), file, &(TwFormatOptions){ .notes = notes }, error),
                     notes);
}

TwAdventure *
tw_test_must_load (const char *path)
{
  g_autoptr (GError) error = NULL;
  TwAdventure *adventure = tw_test_load (path, &error);

  g_assert_no_error (error);
  return adventure;
}

const char *
tw_test_get_notes (void)
{
  return last_notes;
}

void
tw_test_put_file (const char *path, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  tw_test_put_bytes (path, bytes);
}

void
tw_test_put_bytes (const char *path, GBytes *bytes)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

GPtrArray *
tw_test_respell (const char *text)
{
  static const char *const endings[] = { "\r\n", " \t \n", "\n\n \r\n" };
  GPtrArray *spellings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree char *marked = g_strconcat ("\xef\xbb\xbf", text, NULL);

  g_ptr_array_add (spellings, g_bytes_new (marked, strlen (marked)));
  for (guint i = 0; i < G_N_ELEMENTS (endings); i++) {
    GString *changed = g_string_new (text);

    g_string_replace (changed, "\n", endings[i], 0);
    g_string_prepend (changed, i == 2 ? "\n\n" : "");
    g_ptr_array_add (spellings, g_string_free_to_bytes (changed));
  }
  for (int i = 0; i < 2; i++) {
    gsize size;
    char *wide = g_convert (marked, -1, i ? "UTF-16BE" : "UTF-16LE", "UTF-8", NULL, &size, NULL);

    g_ptr_array_add (spellings, g_bytes_new_take (wide, size));
  }
  return spellings;
}

void
tw_assert_refused (const TwFormat *format, const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tw_test_read_text (format, text, &error));
  g_assert_true (error->domain == TW_ERROR);
  tw_assert_contains (error->message, cause);
}
