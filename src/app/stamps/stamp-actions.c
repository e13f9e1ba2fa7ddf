/* An action's target is a stamp's id, which is either in the adventure or in the library. */

#include "app/stamps/stamps.h"

#include "app/shell/form.h"
#include "app/shell/list-actions.h"
#include "app/widgets/compat.h"
#include "base/error.h"
#include "edit/stamps/stamp-library.h"
#include "edit/stamps/stamp-ops.h"

#include <glib/gi18n.h>

typedef struct {
  TwForm form;
  GtkEditable *name;
  GtkWidget *home;

  TwStamp *stamp;
} TwStampForm;

TW_DEFINE_FORM (TwStampForm, tw_stamp_form, "stamps/stamp-form.ui", TW_CHILD (name), TW_CHILD (home))

static gboolean
is_in_library (const TwStamp *stamp)
{
  return tw_part_list_find (tw_stamp_library_list (tw_stamp_library_get ()), stamp->part.id) >= 0;
}

/* NULL if it is gone. */
static const TwStamp *
find (TwWindow *window, const char *target)
{
  const GPtrArray *lists[] = { tw_window_get_adventure (window)->stamps,
                               tw_stamp_library_list (tw_stamp_library_get ()) };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++) {
    int index = tw_part_list_find (lists[i], (guint) g_ascii_strtoull (target, NULL, 10));

    if (index >= 0)
      return lists[i]->pdata[index];
  }
  return NULL;
}

static void
clear_form (TwForm *form)
{
  tw_part_unref (((TwStampForm *) form)->stamp);
}

static gboolean
check_name (TwForm *form, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (((TwStampForm *) form)->name)));

  return *name || tw_fail (error, TW_ERROR_INVALID, _ ("a stamp needs a name"));
}

static TwStampForm *
make_form (TwWindow *window, const TwFormInfo *info, const TwStamp *stamp)
{
  TwStampForm *self = tw_form_new (tw_stamp_form_get_type (), info, window);

  self->stamp = tw_part_ref (stamp);
  gtk_editable_set_text (self->name, stamp->name);
  return self;
}

static void
store (TwWindow *window, const TwStamp *stamp, gboolean in_library)
{
  g_autofree char *text = g_strdup_printf (_ ("Kept “%s” · It is among the Things"), stamp->name);
  g_autoptr (GError) error = NULL;

  if (in_library ? tw_stamp_library_add (tw_stamp_library_get (), stamp, &error)
                 : tw_stamps_add (tw_window_get_document (window), stamp, &error))
    tw_window_toast (window, text);
  else
    tw_window_show_error (window, _ ("Could Not Keep the Stamp"), error);
}

static void
accept_new (TwForm *form)
{
  TwStampForm *self = (TwStampForm *) form;

  tw_stamp_set_name (tw_part_edit (&self->stamp), gtk_editable_get_text (self->name));
  store (form->window, self->stamp, adw_combo_row_get_selected (ADW_COMBO_ROW (self->home)) == 1);
}

static gboolean
has_selection (TwWindow *window)
{
  return !tw_window_is_covered (window) && tw_maze_editor_get_selection (tw_window_get_maze (window))->region;
}

static void
keep (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  static const TwFormInfo info = { N_ ("Keep as Stamp"), N_ ("_Keep"), check_name, accept_new, clear_form };
  g_autofree char *name = g_strdup_printf (_ ("Stamp %u"), tw_window_get_adventure (window)->stamps->len + 1);
  g_autoptr (TwStamp) stamp = tw_stamp_from_selection (tw_window_get_maze (window), name);

  if (stamp)
    tw_form_show (&make_form (window, &info, stamp)->form, NULL);
}

static void
accept_name (TwForm *form)
{
  TwStampForm *self = (TwStampForm *) form;
  g_autoptr (GError) error = NULL;

  if (!is_in_library (self->stamp))
    tw_stamps_rename (tw_window_get_document (form->window), self->stamp->part.id, gtk_editable_get_text (self->name));
  else if (!tw_stamp_library_rename (tw_stamp_library_get (), self->stamp->part.id, gtk_editable_get_text (self->name),
                                     &error))
    tw_window_show_error (form->window, _ ("Could Not Rename the Stamp"), error);
}

static void
rename_stamp (TwWindow *window, const char *target)
{
  static const TwFormInfo info = { N_ ("Rename Stamp"), N_ ("_Rename"), check_name, accept_name, clear_form };
  TwStampForm *self = find (window, target) ? make_form (window, &info, find (window, target)) : NULL;

  if (!self)
    return;
  gtk_widget_set_visible (self->home, FALSE);
  tw_form_show (&self->form, NULL);
}

static void
copy_stamp (TwWindow *window, const char *target)
{
  const TwStamp *stamp = find (window, target);
  g_autoptr (TwStamp) whole =
    stamp && !is_in_library (stamp) ? tw_stamp_make_whole (stamp, tw_window_get_adventure (window)) : NULL;

  if (whole)
    store (window, whole, TRUE);
}

static void
accept_deletion (TwForm *form)
{
  g_autoptr (GError) error = NULL;

  if (!tw_stamp_library_delete (tw_stamp_library_get (), ((TwStampForm *) form)->stamp->part.id, &error))
    tw_window_show_error (form->window, _ ("Could Not Delete the Stamp"), error);
}

static void
delete_stamp (TwWindow *window, const char *target)
{
  static const TwFormInfo info = { N_ ("Delete the Stamp?"), N_ ("_Delete"), NULL, accept_deletion, clear_form };
  const TwStamp *stamp = find (window, target);

  if (stamp && is_in_library (stamp)) {
    g_autofree char *body = g_strdup_printf (_ ("“%s” is in your library, so Undo cannot bring it back."), stamp->name);
    TwStampForm *self = make_form (window, &info, stamp);

    gtk_widget_set_visible (gtk_widget_get_parent (self->home), FALSE);
    self->form.destructive = TRUE;
    tw_form_show (&self->form, body);
  } else if (stamp) {
    tw_list_report_deletion (window, stamp->name);
    tw_stamps_delete (tw_window_get_document (window), stamp->part.id);
  }
}

static gboolean
can_place (TwWindow *window)
{
  return tw_window_has_floor (window) && !tw_window_is_covered (window);
}

static void
take (TwWindow *window, const char *target)
{
  if (!find (window, target))
    return;
  tw_workspace_focus_canvas (GTK_WIDGET (tw_window_get_workspace (window)));
  tw_stamp_take_in_hand (find (window, target), tw_window_get_maze (window));
}

static const TwWindowAction actions[] = {
  { "stamp-keep", N_ ("Keep as Stamp"), "<Control><Shift>k", .activate = keep, .is_enabled = has_selection },
  { "stamp-take", .activate = take, .is_enabled = can_place, .target = "" },
  { "stamp-rename", .activate = rename_stamp, .target = "" },
  { "stamp-copy", .activate = copy_stamp, .target = "" },
  { "stamp-delete", .activate = delete_stamp, .target = "" },
  { 0 },
};

static const TwActionTable stamp_actions = { TW_PAGE_MAZE, actions };

const TwFeature tw_stamps_feature = { .actions = (const TwActionTable *const[]){ &stamp_actions, NULL } };
