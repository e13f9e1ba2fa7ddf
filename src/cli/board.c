#include "cli/cli.h"

#include "formats/thinwall/thinwall-boards.h"
#include "generate/board-pick.h"

#define N_ROTATIONS 4
#define MOST_PICKS 10000000

static struct {
  TwBoardFilter filter;
  int count;
  gboolean has_filter;
} asked;

static gboolean
parse_filter (const char *option, const char *value, G_GNUC_UNUSED gpointer user_data, GError **error)
{
  int *limit = g_str_equal (option, "--min-walls")   ? &asked.filter.min_walls
               : g_str_equal (option, "--max-fours") ? &asked.filter.max_fours
                                                     : &asked.filter.max_dead_ends;

  asked.has_filter = TRUE;
  return tw_cli_parse_int (option, value, 0, G_MAXINT, limit, error);
}

static void
add_options (TwCli *cli, GOptionContext *context)
{
  asked.filter = TW_DEFAULT_BOARD_FILTER;
  tw_cli_add_option (context, "min-walls", G_OPTION_ARG_CALLBACK, parse_filter,
                     N_ ("For census and pick: the fewest inner walls (10)"), "N");
  tw_cli_add_option (context, "max-dead-ends", G_OPTION_ARG_CALLBACK, parse_filter,
                     N_ ("For census and pick: the most dead ends (1)"), "N");
  tw_cli_add_option (context, "max-fours", G_OPTION_ARG_CALLBACK, parse_filter,
                     N_ ("For census and pick: the most open 2 × 2 blocks (1)"), "N");
  tw_cli_add_number (cli, context, "count", (TwCliNumber){ &asked.count, 1, MOST_PICKS },
                     N_ ("For pick: how many boards (1)"), "N");
  tw_cli_add_seed_option (context, N_ ("For pick: decides the boards (a new one each time)"));
}

static void
print_board_json (TwEdges walls)
{
  TwBoardFacts facts = tw_board_find_facts (walls);
  TwBreadcrumbs crumbs = tw_board_find_breadcrumbs (walls);
  TwJsonWriter writer = tw_json_writer ();

  tw_json_begin_object (&writer, NULL, TW_JSON_LINES);
  tw_json_add_int (&writer, "walls", facts.n_walls);
  tw_json_add_boolean (&writer, "connected", !facts.n_cut_off);
  tw_json_add_int (&writer, "dead_ends", facts.n_dead_ends);
  tw_json_add_int (&writer, "fours", facts.n_fours);
  tw_json_begin_array (&writer, "breadcrumbs", TW_JSON_LINES);
  TW_FOR_EACH_POINT (at, TW_BOARD_BOUNDS) {
    if (at.x == 0)
      tw_json_begin_array (&writer, NULL, TW_JSON_INLINE);
    if (tw_squares_contain (facts.cut_off, at))
      tw_json_add_null (&writer, NULL);
    else
      tw_json_add_int (&writer, NULL, crumbs.steps[tw_square_index (at)]);
    if (at.x == TW_BOARD_SIDE - 1)
      tw_json_end_array (&writer);
  }
  tw_json_end_array (&writer);
  tw_json_begin_array (&writer, "rotations", TW_JSON_LINES);
  for (int i = 0; i < N_ROTATIONS; i++, walls = tw_edges_transform (walls, TW_TRANSFORM_TURN_RIGHT))
    tw_json_add_code (&writer, NULL, walls);
  tw_json_end_array (&writer);
  tw_json_end_object (&writer);
  tw_cli_print_json (&writer);
}

static gboolean
is_shut (TwEdges walls, TwPoint at, TwSide side)
{
  TwEdges edge = tw_edges_at (at, side);

  return edge ? (walls & edge) != 0 : tw_square_get_kind (at) != TW_SQUARE_EXIT;
}

static void
print_line (TwEdges walls, int y, TwSide side)
{
  for (int x = 0; x < TW_BOARD_SIDE; x++)
    g_print ("+%s", is_shut (walls, (TwPoint){ x, y }, side) ? "----" : "    ");
  g_print ("+\n");
}

/* Each square shows its breadcrumb, and H for the home, T for a treasure or * for a dead end. */
static void
print_plan (TwEdges walls, const TwBoardFacts *facts)
{
  TwBreadcrumbs crumbs = tw_board_find_breadcrumbs (walls);

  for (int y = 0; y < TW_BOARD_SIDE; y++) {
    print_line (walls, y, TW_SIDE_NORTH);
    for (TwPoint at = { 0, y }; at.x < TW_BOARD_SIDE; at.x++) {
      int mark = tw_squares_contain (facts->dead_ends, at) ? '*' : " HT "[tw_square_get_kind (at)];

      g_print ("%c", is_shut (walls, at, TW_SIDE_WEST) ? '|' : ' ');
      if (tw_squares_contain (facts->cut_off, at))
        g_print ("  -%c", mark);
      else
        g_print ("%3d%c", crumbs.steps[tw_square_index (at)], mark);
    }
    g_print ("%s\n", is_shut (walls, (TwPoint){ TW_BOARD_SIDE - 1, y }, TW_SIDE_EAST) ? "|" : "");
  }
  print_line (walls, TW_BOARD_SIDE - 1, TW_SIDE_SOUTH);
}

static void
print_board (TwEdges walls)
{
  TwBoardFacts facts = tw_board_find_facts (walls);
  g_autofree char *verdict = tw_board_describe_verdict (&facts);
  g_autofree char *counts = tw_board_describe_counts (&facts);

  print_plan (walls, &facts);
  g_print ("%s\n%s\n%s\n", verdict, counts, _ ("Turned clockwise, a quarter at a time:"));
  for (int i = 0; i < N_ROTATIONS; i++, walls = tw_edges_transform (walls, TW_TRANSFORM_TURN_RIGHT)) {
    g_autofree char *code = tw_code_format (walls);

    g_print ("  %s\n", code);
  }
}

static TwExit
show (TwCli *cli, GError **error)
{
  g_autofree char *code = g_strjoinv (" ", cli->operands + 1);
  TwEdges walls, doors;

  if (!tw_code_parse_board (code, &walls, &doors, error))
    return TW_EXIT_FAILED;
  (cli->json ? print_board_json : print_board) (walls);
  return TW_EXIT_DONE;
}

static void
add_histogram (TwJsonWriter *writer, const char *key, const TwHistogram *histogram)
{
  tw_json_begin_array (writer, key, TW_JSON_INLINE);
  for (int i = 0; i < histogram->length; i++)
    tw_json_add_int (writer, NULL, histogram->playable[i]);
  tw_json_end_array (writer);
}

static void
print_census_json (const TwCensusCounts *counts)
{
  TwJsonWriter writer = tw_json_writer ();

  tw_json_begin_object (&writer, NULL, TW_JSON_LINES);
  tw_json_add_int (&writer, "candidates", counts->candidates);
  tw_json_add_int (&writer, "playable", counts->playable);
  add_histogram (&writer, "dead_ends", &counts->dead_ends);
  add_histogram (&writer, "fours", &counts->fours);
  tw_json_add_int (&writer, "kept", counts->kept);
  tw_json_add_int (&writer, "symmetric", counts->symmetric);
  tw_json_add_int (&writer, "distinct", counts->distinct);
  tw_json_end_object (&writer);
  tw_cli_print_json (&writer);
}

static void
print_figure (int figure, const char *meaning)
{
  g_print ("%9d  %s\n", figure, meaning);
}

static void
print_histogram (const TwHistogram *histogram, gboolean of_fours)
{
  for (int i = 0; i < histogram->length; i++) {
    g_print ("%9d    ", histogram->playable[i]);
    g_print (of_fours ? ngettext ("with %d four", "with %d fours", i)
                      : ngettext ("with %d dead end", "with %d dead ends", i),
             i);
    g_print ("\n");
  }
}

static void
print_census (const TwCensusCounts *counts)
{
  print_figure (counts->candidates, _ ("candidates"));
  print_figure (counts->playable, _ ("playable: connected, with enough walls"));
  print_histogram (&counts->dead_ends, FALSE);
  print_histogram (&counts->fours, TRUE);
  print_figure (counts->kept, _ ("kept: playable, with few enough dead ends and fours"));
  print_figure (counts->symmetric, _ ("symmetric: kept, and their own half turn"));
  print_figure (counts->distinct, _ ("distinct: kept, one of each half-turn pair"));
}

static TwExit
count (TwCli *cli)
{
  g_autoptr (TwCensus) census = tw_census_new ();
  TwCensusCounts counts = tw_census_count (census, asked.filter);

  (cli->json ? print_census_json : print_census) (&counts);
  return TW_EXIT_DONE;
}

static void
print_picks_json (TwBoardPicker *picker, guint32 seed, int n_picks)
{
  TwJsonWriter writer = tw_json_writer ();

  tw_json_begin_object (&writer, NULL, TW_JSON_LINES);
  tw_json_add_int (&writer, "seed", seed);
  tw_json_begin_array (&writer, "boards", TW_JSON_LINES);
  for (int i = 0; i < n_picks; i++)
    tw_json_add_code (&writer, NULL, tw_board_picker_next (picker));
  tw_json_end_array (&writer);
  tw_json_end_object (&writer);
  tw_cli_print_json (&writer);
}

static TwExit
pick (TwCli *cli, GError **error)
{
  g_autoptr (TwCensus) census = tw_census_new ();
  guint32 seed = cli->has_seed ? cli->seed : g_random_int ();
  TwBoardPicker picker;
  gboolean any = tw_board_picker_init (&picker, census, asked.filter, seed, error);
  int n_picks = any ? MAX (asked.count, 1) : 0;

  if (cli->json)
    print_picks_json (&picker, seed, n_picks);
  for (int i = 0; i < n_picks && !cli->json; i++) {
    g_autofree char *code = tw_code_format (tw_board_picker_next (&picker));

    g_print ("%s\n", code);
  }
  return any ? TW_EXIT_DONE : TW_EXIT_NEGATIVE;
}

static TwExit
run (TwCli *cli, GError **error)
{
  guint n_operands = cli->operands ? g_strv_length (cli->operands) : 0;
  gboolean has_pick_options = asked.count || cli->has_seed;

  if (n_operands > 1 && g_str_equal (cli->operands[0], "show") && !asked.has_filter && !has_pick_options)
    return show (cli, error);
  if (n_operands == 1 && g_str_equal (cli->operands[0], "census") && !has_pick_options)
    return count (cli);
  if (n_operands == 1 && g_str_equal (cli->operands[0], "pick"))
    return pick (cli, error);
  return tw_cli_fail (error, "%s",
                      _ ("usage: thinwall-cli board show CODE\n"
                         "   or: thinwall-cli board census [--min-walls N] [--max-dead-ends N] [--max-fours N]\n"
                         "   or: thinwall-cli board pick [--count N] [--seed S], with the options of census"));
}

const TwCommand tw_command_board = {
  .name = "board",
  /* Translators: only CODE is to be translated. */
  .operands = N_ ("show CODE | census | pick"),
  .n_operands = -1,
  .summary = N_ ("Show, count or pick Wiz-War boards"),
  .shared = TW_CLI_JSON,
  .add_options = add_options,
  .run = run,
};
