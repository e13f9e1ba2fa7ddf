#include "support/battle-support.h"

/* Maps that are empty, over but able to fit, and full. */
static void
write_sample (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_battle_adventure (3);
  g_autofree char *text = NULL;

  g_ptr_array_add (adventure->floors, tw_floor_new ("B1", 2, 2, TW_GROUND_OPEN));
  tw_test_draw_alternating (tw_test_edit_map (adventure, 1), 0, 3);
  memset (tw_test_edit_map (adventure, 2)->tiles, 1, tw_shape_count_tiles (TW_DEFAULT_SHAPE));
  text = tw_test_to_text (adventure);
  g_file_set_contents ("a.thinwall", text, -1, NULL);
}

static void
test_place (void)
{
  write_sample ();
  tw_assert_contains (tw_test_cli_expect (0, "place a.thinwall --party 1 --enemies 1")->out,
                      "Enemy 1: 2,1, on its circle");
  tw_assert_contains (tw_test_cli_expect (0, "place a.thinwall --party 0 --enemies 1 --ambush enemies --json")->out,
                      "{\"side\": \"enemies\", \"x\": 4, \"y\": 3, \"how\": \"circle\"");
  tw_assert_contains (tw_test_cli_expect (0, "place a.thinwall --party 1 --enemies 0 --map 3 --json")->out,
                      "\"x\": null, \"y\": null, \"how\": \"unplaced\"");
}

static void
test_the_sample_s_maps_fit_and_leave_no_strays (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "data", "sample.thinwall", NULL);
  g_autofree char *text = NULL;
  g_autoptr (TwAdventure) sample = NULL;
  int maps = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_file_set_contents ("a.thinwall", text, -1, NULL));
  sample = tw_test_parse (text, NULL);
  for (int i = 0; i < tw_adventure_count_sets (sample); i++) {
    const TwBattlemapSet *set = tw_adventure_get_set (sample, i);

    for (guint map = 1; map <= set->maps->len; map++, maps++) {
      for (int ambush = 0; ambush < 2; ambush++) {
        g_autofree char *command = g_strdup_printf ("place a.thinwall --set \"%s\" --map %u --party 4 --enemies 4%s",
                                                    set->name, map, ambush ? " --ambush party" : "");

        g_assert_null (strstr (tw_test_cli_expect (0, command)->out, "stray"));
      }
    }
  }
  g_assert_cmpint (maps, >, 0);
  for (const char *at = tw_test_cli_expect (0, "info a.thinwall --json")->out; (at = strstr (at, "\"state\": \"ok\""));
       at++)
    maps--;
  g_assert_cmpint (maps, ==, 0);
}

static void
test_fit_and_convert (void)
{
  g_autoptr (GBytes) png = NULL;
  g_autoptr (TwPicture) picture = NULL;

  write_sample ();
  tw_assert_contains (tw_test_cli_expect (0, "info a.thinwall --json")->out, "\"bytes\": 264, \"state\": \"over\"");
  tw_assert_contains (tw_test_cli_expect (2, "convert a.thinwall b.rec")->err, "“Map 2”: 264 bytes");
  tw_assert_contains (tw_test_cli_expect (1, "fit a.thinwall b.rec --map 2 --bytes 12")->err, "is 14 bytes");
  g_assert_false (g_file_test ("b.rec", G_FILE_TEST_EXISTS));

  tw_assert_contains (tw_test_cli_expect (0, "fit a.thinwall b.rec --map 2 --bytes 128 --records 1 --json")->out,
                      "\"changed\": 69, \"bytes\": 128");
  tw_assert_contains (tw_test_cli_expect (2, "info b.rec")->err, "try --records 1");
  tw_test_cli_expect (0, "convert b.rec b.thinwall --records 1 --art town --set Square");
  tw_assert_contains (tw_test_cli_expect (0, "info b.thinwall")->out, "3 battlemaps in “Square”");
  tw_assert_contains (tw_test_cli_expect (0, "info b.thinwall --json")->out, "\"town\"");
  tw_assert_contains (tw_test_cli_expect (0, "convert a.thinwall a.bin")->err, "3 battlemaps were left out");

  tw_test_cli_expect (0, "convert a.thinwall a.png --map 2 --cell 5");
  png = tw_test_read_file ("a.png");
  picture = tw_picture_new (png, NULL);
  g_assert_cmpint (picture->width, ==, 80);
}

static void
test_bad_usage (void)
{
  static const char *const failures[][2] = {
    { "place a.thinwall --party 1", "--enemies N" },
    { "place a.thinwall --party -1 --enemies 1", "from 0 to 255" },
    { "place a.thinwall --party 1 --enemies 1 --ambush both", "party or enemies" },
    { "fit a.thinwall c.thinwall", "--bytes N" },
    { "convert a.thinwall c.rec --set Cave", "no battlemap set “Cave”; the adventure has “Crypt”" },
    { "convert a.thinwall c.rec --map 4", "the last is 3" },
    { "convert a.thinwall c.rec --records 3", "from 1 to 2" },
    { "convert a.thinwall c.rec --art moon", "no art “moon”" },
  };

  write_sample ();
  for (guint i = 0; i < G_N_ELEMENTS (failures); i++)
    tw_assert_contains (tw_test_cli_expect (2, failures[i][0])->err, failures[i][1]);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/battlemaps/place", test_place);
  g_test_add_func ("/battlemaps/the-sample-s-maps-fit-and-leave-no-strays",
                   test_the_sample_s_maps_fit_and_leave_no_strays);
  g_test_add_func ("/battlemaps/fit-and-convert", test_fit_and_convert);
  g_test_add_func ("/battlemaps/bad-usage", test_bad_usage);
  return tw_test_run ();
}
