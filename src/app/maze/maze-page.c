#include "app/maze/maze-page.h"

#include "app/checks/check-panel.h"
#include "app/maze/floor-panel.h"
#include "app/maze/maze-bars.h"
#include "app/maze/palette-window.h"
#include "app/shell/actions.h"
#include "app/shell/lazy.h"
#include "app/shell/selection-bar.h"
#include "app/shell/window.h"
#include "app/walk/walk-keys.h"
#include "app/walk/walk-screen.h"
#include "app/widgets/old-panel.h"
#include "app/widgets/widgets.h"
#include "edit/maze/event-tools.h"
#include "edit/maze/maze-proposal.h"
#include "edit/maze/maze-tools.h"
#include "edit/walk/viewpoint.h"

#include <glib/gi18n.h>

typedef struct {
  GtkStack *options, *tabs, *brushes;
  GtkWidget *sample;
  TwSightPane *sight;
  TwWalkScreen *walk_screen; /* made for the first walk */
  const TwTool *tool;
  TwLayer layer;
} MazePage;

static MazePage *
get_page (TwWorkspace *workspace)
{
  return tw_workspace_get_page (workspace);
}

TwSightPane *
tw_maze_page_get_sight (TwWorkspace *page)
{
  return get_page (page)->sight;
}

gboolean
tw_maze_page_is_walking (TwWorkspace *page)
{
  return get_page (page)->walk_screen && tw_walk_screen_get_walk (get_page (page)->walk_screen)->movement;
}

static void
stop_walking (TwWorkspace *page)
{
  tw_walk_screen_stop (get_page (page)->walk_screen);
  tw_workspace_cover (page, NULL);
}

void
tw_maze_page_set_walking (TwWorkspace *page, gboolean walking)
{
  MazePage *self = get_page (page);
  TwMazeEditor *editor = TW_MAZE_EDITOR (tw_workspace_get_editor (page));
  TwLocation at;
  TwSide facing;

  if (!walking && tw_maze_page_is_walking (page)) {
    const TwWalk *walk = tw_walk_screen_get_walk (self->walk_screen);

    stop_walking (page);
    tw_viewpoint_place (tw_viewpoint_get (editor), walk->at, walk->facing);
  } else if (walking && !tw_maze_page_is_walking (page) &&
             tw_viewpoint_locate (tw_viewpoint_get (editor), &at, &facing)) {
    if (!self->walk_screen)
      self->walk_screen = tw_walk_screen_new ();
    tw_walk_screen_start (self->walk_screen, tw_maze_editor_get_adventure (editor), at, facing);
    tw_workspace_cover (page, GTK_WIDGET (self->walk_screen));
  }
  tw_editor_emit_changed (TW_EDITOR (editor));
}

/* A walk is of the adventure as it was, so a change from another page, an undo or another file ends it. */
static void
on_document_changed (TwWorkspace *page, TwDocument *document)
{
  const TwAdventure *adventure = tw_document_get (document);
  const TwWalk *walk = tw_maze_page_is_walking (page) ? tw_walk_screen_get_walk (get_page (page)->walk_screen) : NULL;

  if (!walk || walk->movement->adventure == adventure)
    return;
  if (walk->adventure_id != adventure->part.id || !tw_adventure_find_tile (adventure, walk->at))
    stop_walking (page);
  tw_maze_page_set_walking (page, FALSE);
}

GtkWidget *
tw_maze_page_show_tab (TwWorkspace *page, const char *name)
{
  if (tw_maze_page_is_walking (page))
    tw_maze_page_set_walking (page, FALSE);
  gtk_stack_set_visible_child_name (get_page (page)->tabs, name);
  return gtk_stack_get_visible_child (get_page (page)->tabs);
}

/* Between brush and inspector, the panel follows the tool. Find and the legend stay until they are left, or until
 * the event tool needs its templates. */
static void
update (TwWorkspace *workspace)
{
  TwMazeEditor *editor = TW_MAZE_EDITOR (tw_workspace_get_editor (workspace));
  MazePage *self = get_page (workspace);
  const TwTool *tool = tw_editor_get_tool (TW_EDITOR (editor));
  TwLayer layer = tw_maze_editor_get_layer (editor);
  const char *tab = gtk_stack_get_visible_child_name (self->tabs);
  gboolean selecting = tool == &tw_tool_select;

  gtk_widget_set_visible (self->sample, tw_document_is_untouched (tw_editor_get_document (TW_EDITOR (editor))));
  if (tool == self->tool && layer == self->layer)
    return;
  self->tool = tool;
  self->layer = layer;
  gtk_stack_set_visible_child_name (self->options, selecting ? "select" : "walls");

  gtk_stack_set_visible_child_name (self->brushes, layer == TW_LAYER_NOTES    ? "notes"
                                                   : layer == TW_LAYER_EVENTS ? "events"
                                                                              : "brushes");
  if (tw_maze_has_proposal (editor))
    return;
  if (tool == &tw_tool_measure)
    tw_maze_page_show_tab (workspace, "check");
  else if (tool == &tw_tool_event || g_str_equal (tab, "brush") || g_str_equal (tab, "tile"))
    tw_maze_page_show_tab (workspace, selecting ? "tile" : "brush");
}

static void
on_note_wanted (GtkWidget *workspace)
{
  gtk_widget_activate_action (workspace, "win.note", NULL);
}

static void
on_refused (GtkWidget *workspace, const char *reason)
{
  tw_window_toast (TW_WINDOW (gtk_widget_get_root (workspace)), reason);
}

static void
fill_tabs (MazePage *self, TwMazeEditor *editor)
{
  self->brushes = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, NULL);
  gtk_stack_add_named (self->brushes, tw_brush_panel_new (editor), "brushes");
  gtk_stack_add_named (self->brushes, tw_lazy_new (tw_event_brush_panel_new, editor), "events");
  gtk_stack_add_named (self->brushes, tw_lazy_new (tw_note_panel_new, editor), "notes");
  gtk_stack_add_titled (self->tabs, GTK_WIDGET (self->brushes), "brush", _ ("Brush"));
  gtk_stack_add_titled (self->tabs, tw_lazy_new (tw_tile_panel_new, editor), "tile", _ ("Tile"));
  gtk_stack_add_titled (self->tabs, tw_lazy_new (tw_find_panel_new, editor), "find", _ ("Find"));
  gtk_stack_add_titled (self->tabs, tw_lazy_new (tw_legend_panel_new, editor), "legend", _ ("Legend"));
  gtk_stack_add_titled (self->tabs, tw_lazy_new (tw_check_panel_new, editor), "check", _ ("Check"));
}

/* The tabs look as the other pages' do, and name their keys. */
static void
dress_tabs (GtkWidget *switcher)
{
  static const char *const actions[][2] = {
    { "tab", "brush" }, { "tab", "tile" }, { "tab", "find" }, { "tab", "legend" }, { "check", NULL }
  };
  GtkWidget *tab = gtk_widget_get_first_child (switcher);

  gtk_widget_remove_css_class (switcher, "linked");
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++, tab = gtk_widget_get_next_sibling (tab)) {
    const TwWindowAction *row = tw_actions_find (actions[i][0], actions[i][1]);
    g_autofree char *tooltip = tw_describe_shortcut (_ (row->label), row->shortcut);

    gtk_widget_add_css_class (tab, "flat");
    gtk_widget_set_tooltip_text (tab, tooltip);
  }
}

static GtkWidget *
build (const TwShared *shared)
{
  TwMazeEditor *editor = shared->maze;
  TwWorkspace *workspace = g_object_new (TW_TYPE_WORKSPACE, NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/maze/maze-page.ui"));
  const TwWorkspaceParts parts = {
    .canvas_name = _ ("Maze canvas"),
    .options = GTK_WIDGET (gtk_builder_get_object (builder, "options")),
    .start_panel = GTK_WIDGET (gtk_builder_get_object (builder, "start_panel")),
    .end_panel = GTK_WIDGET (gtk_builder_get_object (builder, "end_panel")),
    .footer = tw_maze_bars_new (editor),
    .empty = GTK_WIDGET (gtk_builder_get_object (builder, "empty")),
    .page = g_new0 (MazePage, 1),
    .update = update,
  };
  MazePage *self = parts.page;

  self->options = GTK_STACK (gtk_builder_get_object (builder, "tool_options"));
  self->tabs = GTK_STACK (gtk_builder_get_object (builder, "tabs"));
  gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, "select_options")), tw_selection_bar_new ());
  gtk_box_append (GTK_BOX (parts.start_panel), tw_floor_panel_new (editor));
  self->sample = GTK_WIDGET (gtk_builder_get_object (builder, "sample"));
  gtk_box_append (GTK_BOX (parts.start_panel), self->sample);
  gtk_box_append (GTK_BOX (parts.start_panel), tw_layer_panel_new (editor));
  fill_tabs (self, editor);
  dress_tabs (GTK_WIDGET (gtk_builder_get_object (builder, "switcher")));
  self->sight = tw_sight_pane_new (editor);
  gtk_box_append (GTK_BOX (parts.end_panel), GTK_WIDGET (self->sight));

  tw_workspace_set_up (workspace, TW_EDITOR (editor), &parts);
  g_signal_connect_object (editor, "refused", G_CALLBACK (on_refused), workspace, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "note-wanted", G_CALLBACK (on_note_wanted), workspace, G_CONNECT_SWAPPED);
  g_signal_connect_object (tw_editor_get_document (TW_EDITOR (editor)), "changed", G_CALLBACK (on_document_changed),
                           workspace, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET (workspace);
}

static GObject *
get_editor (const TwShared *shared)
{
  return G_OBJECT (shared->maze);
}

static TwKey walk_keys[TW_MOST_WALK_KEYS];

static void
attach (G_GNUC_UNUSED TwWindow *window)
{
  tw_walk_list_keys (walk_keys);
}

const TwFeature tw_maze_feature = {
  .page = &(const TwPageInfo){ TW_PAGE_MAZE, "maze", N_ ("Maze"), "tw-wall-symbolic", "<Alt>1", build,
                               .get_editor = get_editor },
  .actions = (const TwActionTable *const[]){ &tw_maze_actions, &tw_maze_bar_actions, &tw_layer_actions,
                                             &tw_check_actions, &tw_walk_actions, &tw_sight_actions, NULL },
  .keys = (const TwKeyGroup[]){ { NULL, TW_PAGE_MAZE, tw_tracing_keys },
                                { N_ ("While Walking"), .keys = walk_keys },
                                { N_ ("In the Palette Editor"), .keys = tw_palette_keys },
                                { 0 } },
  .attach = attach,
};
