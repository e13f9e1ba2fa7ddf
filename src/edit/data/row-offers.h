/* Monsters, items and characters that are added where they are first wanted, with no trip to the Data page. */

#pragma once

#include "edit/core/document.h"
#include "model/data/starting-tables.h"

/* The built-in rows that the adventure's table for a cast lacks, under that table's name. There are none if it has
 * columns of its own in place of the starting ones. */
TwTable *tw_row_offers_new (const TwAdventure *adventure, TwCast cast);

/* The adventure's tables and `offers`, the likeliest for the cast first: its own, those of no cast, the offers, and
 * then the other casts'. */
GPtrArray *tw_row_offers_list_tables (const TwAdventure *adventure, TwCast cast, const TwTable *offers);

/* Adds a row of that name, and the table if need be, as one step. It starts as the built-in row that it is most like.
 */
gboolean tw_row_offers_take (TwDocument *document, TwCast cast, const char *name, GError **error);
