/* Where the party can go from a tile. Routes, checks and the walk view all ask here, so they cannot disagree. */

#pragma once

#include "model/events/quest.h"

/* A set of key names, which it borrows; they must outlive it. */
typedef GHashTable TwKeys;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwKeys, g_hash_table_unref)

/* The adventure's start keys. Add to it with g_hash_table_add. */
TwKeys *tw_keys_new (const TwAdventure *adventure);

/* Every key that the adventure names. */
TwKeys *tw_keys_new_all (const TwAdventure *adventure);

typedef struct {
  TwKeys *keys;
  gboolean picks_up;    /* whether a key that a tile gives counts for that tile's later locks */
  const char *withheld; /* a key that never counts, or NULL */
} TwParty;

/* In TwMovementIndex's `ways`, beside a bit for each side that lets the party onto an open tile when no lock shuts it.
 */
#define TW_WAY_SOLID 0x10U
#define TW_WAY_EVENT 0x20U

/* A snapshot of an adventure with its tiles numbered, floor by floor in row order. Any thread may read it. */
typedef struct {
  const TwAdventure *adventure;
  int n_tiles;
  int *starts; /* each floor's first number, and then n_tiles */
  guint8 *ways;
} TwMovementIndex;

TwMovementIndex *tw_movement_index_new (const TwAdventure *adventure);
void tw_movement_index_free (TwMovementIndex *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwMovementIndex, tw_movement_index_free)

static inline int
tw_movement_index_get_number (const TwMovementIndex *self, TwLocation at)
{
  return self->starts[at.floor] + at.y * ((const TwFloor *) self->adventure->floors->pdata[at.floor])->width + at.x;
}

TwLocation tw_movement_index_get_location (const TwMovementIndex *self, int number);

typedef struct {
  TwLocation to;          /* an open tile */
  const TwAction *action; /* NULL for a step */
  TwTrigger when;         /* what the party does to be offered the action */
  TwSide side;            /* the side that it steps through or turns to, or TW_NO_SIDE */
} TwMove;

/* What running a tile's rules came to. One can be used again and again; what it points to is the adventure's. */
typedef struct {
  GArray *moves;        /* of TwMove: the party's choices, each costing one step */
  GPtrArray *actions;   /* each TwAction that ran, in order */
  GPtrArray *gifts;     /* the names of the keys given */
  guint n_entry_gifts;  /* how many of those, from the first, came just from entering */
  GPtrArray *missing;   /* the keys of the locks that failed */
  guint shut;           /* a bit for each side whose door stayed shut */
  gboolean exit;        /* a way out is offered */
  gboolean forced;      /* the party is moved on at once; there are no moves and no way out */
  TwLocation forced_to; /* TW_NO_LOCATION if that ends in rock, off the floor or on no floor */
} TwOutcome;

TwOutcome *tw_outcome_new (void);
void tw_outcome_free (TwOutcome *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwOutcome, tw_outcome_free)

/* Everything that the party can do on a tile, by any trigger. Only a party that is `arriving` can be forced on. */
void tw_movement_index_find_moves (const TwMovementIndex *self, TwLocation at, const TwParty *party, gboolean arriving,
                                   TwOutcome *outcome);

/* What one trigger does, for a party that is played: no steps, and the party's keys are left for the caller to add to.
 */
void tw_movement_index_fire (const TwMovementIndex *self, TwLocation at, TwTrigger when, TwSide side,
                             const TwParty *party, TwOutcome *outcome);

typedef enum {
  TW_ARRIVAL_STANDS,
  TW_ARRIVAL_LOST, /* a forced move has a bad destination */
  TW_ARRIVAL_LOOPS
} TwArrival;

/* Arrives on a tile and follows forced moves, leaving `at` on the last tile. A party that picks up gains the keys on
 * the way. The outcome has the actions and gifts of the whole chain, and the offers of its end. */
TwArrival tw_movement_index_arrive (const TwMovementIndex *self, TwLocation *at, TwParty *party, TwOutcome *outcome);
