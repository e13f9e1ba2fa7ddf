#include "cli/cli.h"

#include "config.h"

static gboolean
parse_number (const char *option, const char *value, gpointer user_data, GError **error)
{
  TwCli *cli = user_data;

  return tw_cli_parse_int (option, value, 1, G_MAXINT,
                           g_str_equal (option, "--floor") ? &cli->options.floor : &cli->options.cell, error);
}

static void
add_options (G_GNUC_UNUSED TwCli *cli, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "floor", 0, 0, G_OPTION_ARG_CALLBACK, parse_number, N_ ("Write only this floor, counting from 1"), "N" },
    { "cell", 0, 0, G_OPTION_ARG_CALLBACK, parse_number, N_ ("A tile’s side in a picture"), N_ ("PIXELS") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static TwExit
run (TwCli *cli, GError **error)
{
  g_autoptr (TwAdventure) adventure = tw_cli_load (cli, cli->operands[0], error);

  return adventure && tw_cli_save (cli, cli->operands[1], NULL, adventure, error) ? TW_EXIT_DONE : TW_EXIT_FAILED;
}

const TwCommand tw_command_convert = {
  .name = "convert",
  .operands = N_ ("IN OUT"),
  .n_operands = 2,
  .summary = N_ ("Read one format and write another"),
  .shared = TW_CLI_INPUT | TW_CLI_OUTPUT | TW_CLI_BATTLEMAP,
  .add_options = add_options,
  .run = run,
};
