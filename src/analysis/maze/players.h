/* An adventure as its players may see it. It is built afresh from what is known to be harmless, so nothing that is
 * drawn from it can give a secret away. Any thread may make and free one while the original is held. */

#pragma once

#include "base/size-limits.h"
#include "model/adventure/adventure.h"

typedef struct {
  int tiles;        /* open ones that became rock */
  int secret_doors; /* edges with a rule on either side, or with a gate that is hidden or looks like a wall */
  int gates;        /* other gates, which keep their look and lose their lock */
  int one_way;      /* edges whose sides disagreed */
  int events;       /* tiles that lost their event, or part of it */
  int hazards;      /* tiles that lost a filling, a flag or a picture that warns of danger or gives a secret away */
  int notes;
  int unsure;  /* floors that show less because it is not known where the party arrives */
  int renamed; /* floors whose number would have told of a secret one */
  int floors;
  gboolean is_secret[TW_MAX_FLOORS]; /* which floors those are */
} TwSecrets;

/* Floors outside the range are left as one tile of rock, and so are those that only a secret way leads to, unless one
 * is asked for alone. With `all_rooms`, secret rooms stay, behind plain walls. `secrets` counts what was taken out. */
TwAdventure *tw_adventure_for_players (const TwAdventure *adventure, int first, int count, gboolean all_rooms,
                                       TwSecrets *secrets);
