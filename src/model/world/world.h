/* The zones as a whole: what joins them to each other, to the maze and to battlemaps, and the changes that keep those
 * links whole. An exit whose far end is gone leads nowhere, which the checks report. */

#pragma once

#include "model/adventure/exit-iter.h"
#include "model/core/region.h"
#include "model/events/quest.h"

/* A zone's new size, and what stays put: 0, 1 or 2 for west, middle or east, and for north, middle or south. */
typedef struct {
  int width, height;
  TwPoint anchor;
} TwZoneSize;

typedef struct {
  int set, map;
} TwFightMap;

/* The zone of a place, or NULL if the place is not on one. */
const TwZone *tw_world_find_zone (const TwAdventure *self, TwWorldPlace place);
gboolean tw_world_has_entrance (const TwAdventure *self, int entrance);

/* "3, 4 in Vale", "the maze at 0, 0 on B1" or "nowhere". */
char *tw_world_describe_place (const TwAdventure *self, TwWorldPlace place);

/* How a problem that is marked as intended names its zone; more may follow it. */
char *tw_world_name_subject (const TwZone *zone);

gboolean tw_tile_is_fought_on (const TwTileDetails *tile, const TwBattlemapSet *set, int map);

/* An array of TwFightMap: the battlemaps that are fought on a tile. Such an array is always in the adventure's order.
 */
GArray *tw_world_list_fights (const TwAdventure *self, const TwTileDetails *tile);
gboolean tw_fights_contain (const GArray *fights, TwFightMap map);
void tw_fights_sort (GArray *fights);
void tw_fights_toggle (GArray *fights, TwFightMap map);

/* Gives a tile of a zone an exit, in place of any that it has, and the far end one that leads back. What led back along
 * a replaced exit goes too. */
void tw_world_join (TwAdventure *self, TwWorldPlace from, TwWorldPlace to, gboolean both_ways);

/* Removes the exit on a tile, if it has one, and the one that leads back to it. */
void tw_world_part (TwAdventure *self, TwWorldPlace at);

/* Has the party set out from a tile, and from no other. */
void tw_world_set_start (TwAdventure *self, TwWorldPlace at);
void tw_zone_drop_start (TwZone *zone);

/* Where a tile of a zone went; off the zone if it is gone. */
typedef TwPoint (*TwFollowFunc) (TwPoint was, gconstpointer user_data);

/* Has a zone's exits and start, and the exits that lead to it, follow its tiles. An exit that another lands on goes. */
void tw_world_follow_tiles (TwAdventure *self, int index, TwFollowFunc follow, gconstpointer user_data);

/* Where the old north-west tile ends up. */
TwPoint tw_zone_size_get_shift (TwZoneSize size, const TwZone *zone);

/* New tiles are 0. The caller checks the limits. */
void tw_world_resize_zone (TwAdventure *self, int index, TwZoneSize size);

/* Call after renaming, moving, adding or deleting zones, with a snapshot from before. */
void tw_world_relink (TwAdventure *self, const TwAdventure *before);
