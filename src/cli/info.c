#include "cli/cli.h"

static void
print_json (const TwAdventure *adventure)
{
  TwJsonWriter writer = tw_json_writer ();

  tw_json_begin_object (&writer, NULL, TW_JSON_LINES);
  tw_json_add_string (&writer, "title", adventure->title);
  tw_json_begin_array (&writer, "floors", TW_JSON_LINES);
  for (int i = 0; i < tw_adventure_count_floors (adventure); i++) {
    const TwFloor *floor = tw_adventure_get_floor (adventure, i);

    tw_json_begin_object (&writer, NULL, TW_JSON_INLINE);
    tw_json_add_string (&writer, "name", floor->name);
    tw_json_add_int (&writer, "width", floor->width);
    tw_json_add_int (&writer, "height", floor->height);
    tw_json_add_boolean (&writer, "wrap", floor->wrap);
    tw_json_end_object (&writer);
  }
  tw_json_end_array (&writer);
  tw_json_end_object (&writer);
  tw_cli_print_json (&writer);
}

static void
print_text (const TwAdventure *adventure)
{
  int n_floors = tw_adventure_count_floors (adventure);

  if (*adventure->title)
    g_print ("%s\n", adventure->title);
  g_print (ngettext ("%d floor\n", "%d floors\n", n_floors), n_floors);
  for (int i = 0; i < n_floors; i++) {
    const TwFloor *floor = tw_adventure_get_floor (adventure, i);

    g_print (floor->wrap ? _ ("%4d  %s: %d × %d, wraps\n") : _ ("%4d  %s: %d × %d\n"), i + 1, floor->name, floor->width,
             floor->height);
  }
}

static TwExit
run (TwCli *cli, GError **error)
{
  g_autoptr (TwAdventure) adventure = tw_cli_load (cli, cli->operands[0], error);

  if (!adventure)
    return TW_EXIT_FAILED;
  if (cli->json)
    print_json (adventure);
  else
    print_text (adventure);
  return TW_EXIT_DONE;
}

const TwCommand tw_command_info = {
  .name = "info",
  .operands = N_ ("FILE"),
  .n_operands = 1,
  .summary = N_ ("Summarise an adventure"),
  .shared = TW_CLI_INPUT | TW_CLI_JSON,
  .run = run,
};
