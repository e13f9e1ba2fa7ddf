/* The edges that a drag along the grid's lines means. A path goes from corner to corner behind the hand, lags enough to
 * ignore its shaking, and takes its steps back when the hand returns. The editor keeps one in the stroke of a tool that
 * `follows_lines`. */

#pragma once

#include "edit/core/tool.h"

/* An edge, as the side of the tile that lies on the same hand of the path as the press did. At the rim, that tile can
 * be off the map. */
typedef struct {
  TwPoint tile;
  TwSide side;
} TwWallSide;

GArray *tw_wall_path_new (void);

/* Carries the stroke's path from its previous input to its current one. */
void tw_wall_path_follow (TwStroke *stroke, TwRect bounds);

/* The TwWallSides in the order in which they were drawn. A click has one, the nearest. */
GArray *tw_wall_path_list_sides (const TwStroke *stroke, TwRect bounds);

/* Marks the straight run that the sides end with. */
TwMark tw_wall_path_mark (const GArray *sides, TwMarkKind kind, gboolean removes);

/* Where an arrow key takes the hand: to the next corner, staying just inside the tile. */
TwSpot tw_wall_path_step (TwSpot from, TwSide way);
