/* The list of layers, each of which can be chosen, hidden and locked. */

#include "app/widgets/old-panel.h"

#include "app/shell/actions.h"
#include "app/shell/workspace.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
  TwOldPanel panel;
  GtkToggleButton *hidden[TW_N_LAYERS], *locked[TW_N_LAYERS];
} LayerPanel;

/* The keys act on the chosen layer, so only its buttons name them. */
static void
label_toggle (GtkToggleButton *button, const char *format, TwLayer layer, const char *target)
{
  g_autofree char *label = g_strdup_printf (format, _ (tw_layers[layer].label));

  tw_widget_set_label (GTK_WIDGET (button), label, target ? tw_actions_find ("layer-toggle", target)->shortcut : NULL);
}

static void
update (TwOldPanel *panel)
{
  LayerPanel *self = (LayerPanel *) panel;
  TwMazeOptions options = tw_maze_editor_get_options (panel->editor);
  GtkListBox *list = tw_old_panel_get (self, "list");

  for (TwLayer layer = 0; layer < TW_N_LAYERS; layer++) {
    gboolean hidden = (options.hidden & TW_LAYER_BIT (layer)) != 0;
    gboolean locked = (options.locked & TW_LAYER_BIT (layer)) != 0;
    gboolean chosen = layer == tw_maze_editor_get_layer (panel->editor);

    /* Translators: %s is a layer. */
    label_toggle (self->hidden[layer], _ ("Hide “%s”"), layer, chosen ? "hidden" : NULL);
    label_toggle (self->locked[layer], _ ("Lock “%s”"), layer, chosen ? "locked" : NULL);
    gtk_toggle_button_set_active (self->hidden[layer], hidden);
    gtk_toggle_button_set_active (self->locked[layer], locked);
    gtk_button_set_icon_name (GTK_BUTTON (self->hidden[layer]),
                              hidden ? "view-conceal-symbolic" : "view-reveal-symbolic");
    gtk_button_set_icon_name (GTK_BUTTON (self->locked[layer]),
                              locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
  }
  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, tw_maze_editor_get_layer (panel->editor)));
}

static void
on_toggled (LayerPanel *self)
{
  TwMazeOptions options = tw_maze_editor_get_options (self->panel.editor);

  if (self->panel.updating)
    return;
  options.hidden = options.locked = 0;
  for (TwLayer layer = 0; layer < TW_N_LAYERS; layer++) {
    options.hidden |= gtk_toggle_button_get_active (self->hidden[layer]) ? TW_LAYER_BIT (layer) : 0;
    options.locked |= gtk_toggle_button_get_active (self->locked[layer]) ? TW_LAYER_BIT (layer) : 0;
  }
  tw_maze_editor_set_options (self->panel.editor, options);
}

static void
on_row_activated (TwOldPanel *panel, GtkListBoxRow *row)
{
  tw_maze_editor_choose_layer (panel->editor, gtk_list_box_row_get_index (row));
  tw_workspace_focus_canvas (panel->widget);
}

static GtkToggleButton *
set_up_toggle (LayerPanel *self, GObject *button)
{
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
  return GTK_TOGGLE_BUTTON (button);
}

GtkWidget *
tw_layer_panel_new (TwMazeEditor *editor)
{
  LayerPanel *self = tw_old_panel_new ("maze/layer", sizeof (LayerPanel), editor, update);

  for (TwLayer layer = 0; layer < TW_N_LAYERS; layer++) {
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/maze/layer-row.ui"));
    GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));

    g_object_set (gtk_builder_get_object (builder, "icon"), "icon-name", tw_layers[layer].icon, NULL);
    g_object_set (gtk_builder_get_object (builder, "name"), "label", _ (tw_layers[layer].label), NULL);
    self->hidden[layer] = set_up_toggle (self, gtk_builder_get_object (builder, "hidden"));
    self->locked[layer] = set_up_toggle (self, gtk_builder_get_object (builder, "locked"));
    tw_widget_set_name (row, _ (tw_layers[layer].label));
    gtk_list_box_append (tw_old_panel_get (self, "list"), row);
  }
  tw_old_panel_connect (self, "list", "row-activated", G_CALLBACK (on_row_activated));
  return self->panel.widget;
}
