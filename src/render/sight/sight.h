/* The first-person view, drawn in software: a ray for each column of pixels, so that a frame's cost follows the size of
 * the picture and not that of the maze. The sight-* files beside this one are its parts. */

#pragma once

#include "analysis/play/game.h"
#include "model/things/thing.h"

#include <cairo.h>

/* How many tiles away the last thing can be seen. */
#define TW_SIGHT_REACH 12

/* How far behind the middle of its tile the eye is: for a party, and to take in the whole of that tile. */
#define TW_CAMERA_NEAR 0.42
#define TW_CAMERA_WIDE 0.95

typedef struct {
  double x, y;  /* where the party stands, in tiles; on a floor that wraps it may be past the rim */
  double turns; /* quarter turns clockwise from north */
  double back;  /* more than a half only in the middle of a tile, square to its sides */
  int floor;
} TwCamera;

/* A side of a tile as seen from inside it, or with TW_N_SIDES its floor. */
typedef struct {
  TwPoint tile;
  TwSide side;
} TwFace;

#define TW_NO_FACE ((TwFace){ { -1, -1 }, TW_N_SIDES })

/* A thing is done while its gate is open or its switch is on, or once it has been opened, taken or beaten. */
typedef enum {
  TW_POSE_AS_PLAYED,
  TW_POSE_IDLE,
  TW_POSE_DONE,
  TW_POSE_HIDDEN, /* as idle, but for a hidden gate that is yet to be found */
  TW_N_POSES
} TwPose;

typedef struct {
  const TwAdventure *adventure;
  TwGame *game;   /* of that adventure, whose gates and things are shown; with NULL they stand as a game begins */
  TwGame *before; /* the same game a move ago, or NULL, */
  double change;  /* and how far things have moved since, from 0 to 1 */
  const GArray *secrets; /* of TwSite: walls that a `pass` is known to open; may be NULL */
  TwPose pose;           /* of every gate and thing at once, whatever the game */
  TwCamera camera;
  guint hidden;   /* a set of TwLayer; walls and palettes always show, and events without a prop as the map's symbols */
  gboolean props; /* things that a player can see have their pictures, and gates open and shut */
  TwFace marked;  /* framed, as a selection */
  TwFace opening; /* the edge that the party is passing through, */
  double openness; /* and how far it has faded, from 0 to 1 */
  double dimness;  /* of the whole picture, from 0 to 1 */
  double time;     /* in seconds; moves water, fog and sparks */
} TwSightScene;

/* What a party sees from a tile, which must exist. */
TwSightScene tw_sight_scene (const TwAdventure *adventure, TwLocation at, TwSide facing);

/* The wall of a tile that has the archway of its stairs, which lead to `to`. TW_NO_SIDE if it has no stairs, or they
 * stand free or lead nowhere. */
TwSide tw_sight_find_archway (const TwAdventure *adventure, TwLocation at, TwLocation *to);

/* Keeps textures between frames, and what the last frame showed. It holds nothing of the adventure. */
typedef struct TwSight TwSight;

TwSight *tw_sight_new (void);
void tw_sight_free (TwSight *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwSight, tw_sight_free)

/* Fills an image surface of 32-bit pixels with an opaque picture. */
void tw_sight_draw (TwSight *self, const TwSightScene *scene, cairo_surface_t *picture);

/* Whether drawing that scene would give the last frame again. Changes out of sight do not count. */
gboolean tw_sight_is_current (const TwSight *self, const TwSightScene *scene, int width, int height);

/* What a pixel of the last frame shows. A ceiling or an object stands for its tile's floor, and a wall object for its
 * wall. `thing` is that whose prop or symbol it is, or TW_NO_THING. FALSE where nothing is in reach. */
gboolean tw_sight_pick (const TwSight *self, int x, int y, TwFace *face, TwThing *thing);
