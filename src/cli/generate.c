#include "cli/cli.h"

#include "generate/maze.h"

static TwAlgorithm chosen = TW_ALGORITHM_BACKTRACKER;
static int braid;

static gboolean
parse_algorithm (G_GNUC_UNUSED const char *option, const char *value, G_GNUC_UNUSED gpointer user_data, GError **error)
{
  g_autoptr (GString) choices = g_string_new (NULL);

  for (TwAlgorithm algorithm = 0; algorithm < TW_N_ALGORITHMS; algorithm++) {
    if (g_ascii_strcasecmp (value, tw_algorithms[algorithm].key) == 0) {
      chosen = algorithm;
      return TRUE;
    }
    g_string_append_printf (choices, "%s%s", algorithm ? ", " : "", tw_algorithms[algorithm].key);
  }
  return tw_fail (error, TW_ERROR_INVALID, _ ("there is no algorithm “%s”; --algorithm takes one of: %s"), value,
                  choices->str);
}

static void
add_options (TwCli *cli, GOptionContext *context)
{
  tw_cli_add_size_option (context, N_ ("Width, height and floors (20x20x1)"));
  tw_cli_add_option (context, "algorithm", G_OPTION_ARG_CALLBACK, parse_algorithm,
                     N_ ("backtracker (the default), wilson, kruskal, prim, division or rooms"), "A");
  tw_cli_add_seed_option (context, N_ ("The same seed gives the same maze (0)"));
  tw_cli_add_number (cli, context, "braid", (TwCliNumber){ &braid, 0, 100 },
                     N_ ("The per cent of dead ends to remove (0)"), "N");
}

static TwExit
run (TwCli *cli, GError **error)
{
  TwMazeSize size = cli->options.size.width ? cli->options.size : (TwMazeSize){ TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 };
  g_autoptr (TwAdventure) adventure = tw_maze_generate (size, &(TwRecipe){ chosen, cli->seed, braid }, error);

  return tw_cli_save_new (cli, adventure, error);
}

const TwCommand tw_command_generate = {
  .name = "generate",
  .operands = N_ ("OUT"),
  .n_operands = 1,
  .summary = N_ ("Make a maze or a dungeon, with stairs and an entrance"),
  .shared = TW_CLI_OUTPUT,
  .add_options = add_options,
  .run = run,
};
