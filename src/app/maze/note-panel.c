/* The notes of every floor, to search and to go to. */

#include "app/widgets/old-panel.h"

#include "app/widgets/widgets.h"
#include "model/maze/note.h"
#include "render/maze/maze-scene.h"

#include <glib/gi18n.h>

#define MOST_SHOWN 100

typedef struct {
  TwOldPanel panel;
  TwPlace places[MOST_SHOWN];
} NotePanel;

static void
show_note (NotePanel *self, int position, int index, const TwNote *note)
{
  GtkListBox *list = tw_old_panel_get (self, "list");
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (list, position));
  TwMazeScene maze = tw_maze_scene (tw_maze_editor_get_adventure (self->panel.editor), index);
  g_autofree char *words = g_strconcat (note->label, *note->label && *note->text ? " · " : "", note->text, NULL);
  g_autofree char *title = g_markup_escape_text (words, -1);
  g_autofree char *subtitle = g_markup_printf_escaped ("%d, %d · %s", note->at.x,
                                                       tw_scene_number_row (&maze.scene, note->at.y), maze.floor->name);

  if (!row) {
    row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, "title-lines", 3, "subtitle-lines", 1, NULL);
    gtk_list_box_append (list, row);
  }
  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  self->places[position] = (TwPlace){ .index = index, .tile = note->at };
}

static void
update (TwOldPanel *panel)
{
  NotePanel *self = (NotePanel *) panel;
  const TwAdventure *adventure = tw_maze_editor_get_adventure (panel->editor);
  const char *words = gtk_editable_get_text (tw_old_panel_get (self, "search"));
  GtkListBox *list = tw_old_panel_get (self, "list");
  g_autofree char *status = NULL;
  GtkListBoxRow *row;
  int count = 0;

  for (int index = 0; index < tw_adventure_count_floors (adventure); index++) {
    const GPtrArray *notes = tw_adventure_get_floor (adventure, index)->notes;

    for (guint i = 0; i < notes->len; i++)
      if (tw_note_matches (notes->pdata[i], words) && count++ < MOST_SHOWN)
        show_note (self, count - 1, index, notes->pdata[i]);
  }
  while ((row = gtk_list_box_get_row_at_index (list, count)))
    gtk_list_box_remove (list, GTK_WIDGET (row));

  if (count > MOST_SHOWN)
    status = g_strdup_printf (_ ("The first %d of %d. Search to narrow them down."), MOST_SHOWN, count);
  else
    status = g_strdup (*words && !count ? _ ("No note has those words.")
                                        : _ ("Click a tile with the note tool to write on it."));
  tw_label_update (tw_old_panel_get (self, "status"), status);
  gtk_widget_set_visible (GTK_WIDGET (list), count > 0);
}

static void
on_row_activated (NotePanel *self, GtkListBoxRow *row)
{
  TwPlace place = self->places[gtk_list_box_row_get_index (row)];
  TwEditor *editor = TW_EDITOR (self->panel.editor);

  tw_maze_editor_show_tile (self->panel.editor, place.index, place.tile);
  tw_editor_face (editor, tw_editor_get_cursor (editor).side);
}

static void
on_search_entered (NotePanel *self)
{
  GtkListBoxRow *first = gtk_list_box_get_row_at_index (tw_old_panel_get (self, "list"), 0);

  if (first)
    on_row_activated (self, first);
}

GtkWidget *
tw_note_panel_new (TwMazeEditor *editor)
{
  TwOldPanel *self = tw_old_panel_new ("maze/note", sizeof (NotePanel), editor, update);

  tw_old_panel_connect (self, "search", "changed", G_CALLBACK (tw_old_panel_refresh));
  tw_old_panel_connect (self, "search", "activate", G_CALLBACK (on_search_entered));
  tw_old_panel_connect (self, "list", "row-activated", G_CALLBACK (on_row_activated));
  return self->widget;
}
