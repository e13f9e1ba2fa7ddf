#include "support/battle-support.h"

#include "analysis/placement.h"
#include "model/hex.h"
#include "model/size-limits.h"

static TwAdventure *
make_hostile (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  TwAdventure *adventure = tw_test_random_battles (rand, 2);
  g_autofree char *filler = g_strnfill (200, 'x');
  g_autofree char *name = g_strconcat ("*/ oops /*/ ?\?/\n#error\r BYTE >FF \\\n地下 %s ", filler, "\\", NULL);

  tw_set_string (&tw_adventure_edit_set (adventure, 0)->name, "9 é*/\n?\?/");
  tw_set_string (&tw_test_edit_map (adventure, 0)->name, name);
  return adventure;
}

static char *export(const TwFormat *format, const TwAdventure *adventure)
{
  g_autoptr (GBytes) bytes = tw_test_write (format, adventure);
  char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_true (g_str_is_ascii (text));
  return text;
}

static void
assert_holds_all (const TwAdventure *adventure, const guint8 *data, gsize size)
{
  GByteArray *all = g_bytes_unref_to_array (tw_test_write (&tw_format_records, adventure));
  g_autoptr (GBytes) formations = tw_test_write (&tw_format_formations, adventure);

  g_byte_array_append (all, g_bytes_get_data (formations, NULL), g_bytes_get_size (formations));
  g_byte_array_append (all, tw_sines, TW_N_SINES);
  g_assert_cmpmem (data, size, all->data, all->len);
  g_byte_array_unref (all);
}

static void
run (const char *command)
{
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
test_c_compiles (void)
{
  g_autoptr (TwAdventure) adventure = make_hostile ();
  g_autofree char *header = export(&tw_format_c, adventure);
  g_autofree char *compiler = g_find_program_in_path ("cc");
  g_autoptr (GBytes) dump = NULL;

  if (!compiler) {
    g_test_skip ("there is no cc");
    return;
  }
  g_file_set_contents ("maps.h", header, -1, NULL);
  g_file_set_contents ("dump.c",
                       "#include <stdio.h>\n#include \"maps.h\"\n#include \"maps.h\"\n"
                       "#define PUT(a) fwrite (a, 1, sizeof a, f)\n"
                       "int main (void) { FILE *f = fopen (\"dump.bin\", \"wb\");\n"
                       "PUT (bm_9_e_records); PUT (bm_9_e_formations); PUT (bm_9_e_sine); return fclose (f); }\n",
                       -1, NULL);
  run ("cc -std=c89 -pedantic -Wall -Wextra -Werror dump.c -o dump");
  run ("./dump");
  dump = tw_test_read_file ("dump.bin");
  assert_holds_all (adventure, g_bytes_get_data (dump, NULL), g_bytes_get_size (dump));
}

static void
test_asm (void)
{
  g_autoptr (TwAdventure) adventure = make_hostile ();
  g_autofree char *text = export(&tw_format_asm, adventure);
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (char **line = lines; *line; line++) {
    g_assert_cmpuint (strlen (*line), <=, 80);
    if (!**line || **line == '*')
      continue;
    g_assert_true (g_regex_match_simple ("^[A-Z0-9 ]{6} (EVEN|BYTE >[0-9A-F]{2}(,>[0-9A-F]{2})*)$", *line, 0, 0));
    for (const char *at = strchr (*line, '>'); at; at = strchr (at + 1, '>')) {
      guint8 byte;

      tw_hex_decode (at + 1, &byte, 1);
      g_byte_array_append (bytes, &byte, 1);
    }
  }
  tw_assert_contains (text, "\nBM0001 BYTE >");
  assert_holds_all (adventure, bytes->data, bytes->len);
}

static void
test_last_label (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_battle_adventure (TW_MAX_BATTLEMAPS);
  g_autoptr (GBytes) bytes = tw_format_asm.write (adventure, &(TwFormatOptions){ .map = TW_MAX_BATTLEMAPS }, NULL);

  tw_assert_contains (g_bytes_get_data (bytes, NULL), "\nB10000 BYTE");
  tw_assert_contains (g_bytes_get_data (bytes, NULL), "\nF10000 BYTE");
  g_assert_false (tw_adventure_check_battlemaps (adventure, 1, NULL));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/source-code/c-compiles", test_c_compiles);
  g_test_add_func ("/source-code/asm", test_asm);
  g_test_add_func ("/source-code/last-label", test_last_label);
  return tw_test_run ();
}
