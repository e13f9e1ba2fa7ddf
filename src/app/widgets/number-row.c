#include "app/widgets/number-row.h"

struct _TwNumberRow {
  AdwActionRow parent_instance;

  GtkSpinButton *spin;
};

G_DEFINE_FINAL_TYPE (TwNumberRow, tw_number_row, ADW_TYPE_ACTION_ROW)

enum {
  PROP_MINIMUM = 1,
  PROP_MAXIMUM,
  PROP_VALUE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

int
tw_number_row_get_value (TwNumberRow *self)
{
  gint64 value = g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (self->spin)), NULL, 10);

  return (int) CLAMP (value, -1000000, 1000000);
}

void
tw_number_row_set_value (TwNumberRow *self, int value)
{
  gtk_spin_button_set_value (self->spin, value);
}

static void
get_property (GObject *object, G_GNUC_UNUSED guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
  g_value_set_int (value, tw_number_row_get_value (TW_NUMBER_ROW (object)));
}

static void
set_property (GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
  TwNumberRow *self = TW_NUMBER_ROW (object);
  double minimum, maximum;

  gtk_spin_button_get_range (self->spin, &minimum, &maximum);
  if (id == PROP_VALUE)
    tw_number_row_set_value (self, g_value_get_int (value));
  else
    gtk_spin_button_set_range (self->spin, id == PROP_MINIMUM ? g_value_get_int (value) : minimum,
                               id == PROP_MAXIMUM ? g_value_get_int (value) : maximum);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TW_NUMBER_ROW (widget)->spin));
}

static void
tw_number_row_class_init (TwNumberRowClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;

  props[PROP_MINIMUM] = g_param_spec_int ("minimum", NULL, NULL, G_MININT, G_MAXINT, 1, G_PARAM_WRITABLE);
  props[PROP_MAXIMUM] = g_param_spec_int ("maximum", NULL, NULL, G_MININT, G_MAXINT, 1, G_PARAM_WRITABLE);
  props[PROP_VALUE] = g_param_spec_int ("value", NULL, NULL, G_MININT, G_MAXINT, 1, G_PARAM_READWRITE);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
}

static void
on_text_changed (TwNumberRow *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_VALUE]);
}

static void
on_title_changed (TwNumberRow *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)), -1);
}

static void
tw_number_row_init (TwNumberRow *self)
{
  self->spin = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (1, 999, 1));
  gtk_widget_set_valign (GTK_WIDGET (self->spin), GTK_ALIGN_CENTER);
  gtk_editable_set_width_chars (GTK_EDITABLE (self->spin), 3);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->spin))), TRUE);
  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), GTK_WIDGET (self->spin));
  g_signal_connect_object (self->spin, "changed", G_CALLBACK (on_text_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::title", G_CALLBACK (on_title_changed), NULL);
}
