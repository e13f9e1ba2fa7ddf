/* One combat map: 16 × 16 tiles, the 8 × 8 spaces that units stand on, and the circles that they start on.
 *
 * All of it is plain data inside the part, so an undo step holds only the bytes that changed. */

#pragma once

#include "model/core/geometry.h"
#include "model/core/part.h"
#include "model/tiles/terrain.h"

#define TW_BATTLE_SIDE 16
#define TW_BATTLE_AREA 256
#define TW_BATTLE_BOUNDS ((TwRect){ 0, 0, TW_BATTLE_SIDE, TW_BATTLE_SIDE })

#define TW_TILES_PER_SPACE 2 /* along a side */
#define TW_SPACES_SIDE 8
#define TW_SPACES_AREA 64
#define TW_SPACES_BOUNDS ((TwRect){ 0, 0, TW_SPACES_SIDE, TW_SPACES_SIDE })

/* Circles are measured in sixteenths of a space. */
#define TW_STEPS_PER_SPACE 16

typedef enum {
  TW_OVERRIDE_NONE,
  TW_OVERRIDE_FREE,
  TW_OVERRIDE_OCCUPIED
} TwOverride;

typedef enum {
  TW_TEAM_PARTY,
  TW_TEAM_ENEMIES,
  TW_N_TEAMS
} TwTeam;

typedef struct {
  guint8 x, y, radius;
} TwCircle;

typedef struct {
  guint8 x, y, inner, outer;
} TwAmbush;

/* Laid out as it is exported. */
typedef struct {
  TwCircle circles[TW_N_TEAMS][2];
  TwAmbush ambush;
} TwFormation;

/* A byte for each row of spaces from the north; bit 7 is the westmost, and 1 is occupied. */
typedef struct {
  guint8 rows[TW_SPACES_SIDE];
} TwMinimap;

typedef struct {
  TwPart part;
  char *name;
  JsonObject *unknown;              /* keys of the file that this version does not know */
  JsonObject *unknown_inside;       /* the same for the circles and the ambush, an object for each */
  guint8 tiles[TW_BATTLE_AREA];     /* row by row, each below TW_N_BATTLE_TILES */
  guint8 overrides[TW_SPACES_AREA]; /* a TwOverride for each space, row by row */
  TwFormation formation;
} TwBattlemap;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwBattlemap, tw_part_unref)

/* As files spell them. */
extern const char *const tw_team_keys[TW_N_TEAMS];

/* All tile 0, with the default circles. */
TwBattlemap *tw_battlemap_new (const char *name);

/* "Map 1" for index 0. Files rely on it as a default, so it is not translated. */
char *tw_default_battlemap_name (int index);

static inline int
tw_battle_index (TwPoint tile)
{
  return tile.y * TW_BATTLE_SIDE + tile.x;
}

static inline TwPoint
tw_battle_point (int index)
{
  return (TwPoint){ index % TW_BATTLE_SIDE, index / TW_BATTLE_SIDE };
}

static inline int
tw_space_index (TwPoint space)
{
  return space.y * TW_SPACES_SIDE + space.x;
}

static inline TwPoint
tw_space_of_tile (TwPoint tile)
{
  return (TwPoint){ tw_floor_div (tile.x, TW_TILES_PER_SPACE), tw_floor_div (tile.y, TW_TILES_PER_SPACE) };
}

static inline TwRect
tw_space_get_tiles (TwPoint space)
{
  return (TwRect){ space.x * TW_TILES_PER_SPACE, space.y * TW_TILES_PER_SPACE, TW_TILES_PER_SPACE, TW_TILES_PER_SPACE };
}

/* A space off the map counts as occupied. */
static inline gboolean
tw_minimap_is_occupied (const TwMinimap *self, TwPoint space)
{
  return !tw_rect_contains (TW_SPACES_BOUNDS, space) || (self->rows[space.y] & 0x80 >> space.x);
}

static inline void
tw_minimap_occupy (TwMinimap *self, TwPoint space)
{
  self->rows[space.y] |= 0x80 >> space.x;
}

/* Whether any of the space's tiles blocks, whatever its override. */
gboolean tw_battlemap_is_blocked (const TwBattlemap *self, const TwTerrain *terrain, TwPoint space);

TwMinimap tw_battlemap_get_minimap (const TwBattlemap *self, const TwTerrain *terrain);

/* Overrides just those spaces where the terrain disagrees with `minimap`. */
void tw_battlemap_set_minimap (TwBattlemap *self, const TwTerrain *terrain, TwMinimap minimap);

/* Spells, to try out on a tw_part_duplicate of a map. Each returns how many tiles it changed. A space that a spell
 * changes loses its override, which was meant for the tiles that are gone. */

/* Fills a space with the barrier tile, unless it is occupied or off the map. */
int tw_battlemap_raise_barrier (TwBattlemap *self, const TwTerrain *terrain, TwPoint space);

/* Destroys each tile, once, of the spaces that the blast reaches. */
int tw_battlemap_blast (TwBattlemap *self, const TwTerrain *terrain, TwPoint centre, int radius);

/* All in spaces. Radius 0 is one space, 1 is 3 × 3, and larger blasts are round. */
gboolean tw_blast_reaches (TwPoint centre, int radius, TwPoint space);
