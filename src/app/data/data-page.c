#include "app/data/data-page.h"

#include "app/data/data-grid.h"
#include "app/texts/text-view.h"
#include "app/widgets/key-bindings.h"
#include "app/widgets/panel.h"
#include "app/widgets/widgets.h"
#include "edit/data/uses.h"
#include "model/data/figures.h"
#include "render/core/art.h"

#include <glib/gi18n.h>

#define MOST_LISTED_USES 100

typedef struct {
  TwPanel panel;

  GtkListBox *tables, *text_row, *uses;
  GtkStack *views; /* each thing that the list at the side can show is a page of it */
  GtkWidget *search, *first_choice;
  GtkImage *monster, *item, *character;
  GtkLabel *title, *status, *count;
  GtkMenuButton *add_button, *menu_button, *uses_button;
  GtkPopover *uses_popover;
  GtkScrolledWindow *scroller;
  GMenuModel *cell_menu;

  TwDataEditor *editor;
  TwDataGrid *grid;
  GtkWidget *text; /* once it has been shown */

  /* What the status line was last told stays until one of these changes. */
  guint64 said_revision;
  TwPoint said_cursor;
  int said_table;
} TwDataPage;

TW_DEFINE_PANEL (TwDataPage, tw_data_page, "data/data-page.ui", TW_CHILD (tables), TW_CHILD (text_row), TW_CHILD (uses),
                 TW_CHILD (views), TW_CHILD (search), TW_CHILD (first_choice), TW_CHILD (monster), TW_CHILD (item),
                 TW_CHILD (character), TW_CHILD (title), TW_CHILD (status), TW_CHILD (count), TW_CHILD (add_button),
                 TW_CHILD (menu_button), TW_CHILD (uses_button), TW_CHILD (uses_popover), TW_CHILD (scroller),
                 TW_CHILD (cell_menu))

static TwDataPage *
get_page (TwWindow *window)
{
  return (TwDataPage *) tw_window_get_page_widget (window, TW_PAGE_DATA);
}

static void
focus_view (TwDataPage *self)
{
  if (tw_data_editor_shows_text (self->editor) && self->text)
    tw_text_view_find (self->text);
  else
    gtk_widget_grab_focus (tw_data_editor_get_table (self->editor) ? GTK_WIDGET (self->grid) : self->first_choice);
}

void
tw_data_page_focus (TwWindow *window)
{
  focus_view (get_page (window));
}

void
tw_data_page_focus_search (TwWindow *window, G_GNUC_UNUSED const char *target)
{
  if (tw_data_editor_shows_text (get_page (window)->editor))
    tw_data_page_focus (window);
  else
    gtk_widget_grab_focus (get_page (window)->search);
}

void
tw_data_page_open_menu (TwWindow *window, const char *name)
{
  TwDataPage *self = get_page (window);
  GtkMenuButton *button = g_str_equal (name, "add")    ? self->add_button
                          : g_str_equal (name, "uses") ? self->uses_button
                                                       : self->menu_button;

  if (gtk_widget_get_mapped (GTK_WIDGET (button)) && gtk_widget_get_sensitive (GTK_WIDGET (button)))
    gtk_menu_button_popup (button);
}

void
tw_data_page_edit_cell (TwWindow *window)
{
  tw_data_grid_edit (get_page (window)->grid, NULL);
}

static void
set_status (TwDataPage *self, const char *text, gboolean is_fault)
{
  tw_label_update (self->status, text);
  tw_widget_set_class (GTK_WIDGET (self->status), "error", is_fault);
  tw_widget_set_class (GTK_WIDGET (self->status), "dim-label", !is_fault);
}

static guint64
get_revision (TwDataPage *self)
{
  return tw_document_get_revision (tw_data_editor_get_document (self->editor));
}

/* Empty text brings back the hint. */
static void
say (TwDataPage *self, const char *text, gboolean is_fault)
{
  self->said_revision = get_revision (self);
  self->said_cursor = tw_data_editor_get_cursor (self->editor);
  self->said_table = *text ? tw_data_editor_get_index (self->editor) : -1;
  set_status (self, text, is_fault);
  tw_panel_refresh (&self->panel);
}

static void
flash (TwWindow *window, const char *text)
{
  if (tw_data_editor_shows_text (get_page (window)->editor))
    tw_window_toast (window, text);
  else
    say (get_page (window), text, FALSE);
}

static void
on_said (TwDataPage *self, const char *text)
{
  say (self, text, TRUE);
}

static GtkWidget *
make_table_row (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
}

static void
show_tables (TwDataPage *self)
{
  const TwAdventure *adventure = tw_data_editor_get_adventure (self->editor);

  tw_list_box_truncate (self->tables, (int) adventure->tables->len);
  for (int i = 0; i < (int) adventure->tables->len; i++) {
    const TwTable *table = tw_adventure_get_table (adventure, i);
    g_autofree char *count = g_strdup_printf ("%u", table->rows->len);
    GtkListBoxRow *row;

    if (!gtk_list_box_get_row_at_index (self->tables, i))
      gtk_list_box_append (self->tables, make_table_row ());
    row = gtk_list_box_get_row_at_index (self->tables, i);
    tw_label_update (GTK_LABEL (gtk_widget_get_first_child (gtk_list_box_row_get_child (row))), table->name);
    tw_label_update (GTK_LABEL (gtk_widget_get_last_child (gtk_list_box_row_get_child (row))), count);
    tw_widget_set_name (GTK_WIDGET (row), table->name);
  }
  gtk_list_box_select_row (self->tables,
                           gtk_list_box_get_row_at_index (self->tables, tw_data_editor_get_index (self->editor)));
}

static const char *
get_hint (const TwRow *row, const TwColumn *column)
{
  if (!row)
    return _ ("Type a name to add a row, or paste rows from a spreadsheet");
  if (!column)
    return _ ("Type to rename the row; everything that uses it follows");
  if (column->type == TW_COLUMN_BOOL)
    return _ ("Space ticks it or clears it");
  return tw_column_has_list (column) ? _ ("Type, or press Enter, to choose from a list")
                                     : _ ("Type to replace the value, or press Enter to change it");
}

static void
show_cursor (TwDataPage *self, const TwTable *table)
{
  TwPoint at = tw_data_editor_get_cursor (self->editor);
  const TwRow *row = tw_data_editor_get_row (self->editor, at.y);
  g_autoptr (GArray) uses = tw_data_list_uses (self->editor, TW_USES_OF_ROW);
  g_autofree char *used = g_strdup_printf (ngettext ("Used in %u place", "Used in %u places", uses->len), uses->len);
  g_autofree char *count = g_strdup_printf (ngettext ("%d of %u row", "%d of %u rows", table->rows->len),
                                            tw_data_editor_get_bounds (self->editor).height - 1, table->rows->len);
  g_autoptr (GError) error = NULL;
  g_autofree char *fault =
    tw_data_editor_check_cell (self->editor, at, &error) ? NULL : tw_make_sentence (error->message);

  if (self->said_revision != get_revision (self) || !tw_point_equal (self->said_cursor, at) ||
      self->said_table != tw_data_editor_get_index (self->editor))
    self->said_table = -1;
  if (self->said_table < 0)
    set_status (self, fault ? fault : get_hint (row, tw_data_editor_get_column (self->editor, at.x)), fault != NULL);
  tw_label_update (self->count, *tw_data_editor_get_search (self->editor) ? count : "");
  gtk_menu_button_set_label (self->uses_button, uses->len ? used : _ ("Not used yet"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->uses_button), uses->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->uses_button), row != NULL);
}

static void
update (TwDataPage *self)
{
  const TwTable *table = tw_data_editor_get_table (self->editor);
  gboolean shows_text = tw_data_editor_shows_text (self->editor);
  const char *view = shows_text ? "text"
                     : table    ? "table"
                                : "empty",
             *search = tw_data_editor_get_search (self->editor);

  show_tables (self);
  gtk_list_box_select_row (self->text_row, shows_text ? gtk_list_box_get_row_at_index (self->text_row, 0) : NULL);
  if (shows_text && !self->text) {
    self->text = tw_text_view_new (tw_data_editor_get_document (self->editor));
    gtk_stack_add_named (self->views, self->text, "text");
  }
  if (g_strcmp0 (gtk_stack_get_visible_child_name (self->views), view) != 0) {
    gtk_stack_set_visible_child_name (self->views, view);
    focus_view (self);
  }
  if (!table)
    return;
  tw_label_update (self->title, table->name);
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->search)), search))
    gtk_editable_set_text (GTK_EDITABLE (self->search), search);
  show_cursor (self, table);
}

static void
list_uses (TwDataPage *self)
{
  g_autoptr (GArray) uses = tw_data_list_uses (self->editor, TW_USES_OF_ROW);

  tw_list_box_truncate (self->uses, 0);
  for (guint i = 0; i < MIN (uses->len, MOST_LISTED_USES); i++) {
    const TwReference *use = &g_array_index (uses, TwReference, i);
    g_autofree char *place = use->home->describe (use, tw_data_editor_get_adventure (self->editor));
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", place, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                     "max-width-chars", 60, NULL);
    GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable",
                                   use->home == &tw_home_cells || use->at.floor >= 0, NULL);

    tw_widget_set_name (row, place);
    gtk_list_box_append (self->uses, row);
    if (i == 0)
      gtk_widget_grab_focus (row);
  }
}

static void
go_to_use (TwDataPage *self, GtkListBoxRow *row)
{
  g_autoptr (GArray) uses = tw_data_list_uses (self->editor, TW_USES_OF_ROW);
  guint index = gtk_list_box_row_get_index (row);
  const TwReference *use = index < uses->len ? &g_array_index (uses, TwReference, index) : NULL;
  TwWindow *window = tw_window_of (self);

  gtk_popover_popdown (self->uses_popover);
  if (use && use->home == &tw_home_cells) {
    TwCellPlace cell = tw_reference_get_cell (use);

    tw_data_editor_show (self->editor, cell.table, cell.row, cell.column);
    focus_view (self);
  } else if (use && tw_adventure_find_tile (tw_window_get_adventure (window), use->at)) {
    tw_window_show_page (window, TW_PAGE_MAZE);
    tw_maze_editor_show_tile (tw_window_get_maze (window), use->at.floor, tw_location_get_point (use->at));
  }
}

static void
on_table_selected (TwDataPage *self, GtkListBoxRow *row)
{
  if (row && !self->panel.updating)
    tw_data_editor_show (self->editor, gtk_list_box_row_get_index (row), 0, -1);
}

static void
on_text_chosen (TwDataPage *self)
{
  tw_data_editor_show_text (self->editor);
  focus_view (self);
}

static void
on_searched (TwDataPage *self)
{
  if (!self->panel.updating)
    tw_data_editor_search (self->editor, gtk_editable_get_text (GTK_EDITABLE (self->search)));
}

static void
on_search_stopped (TwDataPage *self)
{
  tw_data_editor_search (self->editor, "");
  focus_view (self);
}

/* A list box would take Tab through every row, choosing each in turn. */
static gboolean
leave_list (G_GNUC_UNUSED GtkWidget *list, G_GNUC_UNUSED GVariant *arguments, gpointer page)
{
  focus_view (page);
  return TRUE;
}

static void
show_figure (GtkImage *image, TwCast cast)
{
  int side = 2 * gtk_image_get_pixel_size (image), first = 0;
  g_autoptr (TwPainter) painter = tw_painter_new (tw_get_theme (), side);

  while (tw_figures[first].cast != cast)
    first++;
  tw_painter_begin (painter, (TwRect){ 0, 0, side, side });
  tw_painter_image (painter, (TwRect){ 0, 0, side, side }, tw_figure_get_image (tw_figures[first].name));
  tw_image_take (image, tw_painter_finish (painter));
}

static void
label_menu (GtkMenuButton *button, const char *name)
{
  const TwWindowAction *row = tw_actions_find ("data-menu", name);

  tw_menu_button_set_label (button, _ (row->label), row->shortcut);
}

static GtkWidget *
build (const TwShared *shared)
{
  TwDataPage *self = make_panel (TW_EDITOR (shared->maze), TW_PANEL_WAITS);

  self->editor = shared->data;
  self->said_table = -1;
  self->grid = tw_data_grid_new (self->editor, self->cell_menu);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (self->grid));
  show_figure (self->monster, TW_CAST_MONSTERS);
  show_figure (self->item, TW_CAST_ITEMS);
  show_figure (self->character, TW_CAST_CHARACTERS);
  label_menu (self->add_button, "add");
  label_menu (self->menu_button, "table");
  label_menu (self->uses_button, "uses");
  tw_widget_add_key (self, "<Control>x", gtk_named_action_new ("win.cells-cut"));
  tw_widget_add_key (self, "<Control>c", gtk_named_action_new ("win.cells-copy"));
  tw_widget_add_key (self, "<Control>v", gtk_named_action_new ("win.cells-paste"));
  tw_widget_add_key (self->tables, "F2", gtk_named_action_new ("win.table-rename"));
  tw_widget_add_key (self->tables, "Tab", gtk_callback_action_new (leave_list, self, NULL));

  tw_connect (self->tables, "row-selected", on_table_selected, self);
  tw_connect (self->tables, "row-activated", focus_view, self);
  tw_connect (self->text_row, "row-activated", on_text_chosen, self);
  tw_connect (self->uses_popover, "show", list_uses, self);
  tw_connect (self->uses, "row-activated", go_to_use, self);
  tw_connect (self->search, "changed", on_searched, self);
  tw_connect (self->search, "stop-search", on_search_stopped, self);
  tw_connect (self->search, "activate", focus_view, self);
  tw_connect (self->grid, "said", on_said, self);
  tw_connect (self->editor, "changed", tw_panel_refresh, self);
  return GTK_WIDGET (self);
}

static GObject *
get_editor (const TwShared *shared)
{
  return G_OBJECT (shared->data);
}

static const TwKey grid_keys[] = {
  { N_ ("Change the Cell"), "Return|F2|space" },
  { N_ ("Go to the Next Cell"), "Tab" },
  { N_ ("Leave the Grid"), "<Control>Tab" },
  { N_ ("Empty the Selected Cells"), "Delete" },
  { N_ ("Select All"), "<Control>a" },
  { N_ ("Cut"), "<Control>x" },
  { N_ ("Copy"), "<Control>c" },
  { N_ ("Paste"), "<Control>v" },
  { N_ ("Show the Cell’s Menu"), "<Shift>F10" },
  { 0 },
};

const TwFeature tw_data_feature = {
  .page = &(const TwPageInfo){ TW_PAGE_DATA, "data", NC_ ("page", "Data"), "tw-table-symbolic", "<Alt>5", build,
                               get_editor, .focus = tw_data_page_focus, .flash = flash },
  .actions = (const TwActionTable *const[]){ &tw_data_actions, &tw_row_actions, NULL },
  .keys = (const TwKeyGroup[]){ { N_ ("In a Table’s Grid"), .keys = grid_keys }, { 0 } },
};
