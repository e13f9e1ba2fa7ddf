/* The two bars' frame, and their actions. */

#include "app/maze/maze-bars.h"

#include "app/files/picture-chooser.h"
#include "app/shell/actions.h"
#include "app/shell/lazy.h"
#include "base/file-io.h"
#include "edit/maze/maze-proposal.h"
#include "edit/maze/maze-tracing.h"

#include <glib/gi18n.h>

static gboolean
is_lining_up (TwMazeEditor *editor)
{
  return tw_maze_editor_get_floor (editor) && tw_editor_get_tool (TW_EDITOR (editor)) == &tw_tool_tracing;
}

/* A bar that closes hands the keyboard back. */
static void
show_bar (GtkWidget *bar, gboolean shown)
{
  if (!shown && gtk_widget_get_mapped (bar))
    tw_workspace_focus_canvas (bar);
  gtk_widget_set_visible (bar, shown);
}

static void
on_editor_changed (GtkWidget *bars, TwMazeEditor *editor)
{
  show_bar (gtk_widget_get_first_child (bars), tw_maze_has_proposal (editor));
  show_bar (gtk_widget_get_last_child (bars), is_lining_up (editor));
}

/* Toasts would otherwise cover the bar's buttons. */
static void
lift_toasts (GtkWidget *bar, const char *css_class)
{
  gtk_widget_add_css_class (gtk_widget_get_ancestor (bar, ADW_TYPE_TOAST_OVERLAY), css_class);
}

static void
lower_toasts (GtkWidget *bar, const char *css_class)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (bar, ADW_TYPE_TOAST_OVERLAY);

  if (overlay)
    gtk_widget_remove_css_class (overlay, css_class);
}

static void
add_bar (GtkWidget *bars, GtkWidget *bar, const char *toast_class)
{
  gtk_box_append (GTK_BOX (bars), bar);
  g_signal_connect (bar, "map", G_CALLBACK (lift_toasts), (gpointer) toast_class);
  g_signal_connect (bar, "unmap", G_CALLBACK (lower_toasts), (gpointer) toast_class);
}

GtkWidget *
tw_maze_bars_new (const TwShared *shared)
{
  GtkWidget *bars = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  add_bar (bars, tw_lazy_new (tw_generate_panel_new, shared), "above-generate");
  add_bar (bars, tw_lazy_new (tw_tracing_panel_new, shared), "above-tracing");
  tw_connect (shared->maze, "changed", on_editor_changed, bars);
  on_editor_changed (bars, shared->maze);
  return bars;
}

static gboolean
has_proposal (TwWindow *window)
{
  return tw_maze_has_proposal (tw_window_get_maze (window));
}

static gboolean
has_tracing (TwWindow *window)
{
  return tw_maze_get_tracing (tw_window_get_maze (window)) != NULL;
}

static gboolean
has_bar (TwWindow *window)
{
  return has_proposal (window) || is_lining_up (tw_window_get_maze (window));
}

static void
generate (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  (has_proposal (window) ? tw_maze_roll_seed : tw_maze_start_proposal) (tw_window_get_maze (window));
}

static void
keep_proposal (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_maze_keep_proposal (tw_window_get_maze (window));
}

static void
close_bar (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  (has_proposal (window) ? tw_maze_drop_proposal : tw_maze_editor_return_tool) (tw_window_get_maze (window));
}

static void
toggle_lining_up (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  if (is_lining_up (tw_window_get_maze (window)))
    tw_maze_editor_return_tool (tw_window_get_maze (window));
  else
    tw_editor_set_tool (TW_EDITOR (tw_window_get_maze (window)), tw_tool_tracing.id);
}

static GVariant *
get_lining_up (TwWindow *window)
{
  return g_variant_new_boolean (is_lining_up (tw_window_get_maze (window)));
}

static void
on_tracing_read (GFile *file, const TwPicture *picture, const GError *unread, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (picture && tw_window_has_floor (window) && !tw_maze_trace (tw_window_get_maze (window), picture, &error))
    tw_file_prefix_error (file, &error);
  if (unread || error) {
    tw_window_show_error (window, _ ("Could Not Import the Picture"), unread ? unread : error);
  } else if (picture) {
    tw_editor_set_tool (TW_EDITOR (tw_window_get_maze (window)), tw_tool_tracing.id);
    tw_workspace_focus_canvas (tw_window_get_page_widget (window, TW_PAGE_MAZE));
  }
}

void
tw_tracing_import (TwWindow *window, GFile *file)
{
  tw_read_picture (GTK_WINDOW (window), file, on_tracing_read, window);
}

static void
on_chosen (GFile *file, gpointer user_data)
{
  g_autoptr (TwWindow) window = user_data;

  if (file && gtk_widget_get_mapped (GTK_WIDGET (window)))
    tw_tracing_import (window, file);
}

static void
choose_picture (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_choose_picture (GTK_WINDOW (window), _ ("Choose a Picture"), NULL, on_chosen, g_object_ref (window));
}

static void
fit_tracing (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_maze_fit_tracing (tw_window_get_maze (window));
}

static void
remove_tracing (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_maze_remove_tracing (tw_window_get_maze (window));
}

static void
toggle_shown (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_maze_editor_get_tracing_view (tw_window_get_maze (window))->hidden ^= TRUE;
  tw_editor_emit_changed (TW_EDITOR (tw_window_get_maze (window)));
}

static GVariant *
get_shown (TwWindow *window)
{
  return g_variant_new_boolean (!tw_maze_editor_get_tracing_view (tw_window_get_maze (window))->hidden);
}

static const TwWindowAction actions[] = {
  { "generate", N_ ("Generate a Maze"), "<Control>m", .activate = generate, .is_enabled = tw_window_has_floor },
  { "generate-keep", N_ ("Keep the Generated Maze"), .activate = keep_proposal, .is_enabled = has_proposal },
  { "maze-bar-close", N_ ("Close the Bar Under the Map"), "Escape", .activate = close_bar, .is_enabled = has_bar },
  { "tracing", N_ ("Trace Over a Picture"), .activate = toggle_lining_up, .is_enabled = tw_window_has_floor,
    .get_state = get_lining_up },
  { "tracing-import", N_ ("Choose a Picture to Trace"), "<Control><Shift>i", .activate = choose_picture,
    .is_enabled = tw_window_has_floor },
  { "tracing-fit", N_ ("Fit the Tracing to the Floor"), "<Control><Shift>f", .activate = fit_tracing,
    .is_enabled = has_tracing },
  { "tracing-remove", N_ ("Remove the Tracing"), "<Control><Shift>Delete", .activate = remove_tracing,
    .is_enabled = has_tracing },
  { "tracing-shown", N_ ("Show the Tracing"), "<Shift>i", .activate = toggle_shown, .is_enabled = has_tracing,
    .get_state = get_shown, .keeps_stroke = TRUE },
  { 0 },
};

const TwActionTable tw_maze_bar_actions = { TW_PAGE_MAZE, actions };
