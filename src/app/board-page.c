#include "app/board-page.h"

#include "app/actions.h"
#include "app/part-list.h"
#include "app/widgets.h"
#include "edit/board-ops.h"

#include <glib/gi18n.h>

/* The first five are empty until the page is shown. */
typedef struct {
  AdwBin *options, *start_panel, *end_panel, *footer, *empty;
  GtkStack *panes;
  GtkWidget *pane[TW_N_BOARD_PANES];
} Page;

static Page *
get_page (gpointer workspace)
{
  return g_object_get_data (workspace, "tw-page");
}

static const char *
describe_board (const TwAdventure *adventure, int index, GtkImage *thumbnail, char **detail)
{
  const TwBoard *board = tw_adventure_get_board (adventure, index);
  TwBoardScene scene = tw_board_scene (board, 0);
  TwBoardFacts facts = tw_board_find_facts (board->walls);

  tw_image_show_scene (thumbnail, &scene.scene, board->part.stamp);
  *detail = facts.n_cut_off || facts.n_walls < TW_PLAYABLE_WALLS
              ? g_strdup (_ ("Not playable"))
              : g_strdup_printf (ngettext ("%d wall", "%d walls", facts.n_walls), facts.n_walls);
  return board->name;
}

static void
move_board (TwEditor *editor, int to)
{
  tw_boards_move (TW_BOARD_EDITOR (editor), to);
}

static void
update (TwWorkspace *workspace, TwBoardEditor *editor)
{
  const Page *page = get_page (workspace);

  gtk_stack_set_visible_child (page->panes, page->pane[tw_board_editor_get_options (editor).pane]);
  gtk_widget_set_visible (GTK_WIDGET (page->start_panel), tw_board_editor_get_board (editor) != NULL);
}

static gpointer
get (GtkBuilder *builder, const char *id)
{
  return gtk_builder_get_object (builder, id);
}

static void
build (TwWorkspace *workspace)
{
  static const TwPartListKind boards = { N_ ("Boards"), "win.board-rename", tw_adventure_count_boards, describe_board,
                                         move_board };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/board-page.ui"));
  TwBoardEditor *editor = TW_BOARD_EDITOR (tw_workspace_get_editor (workspace));
  Page *page = get_page (workspace);

  g_signal_handlers_disconnect_by_func (workspace, build, NULL);
  gtk_box_insert_child_after (get (builder, "start_panel"),
                              tw_part_list_view_new (&boards, TW_EDITOR (editor), get (builder, "row_menu")),
                              get (builder, "heading"));
  page->panes = get (builder, "panes");
  page->pane[TW_BOARD_PANE_PICK] = tw_board_pick_panel_new (editor);
  page->pane[TW_BOARD_PANE_DOORS] = tw_board_door_panel_new (editor);
  for (TwBoardPane pane = 0; pane < TW_N_BOARD_PANES; pane++)
    gtk_stack_add_child (page->panes, page->pane[pane]);
  adw_bin_set_child (page->options, get (builder, "options"));
  adw_bin_set_child (page->start_panel, get (builder, "start_panel"));
  adw_bin_set_child (page->end_panel, get (builder, "end_panel"));
  adw_bin_set_child (page->empty, get (builder, "empty"));
  adw_bin_set_child (page->footer, tw_board_code_panel_new (editor));
  tw_actions_label_buttons (GTK_WIDGET (workspace));
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), workspace, G_CONNECT_SWAPPED);
  update (workspace, editor);
}

TwWorkspace *
tw_board_page_new (TwDocument *document)
{
  g_autoptr (TwBoardEditor) editor = tw_board_editor_new (document);
  const TwWorkspaceParts parts = {
    .canvas_name = _ ("Board canvas"),
    .options = adw_bin_new (),
    .start_panel = adw_bin_new (),
    .end_panel = adw_bin_new (),
    .footer = adw_bin_new (),
    .empty = adw_bin_new (),
  };
  const Page page = { .options = ADW_BIN (parts.options),
                      .start_panel = ADW_BIN (parts.start_panel),
                      .end_panel = ADW_BIN (parts.end_panel),
                      .footer = ADW_BIN (parts.footer),
                      .empty = ADW_BIN (parts.empty) };
  TwWorkspace *workspace = tw_workspace_new (TW_EDITOR (editor), &parts);

  g_object_set_data_full (G_OBJECT (workspace), "tw-page", g_memdup2 (&page, sizeof page), g_free);
  g_signal_connect (workspace, "map", G_CALLBACK (build), NULL);
  return workspace;
}

TwBoardEditor *
tw_board_page_get_editor (TwWindow *window)
{
  return tw_window_get_editor (window, TW_PAGE_BOARDS);
}

gboolean
tw_board_page_has_board (TwWindow *window)
{
  return tw_board_editor_get_board (tw_board_page_get_editor (window)) != NULL;
}

void
tw_board_page_focus_code (TwWindow *window)
{
  tw_widget_focus_first_entry (GTK_WIDGET (get_page (tw_window_get_workspace (window, TW_PAGE_BOARDS))->footer));
}
