/* Edits that keep links whole. Each is called inside a transaction, and leaves every destination, elevator stop,
 * entrance and intended mark pointing at the tile that it pointed at before.
 *
 * One whose tile is gone points at TW_NO_LOCATION, which the checks report; a mark is dropped. Tiles that shared an
 * event and now need different values get events of their own, so any of these can fail with TW_ERROR_TABLE_FULL.
 * After a failure the adventure is half changed: roll the transaction back. */

#pragma once

#include "model/core/region.h"
#include "model/events/quest.h"

/* These change the list of floors themselves. The caller checks the limits first. */

gboolean tw_relink_move_floor (TwAdventure *self, int from, int to, GError **error);
gboolean tw_relink_delete_floor (TwAdventure *self, int index, GError **error);

/* Refs a new floor. One added at the end becomes the place for stairs that led below the last. */
gboolean tw_relink_insert_floor (TwAdventure *self, int index, const TwFloor *floor, GError **error);

/* Puts a copy, with the same name, at index + 1. Its links lead where the original's do, but those within the floor
 * stay within the copy. */
gboolean tw_relink_duplicate_floor (TwAdventure *self, int index, GError **error);

/* Appends another adventure's floors, with their events, marks and links to each other, and its start keys. Its
 * entrances come too if this one has none. */
gboolean tw_relink_import_floors (TwAdventure *self, const TwAdventure *source, GError **error);

/* Removes an entrance. The exits of zones that led to it lead nowhere, and the others keep their entrances. */
void tw_relink_delete_entrance (TwAdventure *self, int index);

/* These are called after the tiles have been written. */

/* A floor was resized, and what was at (0, 0) is now at `shift`. */
gboolean tw_relink_shift (TwAdventure *self, int floor, TwPoint shift, GError **error);

typedef struct {
  int from_floor, to_floor;
  const TwRegion *region;        /* the tiles where they were */
  const TwTransform *transforms; /* applied in order to the region's bounds */
  int n_transforms;
  TwPoint to;           /* the north-west corner of those bounds now */
  gboolean events_stay; /* the event bytes were left behind, as when their layer is locked */
} TwTileMove;

/* Tiles were moved with their event bytes as they were. Sided rules and entrances turn with them, and events come along
 * to another floor's table. A link to a tile that was merely covered keeps its place. */
gboolean tw_relink_move (TwAdventure *self, const TwTileMove *move, GError **error);

/* Where such a move takes one of its tiles, or TW_NO_LOCATION off the floor. `side` is turned with it. */
TwLocation tw_relink_follow (const TwAdventure *self, const TwTileMove *move, TwLocation was, TwSide *side);

/* A reference to an event as it should be if it came along with such a move, from `was` to `now`. */
TwEvent *tw_relink_carry (const TwAdventure *self, const TwTileMove *move, const TwEvent *event, TwLocation was,
                          TwLocation now);

/* Turns only the sided rules of some tiles, as for a turned copy that was pasted. */
gboolean tw_relink_turn_rules (TwAdventure *self, int floor, const TwRegion *region, TwTransform transform,
                               GError **error);

/* Call before pasting `tiles`, which were copied from a floor of `source`: a snapshot of this adventure, or another.
 * Adds their events to the floor's table, merging those that are alike, and renumbers `tiles`. Relative moves stay
 * relative; a destination on a floor that this adventure lacks is gone. */
gboolean tw_relink_bring_events (TwAdventure *self, int floor, const TwAdventure *source, int source_floor,
                                 TwTile *tiles, gsize n_tiles, GError **error);

/* A reference to one event of `source` as that would bring it, for a caller that finds it a place itself. */
TwEvent *tw_relink_bring_event (const TwAdventure *self, const TwAdventure *source, const TwEvent *event);

/* Call after renaming, moving, adding or deleting battlemaps or sets, with a snapshot from before. Maps are known by
 * their part's id. A fight whose map is gone never falls to another. A tile's fights follow their set. */
void tw_relink_battlemaps (TwAdventure *self, const TwAdventure *before);
