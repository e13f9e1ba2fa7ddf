#include "app/events/event-rows.h"

#include "app/events/event-widgets.h"
#include "app/widgets/widgets.h"

#include <glib/gi18n.h>

#define ROW_HEIGHT 48
/* Rows filled beyond each end of the view. */
#define MARGIN 2

/* Each is the id of a label in a row. */
static const char *const columns[TW_N_COLUMNS] = { "id", "name", "words", "uses" };

typedef struct {
  int id, uses;
  guint badge;
  char *cells[TW_N_COLUMNS], *summary;

  /* NULL until the row first comes near the view. */
  GtkImage *symbol;
  GtkLabel *labels[TW_N_COLUMNS];
} Row;

static Row *
get_row (gpointer widget)
{
  return g_object_get_data (widget, "tw-row");
}

int
tw_event_row_get_id (GtkListBoxRow *row)
{
  return get_row (row)->id;
}

static void
row_free (gpointer data)
{
  Row *self = data;

  for (TwEventColumn column = 0; column < TW_N_COLUMNS; column++)
    g_free (self->cells[column]);
  g_free (self->summary);
  g_free (self);
}

static void
fill_row (GtkListBoxRow *widget)
{
  Row *self = get_row (widget);

  if (!self->symbol) {
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TW_RESOURCE ("ui/events/event-row.ui"));

    for (TwEventColumn column = 0; column < TW_N_COLUMNS; column++)
      self->labels[column] = GTK_LABEL (gtk_builder_get_object (builder, columns[column]));
    self->symbol = GTK_IMAGE (gtk_builder_get_object (builder, "symbol"));
    gtk_list_box_row_set_child (widget, GTK_WIDGET (gtk_builder_get_object (builder, "cells")));
  }
  for (TwEventColumn column = 0; column < TW_N_COLUMNS; column++)
    tw_label_update (self->labels[column], self->cells[column]);
  tw_widget_set_class (GTK_WIDGET (self->labels[TW_COLUMN_USES]), "dim-label", !self->uses);
  tw_badge_image_show (self->symbol, self->badge);
}

/* Before the first layout the view has no height, but it cannot be taller than the window. */
static void
fill_view (GtkWidget *list)
{
  int top = (int) gtk_adjustment_get_value (gtk_list_box_get_adjustment (GTK_LIST_BOX (list)));
  GtkListBoxRow *row = top > 0 ? gtk_list_box_get_row_at_y (GTK_LIST_BOX (list), top) : NULL;
  int first = row ? gtk_list_box_row_get_index (row) : top / ROW_HEIGHT;
  int end = first + gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (list))) / ROW_HEIGHT + MARGIN;

  for (int i = MAX (0, first - MARGIN); i < end && (row = gtk_list_box_get_row_at_index (GTK_LIST_BOX (list), i)); i++)
    fill_row (row);
}

static gboolean
on_tick (GtkWidget *list, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED gpointer user_data)
{
  fill_view (list);
  return G_SOURCE_REMOVE;
}

/* The view also moves during a layout, when no widget may be added. */
static void
on_view_moved (GtkWidget *list)
{
  gtk_widget_add_tick_callback (list, on_tick, NULL, NULL);
}

void
tw_event_rows_set_up (GtkListBox *list)
{
  GtkAdjustment *scroll = gtk_list_box_get_adjustment (list);

  g_signal_connect_object (scroll, "value-changed", G_CALLBACK (on_view_moved), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (scroll, "changed", G_CALLBACK (on_view_moved), list, G_CONNECT_SWAPPED);
}

/* Setting a tooltip asks the display where the pointer is, which is slow for every row of a sort. */
static gboolean
show_tooltip (GtkWidget *row, G_GNUC_UNUSED int x, G_GNUC_UNUSED int y, G_GNUC_UNUSED gboolean by_keyboard,
              GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, get_row (row)->summary);
  return TRUE;
}

static GtkListBoxRow *
add_row (GtkListBox *list)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "height-request", ROW_HEIGHT, "has-tooltip", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (row), "tw-row", g_new0 (Row, 1), row_free);
  g_signal_connect (row, "query-tooltip", G_CALLBACK (show_tooltip), NULL);
  gtk_list_box_append (list, row);
  return GTK_LIST_BOX_ROW (row);
}

static void
set_row (GtkListBoxRow *widget, const TwEventRow *row)
{
  Row *self = get_row (widget);
  g_autofree char *id = g_strdup_printf ("%d", row->event->id);
  g_autofree char *uses = g_strdup_printf ("%d", row->uses);
  /* Translators: an event's id, its name, what it does, and how many tiles use it. */
  g_autofree char *summary = g_strdup_printf (ngettext ("%s · %s · %s · %d tile", "%s · %s · %s · %d tiles", row->uses),
                                              id, row->title, row->words, row->uses);
  const char *cells[TW_N_COLUMNS] = { id, row->title, row->words, uses };

  self->id = row->event->id;
  self->uses = row->uses;
  self->badge = tw_event_get_symbol (row->event, row->floor);
  for (TwEventColumn column = 0; column < TW_N_COLUMNS; column++)
    tw_set_string (&self->cells[column], cells[column]);
  /* A label's limit of lines holds for each paragraph. */
  g_strdelimit (self->cells[TW_COLUMN_NAME], "\r\n", ' ');
  if (g_strcmp0 (summary, self->summary) != 0) {
    tw_set_string (&self->summary, summary);
    tw_widget_set_name (GTK_WIDGET (widget), summary);
  }
}

void
tw_event_rows_show (GtkListBox *list, const GArray *rows)
{
  GtkListBoxRow *row;

  for (int i = 0; i < (int) rows->len; i++) {
    row = gtk_list_box_get_row_at_index (list, i);
    set_row (row ? row : add_row (list), &g_array_index (rows, TwEventRow, i));
  }
  while ((row = gtk_list_box_get_row_at_index (list, (int) rows->len)))
    gtk_list_box_remove (list, GTK_WIDGET (row));
  fill_view (GTK_WIDGET (list));
}
