/* The shown table as a spreadsheet. It draws only the cells that are in sight, and keeps the headings, the row numbers
 * and the names in place. data-grid.c lays it out, and the files beside it draw it, read input and edit a cell.
 *
 * Signal: "said" (const char *) with something for the status line. */

#pragma once

#include "edit/data/data-editor.h"

#include <gtk/gtk.h>

/* The x of the row numbers, and the y of the headings. */
#define TW_MARGIN_CELL (-1)

#define TW_CELL_PADDING 8
#define TW_CELL_PICTURE 26

#define TW_TYPE_DATA_GRID (tw_data_grid_get_type ())
G_DECLARE_FINAL_TYPE (TwDataGrid, tw_data_grid, TW, DATA_GRID, GtkWidget)

struct _TwDataGrid {
  GtkWidget parent_instance;

  TwDataEditor *editor;
  GMenuModel *menu;
  GtkAdjustment *scrolls[2]; /* by orientation */

  TwRect bounds;
  int line_height, heading_height;
  int edges[TW_MAX_COLUMNS + 2]; /* the left of each x before scrolling, and the right of the last */
  GHashTable *textures;          /* by a picture cell's value */

  TwPoint revealed; /* the cursor that was last scrolled to */
  guint revealed_table;
  gboolean must_reveal;

  TwPoint pressed;
  int tab_start; /* the x that Enter goes back to after a run of Tabs, or -1 */
  guint drag_tick;
  graphene_point_t pointer;

  GtkWidget *entry;
  GtkPopover *picker;
  gboolean is_editing;
  gboolean keeps_arrows;          /* the entry's caret has them */
  guint edited_row, edited_table; /* ids */
};

TwDataGrid *tw_data_grid_new (TwDataEditor *editor, GMenuModel *menu);

/* In the widget's pixels. Either coordinate may be TW_MARGIN_CELL. A cell that is found may be past the bounds. */
TwRect tw_data_grid_get_box (const TwDataGrid *self, TwPoint cell);
TwPoint tw_data_grid_find_cell (const TwDataGrid *self, double x, double y);

void tw_data_grid_reveal_cursor (TwDataGrid *self);
void tw_data_grid_say (TwDataGrid *self, const char *text);

/* A column's type in a few words. */
char *tw_column_summarise (const TwColumn *column);

/* A value as a cell shows it. */
const char *tw_column_show_value (const TwColumn *column, const TwPicture *picture, const char *value);

void tw_data_grid_draw (GtkWidget *widget, GtkSnapshot *snapshot);

/* Of a picture cell's value; NULL if there is no such picture. It is borrowed. */
GdkTexture *tw_data_grid_get_texture (TwDataGrid *self, const TwPicture *picture, const char *value);

void tw_data_grid_take_input (TwDataGrid *self);

/* Moves on as Tab or Enter does. FALSE if Tab has run out of cells. */
gboolean tw_data_grid_tab (TwDataGrid *self, int step);
void tw_data_grid_enter (TwDataGrid *self, int step);

void tw_data_grid_set_up_entry (TwDataGrid *self);

/* Opens the editor that fits the cursor's cell. `typed` takes the place of its value; NULL keeps that. */
void tw_data_grid_edit (TwDataGrid *self, const char *typed);
void tw_data_grid_pick (TwDataGrid *self, const char *typed);

/* Sets the cursor's cell, or says why not. */
gboolean tw_data_grid_set (TwDataGrid *self, const char *text);

/* The same without keeping it, if its cell has gone from under it. */
void tw_data_grid_check_editing (TwDataGrid *self);

gboolean tw_column_has_list (const TwColumn *column);
