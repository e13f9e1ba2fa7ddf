#include "support/play-support.h"

static GBytes *
save (TwGame *game)
{
  tw_play_save (&game->play);
  return g_bytes_new (game->play.game, game->play.game_size);
}

static gboolean
restore (TwGame *game, GBytes *saved)
{
  gsize size = g_bytes_get_size (saved);
  guint8 *old = game->play.game, *buffer = g_memdup2 (g_bytes_get_data (saved, NULL), size);
  gboolean taken = tw_play_restore (&game->play, buffer, size);

  g_free (taken ? old : buffer);
  return taken;
}

static void
test_restored_after_each_move (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_quest ();
  g_autoptr (TwGame) whole = tw_test_game (adventure);
  g_auto (GStrv) moves = g_strsplit (TW_TEST_QUEST_MOVES, " ", -1);
  g_autoptr (GBytes) saved = save (whole);
  g_autoptr (GBytes) expected = NULL;

  for (char **move = moves; *move; move++) {
    g_autoptr (TwGame) game = tw_test_game (adventure);

    g_assert_true (restore (game, saved));
    g_assert_cmpuint (tw_test_play (game, *move), ==, 0);
    g_bytes_unref (saved);
    saved = save (game);
  }
  g_assert_cmpuint (tw_test_play (whole, TW_TEST_QUEST_MOVES), ==, 0);
  g_assert_cmpint (tw_play_get_status (&whole->play), ==, TW_PLAY_FINISHED);
  expected = save (whole);
  g_assert_true (g_bytes_equal (saved, expected));
}

static void
test_equal_games (void)
{
  g_autoptr (TwAdventure) adventure =
    tw_test_dungeon ("|._1|2|", EVENTS (ON_ENTER (GO ("stairs", 2, 1) "," DO ("exit")) "," ON_ENTER (DO ("win"))));
  g_autoptr (TwGame) game = tw_test_game (adventure);
  g_autoptr (GBytes) before = save (game);
  g_autoptr (GBytes) after = NULL;

  g_assert_cmpuint (tw_test_play (game, "in:1 e out"), ==, 0);
  after = save (game);
  g_assert_true (g_bytes_equal (before, after));
}

static gboolean
opens (G_GNUC_UNUSED TwGame *game, GBytes *pack)
{
  TwPlay play;

  return tw_play_open (&play, g_bytes_get_data (pack, NULL), g_bytes_get_size (pack));
}

/* Any one flipped bit, any cut, and a byte too many. */
static void
assert_damage_is_refused (TwGame *game, GBytes *whole, gboolean (*takes) (TwGame *game, GBytes *bytes))
{
  gsize size = g_bytes_get_size (whole);
  g_autofree guint8 *data = memcpy (g_malloc0 (size + 1), g_bytes_get_data (whole, NULL), size);

  for (gsize length = 0; length <= size + 1; length++) {
    g_autoptr (GBytes) cut = g_bytes_new (data, length);

    g_assert_cmpint (takes (game, cut), ==, length == size);
  }
  for (gsize bit = 0; bit < 8 * size; bit++) {
    g_autoptr (GBytes) flipped = g_bytes_new_static (data, size);

    data[bit / 8] ^= 1U << bit % 8;
    g_assert_false (takes (game, flipped));
    data[bit / 8] ^= 1U << bit % 8;
  }
}

static void
test_damaged (void)
{
  g_autoptr (TwAdventure) adventure = tw_test_quest ();
  g_autoptr (TwGame) game = tw_test_game (adventure);
  g_autoptr (GBytes) saved = NULL;

  tw_test_play (game, "in:1 e use e");
  saved = save (game);
  assert_damage_is_refused (game, game->pack->bytes, opens);
  assert_damage_is_refused (game, saved, restore);
  g_assert_false (opens (game, saved));
}

static void
test_foreign (void)
{
  g_autoptr (TwAdventure) one = tw_test_dungeon ("|._.|", ENTRANCE);
  g_autoptr (TwAdventure) other = tw_test_dungeon ("|.D.|", ENTRANCE);
  g_autoptr (TwGame) game = tw_test_game (one);
  g_autoptr (TwGame) foreign = tw_test_game (other);
  g_autoptr (GBytes) saved = save (foreign);

  tw_test_play (game, "in:1 e");
  g_assert_cmpuint (game->play.game_size, ==, foreign->play.game_size);
  g_assert_false (restore (game, saved));
  g_assert_cmpint (tw_game_get_location (game).x, ==, 1);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/play/saves/restored-after-each-move", test_restored_after_each_move);
  g_test_add_func ("/play/saves/equal-games", test_equal_games);
  g_test_add_func ("/play/saves/damaged", test_damaged);
  g_test_add_func ("/play/saves/foreign", test_foreign);
  return tw_test_run ();
}
