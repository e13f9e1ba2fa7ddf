/* A list row with a spin button for a whole number. Its value follows each key press, not only Enter. */

#pragma once

#include <adwaita.h>

#define TW_TYPE_NUMBER_ROW (tw_number_row_get_type ())
G_DECLARE_FINAL_TYPE (TwNumberRow, tw_number_row, TW, NUMBER_ROW, AdwActionRow)

/* What is typed, even if that is out of range, so that a form can say why it will not do. */
int tw_number_row_get_value (TwNumberRow *self);
void tw_number_row_set_value (TwNumberRow *self, int value);
