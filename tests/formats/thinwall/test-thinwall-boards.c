#include "support/support.h"

#include "base/size-limits.h"
#include "model/boards/board.h"

static TwAdventure *
parse_boards (const char *boards, GError **error)
{
  g_autofree char *text = g_strdup_printf ("{\"format\": \"thinwall\", \"version\": 1, \"boards\": %s}", boards);

  return tw_test_parse (text, error);
}

static void
test_round_trip (void)
{
  const char *written =
    "{\"name\": \"<\\\"é>\", \"colour\": \"green\", \"code\": [1, 1, 2, 5, 8, 8, 1, 4, 5, 8, 4, 8], "
    "\"doors\": [0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0], \"mine\": 3}";
  g_autofree char *boards = g_strdup_printf ("[%s, {}]", written);
  g_autoptr (TwAdventure) adventure = parse_boards (boards, NULL);
  g_autofree char *text = tw_test_to_text (adventure);
  g_autoptr (TwAdventure) again = tw_test_parse (text, NULL);

  tw_assert_contains (text, written);
  tw_assert_contains (text,
                      "{\"name\": \"Board 2\", \"colour\": \"blue\", \"code\": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}");
  g_assert_true (tw_adventure_get_board (adventure, 0)->doors == tw_edges_at ((TwPoint){ 0, 2 }, TW_SIDE_EAST));
  g_assert_true (tw_part_equal (adventure, again));
}

static void
test_no_boards_no_key (void)
{
  g_autoptr (TwAdventure) adventure = parse_boards ("[]", NULL);
  g_autofree char *text = tw_test_to_text (adventure);

  g_assert_null (strstr (text, "boards"));
}

static void
test_faults_are_placed (void)
{
  static const char *const cases[][3] = {
    { "3", "“boards”", "list" },
    { "[{}, {\"code\": [1, 2]}]", "2", "in “code”, a board’s code has 12 numbers, and this has 2" },
    { "[{\"code\": \"1,1\"}]", "“code”", "list" },
    { "[{\"code\": [0, 0, null, 0, 0, 0, 0, 0, 0, 0, 0, 0]}]", "“code”", "number 3 is not a whole number" },
    { "[{\"code\": [0, 0, [], 0, 0, 0, 0, 0, 0, 0, 0, 0]}]", "“code”", "number 3 is not a whole number" },
    { "[{\"code\": [0, 4294967296, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}]", "“code”", "number 2 is not a whole number" },
    { "[{\"code\": [0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0]}]", "“code”", "number 4 is “-1”" },
    { "[{\"doors\": [4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}]", "“doors”", "the outer wall" },
    { "[{\"doors\": [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}]", "number 2", "a door where “code” has no wall" },
    { "[{\"colour\": \"mauve\"}]", "“colour”", "yellow" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (parse_boards (cases[i][0], &error));
    tw_assert_contains (error->message, cases[i][1]);
    tw_assert_contains (error->message, cases[i][2]);
  }
}

static void
test_limit (void)
{
  g_autoptr (GString) boards = g_string_new ("[{}]");
  g_autoptr (TwAdventure) full = NULL;
  g_autoptr (GError) error = NULL;

  for (int i = 1; i < TW_MAX_BOARDS; i++)
    g_string_insert (boards, 1, "{},");
  g_assert_nonnull ((full = parse_boards (boards->str, NULL)));
  g_assert_null (parse_boards (g_string_insert (boards, 1, "{},")->str, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/thinwall-boards/round-trip", test_round_trip);
  g_test_add_func ("/thinwall-boards/no-boards-no-key", test_no_boards_no_key);
  g_test_add_func ("/thinwall-boards/faults-are-placed", test_faults_are_placed);
  g_test_add_func ("/thinwall-boards/limit", test_limit);
  return tw_test_run ();
}
