/* The brushes of the chosen layer, as pictures to choose from. */

#include "app/widgets/old-panel.h"

#include "app/maze/position-diagram.h"
#include "app/shell/workspace.h"
#include "app/widgets/field-picker.h"
#include "app/widgets/swatch.h"
#include "app/widgets/widgets.h"
#include "edit/maze/maze-tools.h"
#include "model/events/legend.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 52
#define PATTERN_SIZE 32

typedef struct {
  TwOldPanel panel;

  /* What the widgets were built for. */
  TwLayer layer;
  int palette;
  guint stamp;
  const TwTheme *theme;
} BrushPanel;

static const TwAdventure *
get_adventure (BrushPanel *self)
{
  return tw_maze_editor_get_adventure (self->panel.editor);
}

/* Each control carries the brush that it belongs to, and the field that it sets. */
static void
tag (gpointer control, const TwBrush *brush, TwField field)
{
  g_object_set_data (control, "tw-brush", (gpointer) brush);
  g_object_set_data (control, "tw-field", GUINT_TO_POINTER (field));
}

static TwField
get_field (gpointer control)
{
  return GPOINTER_TO_UINT (g_object_get_data (control, "tw-field"));
}

static guint
get_value (gpointer child)
{
  return GPOINTER_TO_UINT (g_object_get_data (child, "tw-value"));
}

static void
on_picked (BrushPanel *self, guint value, gpointer control)
{
  TwMazeEditor *editor = self->panel.editor;
  TwMazeOptions options = tw_maze_editor_get_options (editor);
  gboolean draws_grids = tw_editor_get_tool (TW_EDITOR (editor)) == &tw_tool_wall && options.edge == TW_EDGE_GRID;

  tw_tile_set (&options.values, get_field (control), value);
  tw_maze_editor_set_options (editor, options);
  if (!draws_grids)
    tw_maze_editor_choose_brush (editor, g_object_get_data (control, "tw-brush"));
}

static void
on_child_activated (BrushPanel *self, GtkFlowBoxChild *child)
{
  tw_workspace_focus_canvas (self->panel.widget);
  on_picked (self, get_value (child), child);
}

static void
add (BrushPanel *self, gpointer widget)
{
  gtk_box_append (tw_old_panel_get (self, "brushes"), widget);
}

static GtkWidget *
make_swatch (BrushPanel *self, TwField field, guint value)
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
add_choices (BrushPanel *self, const TwBrush *brush)
{
  gboolean pictures = tw_field_get_slots (brush->field) != NULL;
  GtkFlowBox *box = tw_swatch_box_new (_ (brush->label), pictures ? 4 : brush->field == TW_FIELD_PALETTE ? 1 : 2);

  for (guint value = 0; value < 1U << tw_fields[brush->field].width; value++) {
    g_autofree char *name = NULL;
    GtkWidget *child;

    if (!tw_adventure_defines (get_adventure (self), brush->field, value))
      continue;
    name = tw_adventure_describe_value (get_adventure (self), brush->field, value, self->palette);
    child = tw_swatch_box_add (box, make_swatch (self, brush->field, value), name, !pictures);
    tag (child, brush, brush->field);
    g_object_set_data (G_OBJECT (child), "tw-value", GUINT_TO_POINTER (value));
  }
  tag (box, brush, brush->field);
  g_signal_connect_swapped (box, "child-activated", G_CALLBACK (on_child_activated), self);
  add (self, box);
}

static GtkWidget *
make_picker (BrushPanel *self, const TwBrush *brush, TwField field, GtkWidget *picker)
{
  tag (picker, brush, field);
  gtk_widget_set_valign (picker, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (picker, TW_IS_FIELD_PICKER (picker));
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_picked), self);
  return picker;
}

static void
add_brush (BrushPanel *self, const TwBrush *brush)
{
  TwField place = tw_field_get_place (brush->field);
  GtkWidget *row;

  if (gtk_widget_get_first_child (tw_old_panel_get (self, "brushes")))
    add (self, tw_heading_new (_ (brush->label)));
  else
    gtk_label_set_text (tw_old_panel_get (self, "first_heading"), _ (brush->label));
  add_choices (self, brush);
  if (place == TW_N_FIELDS || place == TW_FIELD_WALL_MASK_SIDES)
    return;

  row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  if (place != TW_FIELD_FLAT_MASK_PLACE) {
    add (self, tw_heading_new (_ ("Position")));
    gtk_box_append (GTK_BOX (row), make_picker (self, brush, place, tw_position_diagram_new (place)));
  }
  gtk_box_append (GTK_BOX (row), make_picker (self, brush, place, g_object_new (TW_TYPE_FIELD_PICKER, NULL)));
  add (self, row);
}

static void
show_choice (GtkFlowBox *box, guint value, gboolean in_hand)
{
  GtkFlowBoxChild *child;

  gtk_flow_box_unselect_all (box);
  for (int i = 0; in_hand && (child = gtk_flow_box_get_child_at_index (box, i)); i++)
    if (get_value (child) == value)
      gtk_flow_box_select_child (box, child);
}

static void
show_values (BrushPanel *self, GtkWidget *widget)
{
  TwTile values = tw_maze_editor_get_options (self->panel.editor).values;
  guint value = tw_tile_get (&values, get_field (widget));

  if (TW_IS_FIELD_PICKER (widget))
    tw_field_picker_show (TW_FIELD_PICKER (widget), get_adventure (self), get_field (widget), self->palette,
                          (int) value);
  else if (TW_IS_POSITION_DIAGRAM (widget))
    tw_position_diagram_show (TW_POSITION_DIAGRAM (widget), value);
  else if (GTK_IS_FLOW_BOX (widget))
    show_choice (GTK_FLOW_BOX (widget), value,
                 self->layer == TW_LAYER_WALLS ||
                   g_object_get_data (G_OBJECT (widget), "tw-brush") == tw_maze_editor_get_brush (self->panel.editor));
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
      show_values (self, child);
}

static const char *
get_advice (TwLayer layer)
{
  switch (layer) {
  case TW_LAYER_WALLS:
    return _ ("New grids get this texture, and the brush changes those already drawn. Choose another layer to paint "
              "palettes, objects and more.");
  case TW_LAYER_MASKS:
    return _ ("A wall texture goes on the side under the pointer. Hold Ctrl to erase.");
  case TW_LAYER_WALL_OBJECTS:
    return _ ("It shows on every wall of its tile. Hold Ctrl to erase.");
  case TW_LAYER_PALETTE:
    return _ ("A fill stops at walls, doors and grids.");
  default:
    return _ ("Hold Ctrl to erase.");
  }
}

static void
update (TwOldPanel *panel)
{
  BrushPanel *self = (BrushPanel *) panel;
  TwLayer layer = tw_maze_editor_get_layer (panel->editor);
  int palette = layer == TW_LAYER_PALETTE || layer == TW_LAYER_FILLINGS ? 0 : tw_old_panel_get_palette (self);
  guint stamp = tw_adventure_stamp_legend (get_adventure (self));

  /* That layer has a panel of its own. */
  if (layer == TW_LAYER_EVENTS)
    return;
  if (layer != self->layer || palette != self->palette || stamp != self->stamp || tw_get_theme () != self->theme) {
    *self = (BrushPanel){ *panel, layer, palette, stamp, tw_get_theme () };
    tw_box_clear (tw_old_panel_get (self, "brushes"));
    for (const TwBrush *brush = tw_brushes; brush->id; brush++)
      if (tw_brush_get_layer (brush) == layer)
        add_brush (self, brush);
    gtk_label_set_text (tw_old_panel_get (self, "advice"), get_advice (layer));
    gtk_widget_set_visible (tw_old_panel_get (self, "name_filling"), layer == TW_LAYER_FILLINGS);
    gtk_widget_set_visible (tw_old_panel_get (self, "edit_palettes"), layer != TW_LAYER_FILLINGS);
  }
  show_values (self, tw_old_panel_get (self, "brushes"));
}

GtkWidget *
tw_brush_panel_new (TwMazeEditor *editor)
{
  return ((TwOldPanel *) tw_old_panel_new ("maze/brush", sizeof (BrushPanel), editor, update))->widget;
}
