#include "app/maze/maze-forms.h"

#include "edit/maze/tile-ops.h"
#include "model/maze/note.h"

#include <glib/gi18n.h>

typedef struct {
  TwForm form;
  GtkEditable *label;
  GtkTextView *text;
} TwNoteForm;

TW_DEFINE_FORM (TwNoteForm, tw_note_form, "maze/note-form.ui", TW_CHILD (label), TW_CHILD (text))

static void
accept (TwForm *form)
{
  TwNoteForm *self = (TwNoteForm *) form;
  TwMazeEditor *editor = tw_window_get_maze (form->window);
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (self->text), "text", &text, NULL);
  tw_tiles_set_note (editor, tw_editor_get_cursor (TW_EDITOR (editor)).tile, gtk_editable_get_text (self->label), text);
}

void
tw_note_form_show (TwWindow *window)
{
  static const TwFormInfo info = { N_ ("Note"), N_ ("_Apply"), .accept = accept };
  TwNoteForm *self = tw_form_new (tw_note_form_get_type (), &info, window);
  TwMazeEditor *editor = tw_window_get_maze (window);
  const TwNote *note =
    tw_floor_get_note (tw_maze_editor_get_floor (editor), tw_editor_get_cursor (TW_EDITOR (editor)).tile);

  gtk_editable_set_text (self->label, note ? note->label : "");
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text), note ? note->text : "", -1);
  tw_form_show (&self->form, NULL);
}
