/* What frames an adventure's events: where the party starts, and the problems that the designer has marked as
 * intended. */

#pragma once

#include "model/events/keys.h"

typedef struct {
  TwPart part;
  JsonObject *unknown; /* keys of the file that this version does not know */
  TwLocation at;
  TwSide facing;
} TwEntrance;

/* It covers the problem of that check and subject which holds its tile; see tw_problem_set_intended. */
typedef struct {
  TwPart part;
  char *check;
  char *about; /* tells apart the faults of one tile, or of none; may be NULL */
  JsonObject *unknown;
  TwBattlemapRef battlemap;
  TwLocation at; /* TW_NO_LOCATION for a problem without tiles */
} TwIntent;

/* Each appends a new part and returns it. */
TwEntrance *tw_adventure_add_entrance (TwAdventure *self, TwLocation at, TwSide facing);
TwIntent *tw_adventure_add_intent (TwAdventure *self, const char *check, const char *about, TwLocation at);

const TwEntrance *tw_adventure_get_entrance (const TwAdventure *self, int index);
TwEntrance *tw_adventure_edit_entrance (TwAdventure *self, int index);

/* The index of the first entrance on a tile, or -1. */
int tw_adventure_find_entrance (const TwAdventure *self, TwLocation at);
