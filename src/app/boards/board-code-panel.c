/* Under the board: its code, to read or type, and whether it is playable. */

#include "app/boards/board-page.h"

#include "app/widgets/old-panel.h"
#include "app/widgets/widgets.h"
#include "edit/boards/board-ops.h"

#include <glib/gi18n.h>

typedef struct {
  TwOldPanel panel;
  guint id; /* of the board whose code was last put in the entry or typed there */
  TwEdges walls, doors;
} CodePanel;

static void
say (CodePanel *self, const char *text, const char *css_class)
{
  GtkWidget *icon = tw_old_panel_get (self, "icon");

  tw_label_update (tw_old_panel_get (self, "verdict"), text);
  gtk_widget_set_visible (icon, css_class != NULL);
  gtk_widget_set_css_classes (icon, (const char *[]){ css_class, NULL });
  gtk_image_set_from_icon_name (GTK_IMAGE (icon), g_strcmp0 (css_class, "success") == 0 ? "object-select-symbolic"
                                                                                        : "dialog-warning-symbolic");
  tw_widget_set_class (tw_old_panel_get (self, "code"), "error", g_strcmp0 (css_class, "error") == 0);
}

static void
note_board (CodePanel *self)
{
  const TwBoard *board = tw_board_editor_get_board (self->panel.any_editor);

  self->id = board ? board->part.id : 0;
  self->walls = board ? board->walls : 0;
  self->doors = board ? board->doors : 0;
}

static void
show_code (CodePanel *self)
{
  const TwBoard *board = tw_board_editor_get_board (self->panel.any_editor);
  g_autofree char *code = board ? tw_code_format_board (board->walls, board->doors) : g_strdup ("");

  note_board (self);
  gtk_editable_set_text (tw_old_panel_get (self, "code"), code);
}

static void
show_verdict (CodePanel *self, TwEdges walls)
{
  TwBoardFacts facts = tw_board_find_facts (walls);
  g_autofree char *verdict = tw_board_describe_verdict (&facts);
  g_autofree char *counts = tw_board_describe_counts (&facts);
  g_autofree char *both = g_strjoin (" · ", verdict, counts, NULL);

  say (self, both, facts.n_cut_off || facts.n_walls < TW_PLAYABLE_WALLS ? "warning" : "success");
}

/* What is typed stays as it is until the board changes some other way. */
static void
update (TwOldPanel *panel)
{
  CodePanel *self = (CodePanel *) panel;
  const TwBoard *board = tw_board_editor_get_board (panel->any_editor);
  g_autoptr (GError) error = NULL;
  const char *text;
  TwEdges walls, doors;

  if (board ? board->part.id != self->id || board->walls != self->walls || board->doors != self->doors : self->id != 0)
    show_code (self);
  text = gtk_editable_get_text (tw_old_panel_get (self, "code"));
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
on_typed (CodePanel *self)
{
  TwBoardEditor *editor = self->panel.any_editor;

  if (self->panel.updating)
    return;
  self->panel.updating = TRUE;
  tw_document_settle (tw_editor_get_document (TW_EDITOR (editor)));
  if (tw_boards_set_code (editor, gtk_editable_get_text (tw_old_panel_get (self, "code")), TRUE, NULL))
    note_board (self);
  self->panel.updating = FALSE;
  tw_old_panel_refresh (self);
}

static void
finish_typing (CodePanel *self)
{
  self->panel.updating = TRUE;
  show_code (self);
  self->panel.updating = FALSE;
  tw_old_panel_refresh (self);
  tw_document_end_run (tw_editor_get_document (self->panel.any_editor));
  tw_workspace_focus_canvas (self->panel.widget);
}

static void
on_activate (CodePanel *self)
{
  TwEdges walls, doors;

  if (tw_code_parse_board (gtk_editable_get_text (tw_old_panel_get (self, "code")), &walls, &doors, NULL))
    finish_typing (self);
  else
    gtk_widget_error_bell (self->panel.widget);
}

static gboolean
on_key (CodePanel *self, guint key)
{
  if (key == GDK_KEY_Escape)
    finish_typing (self);
  return key == GDK_KEY_Escape;
}

GtkWidget *
tw_board_code_panel_new (TwBoardEditor *editor)
{
  CodePanel *self = tw_old_panel_new ("boards/board-code", sizeof (CodePanel), editor, update);
  GtkEventController *keys = gtk_event_controller_key_new ();

  tw_old_panel_connect (self, "code", "changed", G_CALLBACK (on_typed));
  tw_old_panel_connect (self, "code", "activate", G_CALLBACK (on_activate));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (tw_old_panel_get (self, "code"), keys);
  return self->panel.widget;
}
