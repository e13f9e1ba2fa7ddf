/* Small pictures of what a tile can hold, for the brush, legend and palette panels. */

#pragma once

#include "model/adventure/adventure.h"

#include <gtk/gtk.h>

/* Without a picture yet. */
GtkImage *tw_swatch_new (int size);
/* A tile with that value and nothing else, as the schematic map draws it. */
GtkWidget *tw_swatch_new_for_value (const TwAdventure *adventure, TwField field, guint value, int palette, int size);

/* A slot's picture. The palette may be NULL. */
GtkWidget *tw_swatch_new_for_slot (const TwPalette *palette, int slot, int size);
void tw_swatch_show_slot (GtkImage *swatch, const TwPalette *palette, int slot);

/* A flow box for swatches, one of which may be chosen. */
GtkFlowBox *tw_swatch_box_new (const char *name, guint columns);

/* Adds a swatch, with the name beside it if `captioned`, and returns its child. */
GtkWidget *tw_swatch_box_add (GtkFlowBox *box, GtkWidget *swatch, const char *name, gboolean captioned);
