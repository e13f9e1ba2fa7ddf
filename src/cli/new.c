#include "cli/cli.h"

static gboolean solid;

static void
add_options (G_GNUC_UNUSED TwCli *cli, GOptionContext *context)
{
  tw_cli_add_size_option (context, N_ ("Width, height and floors (20x20x1)"));
  tw_cli_add_option (context, "solid", G_OPTION_ARG_NONE, &solid, N_ ("Fill the floors with rock, to dig through"),
                     NULL);
}

static TwExit
run (TwCli *cli, GError **error)
{
  TwMazeSize size = cli->options.size.width ? cli->options.size : (TwMazeSize){ TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 };
  g_autoptr (TwAdventure) adventure = tw_adventure_new_maze (size, solid ? TW_GROUND_ROCK : TW_GROUND_OPEN, error);

  return tw_cli_save_new (cli, adventure, error);
}

const TwCommand tw_command_new = {
  .name = "new",
  .operands = N_ ("OUT"),
  .n_operands = 1,
  .summary = N_ ("Make an empty adventure, walled at the rim"),
  .shared = TW_CLI_OUTPUT,
  .add_options = add_options,
  .run = run,
};
