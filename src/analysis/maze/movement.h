/* The tiles of an adventure by number, and the plain steps between them. Events and gates are for play/thinwall-play.h.
 */

#pragma once

#include "model/events/quest.h"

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
TwMovementIndex *tw_movement_index_ref (const TwMovementIndex *self);
void tw_movement_index_unref (TwMovementIndex *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwMovementIndex, tw_movement_index_unref)

static inline int
tw_movement_index_get_number (const TwMovementIndex *self, TwLocation at)
{
  return self->starts[at.floor] + at.y * ((const TwFloor *) self->adventure->floors->pdata[at.floor])->width + at.x;
}

TwLocation tw_movement_index_get_location (const TwMovementIndex *self, int number);
