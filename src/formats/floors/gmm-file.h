/* Takes a Gridmonger file (.gmm, versions 1 to 4) apart, without giving it a meaning. */

#pragma once

#include "model/adventure/location.h"

/* Of a pair, the first is on the north or east wall of the cell that it is seen from, or opens that way. */
typedef enum {
  TW_GMM_NO_WALL = 0,
  TW_GMM_WALL = 10,
  TW_GMM_ILLUSORY_WALL = 11,
  TW_GMM_INVISIBLE_WALL = 12,
  TW_GMM_DOOR = 20,
  TW_GMM_LOCKED_DOOR = 21,
  TW_GMM_ARCHWAY = 22,
  TW_GMM_SECRET_DOOR = 23,
  TW_GMM_ONE_WAY_NORTH_EAST = 24,
  TW_GMM_ONE_WAY_SOUTH_WEST = 25,
  TW_GMM_LEVER = 30,
  TW_GMM_NICHE = 40,
  TW_GMM_WALL_STATUE = 50,
  TW_GMM_KEYHOLE = 60,
  TW_GMM_WRITING = 70,
} TwGmmWall;

typedef enum {
  TW_GMM_EMPTY = 0,
  TW_GMM_PLAIN = 1,
  TW_GMM_FLOOR_DOOR = 20,
  TW_GMM_FLOOR_LOCKED_DOOR = 21,
  TW_GMM_FLOOR_ARCHWAY = 22,
  TW_GMM_SECRET_BLOCK = 23,
  TW_GMM_FLOOR_SECRET_DOOR = 24,
  TW_GMM_FLOOR_ONE_WAY = 25,
  TW_GMM_FLOOR_ONE_WAY_BACK = 26, /* before version 4: against the orientation */
  TW_GMM_PLATE = 30,
  TW_GMM_HIDDEN_PLATE = 31,
  TW_GMM_CLOSED_PIT = 40,
  TW_GMM_OPEN_PIT = 41,
  TW_GMM_HIDDEN_PIT = 42,
  TW_GMM_CEILING_PIT = 43,
  TW_GMM_STAIRS_DOWN = 50,
  TW_GMM_STAIRS_UP = 51,
  TW_GMM_ENTRANCE = 52,
  TW_GMM_EXIT = 53,
  TW_GMM_SPINNER = 60,
  TW_GMM_TELEPORT = 70,
  TW_GMM_TELEPORT_END = 71,
  TW_GMM_BARRIER = 80,
  TW_GMM_BRIDGE = 90,
  TW_GMM_ARROW = 91,
  TW_GMM_COLUMN = 100,
  TW_GMM_STATUE = 110,
} TwGmmFloor;

typedef enum {
  TW_GMM_FLOORS,
  TW_GMM_ORIENTATIONS,
  TW_GMM_COLOURS,
  TW_GMM_NORTH_WALLS,
  TW_GMM_WEST_WALLS,
  TW_GMM_TRAIL,
  TW_GMM_N_LAYERS
} TwGmmLayer;

typedef enum {
  TW_GMM_COMMENT,
  TW_GMM_INDEXED,
  TW_GMM_ID,
  TW_GMM_ICON,
  TW_GMM_LABEL
} TwGmmNoteKind;

typedef struct {
  TwPoint at; /* may be off the level */
  TwGmmNoteKind kind;
  int number; /* the index or the icon */
  char *id, *text;
} TwGmmNote;

typedef struct {
  gboolean from_south;
  gboolean is_plain; /* numbers, from 0 */
} TwGmmCoordinates;

typedef struct {
  char *location, *name, *remarks;
  int elevation, width, height;
  TwGmmCoordinates coordinates;    /* its own, or else the map's */
  guint8 *layers[TW_GMM_N_LAYERS]; /* a row and a column larger than the level, for the south and east rim */
  GArray *notes;                   /* of TwGmmNote */
  GPtrArray *regions;              /* a name and then remarks for each */
  gboolean shows_regions;
} TwGmmLevel;

/* Either end may lie nowhere. */
typedef struct {
  TwLocation from, to;
} TwGmmLink;

/* All text is valid UTF-8. */
typedef struct {
  int version;
  char *title, *game, *author, *created, *remarks;
  GArray *levels; /* of TwGmmLevel; at least one, and within the limits */
  GArray *links;  /* of TwGmmLink */
} TwGmm;

TwGmm *tw_gmm_parse (GBytes *bytes, GError **error);
void tw_gmm_free (TwGmm *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwGmm, tw_gmm_free)

static inline TwGmmLevel *
tw_gmm_get_level (const TwGmm *self, int index)
{
  return &g_array_index (self->levels, TwGmmLevel, index);
}

static inline gboolean
tw_gmm_contains (const TwGmmLevel *level, TwPoint at)
{
  return tw_rect_contains ((TwRect){ 0, 0, level->width, level->height }, at);
}

static inline guint8 *
tw_gmm_cell (const TwGmmLevel *level, TwGmmLayer layer, TwPoint at)
{
  return &level->layers[layer][at.y * (level->width + 1) + at.x];
}

/* Empty off the level. */
static inline TwGmmFloor
tw_gmm_get_floor (const TwGmmLevel *level, TwPoint at)
{
  return tw_gmm_contains (level, at) ? *tw_gmm_cell (level, TW_GMM_FLOORS, at) : TW_GMM_EMPTY;
}

static inline guint8 *
tw_gmm_wall (const TwGmmLevel *level, TwPoint at, TwSide side)
{
  return tw_gmm_cell (level, tw_side_is_horizontal (side) ? TW_GMM_NORTH_WALLS : TW_GMM_WEST_WALLS,
                      (TwPoint){ at.x + (side == TW_SIDE_EAST), at.y + (side == TW_SIDE_SOUTH) });
}
