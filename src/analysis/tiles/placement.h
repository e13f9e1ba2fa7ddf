/* Where units stand when a fight begins. It uses whole numbers alone, so an engine can do the same. */

#pragma once

#include "model/tiles/battlemap.h"

/* The most units of a side that the editor offers. Placing itself takes more. */
#define TW_MAX_UNITS 32
#define TW_N_SINES 91

typedef enum {
  TW_ENCOUNTER_NORMAL,
  TW_ENCOUNTER_PARTY_AMBUSHED,
  TW_ENCOUNTER_ENEMIES_AMBUSHED
} TwEncounterKind;

typedef struct {
  int counts[TW_N_TEAMS];
  TwEncounterKind kind;
  guint32 seed; /* decides the strays */
} TwEncounter;

typedef enum {
  TW_PLACED_CIRCLE,
  TW_PLACED_NEIGHBOUR,
  TW_PLACED_STRAY,
  TW_PLACED_NOWHERE
} TwPlaced;

typedef struct {
  TwTeam team;
  int number; /* within its team, from 1 */
  TwPlaced how;
  TwPoint space;  /* (-1, -1) if unplaced */
  TwPoint wanted; /* the space that its circle gave it, which may be off the map */
  TwPoint exact;  /* its point on that circle, in sixteenths of a space */
} TwUnit;

/* min (255, round (256 sin d)) for d from 0 to 90 degrees. */
extern const guint8 tw_sines[TW_N_SINES];

/* An array of TwUnit, in placing order. */
GArray *tw_place_units (const TwBattlemap *map, const TwTerrain *terrain, const TwEncounter *encounter);

typedef struct {
  const char *key;   /* for scripts */
  const char *label; /* untranslated */
} TwPlacedInfo;

extern const TwPlacedInfo tw_placings[];
