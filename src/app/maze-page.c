#include "app/maze-page.h"

#include "app/floor-panel.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

TwWorkspace *
tw_maze_page_new (TwDocument *document)
{
  g_autoptr (TwMazeEditor) editor = tw_maze_editor_new (document);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/maze-page.ui"));
  const TwWorkspaceParts parts = {
    .canvas_name = _ ("Maze canvas"),
    .options = GTK_WIDGET (gtk_builder_get_object (builder, "options")),
    .start_panel = tw_floor_panel_new (editor),
    .empty = GTK_WIDGET (gtk_builder_get_object (builder, "empty")),
  };

  return tw_workspace_new (TW_EDITOR (editor), &parts);
}
