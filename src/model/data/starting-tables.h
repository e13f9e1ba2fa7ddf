/* The tables that are offered as starting points: a row for each built-in figure of a cast. */

#pragma once

#include "model/data/figures.h"
#include "model/data/table.h"

/* Untranslated. The second gives -1 for any other name, and for NULL. */
const char *tw_cast_get_name (TwCast cast);
int tw_cast_find (const char *name);

/* In the user's language. */
TwTable *tw_starting_table_new (TwCast cast);
