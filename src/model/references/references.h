/* Everything in an adventure that names a table or one of its rows. Renaming, "where used" and the checks all go by one
 * walk, so a new place that can name a row is a TwReferenceHome and a line in references.c. */

#pragma once

#include "model/adventure/location.h"
#include "model/data/cell-walk.h"
#include "model/maze/placed-row.h"

typedef struct TwReferenceHome TwReferenceHome;

/* Its strings are the adventure's. */
typedef struct {
  const TwReferenceHome *home;
  const char *table;
  const char *row;           /* NULL where a table is named for itself */
  gboolean is_table_implied; /* something else, which is walked too, names the table */

  /* Where it is, in the home's own terms: for a cell, its table, column and row, or -1 for the column itself. */
  int where[16];
  TwLocation at; /* a tile that shows it, or TW_NO_LOCATION */
} TwReference;

/* The reference lasts only for the call. */
typedef void (*TwReferenceFunc) (const TwReference *reference, gpointer user_data);

struct TwReferenceHome {
  void (*walk) (const TwAdventure *adventure, TwReferenceFunc visit, gpointer user_data);

  /* Such as "Monsters, row “Skeleton”, column “drops”". */
  char *(*describe) (const TwReference *reference, const TwAdventure *adventure);

  /* Has it name these in place of what it did. It moves nothing, since other references may be waiting. */
  void (*retarget) (const TwReference *reference, TwAdventure *adventure, const char *table, const char *row);

  /* For a home that keeps values by their columns' names; else NULL. `name` is NULL when the column is deleted. */
  void (*rename_column) (TwAdventure *adventure, const char *table, const char *column, const char *name);
};

extern const TwReferenceHome tw_home_cells, tw_home_actions, tw_home_palettes, tw_home_placed, tw_home_stamps;

enum {
  TW_WHERE_TABLE,
  TW_WHERE_COLUMN,
  TW_WHERE_ROW
};

/* For one whose home is tw_home_cells. */
TwCellPlace tw_reference_get_cell (const TwReference *self);

void tw_adventure_walk_references (const TwAdventure *self, TwReferenceFunc visit, gpointer user_data);

/* The same without those in the tables themselves, or in stamps. */
void tw_adventure_walk_maze_references (const TwAdventure *self, TwReferenceFunc visit, gpointer user_data);

/* Each changes all that refers to it. The name must be free. */
void tw_adventure_rename_table (TwAdventure *self, int table, const char *name);
void tw_adventure_rename_row (TwAdventure *self, int table, int row, const char *name);
void tw_adventure_rename_column (TwAdventure *self, int table, int column, const char *name);
void tw_adventure_remove_column (TwAdventure *self, int table, int column);

/* Several rows at once, so that they may swap names. `names` leads from each old name to its new one. */
void tw_adventure_rename_rows (TwAdventure *self, int table, GHashTable *names);

/* Such as "“Rat” at 3, 4 on B1, its own “hp”". */
char *tw_placed_row_describe_value (const TwPlacedRow *self, const TwAdventure *adventure, int floor,
                                    const char *column);
