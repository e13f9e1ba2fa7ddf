/* Deleting a palette. If tiles use it, a dialog asks which takes its place. */

#pragma once

#include "app/shell/window.h"

/* There must be another palette. */
void tw_palette_delete_form_show (TwWindow *owner, GtkWindow *parent, const TwPalette *palette);
