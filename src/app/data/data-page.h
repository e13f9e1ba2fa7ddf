/* The Data page: the list of tables, and the chosen one as a grid. */

#pragma once

#include "app/shell/registry.h"

extern const TwFeature tw_data_feature;
extern const TwActionTable tw_data_actions, tw_row_actions;

void tw_data_page_focus (TwWindow *window);
void tw_data_page_focus_search (TwWindow *window, const char *target);

/* "add", "table" or "uses". */
void tw_data_page_open_menu (TwWindow *window, const char *name);

/* Opens the editor of the cursor's cell. */
void tw_data_page_edit_cell (TwWindow *window);

/* -1 is a new one. */
void tw_table_form_show (TwWindow *window, int index);
void tw_column_form_show (TwWindow *window, int index);
