#include "app/boards/board-page.h"

#include "app/shell/part-list.h"
#include "app/widgets/widgets.h"
#include "edit/boards/board-ops.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *start_panel, *footer;
  GtkStack *panes;
  GtkWidget *pane[TW_N_BOARD_PANES];
} Page;

static const char *
describe_board (const TwAdventure *adventure, int index, char **detail)
{
  const TwBoard *board = tw_adventure_get_board (adventure, index);
  TwBoardFacts facts = tw_board_find_facts (board->walls);

  *detail = facts.n_cut_off || facts.n_walls < TW_PLAYABLE_WALLS
              ? g_strdup (_ ("Not playable"))
              : g_strdup_printf (ngettext ("%d wall", "%d walls", facts.n_walls), facts.n_walls);
  return board->name;
}

static void
draw_board (const TwAdventure *adventure, int index, GtkImage *thumbnail)
{
  const TwBoard *board = tw_adventure_get_board (adventure, index);
  TwBoardScene scene = tw_board_scene (board, 0);

  tw_image_show_scene (thumbnail, &scene.scene, board->part.stamp);
}

static void
move_board (TwEditor *editor, int to)
{
  tw_boards_move (TW_BOARD_EDITOR (editor), to);
}

static void
update (TwWorkspace *workspace)
{
  TwBoardEditor *editor = TW_BOARD_EDITOR (tw_workspace_get_editor (workspace));
  const Page *page = tw_workspace_get_page (workspace);

  gtk_stack_set_visible_child (page->panes, page->pane[tw_board_editor_get_options (editor).pane]);
  gtk_widget_set_visible (page->start_panel, tw_board_editor_get_board (editor) != NULL);
}

static gpointer
get (GtkBuilder *builder, const char *id)
{
  return gtk_builder_get_object (builder, id);
}

static GtkWidget *
build (const TwShared *shared)
{
  TwBoardEditor *editor = shared->boards;
  TwWorkspace *workspace = g_object_new (TW_TYPE_WORKSPACE, NULL);
  static const TwPartListKind boards = { N_ ("Boards"),  "win.board-rename", G_STRUCT_OFFSET (TwAdventure, boards),
                                         describe_board, draw_board,         move_board };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/boards/board-page.ui"));
  g_autoptr (GtkBuilder) key = gtk_builder_new_from_resource (TW_RESOURCE ("ui/boards/board-key.ui"));
  const Page page = {
    .start_panel = get (builder, "start_panel"),
    .footer = tw_board_code_panel_new (editor),
    .panes = get (builder, "panes"),
    .pane = { [TW_BOARD_PANE_PICK] = tw_board_pick_panel_new (editor),
              [TW_BOARD_PANE_DOORS] = tw_board_door_panel_new (editor) },
  };
  const TwWorkspaceParts parts = {
    .canvas_name = _ ("Board canvas"),
    .options = get (builder, "options"),
    .start_panel = page.start_panel,
    .end_panel = get (builder, "end_panel"),
    .footer = page.footer,
    .empty = get (builder, "empty"),
    .page = g_memdup2 (&page, sizeof page),
    .update = update,
  };

  gtk_box_insert_child_after (GTK_BOX (page.start_panel),
                              tw_part_list_view_new (&boards, TW_EDITOR (editor), get (builder, "row_menu")),
                              get (builder, "heading"));
  gtk_box_append (GTK_BOX (page.start_panel), get (key, "key"));
  for (TwBoardPane pane = 0; pane < TW_N_BOARD_PANES; pane++)
    gtk_stack_add_child (page.panes, page.pane[pane]);
  tw_workspace_set_up (workspace, TW_EDITOR (editor), &parts);
  return GTK_WIDGET (workspace);
}

TwBoardEditor *
tw_board_page_get_editor (TwWindow *window)
{
  return tw_window_get_shared (window)->boards;
}

gboolean
tw_board_page_has_board (TwWindow *window)
{
  return tw_board_editor_get_board (tw_board_page_get_editor (window)) != NULL;
}

void
tw_board_page_focus_code (TwWindow *window)
{
  const Page *page = tw_workspace_get_page (TW_WORKSPACE (tw_window_get_page_widget (window, TW_PAGE_BOARDS)));

  tw_widget_focus_first_entry (page->footer);
}

static GObject *
get_editor (const TwShared *shared)
{
  return G_OBJECT (shared->boards);
}

const TwFeature tw_boards_feature = {
  .page = &(const TwPageInfo){ TW_PAGE_BOARDS, "boards", N_ ("Boards"), "tw-board-symbolic", "<Alt>4", build,
                               get_editor, .has_footer = TRUE, .export_picture = tw_board_export_form_show,
                               .print = tw_board_print_form_show },
  .actions = (const TwActionTable *const[]){ &tw_board_actions, &tw_board_list_actions, NULL },
};
