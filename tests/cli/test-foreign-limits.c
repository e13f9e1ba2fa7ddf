/* Files of other programs that are past a limit are refused with little time and memory. */

#include "base/size-limits.h"
#include "support/battle-support.h"
#include "support/foreign-support.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAP(attributes) "<map tilewidth='16' tileheight='16' " attributes ">"
#define JSON_MAP(members) "{\"type\": \"map\", \"tilewidth\": 16, \"tileheight\": 16, " members

/* Processor time, which a busy machine does not stretch. The sanitizers need far more of both. */
static void
set_limits (G_GNUC_UNUSED gpointer data)
{
#ifndef __SANITIZE_ADDRESS__
  setrlimit (RLIMIT_AS, &(struct rlimit){ 512 << 20, 512 << 20 });
  setrlimit (RLIMIT_CPU, &(struct rlimit){ 2, 2 });
#endif
}

static void
assert_refused (const char *path, const char *cause)
{
  const char *arguments[] = { g_getenv ("THINWALL_CLI"), "info", path, NULL };
  g_autofree char *err = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) arguments, NULL, 0, set_limits, NULL, NULL, &err, &status, NULL));
  tw_assert_contains (err, cause);
  g_assert_true (WIFEXITED (status));
  g_assert_cmpint (WEXITSTATUS (status), ==, 2);
  g_remove (path);
}

static void
assert_repeat_refused (const char *path, const char *start, const char *middle, int count, const char *end,
                       const char *cause)
{
  g_autoptr (GString) text = g_string_new (start);

  while (count-- > 0)
    g_string_append (text, middle);
  tw_test_put_file (path, g_string_append (text, end)->str);
  assert_refused (path, cause);
}

static void
put_huge_file (const char *path)
{
  tw_test_put_file (path, "x");
  g_assert_cmpint (truncate (path, TW_MAX_FILE_BYTES + 1), ==, 0);
}

static void
test_file_size (void)
{
  static const char *const paths[] = { "a.gmm", "a.tmx", "a.tmj", "a.maz", "a.txt" };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++) {
    put_huge_file (paths[i]);
    assert_refused (paths[i], "limit of 256 MiB");
  }
  put_huge_file ("huge");
  tw_test_put_file ("a.tmx", MAP ("width='1' height='1'") "<tileset source='huge'/></map>");
  assert_refused ("a.tmx", "huge: the file is past the limit of 256 MiB");
  tw_test_put_file ("a.tmx", MAP ("width='1' height='1'") "<tileset><image source='huge'/></tileset></map>");
  assert_refused ("a.tmx", "huge: the file is past the limit of 256 MiB");
}

/* The levels' layers are RLE, or take one byte each. */
static void
assert_gmm_refused (int n_levels, int width, int height, const char *cause)
{
  g_autoptr (TwGmm) map = tw_test_gmm_new (4);
  g_autoptr (GBytes) bytes = NULL;

  for (int i = 0; i < n_levels; i++) {
    gboolean filled = n_levels == 16;
    TwGmmLevel *level = tw_test_gmm_add_level (map, filled ? width : 0, filled ? height : 0);

    level->width = width;
    level->height = height;
    for (int layer = filled; layer < TW_GMM_N_LAYERS; layer++)
      g_clear_pointer (&level->layers[layer], g_free);
  }
  tw_test_put_bytes ("a.gmm", bytes = tw_test_gmm_write (map));
  assert_refused ("a.gmm", cause);
}

static void
test_gridmonger (void)
{
  assert_gmm_refused (1, 513, 1, "level 1: 513 × 1 tiles is past the limit of 512");
  assert_gmm_refused (1, 65535, 65535, "limit of 512");
  assert_gmm_refused (257, 1, 1, "257 floors is past the limit of 256");
  assert_gmm_refused (60000, 512, 512, "limit of 256");
  assert_gmm_refused (16, 512, 512, "limit of 4000000");
  assert_gmm_refused (256, 512, 512, "limit of 4000000");
}

static void
test_text (void)
{
  assert_repeat_refused ("a.txt", "o", "---o", 513, "\no", "513 × 1 tiles is past the limit of 512");
  assert_repeat_refused ("a.txt", "o", "---o", 5000000, "\no", "limit of 512");
  assert_repeat_refused ("a.txt", "o---o\n", "|   |\no   o\n", 2000000, "", "limit of 512");
}

static void
test_tiled_size (void)
{
  const char *cause = "battlemaps in all is past the limit of 10000";

  assert_repeat_refused ("a.tmx", MAP ("width='1e300' height='2000000000'"), "", 0, "</map>", cause);
  assert_repeat_refused ("a.tmx", MAP ("width='1601' height='1600'") "<layer><data>", "<tile gid='1'/>", 1601 * 1600,
                         "</data></layer></map>", cause);
  assert_repeat_refused ("a.tmj", JSON_MAP ("\"layers\": [{\"data\": ["), "1, ", 4000 * 4000 - 1,
                         "1]}], \"width\": 4000, \"height\": 4000}", cause);
  assert_repeat_refused ("a.tmx", MAP ("width='1600' height='1600'"), "<layer><data encoding='csv'/></layer>", 1000,
                         "</map>", "limit of 4000000");
  assert_repeat_refused ("a.tmx", MAP ("width='1' height='1'"),
                         "<layer width='500000000' height='500000000'><data/></layer>", 1000, "</map>",
                         "limit of 4000000");
}

static void
test_tiled_chunks (void)
{
  assert_repeat_refused ("a.tmx", MAP ("infinite='1'") "<layer><data encoding='csv'>",
                         "<chunk x='-500000000' y='-500000000' width='1' height='1'>1</chunk>"
                         "<chunk x='500000000' y='500000000' width='1' height='1'>1</chunk>",
                         1, "</data></layer></map>", "tiles apart");
  assert_repeat_refused ("a.tmj", JSON_MAP ("\"infinite\": true, \"layers\": [{\"chunks\": ["),
                         "{\"x\": 160000, \"width\": 1, \"height\": 1, \"data\": [1]},", 1,
                         "{\"width\": 1, \"height\": 1, \"data\": [1]}]}]}", "10001 battlemaps");
  assert_repeat_refused ("a.tmx", MAP ("infinite='1'") "<layer><data encoding='csv'>",
                         "<chunk width='1600' height='1600'/>", 1000, "</data></layer></map>", "limit of 4000000");
  assert_repeat_refused ("a.tmx", MAP ("infinite='1'") "<layer><data>", "<chunk/>", 3000000, "</data></layer></map>",
                         "limit of 1000000 values");
  assert_repeat_refused ("a.tmj", JSON_MAP ("\"layers\": ["), "{},", 3000000, "{}]}", "limit of 1000000 values");
}

static void
test_tiled_nesting (void)
{
  assert_repeat_refused ("a.tmx", MAP ("width='1' height='1'"), "<group>", 64, "", "limit of 64");
  assert_repeat_refused ("a.tmx", "", "<a>", 3000000, "", "limit of 64");
  assert_repeat_refused ("a.tmj", JSON_MAP ("\"layers\": "), "[", 3000000, "", "limit of 64");
}

/* The second is a layer of the right length that unpacks to a thousand times as much. */
static void
test_tiled_compression (void)
{
  gsize size = (gsize) 600 << 20;
  g_autofree guint8 *zeros = g_malloc0 (size);
  g_autofree char *bomb = tw_test_base64 (zeros, size, "zlib");

  for (int side = 16; side <= 1600; side *= 100) {
    g_autofree char *start =
      g_strdup_printf (MAP ("width='%d' height='%d'") "<layer><data encoding='base64' compression='zlib'>", side, side);

    assert_repeat_refused ("a.tmx", start, bomb, 1, "</data></layer></map>", "more data than its size says");
  }
}

/* Only the header says so, which is all that may be read. */
static void
put_picture (const char *path, guint32 side)
{
  g_autoptr (TwPicture) picture = tw_test_picture (1, 1, (const guint32[]){ 0 });
  g_autoptr (GBytes) png = g_bytes_new (g_bytes_get_data (picture->png, NULL), g_bytes_get_size (picture->png));

  for (int offset = 16; offset <= 20; offset += 4)
    memcpy ((char *) g_bytes_get_data (png, NULL) + offset, &(guint32){ GUINT32_TO_BE (side) }, 4);
  tw_test_put_bytes (path, png);
}

static void
test_tiled_pictures (void)
{
  g_autoptr (GString) text = g_string_new (MAP ("width='1' height='1'"));

  put_picture ("wide.png", 60000);
  assert_repeat_refused ("a.tmx", text->str, "<tileset><image source='wide.png'/></tileset>", 1, "</map>",
                         "wide.png: 60000 × 60000 pixels is past the limit of 4096");
  for (int i = 1; i <= 17; i++) {
    g_autofree char *path = g_strdup_printf ("%d.png", i);

    put_picture (path, 4096);
    g_string_append_printf (text, "<tileset firstgid='%d'><image source='%s'/></tileset>", i, path);
    g_string_append_printf (text, "<layer><data encoding='csv'>%d</data></layer>", i);
  }
  assert_repeat_refused ("a.tmx", text->str, "", 0, "</map>", "limit of 1 GiB");
}

/* Each tile covers 65,536 cells. */
static void
test_tiled_overlap (void)
{
  g_autofree guint32 *pixels = g_new0 (guint32, (gsize) 256 * 256);
  g_autoptr (TwPicture) picture = tw_test_picture (256, 256, pixels);

  tw_test_put_bytes ("large.png", picture->png);
  assert_repeat_refused ("a.tmx",
                         "<map width='600' height='600' tilewidth='1' tileheight='1'><tileset tilewidth='256' "
                         "tileheight='256'><image source='large.png'/></tileset><layer><data encoding='csv'>",
                         "1,", 600 * 600, "</data></layer></map>", "limit of 4000000");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/foreign-limits/file-size", test_file_size);
  g_test_add_func ("/foreign-limits/gridmonger", test_gridmonger);
  g_test_add_func ("/foreign-limits/text", test_text);
  g_test_add_func ("/foreign-limits/tiled-size", test_tiled_size);
  g_test_add_func ("/foreign-limits/tiled-chunks", test_tiled_chunks);
  g_test_add_func ("/foreign-limits/tiled-nesting", test_tiled_nesting);
  g_test_add_func ("/foreign-limits/tiled-compression", test_tiled_compression);
  g_test_add_func ("/foreign-limits/tiled-pictures", test_tiled_pictures);
  g_test_add_func ("/foreign-limits/tiled-overlap", test_tiled_overlap);
  return tw_test_run ();
}
