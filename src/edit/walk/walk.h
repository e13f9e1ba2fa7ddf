/* A playtest: a game of a snapshot of an adventure, with what the rules leave to whoever shows it: the way that the
 * party faces, spinners, wandering monsters, fights and a log. It never changes the adventure. Read its members freely;
 * only these functions write them. */

#pragma once

#include "analysis/play/news.h"
#include "analysis/tiles/placement.h"
#include "edit/walk/walk-memory.h"
#include "generate/random.h"
#include "model/things/thing.h"

#define TW_PARTY_SIZE 4

/* A move that the party may choose. */
typedef struct {
  TwPlayMove move;
  char *label;
  char *lacking; /* why an answer cannot be chosen, or NULL if it can */
} TwOffer;

typedef struct {
  TwAction *action;          /* a reference, since a wandering monster's is not the adventure's */
  const TwBattlemapSet *set; /* these two are NULL for a fight without a battlemap */
  const TwBattlemap *map;
  TwEncounter encounter;
} TwFight;

/* What the last command did to the party, for walk-motion.h to show. */
typedef struct {
  TwLocation from;
  TwSide faced;
  TwSide way;       /* the side that it stepped through or bumped into, or TW_NO_SIDE */
  gboolean bumped;  /* it did not get through */
  gboolean jumped;  /* it ended up somewhere, or facing somewhere, that no step or turn explains */
  gboolean changed; /* a key or a mark did */
} TwStride;

typedef enum {
  TW_WALK_INSIDE,
  TW_WALK_OUTSIDE, /* and free to come in again */
  TW_WALK_WON,
  TW_WALK_LEFT, /* by the way out of an adventure that has no other ending */
  TW_WALK_LOST,
  TW_N_WALK_STATES
} TwWalkState;

/* What a step back returns to, beside the game. */
typedef struct {
  TwWalkState state;
  TwLocation at;
  TwSide facing;
  int steps;
  guint n_lines, n_secrets, n_chests;
  TwRandom random;
} TwMoment;

typedef struct {
  TwGame *game;                 /* NULL while stopped, */
  const TwAdventure *adventure; /* and so is this */
  TwGame *before;               /* the game as it was before the last command */
  TwWalkState state;
  TwLocation at; /* the last tile that it was on; unlike the game's party, it can be in rock */
  TwSide facing;
  TwStride stride;
  guint strides; /* counts them, so that a new one can be told from the last */
  int steps;
  gboolean through_walls;

  GArray *log;              /* of TwNews */
  guint fresh;              /* the first entry that the last command wrote */
  guint epoch;              /* changes when the log loses entries */
  GArray *offers;           /* of TwOffer; a riddle's answers are not among them */
  const TwAction *question; /* that is open, or NULL */
  gboolean asked;           /* the last command put it, or answered it wrongly */
  GArray *fights;           /* of TwFight, in order; the party cannot move until they are over */

  TwWalkMemory *memory;
  GArray *secrets;   /* of TwSite: where a search has shown a `pass` */
  GPtrArray *chests; /* of TwAction: those that have been opened, in order */
  gboolean arrived;  /* in the last command */
  gboolean stepped;  /* onto the next tile, by the rules and no further */
  TwMoment moment;   /* before it */
  GQueue history;    /* the latest is first */
  TwRandom random;
  guint adventure_id;
} TwWalk;

/* The seed decides spinners, wandering monsters, and where stray units stand. */
TwWalk *tw_walk_new (guint64 seed);
void tw_walk_free (TwWalk *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwWalk, tw_walk_free)

/* Arrives on a tile, which must exist. An unfinished walk of the same adventure keeps its log and its memory, however
 * the adventure has been edited since. */
void tw_walk_start (TwWalk *self, const TwAdventure *adventure, TwLocation at, TwSide facing);

/* A new game, which comes in by the first entrance that is on an open tile. FALSE if there is none. */
gboolean tw_walk_start_at_entrance (TwWalk *self, const TwAdventure *adventure);

/* A new game whose party is still outside, looking in at a tile. */
void tw_walk_start_outside (TwWalk *self, const TwPack *pack, TwEntrance place);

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

/* Turns to the move's side, if it has one, and makes it. */
void tw_walk_choose (TwWalk *self, TwPlayMove move);

/* For written moves: faces a side, or makes the move, and nothing else fires or is met. */
void tw_walk_turn_exactly (TwWalk *self, TwSide facing);
void tw_walk_move_exactly (TwWalk *self, TwPlayMove move);

/* Takes back the last command that moved the party or changed the game, of the last thousand. */
void tw_walk_take_back (TwWalk *self);

/* Adds a line to the log, as a command of its own. */
void tw_walk_say (TwWalk *self, TwNewsKind kind, const char *text);

/* Does nothing without such an offer, or if it cannot be chosen. */
void tw_walk_accept (TwWalk *self, guint offer);

/* Answers the open riddle with the choice that matches best. A wrong answer is no move. */
void tw_walk_answer (TwWalk *self, const char *typed);
void tw_walk_end_fight (TwWalk *self);

void tw_walk_set_through_walls (TwWalk *self, gboolean through);
void tw_walk_take_all_keys (TwWalk *self);
void tw_walk_set_key (TwWalk *self, guint index, guint value);

/* Whether a search has shown a `pass` there. */
gboolean tw_walk_knows_secret (const TwWalk *self, TwSite side);

/* What the party has taken from chests, oldest first and each name once, as TwRowUse. A chest's own words have no
 * table. An item that is a key too is left to the keys. */
GPtrArray *tw_walk_list_loot (const TwWalk *self);

/* Whether the party is not in the maze or is in a fight, and so ignores the commands that move it. */
gboolean tw_walk_is_held (const TwWalk *self);

static inline gboolean
tw_walk_is_over (const TwWalk *self)
{
  return self->state >= TW_WALK_WON;
}

static inline gboolean
tw_walk_has_riddle (const TwWalk *self)
{
  return self->question && self->question->typed;
}

/* "3, 4 on B2 · facing north" */
char *tw_describe_stance (const TwAdventure *adventure, TwLocation at, TwSide facing);
