/* Asks how to lay boards out as a new floor, and shows the result. */

#include "app/boards/board-page.h"

#include "app/shell/form.h"
#include "app/widgets/widgets.h"
#include "edit/boards/board-ops.h"
#include "render/maze/maze-scene.h"

#include <glib/gi18n.h>

typedef struct {
  TwForm form;

  GtkImage *preview;
  AdwComboRow *arrangement, *first, *second, *third, *fourth;
  GtkSwitch *wrap;
} TwBoardFloorForm;

TW_DEFINE_FORM (TwBoardFloorForm, tw_board_floor_form, "boards/board-floor-form.ui", TW_CHILD (preview),
                TW_CHILD (arrangement), TW_CHILD (first), TW_CHILD (second), TW_CHILD (third), TW_CHILD (fourth),
                TW_CHILD (wrap))

static AdwComboRow *
get_slot (TwBoardFloorForm *self, int index)
{
  return (AdwComboRow *[TW_MOST_ARRANGED]){ self->first, self->second, self->third, self->fourth }[index];
}

static const TwArrangement *
get_arrangement (TwBoardFloorForm *self)
{
  return &tw_arrangements[adw_combo_row_get_selected (self->arrangement)];
}

static TwFloor *
make_floor (TwBoardFloorForm *self)
{
  int indices[TW_MOST_ARRANGED];

  for (int i = 0; i < TW_MOST_ARRANGED; i++)
    indices[i] = (int) adw_combo_row_get_selected (get_slot (self, i));
  return tw_boards_make_floor (tw_board_page_get_editor (self->form.window), get_arrangement (self), indices,
                               gtk_switch_get_active (self->wrap));
}

static gboolean
check (TwForm *form, GError **error)
{
  TwBoardFloorForm *self = (TwBoardFloorForm *) form;
  g_autoptr (TwAdventure) preview = tw_adventure_new ();
  TwFloor *floor = make_floor (self);
  TwMazeScene maze;

  g_ptr_array_add (preview->floors, floor);
  maze = tw_maze_scene (preview, 0);
  maze.style.hidden = TW_LAYER_BIT (TW_LAYER_NOTES);
  tw_image_show_scene (self->preview, &maze.scene, floor->part.stamp);
  for (int i = 0; i < TW_MOST_ARRANGED; i++)
    gtk_widget_set_sensitive (GTK_WIDGET (get_slot (self, i)), i < get_arrangement (self)->n_boards);
  tw_form_say (form, FALSE, _ ("Adds a floor of %d × %d tiles below the last."), floor->width, floor->height);
  return tw_adventure_check_growth (tw_window_get_adventure (form->window), 1, floor->width * floor->height, error);
}

static void
accept (TwForm *form)
{
  TwWindow *window = form->window;
  g_autoptr (TwFloor) floor = make_floor ((TwBoardFloorForm *) form);
  g_autoptr (GError) error = NULL;
  TwPlace place;

  if (!tw_boards_add_floor (tw_board_page_get_editor (window), floor, &place, &error)) {
    tw_window_show_error (window, _ ("Could Not Add a Floor"), error);
    return;
  }
  tw_editor_go_to (TW_EDITOR (tw_window_get_maze (window)), &place);
  tw_window_show_page (window, TW_PAGE_MAZE);
}

void
tw_board_floor_form_show (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwFormInfo info = { N_ ("Put Boards in the Maze"), N_ ("_Add Floor"), check, accept, NULL };
  const TwAdventure *adventure = tw_window_get_adventure (window);
  int shown = tw_maps_get_shown (TW_EDITOR (tw_board_page_get_editor (window))).index;
  TwBoardFloorForm *self = tw_form_new (tw_board_floor_form_get_type (), &info, window);
  g_autoptr (GtkStringList) arrangements = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (const TwArrangement *arrangement = tw_arrangements; arrangement->label; arrangement++)
    gtk_string_list_append (arrangements, _ (arrangement->label));
  adw_combo_row_set_model (self->arrangement, G_LIST_MODEL (arrangements));
  for (int i = 0; i < tw_adventure_count_boards (adventure); i++)
    gtk_string_list_append (names, tw_adventure_get_board (adventure, i)->name);
  for (int i = 0; i < TW_MOST_ARRANGED; i++) {
    adw_combo_row_set_model (get_slot (self, i), G_LIST_MODEL (names));
    adw_combo_row_set_selected (get_slot (self, i), (shown + i) % tw_adventure_count_boards (adventure));
  }
  tw_form_show (&self->form, NULL);
}
