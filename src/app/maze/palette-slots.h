/* The pictures in the Palettes window: a palette's slots, the chosen one, and the buttons that act on it. */

#pragma once

#include "app/maze/palette-import.h"
#include "app/widgets/old-panel.h"

typedef struct {
  TwOldPanel *panel;
  TwSlotTarget target; /* the chosen slot */
  GtkFlowBoxChild *children[TW_N_SLOTS];
  guint stamp; /* of the palette that they show */
} TwPaletteSlots;

/* `self` must last as long as the panel. */
void tw_palette_slots_init (TwPaletteSlots *self, TwOldPanel *panel, TwWindow *owner, GtkWindow *window);

/* For the panel's update. */
void tw_palette_slots_show (TwPaletteSlots *self, const TwPalette *palette);
