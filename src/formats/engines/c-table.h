/* The pieces of a C89 header: arrays of rows, each with its count, strings and constants. */

#pragma once

#include <glib.h>

typedef struct {
  GString *rows;
  int count;
} TwCTable;

TwCTable tw_c_table_new (void);

/* Returns the text to append the row to, with its comma and newline. */
GString *tw_c_begin_row (TwCTable *table);

/* Appends the array and frees the table. C has no empty arrays, so an empty table gets one `blank` row that its count
 * leaves out. */
void tw_c_finish_table (GString *text, TwCTable *table, const char *type, const char *name, const char *blank);

/* A literal, or 0 for NULL, and then a comma. */
void tw_c_add_string (GString *text, const char *value);

void tw_c_add_constant (GString *text, const char *group, const char *key, int value);
