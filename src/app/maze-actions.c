/* The actions of the Maze page: the wall brush, and the floors. */

#include "app/actions.h"

#include "app/form.h"
#include "app/resize-form.h"
#include "edit/floor-ops.h"
#include "edit/maze-tools.h"

#include <glib/gi18n.h>

static const char *const edge_names[TW_N_EDGES] = { "nothing", "wall", "grid", "door" };
static const char *const ghost_names[] = { "above", "none", "below" };

static TwMazeEditor *
get_editor (TwWindow *window)
{
  return tw_window_get_editor (window, TW_PAGE_MAZE);
}

static TwMazeOptions
get_options (TwWindow *window)
{
  return tw_maze_editor_get_options (get_editor (window));
}

static int
get_index (TwWindow *window)
{
  return tw_maze_editor_get_index (get_editor (window));
}

static gboolean
has_floor (TwWindow *window)
{
  return get_index (window) >= 0;
}

static gboolean
has_floor_above (TwWindow *window)
{
  return get_index (window) > 0;
}

static gboolean
has_floor_below (TwWindow *window)
{
  return get_index (window) + 1 < tw_adventure_count_floors (tw_document_get (tw_window_get_document (window)));
}

static void
choose_edge (TwWindow *window, const char *name)
{
  TwMazeOptions options = get_options (window);

  for (TwEdge edge = 0; edge < TW_N_EDGES; edge++)
    if (g_str_equal (edge_names[edge], name))
      options.edge = edge;
  tw_maze_editor_set_options (get_editor (window), options);
  tw_editor_set_tool (TW_EDITOR (get_editor (window)), tw_tool_wall.id);
}

/* No kind is lit while another tool is in hand, since a click on one takes up the wall tool. */
static GVariant *
get_edge (TwWindow *window)
{
  return g_variant_new_string (
    tw_editor_get_tool (TW_EDITOR (get_editor (window))) == &tw_tool_wall ? edge_names[get_options (window).edge] : "");
}

static void
toggle_both_sides (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  TwMazeOptions options = get_options (window);

  options.both_sides = !options.both_sides;
  tw_maze_editor_set_options (get_editor (window), options);
}

static GVariant *
get_both_sides (TwWindow *window)
{
  return g_variant_new_boolean (get_options (window).both_sides);
}

static void
choose_ghost (TwWindow *window, const char *name)
{
  TwMazeOptions options = get_options (window);

  if (g_str_equal (name, "next"))
    options.ghost = options.ghost == TW_GHOST_ABOVE ? TW_GHOST_BELOW : options.ghost - 1;
  for (TwGhost ghost = TW_GHOST_ABOVE; ghost <= TW_GHOST_BELOW; ghost++)
    if (g_str_equal (ghost_names[ghost - TW_GHOST_ABOVE], name))
      options.ghost = ghost;
  tw_maze_editor_set_options (get_editor (window), options);
}

static GVariant *
get_ghost (TwWindow *window)
{
  return g_variant_new_string (ghost_names[get_options (window).ghost - TW_GHOST_ABOVE]);
}

static void
add_with (TwWindow *window, gboolean (*add) (TwMazeEditor *editor, GError **error))
{
  g_autoptr (GError) error = NULL;

  if (!add (get_editor (window), &error))
    tw_window_show_error (window, _ ("Could Not Add a Floor"), error);
}

static void
add_floor (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  add_with (window, tw_floors_add);
}

static void
duplicate_floor (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  add_with (window, tw_floors_duplicate);
}

static void
delete_floor (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autofree char *text =
    g_strdup_printf (_ ("Deleted “%s” · Undo brings it back"), tw_maze_editor_get_floor (get_editor (window))->name);

  if (tw_floors_delete (get_editor (window)))
    tw_window_toast (window, text);
}

static void
raise_floor (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_floors_move (get_editor (window), get_index (window) - 1);
}

static void
lower_floor (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_floors_move (get_editor (window), get_index (window) + 1);
}

static void
accept_name (TwForm *form)
{
  tw_floors_rename (get_editor (tw_form_get_window (form)), tw_form_get_text (form, "name"));
}

static void
rename_floor (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwFormClass name_form = { "name", N_ ("Rename Floor"), N_ ("_Rename"), NULL, accept_name };
  TwForm *form = tw_form_new (&name_form, window, NULL, NULL);

  tw_form_set_text (form, "name", tw_maze_editor_get_floor (get_editor (window))->name);
  tw_form_show (form, NULL);
}

static void
resize_floor (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_resize_form_show (window);
}

static gboolean
is_wrapping (TwWindow *window)
{
  return has_floor (window) && tw_maze_editor_get_floor (get_editor (window))->wrap;
}

static void
toggle_wrap (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_floors_set_wrap (get_editor (window), !is_wrapping (window));
}

static GVariant *
get_wrap (TwWindow *window)
{
  return g_variant_new_boolean (is_wrapping (window));
}

static const TwWindowAction actions[] = {
  { "edge", N_ ("Draw Walls"), "1", .activate = choose_edge, .get_state = get_edge, .target = "wall" },
  { "edge", N_ ("Draw Grids"), "2", .target = "grid" },
  { "edge", N_ ("Draw Doors"), "3", .target = "door" },
  { "edge", N_ ("Erase Walls, Grids and Doors"), "4", .target = "nothing" },
  { "both-sides", N_ ("Paint Both Sides of an Edge"), "5", .activate = toggle_both_sides, .get_state = get_both_sides },
  { "ghost", N_ ("Change the Ghost"), "<Control>g", .activate = choose_ghost, .get_state = get_ghost,
    .target = "next" },
  { "ghost", N_ ("No Ghost"), .target = "none" },
  { "ghost", N_ ("Ghost of the Floor Above"), .target = "above" },
  { "ghost", N_ ("Ghost of the Floor Below"), .target = "below" },
  { "floor-add", N_ ("Add a Floor"), "<Control><Shift>n", .activate = add_floor },
  { "floor-duplicate", N_ ("Duplicate the Floor"), "<Control>d", .activate = duplicate_floor, .is_enabled = has_floor },
  { "floor-rename", N_ ("Rename the Floor"), "F2", .activate = rename_floor, .is_enabled = has_floor },
  { "floor-raise", N_ ("Move the Floor Up"), "<Alt>Up", .activate = raise_floor, .is_enabled = has_floor_above },
  { "floor-lower", N_ ("Move the Floor Down"), "<Alt>Down", .activate = lower_floor, .is_enabled = has_floor_below },
  { "floor-delete", N_ ("Delete the Floor"), "<Control>Delete", .activate = delete_floor, .is_enabled = has_floor },
  { "floor-resize", N_ ("Resize the Floor"), "<Control>r", .activate = resize_floor, .is_enabled = has_floor },
  { "floor-wrap", N_ ("Wrap at the Edges"), .activate = toggle_wrap, .is_enabled = has_floor, .get_state = get_wrap },
  { 0 },
};

const TwActionTable tw_maze_actions = { TW_PAGE_MAZE, actions };
