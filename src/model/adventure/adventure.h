/* Everything that one file holds. Floors count from 0 here, and from 1 wherever a user sees them. */

#pragma once

#include "model/maze/floor.h"
#include "model/maze/palette.h"
#include "model/tiles/battlemap-set.h"
#include "model/tiles/zone.h"

#define TW_DEFAULT_SIDE 20

/* The corner that shown coordinates count from. Stored ones always count from the north-west. */
typedef enum {
  TW_ORIGIN_NORTH_WEST,
  TW_ORIGIN_SOUTH_WEST
} TwOrigin;

typedef enum {
  TW_SCOPE_ADVENTURE,
  TW_SCOPE_FLOOR
} TwEventScope;

typedef struct {
  TwPart part;
  char *title;
  GPtrArray *languages, *translations; /* see texts.h */
  GPtrArray *floors;
  GPtrArray *palettes, *fillings; /* see legend.h */
  GPtrArray *events;              /* see event-table.h */
  GPtrArray *entrances, *intents; /* see quest.h */
  GPtrArray *keys, *start_keys;   /* see keys.h */
  GPtrArray *battlemap_sets, *zones;
  GPtrArray *spare_tilesets; /* see tilesets.h */
  GPtrArray *boards;         /* see board.h */
  GPtrArray *tables;         /* see table.h */
  GPtrArray *stamps;         /* see stamp.h */
  GPtrArray *spare_pictures; /* of TwSparePicture */
  JsonObject *unknown;       /* keys of the file that this version does not know */
  TwOrigin origin;
  TwEventScope event_scope;
  int zone_budget; /* in bytes; a larger zone gets a warning */
} TwAdventure;

/* A picture in the file that no known key uses. It is kept under its id, since an unknown key may use it. */
typedef struct {
  TwPart part;
  char *id;
  TwPicture *picture;
} TwSparePicture;

typedef struct {
  int width, height, floors;
} TwMazeSize;

/* The size of the published layout. */
#define TW_REFERENCE_SIZE ((TwMazeSize){ 100, 100, 20 })

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwAdventure, tw_part_unref)

/* An adventure with nothing in it but a palette for each built-in look. */
TwAdventure *tw_adventure_new (void);
TwAdventure *tw_adventure_new_maze (TwMazeSize size, TwGround ground, GError **error);

int tw_adventure_count_floors (const TwAdventure *self);
gint64 tw_adventure_count_floor_tiles (const TwAdventure *self);
const TwFloor *tw_adventure_get_floor (const TwAdventure *self, int index);
TwFloor *tw_adventure_edit_floor (TwAdventure *self, int index);

/* The tiles in all: those of floors and of zones. */
gint64 tw_adventure_count_tiles (const TwAdventure *self);

/* Whether so many more floors and tiles would be within the limits. */
gboolean tw_adventure_check_growth (const TwAdventure *self, int n_floors, gint64 n_tiles, GError **error);

int tw_adventure_count_sets (const TwAdventure *self);
const TwBattlemapSet *tw_adventure_get_set (const TwAdventure *self, int index);
TwBattlemapSet *tw_adventure_edit_set (TwAdventure *self, int index);

/* In all sets together. */
int tw_adventure_count_battlemaps (const TwAdventure *self);

/* Whether so many more battlemaps would be within the limit. */
gboolean tw_adventure_check_battlemaps (const TwAdventure *self, int n_maps, GError **error);

int tw_adventure_count_zones (const TwAdventure *self);
const TwZone *tw_adventure_get_zone (const TwAdventure *self, int index);
TwZone *tw_adventure_edit_zone (TwAdventure *self, int index);

/* Whether so many more zones and tiles would be within the limits. */
gboolean tw_adventure_check_zones (const TwAdventure *self, int n_zones, gint64 n_tiles, GError **error);

/* Whether the adventure could also hold this picture within the limits. */
gboolean tw_adventure_check_picture (const TwAdventure *self, const TwPicture *picture, GError **error);

void tw_adventure_keep_picture (TwAdventure *self, const char *id, const TwPicture *picture);

/* "B1" for index 0. Files rely on it as a default, so it is not translated. */
char *tw_default_floor_name (int index);

/* Whether it has an entrance, or a floor that is no longer as a new one is: all rock, or all open. */
gboolean tw_adventure_has_maze (const TwAdventure *self);

/* It has zones and no maze, so it needs a start in place of an entrance and an ending. */
gboolean tw_adventure_is_world_alone (const TwAdventure *self);
