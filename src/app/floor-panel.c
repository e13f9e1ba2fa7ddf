#include "app/floor-panel.h"

#include "app/widgets.h"
#include "app/workspace.h"
#include "edit/floor-ops.h"
#include "render/maze-scene.h"

#include <glib/gi18n.h>

struct _TwFloorPanel {
  GtkBox parent_instance;

  GtkListBox *list;
  GtkScrolledWindow *scroller;
  GMenuModel *row_menu;

  TwMazeEditor *editor;
  gboolean updating;
  guint scroll_tick;
};

G_DEFINE_FINAL_TYPE (TwFloorPanel, tw_floor_panel, GTK_TYPE_BOX)

static TwFloorPanel *
get_panel (gpointer controller)
{
  return TW_FLOOR_PANEL (gtk_widget_get_ancestor (gtk_event_controller_get_widget (controller), TW_TYPE_FLOOR_PANEL));
}

static int
get_row_index (gpointer controller)
{
  return gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (gtk_event_controller_get_widget (controller)));
}

static GdkContentProvider *
on_drag_prepare (GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture =
    gtk_widget_paintable_new (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source)));

  gtk_drag_source_set_icon (source, picture, 20, 20);
  return gdk_content_provider_new_typed (GTK_TYPE_LIST_BOX_ROW,
                                         gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source)));
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value)
{
  TwFloorPanel *self = get_panel (target);
  GtkWidget *dragged = g_value_get_object (value);

  if (gtk_widget_get_parent (dragged) != GTK_WIDGET (self->list))
    return FALSE;
  tw_maze_editor_show_floor (self->editor, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (dragged)));
  tw_floors_move (self->editor, get_row_index (target));
  return TRUE;
}

static void
on_row_pressed (GtkGestureSingle *click, int n_presses, double x, double y)
{
  TwFloorPanel *self = get_panel (click);

  if (gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY) {
    tw_maze_editor_show_floor (self->editor, get_row_index (click));
    tw_show_context_menu (GTK_WIDGET (self), self->row_menu,
                          gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click)), x, y);
  } else if (n_presses == 2) {
    gtk_widget_activate_action (GTK_WIDGET (self), "win.floor-rename", NULL);
  }
}

static GtkListBoxRow *
add_row (TwFloorPanel *self)
{
  static const char *const parts[] = { "thumbnail", "name", "detail" };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/floor-row.ui"));
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  gpointer source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  gpointer target = gtk_drop_target_new (GTK_TYPE_LIST_BOX_ROW, GDK_ACTION_MOVE);
  gpointer click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_object_set_data (G_OBJECT (row), parts[i], gtk_builder_get_object (builder, parts[i]));
  g_signal_connect (source, "prepare", G_CALLBACK (on_drag_prepare), NULL);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), NULL);
  g_signal_connect (click, "pressed", G_CALLBACK (on_row_pressed), NULL);
  gtk_widget_add_controller (row, source);
  gtk_widget_add_controller (row, target);
  gtk_widget_add_controller (row, click);
  gtk_list_box_append (self->list, row);
  return GTK_LIST_BOX_ROW (row);
}

static void
update_row (GObject *row, const TwAdventure *adventure, int index)
{
  TwMazeScene maze = tw_maze_scene (adventure, index);
  const TwFloor *floor = maze.floor;
  /* Translators: a floor's number, width and height. */
  g_autofree char *detail = g_strdup_printf (floor->wrap ? _ ("%d · %d × %d · wraps") : _ ("%d · %d × %d"), index + 1,
                                             floor->width, floor->height);

  tw_label_update (g_object_get_data (row, "name"), floor->name);
  tw_label_update (g_object_get_data (row, "detail"), detail);
  tw_widget_set_label (GTK_WIDGET (row), floor->name, NULL);
  tw_image_show_scene (g_object_get_data (row, "thumbnail"), &maze.scene, tw_maze_scene_get_stamp (&maze));
}

/* Waits for the frame in which a new row has its place. */
static gboolean
scroll_to_selection (GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED gpointer user_data)
{
  TwFloorPanel *self = TW_FLOOR_PANEL (widget);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->list));
  graphene_rect_t bounds;

  if (row && gtk_widget_get_mapped (row) && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  if (row && gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), bounds.origin.y,
                               bounds.origin.y + bounds.size.height + 12);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
update (TwFloorPanel *self)
{
  TwDocument *document = tw_editor_get_document (TW_EDITOR (self->editor));
  const TwAdventure *adventure = tw_document_get (document);
  int n_floors = tw_adventure_count_floors (adventure);
  GtkListBoxRow *row;

  /* Thumbnails wait for the end of a stroke. */
  if (tw_document_is_busy (document))
    return;

  self->updating = TRUE;
  while ((row = gtk_list_box_get_row_at_index (self->list, n_floors)))
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (int i = 0; i < n_floors; i++) {
    row = gtk_list_box_get_row_at_index (self->list, i);
    update_row (G_OBJECT (row ? row : add_row (self)), adventure, i);
  }
  row = n_floors ? gtk_list_box_get_row_at_index (self->list, tw_maze_editor_get_index (self->editor)) : NULL;
  if (row != gtk_list_box_get_selected_row (self->list)) {
    gtk_list_box_select_row (self->list, row);
    if (!self->scroll_tick)
      self->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selection, NULL, NULL);
  }
  self->updating = FALSE;
}

static void
on_row_selected (TwFloorPanel *self, GtkListBoxRow *row)
{
  if (row && !self->updating)
    tw_maze_editor_show_floor (self->editor, gtk_list_box_row_get_index (row));
}

static void
finalize (GObject *object)
{
  g_object_unref (TW_FLOOR_PANEL (object)->editor);

  G_OBJECT_CLASS (tw_floor_panel_parent_class)->finalize (object);
}

static void
tw_floor_panel_class_init (TwFloorPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, TW_RESOURCE ("ui/floor-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, TwFloorPanel, list);
  gtk_widget_class_bind_template_child (widget_class, TwFloorPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, TwFloorPanel, row_menu);
}

static void
tw_floor_panel_init (TwFloorPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->list, "row-selected", G_CALLBACK (on_row_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect (self->list, "row-activated", G_CALLBACK (tw_workspace_focus_canvas), NULL);
}

GtkWidget *
tw_floor_panel_new (TwMazeEditor *editor)
{
  TwFloorPanel *self = g_object_new (TW_TYPE_FLOOR_PANEL, NULL);

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  tw_watch_theme (self, G_CALLBACK (update));
  update (self);
  return GTK_WIDGET (self);
}
