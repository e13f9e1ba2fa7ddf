/* A floor as a map. Its layers are painted by the maze-* files beside this one. */

#pragma once

#include "model/adventure/adventure.h"
#include "model/core/region.h"
#include "render/core/scene.h"
#include "render/maze/event-links.h"
#include "render/maze/maze-tracing.h"
#include "render/maze/overlay.h"

/* Whether a map shows its dressing: what is on ceilings and walls, masked textures, light, the palettes' colours, and
 * each floor object as itself. A textured map always does, and any but the first of these has the colours. */
typedef enum {
  TW_DRESSING_NONE,
  TW_DRESSING_WHEN_CLOSE,
  TW_DRESSING_ALL
} TwDressing;

typedef struct {
  TwDressing dressing;
  guint in_hand;         /* a set of TwLayer, which show all that they hold whatever the dressing */
  gboolean hide_numbers; /* of the palettes, even while that layer is in hand */
  guint hidden;          /* a set of TwLayer */
  gboolean textured;     /* with the palettes' pictures, not schematic */
  gboolean inset_wraps;  /* the marks where a floor wraps go inside the rim, as a picture has no room outside */
  gboolean number_notes; /* in place of their corner marks, for a printed key */
  gboolean hide_labels;
} TwMazeStyle;

typedef struct {
  TwScene scene;
  const TwAdventure *adventure;
  const TwFloor *floor;
  const TwFloor *ghost;      /* another floor to show faintly, or NULL */
  const TwRegion *selection; /* or NULL */
  TwMazeStyle style;
  const TwOverlay *overlay; /* or NULL */
  const TwOverlay *pins;    /* or NULL */
  TwLinkCache *links;       /* link lines are drawn only if one is lent */
  TwTracingView *tracing;   /* the floor's tracing is drawn only with one */
  int index;                /* the floor's */
} TwMazeScene;

TwMazeScene tw_maze_scene (const TwAdventure *adventure, int floor_index);

/* A number that changes whenever the floor's map would, link lines apart. */
guint tw_maze_scene_get_stamp (const TwMazeScene *self);

/* One tile as the map shows it, for brushes and the legend. */
cairo_surface_t *tw_maze_render_tile (const TwAdventure *adventure, TwTile tile, const TwTheme *theme, int size);
