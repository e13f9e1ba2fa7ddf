/* Typing in a cell, through an entry that lies over it. */

#include "app/data/data-grid.h"

#include "app/widgets/key-bindings.h"
#include "app/widgets/widgets.h"
#include "edit/data/cell-ops.h"

#include <glib/gi18n.h>

gboolean
tw_data_grid_set (TwDataGrid *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *sentence = NULL;

  if (tw_cells_type (self->editor, text, &error))
    return TRUE;
  sentence = tw_make_sentence (error->message);
  tw_data_grid_say (self, sentence);
  return FALSE;
}

static void
close_entry (TwDataGrid *self)
{
  self->is_editing = FALSE;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == self->entry)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->entry, FALSE);
}

/* What does not fit stays in the entry, to be mended. */
static gboolean
commit (TwDataGrid *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));

  self->is_editing = FALSE;
  if (tw_data_grid_set (self, text)) {
    close_entry (self);
    return TRUE;
  }
  self->is_editing = TRUE;
  gtk_widget_add_css_class (self->entry, "error");
  return FALSE;
}

/* Closes the editor. What was typed is kept if it fits. */
static void
finish_typing (TwDataGrid *self)
{
  if (self->is_editing && !commit (self))
    close_entry (self);
}

static guint
get_row_id (TwDataGrid *self)
{
  const TwRow *row = tw_data_editor_get_row (self->editor, tw_data_editor_get_cursor (self->editor).y);

  return row ? row->part.id : 0;
}

void
tw_data_grid_check_editing (TwDataGrid *self)
{
  const TwTable *table = tw_data_editor_get_table (self->editor);

  if ((!self->is_editing && !self->picker) ||
      (table && table->part.id == self->edited_table && get_row_id (self) == self->edited_row &&
       tw_data_editor_get_cursor (self->editor).x == self->revealed.x))
    return;
  if (self->picker)
    gtk_popover_popdown (self->picker);
  close_entry (self);
}

void
tw_data_grid_edit (TwDataGrid *self, const char *typed)
{
  TwPoint at = tw_data_editor_get_cursor (self->editor);
  const TwColumn *column = tw_data_editor_get_column (self->editor, at.x);
  const char *text = tw_data_editor_get_text (self->editor, at);

  if (column && column->type == TW_COLUMN_BOOL && !typed) {
    tw_data_grid_set (self, g_str_equal (text, "true") ? "false" : "true");
    return;
  }
  self->edited_table = tw_data_editor_get_table (self->editor)->part.id;
  self->edited_row = get_row_id (self);
  tw_data_grid_reveal_cursor (self);
  if (tw_column_has_list (column)) {
    tw_data_grid_pick (self, typed ? typed : "");
    return;
  }
  self->is_editing = TRUE;
  self->keeps_arrows = !typed;
  gtk_editable_set_text (GTK_EDITABLE (self->entry), typed ? typed : text);
  gtk_widget_remove_css_class (self->entry, "error");
  tw_widget_set_name (self->entry, column ? column->name : _ ("Name"));
  gtk_widget_set_visible (self->entry, TRUE);
  gtk_widget_grab_focus (self->entry);
}

static gboolean
on_key_first (TwDataGrid *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
  int step = state & GDK_SHIFT_MASK ? -1 : 1;
  TwPoint at = tw_data_editor_get_cursor (self->editor);
  TwSide side;

  if (!self->is_editing || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab) {
    if (commit (self))
      tw_data_grid_tab (self, step);
    return TRUE;
  }
  if (step < 0 || !tw_read_arrow (key, &side) || (self->keeps_arrows && (side == TW_SIDE_WEST || side == TW_SIDE_EAST)))
    return FALSE;
  self->tab_start = -1;
  if (commit (self))
    tw_data_editor_move (self->editor, tw_point_step (at, side), FALSE);
  return TRUE;
}

/* A key that the text has no use for may be the window's, such as Save, which must see what was typed. */
static gboolean
on_key_last (TwDataGrid *self, guint key, G_GNUC_UNUSED guint code, G_GNUC_UNUSED GdkModifierType state,
             GtkEventController *controller)
{
  if (key == GDK_KEY_Escape) {
    close_entry (self);
    tw_data_grid_say (self, "");
    return TRUE;
  }
  return self->is_editing && !gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller)) &&
         !commit (self);
}

static void
on_activate (TwDataGrid *self)
{
  if (self->is_editing && commit (self))
    tw_data_grid_enter (self, 1);
}

static gboolean
is_in_entry (TwDataGrid *self, GtkWidget *widget)
{
  return widget && (widget == self->entry || gtk_widget_is_ancestor (widget, self->entry));
}

/* Most of the window's buttons leave the keyboard where it is. */
static void
on_window_pressed (TwDataGrid *self, G_GNUC_UNUSED int n_presses, double x, double y, GtkEventController *gesture)
{
  GtkWidget *window = gtk_event_controller_get_widget (gesture);

  if (self->is_editing &&
      gdk_event_get_surface (gtk_event_controller_get_current_event (gesture)) ==
        gtk_native_get_surface (GTK_NATIVE (window)) &&
      !is_in_entry (self, gtk_widget_pick (window, x, y, GTK_PICK_DEFAULT)))
    finish_typing (self);
}

static void
on_focus_moved (TwDataGrid *self, G_GNUC_UNUSED GParamSpec *spec, GtkRoot *window)
{
  if (self->is_editing && gtk_root_get_focus (window) && !is_in_entry (self, gtk_root_get_focus (window)))
    finish_typing (self);
}

static void
on_rooted (TwDataGrid *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  GtkGesture *click = window ? tw_add_controller (window, gtk_gesture_click_new ()) : NULL;

  if (!click)
    return;
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  tw_connect (click, "pressed", on_window_pressed, self);
  tw_connect (window, "notify::focus-widget", on_focus_moved, self);
}

void
tw_data_grid_set_up_entry (TwDataGrid *self)
{
  GtkEventController *first;

  self->entry = g_object_new (GTK_TYPE_ENTRY, "visible", FALSE, "width-chars", 1, NULL);
  gtk_widget_set_parent (self->entry, GTK_WIDGET (self));
  first = tw_add_controller (self->entry, gtk_event_controller_key_new ());
  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  tw_connect (first, "key-pressed", on_key_first, self);
  tw_connect (tw_add_controller (self->entry, gtk_event_controller_key_new ()), "key-pressed", on_key_last, self);
  tw_connect (self->entry, "activate", on_activate, self);
  g_signal_connect (self, "notify::root", G_CALLBACK (on_rooted), NULL);
}
