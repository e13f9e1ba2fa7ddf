#include "app/maze/floor-panel.h"

#include "app/shell/part-list.h"
#include "app/widgets/widgets.h"
#include "edit/maze/maze-tracing.h"

#include <glib/gi18n.h>

GtkWidget *
tw_floor_panel_new (TwMazeEditor *editor)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/maze/floor-panel.ui"));
  GtkWidget *panel = g_object_ref (GTK_WIDGET (gtk_builder_get_object (builder, "panel")));
  GMenuModel *row_menu = G_MENU_MODEL (gtk_builder_get_object (builder, "row_menu"));

  gtk_box_insert_child_after (GTK_BOX (panel), tw_part_list_view_new (TW_EDITOR (editor), "win.floor-rename", row_menu),
                              gtk_widget_get_first_child (panel));
  tw_widget_set_label (GTK_WIDGET (gtk_builder_get_object (builder, "tracing")), _ ("Trace Over a Picture"),
                       tw_tool_tracing.key);
  g_object_force_floating (G_OBJECT (panel));
  return panel;
}
