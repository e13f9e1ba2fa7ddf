#include "app/shell/part-list.h"

#include "app/shell/workspace.h"
#include "app/widgets/row-drag.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define THUMBNAIL_SIZE 48
#define COMPACT_THUMBNAIL_SIZE 28
#define ROW_HEIGHT 62
/* Rows shrink to a line each in a list that would otherwise show fewer than this, and not all. */
#define FEWEST_ROWS 5

struct _TwPartListView {
  AdwBin parent_instance;

  GtkListBox *list;
  GtkScrolledWindow *scroller;

  const TwPartListKind *kind;
  TwEditor *editor;
  GMenuModel *row_menu;
  gboolean updating, compact, reshaped;
  guint scroll_tick, drawing;
};

G_DEFINE_FINAL_TYPE (TwPartListView, tw_part_list_view, ADW_TYPE_BIN)

static TwPartListView *
get_view (gpointer controller)
{
  return TW_PART_LIST_VIEW (
    gtk_widget_get_ancestor (gtk_event_controller_get_widget (controller), TW_TYPE_PART_LIST_VIEW));
}

static GtkListBoxRow *
get_row (gpointer controller)
{
  return GTK_LIST_BOX_ROW (gtk_event_controller_get_widget (controller));
}

static const TwAdventure *
get_adventure (TwPartListView *self)
{
  return tw_editor_get_adventure (self->editor);
}

static const GPtrArray *
get_parts (TwPartListView *self)
{
  return G_STRUCT_MEMBER (GPtrArray *, get_adventure (self), self->kind->list);
}

static void
show_row (TwPartListView *self, GtkListBoxRow *row)
{
  if (row && !self->updating)
    tw_editor_go_to (self->editor, &(TwPlace){ .page = TW_EDITOR_GET_CLASS (self->editor)->page,
                                               .index = gtk_list_box_row_get_index (row),
                                               .tile = TW_NO_TILE });
}

static gboolean
pick_up (gpointer self, GtkWidget *row)
{
  show_row (self, GTK_LIST_BOX_ROW (row));
  return TRUE;
}

static void
put_down (gpointer view, GtkWidget *row)
{
  TwPartListView *self = view;

  self->kind->move (self->editor, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
}

static const TwRowDragClass row_drag = { pick_up, put_down };

static void
on_row_pressed (GtkGestureSingle *click, int n_presses, double x, double y)
{
  TwPartListView *self = get_view (click);

  if (gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY) {
    show_row (self, get_row (click));
    tw_show_context_menu (gtk_widget_get_parent (GTK_WIDGET (self)), self->row_menu, GTK_WIDGET (get_row (click)), x,
                          y);
  } else if (n_presses == 2) {
    gtk_widget_activate_action (GTK_WIDGET (self), self->kind->rename_action, NULL);
  }
}

static void
shape_row (TwPartListView *self, GObject *row)
{
  GtkWidget *name = g_object_get_data (row, "name");

  gtk_image_set_pixel_size (g_object_get_data (row, "thumbnail"),
                            self->compact ? COMPACT_THUMBNAIL_SIZE : THUMBNAIL_SIZE);
  gtk_label_set_wrap (GTK_LABEL (name), !self->compact);
  gtk_widget_set_visible (g_object_get_data (row, "detail"), !self->compact);
  g_object_set (name, "lines", self->compact ? -1 : 2, "single-line-mode", self->compact, NULL);
}

static GtkListBoxRow *
add_row (TwPartListView *self)
{
  static const char *const parts[] = { "thumbnail", "name", "detail" };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/widgets/part-row.ui"));
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  gpointer click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    g_object_set_data (G_OBJECT (row), parts[i], gtk_builder_get_object (builder, parts[i]));
  shape_row (self, G_OBJECT (row));
  g_signal_connect (click, "pressed", G_CALLBACK (on_row_pressed), NULL);
  gtk_widget_add_controller (row, click);
  gtk_list_box_append (self->list, row);
  return GTK_LIST_BOX_ROW (row);
}

static void
update_row (TwPartListView *self, GObject *row, const TwAdventure *adventure, int index)
{
  /* Rows keep their places, so the stamp says it all. */
  gpointer stamp = GUINT_TO_POINTER (((const TwPart *) get_parts (self)->pdata[index])->stamp);
  g_autofree char *detail = NULL;
  g_autofree char *tooltip = NULL;
  const char *name;

  if (g_object_get_data (row, "tw-stamp") == stamp)
    return;
  g_object_set_data (row, "tw-stamp", stamp);
  name = self->kind->describe (adventure, index, &detail);

  tw_label_update (g_object_get_data (row, "name"), name);
  tw_label_update (g_object_get_data (row, "detail"), detail);
  tooltip = g_strjoin ("\n", name, detail, NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), tooltip);
  tw_widget_set_name (GTK_WIDGET (row), name);
}

/* Waits for the frame in which a new row has its place. */
static gboolean
scroll_to_selection (GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED gpointer user_data)
{
  TwPartListView *self = TW_PART_LIST_VIEW (widget);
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
queue_scroll (TwPartListView *self)
{
  if (!self->scroll_tick)
    self->scroll_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selection, NULL, NULL);
}

/* Whether the rows changed shape. */
static gboolean
fit_rows (TwPartListView *self)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  gboolean compact = height > 0 && height < MIN (FEWEST_ROWS, (int) get_parts (self)->len) * ROW_HEIGHT;
  GtkListBoxRow *row;

  if (compact == self->compact)
    return FALSE;
  self->compact = compact;
  self->reshaped = TRUE;
  tw_widget_set_class (GTK_WIDGET (self->list), "compact", compact);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)); i++)
    shape_row (self, G_OBJECT (row));
  return TRUE;
}

/* One at a time, so that input gets in between. */
static gboolean
draw_a_thumbnail (gpointer view)
{
  TwPartListView *self = view;
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  double top = gtk_adjustment_get_value (scroll), bottom = top + gtk_adjustment_get_page_size (scroll);
  gboolean may_draw =
    !tw_document_is_busy (tw_editor_get_document (self->editor)) && gtk_widget_get_mapped (view) && !fit_rows (self);
  GtkListBoxRow *row;

  for (int i = 0; may_draw && (row = gtk_list_box_get_row_at_index (self->list, i)); i++) {
    GtkImage *image = g_object_get_data (G_OBJECT (row), "thumbnail");
    GdkPaintable *before = gtk_image_get_paintable (image);
    graphene_rect_t box;

    if (!gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &box) || box.origin.y > bottom)
      break;
    if (gtk_widget_get_height (GTK_WIDGET (row)) == 0 || box.origin.y + box.size.height < top)
      continue;
    self->kind->draw (get_adventure (self), i, image);
    if (gtk_image_get_paintable (image) != before)
      return G_SOURCE_CONTINUE;
  }
  self->drawing = 0;
  return G_SOURCE_REMOVE;
}

static void
queue_thumbnails (TwPartListView *self)
{
  if (!self->drawing)
    self->drawing = g_idle_add (draw_a_thumbnail, self);
}

/* A new row has no place until the list has been laid out. */
static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TwPartListView *self = TW_PART_LIST_VIEW (widget);

  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
  queue_thumbnails (self);
  if (self->reshaped)
    queue_scroll (self);
  self->reshaped = FALSE;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int across, int *least, int *natural, int *least_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, across, least, natural, least_baseline,
                      natural_baseline);
}

static void
update (TwPartListView *self)
{
  TwDocument *document = tw_editor_get_document (self->editor);
  const TwAdventure *adventure = tw_document_get (document);
  int count = (int) get_parts (self)->len;
  GtkListBoxRow *row;

  /* Thumbnails wait for the end of a stroke. */
  if (tw_document_is_busy (document) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->updating = TRUE;
  fit_rows (self);
  while ((row = gtk_list_box_get_row_at_index (self->list, count)))
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (int i = 0; i < count; i++) {
    row = gtk_list_box_get_row_at_index (self->list, i);
    update_row (self, G_OBJECT (row ? row : add_row (self)), adventure, i);
  }
  row = count ? gtk_list_box_get_row_at_index (self->list, tw_editor_get_place (self->editor).index) : NULL;
  if (row != gtk_list_box_get_selected_row (self->list)) {
    gtk_list_box_select_row (self->list, row);
    queue_scroll (self);
  }
  self->updating = FALSE;
  queue_thumbnails (self);
}

static void
finalize (GObject *object)
{
  g_clear_handle_id (&TW_PART_LIST_VIEW (object)->drawing, g_source_remove);
  g_object_unref (TW_PART_LIST_VIEW (object)->editor);
  g_object_unref (TW_PART_LIST_VIEW (object)->row_menu);

  G_OBJECT_CLASS (tw_part_list_view_parent_class)->finalize (object);
}

static void
tw_part_list_view_class_init (TwPartListViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WIDGET_CLASS (klass)->measure = measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = size_allocate;
}

static void
tw_part_list_view_init (TwPartListView *self)
{
  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "child", self->list, NULL);
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "value-changed",
                           G_CALLBACK (queue_thumbnails), self, G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "navigation-sidebar");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));
  tw_row_drag_attach (GTK_WIDGET (self->list), &row_drag, self);
  g_signal_connect_object (self->list, "row-selected", G_CALLBACK (show_row), self, G_CONNECT_SWAPPED);
  g_signal_connect (self->list, "row-activated", G_CALLBACK (tw_workspace_focus_canvas), NULL);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
tw_part_list_view_new (const TwPartListKind *kind, TwEditor *editor, GMenuModel *row_menu)
{
  TwPartListView *self = g_object_new (TW_TYPE_PART_LIST_VIEW, NULL);

  self->kind = kind;
  self->editor = g_object_ref (editor);
  self->row_menu = g_object_ref (row_menu);
  tw_widget_set_name (GTK_WIDGET (self->list), _ (kind->name));
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  tw_watch_theme (self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
