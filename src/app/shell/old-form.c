#include "app/shell/old-form.h"

#include "app/widgets/compat.h"
#include "app/widgets/number-row.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

struct _TwOldForm {
  const TwOldFormClass *klass;
  TwWindow *window;
  GtkBuilder *builder;
  GObject *alert;
  GtkWidget *message, *icon;
  gboolean valid, destructive;
  gpointer data;
  GDestroyNotify free_data;
};

TwOldForm *
tw_old_form_new (const TwOldFormClass *klass, TwWindow *window, gpointer data, GDestroyNotify free_data)
{
  g_autofree char *path = g_strdup_printf (TW_RESOURCE ("ui/%s-form.ui"), klass->name);
  TwOldForm *self = g_new (TwOldForm, 1);

  g_type_ensure (TW_TYPE_NUMBER_ROW);
  *self = (TwOldForm){ .klass = klass,
                       .window = window,
                       .builder = gtk_builder_new_from_resource (path),
                       .valid = TRUE,
                       .data = data,
                       .free_data = free_data };
  return self;
}

void
tw_old_form_set_destructive (TwOldForm *self)
{
  self->destructive = TRUE;
}

TwWindow *
tw_old_form_get_window (TwOldForm *self)
{
  return self->window;
}

gpointer
tw_old_form_get_data (TwOldForm *self)
{
  return self->data;
}

gpointer
tw_old_form_get_widget (TwOldForm *self, const char *id)
{
  return gtk_builder_get_object (self->builder, id);
}

void
tw_old_form_add_field (TwOldForm *self, const char *id, GtkWidget *field)
{
  gtk_builder_expose_object (self->builder, id, G_OBJECT (field));
}

/* The property that holds a field's value, or NULL if the object is not a field. */
static const char *
get_value_property (gpointer object)
{
  if (TW_IS_NUMBER_ROW (object))
    return "value";
  if (ADW_IS_COMBO_ROW (object) || GTK_IS_DROP_DOWN (object))
    return "selected";
  if (GTK_IS_TOGGLE_BUTTON (object) || GTK_IS_CHECK_BUTTON (object) || GTK_IS_SWITCH (object))
    return "active";
  return GTK_IS_EDITABLE (object) ? "text" : NULL;
}

int
tw_old_form_get_int (TwOldForm *self, const char *id)
{
  gpointer field = tw_old_form_get_widget (self, id);
  int value = 0;

  g_object_get (field, get_value_property (field), &value, NULL);
  return value;
}

void
tw_old_form_set_int (TwOldForm *self, const char *id, int value)
{
  gpointer field = tw_old_form_get_widget (self, id);

  g_object_set (field, get_value_property (field), value, NULL);
}

const char *
tw_old_form_get_text (TwOldForm *self, const char *id)
{
  return gtk_editable_get_text (tw_old_form_get_widget (self, id));
}

void
tw_old_form_set_text (TwOldForm *self, const char *id, const char *text)
{
  gtk_editable_set_text (tw_old_form_get_widget (self, id), text);
}

TwMazeSize
tw_old_form_get_size (TwOldForm *self)
{
  return (TwMazeSize){ tw_old_form_get_int (self, "width"), tw_old_form_get_int (self, "height"),
                       tw_old_form_get_int (self, "floors") };
}

void
tw_old_form_set_size (TwOldForm *self, TwMazeSize size)
{
  tw_old_form_set_int (self, "width", size.width);
  tw_old_form_set_int (self, "height", size.height);
  tw_old_form_set_int (self, "floors", size.floors);
}

void
tw_old_form_say (TwOldForm *self, gboolean is_warning, const char *format, ...)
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
check (TwOldForm *self)
{
  g_autoptr (GError) error = NULL;

  tw_old_form_say (self, FALSE, "%s", "");
  self->valid = self->klass->check (self, &error);
  if (error) {
    g_autofree char *sentence = tw_make_sentence (error->message);

    tw_old_form_say (self, TRUE, "%s", sentence);
  }
  tw_alert_enable_response (self->alert, "accept", self->valid);
}

static void
on_response (const char *response, gpointer user_data)
{
  TwOldForm *self = user_data;
  g_autoptr (GSList) objects = gtk_builder_get_objects (self->builder);

  for (const GSList *item = objects; item; item = item->next)
    g_signal_handlers_disconnect_by_data (item->data, self);
  if (g_str_equal (response, "accept") && self->valid)
    self->klass->accept (self);
  if (self->free_data)
    self->free_data (self->data);
  g_object_unref (self->builder);
  g_free (self);
}

static void
watch_fields (TwOldForm *self)
{
  g_autoptr (GSList) objects = gtk_builder_get_objects (self->builder);
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 8, "height-request", 40, NULL);

  self->icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->message =
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 36, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (line), self->icon);
  gtk_box_append (GTK_BOX (line), self->message);
  gtk_box_append (tw_old_form_get_widget (self, "form"), line);

  for (const GSList *item = objects; item; item = item->next) {
    const char *property = get_value_property (item->data);
    g_autofree char *signal = g_strconcat ("notify::", property, NULL);

    if (property)
      g_signal_connect_swapped (item->data, signal, G_CALLBACK (check), self);
  }
}

void
tw_old_form_show (TwOldForm *self, const char *body)
{
  tw_old_form_show_over (self, GTK_WINDOW (self->window), body);
}

void
tw_old_form_show_over (TwOldForm *self, GtkWindow *parent, const char *body)
{
  const TwResponse responses[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                   { "accept", _ (self->klass->accept_label),
                                     self->destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED },
                                   { 0 } };
  GtkWidget *content = tw_old_form_get_widget (self, "form");

  if (self->klass->check)
    watch_fields (self);
  self->alert = tw_alert_show (parent, _ (self->klass->heading), body, content, responses, on_response, self);
  if (self->klass->check)
    check (self);
  tw_widget_focus_first_entry (content);
}
