#include "app/maze/maze-forms.h"

#include "app/widgets/compat.h"
#include "edit/maze/palette-ops.h"
#include "model/events/legend.h"

#include <glib/gi18n.h>

#define NEW_FILLING_COLOUR 0xe06020

typedef struct {
  TwForm form;
  GtkEditable *name;
  AdwActionRow *colour_row;

  GtkWidget *colour;
  int number;
} TwFillingForm;

TW_DEFINE_FORM (TwFillingForm, tw_filling_form, "maze/filling-form.ui", TW_CHILD (name), TW_CHILD (colour_row))

static void
accept (TwForm *form)
{
  TwFillingForm *self = (TwFillingForm *) form;
  const TwShared *shared = tw_window_get_shared (form->window);
  TwMazeOptions options = tw_maze_editor_get_options (shared->maze);
  const char *name = gtk_editable_get_text (self->name);

  tw_fillings_name (shared->document, self->number, name, tw_colour_button_get (self->colour));
  tw_tile_set (&options.values, TW_FIELD_FILLING, *name ? self->number : 0);
  tw_maze_editor_set_options (shared->maze, options);
  tw_maze_editor_choose_brush (shared->maze, tw_layer_get_first_brush (TW_LAYER_FILLINGS));
}

void
tw_filling_form_show (TwWindow *window, int number)
{
  static const TwFormInfo info = { N_ ("Name a Filling"), N_ ("_Apply"), .accept = accept };
  TwFillingForm *self = tw_form_new (tw_filling_form_get_type (), &info, window);
  const TwFilling *filling = tw_adventure_find_filling (tw_window_get_adventure (window), number);
  g_autofree char *body =
    g_strdup_printf (_ ("Your engine will see it as filling %d. An empty name frees the number."), number);

  self->number = number;
  self->colour = tw_colour_button_new (_ ("Map colour"));
  tw_colour_button_set (self->colour, filling ? filling->colour : NEW_FILLING_COLOUR);
  adw_action_row_add_suffix (self->colour_row, self->colour);
  gtk_editable_set_text (self->name, filling ? filling->name : "");
  tw_form_show (&self->form, body);
}
