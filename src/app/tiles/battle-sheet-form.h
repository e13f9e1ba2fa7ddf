/* Imports a picture as a set's tiles, showing how it will be cut. */

#pragma once

#include "app/shell/window.h"

void tw_sheet_form_choose_file (TwWindow *window);
void tw_sheet_form_read_file (TwWindow *window, GFile *file);

/* For the sheet that the shown set already has. */
void tw_sheet_form_recut (TwWindow *window);
