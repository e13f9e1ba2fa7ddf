/* What the tests share: floors as ASCII maps, seeded adventures, files and the command line. */

#pragma once

#include "base/error.h"
#include "formats/registry.h"

#include <cairo.h>

/* Starts GLib's test framework in a fresh temporary folder, which tw_test_run removes. */
void tw_test_init (int *argc, char ***argv);
int tw_test_run (void);

/* A tile is three characters wide between posts, and ### if solid:
 *
 *     +---+-D-+
 *     |   :###|     | and - wall, : grid, D door
 *     +-v-+---+     > < v ^ a wall that can be passed in that direction, ? any other disagreement
 */
TwFloor *tw_test_floor (const char *map);
char *tw_test_draw_floor (const TwFloor *floor);

#define tw_assert_floor(floor, map)                                                                                    \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    g_autofree char *drawn = tw_test_draw_floor (floor);                                                               \
    if (!g_str_equal (drawn, map))                                                                                     \
      g_printerr ("Expected:\n%sGot:\n%s", map, drawn);                                                                \
    g_assert_cmpstr (drawn, ==, map);                                                                                  \
  }                                                                                                                    \
  G_STMT_END

#define tw_assert_contains(text, part)                                                                                 \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    if (!strstr (text, part))                                                                                          \
      g_assert_cmpstr (text, ==, part);                                                                                \
  }                                                                                                                    \
  G_STMT_END

/* Frees `text`. */
void tw_assert_text (char *text, const char *expected);

TwTile tw_test_tile (const char *hex);

/* An adventure of one floor, from an ASCII map. */
TwAdventure *tw_test_adventure (const char *map);

/* A few small floors in which every bit is random. */
TwAdventure *tw_test_random_adventure (GRand *rand);

TwAdventure *tw_test_parse (const char *text, GError **error);
GBytes *tw_test_write (const TwFormat *format, const TwAdventure *adventure);
char *tw_test_to_text (const TwAdventure *adventure);
void tw_test_write_file (const char *path, const TwAdventure *adventure);

/* For a format's `progress`. */
void tw_test_cancel_midway (double fraction, gpointer cancellable);

/* For tw_png_encode: every band of rows is the same pixels. */
const guint32 *tw_test_get_same_band (int top, int height, gpointer pixels);

GBytes *tw_test_read_file (const char *path);
guint32 tw_test_get_pixel (cairo_surface_t *picture, int x, int y);
cairo_surface_t *tw_test_decode_png (GBytes *bytes);

typedef struct {
  int status;
  char *out, *err;
} TwTestRun;

/* Runs thinwall-cli with arguments split as a shell would. The result lasts until the next call. */
const TwTestRun *tw_test_cli (const char *arguments);

/* The same, for a run that must end with that status. */
const TwTestRun *tw_test_cli_expect (int status, const char *arguments);
