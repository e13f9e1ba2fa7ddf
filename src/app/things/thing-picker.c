/* The named pictures of the placing tool that is in hand. */

#include "app/things/thing-panels.h"

#include "app/stamps/stamps.h"
#include "app/widgets/panel.h"
#include "app/widgets/row-chooser.h"
#include "app/widgets/swatch.h"
#include "app/widgets/widgets.h"
#include "edit/things/thing-tools.h"
#include "render/core/row-art.h"
#include "render/maze/glyphs.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 22
#define PICTURE_SCALE 2

typedef struct {
  TwPanel panel;
  AdwBin *bin;
  AdwBin *stamps;
  GtkMenuButton *tables;
  GtkImage *figure;
  GtkLabel *row;

  TwMazeEditor *editor;
  GtkFlowBox *pictures;
  TwRowChooser *rows;
  const TwThingOffer *first; /* of those that are shown */
  const TwTheme *theme;
} TwThingPicker;

TW_DEFINE_PANEL (TwThingPicker, tw_thing_picker, "things/thing-picker.ui", TW_CHILD (bin), TW_CHILD (stamps),
                 TW_CHILD (tables), TW_CHILD (figure), TW_CHILD (row))

static void
show_offers (TwThingPicker *self, const TwTool *tool)
{
  GtkFlowBoxChild *old;

  while ((old = gtk_flow_box_get_child_at_index (self->pictures, 0)))
    gtk_flow_box_remove (self->pictures, GTK_WIDGET (old));
  self->theme = tw_get_theme ();
  for (self->first = tw_offers; self->first->tool != tool;)
    self->first++;
  for (const TwThingOffer *offer = self->first; offer->tool == tool; offer++) {
    GtkImage *picture = tw_swatch_new (PICTURE_SIZE);

    tw_image_take (picture, tw_glyph_render (tw_offer_get_glyph (offer), self->theme, PICTURE_SCALE * PICTURE_SIZE));
    gtk_widget_set_tooltip_text (
      tw_swatch_box_add (self->pictures, GTK_WIDGET (picture), tw_offer_get_label (offer), TRUE), _ (offer->hint));
  }
}

static void
show_row (TwThingPicker *self, const TwAdventure *adventure)
{
  const TwTable *table;
  const TwRow *row = tw_maze_get_row (self->editor, &table);
  TwImage image = row ? tw_row_get_image (table, row) : (TwImage){ 0 };
  int size = PICTURE_SCALE * PICTURE_SIZE;

  tw_row_chooser_offer (self->rows, adventure);
  tw_label_update (self->row, row ? row->name : _ (tw_things[TW_THING_ROWS].label));
  tw_widget_set_class (GTK_WIDGET (self->tables), "marked-row", row != NULL);
  if (tw_image_needs (self->figure, row ? row->part.stamp : 0))
    tw_image_take (self->figure,
                   image.picture ? tw_figure_render (image, size) : tw_glyph_render (TW_THING_ROWS, self->theme, size));
}

static void
update (TwThingPicker *self)
{
  const TwAdventure *adventure = tw_maze_editor_get_adventure (self->editor);
  const TwThingOffer *offer = tw_maze_get_offer (self->editor);

  if (!offer)
    return;
  if (!self->first || self->first->tool != offer->tool || self->theme != tw_get_theme ())
    show_offers (self, offer->tool);
  if (offer->kind == TW_THING_ROWS)
    gtk_flow_box_unselect_all (self->pictures);
  else
    gtk_flow_box_select_child (self->pictures,
                               gtk_flow_box_get_child_at_index (self->pictures, (int) (offer - self->first)));
  gtk_widget_set_visible (GTK_WIDGET (self->stamps), offer->tool == &tw_tool_things);
  gtk_widget_set_visible (GTK_WIDGET (self->tables), offer->tool == &tw_tool_things && adventure->tables->len);
  show_row (self, adventure);
}

static void
on_activated (TwThingPicker *self, GtkFlowBoxChild *child)
{
  tw_workspace_focus_canvas (GTK_WIDGET (self));
  tw_maze_choose_offer (self->editor, self->first + gtk_flow_box_child_get_index (child));
}

static void
on_row_chosen (TwThingPicker *self, const char *table, const char *row)
{
  tw_workspace_focus_canvas (GTK_WIDGET (self));
  tw_maze_choose_row (self->editor, table, row);
}

GtkWidget *
tw_thing_picker_new (const TwShared *shared)
{
  TwThingPicker *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->editor = shared->maze;
  self->pictures = tw_swatch_box_new (_ ("What to place"), 2);
  adw_bin_set_child (self->bin, GTK_WIDGET (self->pictures));
  tw_connect (self->pictures, "child-activated", on_activated, self);
  adw_bin_set_child (self->stamps, tw_stamp_shelf_new (shared));
  self->rows = tw_row_chooser_new (NULL);
  gtk_menu_button_set_popover (self->tables, GTK_WIDGET (self->rows));
  tw_menu_button_set_label (self->tables, _ ("Place a Row from Your Tables"), NULL);
  tw_connect (self->rows, "chosen", on_row_chosen, self);
  return GTK_WIDGET (self);
}
