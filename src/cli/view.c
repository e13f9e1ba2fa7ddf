#include "cli/cli.h"

#include "base/file-io.h"
#include "base/png-codec.h"
#include "model/events/event.h"
#include "render/sight/sight.h"

#define DEFAULT_WIDTH 640
#define SMALLEST_SIDE 16
#define LARGEST_SIDE 4096

static TwLocation at = { .floor = TW_NO_FLOOR };
static TwSide facing = TW_NO_SIDE;
static int width, height;
static gboolean events;

static gboolean
parse_at (const char *option, const char *value, G_GNUC_UNUSED gpointer user_data, GError **error)
{
  return tw_cli_parse_location (option, value, &at, error);
}

static gboolean
parse_facing (const char *option, const char *value, G_GNUC_UNUSED gpointer user_data, GError **error)
{
  for (facing = 0; facing < TW_N_SIDES; facing++)
    if (g_ascii_strcasecmp (value, tw_side_keys[facing]) == 0)
      return TRUE;
  return tw_fail (error, TW_ERROR_INVALID, _ ("%s takes north, east, south or west, not “%s”"), option, value);
}

static void
add_options (TwCli *cli, GOptionContext *context)
{
  tw_cli_add_option (context, "at", G_OPTION_ARG_CALLBACK, parse_at, N_ ("The tile to stand on (required)"), "X,Y,F");
  tw_cli_add_option (context, "facing", G_OPTION_ARG_CALLBACK, parse_facing,
                     N_ ("north, east, south or west (required)"), N_ ("SIDE"));
  tw_cli_add_number (cli, context, "width", (TwCliNumber){ &width, SMALLEST_SIDE, LARGEST_SIDE },
                     N_ ("The picture’s width (640)"), N_ ("PIXELS"));
  tw_cli_add_number (cli, context, "height", (TwCliNumber){ &height, SMALLEST_SIDE, LARGEST_SIDE },
                     N_ ("The picture’s height (five eighths of its width)"), N_ ("PIXELS"));
  tw_cli_add_option (context, "events", G_OPTION_ARG_NONE, &events, N_ ("Show events as the map’s symbols"), NULL);
}

static const guint32 *
get_band (int top, G_GNUC_UNUSED int rows, gpointer picture)
{
  return (const guint32 *) cairo_image_surface_get_data (picture) + (gsize) top * width;
}

static GBytes *
encode_view (const TwAdventure *adventure, G_GNUC_UNUSED const TwFormatOptions *options, GError **error)
{
  g_autoptr (TwSight) sight = tw_sight_new ();
  TwSightScene scene = tw_sight_scene (adventure, at, facing);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  GBytes *png;

  if (events)
    scene.hidden = 0;
  tw_sight_draw (sight, &scene, picture);
  png = tw_png_encode (&(TwPngSource){ width, height, .get_band = get_band, .user_data = picture }, error);
  cairo_surface_destroy (picture);
  return png;
}

static const TwFormat view_format = { .id = "view", .extension = ".png", .write = encode_view };

/* So that a slip of the operands cannot put a picture in place of an adventure. */
static gboolean
check_output (GFile *file, GError **error)
{
  const TwFormat *format = tw_format_for_file (file);

  if (!format || format == &tw_format_png)
    return TRUE;
  g_set_error (error, TW_ERROR, TW_ERROR_INVALID,
               _ ("a view is a PNG picture, and this is the name of another format"));
  tw_file_prefix_error (file, error);
  return FALSE;
}

static TwExit
run (TwCli *cli, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (cli->operands[1]);
  g_autoptr (TwAdventure) adventure = NULL;

  if (at.floor == TW_NO_FLOOR || facing == TW_NO_SIDE)
    return tw_cli_fail (error, _ ("view needs both --at X,Y,F and --facing SIDE"));
  adventure = tw_cli_load (cli, cli->operands[0], error);
  if (!adventure || !tw_cli_check_location ("--at", adventure, at, error))
    return TW_EXIT_FAILED;
  width = width ? width : DEFAULT_WIDTH;
  height = height ? height : width * 5 / 8;
  if (!check_output (file, error) || !tw_cli_write (cli, cli->operands[1], &view_format, adventure, error))
    return TW_EXIT_FAILED;
  if (tw_adventure_get_landing (adventure, at) == TW_LANDING_ROCK)
    g_printerr ("thinwall-cli: %s\n", _ ("that tile is solid rock, where no party can stand"));
  return TW_EXIT_DONE;
}

const TwCommand tw_command_view = {
  .name = "view",
  .operands = N_ ("FILE OUT"),
  .n_operands = 2,
  .summary = N_ ("Draw the first-person view from a tile as a PNG picture"),
  .shared = TW_CLI_INPUT,
  .add_options = add_options,
  .run = run,
};
