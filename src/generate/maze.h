/* Seeded mazes and dungeons, as ordinary tiles. One recipe gives the same walls on any machine. */

#pragma once

#include "model/adventure/adventure.h"
#include "model/core/region.h"

typedef enum {
  TW_ALGORITHM_BACKTRACKER,
  TW_ALGORITHM_WILSON,
  TW_ALGORITHM_KRUSKAL,
  TW_ALGORITHM_PRIM,
  TW_ALGORITHM_DIVISION,
  TW_ALGORITHM_ROOMS,
  TW_N_ALGORITHMS
} TwAlgorithm;

typedef struct {
  const char *key;
  const char *label, *summary; /* untranslated */
} TwAlgorithmInfo;

extern const TwAlgorithmInfo tw_algorithms[TW_N_ALGORITHMS];

typedef struct {
  TwAlgorithm algorithm;
  guint32 seed;
  int braid; /* the per cent of dead ends to remove */
} TwRecipe;

typedef struct {
  int n_tiles; /* that were filled */
  int n_rooms;
  int n_dead_ends;  /* for a dungeon, rooms with one way in */
  gboolean cut_off; /* some of it is out of reach of the floor's other open tiles, since it touches none */
} TwMazeTally;

/* Fills a region of a floor, or all of it for NULL. Only sides and the solid flag change, and gates go with the edges
 * that are drawn anew.
 *
 * Tiles with events stay as they are, and the maze goes round them. Entrances and the ends of links stay open. At the
 * border, doors, grids, gates and one-way edges are kept, each open stretch keeps one opening, and whatever would still
 * be apart gets a door. */
TwMazeTally tw_maze_fill (TwAdventure *adventure, int floor_index, const TwRegion *region, const TwRecipe *recipe);

/* A new adventure with an entrance. The stairs down from each floor are as far as can be from where the party came. */
TwAdventure *tw_maze_generate (TwMazeSize size, const TwRecipe *recipe, GError **error);
