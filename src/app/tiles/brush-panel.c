/* The tileset's scatter and terrain brushes, as pictures of what they paint over their names. */

#include "app/tiles/battle-page.h"

#include "app/shell/workspace.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/tiles/tile-brush.h"
#include "render/tiles/tile-scene.h"

#include <glib/gi18n.h>

#define SAMPLE_SIDE 2
#define PICTURE_SIZE 32
#define N_COLUMNS 4

typedef struct {
  TwPanel panel;
  TwTileEditor *editor;

  GtkGrid *buttons;
  GtkWidget *none;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
} TwTileBrushPanel;

TW_DEFINE_PANEL (TwTileBrushPanel, tw_tile_brush_panel, "tiles/brush-panel.ui", TW_CHILD (buttons), TW_CHILD (none),
                 TW_CHILD (menu_button), TW_CHILD (menu))

static GtkWidget *
get_button (TwTileBrushPanel *self, int index)
{
  return gtk_grid_get_child_at (self->buttons, index % N_COLUMNS, index / N_COLUMNS);
}

static void
on_toggled (TwTileBrushPanel *self, GtkToggleButton *button)
{
  int x, y;

  if (self->panel.updating)
    return;
  gtk_grid_query_child (self->buttons, GTK_WIDGET (button), &x, &y, NULL, NULL);
  tw_tile_editor_choose_brush (self->editor, gtk_toggle_button_get_active (button) ? y * N_COLUMNS + x : -1);
}

static GtkWidget *
add_button (TwTileBrushPanel *self, int index)
{
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIZE, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "lines", 2, "justify", GTK_JUSTIFY_CENTER, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), image);
  gtk_box_append (GTK_BOX (box), name);
  gtk_widget_set_css_classes (button, (const char *[]){ "flat", "tile-button", "brush-button", NULL });
  tw_connect (button, "toggled", on_toggled, self);
  gtk_grid_attach (self->buttons, button, index % N_COLUMNS, index / N_COLUMNS, 1, 1);
  return button;
}

static void
show_sample (GtkImage *image, TwTileGrid grid, const TwTileBrush *brush)
{
  guint8 bytes[SAMPLE_SIDE * SAMPLE_SIDE] = { 0 };
  TwTileScene scene;

  grid.shape = (TwShape){ SAMPLE_SIDE, SAMPLE_SIDE, 1 };
  grid.bytes = bytes;
  tw_tile_brush_paint_sample (brush, &grid);
  scene = tw_tile_scene (grid);
  tw_image_show_scene (image, &scene.scene, brush->part.stamp + tw_tile_scene_hash_look (&scene));
}

static void
update (TwTileBrushPanel *self)
{
  TwTileGrid grid = tw_tile_editor_get_grid (self->editor);
  const GPtrArray *brushes = grid.tileset ? tw_tileset_get_brushes (grid.tileset) : NULL;
  int count = brushes ? (int) brushes->len : 0;

  for (int i = 0; i < count; i++) {
    const TwTileBrush *brush = brushes->pdata[i];
    GtkWidget *button = get_button (self, i) ? get_button (self, i) : add_button (self, i);
    GtkWidget *image = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
    g_autofree char *label = g_strdup_printf (
      brush->kind == TW_BRUSH_TERRAIN ? _ ("Terrain brush: %s") : _ ("Scatter brush: %s"), brush->name);

    tw_widget_set_label (button, label, NULL);
    show_sample (GTK_IMAGE (image), grid, brush);
    tw_label_update (GTK_LABEL (gtk_widget_get_next_sibling (image)), brush->name);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), i == tw_tile_editor_get_brush_index (self->editor));
  }
  for (int i = count; get_button (self, i); i++)
    gtk_grid_remove (self->buttons, get_button (self, i));
  gtk_widget_set_visible (self->none, count == 0);
}

GtkWidget *
tw_tile_brush_panel_new (TwTileEditor *editor)
{
  TwTileBrushPanel *self = make_panel (TW_EDITOR (editor), TW_PANEL_WAITS);

  self->editor = editor;
  tw_menu_button_set_menu (self->menu_button, self->menu);
  tw_button_set_key (GTK_WIDGET (self->menu_button), &tw_tile_panel_keys[TW_KEY_BRUSH_MENU], NULL);
  return GTK_WIDGET (self);
}
