/* The suggested doors, best first. A click places one. */

#include "app/boards/board-page.h"

#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
  GtkButton parent_instance;

  GtkLabel *rank, *gain, *place;
} TwBoardDoorRow;

TW_DEFINE_WIDGET (TwBoardDoorRow, tw_board_door_row, GtkButton, GTK_TYPE_BUTTON, "boards/board-door-row.ui",
                  TW_CHILD (rank), TW_CHILD (gain), TW_CHILD (place))

typedef struct {
  TwPanel panel;

  TwBoardEditor *editor;
  GtkBox *ideas;
  GtkLabel *none;
  TwBoardDoorRow *rows[TW_SHOWN_IDEAS];
} TwBoardDoorPanel;

TW_DEFINE_PANEL (TwBoardDoorPanel, tw_board_door_panel, "boards/board-door-panel.ui", TW_CHILD (ideas), TW_CHILD (none))

static void
update_row (TwBoardDoorRow *row, int rank, const TwDoorIdea *idea)
{
  static const char *const sides[TW_N_SIDES] = { N_ ("North of %d, %d"), N_ ("East of %d, %d"), N_ ("South of %d, %d"),
                                                 N_ ("West of %d, %d") };
  g_autofree char *gain = tw_door_idea_describe (idea);
  g_autoptr (GString) place = g_string_new (NULL);
  g_autofree char *name = NULL;

  g_string_printf (place, _ (sides[idea->side]), idea->at.x, idea->at.y);
  /* Translators: a suggested door: "Door 1: Saves 8 steps, East of 0, 2". */
  name = g_strdup_printf (_ ("Door %d: %s, %s"), rank + 1, gain, place->str);
  if (idea->saved_total > idea->saved) {
    g_string_append (place, " — ");
    /* Translators: the steps that a door saves, summed over every square of the board. */
    g_string_append_printf (place, _ ("%d over all squares"), idea->saved_total);
  }
  tw_label_update (row->gain, gain);
  tw_label_update (row->place, place->str);
  tw_widget_set_name (GTK_WIDGET (row), name);
}

static void
update (TwBoardDoorPanel *self)
{
  const TwBoard *board = tw_board_editor_get_board (self->editor);
  TwDoorIdea ideas[TW_INNER_EDGES];
  int count = board ? tw_board_suggest_doors (board->walls & ~board->doors, ideas) : 0;

  for (int rank = 0; rank < TW_SHOWN_IDEAS; rank++) {
    gtk_widget_set_visible (GTK_WIDGET (self->rows[rank]), rank < count);
    if (rank < count)
      update_row (self->rows[rank], rank, &ideas[rank]);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->none), count == 0);
  tw_label_update (self->none,
                   board ? _ ("No door would bring a square nearer to the home.") : _ ("Pick or add a board first."));
}

static TwBoardDoorRow *
row_new (int rank)
{
  TwBoardDoorRow *row = g_object_new (tw_board_door_row_get_type (), NULL);
  g_autofree char *number = g_strdup_printf ("%d", rank + 1);

  gtk_label_set_text (row->rank, number);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.board-door");
  return row;
}

GtkWidget *
tw_board_door_panel_new (TwBoardEditor *editor)
{
  TwBoardDoorPanel *self = make_panel (TW_EDITOR (editor), TW_PANEL_WAITS);

  self->editor = editor;
  for (int rank = 0; rank < TW_SHOWN_IDEAS; rank++) {
    self->rows[rank] = row_new (rank);
    gtk_box_append (self->ideas, GTK_WIDGET (self->rows[rank]));
  }
  return GTK_WIDGET (self);
}
