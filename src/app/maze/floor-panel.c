#include "app/maze/floor-panel.h"

#include "app/shell/part-list.h"
#include "app/widgets/widgets.h"
#include "edit/maze/floor-ops.h"
#include "edit/maze/maze-tracing.h"
#include "render/maze/maze-scene.h"

#include <glib/gi18n.h>

static const char *
describe_floor (const TwAdventure *adventure, int index, char **detail)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, index);

  /* Translators: a floor's number, width and height. */
  *detail = g_strdup_printf (floor->wrap ? _ ("%d · %d × %d · wraps") : _ ("%d · %d × %d"), index + 1, floor->width,
                             floor->height);
  return floor->name;
}

static void
draw_floor (const TwAdventure *adventure, int index, GtkImage *thumbnail)
{
  TwMazeScene maze = tw_maze_scene (adventure, index);

  tw_image_show_scene (thumbnail, &maze.scene, tw_maze_scene_get_stamp (&maze));
}

static void
move_floor (TwEditor *editor, int to)
{
  tw_floors_move (TW_MAZE_EDITOR (editor), to);
}

GtkWidget *
tw_floor_panel_new (TwMazeEditor *editor)
{
  static const TwPartListKind floors = { N_ ("Floors"),  "win.floor-rename", G_STRUCT_OFFSET (TwAdventure, floors),
                                         describe_floor, draw_floor,         move_floor };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/maze/floor-panel.ui"));
  GtkWidget *panel = g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "panel")));
  GMenuModel *row_menu = G_MENU_MODEL (gtk_builder_get_object (builder, "row_menu"));

  gtk_box_insert_child_after (GTK_BOX (panel), tw_part_list_view_new (&floors, TW_EDITOR (editor), row_menu),
                              gtk_widget_get_first_child (panel));
  tw_widget_set_label (GTK_WIDGET (gtk_builder_get_object (builder, "tracing")), _ ("Trace Over a Picture"),
                       tw_tool_tracing.key);
  g_object_force_floating (G_OBJECT (panel));
  return panel;
}
