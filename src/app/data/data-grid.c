#include "app/data/data-grid.h"

#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

/* A column's width follows its first rows, within these many letters. */
#define MEASURED_ROWS 200
#define FEWEST_LETTERS 7
#define MOST_LETTERS 36

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static void scrollable_init (GtkScrollableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TwDataGrid, tw_data_grid, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, scrollable_init))

static guint said_signal;

gboolean
tw_column_has_list (const TwColumn *column)
{
  return column && column->type >= TW_COLUMN_CHOICE;
}

char *
tw_column_summarise (const TwColumn *column)
{
  if (column->type == TW_COLUMN_ROW)
    /* Translators: under a column's heading; %s is a table. */
    return g_strdup_printf (C_ ("table", "From %s"), column->table);
  if (tw_column_is_numeric (column) && column->min && column->max)
    /* Translators: a range of numbers. */
    return g_strdup_printf (_ ("%s to %s"), column->min, column->max);
  if (tw_column_is_numeric (column) && column->min)
    return g_strdup_printf (_ ("%s or more"), column->min);
  return g_strdup (tw_column_type_describe (column->type));
}

const char *
tw_column_show_value (const TwColumn *column, const TwPicture *picture, const char *value)
{
  if (column && column->type == TW_COLUMN_BOOL && tw_column_check (column, value, NULL))
    return *value == 't' ? _ ("Yes") : _ ("No");
  return picture ? _ ("Own picture") : value;
}

static int
get_scroll (const TwDataGrid *self, GtkOrientation way)
{
  return self->scrolls[way] ? (int) gtk_adjustment_get_value (self->scrolls[way]) : 0;
}

TwRect
tw_data_grid_get_box (const TwDataGrid *self, TwPoint cell)
{
  TwRect box = { 0, 0, self->edges[0], self->heading_height };

  if (cell.x >= 0) {
    box.x = self->edges[cell.x] - (cell.x ? get_scroll (self, GTK_ORIENTATION_HORIZONTAL) : 0);
    box.width = self->edges[cell.x + 1] - self->edges[cell.x];
  }
  if (cell.y >= 0) {
    box.y = self->heading_height + cell.y * self->line_height - get_scroll (self, GTK_ORIENTATION_VERTICAL);
    box.height = self->line_height;
  }
  return box;
}

TwPoint
tw_data_grid_find_cell (const TwDataGrid *self, double x, double y)
{
  TwPoint cell = { TW_MARGIN_CELL, TW_MARGIN_CELL };

  if (x >= self->edges[1])
    x += get_scroll (self, GTK_ORIENTATION_HORIZONTAL);
  while (cell.x < self->bounds.width && x >= self->edges[cell.x + 1])
    cell.x++;
  if (y >= self->heading_height)
    cell.y = ((int) y - self->heading_height + get_scroll (self, GTK_ORIENTATION_VERTICAL)) / self->line_height;
  return cell;
}

static void
count_letters (const TwTable *table, glong letters[TW_MAX_COLUMNS + 1])
{
  int n_columns = (int) table->columns->len;
  TwCells cells;

  for (int i = 0; i < MIN ((int) table->rows->len, MEASURED_ROWS); i++) {
    const TwRow *row = tw_table_get_row (table, i);

    tw_row_get_all (row, &cells, n_columns);
    letters[0] = MAX (letters[0], g_utf8_strlen (row->name, -1) + 1);
    for (int x = 1; x <= n_columns; x++)
      if (cells.of[x - 1] && tw_table_get_column (table, x - 1)->type != TW_COLUMN_PICTURE)
        letters[x] = MAX (letters[x], g_utf8_strlen (cells.of[x - 1], -1));
  }
  for (int x = 1; x <= n_columns; x++) {
    const TwColumn *column = tw_table_get_column (table, x - 1);
    g_autofree char *summary = tw_column_summarise (column);

    letters[x] = MAX (letters[x] + (tw_column_has_list (column) ? 2 : 0), g_utf8_strlen (column->name, -1) + 1);
    letters[x] = MAX (letters[x], column->type == TW_COLUMN_PICTURE ? 17
                                  : column->type == TW_COLUMN_TEXT  ? 2L * FEWEST_LETTERS
                                                                    : g_utf8_strlen (summary, -1));
  }
}

static void
lay_out (TwDataGrid *self)
{
  const TwTable *table = tw_data_editor_get_table (self->editor);
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (GTK_WIDGET (self), "0");
  glong letters[TW_MAX_COLUMNS + 1] = { 2L * FEWEST_LETTERS };
  int width, height;

  pango_layout_get_pixel_size (digit, &width, &height);
  self->bounds = tw_data_editor_get_bounds (self->editor);
  self->line_height = MAX (TW_CELL_PICTURE + 4, height + TW_CELL_PADDING);
  self->heading_height = 2 * height + TW_CELL_PADDING;
  self->edges[0] = (table && table->rows->len > 999 ? 6 : 3) * width + 2 * TW_CELL_PADDING;
  if (table)
    count_letters (table, letters);
  for (int x = 0; x < self->bounds.width; x++)
    self->edges[x + 1] =
      self->edges[x] + (int) CLAMP (letters[x], FEWEST_LETTERS, x ? MOST_LETTERS : MOST_LETTERS * 2 / 3) * (width - 1) +
      2 * TW_CELL_PADDING;
}

static void
on_scrolled (TwDataGrid *self)
{
  if (self->is_editing)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
configure (TwDataGrid *self, GtkOrientation way, int extent, int page, int from, int to)
{
  GtkAdjustment *scroll = self->scrolls[way];

  if (!scroll)
    return;
  page = MAX (page, 1);
  g_signal_handlers_block_by_func (scroll, on_scrolled, self);
  gtk_adjustment_configure (scroll, gtk_adjustment_get_value (scroll), 0, MAX (extent, page), self->line_height, page,
                            page);
  if (self->must_reveal && from >= 0)
    gtk_adjustment_clamp_page (scroll, from, to);
  g_signal_handlers_unblock_by_func (scroll, on_scrolled, self);
}

static void
size_allocate (GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
  TwDataGrid *self = TW_DATA_GRID (widget);
  TwPoint at = tw_data_editor_get_cursor (self->editor);
  int fixed;

  lay_out (self);
  fixed = self->edges[1];
  configure (self, GTK_ORIENTATION_HORIZONTAL, self->edges[self->bounds.width] - fixed, width - fixed,
             self->edges[at.x] - fixed, self->edges[at.x + 1] - fixed);
  configure (self, GTK_ORIENTATION_VERTICAL, self->bounds.height * self->line_height, height - self->heading_height,
             at.y * self->line_height, (at.y + 1) * self->line_height);
  self->must_reveal = FALSE;
  if (self->is_editing) {
    TwRect box = tw_data_grid_get_box (self, at);
    GtkRequisition least;

    gtk_widget_get_preferred_size (self->entry, &least, NULL);
    gtk_widget_size_allocate (
      self->entry,
      &(GtkAllocation){ box.x - 1, box.y - 1, MAX (box.width + 1, least.width), MAX (box.height + 1, least.height) },
      -1);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

void
tw_data_grid_reveal_cursor (TwDataGrid *self)
{
  self->must_reveal = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tw_data_grid_say (TwDataGrid *self, const char *text)
{
  g_signal_emit (self, said_signal, 0, text);
}

static const char *
show_cell (TwDataGrid *self, TwPoint at)
{
  const TwRow *row = tw_data_editor_get_row (self->editor, at.y);

  return tw_column_show_value (tw_data_editor_get_column (self->editor, at.x),
                               at.x ? tw_table_get_picture (tw_data_editor_get_table (self->editor), row, at.x - 1)
                                    : NULL,
                               tw_data_editor_get_text (self->editor, at));
}

/* The cursor's cell in words, such as "Skeleton, hp: 12". */
static char *
describe_cursor (TwDataGrid *self)
{
  TwPoint at = tw_data_editor_get_cursor (self->editor);
  const TwRow *row = tw_data_editor_get_row (self->editor, at.y);
  const TwColumn *column = tw_data_editor_get_column (self->editor, at.x);
  const char *value = row ? show_cell (self, at) : "";

  /* Translators: a row, a column and a value. */
  return g_strdup_printf (_ ("%s, %s: %s"), row ? row->name : _ ("New row"), column ? column->name : _ ("Name"),
                          *value ? value : _ ("empty"));
}

/* A screen reader speaks the new name of what has the keyboard. */
static void
on_changed (TwDataGrid *self)
{
  const TwTable *table = tw_data_editor_get_table (self->editor);
  TwPoint cursor = tw_data_editor_get_cursor (self->editor);
  g_autofree char *name = describe_cursor (self);
  guint id = table ? table->part.id : 0;

  lay_out (self);
  tw_data_grid_check_editing (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, table ? table->name : "", -1);
  if (self->scrolls[GTK_ORIENTATION_HORIZONTAL] &&
      (id != self->revealed_table || (cursor.x == 0 && self->revealed.x > 0)))
    gtk_adjustment_set_value (self->scrolls[GTK_ORIENTATION_HORIZONTAL], 0);
  self->must_reveal |= cursor.x != self->revealed.x || cursor.y != self->revealed.y || id != self->revealed_table;
  self->revealed = cursor;
  self->revealed_table = id;
  /* The scroll bars can follow only while the scrolled window is being laid out too. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  TwDataGrid *self = TW_DATA_GRID (widget);
  TwPoint at = tw_data_grid_find_cell (self, x, y);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  TwRect box;

  if (by_keyboard || self->is_editing || at.x < 0 || at.x >= self->bounds.width || at.y >= self->bounds.height - 1)
    return FALSE;
  box = tw_data_grid_get_box (self, at);
  if (at.y < 0)
    text = at.x ? g_strdup (_ ("Double-click to change the column")) : NULL;
  else if (!tw_data_editor_check_cell (self->editor, at, &error))
    text = tw_make_sentence (error->message);
  else if (g_utf8_strlen (show_cell (self, at), -1) * TW_CELL_PADDING > box.width)
    text = g_strdup (show_cell (self, at));
  gtk_tooltip_set_text (tooltip, text);
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ box.x, box.y, box.width, box.height });
  return text != NULL;
}

static void
set_property (GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
  TwDataGrid *self = TW_DATA_GRID (object);
  GtkAdjustment *scroll = id <= PROP_VADJUSTMENT ? g_value_get_object (value) : NULL;

  if (id <= PROP_VADJUSTMENT && g_set_object (&self->scrolls[id - PROP_HADJUSTMENT], scroll) && scroll)
    tw_connect (scroll, "value-changed", on_scrolled, self);
}

static void
get_property (GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, TW_DATA_GRID (object)->scrolls[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static gboolean
get_border (GtkScrollable *scrollable, GtkBorder *border)
{
  const TwDataGrid *self = TW_DATA_GRID (scrollable);

  *border = (GtkBorder){ .left = (gint16) self->edges[1], .top = (gint16) self->heading_height };
  return TRUE;
}

static void
scrollable_init (GtkScrollableInterface *iface)
{
  iface->get_border = get_border;
}

static void
dispose (GObject *object)
{
  TwDataGrid *self = TW_DATA_GRID (object);
  GtkWidget *child;

  self->is_editing = FALSE;
  if (self->editor)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (tw_data_grid_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  TwDataGrid *self = TW_DATA_GRID (object);

  g_clear_object (&self->scrolls[0]);
  g_clear_object (&self->scrolls[1]);
  g_object_unref (self->menu);
  g_object_unref (self->editor);
  g_hash_table_unref (self->textures);

  G_OBJECT_CLASS (tw_data_grid_parent_class)->finalize (object);
}

static void
tw_data_grid_class_init (TwDataGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = set_property;
  object_class->get_property = get_property;
  object_class->dispose = dispose;
  object_class->finalize = finalize;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = tw_data_grid_draw;
  widget_class->query_tooltip = query_tooltip;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "datagrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  said_signal =
    g_signal_new ("said", TW_TYPE_DATA_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tw_data_grid_init (TwDataGrid *self)
{
  self->tab_start = -1;
  self->textures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

TwDataGrid *
tw_data_grid_new (TwDataEditor *editor, GMenuModel *menu)
{
  TwDataGrid *self =
    g_object_new (TW_TYPE_DATA_GRID, "focusable", TRUE, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  self->editor = g_object_ref (editor);
  self->menu = g_object_ref (menu);
  tw_data_grid_set_up_entry (self);
  tw_data_grid_take_input (self);
  tw_connect (editor, "changed", on_changed, self);
  tw_connect (self, "notify::has-focus", gtk_widget_queue_draw, self);
  tw_watch_theme (self, G_CALLBACK (gtk_widget_queue_draw));
  on_changed (self);
  return self;
}
