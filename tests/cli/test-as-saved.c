/* Files as people really save them, read where the decimal sign is a comma. */

#include "support/support.h"

#include "base/text.h"

#include <glib/gstdio.h>
#include <locale.h>

#define CLEAN                                                                                                          \
  "{\n\"format\": \"thinwall\", \"version\": 1, \"title\": \"Été 🗝\", \"share\": 0.25,\n"                         \
  "\"entrances\": [{\"x\": 1, \"y\": 0, \"floor\": 1}],\n\"floors\": [{\"rows\": [\"75ab000000000000 "                 \
  "57ef000000000000\"]}]\n}\n"

static char *
convert (const char *path, const char *text, gssize size, const char *extension)
{
  g_autofree char *output = g_strconcat ("é out", extension, NULL);
  g_autofree char *arguments = g_strdup_printf ("convert '%s' '%s'", path, output);
  char *written = NULL;

  g_assert_true (g_file_set_contents (path, text, size, NULL));
  g_assert_cmpint (tw_test_cli (arguments)->status, ==, 0);
  g_assert_true (g_file_get_contents (output, &written, NULL, NULL));
  return written;
}

static void
use_decimal_comma (void)
{
  g_autofree char *here = g_get_current_dir ();
  int status;

  g_assert_true (g_spawn_command_line_sync ("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  g_setenv ("LOCPATH", here, TRUE);
  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
  g_assert_nonnull (setlocale (LC_NUMERIC, ""));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  setlocale (LC_NUMERIC, "C");
}

static void
test_every_slip_at_once (void)
{
  static const char *const extensions[] = { ".THINWALL", ".Svg", ".UVTT", ".H" };
  static const char *const slips[][2] = {
    { "\n", " \r\n" }, { "ab", "AB" }, { "ef", "Ef" }, { ": 1,", ": 1.0," }, { "0.25", "25E-2" },
  };
  g_autoptr (GString) text = g_string_new ("\xef\xbb\xbf" CLEAN);
  g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *wide = NULL;
  gsize size;

  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    g_assert_cmpuint (g_string_replace (text, slips[i][0], slips[i][1], 0), >, 0);
  wide = g_convert (text->str, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
    g_ptr_array_add (expected, convert ("clean.thinwall", CLEAN, -1, extensions[i]));
  tw_assert_contains ((const char *) expected->pdata[0], "\"share\": 0.25");

  use_decimal_comma ();
  g_mkdir ("Mes donjons à moi", 0700);
  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++) {
    g_autofree char *narrow = convert ("Mes donjons à moi/Crème brûlée.ThinWall", text->str, -1, extensions[i]);
    g_autofree char *notepad = convert ("Mes donjons à moi/鍵.THINWALL", wide, (gssize) size, extensions[i]);

    g_assert_cmpstr (narrow, ==, expected->pdata[i]);
    g_assert_cmpstr (notepad, ==, expected->pdata[i]);
  }
}

/* Between them, the fuzzer's seeds have every key that takes a number. */
static void
test_whole_numbers_with_a_point (void)
{
  g_autoptr (GRegex) whole =
    g_regex_new ("(?<=: |, |\\[)(?<!\"mine\": \\[|\"values\": \\[)-?\\d+(?=[],}])", 0, 0, NULL);

  for (int i = 0; i < 2; i++) {
    g_autoptr (GBytes) bytes = tw_test_read_file (
      g_test_get_filename (G_TEST_DIST, "fuzz/seeds/thinwall", i ? "maze.thinwall" : "battlemap.thinwall", NULL));
    const char *clean = g_bytes_get_data (bytes, NULL);
    g_autofree char *pointed = g_regex_replace (whole, clean, -1, 0, "\\g<0>.0", 0, NULL);
    g_autofree char *expected = convert ("clean.thinwall", clean, -1, ".thinwall");
    g_autofree char *found = convert ("pointed.thinwall", pointed, -1, ".thinwall");

    g_assert_cmpuint (strlen (pointed), >, strlen (clean) + 30);
    g_assert_cmpstr (found, ==, expected);
  }
}

static void
test_merge_conflicts (void)
{
  static const char *const files[][2] = {
    { "a.thinwall", "{\n\"format\": \"thinwall\", \"version\": 1,\n" },
    { "a.tmj", "{\n\"type\": \"map\",\n" },
    { "a.tmx", "<?xml version=\"1.0\"?>\r\n<map>\r\n" },
    { "a.txt", "o---o\n|   |\n" },
  };
  static const char *const conflicts[] = { "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> theirs\n", ">>>>>>> theirs" };

  for (guint i = 0; i < G_N_ELEMENTS (files) * G_N_ELEMENTS (conflicts); i++) {
    g_autofree char *text = g_strconcat (files[i / 2][1], conflicts[i % 2], NULL);
    g_autofree char *arguments = g_strconcat ("info ", files[i / 2][0], NULL);

    g_assert_true (g_file_set_contents (files[i / 2][0], text, -1, NULL));
    tw_assert_contains (tw_test_cli_expect (2, arguments)->err, "line 3, column 1: this marks a merge conflict");
  }
}

static void
test_damaged_text (void)
{
  static const struct {
    const char *bytes;
    gsize size;
    const char *message;
  } cases[] = {
    { "\xff\xfe{\0}", 5, "UTF-16 text, but is damaged" },
    { "\xff\xfe{\0\x3d\xd8", 6, "UTF-16 text, but is damaged" },
    { "\xfe\xff\xdd\xdd\0{", 6, "UTF-16 text, but is damaged" },
    { "{\0}\0", 4, "line 1, column 2: this is not UTF-8" },
    { "\xff\xfe", 2, "the file is empty" },
    { "\xef\xbb\xbf", 3, "the file is empty" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new (cases[i].bytes, cases[i].size);
    g_autoptr (GError) error = NULL;

    g_assert_null (tw_text_decode (bytes, &error));
    tw_assert_contains (error->message, cases[i].message);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/as-saved/every-slip-at-once", test_every_slip_at_once);
  g_test_add_func ("/as-saved/whole-numbers-with-a-point", test_whole_numbers_with_a_point);
  g_test_add_func ("/as-saved/merge-conflicts", test_merge_conflicts);
  g_test_add_func ("/as-saved/damaged-text", test_damaged_text);
  return tw_test_run ();
}
