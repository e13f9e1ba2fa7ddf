/* The brushes of the chosen layer, as pictures to choose from. */

#include "app/maze/maze-panels.h"

#include "app/shell/workspace.h"
#include "app/widgets/field-picker.h"
#include "app/widgets/panel.h"
#include "app/widgets/position-diagram.h"
#include "app/widgets/swatch.h"
#include "app/widgets/widgets.h"
#include "edit/maze/maze-tools.h"
#include "model/events/legend.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 52
#define PATTERN_SIZE 32

/* A picker, a diagram, or a swatch that stands for one value. */
typedef struct {
  GtkWidget *widget;
  const TwBrush *brush;
  TwField field;
  guint value;
} Control;

typedef struct {
  TwPanel panel;
  GtkLabel *first_heading, *advice;
  GtkBox *brushes;
  GtkWidget *name_filling, *edit_palettes;

  TwMazeEditor *editor;
  GArray *controls;

  /* What they were built for. */
  TwLayer layer;
  int palette;
  guint stamp;
  const TwTheme *theme;
} TwBrushPanel;

TW_DEFINE_PANEL (TwBrushPanel, tw_brush_panel, "maze/brush-panel.ui", TW_CHILD (first_heading), TW_CHILD (advice),
                 TW_CHILD (brushes), TW_CHILD (name_filling), TW_CHILD (edit_palettes))

static const TwAdventure *
get_adventure (TwBrushPanel *self)
{
  return tw_maze_editor_get_adventure (self->editor);
}

static Control
find_control (TwBrushPanel *self, GtkWidget *widget)
{
  const Control *control = &g_array_index (self->controls, Control, 0);

  while (control->widget != widget)
    control++;
  return *control;
}

static void
on_picked (TwBrushPanel *self, guint value, GtkWidget *widget)
{
  Control control = find_control (self, widget);
  TwMazeEditor *editor = self->editor;
  TwMazeOptions options = tw_maze_editor_get_options (editor);
  gboolean draws_grids = tw_editor_get_tool (TW_EDITOR (editor)) == &tw_tool_wall && options.edge == TW_EDGE_GRID;

  tw_tile_set (&options.values, control.field, value);
  tw_maze_editor_set_options (editor, options);
  if (!draws_grids)
    tw_maze_editor_choose_brush (editor, control.brush);
}

static void
on_child_activated (TwBrushPanel *self, GtkWidget *child)
{
  tw_workspace_focus_canvas (GTK_WIDGET (self));
  on_picked (self, find_control (self, child).value, child);
}

static GtkWidget *
make_swatch (TwBrushPanel *self, TwField field, guint value)
{
  const TwSlotGroup *slots = tw_field_get_slots (field);
  GtkWidget *pair;

  if (slots)
    return tw_swatch_new_for_slot (tw_adventure_find_palette (get_adventure (self), self->palette),
                                   slots->first + (int) value, PICTURE_SIZE);
  if (field != TW_FIELD_PALETTE)
    return tw_swatch_new_for_value (get_adventure (self), field, value, 0, PATTERN_SIZE);
  pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);
  gtk_box_append (GTK_BOX (pair), tw_swatch_new_for_slot (tw_adventure_find_palette (get_adventure (self), (int) value),
                                                          TW_SLOT_WALL, PICTURE_SIZE));
  gtk_box_append (GTK_BOX (pair), tw_swatch_new_for_value (get_adventure (self), field, value, 0, PICTURE_SIZE));
  return pair;
}

static void
add_choices (TwBrushPanel *self, const TwBrush *brush)
{
  gboolean pictures = tw_field_get_slots (brush->field) != NULL;
  GtkFlowBox *box = tw_swatch_box_new (_ (brush->label), pictures ? 4 : brush->field == TW_FIELD_PALETTE ? 1 : 2);

  for (guint value = 0; value < 1U << tw_fields[brush->field].width; value++) {
    g_autofree char *name = NULL;
    Control swatch = { NULL, brush, brush->field, value };

    if (!tw_adventure_defines (get_adventure (self), brush->field, value))
      continue;
    name = tw_adventure_describe_value (get_adventure (self), brush->field, value, self->palette);
    swatch.widget = tw_swatch_box_add (box, make_swatch (self, brush->field, value), name, !pictures);
    g_array_append_val (self->controls, swatch);
  }
  g_signal_connect_swapped (box, "child-activated", G_CALLBACK (on_child_activated), self);
  gtk_box_append (self->brushes, GTK_WIDGET (box));
}

static GtkWidget *
make_picker (TwBrushPanel *self, const TwBrush *brush, TwField field, GtkWidget *picker)
{
  g_array_append_vals (self->controls, &(Control){ picker, brush, field, 0 }, 1);
  gtk_widget_set_valign (picker, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (picker, TW_IS_FIELD_PICKER (picker));
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_picked), self);
  return picker;
}

static void
add_brush (TwBrushPanel *self, const TwBrush *brush)
{
  TwField place = tw_field_get_place (brush->field);
  GtkWidget *row;

  if (gtk_widget_get_first_child (GTK_WIDGET (self->brushes)))
    gtk_box_append (self->brushes, tw_heading_new (_ (brush->label)));
  else
    gtk_label_set_text (self->first_heading, _ (brush->label));
  add_choices (self, brush);
  if (place == TW_N_FIELDS || place == TW_FIELD_WALL_MASK_SIDES)
    return;

  row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  if (place != TW_FIELD_FLAT_MASK_PLACE) {
    gtk_box_append (self->brushes, tw_heading_new (_ ("Position")));
    gtk_box_append (GTK_BOX (row), make_picker (self, brush, place, tw_position_diagram_new (place)));
  }
  gtk_box_append (GTK_BOX (row), make_picker (self, brush, place, g_object_new (TW_TYPE_FIELD_PICKER, NULL)));
  gtk_box_append (self->brushes, row);
}

static void
show_value (TwBrushPanel *self, const Control *control)
{
  TwTile values = tw_maze_editor_get_options (self->editor).values;
  guint value = tw_tile_get (&values, control->field);
  gboolean in_hand = self->layer == TW_LAYER_WALLS || control->brush == tw_maze_editor_get_brush (self->editor);
  GtkWidget *widget = control->widget;

  if (TW_IS_FIELD_PICKER (widget))
    tw_field_picker_show (TW_FIELD_PICKER (widget), get_adventure (self), control->field, self->palette, (int) value);
  else if (TW_IS_POSITION_DIAGRAM (widget))
    tw_position_diagram_show (TW_POSITION_DIAGRAM (widget), value);
  else if (in_hand && value == control->value)
    gtk_flow_box_select_child (GTK_FLOW_BOX (gtk_widget_get_parent (widget)), GTK_FLOW_BOX_CHILD (widget));
  else
    gtk_flow_box_unselect_child (GTK_FLOW_BOX (gtk_widget_get_parent (widget)), GTK_FLOW_BOX_CHILD (widget));
}

static const char *
get_advice (TwLayer layer)
{
  switch (layer) {
  case TW_LAYER_WALLS:
    return _ ("New grids get this texture, and Paint changes those already drawn.");
  case TW_LAYER_MASKS:
    return _ ("A wall texture goes on the side under the pointer. Hold Ctrl to erase.");
  case TW_LAYER_WALL_OBJECTS:
    return _ ("It shows on every wall of its tile. Hold Ctrl to erase.");
  case TW_LAYER_PALETTE:
    return _ (
      "A fill stops at walls, doors and grids. The map shows a palette as a tint, and the View shows its pictures.");
  default:
    return _ ("Hold Ctrl to erase.");
  }
}

static void
show_advice (TwBrushPanel *self)
{
  const TwPalette *palette = tw_adventure_find_palette (get_adventure (self), self->palette);
  g_autoptr (GString) text = g_string_new (get_advice (self->layer));

  if (palette && self->layer != TW_LAYER_PALETTE && self->layer != TW_LAYER_FILLINGS)
    g_string_append_printf (g_string_append (text, text->len ? "\n" : ""),
                            _ ("These pictures are from “%s”. Each tile shows those of its own palette."),
                            palette->name);
  gtk_label_set_text (self->advice, text->str);
}

static void
update (TwBrushPanel *self)
{
  TwLayer layer = tw_maze_editor_get_layer (self->editor);
  int palette = layer == TW_LAYER_PALETTE || layer == TW_LAYER_FILLINGS ? 0 : tw_maze_editor_get_palette (self->editor);
  guint stamp = tw_adventure_stamp_legend (get_adventure (self));

  /* That layer has a panel of its own. */
  if (layer == TW_LAYER_EVENTS)
    return;
  if (layer != self->layer || palette != self->palette || stamp != self->stamp || tw_get_theme () != self->theme) {
    self->layer = layer;
    self->palette = palette;
    self->stamp = stamp;
    self->theme = tw_get_theme ();
    tw_box_clear (self->brushes);
    g_array_set_size (self->controls, 0);
    for (const TwBrush *brush = tw_brushes; brush->id; brush++)
      if (tw_brush_get_layer (brush) == layer)
        add_brush (self, brush);
    show_advice (self);
    gtk_widget_set_visible (self->name_filling, layer == TW_LAYER_FILLINGS);
    gtk_widget_set_visible (self->edit_palettes, layer != TW_LAYER_FILLINGS);
  }
  for (guint i = 0; i < self->controls->len; i++)
    show_value (self, &g_array_index (self->controls, Control, i));
}

static void
clear (TwPanel *panel)
{
  g_array_unref (((TwBrushPanel *) panel)->controls);
}

GtkWidget *
tw_brush_panel_new (const TwShared *shared)
{
  TwBrushPanel *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->editor = shared->maze;
  self->controls = g_array_new (FALSE, FALSE, sizeof (Control));
  self->panel.clear = clear;
  return GTK_WIDGET (self);
}
