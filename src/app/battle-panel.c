#include "app/battle-panel.h"

#include "app/widgets.h"

typedef struct {
  TwBattleEditor *editor;
  gboolean updating;
} TwBattlePanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TwBattlePanel, tw_battle_panel, GTK_TYPE_BOX)

static void
update (TwBattlePanel *self)
{
  TwBattlePanelPrivate *priv = tw_battle_panel_get_instance_private (self);
  const TwBattlePanelClass *klass = TW_BATTLE_PANEL_GET_CLASS (self);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || (klass->needs_map && !tw_battle_editor_get_map (priv->editor)))
    return;
  priv->updating = TRUE;
  klass->update (self, priv->editor);
  priv->updating = FALSE;
}

static void
finalize (GObject *object)
{
  g_object_unref (tw_battle_panel_get_editor (object));

  G_OBJECT_CLASS (tw_battle_panel_parent_class)->finalize (object);
}

static void
tw_battle_panel_class_init (TwBattlePanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
tw_battle_panel_init (TwBattlePanel *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

GtkWidget *
tw_battle_panel_new (GType type, TwBattleEditor *editor)
{
  TwBattlePanel *self = g_object_new (type, NULL);
  TwBattlePanelPrivate *priv = tw_battle_panel_get_instance_private (self);

  priv->editor = g_object_ref (editor);
  tw_battle_panel_connect (self, editor, "changed", G_CALLBACK (update));
  if (TW_BATTLE_PANEL_GET_CLASS (self)->follows_pointer)
    tw_battle_panel_connect (self, editor, "moved", G_CALLBACK (update));
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  tw_watch_theme (self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}

TwBattleEditor *
tw_battle_panel_get_editor (gpointer self)
{
  TwBattlePanelPrivate *priv = tw_battle_panel_get_instance_private (self);

  return priv->editor;
}

gboolean
tw_battle_panel_is_updating (gpointer self)
{
  TwBattlePanelPrivate *priv = tw_battle_panel_get_instance_private (self);

  return priv->updating;
}

void
tw_battle_panel_connect (gpointer self, gpointer object, const char *signal, GCallback callback)
{
  g_signal_connect_object (object, signal, callback, self, G_CONNECT_SWAPPED);
}

void
tw_battle_panel_set_up_spin (gpointer self, GtkSpinButton *spin, int most, GCallback changed)
{
  gtk_spin_button_configure (spin, gtk_adjustment_new (0, 0, most, 1, 8, 0), 1, 0);
  gtk_spin_button_set_numeric (spin, TRUE);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
  /* Ctrl+Z is the adventure's. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (spin), FALSE);
  tw_battle_panel_connect (self, spin, "value-changed", changed);
}

gpointer
tw_battle_add_controller (gpointer widget, gpointer controller)
{
  gtk_widget_add_controller (widget, controller);
  return controller;
}

void
tw_battle_show_state (GtkImage *image, TwSizeState state)
{
  static const struct {
    const char *icon, *css_class;
  } looks[] = { { "object-select-symbolic", "success" },
                { "dialog-warning-symbolic", "warning" },
                { "dialog-error-symbolic", "error" } };

  if (g_strcmp0 (gtk_image_get_icon_name (image), looks[state].icon) == 0)
    return;
  gtk_image_set_from_icon_name (image, looks[state].icon);
  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    tw_widget_set_class (GTK_WIDGET (image), looks[i].css_class, i == state);
}

gboolean
tw_battle_read_arrow (guint key, TwSide *side)
{
  static const guint arrows[TW_N_SIDES] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  for (*side = 0; *side < TW_N_SIDES; ++*side)
    if (key == arrows[*side])
      return TRUE;
  return FALSE;
}
