/* The steps that turn a Gridmonger map into an adventure, each in a gridmonger-* file beside this one. */

#pragma once

#include "formats/core/format.h"
#include "formats/floors/gmm-file.h"
#include "model/events/action.h"

typedef enum {
  TW_GMM_LOST_LOCKS,
  TW_GMM_LOST_FLOOR_DOORS,
  TW_GMM_LOST_BOXED_DOORS,
  TW_GMM_LOST_BLOCKS,
  TW_GMM_LOST_SECRETS,
  TW_GMM_LOST_ARCHWAYS,
  TW_GMM_LOST_INVISIBLE,
  TW_GMM_LOST_BARRIERS,
  TW_GMM_LOST_FITTINGS,
  TW_GMM_LOST_CROWDED,
  TW_GMM_LOST_UNLINKED,
  TW_GMM_LOST_CUSTOM,
  TW_GMM_LOST_LINKS,
  TW_GMM_LOST_EVENTS,
  TW_GMM_LOST_UNKNOWN,
  TW_GMM_LOST_ICONS,
  TW_GMM_LOST_NOTES,
  TW_GMM_LOST_TRAIL,
  TW_GMM_LOST_COORDINATES,
  TW_GMM_LOST_REGIONS,
  TW_GMM_LOST_REMARKS,
  TW_GMM_N_LOSSES
} TwGmmLoss;

typedef struct {
  TwGmm *gmm;
  TwAdventure *adventure;
  int losses[TW_GMM_N_LOSSES];
} TwGmmImport;

/* What a kind of floor becomes. */
typedef struct {
  const char *name;    /* untranslated */
  TwActionKind action; /* when it is linked; TW_ACTION_CUSTOM if it never is, and TW_N_ACTIONS for no event */
  TwField field;       /* the object or masked texture that shows it, or TW_N_FIELDS */
  guint8 picture, place;
} TwGmmFeature;

/* NULL for a plain floor, a door and an unknown code. */
const TwGmmFeature *tw_gmm_get_feature (TwGmmFloor floor);

/* Whether something that is on a wall, or a one-way door, belongs to the cell that has it on this side. */
gboolean tw_gmm_wall_faces (TwGmmWall wall, TwSide side);

/* First empties the level's barriers, and moves its floor doors into its wall layers. */
void tw_gmm_build_tiles (TwGmmImport *self, TwGmmLevel *level, TwFloor *floor);

void tw_gmm_build_notes (TwGmmImport *self, const TwGmmLevel *level, TwFloor *floor);

/* Call once every floor has its tiles and notes. Fails only if it is cancelled. */
gboolean tw_gmm_build_events (TwGmmImport *self, const TwFormatOptions *options, GError **error);
