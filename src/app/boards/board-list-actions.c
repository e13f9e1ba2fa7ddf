/* The actions that pick, add, order and remove boards. */

#include "app/shell/actions.h"

#include "app/boards/board-page.h"
#include "app/shell/list-actions.h"
#include "edit/boards/board-ops.h"

#include <glib/gi18n.h>

static void
pick_with (TwWindow *window, gboolean (*change) (TwBoardEditor *editor, GError **error))
{
  TwBoardEditor *editor = tw_board_page_get_editor (window);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (!change (editor, &error)) {
    tw_list_report_refusal (window, error);
    return;
  }
  text = g_strdup_printf (_ ("Picked with seed %u"), tw_board_editor_get_options (editor).seed);
  tw_workspace_focus_canvas (tw_window_get_page_widget (window, TW_PAGE_BOARDS));
  tw_window_flash (window, text);
}

static void
pick (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  pick_with (window, tw_boards_pick);
}

static void
pick_again (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  pick_with (window, tw_boards_pick_again);
}

static const TwWindowAction actions[] = {
  { "board-pick", N_ ("Pick a New Board"), "p", .activate = pick },
  { "board-pick-again", N_ ("Pick Another in Place of This One"), "r", .activate = pick_again,
    .is_enabled = tw_list_has_part },
  TW_LIST_ACTIONS ("board", NULL, N_ ("Add a Blank Board"), N_ ("Duplicate the Board"), N_ ("Rename the Board"),
                   N_ ("Move the Board Up"), N_ ("Move the Board Down"), N_ ("Delete the Board")),
  { 0 },
};

const TwActionTable tw_board_list_actions = { TW_PAGE_BOARDS, actions };
