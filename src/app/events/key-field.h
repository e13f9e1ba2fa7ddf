/* An entry for a key's name that completes those the adventure knows, and a button that lists them. */

#pragma once

#include "edit/core/document.h"

#include <gtk/gtk.h>

GtkWidget *tw_key_field_new (TwDocument *document, const char *name, const char *placeholder);
GtkEditable *tw_key_field_get_entry (GtkWidget *field);
