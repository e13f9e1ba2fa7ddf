#include "app/widgets/swatch.h"

#include "app/widgets/widgets.h"
#include "render/core/art.h"
#include "render/maze/maze-scene.h"

/* Made for scale 2. */
#define SCALE 2

GtkImage *
tw_swatch_new (int size)
{
  return g_object_new (GTK_TYPE_IMAGE, "pixel-size", size, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN,
                       "css-classes", (const char *[]){ "swatch", NULL }, NULL);
}

GtkWidget *
tw_swatch_new_for_value (const TwAdventure *adventure, TwField field, guint value, int palette, int size)
{
  GtkImage *swatch = tw_swatch_new (size);
  TwTile tile = { { 0 } };

  tw_tile_set (&tile, TW_FIELD_PALETTE, palette);
  tw_tile_set (&tile, field, value);
  if (tw_field_get_place (field) != TW_N_FIELDS)
    tw_tile_set (&tile, tw_field_get_place (field), 1);
  if (field == TW_FIELD_WALL_OBJECT || field == TW_FIELD_WALL_MASK || field == TW_FIELD_GRID_TEXTURE)
    tw_tile_set_side (&tile, TW_SIDE_NORTH, field == TW_FIELD_GRID_TEXTURE ? TW_EDGE_GRID : TW_EDGE_WALL);
  tw_image_take (swatch, tw_maze_render_tile (adventure, tile, tw_get_theme (), SCALE * size));
  return GTK_WIDGET (swatch);
}

void
tw_swatch_show_slot (GtkImage *swatch, const TwPalette *palette, int slot)
{
  tw_image_take (swatch, tw_palette_render_slot (palette, slot, SCALE * gtk_image_get_pixel_size (swatch)));
  tw_widget_set_class (GTK_WIDGET (swatch), "empty", !tw_palette_has_picture (palette, slot));
}

GtkWidget *
tw_swatch_new_for_slot (const TwPalette *palette, int slot, int size)
{
  GtkImage *swatch = tw_swatch_new (size);

  tw_swatch_show_slot (swatch, palette, slot);
  return GTK_WIDGET (swatch);
}

GtkFlowBox *
tw_swatch_box_new (const char *name, guint columns)
{
  GtkWidget *box = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "min-children-per-line", columns,
                                 "max-children-per-line", columns, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (box, "swatches");
  tw_widget_set_name (box, name);
  return GTK_FLOW_BOX (box);
}

GtkWidget *
tw_swatch_box_add (GtkFlowBox *box, GtkWidget *swatch, const char *name, gboolean captioned)
{
  GtkWidget *content = swatch;
  GtkWidget *child;

  if (captioned) {
    content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append (GTK_BOX (content), swatch);
    gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                                     "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2,
                                                     "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  }
  child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", content, NULL);
  tw_widget_set_label (child, name, NULL);
  gtk_flow_box_append (box, child);
  return child;
}
