/* Standard input and output, under each of their names, and JSON files told apart by their keys. */

#include "formats/registry.h"
#include "support/battle-support.h"
#include "support/foreign-support.h"

#include <sys/wait.h>

/* Runs a shell script, in which `tw` is thinwall-cli, and returns all that it printed. */
static char *
run (int expected, const char *script)
{
  g_autofree char *whole = g_strconcat ("exec 2>&1; set -e; tw() { \"$THINWALL_CLI\" \"$@\"; }; ", script, NULL);
  char *out;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char *[]){ "sh", "-c", whole, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out,
                               NULL, &status, NULL));
  if (!WIFEXITED (status) || WEXITSTATUS (status) != expected)
    g_error ("%s: status %d: %s", script, WEXITSTATUS (status), out);
  return out;
}

static void
expect (int status, const char *script, const char *part)
{
  g_autofree char *out = run (status, script);

  tw_assert_contains (out, part);
}

static void
test_a_log_is_added_to (void)
{
  static const char *const names[] = {
    "-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "/proc/thread-self/fd/1", "/dev/fd/7 7>&1", "link", "folder/1",
  };

  expect (0, "ln -s /dev/stdout link; ln -s /dev/fd folder; tw new one.thinwall --size 1x1x1", "");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *script =
      g_strdup_printf ("go() { tw convert one.thinwall --out-format thinwall %s; }; echo old >log; go >>log; "
                       "{ echo old; cat one.thinwall; } | cmp - log; "
                       "{ echo head; go; echo foot; } >log; { echo head; cat one.thinwall; echo foot; } | cmp - log; "
                       "go | cmp - one.thinwall; test ! -e ./-",
                       names[i]);

    tw_assert_text (run (0, script), "");
  }
  tw_assert_text (run (0, "echo old >log; exec 7>>log; tw new /proc/$$/fd/7 --size 1x1x1; "
                          "{ echo old; cat one.thinwall; } | cmp - log"),
                  "");
}

static void
test_every_command_takes_a_dash (void)
{
  /* %s is the output, which must hold the same as a file does. */
  static const char *const writers[] = {
    "new %s",
    "generate %s --seed 3",
    "convert $maze %s --out-format png",
    "view $maze %s --at 0,0,1 --facing east",
    "fit $battle %s --bytes 128 --out-format records",
  };
  static const char *const readers[] = {
    "info $maze",
    "check $maze",
    "route $maze --from 0,0,1 --to 3,3,1",
    "place $battle --party 2 --enemies 2",
  };

  expect (0, "tw generate maze.thinwall --size 4x4x1", "");
  for (guint i = 0; i < G_N_ELEMENTS (writers) + G_N_ELEMENTS (readers); i++) {
    gboolean writes = i < G_N_ELEMENTS (writers);
    const char *command = writes ? writers[i] : readers[i - G_N_ELEMENTS (writers)];
    g_autoptr (GString) named = g_string_new (command), piped = g_string_new (command);
    g_autofree char *script = NULL;

    g_string_replace (named, "%s", "named", 0);
    g_string_replace (piped, "%s", "-", 0);
    script = g_strdup_printf ("maze=maze.thinwall battle=battle.thinwall; tw %s >%s; maze=- battle=-; "
                              "cat %s.thinwall | tw %s >piped; test -s piped; cmp named piped; test ! -e ./-",
                              named->str, writes ? "report" : "named", strstr (command, "$battle") ? "battle" : "maze",
                              piped->str);
    g_free (run (0, script));
  }
  expect (0, "tw new ./- --size 2x3x1; tw info ./- </dev/null; rm ./-", "2 × 3");
  expect (0, "{ echo skipped; cat maze.thinwall; } >two; { read -r line; tw info -; } <two", "4 × 4");
}

static void
test_refusals (void)
{
  expect (2, "tw convert battle.thinwall -", "give the format for standard output with --out-format");
  expect (2, "tw fit battle.thinwall - --bytes 128 --out-format records --json", "must go to a file");
  expect (2, "tw info - </dev/null", "stdin: the file is empty");
  expect (2, "tw new - >/dev/full", "No space left");
  expect (2, "tw convert battle.thinwall - --out-format png >>battle.thinwall", "adventure’s own file");
  expect (2, "tw convert - battle.thinwall --out-format png <battle.thinwall", "adventure’s own file");
  expect (2, "tw fit battle.thinwall battle.thinwall --bytes 128 --out-format png", "adventure’s own file");
  expect (2, "tw new bare; tw view bare bare --at 0,0,1 --facing east", "adventure’s own file");
}

static void
test_a_piped_map_holds_its_picture (void)
{
  expect (0,
          "mkdir empty; cd empty; tw convert ../battle.thinwall - --out-format tmx >a.tmx; test \"$(ls -A)\" = a.tmx; "
          "test \"$(grep -c source= a.tmx)\" = 0; tw convert ../battle.thinwall - --out-format tmx | cmp - a.tmx; "
          "tw convert a.tmx - --out-format thinwall | cmp - ../battle.thinwall",
          "");
  expect (2, "tw convert battle.thinwall - --out-format tmj", "use the “tmx” format");
}

static void
test_json_goes_by_its_keys (void)
{
  g_autoptr (GBytes) map = NULL;
  g_autoptr (GPtrArray) spellings = NULL;
  g_autoptr (GFile) file = g_file_new_for_path ("map.JSON");

  expect (0, "tw convert battle.thinwall map.json --out-format tmj", "keep it beside the map");
  tw_assert_text (run (0, "tw convert map.json - --out-format thinwall | cmp - battle.thinwall; "
                          "cat map.json | tw convert - - --out-format thinwall | cmp - battle.thinwall"),
                  "");
  map = tw_test_read_file ("map.json");
  spellings = tw_test_respell (g_bytes_get_data (map, NULL));
  for (guint i = 0; i < spellings->len; i++) {
    tw_test_put_bytes ("map.JSON", spellings->pdata[i]);
    g_assert_true (tw_format_for_reading (file) == &tw_format_tmj);
  }

  tw_test_put_file ("map.JSON", "{\"layers\": [], \"tilewidth\": 8, \"version\": 1, \"format\": \"thinwall\"}");
  g_assert_true (tw_format_for_reading (file) == &tw_format_thinwall);
  expect (0, "tw info map.JSON", "0 floors");
  tw_test_put_file ("map.JSON", "{\"inner\": {\"layers\": [], \"tilewidth\": 8}}");
  expect (2, "tw info map.JSON", "not a Thinwall adventure");
  expect (2, "tw convert map.json map.json --out-format thinwall", "own file");
}

int
main (int argc, char **argv)
{
  g_autoptr (TwAdventure) battle = NULL;

  tw_test_init (&argc, &argv);
  tw_test_write_file ("battle.thinwall", battle = tw_test_battle_adventure (2));
  g_test_add_func ("/streams/a-log-is-added-to", test_a_log_is_added_to);
  g_test_add_func ("/streams/every-command-takes-a-dash", test_every_command_takes_a_dash);
  g_test_add_func ("/streams/refusals", test_refusals);
  g_test_add_func ("/streams/a-piped-map-holds-its-picture", test_a_piped_map_holds_its_picture);
  g_test_add_func ("/streams/json-goes-by-its-keys", test_json_goes_by_its_keys);
  return tw_test_run ();
}
