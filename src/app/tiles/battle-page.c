#include "app/tiles/battle-page.h"

#include "app/shell/selection-bar.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
  TwWorkspace workspace;

  GtkStack *options, *panes, *empty;
  GtkWidget *overlays, *no_sets, *no_maps, *start_panel, *end_panel;

  GtkWidget *selection_bar, *meter, *pane[TW_N_PANES];
} TwBattlePage;

TW_DEFINE_WIDGET (TwBattlePage, tw_battle_page, TwWorkspace, TW_TYPE_WORKSPACE, "tiles/battle-page.ui",
                  TW_CHILD (options), TW_CHILD (panes), TW_CHILD (empty), TW_CHILD (overlays), TW_CHILD (no_sets),
                  TW_CHILD (no_maps), TW_CHILD (start_panel), TW_CHILD (end_panel))

static void
update (TwWorkspace *workspace)
{
  TwBattlePage *self = (TwBattlePage *) workspace;
  TwBattleEditor *editor = TW_BATTLE_EDITOR (tw_workspace_get_editor (workspace));
  gboolean has_set = tw_battle_editor_get_set (editor) != NULL, has_map = tw_battle_editor_get_map (editor) != NULL;
  gboolean fills = has_set && tw_battle_editor_get_options (editor).gallery_fills_page;

  gtk_stack_set_visible_child (
    self->options, tw_editor_get_tool (TW_EDITOR (editor)) == &tw_tool_select ? self->selection_bar : self->overlays);
  gtk_stack_set_visible_child (self->panes, self->pane[tw_battle_editor_get_pane (editor)]);
  gtk_stack_set_visible_child (self->empty, has_set ? self->no_maps : self->no_sets);
  gtk_widget_set_visible (self->start_panel, has_set);
  if (fills)
    gtk_revealer_set_reveal_child (workspace->start_panel, TRUE);
  gtk_widget_set_visible (self->end_panel, has_map && !fills);
  gtk_widget_set_hexpand (GTK_WIDGET (workspace->start_panel), fills);
  gtk_widget_set_sensitive (self->overlays, !fills);
  gtk_widget_set_opacity (GTK_WIDGET (workspace->hint), !fills);
  if (fills == gtk_widget_get_visible (GTK_WIDGET (workspace->middle))) {
    g_object_set (workspace->middle, "visible", !fills, "sensitive", !fills, NULL);
    if (!fills)
      tw_workspace_focus_canvas (GTK_WIDGET (self));
  }
  gtk_widget_set_visible (self->meter, has_map);
}

/* The gallery is in that panel, so without it the page would be blank. */
static void
on_panel_revealed (TwWorkspace *workspace)
{
  if (!gtk_revealer_get_reveal_child (workspace->start_panel))
    tw_battle_editor_leave_gallery (TW_BATTLE_EDITOR (tw_workspace_get_editor (workspace)));
}

static void
fill_panels (TwBattlePage *self, TwBattleEditor *editor)
{
  self->selection_bar = tw_selection_bar_new ();
  gtk_stack_add_child (self->options, self->selection_bar);
  gtk_box_append (GTK_BOX (self->start_panel), tw_battle_set_panel_new (editor));
  gtk_box_append (GTK_BOX (self->start_panel), tw_battle_gallery_panel_new (editor));
  self->meter = tw_battle_meter_panel_new (editor);
  self->pane[TW_PANE_TILES] = tw_battle_tile_panel_new (TW_TILE_EDITOR (editor));
  self->pane[TW_PANE_BYTES] = tw_battle_hex_panel_new (editor);
  self->pane[TW_PANE_UNITS] = tw_battle_unit_panel_new (editor);
  self->pane[TW_PANE_TRIAL] = tw_battle_trial_panel_new (editor);
  for (TwBattlePane pane = 0; pane < TW_N_PANES; pane++)
    gtk_stack_add_child (self->panes, self->pane[pane]);
}

static GtkWidget *
build (const TwShared *shared)
{
  TwBattlePage *self = g_object_new (tw_battle_page_get_type (), NULL);

  fill_panels (self, shared->battle);
  tw_workspace_set_up (&self->workspace, TW_EDITOR (shared->battle),
                       &(TwWorkspaceParts){ .canvas_name = _ ("Battlemap canvas"),
                                            .options = GTK_WIDGET (self->options),
                                            .start_panel = self->start_panel,
                                            .end_panel = self->end_panel,
                                            .footer = self->meter,
                                            .empty = GTK_WIDGET (self->empty),
                                            .update = update });
  tw_connect (self->workspace.start_panel, "notify::reveal-child", on_panel_revealed, self);
  return GTK_WIDGET (self);
}

TwBattleEditor *
tw_battle_page_get_editor (TwWindow *window)
{
  return tw_window_get_shared (window)->battle;
}

gboolean
tw_battle_page_has_set (TwWindow *window)
{
  return tw_battle_editor_get_set (tw_battle_page_get_editor (window)) != NULL;
}

static void
show_canvas (TwWindow *window)
{
  tw_battle_editor_leave_gallery (tw_battle_page_get_editor (window));
}

static GObject *
get_editor (const TwShared *shared)
{
  return G_OBJECT (shared->battle);
}

const TwFeature tw_tiles_feature = {
  .page = &(const TwPageInfo){ TW_PAGE_BATTLEMAPS, "battlemaps", NC_ ("page", "Battlemaps"), "tw-battle-map-symbolic",
                               "<Alt>2", build, get_editor, .has_footer = TRUE, .show_canvas = show_canvas,
                               .take_drop = tw_tiles_take_sheet },
  .actions = (const TwActionTable *const[]){ &tw_battle_actions, &tw_battle_list_actions, &tw_tileset_actions, NULL },
  .keys = (const TwKeyGroup[]){ { NULL, TW_PAGE_BATTLEMAPS, tw_set_keys },
                                { NULL, TW_PAGE_BATTLEMAPS, tw_tile_panel_keys },
                                { 0 } },
};
