#include "app/maze/maze-page.h"

#include "app/checks/check-panel.h"
#include "app/events/event-page.h"
#include "app/maze/maze-bars.h"
#include "app/maze/maze-panels.h"
#include "app/palettes/palette-window.h"
#include "app/shell/actions.h"
#include "app/shell/lazy.h"
#include "app/shell/window.h"
#include "app/things/thing-form.h"
#include "app/things/thing-panels.h"
#include "app/walk/play-button.h"
#include "app/walk/walk-keys.h"
#include "app/widgets/widgets.h"
#include "edit/maze/maze-proposal.h"
#include "edit/maze/maze-tools.h"
#include "edit/things/thing-selection.h"

#include <glib/gi18n.h>

struct _TwMazePage {
  TwWorkspace workspace;
  GtkWidget *start_panel, *end_panel, *empty, *textured, *switcher, *advice;
  GtkStack *tabs;
  GtkLabel *advice_title, *advice_text;

  const TwShared *shared;
  GtkStack *brushes; /* the first tab */
  TwSightPane *sight;
  TwWalkScreen *walk_screen; /* made for the first walk */
  GtkWindow *palettes;       /* made when first asked for */

  /* What the tabs last followed. */
  const TwTool *tool;
  TwLayer layer;
  TwThing thing;
};

TW_DEFINE_WIDGET (TwMazePage, tw_maze_page, TwWorkspace, TW_TYPE_WORKSPACE, "maze/maze-page.ui", TW_CHILD (start_panel),
                  TW_CHILD (end_panel), TW_CHILD (empty), TW_CHILD (textured), TW_CHILD (switcher), TW_CHILD (advice),
                  TW_CHILD (tabs), TW_CHILD (advice_title), TW_CHILD (advice_text))

TwMazePage *
tw_maze_page_get (TwWindow *window)
{
  return (TwMazePage *) tw_window_get_page_widget (window, TW_PAGE_MAZE);
}

void
tw_maze_page_show_palettes (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  TwMazePage *self = tw_maze_page_get (window);

  if (!self->palettes)
    self->palettes = tw_palette_window_new (window);
  gtk_window_present (self->palettes);
}

TwSightPane *
tw_maze_page_get_sight (TwMazePage *self)
{
  return self->sight;
}

static gboolean
is_walking (TwMazePage *self)
{
  return self->walk_screen && tw_walk_screen_get_walk (self->walk_screen)->game;
}

static void
stop_walking (TwMazePage *self)
{
  tw_walk_screen_stop (self->walk_screen);
  tw_workspace_cover (&self->workspace, NULL);
}

TwWalkScreen *
tw_maze_page_get_walk_screen (TwMazePage *self)
{
  if (!self->walk_screen) {
    self->walk_screen = g_object_new (TW_TYPE_WALK_SCREEN, NULL);
    gtk_stack_add_child (self->workspace.covers, GTK_WIDGET (self->walk_screen));
  }
  return self->walk_screen;
}

void
tw_maze_page_set_walking (TwMazePage *self, gboolean walking)
{
  TwMazeEditor *editor = self->shared->maze;

  if (!walking && is_walking (self)) {
    const TwWalk *walk = tw_walk_screen_get_walk (self->walk_screen);

    stop_walking (self);
    tw_viewpoint_place (self->shared->viewpoint, walk->at, walk->facing);
  } else if (walking && is_walking (self)) {
    tw_workspace_cover (&self->workspace, GTK_WIDGET (self->walk_screen));
  }
  tw_editor_emit_changed (TW_EDITOR (editor));
}

/* A walk is of the adventure as it was, so a change from another page, an undo or another file ends it. */
static void
on_document_changed (TwMazePage *self, TwDocument *document)
{
  const TwAdventure *adventure = tw_document_get (document);
  const TwWalk *walk = is_walking (self) ? tw_walk_screen_get_walk (self->walk_screen) : NULL;

  if (!walk || walk->adventure == adventure)
    return;
  if (walk->adventure_id != adventure->part.id || !tw_adventure_find_tile (adventure, walk->at))
    stop_walking (self);
  tw_maze_page_set_walking (self, FALSE);
}

GtkWidget *
tw_maze_page_show_tab (TwMazePage *self, const char *name)
{
  if (is_walking (self))
    tw_maze_page_set_walking (self, FALSE);
  gtk_stack_set_visible_child_name (self->tabs, name);
  return gtk_stack_get_visible_child (self->tabs);
}

/* The name of what the first tab shows. */
static const char *
choose_panel (TwMazeEditor *editor)
{
  TwToolGroup group = tw_maze_get_group (editor);

  if (tw_maze_get_thing (editor).kind)
    return "form";
  if (group == TW_GROUP_PAINT)
    return tw_maze_editor_get_layer (editor) == TW_LAYER_EVENTS ? "events" : "brushes";
  if (group == TW_GROUP_NOTE)
    return "notes";
  if (tw_editor_get_tool (TW_EDITOR (editor)) == &tw_tool_wall &&
      tw_maze_editor_get_options (editor).edge == TW_EDGE_GRID)
    return "brushes";
  return tw_tool_groups[group].advice ? "advice" : "things";
}

void
tw_maze_page_take_up (TwMazePage *self, TwToolGroup group)
{
  self->tool = NULL;
  tw_maze_choose_group (self->shared->maze, group);
  if (group != TW_GROUP_POINTER)
    tw_maze_select_thing (self->shared->maze, TW_NO_THING);
}

/* A click in the list of problems, or the like, must not take the list away. */
static gboolean
is_using_tab (TwMazePage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  return focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->tabs));
}

/* A thing brings its form, and a tool its pictures. Otherwise a tab stays until it is left, but for the Tile tab, which
 * goes with the Pointer. */
static const char *
choose_tab (TwMazePage *self, const TwTool *tool, TwThing thing)
{
  const char *tab = gtk_stack_get_visible_child_name (self->tabs);
  TwToolGroup group = tw_maze_get_group (self->shared->maze);
  gboolean is_new = tool != self->tool || tw_maze_editor_get_layer (self->shared->maze) != self->layer;

  if (tw_maze_has_proposal (self->shared->maze))
    return tab;
  if (is_new && tool == &tw_tool_measure)
    return "check";
  if ((thing.kind && !tw_thing_equal (thing, self->thing) && !is_using_tab (self)) ||
      (is_new && !tw_tool_groups[group].advice))
    return "brush";
  return is_new && group != TW_GROUP_POINTER && g_str_equal (tab, "tile") ? "brush" : tab;
}

static void
update (TwWorkspace *workspace)
{
  TwMazePage *self = (TwMazePage *) workspace;
  TwMazeEditor *editor = self->shared->maze;
  const TwTool *tool = tw_editor_get_tool (TW_EDITOR (editor));
  const TwToolGroupInfo *group = &tw_tool_groups[tw_maze_get_group (editor)];
  TwThing thing = tw_maze_get_thing (editor);
  const char *tab = choose_tab (self, tool, thing);

  self->tool = tool;
  self->layer = tw_maze_editor_get_layer (editor);
  self->thing = thing;
  if (tw_maze_has_proposal (editor)) {
    tw_label_update (self->advice_title, _ ("Generate"));
    tw_label_update (self->advice_text,
                     _ ("This is a preview. Try other kinds and seeds under the map, and keep the one that you like."));
  } else if (group->advice) {
    tw_label_update (self->advice_title, _ (group->label));
    tw_label_update (self->advice_text, _ (group->advice));
  }
  gtk_stack_set_visible_child_name (self->brushes, choose_panel (editor));
  gtk_stack_set_visible_child_name (self->tabs, tab);
}

/* A short window has no room for both the problems and the view. */
static void
fit_view (TwMazePage *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));

  if (gtk_widget_get_realized (GTK_WIDGET (self)))
    gtk_widget_set_visible (GTK_WIDGET (self->sight),
                            !gtk_widget_has_css_class (window, "short") ||
                              g_strcmp0 (gtk_stack_get_visible_child_name (self->tabs), "check") != 0);
}

static void
on_realized (TwMazePage *self)
{
  tw_connect (gtk_widget_get_root (GTK_WIDGET (self)), "notify::css-classes", fit_view, self);
  tw_connect (self->tabs, "notify::visible-child", fit_view, self);
  fit_view (self);
}

static void
on_note_wanted (GtkWidget *workspace)
{
  gtk_widget_activate_action (workspace, "win.note", NULL);
}

static void
on_refused (GtkWidget *workspace, const char *reason)
{
  tw_window_toast (tw_window_of (workspace), reason);
}

static void
fill_tabs (TwMazePage *self, const TwShared *shared)
{
  self->brushes = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, NULL);
  gtk_stack_add_named (self->brushes, self->advice, "advice");
  gtk_stack_add_named (self->brushes, tw_lazy_new (tw_thing_form_new, shared), "form");
  gtk_stack_add_named (self->brushes, tw_lazy_new (tw_brush_panel_new, shared), "brushes");
  gtk_stack_add_named (self->brushes, tw_lazy_new (tw_event_brush_panel_new, shared), "events");
  gtk_stack_add_named (self->brushes, tw_lazy_new (tw_thing_picker_new, shared), "things");
  gtk_stack_add_named (self->brushes, tw_lazy_new (tw_note_panel_new, shared), "notes");
  gtk_stack_add_titled (self->tabs, GTK_WIDGET (self->brushes), "brush", C_ ("tab", "Edit"));
  gtk_stack_add_titled (self->tabs, tw_lazy_new (tw_tile_panel_new, shared), "tile", _ ("Tile"));
  gtk_stack_add_titled (self->tabs, tw_lazy_new (tw_find_panel_new, shared), "find", _ ("Find"));
  gtk_stack_add_titled (self->tabs, tw_lazy_new (tw_legend_panel_new, shared), "legend", _ ("Legend"));
  gtk_stack_add_titled (self->tabs, tw_lazy_new (tw_check_panel_new, shared), "check", _ ("Check"));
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
  TwMazePage *self = g_object_new (tw_maze_page_get_type (), NULL);
  const TwWorkspaceParts parts = {
    .canvas_name = _ ("Maze canvas"),
    .options = tw_tool_row_new (shared),
    .has_own_tools = TRUE,
    .view_button = self->textured,
    .start_panel = self->start_panel,
    .end_panel = self->end_panel,
    .footer = tw_maze_bars_new (shared),
    .empty = self->empty,
    .update = update,
  };

  self->shared = shared;
  gtk_box_append (GTK_BOX (self->start_panel), tw_floor_panel_new (shared));
  gtk_box_append (GTK_BOX (self->start_panel), tw_layer_panel_new (shared));
  fill_tabs (self, shared);
  dress_tabs (self->switcher);
  self->sight = tw_sight_pane_new (shared);
  gtk_box_append (GTK_BOX (self->end_panel), GTK_WIDGET (self->sight));

  tw_workspace_set_up (&self->workspace, TW_EDITOR (shared->maze), &parts);
  g_signal_connect_after (self, "realize", G_CALLBACK (on_realized), NULL);
  tw_connect (shared->maze, "refused", on_refused, self);
  tw_connect (shared->maze, "note-wanted", on_note_wanted, self);
  g_signal_connect_object (shared->document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET (self);
}

static GObject *
get_editor (const TwShared *shared)
{
  return G_OBJECT (shared->maze);
}

static TwKey walk_keys[TW_MOST_WALK_KEYS], show_keys[TW_MOST_WALK_KEYS];

static void
attach (TwWindow *window)
{
  tw_walk_list_keys (walk_keys);
  tw_show_list_keys (show_keys);
  tw_header_bar_add_button (tw_window_get_header (window),
                            tw_play_button_new (G_ACTION_GROUP (window), tw_window_get_document (window)));
}

const TwFeature tw_maze_feature = {
  .page = &(const TwPageInfo){ TW_PAGE_MAZE, "maze", NC_ ("page", "Maze"), "tw-wall-symbolic", "<Alt>1", build,
                               .get_editor = get_editor },
  .actions = (const TwActionTable *const[]){ &tw_maze_actions, &tw_maze_bar_actions, &tw_layer_actions,
                                             &tw_check_actions, &tw_walk_actions, &tw_sight_actions, NULL },
  .keys = (const TwKeyGroup[]){ { NULL, TW_PAGE_MAZE, tw_floor_keys },
                                { NULL, TW_PAGE_MAZE, tw_tracing_keys },
                                { N_ ("While Playing"), .keys = walk_keys },
                                { N_ ("During Show Me"), .keys = show_keys },
                                { N_ ("In the Palette Editor"), .keys = tw_palette_keys },
                                { 0 } },
  .attach = attach,
};
