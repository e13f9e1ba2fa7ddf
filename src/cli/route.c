#include "cli/cli.h"

#include "analysis/maze/route.h"
#include "config.h"

static TwLocation from = { .floor = TW_NO_FLOOR }, to = { .floor = TW_NO_FLOOR };
static GStrv with;
static gboolean all_keys;

static gboolean
parse_end (const char *option, const char *value, G_GNUC_UNUSED gpointer user_data, GError **error)
{
  return tw_cli_parse_location (option, value, g_str_equal (option, "--from") ? &from : &to, error);
}

static void
add_options (G_GNUC_UNUSED TwCli *cli, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_CALLBACK, parse_end, N_ ("The tile to start on (required)"), "X,Y,F" },
    { "to", 0, 0, G_OPTION_ARG_CALLBACK, parse_end, N_ ("The tile to end on (required)"), "X,Y,F" },
    { "with", 0, 0, G_OPTION_ARG_STRING_ARRAY, &with,
      N_ ("A key that the party holds, as many as it can; may be repeated"), N_ ("KEY") },
    { "all-keys", 0, 0, G_OPTION_ARG_NONE, &all_keys, N_ ("The party holds every key, and every gate is open"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static void
print_json (int steps, const GArray *path)
{
  TwJsonWriter writer = tw_json_writer ();

  tw_json_begin_object (&writer, NULL, TW_JSON_LINES);
  if (steps == TW_NO_ROUTE)
    tw_json_add_null (&writer, "steps");
  else
    tw_json_add_int (&writer, "steps", steps);
  tw_json_begin_array (&writer, "path", TW_JSON_LINES);
  for (guint i = 0; i < path->len; i++)
    tw_cli_add_location (&writer, NULL, g_array_index (path, TwLocation, i));
  tw_json_end_array (&writer);
  tw_json_end_object (&writer);
  tw_cli_print_json (&writer);
}

static void
print_text (int steps, const GArray *path)
{
  if (steps == TW_NO_ROUTE)
    g_print ("%s\n", _ ("There is no route"));
  else
    g_print (ngettext ("%d step\n", "%d steps\n", steps), steps);
  for (guint i = 0; i < path->len; i++) {
    TwLocation at = g_array_index (path, TwLocation, i);

    g_print ("%d,%d,%d\n", at.x, at.y, at.floor + 1);
  }
}

static TwExit
find_route (const TwCli *cli, const TwAdventure *adventure, char **names)
{
  g_autoptr (TwPack) pack = tw_pack_new_frozen (adventure, (const char *const *) names, all_keys);
  g_autoptr (TwMovementIndex) movement = tw_movement_index_new (adventure);
  g_autoptr (TwSteps) steps = NULL;
  g_autoptr (GArray) path = NULL;

  for (; names && *names; names++)
    if (tw_pack_find_key (pack, *names) < 0)
      g_printerr (_ ("thinwall-cli: the adventure has no key “%s”\n"), *names);
  steps = tw_steps_new (movement, pack, from);
  path = tw_steps_get_route (steps, to);
  (cli->json ? print_json : print_text) (tw_steps_get (steps, to), path);
  return path->len ? TW_EXIT_DONE : TW_EXIT_NEGATIVE;
}

static TwExit
run (TwCli *cli, GError **error)
{
  g_auto (GStrv) names = g_steal_pointer (&with);
  g_autoptr (TwAdventure) adventure = NULL;

  if (from.floor == TW_NO_FLOOR || to.floor == TW_NO_FLOOR) {
    g_set_error (error, TW_ERROR, TW_ERROR_INVALID, _ ("route needs both --from X,Y,F and --to X,Y,F"));
    return TW_EXIT_FAILED;
  }
  adventure = tw_cli_load (cli, cli->operands[0], error);
  if (!adventure || !tw_cli_check_location ("--from", adventure, from, error) ||
      !tw_cli_check_location ("--to", adventure, to, error))
    return TW_EXIT_FAILED;
  return find_route (cli, adventure, names);
}

const TwCommand tw_command_route = {
  .name = "route",
  .operands = N_ ("FILE"),
  .n_operands = 1,
  .summary = N_ ("Find the shortest route between two tiles"),
  .shared = TW_CLI_INPUT | TW_CLI_JSON,
  .add_options = add_options,
  .run = run,
};
