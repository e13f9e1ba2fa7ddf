/* A list view reuses and destroys its rows as it scrolls, so nothing that a drag needs belongs to a row. */

#include "app/widgets/row-drag.h"

#include "app/widgets/widgets.h"

#include <math.h>

/* In pixels, and pixels a second at the very end of the list. Holding a row there speeds it up. */
#define EDGE 40
#define FIRST_SPEED 400
#define TOP_SPEED 4000
#define SECONDS_TO_TOP_SPEED 3

typedef struct {
  TwEditor *editor;
  TwRowIndexFunc get_index;
  GtkWidget *list, *scroller;
  GtkEventController *source, *target; /* held */

  /* During a drag. */
  GdkPaintable *picture;
  int grip; /* how far down the row it is held */
  guint tick;
  gboolean is_over;
  double y, seconds_held;
  gint64 last_frame;
} RowDrag;

/* The row nearest to a height in a widget, or NULL if none shows. */
static GtkWidget *
find_row (RowDrag *self, GtkWidget *in, double y, graphene_rect_t *box)
{
  GtkWidget *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (GtkWidget *row = gtk_widget_get_first_child (self->list); row; row = gtk_widget_get_next_sibling (row)) {
    graphene_rect_t bounds;
    double distance;

    if (!gtk_widget_get_mapped (row) || !gtk_widget_compute_bounds (row, in, &bounds))
      continue;
    distance = fmax (bounds.origin.y - y, y - bounds.origin.y - bounds.size.height);
    if (distance < least) {
      least = distance;
      nearest = row;
      *box = bounds;
    }
  }
  return nearest;
}

static GtkWidget *
find_target (RowDrag *self)
{
  return self->is_over ? find_row (self, self->scroller, self->y, &(graphene_rect_t){ 0 }) : NULL;
}

static void
mark_target (RowDrag *self)
{
  GtkWidget *target = find_target (self);

  for (GtkWidget *row = gtk_widget_get_first_child (self->list); row; row = gtk_widget_get_next_sibling (row))
    tw_widget_set_class (row, "drop-here", row == target);
}

static gboolean
on_tick (GtkWidget *scroller, GdkFrameClock *clock, gpointer user_data)
{
  RowDrag *self = user_data;
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  double height = gtk_widget_get_height (scroller), edge = fmin (EDGE, height / 4);
  double depth = self->is_over ? (self->y - CLAMP (self->y, edge, height - edge)) / edge : 0;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = self->last_frame ? (double) (now - self->last_frame) / G_USEC_PER_SEC : 0, speed;

  self->last_frame = now;
  self->seconds_held = depth != 0 ? fmin (self->seconds_held + seconds, SECONDS_TO_TOP_SPEED) : 0;
  speed = FIRST_SPEED + (TOP_SPEED - FIRST_SPEED) * pow (self->seconds_held / SECONDS_TO_TOP_SPEED, 2);
  mark_target (self);
  if (depth != 0)
    gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + round (depth * speed * seconds));
  return G_SOURCE_CONTINUE;
}

static GdkContentProvider *
on_prepare (RowDrag *self, G_GNUC_UNUSED double x, double y, GtkGesture *source)
{
  graphene_rect_t box;
  GtkWidget *row = find_row (self, self->list, y, &box);
  g_autoptr (GdkPaintable) live = NULL;

  if (!row || y < box.origin.y || y > box.origin.y + box.size.height || self->get_index (self->editor, row) < 0)
    return NULL;
  tw_maps_show (self->editor, self->get_index (self->editor, row));
  gtk_gesture_set_state (source, GTK_EVENT_SEQUENCE_CLAIMED);
  live = gtk_widget_paintable_new (row);
  g_clear_object (&self->picture);
  self->picture = gdk_paintable_get_current_image (live);
  self->grip = (int) (y - box.origin.y);
  return gdk_content_provider_new_typed (GTK_TYPE_SCROLLED_WINDOW, self->scroller);
}

static void
stop (RowDrag *self)
{
  if (self->tick)
    gtk_widget_remove_tick_callback (self->scroller, self->tick);
  self->tick = 0;
  self->is_over = FALSE;
  mark_target (self);
}

static void
on_begin (RowDrag *self, GdkDrag *drag)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_PICTURE, "paintable", self->picture, "can-shrink", FALSE, NULL);

  gtk_widget_add_css_class (icon, "dragged-row");
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), icon);
  /* Beside the pointer, so that the row under it shows. */
  gdk_drag_set_hotspot (drag, -EDGE / 2, self->grip);
  stop (self);
  self->last_frame = 0;
  self->seconds_held = 0;
  self->tick = gtk_widget_add_tick_callback (self->scroller, on_tick, self, NULL);
}

/* Without a tick, the row is from another list. */
static GdkDragAction
on_motion (RowDrag *self, G_GNUC_UNUSED double x, double y)
{
  self->is_over = self->tick != 0;
  self->y = y;
  return self->is_over ? GDK_ACTION_MOVE : 0;
}

static void
on_leave (RowDrag *self)
{
  self->is_over = FALSE;
}

static gboolean
on_drop (RowDrag *self, G_GNUC_UNUSED const GValue *value, double x, double y)
{
  GtkWidget *target = on_motion (self, x, y) ? find_target (self) : NULL;

  stop (self);
  if (target && self->get_index (self->editor, target) >= 0)
    tw_maps_move (self->editor, self->get_index (self->editor, target));
  return target != NULL;
}

/* A list view has a way of its own to scroll under a drag, which goes on after the drop. */
static void
remove_own_scrolling (GtkWidget *list)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (list);

  for (guint i = g_list_model_get_n_items (controllers); i-- > 0;) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_DROP_CONTROLLER_MOTION (controller))
      gtk_widget_remove_controller (list, GTK_EVENT_CONTROLLER (controller));
  }
}

/* A drag may outlast its window. */
static void
on_destroy (RowDrag *self)
{
  g_signal_handlers_disconnect_by_data (self->source, self);
  g_signal_handlers_disconnect_by_data (self->target, self);
  g_object_unref (self->source);
  g_object_unref (self->target);
  g_clear_object (&self->picture);
  g_free (self);
}

void
tw_row_drag_attach (GtkWidget *list, TwEditor *editor, TwRowIndexFunc get_index)
{
  RowDrag *self = g_new (RowDrag, 1);
  gpointer source, target;

  *self = (RowDrag){ .editor = editor,
                     .get_index = get_index,
                     .list = list,
                     .scroller = gtk_widget_get_ancestor (list, GTK_TYPE_SCROLLED_WINDOW) };
  remove_own_scrolling (list);
  source = tw_add_controller (list, g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, "propagation-phase",
                                                  GTK_PHASE_CAPTURE, NULL));
  target = tw_add_controller (self->scroller, gtk_drop_target_new (GTK_TYPE_SCROLLED_WINDOW, GDK_ACTION_MOVE));
  self->source = g_object_ref (source);
  self->target = g_object_ref (target);
  g_signal_connect_swapped (self->scroller, "destroy", G_CALLBACK (on_destroy), self);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_prepare), self);
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (stop), self);
  g_signal_connect_swapped (target, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
}
