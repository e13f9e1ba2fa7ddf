/* Where a party can go from a tile, found by trying every move in a game of a frozen pack. */

#pragma once

#include "analysis/play/game.h"

typedef struct {
  GArray *to;           /* of TwLocation: open tiles that one step, offer or answer leads to, perhaps more than once */
  gboolean has_exit;    /* a way out can be had */
  TwLocation forced_to; /* see tw_ways_is_forced */

  TwGame *game;
  GArray *asked; /* the numbers of the questions that have been tried */
  TwLocation arrival;
} TwWays;

TwWays *tw_ways_new (const TwPack *frozen);
void tw_ways_free (TwWays *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwWays, tw_ways_free)

/* Whether arriving on an open tile forces the party on: to `forced_to`, which is TW_NO_LOCATION if it is then lost. */
gboolean tw_ways_is_forced (TwWays *self, TwLocation at);

/* Fills `to` and `has_exit` for a party that stands on an open tile, offers first and then steps from north. */
void tw_ways_find (TwWays *self, TwLocation at);
