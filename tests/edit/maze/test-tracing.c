#include "support/event-support.h"

#include "base/png-codec.h"
#include "edit/maze/floor-ops.h"
#include "edit/maze/maze-tracing.h"
#include "render/core/chunks.h"
#include "render/maze/maze-scene.h"
#include "support/strokes.h"

#define CELL 32
#define RED 0xffff0000
#define BLUE 0xff0000ff

#define MAP                                                                                                            \
  "+---+---+---+---+\n"                                                                                                \
  "|   |       |###|\n"                                                                                                \
  "+   +   +   +   +\n"                                                                                                \
  "|           |###|\n"                                                                                                \
  "+---+---+---+   +\n"

/* Red in its west half, and blue in its east. */
static TwPicture *
make_picture (int width, int height)
{
  g_autofree guint32 *pixels = g_new (guint32, (gsize) width * height);
  g_autoptr (GBytes) png = NULL;

  for (int i = 0; i < width * height; i++)
    pixels[i] = i % width < width / 2 ? RED : BLUE;
  png = tw_png_encode (&(TwPngSource){ width, height, .get_band = tw_test_get_same_band, .user_data = pixels }, NULL);
  return tw_picture_new (png, NULL);
}

static TwMazeEditor *
make_editor (int width, int height)
{
  TwMazeEditor *editor = tw_test_maze_editor (MAP);
  g_autoptr (TwPicture) picture = make_picture (width, height);

  g_assert_true (tw_maze_trace (editor, picture, NULL));
  return editor;
}

static void
assert_box (TwMazeEditor *editor, const char *expected)
{
  TwRect box = tw_maze_get_tracing (editor)->box;
  g_autofree char *text = g_strdup_printf ("%d %d %d %d", box.x, box.y, box.width, box.height);

  g_assert_cmpstr (text, ==, expected);
}

static void
drag (TwMazeEditor *editor, TwInput from, double x, double y)
{
  tw_editor_set_tool (TW_EDITOR (editor), "tracing");
  tw_editor_press (TW_EDITOR (editor), from);
  tw_editor_move (TW_EDITOR (editor), (TwInput){ .spot = tw_spot_at (x, y) });
  tw_editor_release (TW_EDITOR (editor));
}

static void
test_lining_up (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (80, 40);

  assert_box (editor, "0 0 4000 2000");
  /* Each drag ends near a crossing, and snaps to it. */
  drag (editor, (TwInput){ .spot = tw_spot_at (0.5, 0.25) }, 1.05, 0.95);
  assert_box (editor, "500 750 4000 2000");
  drag (editor, (TwInput){ .spot = tw_spot_at (2, 1.5), .shift = TRUE }, 3.05, 2.02);
  assert_box (editor, "0 500 8000 4000");
  drag (editor, (TwInput){ .spot = tw_spot_at (3, 1.2), .control = TRUE }, 2, 1.7);
  assert_box (editor, "500 500 4000 4000");
  /* Through the pin, it shrinks and does not turn over. */
  drag (editor, (TwInput){ .spot = tw_spot_at (3, 1), .shift = TRUE }, -5, 1);
  assert_box (editor, "988 988 100 100");
  tw_maze_fit_tracing (editor);
  assert_box (editor, "0 0 4000 2000");
}

static void
test_steps (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (80, 40);
  TwDocument *document = tw_test_document (editor);

  for (int i = 0; i < 3; i++)
    tw_maze_move_tracing (editor, 0.1, -0.2);
  tw_maze_stretch_tracing (editor, 4, 0);
  assert_box (editor, "600 -600 8000 2000");
  tw_maze_remove_tracing (editor);
  g_assert_null (tw_maze_get_tracing (editor));
  tw_document_undo (document);
  tw_document_undo (document);
  assert_box (editor, "300 -600 4000 2000");
  tw_document_undo (document);
  assert_box (editor, "0 0 4000 2000");
  tw_document_undo (document);
  g_assert_null (tw_maze_get_tracing (editor));
  g_assert_false (tw_document_is_modified (document));
}

static void
test_follows_floor (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (80, 40);
  g_autofree char *text = NULL;
  g_auto (GStrv) parts = NULL;

  tw_floors_resize (editor, &(TwResize){ .width = 7, .height = 6, .anchor = { 2, 1 } }, NULL);
  assert_box (editor, "3000 2000 4000 2000");
  tw_maps_duplicate (TW_EDITOR (editor), NULL);
  assert_box (editor, "3000 2000 4000 2000");
  tw_maze_set_tracing_opacity (editor, 17);
  tw_assert_survives_saving (tw_maze_editor_get_adventure (editor));

  text = tw_test_to_text (tw_maze_editor_get_adventure (editor));
  tw_assert_contains (text, "\"x\": 3000, \"y\": 2000, \"width\": 4000, \"height\": 2000, \"opacity\": 17}");
  parts = g_strsplit (text, "iVBORw0KGgo", -1);
  g_assert_cmpuint (g_strv_length (parts), ==, 2);
}

static void
test_reading (void)
{
  static const char *const cases[][3] = {
    { "\"opacity\": 60", "\"opacity\": 101", "floor 1: “tracing”: “opacity”" },
    { "\"width\": 4000", "\"width\": 0", "floor 1: “tracing”: “width”" },
    { "{\"picture\": \"", "{\"picture\": \"x", "floor 1: “tracing”: there is no picture “x" },
    { "{\"picture\"", "{\"image\"", "floor 1: “tracing”: “picture” must be given" },
    { "\"width\": 4000", "\"turn\": 3", "\"width\": 4000, \"height\": 2000, \"opacity\": 60, \"turn\": 3}" },
  };
  g_autoptr (TwMazeEditor) editor = make_editor (80, 40);
  g_autofree char *good = tw_test_to_text (tw_maze_editor_get_adventure (editor));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = g_string_new (good);
    g_autoptr (GError) error = NULL;
    g_autoptr (TwAdventure) adventure = NULL;
    g_autofree char *outcome = NULL;

    g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 0), ==, 1);
    adventure = tw_test_parse (text->str, &error);
    outcome = adventure ? tw_test_to_text (adventure) : g_strdup (error->message);
    tw_assert_contains (outcome, cases[i][2]);
  }
}

static void
test_past_the_limit (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (80, 40);
  g_autoptr (TwPicture) huge = make_picture (2, 2);
  g_autoptr (GError) error = NULL;

  /* Only its size is read. */
  huge->width = huge->height = 20000;
  g_assert_false (tw_maze_trace (editor, huge, &error));
  g_assert_error (error, TW_ERROR, TW_ERROR_LIMIT);
  g_assert_cmpint (tw_maze_get_tracing (editor)->picture->width, ==, 80);
}

typedef struct {
  TwPoint at;
  guint32 pixel;
} Probe;

static void
read_chunk (cairo_surface_t *picture, TwRect pixels, gpointer user_data)
{
  Probe *probe = user_data;

  if (tw_rect_contains (pixels, probe->at))
    probe->pixel = tw_test_get_pixel (picture, probe->at.x - pixels.x, probe->at.y - pixels.y);
}

static guint32
look (TwChunks *chunks, TwMazeEditor *editor, int x, int y)
{
  Probe probe = { { x, y }, 0 };

  tw_chunks_show (chunks, tw_editor_get_scene (TW_EDITOR (editor)), tw_theme_get (FALSE), CELL,
                  (TwRect){ 0, 0, 4 * CELL, 2 * CELL }, read_chunk, &probe);
  return probe.pixel;
}

/* The pictures are enlarged, near their own size, and reduced through three halvings. */
static void
test_on_the_canvas (void)
{
  const TwTheme *theme = tw_theme_get (FALSE);

  for (int width = 8; width <= 1400; width *= 13) {
    g_autoptr (TwMazeEditor) editor = make_editor (width, width / 2);
    g_autoptr (TwChunks) chunks = tw_chunks_new ();

    g_assert_cmphex (look (chunks, editor, 60, 50), !=, RED);
    tw_maze_set_tracing_opacity (editor, 100);
    g_assert_cmphex (look (chunks, editor, 61, 50), ==, RED);
    g_assert_cmphex (look (chunks, editor, 67, 50), ==, BLUE);
    g_assert_cmphex (look (chunks, editor, CELL, 16), ==, theme->wall);
    g_assert_cmphex (look (chunks, editor, CELL - 2, 16), ==, theme->floor);
    g_assert_cmphex (look (chunks, editor, 120, 50), !=, BLUE);
    g_assert_cmphex (look (chunks, editor, 120, 50) & 255, >, 200);

    tw_maze_move_tracing (editor, 1, 0);
    g_assert_cmphex (look (chunks, editor, 67, 50), ==, RED);
    g_assert_cmphex (look (chunks, editor, 20, 50), ==, theme->floor);
    tw_maze_editor_get_tracing_view (editor)->hidden = TRUE;
    g_assert_cmphex (look (chunks, editor, 67, 50), ==, theme->floor);
  }
}

static void
test_extreme_scales (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (2, 1);
  g_autoptr (TwPicture) long_one = make_picture (4096, 1);
  g_autoptr (TwChunks) chunks = tw_chunks_new ();

  tw_maze_set_tracing_opacity (editor, 100);
  tw_maze_scale_tracing (editor, 1e9, 1e9);
  assert_box (editor, "0 0 4096000 4096000");
  g_assert_cmphex (look (chunks, editor, 67, 50), ==, RED);
  tw_maze_trace (editor, long_one, NULL);
  tw_maze_scale_tracing (editor, 1e-9, 1e9);
  assert_box (editor, "0 0 100 4096000");
  g_assert_cmphex (look (chunks, editor, 67, 50), ==, tw_theme_get (FALSE)->floor);
}

static GBytes *
draw_thumbnail (const TwAdventure *adventure)
{
  TwMazeScene maze = tw_maze_scene (adventure, 0);
  cairo_surface_t *picture = tw_scene_render_thumbnail (&maze.scene, tw_theme_get (FALSE), 48);
  GBytes *pixels =
    g_bytes_new (cairo_image_surface_get_data (picture),
                 (gsize) cairo_image_surface_get_stride (picture) * cairo_image_surface_get_height (picture));

  cairo_surface_destroy (picture);
  return pixels;
}

static void
test_never_exported (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (80, 40);
  g_autoptr (TwAdventure) plain = tw_test_adventure (MAP);
  const TwAdventure *traced = tw_maze_editor_get_adventure (editor);
  g_autoptr (GBytes) plain_png = tw_test_write (&tw_format_png, plain);
  g_autoptr (GBytes) traced_png = tw_test_write (&tw_format_png, traced);
  g_autoptr (GBytes) plain_thumbnail = draw_thumbnail (plain);
  g_autoptr (GBytes) traced_thumbnail = draw_thumbnail (traced);

  g_assert_true (g_bytes_equal (plain_png, traced_png));
  g_assert_true (g_bytes_equal (plain_thumbnail, traced_thumbnail));
}

static void
test_the_hint_names_the_nudging_keys (void)
{
  g_autoptr (TwMazeEditor) editor = make_editor (80, 40);

  drag (editor, (TwInput){ .spot = tw_spot_at (0.5, 0.5) }, 1.5, 0.5);
  tw_assert_contains (tw_editor_get_hint (TW_EDITOR (editor)), "Drag to move");
  tw_editor_step (TW_EDITOR (editor), TW_SIDE_EAST);
  tw_assert_contains (tw_editor_get_hint (TW_EDITOR (editor)), "Ctrl+arrows nudge");
  tw_maze_remove_tracing (editor);
  tw_assert_contains (tw_editor_get_hint (TW_EDITOR (editor)), "Choose a picture");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/tracing/lining-up", test_lining_up);
  g_test_add_func ("/tracing/steps", test_steps);
  g_test_add_func ("/tracing/follows-floor", test_follows_floor);
  g_test_add_func ("/tracing/reading", test_reading);
  g_test_add_func ("/tracing/past-the-limit", test_past_the_limit);
  g_test_add_func ("/tracing/on-the-canvas", test_on_the_canvas);
  g_test_add_func ("/tracing/extreme-scales", test_extreme_scales);
  g_test_add_func ("/tracing/never-exported", test_never_exported);
  g_test_add_func ("/tracing/the-hint-names-the-nudging-keys", test_the_hint_names_the_nudging_keys);
  return tw_test_run ();
}
