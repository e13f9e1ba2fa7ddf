#include "app/events/event-widgets.h"

#include "app/widgets/button-keys.h"
#include "app/widgets/key-bindings.h"
#include "app/widgets/widgets.h"
#include "edit/events/event-editor.h"
#include "model/events/quest.h"
#include "render/tiles/battle-scene.h"

#include <glib/gi18n.h>

#define SCALE 2

typedef struct {
  TwDocument *document;
  GtkEditable *entry;
  GStrv keys; /* as they were before the typing, which itself adds keys */
  guint idle;
} KeyField;

/* In a text field, the lists' Ctrl+Delete would delete a word. */
#define REMOVE_KEY "<Alt>BackSpace"

const TwKey tw_rule_keys[] = {
  [TW_KEY_RAISE_RULE] = { N_ ("Move the Rule Up"), TW_LIST_RAISE_KEY },
  [TW_KEY_LOWER_RULE] = { N_ ("Move the Rule Down"), TW_LIST_LOWER_KEY },
  [TW_KEY_REMOVE_RULE] = { N_ ("Remove the Rule"), REMOVE_KEY },
  [TW_KEY_RAISE_ACTION] = { N_ ("Move the Action Up"), TW_LIST_RAISE_KEY },
  [TW_KEY_LOWER_ACTION] = { N_ ("Move the Action Down"), TW_LIST_LOWER_KEY },
  [TW_KEY_REMOVE_ACTION] = { N_ ("Remove the Action"), REMOVE_KEY },
  [TW_KEY_KNOWN_KEYS] = { N_ ("Known Keys"), "F4" },
  [TW_KEY_PICK_DESTINATION] = { N_ ("Pick on the Map"), "F4" },
  { 0 },
};

void
tw_badge_image_show (GtkImage *image, guint badge)
{
  gpointer stamp = GUINT_TO_POINTER (2 * (badge + 1) + tw_get_theme ()->dark);
  g_autoptr (GdkTexture) texture = NULL;
  cairo_surface_t *picture;

  if (g_object_get_data (G_OBJECT (image), "tw-badge") == stamp)
    return;
  g_object_set_data (G_OBJECT (image), "tw-badge", stamp);
  picture = tw_badge_render (badge, tw_get_theme (), SCALE * gtk_image_get_pixel_size (image));
  texture = tw_texture_new (picture);
  cairo_surface_destroy (picture);
  gtk_image_set_from_paintable (image, GDK_PAINTABLE (texture));
}

GtkWidget *
tw_badge_image_new (guint badge, int size)
{
  GtkImage *image =
    g_object_new (GTK_TYPE_IMAGE, "pixel-size", size, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "halign",
                  GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
                  (const char *[]){ "swatch", NULL }, NULL);

  tw_badge_image_show (image, badge);
  return GTK_WIDGET (image);
}

guint
tw_template_get_badge (TwTemplate kind, const TwAdventure *adventure)
{
  g_autoptr (TwEvent) event = tw_template_make (kind, adventure, TW_NO_LOCATION, &(TwTemplateOptions){ 0 });

  return tw_event_get_symbol (event, 0);
}

static void
key_field_free (gpointer data)
{
  KeyField *self = data;

  g_clear_handle_id (&self->idle, g_source_remove);
  g_object_unref (self->document);
  g_strfreev (self->keys);
  g_free (self);
}

static void
read_keys (KeyField *self)
{
  g_strfreev (self->keys);
  self->keys = tw_adventure_list_keys (tw_document_get (self->document));
}

static gboolean
complete (gpointer user_data)
{
  KeyField *self = user_data;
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
on_inserted (KeyField *self, const char *text, int length)
{
  if (self->keys && !self->idle && g_utf8_strlen (text, length) == 1 &&
      gtk_widget_is_focus (GTK_WIDGET (gtk_editable_get_delegate (self->entry))))
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, complete, self, NULL);
}

static void
on_key_chosen (KeyField *self, GtkButton *button)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (button), GTK_TYPE_POPOVER)));
  gtk_editable_set_text (self->entry, gtk_label_get_text (GTK_LABEL (gtk_button_get_child (button))));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
list_keys (GtkMenuButton *menu, gpointer user_data)
{
  KeyField *self = user_data;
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
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 6, "placeholder-text", placeholder,
                                   "activates-default", TRUE, NULL);
  GtkWidget *menu = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", gtk_popover_new (), NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  KeyField *self = g_new (KeyField, 1);

  *self = (KeyField){ .document = g_object_ref (document), .entry = GTK_EDITABLE (entry) };
  g_object_set_data_full (G_OBJECT (entry), "tw-key-field", self, key_field_free);
  tw_widget_set_name (entry, name);
  tw_button_set_key (menu, &tw_rule_keys[TW_KEY_KNOWN_KEYS], box);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (menu), list_keys, self, NULL);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (read_keys), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (self->entry), "insert-text", G_CALLBACK (on_inserted), self);
  gtk_widget_add_controller (entry, focus);
  gtk_widget_add_css_class (box, "linked");
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), menu);
  return box;
}

GtkEditable *
tw_key_field_get_entry (GtkWidget *field)
{
  return GTK_EDITABLE (gtk_widget_get_first_child (field));
}

void
tw_editable_update (GtkEditable *editable, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (editable), text ? text : ""))
    gtk_editable_set_text (editable, text ? text : "");
}

void
tw_string_list_update (GtkStringList *list, const char *const *strings)
{
  guint same = 0;

  while (strings[same] && g_strcmp0 (strings[same], gtk_string_list_get_string (list, same)) == 0)
    same++;
  if (strings[same] || gtk_string_list_get_string (list, same))
    gtk_string_list_splice (list, same, g_list_model_get_n_items (G_LIST_MODEL (list)) - same, strings + same);
}

GStrv
tw_list_floor_names (const TwAdventure *adventure)
{
  GStrv names = g_new0 (char *, adventure->floors->len + 1);

  for (int i = 0; i < tw_adventure_count_floors (adventure); i++)
    names[i] = tw_adventure_describe_floor (adventure, i);
  return names;
}

void
tw_show_battlemap (GtkImage *image, GtkLabel *label, const TwAdventure *adventure, int set, int map)
{
  gboolean exists = set >= 0 && set < tw_adventure_count_sets (adventure) &&
                    map < tw_battlemap_set_count_maps (tw_adventure_get_set (adventure, set));
  const TwBattlemap *shown = exists ? tw_battlemap_set_get_map (tw_adventure_get_set (adventure, set), map) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (image), exists);
  tw_label_update (label, shown ? shown->name : _ ("Choose…"));
  if (shown) {
    TwBattleScene battle = tw_battle_scene (tw_adventure_get_set (adventure, set), shown);

    tw_image_show_scene (image, &battle.scene, shown->part.stamp + tw_tileset_hash (&battle.tileset));
  }
}
