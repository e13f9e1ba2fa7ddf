#include "app/palette-window.h"

#include "app/actions.h"
#include "app/compat.h"
#include "app/form.h"
#include "app/palette-import.h"
#include "app/panel.h"
#include "app/swatch.h"
#include "app/widgets.h"
#include "edit/palette-ops.h"
#include "edit/tile-ops.h"
#include "model/legend.h"

#include <glib/gi18n.h>

#define SLOT_SIZE 56
#define ROW_SIZE 36

typedef struct {
  TwPanel panel;
  TwWindow *owner;
  GtkWindow *window;
  GtkWidget *colour;
  GtkFlowBoxChild *slots[TW_N_SLOTS];

  int number, slot;
  guint list_stamp, slots_stamp; /* what the widgets were built for */
} PaletteWindow;

static TwDocument *
get_document (PaletteWindow *self)
{
  return tw_window_get_document (self->owner);
}

static const TwAdventure *
get_adventure (PaletteWindow *self)
{
  return tw_document_get (get_document (self));
}

static const TwPalette *
get_palette (PaletteWindow *self)
{
  return tw_adventure_find_palette (get_adventure (self), self->number);
}

static TwSlotTarget
get_target (PaletteWindow *self)
{
  return (TwSlotTarget){ self->owner, self->window, self->number, self->slot };
}

static TwQuery
find_users (int number)
{
  return (TwQuery){ TW_QUERY_EVERYWHERE, TW_FIELD_PALETTE, number };
}

static void
update_list (PaletteWindow *self)
{
  const GPtrArray *palettes = get_adventure (self)->palettes;
  GtkListBox *list = tw_panel_get (self, "list");
  guint stamp = tw_adventure_stamp_legend (get_adventure (self));
  GtkListBoxRow *row;

  while (stamp != self->list_stamp && (row = gtk_list_box_get_row_at_index (list, 0)))
    gtk_list_box_remove (list, GTK_WIDGET (row));
  for (guint i = 0; i < palettes->len; i++) {
    const TwPalette *palette = palettes->pdata[i];

    if (stamp != self->list_stamp) {
      g_autofree char *name = tw_adventure_describe_value (get_adventure (self), TW_FIELD_PALETTE, palette->number, 0);
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

      gtk_box_append (GTK_BOX (box), tw_swatch_new_for_slot (palette, TW_SLOT_WALL, ROW_SIZE));
      gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                                   "single-line-mode", TRUE, NULL));
      gtk_list_box_append (list, box);
      gtk_widget_add_css_class (gtk_widget_get_parent (box), "thumbnail-row");
      tw_widget_set_name (gtk_widget_get_parent (box), name);
    }
    if (palette->number == self->number)
      gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, (int) i));
  }
  self->list_stamp = stamp;
}

static void
on_use_clicked (PaletteWindow *self, GObject *button)
{
  TwQuery users = find_users (self->number);
  TwMazeEditor *editor = self->panel.editor;

  tw_window_show_page (self->owner, TW_PAGE_MAZE);
  tw_maze_editor_show_floor (editor, GPOINTER_TO_INT (g_object_get_data (button, "tw-floor")));
  tw_query_select (&users, editor);
  gtk_window_close (self->window);
}

static void
update_uses (PaletteWindow *self)
{
  GtkBox *uses = tw_panel_get (self, "uses");
  TwQuery users = find_users (self->number);

  tw_box_clear (uses);
  for (int index = 0; index < tw_adventure_count_floors (get_adventure (self)); index++) {
    const TwFloor *floor = tw_adventure_get_floor (get_adventure (self), index);
    int count = tw_query_count_on (&users, floor);
    /* Translators: a floor's name, and how much of it uses a palette. */
    g_autofree char *label = g_strdup_printf (ngettext ("%s: %d tile", "%s: %d tiles", count), floor->name, count);
    GtkWidget *button;

    if (!count)
      continue;
    button = g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", _ ("Select these tiles on the map"), NULL);
    g_object_set_data (G_OBJECT (button), "tw-floor", GINT_TO_POINTER (index));
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_use_clicked), self);
    gtk_box_append (uses, button);
  }
  if (!gtk_widget_get_first_child (GTK_WIDGET (uses)))
    gtk_box_append (
      uses, g_object_new (GTK_TYPE_LABEL, "label", _ ("No tile uses this palette."), "height-request", 34, NULL));
}

static char *
describe_slot (const TwPalette *palette, int slot)
{
  const TwSlotGroup *group = tw_slot_get_group (slot);

  /* Translators: a group of slots, a slot's number, and its picture's name. */
  return g_strdup_printf (_ ("%s, %d: %s"), _ (group->label), slot - group->first,
                          tw_palette_describe_slot (palette, slot));
}

static void
update_slots (PaletteWindow *self, const TwPalette *palette)
{
  g_autofree char *chosen = describe_slot (palette, self->slot);

  for (int slot = 0; slot < TW_N_SLOTS; slot++) {
    GtkFlowBox *box = GTK_FLOW_BOX (gtk_widget_get_parent (GTK_WIDGET (self->slots[slot])));

    if (self->slots_stamp != palette->part.stamp) {
      g_autofree char *name = describe_slot (palette, slot);

      tw_swatch_show_slot (GTK_IMAGE (gtk_flow_box_child_get_child (self->slots[slot])), palette, slot);
      tw_widget_set_label (GTK_WIDGET (self->slots[slot]), name, NULL);
    }
    (slot == self->slot ? gtk_flow_box_select_child : gtk_flow_box_unselect_child) (box, self->slots[slot]);
  }
  self->slots_stamp = palette->part.stamp;
  tw_label_update (tw_panel_get (self, "slot_name"), chosen);
  gtk_widget_set_sensitive (tw_panel_get (self, "remove"), palette->pictures[self->slot] != NULL);
}

static void
update (TwPanel *panel)
{
  PaletteWindow *self = (PaletteWindow *) panel;
  const GPtrArray *palettes = get_adventure (self)->palettes;
  const TwPalette *palette = get_palette (self);

  if (!palette && palettes->len) {
    palette = palettes->pdata[0];
    self->number = palette->number;
  }
  update_list (self);
  gtk_widget_set_sensitive (tw_panel_get (self, "details"), palette != NULL);
  gtk_widget_set_sensitive (tw_panel_get (self, "add"), palettes->len < TW_MAX_PALETTES);
  gtk_widget_set_sensitive (tw_panel_get (self, "duplicate"), palette && palettes->len < TW_MAX_PALETTES);
  gtk_widget_set_sensitive (tw_panel_get (self, "delete"), palettes->len > 1);
  if (!palette)
    return;

  if (self->slots_stamp != palette->part.stamp)
    gtk_editable_set_text (tw_panel_get (self, "name"), palette->name);
  tw_colour_button_set (self->colour, palette->colour);
  adw_combo_row_set_selected (tw_panel_get (self, "look"), palette->look);
  update_slots (self, palette);
  update_uses (self);
}

static void
apply_name (PaletteWindow *self)
{
  g_autofree char *name = g_strdup (gtk_editable_get_text (tw_panel_get (self, "name")));

  if (!self->panel.updating && get_palette (self) && !g_str_equal (name, get_palette (self)->name))
    tw_palettes_rename (get_document (self), self->number, name);
}

static void
show_palette (PaletteWindow *self, int number)
{
  self->number = number;
  tw_panel_refresh (self);
}

static void
on_row_selected (PaletteWindow *self, GtkListBoxRow *row)
{
  int number;

  if (!row || self->panel.updating)
    return;
  number = ((const TwPalette *) get_adventure (self)->palettes->pdata[gtk_list_box_row_get_index (row)])->number;
  apply_name (self);
  show_palette (self, number);
}

static void
on_colour_changed (PaletteWindow *self)
{
  /* The button may notify late, of the very colour that it was given to show. */
  if (!self->panel.updating && tw_colour_button_get (self->colour) != get_palette (self)->colour)
    tw_palettes_set_colour (get_document (self), self->number, tw_colour_button_get (self->colour));
}

static void
on_look_changed (PaletteWindow *self)
{
  if (!self->panel.updating)
    tw_palettes_set_look (get_document (self), self->number, adw_combo_row_get_selected (tw_panel_get (self, "look")));
}

static void
on_add (PaletteWindow *self, gpointer button)
{
  apply_name (self);
  show_palette (self, tw_palettes_add (get_document (self),
                                       button == tw_panel_get (self, "duplicate") ? get_palette (self) : NULL, NULL));
  tw_widget_focus_first_entry (tw_panel_get (self, "name"));
}

static void
accept_replacement (TwForm *form)
{
  TwDocument *document = tw_window_get_document (tw_form_get_window (form));
  const GArray *numbers = tw_form_get_data (form);

  tw_palettes_delete (document, g_array_index (numbers, int, 0),
                      g_array_index (numbers, int, 1 + tw_form_get_int (form, "replacement")));
}

static void
on_delete (PaletteWindow *self)
{
  static const TwFormClass replace_form = { "palette-delete", N_ ("Delete a Palette in Use?"), N_ ("_Delete"), NULL,
                                            accept_replacement };
  const GPtrArray *palettes = get_adventure (self)->palettes;
  TwQuery users = find_users (self->number);
  int count = tw_query_count (&users, self->panel.editor);
  g_autofree char *body =
    g_strdup_printf (ngettext ("%d tile uses “%s”.", "%d tiles use “%s”.", count), count, get_palette (self)->name);
  /* The palette to delete, and then those offered in its place. */
  g_autoptr (GArray) numbers = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), &self->number, 1);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  TwForm *form;

  for (guint i = 0; i < palettes->len; i++) {
    const TwPalette *other = palettes->pdata[i];

    if (other->number != self->number) {
      gtk_string_list_take (names,
                            tw_adventure_describe_value (get_adventure (self), TW_FIELD_PALETTE, other->number, 0));
      g_array_append_val (numbers, other->number);
    }
  }
  if (count == 0) {
    tw_palettes_delete (get_document (self), self->number, g_array_index (numbers, int, 1));
    return;
  }
  form = tw_form_new (&replace_form, self->owner, g_array_ref (numbers), (GDestroyNotify) g_array_unref);
  adw_combo_row_set_model (tw_form_get_widget (form, "replacement"), G_LIST_MODEL (names));
  tw_form_set_destructive (form);
  tw_form_show_over (form, self->window, body);
}

static void
choose_slot (PaletteWindow *self, gpointer child)
{
  for (int slot = 0; slot < TW_N_SLOTS; slot++)
    if (self->slots[slot] == child)
      self->slot = slot;
  tw_panel_refresh (self);
}

static void
on_slot_selected (PaletteWindow *self, GtkFlowBox *box)
{
  g_autoptr (GList) chosen = self->panel.updating ? NULL : gtk_flow_box_get_selected_children (box);

  if (chosen)
    choose_slot (self, chosen->data);
}

static void
import_picture (PaletteWindow *self)
{
  tw_slot_import (get_target (self), FALSE);
}

static void
import_sheet (PaletteWindow *self)
{
  tw_slot_import (get_target (self), TRUE);
}

static void
remove_picture (PaletteWindow *self)
{
  tw_palettes_set_picture (get_document (self), self->number, self->slot, NULL, NULL);
}

static gboolean
on_drop (PaletteWindow *self, const GValue *value, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
         GtkEventController *target)
{
  const GSList *files = g_value_get_boxed (value);
  const TwSlotGroup *group;

  choose_slot (self, gtk_event_controller_get_widget (target));
  group = tw_slot_get_group (self->slot);
  for (TwSlotTarget next = get_target (self); files && next.slot < group->first + group->count;
       files = files->next, next.slot++)
    tw_slot_import_file (next, files->data);
  return TRUE;
}

static void
add_slots (PaletteWindow *self, const TwSlotGroup *group)
{
  GtkFlowBox *box = tw_swatch_box_new (_ (group->label), MIN (group->count, 8));

  gtk_widget_set_halign (GTK_WIDGET (box), GTK_ALIGN_START);
  gtk_flow_box_set_activate_on_single_click (box, FALSE);
  for (int slot = group->first; slot < group->first + group->count; slot++) {
    GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    self->slots[slot] =
      GTK_FLOW_BOX_CHILD (tw_swatch_box_add (box, tw_swatch_new_for_slot (NULL, slot, SLOT_SIZE), "", FALSE));
    g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
    gtk_widget_add_controller (GTK_WIDGET (self->slots[slot]), GTK_EVENT_CONTROLLER (drop));
  }
  g_signal_connect_swapped (box, "selected-children-changed", G_CALLBACK (on_slot_selected), self);
  g_signal_connect_swapped (box, "child-activated", G_CALLBACK (import_picture), self);
  gtk_box_append (tw_panel_get (self, "slots"), tw_heading_new (_ (group->label)));
  gtk_box_append (tw_panel_get (self, "slots"), GTK_WIDGET (box));
}

static gboolean
on_close_request (PaletteWindow *self)
{
  apply_name (self);
  return tw_has_dialog (self->window);
}

/* A name that is still being typed is part of what is saved. */
static gboolean
save (GtkWidget *window, G_GNUC_UNUSED GVariant *arguments, gpointer self)
{
  apply_name (self);
  return gtk_widget_activate_action (window, "win.save", NULL);
}

static void
connect_controls (PaletteWindow *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  tw_panel_connect (self, "list", "row-selected", G_CALLBACK (on_row_selected));
  tw_panel_connect (self, "name", "entry-activated", G_CALLBACK (apply_name));
  tw_panel_connect (self, "look", "notify::selected", G_CALLBACK (on_look_changed));
  tw_panel_connect (self, "add", "clicked", G_CALLBACK (on_add));
  tw_panel_connect (self, "duplicate", "clicked", G_CALLBACK (on_add));
  tw_panel_connect (self, "delete", "clicked", G_CALLBACK (on_delete));
  tw_panel_connect (self, "import", "clicked", G_CALLBACK (import_picture));
  tw_panel_connect (self, "import_sheet", "clicked", G_CALLBACK (import_sheet));
  tw_panel_connect (self, "remove", "clicked", G_CALLBACK (remove_picture));
  g_signal_connect_swapped (self->colour, "notify::rgba", G_CALLBACK (on_colour_changed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (apply_name), self);
  gtk_widget_add_controller (tw_panel_get (self, "name"), focus);
  g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (on_close_request), self);
}

static GtkWindow *
make_window (TwWindow *owner)
{
  static const char *const keys[][2] = { { "<Control>z", "win.undo" },
                                         { "<Control><Shift>z", "win.redo" },

                                         { "Escape|<Control>w", "window.close" } };
  PaletteWindow *self =
    tw_panel_new ("palette", sizeof (PaletteWindow), tw_window_get_editor (owner, TW_PAGE_MAZE), update);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  self->owner = owner;
  self->number = tw_panel_get_palette (self);
  self->window = g_object_new (ADW_TYPE_WINDOW, "title", _ ("Palettes"), "content", self->panel.widget, "transient-for",
                               owner, "destroy-with-parent", TRUE, "hide-on-close", TRUE, "default-width", 820,
                               "default-height", 620, NULL);
  self->colour = tw_colour_button_new (_ ("Map colour"));
  adw_action_row_add_suffix (tw_panel_get (self, "colour_row"), self->colour);
  for (TwLook look = 0; look < TW_N_LOOKS; look++)
    gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (tw_panel_get (self, "look"))),
                            tw_look_describe (look));
  for (int group = 0; group < TW_N_SLOT_GROUPS; group++)
    add_slots (self, &tw_slot_groups[group]);
  connect_controls (self);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i][0]), gtk_named_action_new (keys[i][1])));
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (shortcuts),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>s"), gtk_callback_action_new (save, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->window), shortcuts);
  gtk_widget_insert_action_group (GTK_WIDGET (self->window), "win", G_ACTION_GROUP (owner));
  tw_actions_label_buttons (GTK_WIDGET (self->window));
  /* The action group holds the owner, so this window cannot wait for it to be freed. */
  g_signal_connect_object (owner, "unrealize", G_CALLBACK (gtk_window_destroy), self->window, G_CONNECT_SWAPPED);
  return self->window;
}

void
tw_palette_window_show (TwWindow *owner)
{
  if (!g_object_get_data (G_OBJECT (owner), "tw-palette-window"))
    g_object_set_data (G_OBJECT (owner), "tw-palette-window", make_window (owner));
  gtk_window_present (g_object_get_data (G_OBJECT (owner), "tw-palette-window"));
}
