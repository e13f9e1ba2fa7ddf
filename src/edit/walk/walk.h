/* A playtest: a party that walks a snapshot of an adventure by the rules of analysis/maze/movement.h, and what it has
 * been told and offered. It never changes the adventure. Read its members freely; only these functions write them. */

#pragma once

#include "analysis/maze/movement.h"
#include "analysis/tiles/placement.h"
#include "generate/random.h"

#define TW_PARTY_SIZE 4

typedef enum {
  TW_NEWS_PLAIN, /* what the party did, or could not do */
  TW_NEWS_STORY, /* the designer's own words */
  TW_NEWS_GAIN,
  TW_NEWS_DANGER,
  TW_NEWS_FAULT, /* something for the designer to mend */
  TW_N_NEWS
} TwNewsKind;

typedef struct {
  TwNewsKind kind;
  char *text;
} TwNews;

/* A move that the party may choose. The way out has no action. */
typedef struct {
  TwMove move;
  char *label;
} TwOffer;

typedef struct {
  const TwBattlemapSet *set;
  const TwBattlemap *map;
  TwEncounter encounter;
} TwFight;

/* What the last command did to the party, for walk-motion.h to show. */
typedef struct {
  TwLocation from;
  TwSide faced;
  TwSide way;      /* the side that it stepped through or bumped into, or TW_NO_SIDE */
  gboolean bumped; /* it did not get through */
  gboolean jumped; /* it ended up somewhere, or facing somewhere, that no step or turn explains */
} TwStride;

typedef struct {
  TwMovementIndex *movement; /* NULL while stopped */
  TwLocation at;
  TwSide facing;
  TwStride stride;
  guint strides; /* counts them, so that a new one can be told from the last */
  int steps;
  gboolean through_walls;
  gboolean finished; /* the party has taken a way out */

  GArray *log;      /* of TwNews */
  guint fresh;      /* the first entry that the last command wrote */
  guint epoch;      /* changes when the log is emptied */
  GArray *offers;   /* of TwOffer */
  GArray *fights;   /* of TwFight, in order; the party cannot move until they are over */
  GPtrArray *found; /* the names of the keys that it has gained, in order */

  TwParty party;
  TwOutcome *outcome;
  GHashTable *secrets; /* the sides of tiles where it has found a secret door */
  TwRandom random;
  guint adventure_id;
} TwWalk;

/* The seed decides spinners, and where stray units stand. */
TwWalk *tw_walk_new (guint64 seed);
void tw_walk_free (TwWalk *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwWalk, tw_walk_free)

/* Arrives on a tile, which must exist. An unfinished walk of the same adventure keeps its keys and its log, however the
 * adventure has been edited since. */
void tw_walk_start (TwWalk *self, const TwAdventure *adventure, TwLocation at, TwSide facing);

/* Lets go of the snapshot. */
void tw_walk_stop (TwWalk *self);

/* Starts afresh from the first entrance that is on an open tile or, without one, from where the party stands. */
void tw_walk_restart (TwWalk *self);

/* Both are in quarter turns clockwise from the way that the party faces. */
void tw_walk_step (TwWalk *self, int turns);
void tw_walk_turn (TwWalk *self, int turns);

/* Searches the side that the party faces. */
void tw_walk_search (TwWalk *self);
void tw_walk_use (TwWalk *self);

/* Does nothing without such an offer. */
void tw_walk_accept (TwWalk *self, guint offer);
void tw_walk_end_fight (TwWalk *self);

void tw_walk_set_through_walls (TwWalk *self, gboolean through);
void tw_walk_take_all_keys (TwWalk *self);

/* Whether the party is out of the maze or in a fight, and so ignores the commands that move it. */
gboolean tw_walk_is_held (const TwWalk *self);

/* Every key held, start keys first, parted by commas. Empty without any. */
char *tw_walk_describe_keys (const TwWalk *self);

/* "3, 4 on B2 · facing north" */
char *tw_describe_stance (const TwAdventure *adventure, TwLocation at, TwSide facing);
