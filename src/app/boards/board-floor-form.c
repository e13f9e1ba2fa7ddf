/* Asks how to lay boards out as a new floor, and shows the result. */

#include "app/boards/board-page.h"

#include "app/shell/old-form.h"
#include "app/widgets/widgets.h"
#include "edit/boards/board-ops.h"
#include "render/maze/maze-scene.h"

#include <glib/gi18n.h>

static const char *const slots[TW_MOST_ARRANGED] = { "first", "second", "third", "fourth" };

static const TwArrangement *
get_arrangement (TwOldForm *form)
{
  return &tw_arrangements[tw_old_form_get_int (form, "arrangement")];
}

static TwFloor *
make_floor (TwOldForm *form)
{
  int indices[TW_MOST_ARRANGED];

  for (int i = 0; i < TW_MOST_ARRANGED; i++)
    indices[i] = tw_old_form_get_int (form, slots[i]);
  return tw_boards_make_floor (tw_board_page_get_editor (tw_old_form_get_window (form)), get_arrangement (form),
                               indices, tw_old_form_get_int (form, "wrap"));
}

static gboolean
check (TwOldForm *form, GError **error)
{
  g_autoptr (TwAdventure) preview = tw_adventure_new ();
  TwFloor *floor = make_floor (form);
  TwMazeScene maze;

  g_ptr_array_add (preview->floors, floor);
  maze = tw_maze_scene (preview, 0);
  maze.style.hidden = TW_LAYER_BIT (TW_LAYER_NOTES);
  tw_image_show_scene (tw_old_form_get_widget (form, "preview"), &maze.scene, floor->part.stamp);
  for (int i = 0; i < TW_MOST_ARRANGED; i++)
    gtk_widget_set_sensitive (tw_old_form_get_widget (form, slots[i]), i < get_arrangement (form)->n_boards);
  tw_old_form_say (form, FALSE, _ ("Adds a floor of %d × %d tiles below the last."), floor->width, floor->height);
  return tw_adventure_check_growth (tw_document_get (tw_window_get_document (tw_old_form_get_window (form))), 1,
                                    floor->width * floor->height, error);
}

static void
accept (TwOldForm *form)
{
  TwWindow *window = tw_old_form_get_window (form);
  g_autoptr (TwFloor) floor = make_floor (form);
  g_autoptr (GError) error = NULL;
  TwPlace place;

  if (!tw_boards_add_floor (tw_board_page_get_editor (window), floor, &place, &error)) {
    tw_window_show_error (window, _ ("Could Not Add a Floor"), error);
    return;
  }
  tw_editor_go_to (TW_EDITOR (tw_window_get_shared (window)->maze), &place);
  tw_window_show_page (window, TW_PAGE_MAZE);
}

void
tw_board_floor_form_show (TwWindow *window)
{
  static const TwOldFormClass floor_form = { "boards/board-floor", N_ ("Put Boards in the Maze"), N_ ("_Add Floor"),
                                             check, accept };
  const TwAdventure *adventure = tw_document_get (tw_window_get_document (window));
  int shown = tw_board_editor_get_index (tw_board_page_get_editor (window));
  TwOldForm *form = tw_old_form_new (&floor_form, window, NULL, NULL);
  g_autoptr (GtkStringList) arrangements = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (const TwArrangement *arrangement = tw_arrangements; arrangement->label; arrangement++)
    gtk_string_list_append (arrangements, _ (arrangement->label));
  adw_combo_row_set_model (tw_old_form_get_widget (form, "arrangement"), G_LIST_MODEL (arrangements));
  for (int i = 0; i < tw_adventure_count_boards (adventure); i++)
    gtk_string_list_append (names, tw_adventure_get_board (adventure, i)->name);
  for (int i = 0; i < TW_MOST_ARRANGED; i++) {
    adw_combo_row_set_model (tw_old_form_get_widget (form, slots[i]), G_LIST_MODEL (names));
    tw_old_form_set_int (form, slots[i], (shown + i) % tw_adventure_count_boards (adventure));
  }
  tw_old_form_show (form, NULL);
}
