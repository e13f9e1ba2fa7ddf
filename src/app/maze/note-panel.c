/* The notes of every floor, to search and to go to. */

#include "app/maze/maze-panels.h"

#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "model/maze/note.h"
#include "render/maze/maze-scene.h"

#include <glib/gi18n.h>

#define MOST_SHOWN 100

typedef struct {
  TwPanel panel;
  GtkEditable *search;
  GtkListBox *list;
  GtkLabel *status;

  TwMazeEditor *editor;
  TwPlace places[MOST_SHOWN];
} TwNotePanel;

TW_DEFINE_PANEL (TwNotePanel, tw_note_panel, "maze/note-panel.ui", TW_CHILD (search), TW_CHILD (list),
                 TW_CHILD (status))

static void
show_note (TwNotePanel *self, int position, int index, const TwNote *note)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, position));
  TwMazeScene maze = tw_maze_scene (tw_maze_editor_get_adventure (self->editor), index);
  g_autofree char *words = g_strconcat (note->label, *note->label && *note->text ? " · " : "", note->text, NULL);
  g_autofree char *title = g_markup_escape_text (words, -1);
  g_autofree char *subtitle = g_markup_printf_escaped ("%d, %d · %s", note->at.x,
                                                       tw_scene_number_row (&maze.scene, note->at.y), maze.floor->name);

  if (!row) {
    row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, "title-lines", 3, "subtitle-lines", 1, NULL);
    gtk_list_box_append (self->list, row);
  }
  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  self->places[position] = (TwPlace){ .index = index, .tile = note->at };
}

static void
update (TwNotePanel *self)
{
  const TwAdventure *adventure = tw_maze_editor_get_adventure (self->editor);
  const char *words = gtk_editable_get_text (self->search);
  g_autofree char *status = NULL;
  int count = 0;

  for (int index = 0; index < tw_adventure_count_floors (adventure); index++) {
    const GPtrArray *notes = tw_adventure_get_floor (adventure, index)->notes;

    for (guint i = 0; i < notes->len; i++)
      if (tw_note_matches (notes->pdata[i], words) && count++ < MOST_SHOWN)
        show_note (self, count - 1, index, notes->pdata[i]);
  }
  tw_list_box_truncate (self->list, count);

  if (count > MOST_SHOWN)
    status = g_strdup_printf (_ ("The first %d of %d. Search to narrow them down."), MOST_SHOWN, count);
  else
    status = g_strdup (*words && !count ? _ ("No note has those words.")
                                        : _ ("Click a tile with the note tool to write on it."));
  tw_label_update (self->status, status);
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
}

static void
on_row_activated (TwNotePanel *self, GtkListBoxRow *row)
{
  TwPlace place = self->places[gtk_list_box_row_get_index (row)];
  TwEditor *editor = TW_EDITOR (self->editor);

  tw_maze_editor_show_tile (self->editor, place.index, place.tile);
  tw_editor_face (editor, tw_editor_get_cursor (editor).side);
}

static void
on_search_entered (TwNotePanel *self)
{
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (self->list, 0);

  if (first)
    on_row_activated (self, first);
}

GtkWidget *
tw_note_panel_new (const TwShared *shared)
{
  TwNotePanel *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->editor = shared->maze;
  tw_connect (self->search, "changed", tw_panel_refresh, self);
  tw_connect (self->search, "activate", on_search_entered, self);
  tw_connect (self->list, "row-activated", on_row_activated, self);
  return GTK_WIDGET (self);
}
