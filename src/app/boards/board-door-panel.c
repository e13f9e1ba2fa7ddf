/* The suggested doors, best first. A click places one. */

#include "app/boards/board-page.h"

#include "app/widgets/old-panel.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
  TwOldPanel panel;
  struct {
    GtkWidget *button;
    GtkLabel *gain, *place;
  } rows[TW_SHOWN_IDEAS];
} DoorPanel;

static void
update_row (DoorPanel *self, int rank, const TwDoorIdea *idea)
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
  tw_label_update (self->rows[rank].gain, gain);
  tw_label_update (self->rows[rank].place, place->str);
  tw_widget_set_name (self->rows[rank].button, name);
}

static void
update (TwOldPanel *panel)
{
  DoorPanel *self = (DoorPanel *) panel;
  const TwBoard *board = tw_board_editor_get_board (panel->any_editor);
  TwDoorIdea ideas[TW_INNER_EDGES];
  int count = board ? tw_board_suggest_doors (board->walls & ~board->doors, ideas) : 0;

  for (int rank = 0; rank < TW_SHOWN_IDEAS; rank++) {
    gtk_widget_set_visible (self->rows[rank].button, rank < count);
    if (rank < count)
      update_row (self, rank, &ideas[rank]);
  }
  gtk_widget_set_visible (tw_old_panel_get (self, "none"), count == 0);
  tw_label_update (tw_old_panel_get (self, "none"),
                   board ? _ ("No door would bring a square nearer to the home.") : _ ("Pick or add a board first."));
}

static void
add_row (DoorPanel *self, int rank)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/boards/board-door-row.ui"));
  g_autofree char *number = g_strdup_printf ("%d", rank + 1);

  self->rows[rank].button = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  self->rows[rank].gain = GTK_LABEL (gtk_builder_get_object (builder, "gain"));
  self->rows[rank].place = GTK_LABEL (gtk_builder_get_object (builder, "place"));
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "rank")), number);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->rows[rank].button), "s", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->rows[rank].button), "win.board-door");
  gtk_box_append (tw_old_panel_get (self, "ideas"), self->rows[rank].button);
}

GtkWidget *
tw_board_door_panel_new (TwBoardEditor *editor)
{
  DoorPanel *self = tw_old_panel_new ("boards/board-door", sizeof (DoorPanel), editor, update);

  for (int rank = 0; rank < TW_SHOWN_IDEAS; rank++)
    add_row (self, rank);
  return self->panel.widget;
}
