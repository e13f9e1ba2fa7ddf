/* The list of layers, each of which can be chosen, hidden and locked. */

#include "app/maze/maze-panels.h"

#include "app/shell/actions.h"
#include "app/shell/workspace.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

typedef struct {
  GtkListBoxRow parent_instance;
  GtkImage *icon;
  GtkLabel *name;
  GtkToggleButton *hidden, *locked;
} TwLayerRow;

TW_DEFINE_WIDGET (TwLayerRow, tw_layer_row, GtkListBoxRow, GTK_TYPE_LIST_BOX_ROW, "maze/layer-row.ui", TW_CHILD (icon),
                  TW_CHILD (name), TW_CHILD (hidden), TW_CHILD (locked))

typedef struct {
  TwPanel panel;
  GtkListBox *list;

  TwMazeEditor *editor;
  TwLayerRow *rows[TW_N_LAYERS];
} TwLayerPanel;

TW_DEFINE_PANEL (TwLayerPanel, tw_layer_panel, "maze/layer-panel.ui", TW_CHILD (list))

/* The keys act on the chosen layer, so only its buttons name them. */
static void
label_toggle (GtkToggleButton *button, const char *format, TwLayer layer, const char *target)
{
  g_autofree char *label = g_strdup_printf (format, _ (tw_layers[layer].label));

  tw_widget_set_label (GTK_WIDGET (button), label, target ? tw_actions_find ("layer-toggle", target)->shortcut : NULL);
}

static void
update (TwLayerPanel *self)
{
  TwMazeOptions options = tw_maze_editor_get_options (self->editor);

  for (TwLayer layer = 0; layer < TW_N_LAYERS; layer++) {
    TwLayerRow *row = self->rows[layer];
    gboolean hidden = (options.hidden & TW_LAYER_BIT (layer)) != 0;
    gboolean locked = (options.locked & TW_LAYER_BIT (layer)) != 0;
    gboolean chosen = layer == tw_maze_editor_get_layer (self->editor);

    /* Translators: %s is a layer. */
    label_toggle (row->hidden, _ ("Hide “%s”"), layer, chosen ? "hidden" : NULL);
    label_toggle (row->locked, _ ("Lock “%s”"), layer, chosen ? "locked" : NULL);
    gtk_toggle_button_set_active (row->hidden, hidden);
    gtk_toggle_button_set_active (row->locked, locked);
    gtk_button_set_icon_name (GTK_BUTTON (row->hidden), hidden ? "view-conceal-symbolic" : "view-reveal-symbolic");
    gtk_button_set_icon_name (GTK_BUTTON (row->locked), locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
  }
  gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (self->rows[tw_maze_editor_get_layer (self->editor)]));
}

static void
on_toggled (TwLayerPanel *self)
{
  TwMazeOptions options = tw_maze_editor_get_options (self->editor);

  if (self->panel.updating)
    return;
  options.hidden = options.locked = 0;
  for (TwLayer layer = 0; layer < TW_N_LAYERS; layer++) {
    options.hidden |= gtk_toggle_button_get_active (self->rows[layer]->hidden) ? TW_LAYER_BIT (layer) : 0;
    options.locked |= gtk_toggle_button_get_active (self->rows[layer]->locked) ? TW_LAYER_BIT (layer) : 0;
  }
  tw_maze_editor_set_options (self->editor, options);
}

static void
on_row_activated (TwLayerPanel *self, GtkListBoxRow *row)
{
  tw_maze_editor_choose_layer (self->editor, gtk_list_box_row_get_index (row));
  tw_workspace_focus_canvas (GTK_WIDGET (self));
}

GtkWidget *
tw_layer_panel_new (const TwShared *shared)
{
  TwLayerPanel *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->editor = shared->maze;
  for (TwLayer layer = 0; layer < TW_N_LAYERS; layer++) {
    TwLayerRow *row = self->rows[layer] = g_object_new (tw_layer_row_get_type (), NULL);

    gtk_image_set_from_icon_name (row->icon, tw_layers[layer].icon);
    gtk_label_set_text (row->name, _ (tw_layers[layer].label));
    tw_connect (row->hidden, "toggled", on_toggled, self);
    tw_connect (row->locked, "toggled", on_toggled, self);
    tw_widget_set_name (GTK_WIDGET (row), _ (tw_layers[layer].label));
    gtk_list_box_append (self->list, GTK_WIDGET (row));
  }
  tw_connect (self->list, "row-activated", on_row_activated, self);
  return GTK_WIDGET (self);
}
