/* The Boards page, for Wiz-War boards. Its panels are built, and its census made, when it is first shown. */

#pragma once

#include "app/shell/registry.h"
#include "app/shell/window.h"
#include "edit/boards/board-editor.h"
#include "formats/pictures/board-export.h"

/* What was last chosen for printing or exporting; all zero before then. */
typedef struct {
  TwBoardPrint print;
  gboolean all;
  TwBoardOutput output;
} TwBoardPrintChoices;

extern const TwFeature tw_boards_feature;

TwBoardEditor *tw_board_page_get_editor (TwWindow *window);
void tw_board_page_focus_code (TwWindow *window, const char *target);
TwBoardPrintChoices *tw_board_page_get_print_choices (TwWindow *window);

GtkWidget *tw_board_pick_panel_new (TwBoardEditor *editor);
GtkWidget *tw_board_door_panel_new (TwBoardEditor *editor);
GtkWidget *tw_board_code_panel_new (TwBoardEditor *editor);

/* The dialogs, which need a board. `format_id` is "pdf", "svg" or "png"; NULL leaves it at the first. */
void tw_board_print_form_show (TwWindow *window, const char *target);
void tw_board_export_form_show (TwWindow *window, const char *format_id);
void tw_board_floor_form_show (TwWindow *window, const char *target);

extern const TwActionTable tw_board_actions;
