#include "cli/cli.h"

#include "config.h"
#include "generate/maze.h"

static TwRecipe recipe = { .algorithm = TW_ALGORITHM_BACKTRACKER };

static gboolean
parse_algorithm (G_GNUC_UNUSED const char *option, const char *value, G_GNUC_UNUSED gpointer user_data, GError **error)
{
  g_autoptr (GString) choices = g_string_new (NULL);

  for (TwAlgorithm algorithm = 0; algorithm < TW_N_ALGORITHMS; algorithm++) {
    if (g_ascii_strcasecmp (value, tw_algorithms[algorithm].key) == 0) {
      recipe.algorithm = algorithm;
      return TRUE;
    }
    g_string_append_printf (choices, "%s%s", algorithm ? ", " : "", tw_algorithms[algorithm].key);
  }
  return tw_fail (error, TW_ERROR_INVALID, _ ("there is no algorithm “%s”; --algorithm takes one of: %s"), value,
                  choices->str);
}

static gboolean
parse_seed (G_GNUC_UNUSED const char *option, const char *value, G_GNUC_UNUSED gpointer user_data, GError **error)
{
  return tw_cli_parse_seed (value, &recipe.seed, error);
}

static gboolean
parse_braid (const char *option, const char *value, G_GNUC_UNUSED gpointer user_data, GError **error)
{
  return tw_cli_parse_int (option, value, 0, 100, &recipe.braid, error);
}

static void
add_options (G_GNUC_UNUSED TwCli *cli, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_CALLBACK, parse_algorithm,
      N_ ("backtracker (the default), wilson, kruskal, prim, division or rooms"), "A" },
    { "seed", 0, 0, G_OPTION_ARG_CALLBACK, parse_seed, N_ ("The same seed gives the same maze (0)"), "S" },
    { "braid", 0, 0, G_OPTION_ARG_CALLBACK, parse_braid, N_ ("The per cent of dead ends to remove (0)"), "N" },
    G_OPTION_ENTRY_NULL
  };

  tw_cli_add_size_option (context, N_ ("Width, height and floors (20x20x1)"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static TwExit
run (TwCli *cli, GError **error)
{
  TwMazeSize size = cli->options.size.width ? cli->options.size : (TwMazeSize){ TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 };
  g_autoptr (TwAdventure) adventure = tw_maze_generate (size, &recipe, error);

  return adventure && tw_cli_save (cli, cli->operands[0], &tw_format_thinwall, adventure, error) ? TW_EXIT_DONE
                                                                                                 : TW_EXIT_FAILED;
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
