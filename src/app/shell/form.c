#include "app/shell/form.h"

#include "app/widgets/compat.h"
#include "app/widgets/number-row.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

G_DEFINE_ABSTRACT_TYPE (TwForm, tw_form, GTK_TYPE_BOX)

static void
finalize (GObject *object)
{
  TwForm *self = (TwForm *) object;

  if (self->info->clear)
    self->info->clear (self);

  G_OBJECT_CLASS (tw_form_parent_class)->finalize (object);
}

static void
tw_form_class_init (TwFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  g_type_ensure (TW_TYPE_NUMBER_ROW);
}

static void
tw_form_init (TwForm *self)
{
  self->valid = TRUE;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

gpointer
tw_form_new (GType type, const TwFormInfo *info, TwWindow *window)
{
  TwForm *self = g_object_ref_sink (g_object_new (type, NULL));

  self->info = info;
  self->window = window;
  return self;
}

void
tw_form_say (TwForm *self, gboolean is_warning, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_label_set_text (GTK_LABEL (self->message), text);
  gtk_widget_set_visible (self->icon, is_warning);
  tw_widget_set_class (gtk_widget_get_parent (self->message), "warning", is_warning);
}

static void
check (TwForm *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->alert)
    return;
  tw_form_say (self, FALSE, "%s", "");
  self->valid = self->info->check (self, &error);
  if (error) {
    g_autofree char *sentence = tw_make_sentence (error->message);

    tw_form_say (self, TRUE, "%s", sentence);
  }
  tw_alert_enable_response (self->alert, "accept", self->valid);
}

static void
on_response (const char *response, gpointer user_data)
{
  TwForm *self = user_data;

  self->alert = NULL;
  if (g_str_equal (response, "accept") && self->valid)
    self->info->accept (self);
  g_object_unref (self);
}

/* The signal that says that a field's value has changed, or NULL if the widget is not a field. */
static const char *
get_change_signal (GtkWidget *widget)
{
  if (TW_IS_NUMBER_ROW (widget))
    return "notify::value";
  if (ADW_IS_COMBO_ROW (widget) || GTK_IS_DROP_DOWN (widget))
    return "notify::selected";
  if (GTK_IS_TOGGLE_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget))
    return "notify::active";
  return GTK_IS_EDITABLE (widget) ? "notify::text" : NULL;
}

static void
watch_fields (TwForm *self, GtkWidget *widget)
{
  if (get_change_signal (widget))
    tw_connect (widget, get_change_signal (widget), check, self);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
      watch_fields (self, child);
}

static void
add_message (TwForm *self)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 8, "height-request", 40, NULL);

  self->icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->message =
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 36, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (line), self->icon);
  gtk_box_append (GTK_BOX (line), self->message);
  gtk_box_append (GTK_BOX (self), line);
}

void
tw_form_show (TwForm *self, const char *body)
{
  tw_form_show_over (self, GTK_WINDOW (self->window), body);
}

void
tw_form_show_over (TwForm *self, GtkWindow *parent, const char *body)
{
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "accept", _ (self->info->accept_label),
                                     self->destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED },
                                   { 0 } };

  if (self->info->check) {
    watch_fields (self, GTK_WIDGET (self));
    add_message (self);
  }
  self->alert = tw_alert_show (parent, _ (self->info->heading), body, GTK_WIDGET (self), responses, on_response, self);
  if (self->info->check)
    check (self);
  tw_widget_focus_first_entry (GTK_WIDGET (self));
}
