/* Sides, points and rectangles on a grid. x grows east and y south. */

#pragma once

#include <glib.h>

typedef enum {
  TW_SIDE_NORTH,
  TW_SIDE_EAST,
  TW_SIDE_SOUTH,
  TW_SIDE_WEST,
  TW_N_SIDES
} TwSide;

typedef struct {
  int x, y;
} TwPoint;

typedef struct {
  int x, y, width, height;
} TwRect;

/* An exact position, measured in tiles, with the tile that it is in and that tile's nearest side. */
typedef struct {
  double x, y;
  TwPoint tile;
  TwSide side;
} TwSpot;

typedef enum {
  TW_TRANSFORM_TURN_RIGHT,
  TW_TRANSFORM_TURN_LEFT,
  TW_TRANSFORM_MIRROR_ACROSS, /* east for west */
  TW_TRANSFORM_MIRROR_DOWN,   /* north for south */
  TW_N_TRANSFORMS
} TwTransform;

typedef void (*TwStepFunc) (TwPoint from, TwSide side, gpointer user_data);

static inline TwSide
tw_side_opposite (TwSide side)
{
  return (side + 2) % TW_N_SIDES;
}

/* Whether the side runs from west to east. */
static inline gboolean
tw_side_is_horizontal (TwSide side)
{
  return side == TW_SIDE_NORTH || side == TW_SIDE_SOUTH;
}

static inline TwPoint
tw_point_step (TwPoint point, TwSide side)
{
  return (TwPoint){ point.x + (side == TW_SIDE_EAST) - (side == TW_SIDE_WEST),
                    point.y + (side == TW_SIDE_SOUTH) - (side == TW_SIDE_NORTH) };
}

static inline gboolean
tw_point_equal (TwPoint a, TwPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline gboolean
tw_rect_contains (TwRect rect, TwPoint point)
{
  return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width && point.y < rect.y + rect.height;
}

static inline gboolean
tw_rect_is_empty (TwRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

static inline TwRect
tw_rect_intersect (TwRect a, TwRect b)
{
  int left = MAX (a.x, b.x);
  int top = MAX (a.y, b.y);
  int right = MIN (a.x + a.width, b.x + b.width);
  int bottom = MIN (a.y + a.height, b.y + b.height);

  if (right <= left || bottom <= top)
    return (TwRect){ 0, 0, 0, 0 };
  return (TwRect){ left, top, right - left, bottom - top };
}

static inline TwRect
tw_rect_grow (TwRect rect, int margin)
{
  return (TwRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin };
}

/* Runs the statement that follows with `point` at each tile of a rectangle, in row order. */
#define TW_FOR_EACH_POINT(point, rect)                                                                                 \
  for (TwPoint point = { (rect).x, (rect).y }; (rect).width > 0 && (point).y < (rect).y + (rect).height;               \
       (point) = (point).x + 1 < (rect).x + (rect).width ? (TwPoint){ (point).x + 1, (point).y }                       \
                                                         : (TwPoint){ (rect).x, (point).y + 1 })

const char *tw_side_describe (TwSide side);
int tw_floor_div (int value, int divisor);

TwRect tw_rect_from_corners (TwPoint a, TwPoint b);
TwRect tw_rect_unite (TwRect a, TwRect b);
TwPoint tw_rect_clamp (TwRect rect, TwPoint point);

TwSpot tw_spot_at (double x, double y);
TwSpot tw_spot_on_side (TwPoint tile, TwSide side);
double tw_spot_distance_to_side (const TwSpot *spot);

/* Walks a straight line through sides, never across a corner, and reports each step. */
void tw_walk_line (TwPoint from, TwPoint to, TwStepFunc step, gpointer user_data);

static inline gboolean
tw_transform_swaps_axes (TwTransform transform)
{
  return transform <= TW_TRANSFORM_TURN_LEFT;
}

TwSide tw_transform_side (TwTransform transform, TwSide side);

/* Where a tile of a width × height block goes when the block is turned or mirrored. */
TwPoint tw_transform_point (TwTransform transform, TwPoint at, int width, int height);
