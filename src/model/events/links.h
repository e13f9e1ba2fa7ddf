/* The links that events make between tiles, whatever their triggers and locks: for drawing them and following them. */

#pragma once

#include "model/events/event-table.h"

typedef struct {
  TwLocation from, to;
  TwActionKind kind;
  TwLanding landing;
} TwLink;

/* Appends the TwLink of each stairs, teleport, chute and secret door of a tile, and of each other stop of an elevator.
 */
void tw_adventure_add_links (const TwAdventure *self, TwLocation from, GArray *links);

/* Arrays of TwLink, in the order of the tiles that they start on. The second reads every tile of the adventure. */
GArray *tw_adventure_list_links (const TwAdventure *self, TwLocation from);
GArray *tw_adventure_list_links_to (const TwAdventure *self, TwLocation to);
