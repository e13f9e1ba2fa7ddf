#include "app/world/world-page.h"

#include "app/shell/part-list.h"
#include "app/shell/selection-bar.h"
#include "app/tiles/battle-page.h"
#include "app/widgets/key-bindings.h"
#include "app/widgets/widgets.h"
#include "edit/maze/survey.h"

#include <glib/gi18n.h>

typedef struct {
  TwWorkspace workspace;

  GtkStack *bars;
  GtkWidget *options, *views, *no_bar, *light_bar, *job_bar, *follow, *remove, *fight;
  GtkWidget *start_panel, *end_panel, *empty;
  GtkMenuButton *to_maze, *menu_button;
  GMenuModel *row_menu;
  GtkLabel *job;

  TwZoneEditor *editor;
  TwMazeEditor *maze; /* which knows the problem that is shown */
  GtkWidget *selection_bar, *meter, *overview;
} TwWorldPage;

TW_DEFINE_WIDGET (TwWorldPage, tw_world_page, TwWorkspace, TW_TYPE_WORKSPACE, "world/world-page.ui", TW_CHILD (bars),
                  TW_CHILD (options), TW_CHILD (views), TW_CHILD (no_bar), TW_CHILD (light_bar), TW_CHILD (job_bar),
                  TW_CHILD (follow), TW_CHILD (remove), TW_CHILD (fight), TW_CHILD (start_panel), TW_CHILD (end_panel),
                  TW_CHILD (empty), TW_CHILD (to_maze), TW_CHILD (menu_button), TW_CHILD (row_menu), TW_CHILD (job))

static const TwKey keys[] = {
  { N_ ("Zone Menu"), "<Control><Shift>t" },
  { 0 },
};

static void
update_bars (TwWorldPage *self)
{
  const TwTool *tool = tw_editor_get_tool (TW_EDITOR (self->editor));
  g_autofree char *job = tw_zone_editor_describe_job (self->editor);
  const TwZoneExit *way = tw_zone_editor_get_end_exit (self->editor);

  gtk_stack_set_visible_child (self->bars, job                       ? self->job_bar
                                           : tool == &tw_tool_select ? self->selection_bar
                                           : tool == &tw_tool_light  ? self->light_bar
                                                                     : self->no_bar);
  gtk_widget_set_visible (self->views, !job);
  tw_label_update (self->job, job ? job : "");
  gtk_widget_set_visible (GTK_WIDGET (self->to_maze),
                          tw_zone_editor_get_end (self->editor).zone >= 0 && !(way && way->to.zone >= 0));
  gtk_widget_set_visible (self->follow, way && way->to.zone >= 0);
  gtk_widget_set_visible (self->remove, way != NULL);
  gtk_widget_set_visible (self->fight, tool == &tw_tool_travel);
}

static void
update (TwWorkspace *workspace)
{
  TwWorldPage *self = (TwWorldPage *) workspace;
  gboolean has_zone = tw_zone_editor_get_zone (self->editor) != NULL;
  gboolean shows_overview = has_zone && tw_zone_editor_get_view (self->editor).overview;

  update_bars (self);
  gtk_widget_set_visible (self->start_panel, has_zone);
  gtk_widget_set_visible (self->end_panel, has_zone && !shows_overview);
  gtk_widget_set_visible (self->meter, has_zone);
  if (shows_overview != gtk_widget_get_visible (self->overview)) {
    gtk_widget_set_visible (self->overview, shows_overview);
    tw_workspace_focus_canvas (GTK_WIDGET (self));
  }
}

static void
list_entrances (GtkMenuButton *button, gpointer editor)
{
  const TwAdventure *adventure = tw_editor_get_adventure (editor);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; i < (int) adventure->entrances->len; i++) {
    g_autofree char *action = g_strdup_printf ("win.zone-exit-maze::%d", i);
    g_autofree char *place = tw_adventure_describe_location (adventure, tw_adventure_get_entrance (adventure, i)->at);
    g_autoptr (GString) label = g_string_new (NULL);

    g_string_printf (label, _ ("The entrance at %s"), place);
    g_string_replace (label, "_", "__", 0);
    if (tw_world_has_entrance (adventure, i))
      g_menu_append (menu, label->str, action);
  }
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    g_menu_append (menu, _ ("Place an Entrance on the Maze Page First"), "win.page::maze");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* The arrows walk the party, or go through the zones of the overview, in place of moving the cursor. */
static gboolean
on_key (TwWorldPage *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
  TwZoneView view = tw_zone_editor_get_view (self->editor);
  TwSide side;

  if (view.overview && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Escape)) {
    view.overview = FALSE;
    tw_zone_editor_set_view (self->editor, view);
    return GDK_EVENT_STOP;
  }
  if (state & GDK_ALT_MASK || !tw_read_arrow (key, &side))
    return GDK_EVENT_PROPAGATE;
  if (view.overview)
    tw_editor_turn_page (TW_EDITOR (self->editor), side == TW_SIDE_EAST || side == TW_SIDE_SOUTH ? 1 : -1);
  else
    tw_zone_editor_walk (self->editor, side);
  return view.overview || tw_zone_editor_get_party (self->editor).zone >= 0;
}

static void
outline_problem (TwWorldPage *self)
{
  const TwProblem *problem = tw_survey_get_problem (tw_survey_get (self->maze));

  tw_zone_editor_outline (self->editor, problem ? problem->in_world.zone : -1, problem ? problem->zone_tiles : NULL);
}

static GtkWidget *
build (const TwShared *shared)
{
  TwWorldPage *self = g_object_new (tw_world_page_get_type (), NULL);
  GtkEventController *arrows = gtk_event_controller_key_new ();

  self->editor = shared->zones;
  self->maze = shared->maze;
  self->selection_bar = tw_selection_bar_new ();
  self->meter = tw_zone_meter_new (self->editor);
  self->overview = tw_zone_overview_new (self->editor);
  gtk_widget_set_visible (self->overview, FALSE);
  gtk_overlay_add_overlay (self->workspace.overlay, self->overview);
  gtk_stack_add_child (self->bars, self->selection_bar);
  gtk_box_insert_child_after (GTK_BOX (self->start_panel),
                              tw_part_list_view_new (TW_EDITOR (self->editor), "win.zone-rename", self->row_menu),
                              gtk_widget_get_first_child (self->start_panel));
  gtk_box_append (GTK_BOX (self->end_panel), tw_battle_tile_panel_new (TW_TILE_EDITOR (self->editor)));
  tw_menu_button_set_menu (self->menu_button, self->row_menu);
  tw_button_set_key (GTK_WIDGET (self->menu_button), &keys[0], NULL);
  gtk_menu_button_set_create_popup_func (self->to_maze, list_entrances, self->editor, NULL);
  tw_workspace_set_up (&self->workspace, TW_EDITOR (self->editor),
                       &(TwWorkspaceParts){ .canvas_name = _ ("Zone canvas"),
                                            .options = self->options,
                                            .start_panel = self->start_panel,
                                            .end_panel = self->end_panel,
                                            .footer = self->meter,
                                            .empty = self->empty,
                                            .update = update });
  gtk_event_controller_set_propagation_phase (arrows, GTK_PHASE_CAPTURE);
  tw_connect (tw_add_controller (self->workspace.scroller, arrows), "key-pressed", on_key, self);
  tw_connect (shared->maze, "changed", outline_problem, self);
  outline_problem (self);
  return GTK_WIDGET (self);
}

static GObject *
get_editor (const TwShared *shared)
{
  return G_OBJECT (shared->zones);
}

const TwFeature tw_world_feature = {
  .page = &(const TwPageInfo){ TW_PAGE_WORLD, "world", NC_ ("page", "World"), "tw-world-symbolic", "<Alt>6", build,
                               get_editor, .has_footer = TRUE, .take_drop = tw_tiles_take_sheet },
  .actions = (const TwActionTable *const[]){ &tw_world_actions, NULL },
  .keys = (const TwKeyGroup[]){ { NULL, TW_PAGE_WORLD, keys }, { NULL, TW_PAGE_WORLD, tw_tile_panel_keys }, { 0 } },
};
