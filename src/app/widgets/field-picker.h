/* Chooses a value of any tile field by name: a check box for a flag, and otherwise a drop-down.
 *
 * Signal: "picked" (guint), only when the user chooses. */

#pragma once

#include "model/adventure/adventure.h"

#include <adwaita.h>

#define TW_MIXED (-1)

#define TW_TYPE_FIELD_PICKER (tw_field_picker_get_type ())
G_DECLARE_FINAL_TYPE (TwFieldPicker, tw_field_picker, TW, FIELD_PICKER, AdwBin)

/* Pictures are named from `palette`. The value may be TW_MIXED. */
void tw_field_picker_show (TwFieldPicker *self, const TwAdventure *adventure, TwField field, int palette, int value);

/* With a table for each floor, events are named only once a floor is given. */
void tw_field_picker_set_floor (TwFieldPicker *self, int floor);

TwField tw_field_picker_get_field (TwFieldPicker *self);

/* For screen readers, in place of the field's label. */
void tw_field_picker_set_name (TwFieldPicker *self, const char *name);
