#include "formats/floors/micromouse.h"
#include "support/battle-support.h"
#include "support/event-support.h"
#include "support/foreign-support.h"

#define MAZE                                                                                                           \
  "o---o---o---o\n"                                                                                                    \
  "|     G     |\n"                                                                                                    \
  "o   o---o   o\n"                                                                                                    \
  "             \n"                                                                                                    \
  "o   o   o   o\n"                                                                                                    \
  "| S |       |\n"                                                                                                    \
  "o---o---o---o\n"

static void
assert_writes (const TwFormat *format, const TwAdventure *adventure, GBytes *expected)
{
  g_autoptr (GBytes) bytes = tw_test_write (format, adventure);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), g_bytes_get_data (expected, NULL),
                   g_bytes_get_size (expected));
}

static void
test_text_in_any_spelling (void)
{
  static const char *const styles[] = {
    "+-+-+-+\n|  G  |\n+ +-+ +\n+ + + +\n|s|   |\n+-+-+-+",
    "  +--+--+--+\r  |   G    |\r  +  +--+  +\r\r  +        +\r  |S |     |\r  +--+--+--+\r",
  };
  g_autoptr (TwAdventure) adventure = tw_test_read_text (&tw_format_text, MAZE, NULL);
  g_autoptr (GPtrArray) spellings = tw_test_respell (MAZE);
  g_autoptr (GBytes) clean = g_bytes_new_static (MAZE, strlen (MAZE));

  g_assert_cmpstr (tw_test_get_notes (), ==, "");
  tw_assert_floor (tw_adventure_get_floor (adventure, 0), "+---+---+---+\n"
                                                          "|           |\n"
                                                          "+   +---+   +\n"
                                                          "             \n"
                                                          "+   +   +   +\n"
                                                          "|   |       |\n"
                                                          "+---+---+---+\n");
  g_assert_cmpint (tw_adventure_find_entrance (adventure, AT (0, 2, 0)), ==, 0);
  g_assert_true (tw_micromouse_is_goal (adventure, AT (1, 0, 0)));
  assert_writes (&tw_format_text, adventure, clean);
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    g_ptr_array_add (spellings, g_bytes_new_static (styles[i], strlen (styles[i])));
  for (guint i = 0; i < spellings->len; i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (TwAdventure) same = tw_test_read_bytes (&tw_format_text, spellings->pdata[i], &error);

    g_assert_no_error (error);
    g_assert_true (tw_part_equal (same, adventure));
  }
}

static void
test_captions_are_left_out (void)
{
  static const char *const cases[][2] = {
    { MAZE "\nPractice maze for the spring meeting", "1 line of text" },
    { MAZE "one of two\n+ by Zoë\no-ring cup\n  0   1   2\n", "4 lines of text" },
    { "Open final\n----------\n" MAZE "2013", "3 lines of text" },
  };
  g_autoptr (TwAdventure) clean = tw_test_read_text (&tw_format_text, MAZE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TwAdventure) adventure = tw_test_read_text (&tw_format_text, cases[i][0], NULL);

    g_assert_true (tw_part_equal (adventure, clean));
    tw_assert_contains (tw_test_get_notes (), cases[i][1]);
  }
}

static void
test_maz_has_the_contests_start_and_goal (void)
{
  static const guint8 cells[256] = { 0 };
  g_autoptr (GBytes) bytes = g_bytes_new_static (cells, sizeof cells);
  g_autoptr (TwAdventure) adventure = tw_test_read_bytes (&tw_format_maz, bytes, NULL);

  g_assert_cmpint (tw_adventure_find_entrance (adventure, AT (0, 15, 0)), ==, 0);
  g_assert_cmpint (tw_adventure_get_entrance (adventure, 0)->facing, ==, TW_SIDE_NORTH);
  TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, 16, 16 }))
    g_assert_cmpint (tw_micromouse_is_goal (adventure, tw_location (at, 0)), ==,
                     (at.x == 7 || at.x == 8) && (at.y == 7 || at.y == 8));
  tw_test_write_file ("a.thinwall", adventure);
  g_assert_cmpstr (tw_test_cli ("convert a.thinwall b.maz")->err, ==, "");
  tw_adventure_add_entrance (adventure, AT (3, 3, 0), TW_SIDE_NORTH);
  tw_micromouse_add_goal (adventure, (TwPoint){ 6, 7 });
  tw_test_write_file ("a.thinwall", adventure);
  g_assert_cmpstr (tw_test_cli ("convert a.thinwall b.maz")->err, ==,
                   "1 tile lost its event.\n1 entrance was left out.\n");
}

static void
test_faults_are_named (void)
{
  static const char *const cases[][2] = {
    { " \n\n", "empty" },
    { "Dear diary", "line 1, column 1: this is not a maze" },
    { "once more\n", "this is not a maze" },
    { "Title\nx---o\n|   |\no---o\n|   |\no---o", "line 3, column 1: this is not a maze" },
    { "o---o\n|   |\no---o\n|   |\nCaption", "line 4, column 1: the maze does not end" },
    { "o---o\n|   |\n", "cut off" },
    { "o---o\n|   |\no--", "line 3, column 4: this line is shorter" },
    { "o---o\n|   |\no---o\n|   |\n", "line 4, column 1: the maze does not end" },
    { "o---o\n|   |\n|   |\no---o", "line 3, column 1: a line of posts" },
    { "o---o\n| | |\no---o", "line 2, column 3" },
    { "o---o\n|   |   |\no---o", "line 2, column 6: this line goes on" },
    { "o---o\n|   |\no- -o", "line 3, column 3: between two posts" },
    { "o---o\n| é|\no---o", "line 2, column 3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    tw_assert_refused (&tw_format_text, cases[i][0], cases[i][1]);
  tw_assert_refused (&tw_format_maz, "short", "this has 5; it may have been cut off");
  tw_assert_refused (&tw_format_maz, MAZE MAZE MAZE, "is a .txt file");
}

static void
test_maz_counts_from_the_south_west (void)
{
  guint8 cells[256] = { [0] = 1 | 8, [1] = 4, [2 * 16 + 15] = 2 | 0x10 };
  g_autoptr (GBytes) bytes = g_bytes_new_static (cells, sizeof cells);
  g_autoptr (TwAdventure) adventure = tw_test_read_bytes (&tw_format_maz, bytes, NULL);

  g_assert_true (tw_tile_equal (*tw_adventure_find_tile (adventure, AT (0, 15, 0)), tw_test_tile ("4100000000000000")));
  g_assert_true (tw_tile_equal (*tw_adventure_find_tile (adventure, AT (2, 0, 0)), tw_test_tile ("1000000000000000")));
  tw_assert_contains (tw_test_get_notes (), "a one-way edge.\n1 cell has bits that are not walls");
  cells[2 * 16 + 15] = 2;
  cells[3 * 16 + 15] = 8;
  assert_writes (&tw_format_maz, adventure, bytes);
}

static void
test_writing_says_what_is_lost (void)
{
  static const char expected[] = "o---o---o---o---o---o\n|       |   |   |   |\no---o---o---o---o---o\n";
  g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|.D1_.>._#| |.|", "");
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GBytes) text = g_bytes_new_static (expected, strlen (expected));

  tw_floor_set_edge (tw_adventure_edit_floor (adventure, 0), (TwPoint){ 1, 0 }, TW_SIDE_EAST, TW_EDGE_GRID);
  assert_writes (&tw_format_text, adventure, text);
  tw_test_put_bytes ("a.thinwall", saved = tw_test_write (&tw_format_thinwall, adventure));
  g_assert_cmpstr (
    tw_test_cli ("convert a.thinwall a.txt")->err, ==,
    "A micromouse maze has one floor: this is floor 1 of 2.\n1 door became an opening.\n"
    "1 grid became a wall.\n1 one-way edge became a wall.\n1 solid tile became a cell walled all round.\n"
    "1 tile lost its event.\n");
  g_assert_cmpstr (tw_test_cli ("convert a.thinwall a.txt --floor 2")->err, ==, "");
  tw_assert_contains (tw_test_cli ("convert a.thinwall a.maz")->err, "floor 1 is 5 × 1");
  g_assert_false (g_file_test ("a.maz", G_FILE_TEST_EXISTS));
}

static void
test_contest_pairs_agree (void)
{
  static const char *const names[] = { "Japan2013ef", "Japan2013eq", "apec2009",     "apec2010",
                                       "apec2011",    "apec2013",    "japan2012-ef", "japan2012-eq" };
  g_autofree char *folder = tw_test_find_shared ("micromouse");

  for (guint i = 0; folder && i < G_N_ELEMENTS (names); i++) {
    g_autofree char *maz_path = g_strdup_printf ("%s/%s.maz", folder, names[i]);
    g_autofree char *text_path = g_strdup_printf ("%s/%s.txt", folder, names[i]);
    g_autoptr (TwAdventure) from_maz = tw_test_load (maz_path, NULL), from_text = tw_test_load (text_path, NULL);
    g_autoptr (GBytes) maz = tw_test_read_file (maz_path), text = tw_test_read_file (text_path);

    assert_writes (&tw_format_text, from_text, text);
    assert_writes (&tw_format_maz, from_maz, maz);
    assert_writes (&tw_format_maz, from_text, maz);
  }
}

static void
test_published_routes (void)
{
  g_autofree char *folder = tw_test_find_shared ("micromouse");

  for (int i = 0; folder && i < 4; i++) {
    g_autofree char *command = g_strdup_printf ("route '%s/Japan2013e%s.%s' --from 0,15,1 --to 7,%d,1", folder,
                                                i % 2 ? "q" : "f", i / 2 ? "txt" : "maz", 7 + i % 2);

    g_assert_true (g_str_has_prefix (tw_test_cli (command)->out, i % 2 ? "52 steps" : "105 steps"));
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/micromouse/text-in-any-spelling", test_text_in_any_spelling);
  g_test_add_func ("/micromouse/captions-are-left-out", test_captions_are_left_out);
  g_test_add_func ("/micromouse/maz-has-the-contests-start-and-goal", test_maz_has_the_contests_start_and_goal);
  g_test_add_func ("/micromouse/faults-are-named", test_faults_are_named);
  g_test_add_func ("/micromouse/maz-counts-from-the-south-west", test_maz_counts_from_the_south_west);
  g_test_add_func ("/micromouse/writing-says-what-is-lost", test_writing_says_what_is_lost);
  g_test_add_func ("/micromouse/contest-pairs-agree", test_contest_pairs_agree);
  g_test_add_func ("/micromouse/published-routes", test_published_routes);
  return tw_test_run ();
}
