/* A floor as a map. Its layers are painted by the maze-* files beside this one. */

#pragma once

#include "model/adventure.h"
#include "render/scene.h"

typedef struct {
  TwScene scene;
  const TwFloor *floor;
  const TwFloor *ghost; /* another floor to show faintly, or NULL */
} TwMazeScene;

TwMazeScene tw_maze_scene (const TwAdventure *adventure, int floor_index);
