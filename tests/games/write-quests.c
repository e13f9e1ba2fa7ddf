/* Writes seeded random quests as a game reads them, each with a random walk and all that the C rules say of it, for the
 * other languages' rules to agree with. Each also has a tour in the editor's Play, for the games' parties.
 * usage: write-quests COUNT FILE */

#include "analysis/play/game.h"
#include "base/json-parse.h"
#include "edit/walk/walk.h"
#include "formats/games/game-json.h"
#include "formats/games/game-pack.h"
#include "support/play-support.h"
#include "support/random-quest.h"
#include "support/support.h"

#define N_MOVES 60

/* Mostly one that leads somewhere, and now and then one that is not available. */
static TwPlayMove
pick_move (GRand *rand, TwGame *game)
{
  g_autoptr (GArray) offers = tw_game_list_offers (game);
  int roll = g_rand_int_range (rand, 0, 20);
  TwPlayMove move = { TW_PLAY_STEP, g_rand_int_range (rand, 0, TW_N_SIDES), { 0, 0, 0 } };

  if (offers->len && roll < 6)
    return g_array_index (offers, TwPlayMove, g_rand_int_range (rand, 0, (int) offers->len));
  if (tw_game_get_location (game).floor == TW_NO_FLOOR && roll < 16)
    return (TwPlayMove){ .verb = TW_PLAY_IN, .which = move.which / 3 };
  if (roll >= 13)
    move.verb = g_rand_int_range (rand, 0, TW_PLAY_ANSWER + 1);
  move.to.x = move.which;
  return move;
}

static void
write_state (TwJsonWriter *writer, TwGame *game)
{
  static const char *const statuses[] = { "playing", "finished", "lost" };
  const TwAdventure *adventure = game->pack->adventure;
  g_autoptr (GArray) offers = tw_game_list_offers (game);
  g_autoptr (GString) text = g_string_new (statuses[tw_play_get_status (&game->play)]);
  g_autofree char *moves = tw_moves_to_string (offers);
  TwLocation at = tw_game_get_location (game);

  if (at.floor != TW_NO_FLOOR)
    g_string_append_printf (text, " %d,%d,%d", at.x, at.y, at.floor + 1);
  for (guint i = 0; i < game->pack->keys->len; i++)
    g_string_append_printf (text, " %u", tw_play_get_key (&game->play, i));
  for (int floor = 0; floor < tw_adventure_count_floors (adventure); floor++) {
    for (guint i = 0; i < tw_adventure_get_floor (adventure, floor)->gates->len; i++) {
      const TwGate *gate = tw_adventure_get_floor (adventure, floor)->gates->pdata[i];
      TwPlayPlace place = tw_location_to_place (tw_location (gate->at, floor));
      TwPlayGate state = tw_play_get_gate (&game->play, &place, gate->side);

      g_string_append (text, tw_play_is_unpaid (&game->play, &place, gate->side) ? " unpaid"
                             : state == TW_PLAY_GATE_OPEN                        ? " open"
                             : state == TW_PLAY_GATE_SHUT                        ? " shut"
                                                                                 : " hidden");
    }
  }
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    g_string_append (text, tw_play_needs_look (&game->play, side) ? " look" : " -");
  tw_json_add_string (writer, "state", text->str);
  tw_json_add_string (writer, "offers", moves);
}

/* A party's moves can be compared only without chance. */
static void
fix_spinners (TwAdventure *adventure)
{
  for (int floor = 0; floor < tw_adventure_count_tables (adventure); floor++) {
    GPtrArray *events = tw_adventure_edit_events (adventure, floor);

    for (guint i = 0; i < events->len; i++) {
      g_autoptr (TwEvent) event = tw_part_ref (events->pdata[i]);

      for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);)
        if (iter.action->kind == TW_ACTION_SPINNER && !iter.action->choice)
          tw_action_iter_edit (&iter, &events->pdata[i])->choice = 1;
    }
  }
}

/* "forward", "back", "right" or "search" by its first letter, or for "o" one of the `in`, `go` and `out` moves on
 * offer. */
static char *
take_command (GRand *rand, TwWalk *walk, char letter)
{
  GString *text = g_string_new (NULL);
  TwPlayMove move = { .verb = TW_PLAY_USE };

  if (walk->offers->len && (letter == 'o' || walk->state == TW_WALK_OUTSIDE))
    move = g_array_index (walk->offers, TwOffer, g_rand_int_range (rand, 0, (int) walk->offers->len)).move;
  if (move.verb == TW_PLAY_IN || move.verb == TW_PLAY_GO || move.verb == TW_PLAY_OUT) {
    tw_move_append (&move, text);
    tw_walk_choose (walk, move);
  } else if (letter == 's') {
    g_string_append (text, "search");
    tw_walk_search (walk);
  } else if (letter == 'r') {
    g_string_append (text, "right");
    tw_walk_turn (walk, 1);
  } else {
    g_string_append (text, letter == 'b' ? "back" : "forward");
    tw_walk_step (walk, letter == 'b' ? 2 : 0);
  }
  while (walk->fights->len)
    tw_walk_end_fight (walk);
  return g_string_free (text, FALSE);
}

/* Each line is a command, and then the party's tile and facing and whether it is offered `out`, or "-" if it is not
 * inside. Without a script of letters, the commands are random. */
static void
write_tour (TwJsonWriter *writer, GRand *rand, const TwPack *pack, const char *script)
{
  int length = script ? (int) strlen (script) : N_MOVES;
  TwWalk *walk = tw_walk_new (0);

  tw_json_begin_array (writer, "tour", TW_JSON_INLINE);
  if (pack->adventure->entrances->len)
    tw_walk_start_outside (walk, pack, *tw_adventure_get_entrance (pack->adventure, 0));
  for (int i = 0; i < length && walk->game &&
                  (walk->state == TW_WALK_INSIDE || (walk->state == TW_WALK_OUTSIDE && walk->offers->len));
       i++) {
    g_autofree char *command = take_command (rand, walk,
                                             *(script ? script + i : &"ooffffrrrrsb"[g_rand_int_range (rand, 0, 12)])),
                    *line = NULL;
    gboolean offers_out = FALSE;

    for (guint n = 0; n < walk->offers->len; n++)
      offers_out |= g_array_index (walk->offers, TwOffer, n).move.verb == TW_PLAY_OUT;
    line = walk->state != TW_WALK_INSIDE ? g_strconcat (command, " -", NULL)
                                         : g_strdup_printf ("%s %d,%d,%d %d %d", command, walk->at.x, walk->at.y,
                                                            walk->at.floor + 1, walk->facing, offers_out);
    tw_json_add_string (writer, NULL, line);
  }
  tw_json_end_array (writer);
  tw_json_add_int (writer, "tour_steps", walk->steps);
  tw_walk_free (walk);
}

static TwAdventure *
make_quest (GRand *rand)
{
  g_autoptr (TwAdventure) made = tw_test_random_quest (rand);
  g_autofree char *saved = NULL;

  fix_spinners (made);
  saved = tw_test_to_text (made);
  return tw_test_parse (saved, NULL);
}

/* Takes the adventure. */
static void
write_quest (TwJsonWriter *writer, GRand *rand, TwAdventure *made, const char *script)
{
  g_autoptr (TwAdventure) adventure = made;
  g_autoptr (GBytes) shipped = tw_game_write_pack (adventure);
  g_autofree char *encoded = g_base64_encode (g_bytes_get_data (shipped, NULL), g_bytes_get_size (shipped));
  g_autoptr (TwAlbum) album = tw_album_new (adventure);
  g_autoptr (GBytes) json = tw_game_write_json (adventure, album, TW_GAME_MAZE);
  g_autoptr (JsonNode) node = tw_json_parse (json, NULL);
  g_autoptr (TwPack) pack = tw_pack_new (adventure);
  g_autoptr (TwGame) game = tw_game_new (pack);

  tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
  tw_json_add_members (writer, json_node_get_object (node));
  tw_json_add_string (writer, "pack", encoded);
  write_tour (writer, rand, pack, script);
  tw_json_begin_array (writer, "walk", TW_JSON_INLINE);
  for (int i = 0, over = 0; i < N_MOVES && over < 2; i++) {
    TwPlayMove move = pick_move (rand, game);
    g_autoptr (GString) text = g_string_new (NULL);

    tw_move_append (&move, text);
    tw_json_begin_object (writer, NULL, TW_JSON_INLINE);
    tw_json_add_string (writer, "move", text->str);
    tw_json_add_boolean (writer, "made", tw_play_move (&game->play, &move));
    write_state (writer, game);
    tw_json_end_object (writer);
    over += tw_play_get_status (&game->play) != TW_PLAY_PLAYING;
  }
  tw_json_end_array (writer);
  tw_json_end_object (writer);
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (21);
  g_autoptr (GBytes) text = NULL;
  TwJsonWriter writer = tw_json_writer ();

  g_assert_cmpint (argc, ==, 3);
  tw_json_begin_array (&writer, NULL, TW_JSON_LINES);
  for (gint64 count = g_ascii_strtoll (argv[1], NULL, 10); count > 0; count--)
    write_quest (&writer, rand, make_quest (rand), NULL);
  /* Chance seldom comes back to a secret door that it has found. */
  write_quest (
    &writer, rand,
    tw_test_dungeon ("|._1|.|", EVENTS ("{'rules': [{'when': 'search', 'side': 'east', 'then': [{'do': 'pass'}]}]}")),
    "orffsbff");
  tw_json_end_array (&writer);
  text = tw_json_finish (&writer);
  return !g_file_set_contents (argv[2], g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text), NULL);
}
