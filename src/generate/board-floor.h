/* Lays one to four Wiz-War boards out as a floor of the maze. */

#pragma once

#include "model/boards/board.h"

#define TW_MOST_ARRANGED 4

typedef struct {
  const char *label; /* untranslated */
  int n_boards;
  TwPoint places[TW_MOST_ARRANGED]; /* counted in boards */
} TwArrangement;

/* Ends with an empty row. */
extern const TwArrangement tw_arrangements[];

/* Exits that meet are open, and so with `wrap` are those that face each other across the rim; the rest are walled up.
 * Any place without a board is rock. Homes and treasures get a label. */
TwFloor *tw_floor_new_from_boards (const char *name, const TwArrangement *arrangement, const TwBoard *const *boards,
                                   gboolean wrap);
