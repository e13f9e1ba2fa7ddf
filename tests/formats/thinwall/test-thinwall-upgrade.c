#include "support/support.h"

static void
put_version_1 (const char *members)
{
  g_autofree char *text = g_strdup_printf ("{'format': 'thinwall', 'version': 1, %s}", members);

  g_assert_true (g_file_set_contents ("old.thinwall", g_strdelimit (text, "'", '"'), -1, NULL));
}

static void
test_own_keys_are_kept_aside (void)
{
  static const char *const kept[] = {
    "\"__keys\": 7",
    "\"_keys\": 8",
    "\"_gates\": null",
    "\"_tables\": 1",
    "\"_width\": 11",
    "\"when\": \"use\", \"__once\": true}",
    "\"when\": \"enter\", \"_once\": 2}",
    "{\"do\": \"give\", \"key\": \"a\", \"_count\": 3}, {\"do\": \"chest\", \"count\": 4}], \"__once\": \"daily\"}",
  };
  g_autoptr (GBytes) saved = NULL;

  put_version_1 ("'keys': 7, '_keys': 8, 'gates': null, 'tables': 1, 'battlemap_sets': [{'width': 11}],"
                 "'event_scope': 'floor', 'floors': [{'rows': ['0000000000000000'], 'events': [{'rules': ["
                 "{'when': 'use', 'once': true}, {'_once': 2},"
                 "{'once': 'daily', 'else': [{'do': 'give', 'key': 'a', 'count': 3}, {'do': 'chest', 'count': 4}]}"
                 "]}]}]");
  g_assert_cmpstr (tw_test_cli_expect (0, "convert old.thinwall new.thinwall")->err, ==,
                   "The file’s own “keys” is kept as “__keys” (1 place), since version 2 takes that name.\n"
                   "The file’s own “gates” is kept as “_gates” (1 place), since version 2 takes that name.\n"
                   "The file’s own “tables” is kept as “_tables” (1 place), since version 2 takes that name.\n"
                   "The file’s own “once” is kept as “__once” (2 places), since version 2 takes that name.\n"
                   "The file’s own “count” is kept as “_count” (1 place), since version 2 takes that name.\n"
                   "The file’s own “width” is kept as “_width” (1 place), since version 2 takes that name.\n"
                   "If the file was written for version 2, change its “version” to 2 and open it again.\n");
  saved = tw_test_read_file ("new.thinwall");
  for (guint i = 0; i < G_N_ELEMENTS (kept); i++)
    tw_assert_contains (g_bytes_get_data (saved, NULL), kept[i]);
  g_assert_null (strstr (tw_test_cli ("check old.thinwall")->out, "misspelt-key"));
  g_assert_cmpstr (tw_test_cli_expect (0, "info new.thinwall")->err, ==, "");
}

static void
test_a_wrong_version_is_named (void)
{
  static const char *const faults[][2] = {
    { "'gates': [], 'events': [{'rules': [{}, {'needs': ['a', 'b']}]}]",
      "entry 1 of “events”: entry 2 of “rules”: in version 1, “needs” is the name of one key" },
    { "'events': [{'rules': [{'needs': {'key': 'a'}}]}]", "change the file’s “version” to 2" },
    { "'floors': [{'events': [{'rules': [{'else': [{'do': 'take'}]}]}]}]",
      "entry 1 of “else”: version 1 has no action “take”; change the file’s “version” to 2" },
    { "'events': [{'rules': [{'then': [{'do': 'win'}]}]}]", "version 1 has no action “win”" },
    { "'events': [3, {'rules': 3}]", "entry 1 of “events”: this must be an object" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++) {
    const TwTestRun *run;

    put_version_1 (faults[i][0]);
    run = tw_test_cli_expect (2, "info old.thinwall");
    tw_assert_contains (run->err, faults[i][1]);
  }
}

/* The sums are of what Thinwall wrote while its files were of version 1. */
static void
test_exports_are_unchanged (void)
{
  static const char *const sums[][2] = {
    { "tiles", "1f987ae34989de59144d3366678fabb4c663a80bc07a509a7d80e91b46aaa77d" },
    { "c", "7352ec634e8949bba5ef76c7ea7d8d1b85f889b2c7eccb5420ee24a83bee1c02" },
    { "asm", "dd314a70c24468082e3f7566660abb3b6003c321a58e457fef875cc888c8559c" },
    { "records", "77b6089506c7daa54a192efcb7c06425bddd9948c0343b51b3e6e3bcfb32d88d" },
    { "formations", "02f136bac68b73ce95085b81991a30466886e2a1de1fb03dcf66dcf62f8fe315" },
    { "text", "6f3f208f2f059f7763ff690b08c67cb1fefea2fec95e9ac005017d2e74613164" },
  };
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "data", "version-1.thinwall", NULL);
  g_autoptr (GBytes) bytes = tw_test_read_file (path);
  g_autoptr (TwAdventure) old = tw_test_parse (g_bytes_get_data (bytes, NULL), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (sums); i++) {
    g_autoptr (GBytes) exported = tw_test_write (tw_format_find (sums[i][0]), old);

    tw_assert_text (g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, exported), sums[i][1]);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/thinwall-upgrade/own-keys-are-kept-aside", test_own_keys_are_kept_aside);
  g_test_add_func ("/thinwall-upgrade/a-wrong-version-is-named", test_a_wrong_version_is_named);
  g_test_add_func ("/thinwall-upgrade/exports-are-unchanged", test_exports_are_unchanged);
  return tw_test_run ();
}
