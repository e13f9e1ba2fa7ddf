#include "app/shell/list-actions.h"

#include "app/shell/form.h"
#include "app/widgets/widgets.h"
#include "edit/core/list-ops.h"

#include <glib/gi18n.h>

typedef struct {
  TwForm form;

  GtkEditable *name;

  TwFormInfo info;
} TwNameForm;

TW_DEFINE_FORM (TwNameForm, tw_name_form, "shell/name-form.ui", TW_CHILD (name))

static int
get_index (TwWindow *window)
{
  return tw_maps_get_shown (tw_window_get_editor (window)).index;
}

static const char *
get_name (TwWindow *window)
{
  TwEditor *editor = tw_window_get_editor (window);

  return tw_map_kind_get_name (tw_maps_get_kind (editor), tw_editor_get_adventure (editor), tw_maps_get_shown (editor));
}

gboolean
tw_list_has_part (TwWindow *window)
{
  return get_index (window) >= 0;
}

gboolean
tw_list_can_raise (TwWindow *window)
{
  return get_index (window) > 0;
}

gboolean
tw_list_can_lower (TwWindow *window)
{
  return tw_list_has_part (window) &&
         get_index (window) + 1 < (int) tw_maps_get_list (tw_window_get_editor (window))->len;
}

void
tw_list_report_refusal (TwWindow *window, const GError *error)
{
  g_autofree char *sentence = tw_make_sentence (error->message);

  tw_window_toast (window, sentence);
}

void
tw_list_add (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (GError) error = NULL;

  if (!tw_maps_add (tw_window_get_editor (window), &error))
    tw_list_report_refusal (window, error);
}

void
tw_list_duplicate (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autoptr (GError) error = NULL;

  if (!tw_maps_duplicate (tw_window_get_editor (window), &error))
    tw_list_report_refusal (window, error);
}

static void
accept_name (TwForm *form)
{
  tw_maps_rename (tw_window_get_editor (form->window), gtk_editable_get_text (((TwNameForm *) form)->name));
}

void
tw_list_rename (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  TwNameForm *self = tw_form_new (tw_name_form_get_type (), NULL, window);

  self->info = (TwFormInfo){ .heading = TW_EDITOR_GET_CLASS (tw_window_get_editor (window))->maps->rename_step,
                             .accept_label = N_ ("_Rename"),
                             .accept = accept_name };
  self->form.info = &self->info;
  gtk_editable_set_text (self->name, get_name (window));
  tw_form_show (&self->form, NULL);
}

void
tw_list_raise (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_maps_move (tw_window_get_editor (window), get_index (window) - 1);
}

void
tw_list_lower (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  tw_maps_move (tw_window_get_editor (window), get_index (window) + 1);
}

void
tw_list_report_deletion (TwWindow *window, const char *name)
{
  g_autofree char *text = g_strdup_printf (_ ("Deleted “%s” · Undo brings it back"), name);

  tw_window_toast (window, text);
}

/* An editor that refuses says why itself. */
void
tw_list_delete (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  g_autofree char *name = g_strdup (get_name (window));

  if (tw_maps_delete (tw_window_get_editor (window)))
    tw_list_report_deletion (window, name);
}
