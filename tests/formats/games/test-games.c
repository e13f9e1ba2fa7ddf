#include "formats/games/game-pack.h"
#include "formats/games/targets.h"
#include "formats/registry.h"
#include "model/adventure/tilesets.h"
#include "model/texts/languages.h"
#include "play/thinwall-play.h"
#include "support/battle-support.h"
#include "support/event-support.h"

#include <glib/gstdio.h>
#include <string.h>

static TwAdventure *
load_quest (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "games", "quest.thinwall", NULL));

  return tw_format_load (&tw_format_thinwall, file, &(TwFormatOptions){ 0 }, NULL);
}

static gboolean
export_to (const TwAdventure *adventure, const char *target, const char *path, GError **error)
{
  g_autoptr (GFile) place = g_file_new_for_path (path);
  g_autoptr (TwFolder) folder =
    tw_target_prepare (tw_target_find (target), place, adventure, &(TwFormatOptions){ 0 }, error);

  return folder && tw_folder_commit (folder, error);
}

static void
assert_refused (const TwAdventure *adventure, const char *target, const char *path, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (export_to (adventure, target, path, &error));
  tw_assert_contains (error->message, words);
}

static char *
read_text (const char *path)
{
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static gboolean
holds (GBytes *bytes, GBytes *part)
{
  gsize size, length;
  const char *data = g_bytes_get_data (bytes, &size), *wanted = g_bytes_get_data (part, &length);

  for (gsize at = 0; at + length <= size; at++)
    if (memcmp (data + at, wanted, length) == 0)
      return TRUE;
  return FALSE;
}

/* With and without its notes and a tracing, every export is the same bytes. */
static void
test_notes_stay_out (void)
{
  static const char *const targets[] = { "web", "godot", "c" };
  const TwFormat *formats[] = { &tw_format_html, &tw_format_glb };
  g_autoptr (TwAdventure) noted = load_quest (), bare = load_quest ();
  g_autoptr (TwPicture) scan = tw_test_picture (1, 1, (const guint32[]){ 0xff123456 });

  tw_set_picture (&tw_adventure_edit_floor (noted, 0)->tracing.picture, scan);
  g_ptr_array_set_size (tw_adventure_edit_floor (bare, 0)->notes, 0);
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_autoptr (GBytes) first = tw_test_write (formats[i], noted), second = tw_test_write (formats[i], bare);

    g_assert_true (g_bytes_equal (first, second));
    g_assert_false (holds (first, scan->png));
  }
  for (guint i = 0; i < G_N_ELEMENTS (targets); i++) {
    g_autofree char *other = g_strconcat (targets[i], "-bare", NULL);
    g_autofree char *first = g_build_filename (targets[i], TW_FOLDER_LIST, NULL);
    g_autofree char *second = g_build_filename (other, TW_FOLDER_LIST, NULL), *list = NULL;

    g_assert_true (export_to (noted, targets[i], targets[i], NULL) && export_to (bare, targets[i], other, NULL));
    tw_assert_text (read_text (first), list = read_text (second));
  }
}

static void
test_the_users_files_are_safe (void)
{
  g_autoptr (TwAdventure) adventure = load_quest ();
  g_autoptr (GString) rules = NULL;
  g_autofree char *before = NULL, *exported = NULL;

  g_assert_true (export_to (adventure, "web", "safe", NULL));
  assert_refused (adventure, "c", "safe", "holds an export for “web”");
  g_file_set_contents ("safe/main.js", "mine", -1, NULL);
  g_remove ("safe/README.md");
  rules = g_string_new (exported = read_text ("safe/thinwall.js"));
  g_string_replace (rules, "\n", "\r\n", 0);
  g_file_set_contents ("safe/thinwall.js", rules->str, -1, NULL);
  g_assert_true (g_file_test ("safe/pictures/figure-skeleton.png", G_FILE_TEST_EXISTS));

  g_ptr_array_set_size (adventure->tables, 0);
  g_assert_true (export_to (adventure, "web", "safe", NULL));
  tw_assert_text (read_text ("safe/main.js"), "mine");
  g_assert_false (g_file_test ("safe/README.md", G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test ("safe/pictures/figure-skeleton.png", G_FILE_TEST_EXISTS));

  before = read_text ("safe/adventure.json");
  g_file_set_contents ("safe/thinwall.js", "mine", -1, NULL);
  tw_set_string (&adventure->title, "Another");
  assert_refused (adventure, "web", "safe", "“thinwall.js” has been changed");
  tw_assert_text (read_text ("safe/adventure.json"), before);
  g_remove ("safe/" TW_FOLDER_LIST);
  assert_refused (adventure, "web", "safe", "is not from an export");
}

static void
test_a_list_reaches_nothing_outside (void)
{
  g_autoptr (TwAdventure) adventure = load_quest ();
  g_autoptr (GFile) link = g_file_new_for_path ("listed/link");
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, "mine", -1);
  g_autofree char *list = g_strdup_printf (
    "{\"files\": {\"../outside\": \"%s\", \"link/outside\": \"%s\", \"inside\": \"%s\"}}", sum, sum, sum);

  g_mkdir ("listed", 0700);
  g_file_make_symbolic_link (link, "..", NULL, NULL);
  g_file_set_contents ("outside", "mine", -1, NULL);
  g_file_set_contents ("listed/inside", "mine", -1, NULL);
  g_file_set_contents ("listed/" TW_FOLDER_LIST, list, -1, NULL);
  g_assert_true (export_to (adventure, "c", "listed", NULL));
  g_assert_true (g_file_test ("outside", G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test ("listed/inside", G_FILE_TEST_EXISTS));
  g_file_delete (link, NULL, NULL);
}

static void
test_what_is_no_game_is_refused (void)
{
  g_autoptr (TwAdventure) empty = tw_test_dungeon ("|.|", "");
  g_autoptr (TwAdventure) huge = tw_adventure_new_maze ((TwMazeSize){ 500, 500, 5 }, TW_GROUND_ROCK, NULL);

  assert_refused (empty, "web", "none", "needs an entrance");
  assert_refused (huge, "godot", "none", "holds 1000000 at most");
  g_assert_false (g_file_test ("none", G_FILE_TEST_EXISTS));
}

static const char *
find_fact (const TwPlay *play, const char *name)
{
  const char *value = NULL;

  for (size_t number = 0; number < 50 && !value; number++)
    value = tw_play_get_fact (play, TW_PLAY_OF_NUMBER, number, name);
  return value;
}

static void
test_a_pack_has_every_text (void)
{
  g_autoptr (TwAdventure) adventure = load_quest ();
  g_autoptr (TwTexts) texts = tw_texts_new (adventure);
  g_autoptr (GBytes) pack = NULL;
  TwPlay play;

  for (int i = 0; i < tw_texts_count (texts); i++) {
    g_autofree char *words = g_strconcat ("le ", tw_texts_get (texts, i)->source, NULL);

    tw_text_translate (tw_texts_get (texts, i), adventure, "fr", words, tw_texts_get (texts, i)->source);
  }
  pack = tw_game_write_pack (adventure);
  g_assert_true (tw_play_open (&play, g_bytes_get_data (pack, NULL), g_bytes_get_size (pack)));
  g_assert_cmpstr (tw_play_get_fact (&play, TW_PLAY_OF_FLOOR, 1, "translations.fr.name"), ==, "le Cellar");
  g_assert_cmpstr (tw_play_get_fact (&play, TW_PLAY_OF_KEY, 2, "name"), ==, "lever");
  g_assert_null (tw_play_get_fact (&play, TW_PLAY_OF_KEY, 3, "name"));
  g_assert_cmpstr (find_fact (&play, "values.amount"), ==, "50");
  g_assert_cmpstr (find_fact (&play, "monsters.1.row"), ==, "Skeleton");
  g_assert_cmpstr (find_fact (&play, "choices.1.translations.fr.text"), ==, "le echo");
  g_assert_null (find_fact (&play, "choices.1.then.1.do"));
}

static void
test_a_world_alone_is_offered_a_machine (void)
{
  g_autoptr (TwAdventure) world = tw_test_dungeon ("|._.|", "'zones': [{'rows': ['00']}]");
  g_autoptr (TwAdventure) quest = load_quest ();

  g_assert_cmpstr (tw_target_guess (quest)->id, ==, "web");
  g_assert_cmpstr (tw_target_guess (world)->id, ==, "ti99");
  tw_adventure_edit_tileset (world, tw_holder_of_zone (world, 0))->machine = TW_MACHINE_SPECTRUM;
  g_assert_cmpstr (tw_target_guess (world)->id, ==, "spectrum");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/games/notes-stay-out", test_notes_stay_out);
  g_test_add_func ("/games/the-users-files-are-safe", test_the_users_files_are_safe);
  g_test_add_func ("/games/a-list-reaches-nothing-outside", test_a_list_reaches_nothing_outside);
  g_test_add_func ("/games/what-is-no-game-is-refused", test_what_is_no_game_is_refused);
  g_test_add_func ("/games/a-pack-has-every-text", test_a_pack_has_every_text);
  g_test_add_func ("/games/a-world-alone-is-offered-a-machine", test_a_world_alone_is_offered_a_machine);
  return tw_test_run ();
}
