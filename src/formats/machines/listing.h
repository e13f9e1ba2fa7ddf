/* The names of an export for a machine, written for its assembler and for C at once. Nothing that a designer typed gets
 * into them but as the letters and digits of a name, or as plain words in a comment. */

#pragma once

#include "model/tiles/machine.h"

#include <glib.h>

typedef struct _TwListing TwListing;

TwListing *tw_listing_new (TwMachine machine);
void tw_listing_free (TwListing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwListing, tw_listing_free)

void tw_listing_add_heading (TwListing *self, const char *heading);

/* TW_ goes before the name, which must be new. */
void tw_listing_add_constant (TwListing *self, int value, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Adds TW_PREFIX_NAME, with a name that is made from what was typed and that nothing else has. Returns that NAME, which
 * the listing keeps. A comment gives the `number` that the editor shows, unless that is 0. */
const char *tw_listing_add_name (TwListing *self, const char *prefix, const char *typed, int value, int number);

/* The same for one of Thinwall's own names, which is not cut short. */
void tw_listing_add_built_in (TwListing *self, const char *prefix, const char *name, int value);

/* The table tw_NAME, whose bytes are also in a file. */
void tw_listing_add_table (TwListing *self, const char *name, const char *file, GBytes *bytes);

/* Calls `add` with the two includes, the header and the C source. */
void tw_listing_finish (TwListing *self, void (*add) (const char *name, GBytes *bytes, gpointer user_data),
                        gpointer user_data);
