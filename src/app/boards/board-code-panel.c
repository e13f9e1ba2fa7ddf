/* Under the board: its code, to read or type, and whether it is playable. */

#include "app/boards/board-page.h"

#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/boards/board-ops.h"

#include <glib/gi18n.h>

typedef struct {
  TwPanel panel;

  TwBoardEditor *editor;
  GtkEditable *code;
  GtkImage *icon;
  GtkLabel *verdict;

  guint id; /* of the board whose code was last put in the entry or typed there */
  TwEdges walls, doors;
} TwBoardCodePanel;

TW_DEFINE_PANEL (TwBoardCodePanel, tw_board_code_panel, "boards/board-code-panel.ui", TW_CHILD (code), TW_CHILD (icon),
                 TW_CHILD (verdict))

static void
say (TwBoardCodePanel *self, const char *text, const char *css_class)
{
  GtkWidget *icon = GTK_WIDGET (self->icon);

  tw_label_update (self->verdict, text);
  gtk_widget_set_visible (icon, css_class != NULL);
  gtk_widget_set_css_classes (icon, (const char *[]){ css_class, NULL });
  gtk_image_set_from_icon_name (self->icon, g_strcmp0 (css_class, "success") == 0 ? "object-select-symbolic"
                                                                                  : "dialog-warning-symbolic");
  tw_widget_set_class (GTK_WIDGET (self->code), "error", g_strcmp0 (css_class, "error") == 0);
}

static void
note_board (TwBoardCodePanel *self)
{
  const TwBoard *board = tw_board_editor_get_board (self->editor);

  self->id = board ? board->part.id : 0;
  self->walls = board ? board->walls : 0;
  self->doors = board ? board->doors : 0;
}

static void
show_code (TwBoardCodePanel *self)
{
  const TwBoard *board = tw_board_editor_get_board (self->editor);
  g_autofree char *code = board ? tw_code_format_board (board->walls, board->doors) : g_strdup ("");

  note_board (self);
  gtk_editable_set_text (self->code, code);
}

static void
show_verdict (TwBoardCodePanel *self, TwEdges walls)
{
  TwBoardFacts facts = tw_board_find_facts (walls);
  g_autofree char *verdict = tw_board_describe_verdict (&facts);
  g_autofree char *counts = tw_board_describe_counts (&facts);
  g_autofree char *both = g_strjoin (" · ", verdict, counts, NULL);

  say (self, both, facts.n_cut_off || facts.n_walls < TW_PLAYABLE_WALLS ? "warning" : "success");
}

/* What is typed stays as it is until the board changes some other way. */
static void
update (TwBoardCodePanel *self)
{
  const TwBoard *board = tw_board_editor_get_board (self->editor);
  g_autoptr (GError) error = NULL;
  const char *text;
  TwEdges walls, doors;

  if (board ? board->part.id != self->id || board->walls != self->walls || board->doors != self->doors : self->id != 0)
    show_code (self);
  text = gtk_editable_get_text (self->code);
  if (!*text) {
    say (self, _ ("Type or paste a board’s twelve numbers"), NULL);
  } else if (tw_code_parse_board (text, &walls, &doors, &error)) {
    show_verdict (self, walls);
  } else {
    g_autofree char *sentence = tw_make_sentence (error->message);

    say (self, sentence, "error");
  }
}

static void
on_typed (TwBoardCodePanel *self)
{
  if (self->panel.updating)
    return;
  self->panel.updating = TRUE;
  tw_document_settle (tw_editor_get_document (self->panel.followed));
  if (tw_boards_set_code (self->editor, gtk_editable_get_text (self->code), TRUE, NULL))
    note_board (self);
  self->panel.updating = FALSE;
  tw_panel_refresh (&self->panel);
}

static void
finish_typing (TwBoardCodePanel *self)
{
  self->panel.updating = TRUE;
  show_code (self);
  self->panel.updating = FALSE;
  tw_panel_refresh (&self->panel);
  tw_document_end_run (tw_editor_get_document (self->panel.followed));
  tw_workspace_focus_canvas (GTK_WIDGET (self));
}

static void
on_activate (TwBoardCodePanel *self)
{
  TwEdges walls, doors;

  if (tw_code_parse_board (gtk_editable_get_text (self->code), &walls, &doors, NULL))
    finish_typing (self);
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

static gboolean
on_key (TwBoardCodePanel *self, guint key)
{
  if (key == GDK_KEY_Escape)
    finish_typing (self);
  return key == GDK_KEY_Escape;
}

GtkWidget *
tw_board_code_panel_new (TwBoardEditor *editor)
{
  TwBoardCodePanel *self = make_panel (TW_EDITOR (editor), TW_PANEL_WAITS);

  self->editor = editor;
  tw_connect (self->code, "changed", on_typed, self);
  tw_connect (self->code, "activate", on_activate, self);
  tw_connect (tw_add_controller (self->code, gtk_event_controller_key_new ()), "key-pressed", on_key, self);
  return GTK_WIDGET (self);
}
