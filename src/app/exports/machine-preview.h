/* An adventure's tilesets, one at a time, as an 8-bit machine will show them. */

#pragma once

#include "model/adventure/adventure.h"

#include <gtk/gtk.h>

GtkWidget *tw_machine_preview_new (const TwAdventure *adventure);
void tw_machine_preview_show (GtkWidget *preview, TwMachine machine);
