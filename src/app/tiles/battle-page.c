#include "app/tiles/battle-page.h"

#include "app/shell/selection-bar.h"
#include "app/tiles/battle-sheet-form.h"
#include "app/widgets/compat.h"
#include "app/widgets/widgets.h"
#include "base/picture-import.h"

#include <glib/gi18n.h>

/* The parts that come and go with the editor's state. */
typedef struct {
  GtkStack *options, *panes, *empty;
  GtkWidget *overlays, *selection_bar, *no_sets, *no_maps;
  GtkWidget *start_panel, *end_panel, *meter;
  GtkWidget *pane[TW_N_PANES];
} Page;

static void
update (TwWorkspace *workspace)
{
  TwBattleEditor *editor = TW_BATTLE_EDITOR (tw_workspace_get_editor (workspace));
  const Page *page = tw_workspace_get_page (workspace);
  gboolean has_set = tw_battle_editor_get_set (editor) != NULL, has_map = tw_battle_editor_get_map (editor) != NULL;

  gtk_stack_set_visible_child (
    page->options, tw_editor_get_tool (TW_EDITOR (editor)) == &tw_tool_select ? page->selection_bar : page->overlays);
  gtk_stack_set_visible_child (page->panes, page->pane[tw_battle_editor_get_pane (editor)]);
  gtk_stack_set_visible_child (page->empty, has_set ? page->no_maps : page->no_sets);
  gtk_widget_set_visible (page->start_panel, has_set);
  gtk_widget_set_visible (page->end_panel, has_map);
  gtk_widget_set_visible (page->meter, has_map);
}

static gpointer
get (GtkBuilder *builder, const char *id)
{
  return gtk_builder_get_object (builder, id);
}

static void
fill_panels (Page *page, TwBattleEditor *editor, GMenuModel *row_menu)
{
  gtk_stack_add_child (page->options, page->selection_bar);
  gtk_box_append (GTK_BOX (page->start_panel), tw_battle_set_panel_new (editor));
  gtk_box_append (GTK_BOX (page->start_panel), tw_battle_gallery_panel_new (editor, row_menu));
  page->pane[TW_PANE_TILES] = tw_battle_tile_panel_new (editor);
  page->pane[TW_PANE_BYTES] = tw_battle_hex_panel_new (editor);
  page->pane[TW_PANE_UNITS] = tw_battle_unit_panel_new (editor);
  page->pane[TW_PANE_TRIAL] = tw_battle_trial_panel_new (editor);
  for (TwBattlePane pane = 0; pane < TW_N_PANES; pane++)
    gtk_stack_add_child (page->panes, page->pane[pane]);
}

static GtkWidget *
build (const TwShared *shared)
{
  TwBattleEditor *editor = shared->battle;
  TwWorkspace *workspace = g_object_new (TW_TYPE_WORKSPACE, NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/tiles/battle-page.ui"));
  const Page page = {
    .options = get (builder, "options"),
    .panes = get (builder, "panes"),
    .empty = get (builder, "empty"),
    .overlays = get (builder, "overlays"),
    .selection_bar = tw_selection_bar_new (),
    .no_sets = get (builder, "no_sets"),
    .no_maps = get (builder, "no_maps"),
    .start_panel = get (builder, "start_panel"),
    .end_panel = get (builder, "end_panel"),
    .meter = tw_battle_meter_panel_new (editor),
  };
  const TwWorkspaceParts parts = {
    .canvas_name = _ ("Battlemap canvas"),
    .options = GTK_WIDGET (page.options),
    .start_panel = page.start_panel,
    .end_panel = page.end_panel,
    .footer = page.meter,
    .empty = GTK_WIDGET (page.empty),
    .page = g_memdup2 (&page, sizeof page),
    .update = update,
  };

  fill_panels (parts.page, editor, get (builder, "row_menu"));
  tw_workspace_set_up (workspace, TW_EDITOR (editor), &parts);
  gtk_widget_add_css_class (GTK_WIDGET (workspace), "battle-page");
  return GTK_WIDGET (workspace);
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

gboolean
tw_battle_page_has_map (TwWindow *window)
{
  return tw_battle_editor_get_map (tw_battle_page_get_editor (window)) != NULL;
}

static GObject *
get_editor (const TwShared *shared)
{
  return G_OBJECT (shared->battle);
}

static gboolean
take_sheet (TwWindow *window, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (!name || !tw_picture_has_suffix (name))
    return FALSE;
  if (!tw_has_dialog (GTK_WINDOW (window)))
    tw_sheet_form_read_file (window, file);
  return TRUE;
}

const TwFeature tw_tiles_feature = {
  .page = &(const TwPageInfo){ TW_PAGE_BATTLEMAPS, "battlemaps", N_ ("Battlemaps"), "tw-battle-map-symbolic", "<Alt>2",
                               build, get_editor, .has_footer = TRUE, .take_drop = take_sheet },
  .actions = (const TwActionTable *const[]){ &tw_battle_actions, &tw_battle_list_actions, NULL },
  .keys = (const TwKeyGroup[]){ { NULL, TW_PAGE_BATTLEMAPS, tw_set_keys }, { 0 } },
};
