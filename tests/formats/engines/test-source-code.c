#include "support/battle-support.h"
#include "support/event-support.h"

#include "analysis/tiles/placement.h"
#include "base/hex.h"
#include "base/size-limits.h"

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

static gboolean
lacks_compiler (void)
{
  g_autofree char *compiler = g_find_program_in_path ("cc");

  if (!compiler)
    g_test_skip ("there is no cc");
  return !compiler;
}

static void
test_c_compiles (void)
{
  g_autoptr (TwAdventure) adventure = make_hostile ();
  g_autofree char *header = export(&tw_format_c, adventure);
  g_autoptr (GBytes) dump = NULL;

  if (lacks_compiler ())
    return;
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

/* Prints every rule and gate of the header, following each index. */
static const char quest_printer[] =
  "#include <stdio.h>\n#include \"quest.h\"\n"
  "static void lock (long at, long n) {\n"
  "  const struct tw_condition *c = tw_conditions + at;\n"
  "  for (; n--; c++)\n"
  "    if (c->kind == TW_IF_KEY) printf (\"<%s %d-%d>\", tw_keys[c->key_index].name, c->min, c->max);\n"
  "    else { printf (c->kind == TW_IF_ANY ? \"any(\" : \"all(\"); lock (c->first_condition, c->n_conditions);\n"
  "           printf (\")\"); } }\n"
  "static void branch (long at, long n) {\n"
  "  const struct tw_action *a = tw_actions + at;\n"
  "  for (; n--; a++) {\n"
  "    const struct tw_choice *c = tw_choices + a->first_choice, *end = c + a->n_choices;\n"
  "    printf (\" %d%s\", a->kind, a->typed ? \"t\" : \"\");\n"
  "    if (a->key_index >= 0) printf (\":%s*%d\", tw_keys[a->key_index].name, a->amount);\n"
  "    for (; c < end; c++) { printf (\"[%s\", c->text); lock (c->first_condition, c->n_conditions);\n"
  "                           branch (c->first_action, c->n_actions); printf (\"]\"); } } }\n"
  "int main (void) {\n"
  "  const struct tw_rule *r; const struct tw_gate *g; const struct tw_key *k;\n"
  "  if (!freopen (\"quest.txt\", \"w\", stdout)) return 1;\n"
  "  for (r = tw_rules; r < tw_rules + TW_N_RULES; r++) {\n"
  "    printf (\"%s\", r->once ? \"once\" : \"rule\"); lock (r->first_condition, r->n_conditions);\n"
  "    branch (r->first_action, r->n_then + r->n_else); puts (\"\"); }\n"
  "  for (g = tw_gates; g < tw_gates + TW_N_GATES; g++) {\n"
  "    printf (\"gate %ld,%ld,%ld %d %d %s\", g->x, g->y, g->floor, g->side, g->hidden,\n"
  "            g->spends < 0 ? \"-\" : tw_keys[g->spends].name);\n"
  "    lock (g->first_condition, g->n_conditions); puts (\"\"); }\n"
  "  for (k = tw_keys; k < tw_keys + TW_N_KEYS; k++) printf (\"%s %d/%d %d;\", k->name, k->start, k->max, k->fixed);\n"
  "  return TW_MAZE_LAYOUT != 2 || TW_DO_WIN != 18; }\n";

static void
test_c_holds_a_quest (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "version-2.thinwall", NULL);
  g_autoptr (GBytes) file = tw_test_read_file (path);
  g_autoptr (GString) text = g_string_new (g_bytes_get_data (file, NULL));
  g_autoptr (TwAdventure) adventure = NULL;
  g_autoptr (GBytes) printed = NULL;
  g_autofree char *header = NULL;

  if (lacks_compiler ())
    return;
  g_string_replace (text, "piano", "\\\"*/?\?/é\\\\", 0);
  g_string_replace (text, "password", "%n\\\"", 0);
  adventure = tw_test_parse (text->str, NULL);
  header = export(&tw_format_c, adventure);
  g_file_set_contents ("quest.h", header, -1, NULL);
  g_file_set_contents ("quest.c", quest_printer, -1, NULL);
  run ("cc -std=c89 -pedantic -Wall -Wextra -Werror quest.c -o quest");
  run ("./quest");
  printed = tw_test_read_file ("quest.txt");
  g_assert_cmpstr (g_bytes_get_data (printed, NULL), ==,
                   "once 8:coin*3 8:small key*1\n"
                   "rule 16:lever*0\n"
                   "rule<paid 0-0> 17[Yes<coin 4-255> 14:coin*4 15:paid*1][No] 0\n"
                   "rule<paid 1-255> 2\n"
                   "rule 2\n"
                   "rule 17[Yes 17t[\"*/?\?/é\\ 8:%n\"*1] 0]\n"
                   "rule 18\n"
                   "gate 2,0,1 1 0 small key<small key 1-255>\n"
                   "gate 4,0,1 3 0 -<lever 1-255><dial 0-0>\n"
                   "gate 0,0,2 1 0 -any(<%n\" 1-255>all(<lantern 1-255><coin 8-9>))\n"
                   "gate 1,0,2 1 1 -\n"
                   "%n\" 0/1 0;coin 2/9 0;dial 0/3 0;lantern 1/1 1;lever 0/1 0;paid 0/1 0;small key 0/3 0;");
}

static void
test_c_grows_only_for_what_is_new (void)
{
  static const char *const quests[] = {
    EVENTS (GIVE ("a") "," LOCK ("east", "a")),
    "'keys': [{'name': 'a', 'start': 1}]",
    "'gates': [{'side': 'east'}]",
    EVENTS ("{'rules': [{'once': true}]}"),
    EVENTS ("{'rules': [{'needs': ['a', 'b']}]}"),
    EVENTS ("{'rules': [{'needs': {'key': 'a', 'max': 0}}]}"),
    EVENTS (ON_ENTER ("{'do': 'give', 'key': 'a', 'count': 2}")),
    EVENTS (ON_ENTER ("{'do': 'take', 'key': 'a'}")),
  };

  for (guint i = 0; i < G_N_ELEMENTS (quests); i++) {
    g_autoptr (TwAdventure) adventure = tw_test_dungeon ("|1D2|", quests[i]);
    g_autofree char *header = export(&tw_format_c, adventure);

    g_assert_cmpint (strstr (header, "#define TW_MAZE_LAYOUT 2\n") != NULL, ==, i > 0);
  }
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

/* A floor, and a set of two maps for each name. Every tile of a set is its index. */
static TwAdventure *
make_sets (const char *const *names, int count)
{
  TwAdventure *adventure = tw_adventure_new_maze ((TwMazeSize){ 2, 2, 2 }, TW_GROUND_OPEN, NULL);

  for (int i = 0; i < count; i++) {
    TwBattlemapSet *set = tw_battlemap_set_new (names ? names[i] : "Cave", TW_ART_DUNGEON);

    for (int number = 0; number < 2; number++) {
      TwBattlemap *map = tw_battlemap_new ("", TW_DEFAULT_SHAPE);

      memset (map->tiles, i, tw_shape_count_tiles (map->shape));
      g_ptr_array_add (set->maps, map);
    }
    g_ptr_array_add (adventure->battlemap_sets, set);
  }
  return adventure;
}

static char *
export_with (const TwFormat *format, const TwAdventure *adventure, TwFormatOptions options)
{
  g_autoptr (GBytes) bytes = format->write (adventure, &options, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_sets_share_a_program (void)
{
  static const char *const names[] = { "森",   "洞窟",  "Dungeon of doom, level 1", "Dungeon of doom, level 2", "Cave",
                                       "cave", "Cave 6" };
  static const char *const prefixes[] = { "maps", "maps_2",  "dungeon_of_doom", "dungeon_of_doom_4",
                                          "cave", "cave_13", "cave_6" };
  g_autoptr (TwAdventure) adventure = make_sets (names, G_N_ELEMENTS (names));
  g_autoptr (GString) program = g_string_new (NULL), sum = g_string_new (NULL);

  if (lacks_compiler ())
    return;
  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++) {
    g_autofree char *header = export_with (&tw_format_c, adventure, (TwFormatOptions){ .set_number = i + 1 });

    g_string_append (program, header);
    g_string_append_printf (sum, " || bm_%s_records[1][9] != %d", prefixes[i], 128 + i);
  }
  g_string_append_printf (program, "int main (void) { return TW_N_FLOORS != 2%s; }\n", sum->str);
  g_file_set_contents ("all.c", program->str, -1, NULL);
  run ("cc -std=c89 -pedantic-errors all.c -o all");
  run ("./all");
}

/* Two maps of one set, or two floors, have the same names. */
static void
test_a_clash_stops_the_compiler (void)
{
  g_autoptr (TwAdventure) adventure = make_sets (NULL, 1);

  for (int floors = FALSE; floors <= TRUE && !lacks_compiler (); floors++) {
    g_autofree char *first = export_with (&tw_format_c, adventure, (TwFormatOptions){ .map = 1, .floor = 1 });
    g_autofree char *second =
      export_with (&tw_format_c, adventure, (TwFormatOptions){ .map = 2 - floors, .floor = 1 + floors });
    g_autofree char *both = g_strconcat (first, second, NULL), *complaint = NULL;

    g_file_set_contents ("both.c", both, -1, NULL);
    g_assert_true (g_spawn_command_line_sync ("cc -c both.c", NULL, &complaint, NULL, NULL));
    tw_assert_contains (complaint,
                        floors ? "guard TW_MAZE_H has the same names" : "guard BM_CAVE_H has the same names");
  }
}

static void
test_sets_share_no_label_or_disk_name (void)
{
  g_autoptr (TwAdventure) adventure = make_sets (NULL, 40);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 1; i <= 40; i++) {
    g_autofree char *text = export_with (&tw_format_asm, adventure, (TwFormatOptions){ .set_number = i });
    g_autoptr (GBytes) file = tw_format_tifiles.write (adventure, &(TwFormatOptions){ .set_number = i }, NULL);
    g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

    g_hash_table_add (taken, g_strndup ((const char *) g_bytes_get_data (file, NULL) + 16, 10));
    for (char **line = lines; *line; line++) {
      if (g_ascii_isalpha (**line)) {
        g_assert_cmpuint (strcspn (*line, " "), <=, 6);
        g_hash_table_add (taken, g_strndup (*line, strcspn (*line, " ")));
      }
    }
  }
  g_assert_cmpuint (g_hash_table_size (taken), ==, 240);
  for (const char *const *label = (const char *const[]){ "BM0001", "SINE", "B20001", "F20002", "SINE2", "BZ0001",
                                                         "C00069", "G00070", "T00069", NULL };
       *label; label++)
    g_assert_true (g_hash_table_contains (taken, *label));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/source-code/c-compiles", test_c_compiles);
  g_test_add_func ("/source-code/c-holds-a-quest", test_c_holds_a_quest);
  g_test_add_func ("/source-code/c-grows-only-for-what-is-new", test_c_grows_only_for_what_is_new);
  g_test_add_func ("/source-code/asm", test_asm);
  g_test_add_func ("/source-code/last-label", test_last_label);
  g_test_add_func ("/source-code/sets-share-a-program", test_sets_share_a_program);
  g_test_add_func ("/source-code/a-clash-stops-the-compiler", test_a_clash_stops_the_compiler);
  g_test_add_func ("/source-code/sets-share-no-label-or-disk-name", test_sets_share_no_label_or_disk_name);
  return tw_test_run ();
}
