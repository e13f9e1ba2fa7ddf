#include "support/support.h"

#include "base/hex.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>
#include <sys/wait.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static char *scratch_folder;
static TwTestRun last_run;

void
tw_test_init (int *argc, char ***argv)
{
  g_autofree char *state = NULL;

  setlocale (LC_ALL, "");
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (argc, argv, NULL);
#ifdef __SANITIZE_ADDRESS__
  /* conda-forge's gdk-pixbuf leaks a path as it starts, too deep in the stack for a suppression to see. */
  __lsan_disable ();
  g_type_class_ref (GDK_TYPE_PIXBUF);
  __lsan_enable ();
#endif
  scratch_folder = g_dir_make_tmp ("thinwall-test-XXXXXX", NULL);
  g_assert_cmpint (g_chdir (scratch_folder), ==, 0);
  state = g_build_filename (scratch_folder, "state", NULL);
  g_setenv ("XDG_STATE_HOME", state, TRUE);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (folder && (name = g_dir_read_name (folder))) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }
  g_remove (path);
}

int
tw_test_run (void)
{
  int status = g_test_run ();

  remove_tree (scratch_folder);
  return status;
}

/* Reads a mark as it is seen from one side of its edge. */
static TwEdge
parse_mark (char mark, TwSide side)
{
  if (mark == ' ' || mark == "^>v<"[side])
    return TW_EDGE_NOTHING;
  return mark == 'D' ? TW_EDGE_DOOR : mark == ':' ? TW_EDGE_GRID : TW_EDGE_WALL;
}

TwFloor *
tw_test_floor (const char *map)
{
  g_auto (GStrv) lines = g_strsplit (map, "\n", -1);
  TwFloor *floor = tw_floor_new_blank ("B1", (int) strlen (lines[0]) / 4, (int) (g_strv_length (lines) - 1) / 2);
  TwRect bounds = tw_floor_get_bounds (floor);

  TW_FOR_EACH_POINT (at, bounds) {
    TwTile *tile = tw_floor_edit (floor, at);

    tw_tile_set (tile, TW_FIELD_SOLID, lines[2 * at.y + 1][4 * at.x + 2] == '#');
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      TwPoint way = tw_point_step ((TwPoint){ 0, 0 }, side);

      tw_tile_set_side (tile, side, parse_mark (lines[2 * at.y + 1 + way.y][4 * at.x + 2 + 2 * way.x], side));
    }
  }
  return floor;
}

/* The mark for the north or west side of a tile, which may be just beyond the floor. */
static char
draw_mark (const TwFloor *floor, TwPoint at, TwSide side)
{
  TwPoint other = tw_point_step (at, side);
  TwSide opposite = tw_side_opposite (side);
  TwEdge far = tw_floor_contains (floor, other) ? tw_tile_get_side (tw_floor_get (floor, other), opposite) : TW_N_EDGES;
  TwEdge near = tw_floor_contains (floor, at) ? tw_tile_get_side (tw_floor_get (floor, at), side) : far;

  if (far == near || far == TW_N_EDGES)
    return (side == TW_SIDE_NORTH ? " -:D?" : " |:D?")[near];
  if (near + far == TW_EDGE_WALL)
    return "^>v<"[near == TW_EDGE_NOTHING ? side : opposite];
  return '?';
}

char *
tw_test_draw_floor (const TwFloor *floor)
{
  GString *map = g_string_new (NULL);

  for (int y = 0; y <= floor->height; y++) {
    for (int x = 0; x < floor->width; x++) {
      char mark = draw_mark (floor, (TwPoint){ x, y }, TW_SIDE_NORTH);

      g_string_append_printf (map, mark == ' ' ? "+ %c " : "+-%c-", mark);
    }
    g_string_append (map, "+\n");
    for (TwPoint at = { 0, y }; y < floor->height && at.x <= floor->width; at.x++) {
      g_string_append_c (map, draw_mark (floor, at, TW_SIDE_WEST));
      g_string_append (map, at.x == floor->width ? "\n" : tw_tile_is_solid (tw_floor_get (floor, at)) ? "###" : "   ");
    }
  }
  return g_string_free (map, FALSE);
}

TwTile
tw_test_tile (const char *hex)
{
  TwTile tile;

  g_assert_true (tw_hex_decode (hex, tile.bytes, TW_TILE_BYTES));
  return tile;
}

TwAdventure *
tw_test_adventure (const char *map)
{
  TwAdventure *adventure = tw_adventure_new ();

  g_ptr_array_add (adventure->floors, tw_test_floor (map));
  return adventure;
}

TwAdventure *
tw_test_random_adventure (GRand *rand)
{
  static const char *const names[] = { "B1", "", "Crypt \"of\" <b>&amp;</b> \\ bones", "地下一階", "two\nlines\t\x01" };
  TwAdventure *adventure = tw_adventure_new ();

  tw_set_string (&adventure->title, names[g_rand_int_range (rand, 0, G_N_ELEMENTS (names))]);
  adventure->origin = g_rand_int_range (rand, 0, 2);
  for (int n_floors = g_rand_int_range (rand, 1, 5); n_floors > 0; n_floors--) {
    int width = g_rand_int_range (rand, 1, 12);
    int height = g_rand_int_range (rand, 1, 12);
    TwFloor *floor = tw_floor_new_blank (names[g_rand_int_range (rand, 0, G_N_ELEMENTS (names))], width, height);

    floor->wrap = g_rand_int_range (rand, 0, 2);
    for (int i = 0; i < width * height * TW_TILE_BYTES; i++)
      ((guint8 *) floor->tiles)[i] = g_rand_int_range (rand, 0, 256);
    g_ptr_array_add (adventure->floors, floor);
  }
  return adventure;
}

TwAdventure *
tw_test_parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tw_format_thinwall.read (bytes, &(TwFormatOptions){ 0 }, error);
}

GBytes *
tw_test_write (const TwFormat *format, const TwAdventure *adventure)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = format->write (adventure, &(TwFormatOptions){ 0 }, &error);

  g_assert_no_error (error);
  return bytes;
}

char *
tw_test_to_text (const TwAdventure *adventure)
{
  g_autoptr (GBytes) bytes = tw_test_write (&tw_format_thinwall, adventure);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

GBytes *
tw_test_read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *content;
  gsize size;

  g_file_get_contents (path, &content, &size, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (content, size);
}

guint32
tw_test_get_pixel (cairo_surface_t *picture, int x, int y)
{
  const guint8 *row = cairo_image_surface_get_data (picture) + y * cairo_image_surface_get_stride (picture);

  return ((const guint32 *) row)[x] | (cairo_image_surface_get_format (picture) == CAIRO_FORMAT_RGB24 ? 0xff000000 : 0);
}

static cairo_status_t
read_stream (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

/* Through cairo, so that the product's own codec is not its own judge. */
cairo_surface_t *
tw_test_decode_png (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  cairo_surface_t *picture = cairo_image_surface_create_from_png_stream (read_stream, stream);

  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
  return picture;
}

const TwTestRun *
tw_test_cli (const char *arguments)
{
  g_autofree char *program = g_shell_quote (g_getenv ("THINWALL_CLI"));
  g_autofree char *command = g_strdup_printf ("%s %s", program, arguments);
  g_autoptr (GError) error = NULL;
  int status;

  g_free (last_run.out);
  g_free (last_run.err);
  g_spawn_command_line_sync (command, &last_run.out, &last_run.err, &status, &error);
  g_assert_no_error (error);
  g_assert_true (WIFEXITED (status));
  last_run.status = WEXITSTATUS (status);
  return &last_run;
}

const TwTestRun *
tw_test_cli_expect (int status, const char *arguments)
{
  const TwTestRun *run = tw_test_cli (arguments);

  if (run->status != status)
    g_error ("%s: status %d: %s", arguments, run->status, run->err);
  return run;
}

void
tw_assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

void
tw_test_write_file (const char *path, const TwAdventure *adventure)
{
  g_autofree char *text = tw_test_to_text (adventure);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
tw_test_cancel_midway (double fraction, gpointer cancellable)
{
  if (fraction > 0.3)
    g_cancellable_cancel (cancellable);
}

const guint32 *
tw_test_get_same_band (G_GNUC_UNUSED int top, G_GNUC_UNUSED int height, gpointer pixels)
{
  return pixels;
}
