#include "app/events/key-field.h"

#include "app/events/event-widgets.h"
#include "app/widgets/widgets.h"
#include "edit/events/key-ops.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (TwKeyField, tw_key_field, TW, KEY_FIELD, GtkBox)

struct _TwKeyField {
  GtkBox parent_instance;

  TwDocument *document;
  GtkEditable *entry;
  GStrv keys; /* as they were before the typing, which itself adds keys */
  guint idle;
};

G_DEFINE_FINAL_TYPE (TwKeyField, tw_key_field, GTK_TYPE_BOX)

static void
finalize (GObject *object)
{
  TwKeyField *self = TW_KEY_FIELD (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_object_unref (self->document);
  g_strfreev (self->keys);

  G_OBJECT_CLASS (tw_key_field_parent_class)->finalize (object);
}

static void
tw_key_field_class_init (TwKeyFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
tw_key_field_init (TwKeyField *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
}

static void
read_keys (TwKeyField *self)
{
  g_strfreev (self->keys);
  self->keys = tw_adventure_list_keys (tw_document_get (self->document));
}

static gboolean
complete (gpointer user_data)
{
  TwKeyField *self = user_data;
  const char *typed = gtk_editable_get_text (self->entry);
  const char *key = tw_keys_complete ((const char *const *) self->keys, typed);
  int length = (int) g_utf8_strlen (typed, -1), end = length;

  if (key && gtk_editable_get_position (self->entry) == length) {
    gtk_editable_insert_text (self->entry, key + strlen (typed), -1, &end);
    gtk_editable_select_region (self->entry, length, end);
  }
  self->idle = 0;
  return G_SOURCE_REMOVE;
}

/* The caret moves only after the insertion is over. */
static void
on_inserted (TwKeyField *self, const char *text, int length)
{
  if (self->keys && !self->idle && g_utf8_strlen (text, length) == 1 &&
      gtk_widget_is_focus (GTK_WIDGET (gtk_editable_get_delegate (self->entry))))
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, complete, self, NULL);
}

static void
on_key_chosen (TwKeyField *self, GtkButton *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (button), GTK_TYPE_POPOVER)));
  gtk_editable_set_text (self->entry, gtk_label_get_text (GTK_LABEL (gtk_button_get_child (button))));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
list_keys (GtkMenuButton *menu, gpointer user_data)
{
  TwKeyField *self = user_data;
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  read_keys (self);
  for (char **key = self->keys; *key; key++) {
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
                                      g_object_new (GTK_TYPE_LABEL, "label", *key, "xalign", 0.0, "ellipsize",
                                                    PANGO_ELLIPSIZE_END, "max-width-chars", 30, NULL),
                                      NULL);

    tw_widget_set_name (button, *key);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_key_chosen), self);
    gtk_box_append (box, button);
  }
  if (!*self->keys)
    gtk_box_append (box, gtk_label_new (_ ("No keys yet. Type a name to make one.")));
  gtk_popover_set_child (gtk_menu_button_get_popover (menu),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                                       "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                                       "max-content-height", 280, NULL));
}

GtkWidget *
tw_key_field_new (TwDocument *document, const char *name, const char *placeholder)
{
  TwKeyField *self = g_object_new (tw_key_field_get_type (), NULL);
  GtkWidget *box = GTK_WIDGET (self);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 4, "placeholder-text", placeholder,
                                   "activates-default", TRUE, NULL);
  GtkWidget *menu = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", gtk_popover_new (), NULL);

  self->document = g_object_ref (document);
  self->entry = GTK_EDITABLE (entry);
  tw_widget_set_name (entry, name);
  tw_button_set_key (menu, &tw_rule_keys[TW_KEY_KNOWN_KEYS], box);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (menu), list_keys, self, NULL);
  tw_connect (tw_add_controller (entry, gtk_event_controller_focus_new ()), "enter", read_keys, self);
  g_signal_connect_swapped (gtk_editable_get_delegate (self->entry), "insert-text", G_CALLBACK (on_inserted), self);
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), menu);
  return box;
}

GtkEditable *
tw_key_field_get_entry (GtkWidget *field)
{
  return GTK_EDITABLE (gtk_widget_get_first_child (field));
}
