/* The actions that pick, add, order and remove boards. */

#include "app/actions.h"

#include "app/board-page.h"
#include "app/form.h"
#include "app/widgets.h"
#include "edit/board-ops.h"

#include <glib/gi18n.h>

static int
get_index (TwWindow *window)
{
  return tw_board_editor_get_index (tw_board_page_get_editor (window));
}

static const char *
get_name (TwWindow *window)
{
  return tw_board_editor_get_board (tw_board_page_get_editor (window))->name;
}

static gboolean
attempt (TwWindow *window, gboolean (*change) (TwBoardEditor *editor, GError **error))
{
  g_autoptr (GError) error = NULL;
  g_autofree char *sentence = NULL;

  if (change (tw_board_page_get_editor (window), &error))
    return TRUE;
  sentence = tw_make_sentence (error->message);
  tw_window_toast (window, sentence);
  return FALSE;
}

static void
report_pick (TwWindow *window)
{
  g_autofree char *text =
    g_strdup_printf (_ ("Picked with seed %u"), tw_board_editor_get_options (tw_board_page_get_editor (window)).seed);

  tw_workspace_focus_canvas (tw_window_get_page_widget (window, TW_PAGE_BOARDS));
  tw_window_flash (window, text);
}

static void
pick (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  if (attempt (window, tw_boards_pick))
    report_pick (window);
}

static void
pick_again (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  if (attempt (window, tw_boards_pick_again))
    report_pick (window);
}

static void
add (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  attempt (window, tw_boards_add);
}

static void
duplicate (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  attempt (window, tw_boards_duplicate);
}

static void
delete_board (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autofree char *text = g_strdup_printf (_ ("Deleted “%s” · Undo brings it back"), get_name (window));

  tw_boards_delete (tw_board_page_get_editor (window));
  tw_window_toast (window, text);
}

static gboolean
has_board_above (TwWindow *window)
{
  return get_index (window) > 0;
}

static gboolean
has_board_below (TwWindow *window)
{
  return get_index (window) + 1 < tw_adventure_count_boards (tw_document_get (tw_window_get_document (window)));
}

static void
raise_board (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_boards_move (tw_board_page_get_editor (window), get_index (window) - 1);
}

static void
lower_board (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_boards_move (tw_board_page_get_editor (window), get_index (window) + 1);
}

static void
accept_name (TwForm *form)
{
  tw_boards_rename (tw_board_page_get_editor (tw_form_get_window (form)), tw_form_get_text (form, "name"));
}

static void
rename_board (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwFormClass name_form = { "name", N_ ("Rename Board"), N_ ("_Rename"), NULL, accept_name };
  TwForm *form = tw_form_new (&name_form, window, NULL, NULL);

  tw_form_set_text (form, "name", get_name (window));
  tw_form_show (form, NULL);
}

static const TwWindowAction actions[] = {
  { "board-pick", N_ ("Pick a New Board"), "p", .activate = pick },
  { "board-pick-again", N_ ("Pick Another in Place of This One"), "r", .activate = pick_again,
    .is_enabled = tw_board_page_has_board },
  { "board-add", N_ ("Add a Blank Board"), "<Control><Shift>n", .activate = add },
  { "board-duplicate", N_ ("Duplicate the Board"), "<Control>d", .activate = duplicate,
    .is_enabled = tw_board_page_has_board },
  { "board-rename", N_ ("Rename the Board"), "F2", .activate = rename_board, .is_enabled = tw_board_page_has_board },
  { "board-raise", N_ ("Move the Board Up"), "<Alt>Up", .activate = raise_board, .is_enabled = has_board_above },
  { "board-lower", N_ ("Move the Board Down"), "<Alt>Down", .activate = lower_board, .is_enabled = has_board_below },
  { "board-delete", N_ ("Delete the Board"), "<Control>Delete", .activate = delete_board,
    .is_enabled = tw_board_page_has_board },
  { 0 },
};

const TwActionTable tw_board_list_actions = { TW_PAGE_BOARDS, actions };
