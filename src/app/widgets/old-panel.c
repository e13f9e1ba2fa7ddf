#include "app/widgets/old-panel.h"

#include "app/widgets/field-picker.h"
#include "app/widgets/widgets.h"

void
tw_old_panel_refresh (gpointer panel)
{
  TwOldPanel *self = panel;

  if (self->updating ||
      (self->pace == TW_OLD_PANEL_WAITS && tw_document_is_busy (tw_editor_get_document (self->any_editor))))
    return;
  self->updating = TRUE;
  self->update (self);
  self->updating = FALSE;
}

static void
refresh_widget (GObject *widget)
{
  tw_old_panel_refresh (g_object_get_data (widget, "tw-panel"));
}

static void
on_moved (GObject *widget, TwEditor *editor)
{
  TwOldPanel *self = g_object_get_data (widget, "tw-panel");

  if (self->pace == TW_OLD_PANEL_FOLLOWS_POINTER || tw_editor_get_cursor_mark (editor).kind != TW_MARK_NONE)
    tw_old_panel_refresh (self);
}

static void
on_map (TwOldPanel *self)
{
  self->updating = FALSE;
  tw_old_panel_refresh (self);
}

/* Children that are being taken apart still send signals. */
static void
on_unmap (TwOldPanel *self)
{
  self->updating = TRUE;
}

static void
panel_free (gpointer data)
{
  TwOldPanel *self = data;

  if (self->clear)
    self->clear (self);
  g_hash_table_unref (self->objects);
  g_object_unref (self->editor);
  g_free (self);
}

gpointer
tw_old_panel_new (const char *name, gsize size, gpointer editor, void (*update) (TwOldPanel *self))
{
  g_autofree char *path = g_strdup_printf (TW_RESOURCE ("ui/%s-panel.ui"), name);
  g_autoptr (GtkBuilder) builder = NULL;
  g_autoptr (GSList) objects = NULL;
  TwOldPanel *self = g_malloc0 (size);

  g_type_ensure (TW_TYPE_FIELD_PICKER);
  builder = gtk_builder_new_from_resource (path);
  objects = gtk_builder_get_objects (builder);
  self->editor = g_object_ref (editor);
  self->update = update;
  self->updating = TRUE;
  self->objects = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (const GSList *item = objects; item; item = item->next)
    if (GTK_IS_BUILDABLE (item->data) && gtk_buildable_get_buildable_id (item->data))
      g_hash_table_insert (self->objects, g_strdup (gtk_buildable_get_buildable_id (item->data)), item->data);

  /* Floating, like any new widget. */
  self->widget = g_object_ref (tw_old_panel_get (self, "panel"));
  g_object_force_floating (G_OBJECT (self->widget));
  g_object_set_data_full (G_OBJECT (self->widget), "tw-panel", self, panel_free);
  g_signal_connect_swapped (self->widget, "map", G_CALLBACK (on_map), self);
  g_signal_connect_swapped (self->widget, "unmap", G_CALLBACK (on_unmap), self);
  g_signal_connect_object (editor, "changed", G_CALLBACK (refresh_widget), self->widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "moved", G_CALLBACK (on_moved), self->widget, G_CONNECT_SWAPPED);
  tw_watch_theme (self->widget, G_CALLBACK (refresh_widget));
  return self;
}

gpointer
tw_old_panel_get (gpointer self, const char *id)
{
  return g_hash_table_lookup (((TwOldPanel *) self)->objects, id);
}

void
tw_old_panel_connect_object (gpointer self, gpointer object, const char *signal, GCallback callback)
{
  GClosure *closure = g_cclosure_new_swap (callback, self, NULL);

  g_object_watch_closure (G_OBJECT (((TwOldPanel *) self)->widget), closure);
  g_signal_connect_closure (object, signal, closure, FALSE);
}

void
tw_old_panel_connect (gpointer self, const char *id, const char *signal, GCallback callback)
{
  tw_old_panel_connect_object (self, tw_old_panel_get (self, id), signal, callback);
}

void
tw_old_panel_set_up_spin (gpointer self, const char *id, int most, GCallback changed)
{
  GtkSpinButton *spin = tw_old_panel_get (self, id);

  gtk_spin_button_configure (spin, gtk_adjustment_new (0, 0, most, 1, 8, 0), 1, 0);
  gtk_spin_button_set_numeric (spin, TRUE);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
  /* Ctrl+Z is the adventure's. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (spin), FALSE);
  tw_old_panel_connect (self, id, "value-changed", changed);
}
