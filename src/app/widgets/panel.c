#include "app/widgets/panel.h"

#include "app/widgets/widgets.h"

G_DEFINE_ABSTRACT_TYPE (TwPanel, tw_panel, ADW_TYPE_BIN)

void
tw_panel_refresh (TwPanel *self)
{
  if (self->updating || (self->pace == TW_PANEL_WAITS && tw_document_is_busy (tw_editor_get_document (self->followed))))
    return;
  self->updating = TRUE;
  self->update (self);
  self->updating = FALSE;
}

static void
on_moved (TwPanel *self)
{
  if (self->pace == TW_PANEL_FOLLOWS_POINTER || tw_editor_get_cursor_mark (self->followed).kind != TW_MARK_NONE)
    tw_panel_refresh (self);
}

static void
on_map (TwPanel *self)
{
  self->updating = FALSE;
  tw_panel_refresh (self);
}

/* Children that are being taken apart still send signals. */
static void
on_unmap (TwPanel *self)
{
  self->updating = TRUE;
}

static void
finalize (GObject *object)
{
  TwPanel *self = (TwPanel *) object;

  if (self->clear)
    self->clear (self);
  g_object_unref (self->followed);

  G_OBJECT_CLASS (tw_panel_parent_class)->finalize (object);
}

static void
tw_panel_class_init (TwPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
tw_panel_init (TwPanel *self)
{
  self->updating = TRUE;
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmap), NULL);
}

gpointer
tw_panel_new (GType type, TwEditor *editor, TwPanelPace pace, void (*update) (TwPanel *self))
{
  TwPanel *self = g_object_new (type, NULL);

  self->followed = g_object_ref (editor);
  self->pace = pace;
  self->update = update;
  tw_connect (editor, "changed", tw_panel_refresh, self);
  tw_connect (editor, "moved", on_moved, self);
  tw_watch_theme (self, G_CALLBACK (tw_panel_refresh));
  return self;
}

void
tw_panel_set_up_spin (TwPanel *self, GtkSpinButton *spin, int most, GCallback changed)
{
  gtk_spin_button_configure (spin, gtk_adjustment_new (0, 0, most, 1, 8, 0), 1, 0);
  gtk_spin_button_set_numeric (spin, TRUE);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
  /* Ctrl+Z is the adventure's. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (spin), FALSE);
  tw_connect (spin, "value-changed", changed, self);
}
