/* Everything that one file holds. Floors count from 0 here, and from 1 wherever a user sees them. */

#pragma once

#include "model/floor.h"

#define TW_DEFAULT_SIDE 20

/* The corner that shown coordinates count from. Stored ones always count from the north-west. */
typedef enum {
  TW_ORIGIN_NORTH_WEST,
  TW_ORIGIN_SOUTH_WEST
} TwOrigin;

typedef struct {
  TwPart part;
  char *title;
  GPtrArray *floors;
  JsonObject *unknown; /* keys of the file that this version does not know */
  TwOrigin origin;
} TwAdventure;

typedef struct {
  int width, height, floors;
} TwMazeSize;

/* The size of the published layout. */
#define TW_REFERENCE_SIZE ((TwMazeSize){ 100, 100, 20 })

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwAdventure, tw_part_unref)

/* An adventure with nothing in it. */
TwAdventure *tw_adventure_new (void);
TwAdventure *tw_adventure_new_maze (TwMazeSize size, TwGround ground, GError **error);

int tw_adventure_count_floors (const TwAdventure *self);
gint64 tw_adventure_count_tiles (const TwAdventure *self);
const TwFloor *tw_adventure_get_floor (const TwAdventure *self, int index);
TwFloor *tw_adventure_edit_floor (TwAdventure *self, int index);

/* Whether so many more floors and tiles would be within the limits. */
gboolean tw_adventure_check_growth (const TwAdventure *self, int n_floors, gint64 n_tiles, GError **error);

/* "B1" for index 0. Files rely on it as a default, so it is not translated. */
char *tw_default_floor_name (int index);
