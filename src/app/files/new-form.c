/* Asks how large a new adventure's maze is to be. */

#include "app/files/opening.h"
#include "app/shell/actions.h"
#include "app/shell/form.h"
#include "app/widgets/number-row.h"
#include "base/size-limits.h"
#include "formats/engines/tiles.h"

#include <glib/gi18n.h>

typedef struct {
  TwForm form;

  GtkButton *small, *large;
  TwNumberRow *width, *height, *floors;
  AdwComboRow *ground;
} TwNewForm;

TW_DEFINE_FORM (TwNewForm, tw_new_form, "files/new-form.ui", TW_CHILD (small), TW_CHILD (large), TW_CHILD (width),
                TW_CHILD (height), TW_CHILD (floors), TW_CHILD (ground))

static TwMazeSize
get_size (TwNewForm *self)
{
  return (TwMazeSize){ tw_number_row_get_value (self->width), tw_number_row_get_value (self->height),
                       tw_number_row_get_value (self->floors) };
}

static gboolean
check (TwForm *form, GError **error)
{
  TwMazeSize size = get_size ((TwNewForm *) form);
  g_autofree char *bytes = NULL;

  if (!tw_limits_check_maze (size.width, size.height, size.floors, error))
    return FALSE;
  bytes = g_format_size (tw_tiles_count_bytes (size));
  /* Translators: %s is a size, such as "3.2 kB". */
  tw_form_say (form, FALSE, _ ("The engine’s tiles will take %s."), bytes);
  return TRUE;
}

static void
accept (TwForm *form)
{
  TwNewForm *self = (TwNewForm *) form;
  g_autoptr (TwAdventure) adventure =
    tw_adventure_new_maze (get_size (self), adw_combo_row_get_selected (self->ground), NULL);

  tw_show_adventure (form->window, adventure, NULL, _ ("Untitled"));
}

static void
use_preset (TwNewForm *self, GtkButton *button)
{
  TwMazeSize size = button == self->large ? TW_REFERENCE_SIZE : (TwMazeSize){ TW_DEFAULT_SIDE, TW_DEFAULT_SIDE, 1 };

  tw_number_row_set_value (self->width, size.width);
  tw_number_row_set_value (self->height, size.height);
  tw_number_row_set_value (self->floors, size.floors);
}

static void
show_form (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwFormInfo info = { N_ ("New Adventure"), N_ ("C_reate"), check, accept, NULL };
  TwNewForm *self = tw_form_new (tw_new_form_get_type (), &info, window);

  use_preset (self, self->small);
  tw_connect (self->small, "clicked", use_preset, self);
  tw_connect (self->large, "clicked", use_preset, self);
  tw_form_show (&self->form, NULL);
}

static const TwWindowAction actions[] = {
  { "new", N_ ("New Adventure"), "<Control>n", .activate = show_form },
  { 0 },
};

const TwActionTable tw_new_actions = { TW_PAGE_ANY, actions };
