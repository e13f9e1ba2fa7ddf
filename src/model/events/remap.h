/* The one pass behind relink.h: after tiles have changed places, it rewrites whatever points at them. */

#pragma once

#include "model/events/quest.h"

typedef struct TwRemap TwRemap;

/* Embed it at the start of a struct that says what happened. */
struct TwRemap {
  /* Where a place is now. A floor of TW_NO_FLOOR says that it is gone. */
  TwLocation (*follow) (const TwRemap *self, TwLocation was);

  /* Where the event on a tile was before, or TW_NO_LOCATION for a new tile. Sets `turned` if the transforms apply. */
  TwLocation (*trace) (const TwRemap *self, TwLocation now, gboolean *turned);

  /* Whether an entrance that was there turns. NULL says that only whole floors changed places. */
  gboolean (*turns) (const TwRemap *self, TwLocation was);

  const TwTransform *transforms;
  int n_transforms;
};

gboolean tw_remap_apply (const TwRemap *self, TwAdventure *adventure, GError **error);

/* A reference to the event as it should be on a tile that went from `was` to `now`, or on none if `was` is
 * TW_NO_LOCATION. It is the same part if nothing needs to change. */
TwEvent *tw_remap_event (const TwRemap *self, const TwEvent *event, TwLocation was, TwLocation now, gboolean turned);
