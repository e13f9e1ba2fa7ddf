/* Selecting, the clipboard, turning and mirroring, on any page whose editor has a TwSelectionClass. */

#include "app/shell/actions.h"

#include "app/shell/list-actions.h"
#include "app/widgets/compat.h"
#include "edit/core/selection.h"

#include <glib/gi18n.h>

static const TwSelectionClass *
get_class (TwWindow *window)
{
  return TW_EDITOR_GET_CLASS (tw_window_get_editor (window))->selection;
}

static gboolean
can_paste (TwWindow *window)
{
  return tw_window_has_canvas (window) && !tw_window_is_covered (window) && get_class (window) &&
         (get_class (window)->is_whole || tw_editor_get_scene (tw_window_get_editor (window)));
}

static gboolean
can_select (TwWindow *window)
{
  return can_paste (window) && !get_class (window)->is_whole;
}

static gboolean
has_selection (TwWindow *window)
{
  return can_paste (window) && get_class (window)->has_selection (tw_window_get_editor (window));
}

static gboolean
has_target (TwWindow *window)
{
  return has_selection (window) ||
         (can_select (window) && get_class (window)->is_pasting (tw_window_get_editor (window)));
}

static gboolean
can_select_none (TwWindow *window)
{
  return can_select (window) && has_target (window);
}

static void
select_all (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  get_class (window)->select_all (tw_window_get_editor (window));
}

static void
select_none (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  get_class (window)->select_none (tw_window_get_editor (window));
}

/* A copy that is refused is empty, and leaves the clipboard as it was. */
static gboolean
try_copy (TwWindow *window)
{
  g_autofree char *text = get_class (window)->copy (tw_window_get_editor (window));

  if (!*text)
    return FALSE;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  tw_workspace_flash (tw_window_get_workspace (window), _ ("Copied"));
  return TRUE;
}

static void
copy (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  try_copy (window);
}

static void
clear (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  get_class (window)->clear (tw_window_get_editor (window));
}

static void
cut (TwWindow *window, const char *target)
{
  if (try_copy (window))
    clear (window, target);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TwWindow) window = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (window)) || tw_has_dialog (GTK_WINDOW (window)) || !can_paste (window))
    return;
  tw_document_settle (tw_window_get_document (window));
  if (!get_class (window)->paste (tw_window_get_editor (window), text ? text : "", &error))
    tw_list_report_refusal (window, error);
  tw_workspace_focus_canvas (GTK_WIDGET (tw_window_get_workspace (window)));
}

static void
paste (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_clipboard_read,
                                 g_object_ref (window));
}

static void
transform (TwWindow *window, const char *name)
{
  static const char *const names[TW_N_TRANSFORMS] = { "turn-right", "turn-left", "mirror-across", "mirror-down" };

  for (TwTransform how = 0; how < TW_N_TRANSFORMS; how++)
    if (g_str_equal (names[how], name))
      get_class (window)->transform (tw_window_get_editor (window), how);
}

static const TwWindowAction actions[] = {
  { "select-all", N_ ("Select All"), "<Control>a", .activate = select_all, .is_enabled = can_select },
  { "select-none", N_ ("Select Nothing"), "Escape|<Control><Shift>a", .activate = select_none,
    .is_enabled = can_select_none },
  { "cut", N_ ("Cut"), "<Control>x", .activate = cut, .is_enabled = has_selection },
  { "copy", N_ ("Copy"), "<Control>c", .activate = copy, .is_enabled = has_selection },
  { "paste", N_ ("Paste"), "<Control>v", .activate = paste, .is_enabled = can_paste },
  { "clear", N_ ("Clear the Selection"), "Delete", .activate = clear, .is_enabled = has_selection },
  { "transform", N_ ("Turn Clockwise"), "t", .activate = transform, .is_enabled = has_target, .target = "turn-right" },
  { "transform", N_ ("Turn Anticlockwise"), "<Shift>t", .target = "turn-left" },
  { "transform", N_ ("Mirror East to West"), "x", .target = "mirror-across" },
  { "transform", N_ ("Mirror North to South"), "y", .target = "mirror-down" },
  { 0 },
};

const TwActionTable tw_selection_actions = { TW_PAGE_ANY, actions };
