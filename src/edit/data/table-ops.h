/* Changes to the Data page's list of tables, and to the shown table's columns. Each is one step, and one that fails
 * changes nothing. */

#pragma once

#include "edit/data/data-editor.h"
#include "formats/csv/table-grid.h"
#include "model/data/figures.h"

/* Whether a typed name is free. `index` is the table or the column that is to have it, or -1 for a new one. */
gboolean tw_tables_check_name (const TwAdventure *adventure, const char *typed, int index, GError **error);

/* `stem`, with a number if that is taken. */
char *tw_tables_suggest_name (const TwAdventure *adventure, const char *stem);

gboolean tw_tables_add (TwDataEditor *editor, const char *typed, GError **error);
gboolean tw_tables_add_starting (TwDataEditor *editor, TwCast cast, GError **error);
gboolean tw_tables_rename (TwDataEditor *editor, const char *typed, GError **error);
void tw_tables_move (TwDataEditor *editor, int to);

/* What names it is left for the checks to report; see uses.h. */
void tw_tables_delete (TwDataEditor *editor);

/* Merges a file of a format that can, and shows the table that gained it. `summary` gets a sentence. */
gboolean tw_tables_import (TwDataEditor *editor, const TwFormat *format, GBytes *bytes, const TwFormatOptions *options,
                           char **summary, GError **error);
char *tw_tables_describe_changes (const TwAdventure *adventure, const TwTableChanges *changes);

/* A column as a form has it. Any text may be blank, and what the type has no use for is passed over. */
typedef struct {
  const char *name, *fallback, *min, *max;
  const char *choices; /* with commas or, if any has one, semicolons between them */
  const char *table;
  TwColumnType type;
} TwColumnDraft;

/* What giving a column that form would do to its values. */
typedef struct {
  int n_misfits;       /* they stay as they are, for the checks to report */
  const char *misfit;  /* the first */
  int n_lost_pictures; /* which only a column of pictures can hold */
} TwColumnEffect;

/* `index` is -1 for a new column, which goes after the cursor's. */
gboolean tw_columns_preview (TwDataEditor *editor, int index, const TwColumnDraft *draft, TwColumnEffect *effect,
                             GError **error);
gboolean tw_columns_set (TwDataEditor *editor, int index, const TwColumnDraft *draft, GError **error);

/* A column's choices as a draft has them or, without any, the first few values that it holds. */
char *tw_columns_suggest_choices (const TwTable *table, int index);

/* The cursor's column. */
void tw_columns_move (TwDataEditor *editor, int to);
void tw_columns_delete (TwDataEditor *editor);
