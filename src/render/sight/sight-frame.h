/* One frame of the first-person view, as the sight-* files share it. Rays find the cells that can be seen, those cells
 * give the sprites, and then each column is painted from the back to the front.
 *
 * Lengths are in tiles, a wall is one tile high with the eye half way up it, and depth is measured along the line of
 * sight. Cells have the coordinates that they would have if a floor that wraps were laid out again and again. */

#pragma once

#include "render/sight/sight-ink.h"
#include "render/sight/sight-survey.h"
#include "render/sight/sight.h"

/* The cells round the eye: as far as the corner of the widest view reaches, and their neighbours. */
#define TW_WINDOW_RADIUS (TW_SIGHT_REACH * 3 / 2 + 3)
#define TW_WINDOW_SIDE (2 * TW_WINDOW_RADIUS + 1)
#define TW_MAX_LAMPS 8
#define TW_RIPPLES_SIDE 128

typedef struct {
  float x, y, z; /* from the north-west corner of a cell's floor */
} TwVector;

typedef struct {
  TwVector at;
  TwLight colour;
} TwLamp;

/* Where a cell can have a prop: on each side, and in these places. */
enum {
  TW_ON_FLOOR = TW_N_SIDES,
  TW_STANDING,
  TW_N_PLACES
};

typedef struct {
  TwThing thing;         /* of the kind TW_THING_NONE where there is none */
  TwProp prop;           /* TW_NO_PROP where a picture of the tile's own stands for the thing */
  int mark;              /* of its key, or -1 */
  const GPtrArray *rows; /* of TwRowUse, whose pictures are shown; may be NULL */
} TwExhibit;

typedef struct {
  guint read, has_lamps, prepared; /* the frames in which each part below was filled in */
  TwPoint at, home;                /* in the window, and on the floor */
  gboolean exists;
  TwTile drawn; /* less the hidden layers */
  TwTile tile;  /* the same, with its gates as they stand */
  TwPlayGate gates[TW_N_SIDES];
  TwEdge raised[TW_N_SIDES]; /* the wall or the grid of a gate that is not shut, */
  float lifts[TW_N_SIDES];   /* and how far up it has gone, from 0 to 1 */

  TwLamp own_lamps[TW_MAX_LAMPS];
  int n_own_lamps;

  const TwTexture *faces[TW_N_SIDES], *floor, *ceiling; /* a face may be NULL */
  float opacities[TW_N_SIDES];
  TwExhibit exhibits[TW_N_PLACES];
  guint blinds;       /* a bit for each side that ends a ray */
  guint walls, posts; /* the sides, and the corners from the north-west clockwise, that gather shadow */
  guint marks;        /* a bit for each side that is bright, as the marked one is, or bit TW_N_SIDES for the floor */
  float lit[4];       /* at the same corners */
  const TwHaze *haze; /* or NULL */
  TwLamp lamps[TW_MAX_LAMPS];
  TwVector shadows[9]; /* of floor objects; z is the radius */
  int n_lamps, n_shadows;
} TwCell;

/* A ray's way across one cell. */
typedef struct {
  const TwCell *cell;
  float near, far;
  TwSide side;    /* that it leaves by; TW_N_SIDES if it runs out first */
  float clear;    /* how much light gets from `near` to the eye */
  TwLight veil;   /* and what the air adds on the way */
  TwLight colour; /* of the air in this cell */
} TwCrossing;

typedef struct {
  float dx, dy;    /* for each unit of depth */
  float haze_from; /* the depth of the first haze, or 0 */
  guint first, count;
} TwRay;

/* A picture that faces the viewer. */
typedef struct {
  const TwTexture *texture;
  float depth, left, top, width, height; /* the last four in pixels */
  int first, last;                       /* the columns that it touches */
  TwLight light;
  float opacity;
  TwFace face;
  gboolean solid; /* it can be picked */
  TwThing thing;
} TwSprite;

/* The light on one row of a surface. It changes slowly, so a few neighbouring columns share it. */
typedef struct {
  const TwCell *cell;
  int band;
  TwSide side;
  TwInk ink;
} TwSample;

struct TwSight {
  TwTextures *textures;
  TwCell *window;
  GPtrArray *read, *seen;             /* the cells that this frame depends on, and those that rays cross */
  GArray *rays, *crossings, *sprites; /* the farthest sprite is first */
  TwHaze hazes[16];
  TwSample *samples; /* for each row and one more: of walls, of ceilings, and of floors */
  float *depths;     /* of the ceiling in each row, and of the floor as many rows from the bottom */
  gint8 *ripples;    /* a square of water that repeats */
  guint frame;

  TwSightScene scene; /* its adventure lasts only while drawing */
  guint stamp;
  GByteArray *gates; /* how each of the floor's looks, as a TwPlayGate */
  guint gates_stamp;
  TwKeyLooks *looks;               /* for scenes without a game */
  guint looks_stamp, things_stamp; /* when they were found, and now */
  const TwFloor *floor;
  TwTile shown; /* a mask */
  int width, height;
  TwPoint centre;
  float x, y, forward_x, forward_y; /* the eye */
  float focal;                      /* the height in pixels of a wall at depth 1 */
  float near;                       /* the depth at which rays start */
};

/* sight-cells.c. A cell that is only read has its tile; one that is prepared has everything. */
TwCell *tw_sight_read_cell (TwSight *self, TwPoint at);
const TwCell *tw_sight_prepare_cell (TwSight *self, TwPoint at);

/* Adds an exhibit's prop, if it has one, to a pile. */
void tw_pile_add_exhibit (TwPile *pile, int index, const TwExhibit *exhibit);

/* sight-gates.c. The stamp changes whenever the gates of the scene's floor may look different. */
guint tw_sight_stamp_parts (guint stamp, const GPtrArray *parts);
guint tw_sight_stamp_gates (const TwSightScene *scene);
void tw_sight_find_gates (TwSight *self);
void tw_sight_show_gates (const TwSight *self, TwCell *cell);

/* sight-things.c. The stamp changes whenever a thing may look different for a reason that its tile does not hold. */
guint tw_sight_stamp_things (const TwSightScene *scene);
void tw_sight_find_exhibits (TwSight *self, TwCell *cell);

/* sight-objects.c */
void tw_sight_find_own_lamps (TwSight *self, TwCell *cell);
void tw_sight_find_shadows (TwSight *self, TwCell *cell);
void tw_sight_find_sprites (TwSight *self);

/* sight-light.c */
void tw_sight_find_hazes (TwSight *self);
TwLight tw_sight_light_at (const TwSight *self, const TwCell *cell, TwVector at, float slant);
float tw_cell_get_floor_shadow (const TwCell *cell, TwVector at);
float tw_cell_get_wall_shadow (const TwCell *cell, TwSide side, TwVector at);

/* Fills in a crossing's air from the one before it, which may be NULL. */
void tw_sight_fill_air (const TwSight *self, TwRay *ray, TwCrossing *crossing, const TwCrossing *before);

/* Something with that light on it, seen through the air. `rise` is the slope of the line of sight. */
TwShade tw_sight_shade (const TwSight *self, const TwRay *ray, const TwCrossing *crossing, float depth, float rise,
                        TwLight light);

/* Smooth, from -1 to 1, and the same on any machine. */
float tw_noise (float x, float y);

/* Bumps of about a sixteenth of the side, from -127 to 127. */
gint8 *tw_ripples_new (void);

/* sight-columns.c */
void tw_sight_paint_column (const TwSight *self, int x, guint32 *column);

static inline TwLight
tw_light_scale (TwLight light, float factor)
{
  return (TwLight){ light.r * factor, light.g * factor, light.b * factor };
}

static inline TwLight
tw_light_add (TwLight light, TwLight more, float factor)
{
  return (TwLight){ light.r + more.r * factor, light.g + more.g * factor, light.b + more.b * factor };
}

/* The point of a crossing's cell that a ray is over at a depth. */
static inline TwVector
tw_ray_locate (const TwSight *sight, const TwRay *ray, const TwCell *cell, float depth, float z)
{
  float x = sight->x + ray->dx * depth - (float) cell->at.x, y = sight->y + ray->dy * depth - (float) cell->at.y;

  return (TwVector){ CLAMP (x, 0, 0.9999F), CLAMP (y, 0, 0.9999F), z };
}

/* How far from the left a point is, to someone who faces that side. */
static inline float
tw_side_get_along (TwSide side, TwVector at)
{
  float along = tw_side_is_horizontal (side) ? at.x : at.y;

  return side < TW_SIDE_SOUTH ? along : 0.9999F - along;
}

/* sight.c */
void tw_sight_begin_frame (TwSight *self, const TwSightScene *scene, int width, int height);

/* sight-objects.c. Appends a TwPiece for each object of a prepared cell. */
void tw_sight_survey_objects (TwSight *self, const TwCell *cell, GArray *pieces);
