/* What the tests of other programs' formats share: small writers for their files, and reading with the notes kept. */

#pragma once

#include "formats/floors/gmm-file.h"
#include "support/support.h"

/* A Gridmonger map to fill in, and a level of plain floor without walls added to it. */
TwGmm *tw_test_gmm_new (int version);
TwGmmLevel *tw_test_gmm_add_level (TwGmm *map, int width, int height);
void tw_test_gmm_add_link (TwGmm *map, TwLocation from, TwLocation to);

/* Layers take turns at being raw and RLE, and an empty one is left out. A level's NULL layers count as empty. */
GBytes *tw_test_gmm_write (const TwGmm *map);

/* `compression` is "", "zlib" or "gzip". */
char *tw_test_base64 (gconstpointer data, gsize size, const char *compression);

/* A Tiled <data> element. `encoding` is "xml", "csv", "base64", "zlib" or "gzip". With `chunked`, the tiles are cut
 * into the chunks of an infinite map. */
char *tw_test_tmx_data (const guint32 *ids, int width, int height, const char *encoding, gboolean chunked);

/* Each of these keeps its notes, a line each, until the next call. */
TwAdventure *tw_test_read_bytes (const TwFormat *format, GBytes *bytes, GError **error);
TwAdventure *tw_test_read_text (const TwFormat *format, const char *text, GError **error);
TwAdventure *tw_test_load (const char *path, GError **error);
TwAdventure *tw_test_must_load (const char *path);
const char *tw_test_get_notes (void);

void tw_test_put_file (const char *path, const char *text);
void tw_test_put_bytes (const char *path, GBytes *bytes);

/* The text as other systems save it: with a byte-order mark, CRLF, trailing spaces, blank lines and as UTF-16. */
GPtrArray *tw_test_respell (const char *text);

void tw_assert_refused (const TwFormat *format, const char *text, const char *cause);
