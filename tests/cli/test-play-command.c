#include "support/play-support.h"

static const TwTestRun *
play (int status, const char *moves, const char *options)
{
  g_autofree char *arguments = g_strdup_printf ("play quest.thinwall --moves '%s' %s", moves, options);

  return tw_test_cli_expect (status, arguments);
}

static void
write_quest (TwAdventure *adventure)
{
  tw_test_write_file ("quest.thinwall", adventure);
  tw_part_unref (adventure);
}

static void
test_text (void)
{
  write_quest (tw_test_quest ());
  g_assert_cmpstr (play (0, "in:1 e e use e e e search:e e go:0,0,2 e e answer:2 e e", "")->out, ==,
                   "   1  You are at 0, 0 on B1.\n"
                   "   3  The wall needs “lever” to open.\n"
                   "   4  You pull the lever.\n"
                   "   4  A wall slides open.\n"
                   "   5  You gain “small key” × 2, and have 2.\n"
                   "   6  You use “small key”.\n"
                   "   8  You find a secret door.\n"
                   "  10  You are at 0, 0 on B2.\n"
                   "  12  What am I?\n"
                   "  13  The answer “Écho” is accepted.\n"
                   "  13  You lose “lever”.\n"
                   "  13  Something clicks.\n"
                   "  14  You unlock the door with “word”.\n"
                   "  15  The crown is yours.\n"
                   "  15  You have finished the adventure.\n"
                   "The game was finished at 3, 0 on B2\n"
                   "Keys: small key × 1\n"
                   "Switches on: word\n");
}

static void
test_json (void)
{
  write_quest (tw_test_quest ());
  tw_assert_contains (play (0, "", "--json")->out, "\"status\": \"playing\",\n  \"at\": null,\n  \"keys\": {},");
  tw_assert_contains (play (0, "in:1 e use e e search:e e", "--json")->out,
                      "\"at\": {\"x\": 4, \"y\": 0, \"floor\": 1},\n  \"keys\": {\"lever\": 1, \"small key\": 1},\n"
                      "  \"offers\": [\"go:0,0,2\", \"out\"],");
  tw_assert_contains (play (0, TW_TEST_QUEST_MOVES, "--json")->out, "\"status\": \"finished\"");
  tw_assert_contains (play (0, TW_TEST_QUEST_MOVES, "--json")->out,
                      "{\"move\": 13, \"kind\": \"story\", \"text\": \"The crown is yours.\"}");

  write_quest (tw_test_dungeon ("|1|", EVENTS (ON_ENTER (DO ("spinner") "," DO ("trap") "," GO ("teleport", 0, 1)))));
  tw_assert_contains (play (0, "in:1", "--json")->out, "\"status\": \"lost\"");
  tw_assert_contains (play (0, "in:1", "")->out, "   1  More happens than the log can hold.\n"
                                                 "   1  These moves go round for ever.\n"
                                                 "   1  The party is lost.\n");
}

static void
test_refusals (void)
{
  static const struct {
    int status;
    const char *moves, *message;
  } refusals[] = {
    { 1, "e", "move 1, “e”, is not available: the party is outside" },
    { 1, "in:2", "move 1, “in:2”, is not available: there is no such entrance" },
    { 1, "in:1 n e out", "move 4, “out”, is not available: this is no entrance" },
    { 1, "in:1 go:1,0,0", "move 2, “go:1,0,0”, is not available: no standing offer" },
    { 1, "in:1 answer:1", "no question is open" },
    { 1, "in:1 e use e e search:e e go:0,0,2 e e answer:1", "move 11, “answer:1”, is not available: the party lacks" },
    { 1, TW_TEST_QUEST_MOVES " w", "move 14, “w”, is not available: the game is over" },
    { 2, "in:1 e jump", "move 3, “jump”, is not understood" },
    { 2, "in:1 face:", "move 2, “face:”, is not understood" },
    { 2, "in:1 go:1,0", "move 2, “go:1,0”, is not understood" },
    { 2, "in:4294967297", "move 1, “in:4294967297”, is not understood" },
    { 2, "in:1,e,e,e,e,e,e,e,e,e,e,e,e,e,e,e,e,e,e,e,e,e", "e,e,e…”, is not understood; moves are parted by spaces" },
  };

  write_quest (tw_test_quest ());
  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    tw_assert_contains (play (refusals[i].status, refusals[i].moves, "")->err, refusals[i].message);
  tw_assert_contains (tw_test_cli_expect (2, "play - --moves -")->err, "cannot hold both");
}

static void
test_standard_input (void)
{
  static const char *const lists[][2] = { { "\xef\xbb\xbfIN:1\r\n\tEast\xc2\xa0use  e\r\n", "at 2, 0" },
                                          { "", "outside" } };

  write_quest (tw_test_quest ());
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autofree char *out = NULL;

    g_file_set_contents ("moves.txt", lists[i][0], -1, NULL);
    g_spawn_command_line_sync ("sh -c '\"$THINWALL_CLI\" play quest.thinwall --moves - <moves.txt'", &out, NULL, NULL,
                               NULL);
    tw_assert_contains (out, lists[i][1]);
  }
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/cli/play/text", test_text);
  g_test_add_func ("/cli/play/json", test_json);
  g_test_add_func ("/cli/play/refusals", test_refusals);
  g_test_add_func ("/cli/play/standard-input", test_standard_input);
  return tw_test_run ();
}
