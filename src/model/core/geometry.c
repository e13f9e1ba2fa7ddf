#include "model/core/geometry.h"

#include <glib/gi18n.h>
#include <math.h>

const char *
tw_side_describe (TwSide side)
{
  static const char *const names[] = { N_ ("north side"), N_ ("east side"), N_ ("south side"), N_ ("west side") };

  return _ (names[side]);
}

/* Division that rounds down for negative values too. */
int
tw_floor_div (int value, int divisor)
{
  return value / divisor - (value % divisor < 0);
}

TwRect
tw_rect_from_corners (TwPoint a, TwPoint b)
{
  return (TwRect){ MIN (a.x, b.x), MIN (a.y, b.y), ABS (a.x - b.x) + 1, ABS (a.y - b.y) + 1 };
}

/* The smallest rectangle that holds both. An empty one counts for nothing. */
TwRect
tw_rect_unite (TwRect a, TwRect b)
{
  if (tw_rect_is_empty (a) || tw_rect_is_empty (b))
    return tw_rect_is_empty (a) ? b : a;
  return tw_rect_from_corners (
    (TwPoint){ MIN (a.x, b.x), MIN (a.y, b.y) },
    (TwPoint){ MAX (a.x + a.width, b.x + b.width) - 1, MAX (a.y + a.height, b.y + b.height) - 1 });
}

TwPoint
tw_rect_clamp (TwRect rect, TwPoint point)
{
  return (TwPoint){ CLAMP (point.x, rect.x, rect.x + rect.width - 1),
                    CLAMP (point.y, rect.y, rect.y + rect.height - 1) };
}

static double
distance_to (const TwSpot *spot, TwSide side)
{
  double east = spot->x - spot->tile.x;
  double south = spot->y - spot->tile.y;
  const double distances[] = { south, 1 - east, 1 - south, east };

  return distances[side];
}

TwSpot
tw_spot_at (double x, double y)
{
  TwSpot spot = { x, y, { (int) floor (x), (int) floor (y) }, TW_SIDE_NORTH };

  for (TwSide side = TW_SIDE_EAST; side < TW_N_SIDES; side++)
    if (distance_to (&spot, side) < distance_to (&spot, spot.side))
      spot.side = side;
  return spot;
}

/* The spot just inside the middle of a side: where the keyboard cursor points. */
TwSpot
tw_spot_on_side (TwPoint tile, TwSide side)
{
  TwPoint direction = tw_point_step ((TwPoint){ 0, 0 }, side);

  return tw_spot_at (tile.x + 0.5 + 0.4 * direction.x, tile.y + 0.5 + 0.4 * direction.y);
}

double
tw_spot_distance_to_side (const TwSpot *spot)
{
  return distance_to (spot, spot->side);
}

void
tw_walk_line (TwPoint from, TwPoint to, TwStepFunc step, gpointer user_data)
{
  gint64 across = ABS (to.x - from.x);
  gint64 down = ABS (to.y - from.y);
  TwPoint at = from;

  while (!tw_point_equal (at, to)) {
    gint64 gone_across = ABS (at.x - from.x);
    gint64 gone_down = ABS (at.y - from.y);
    TwSide side;

    if ((1 + 2 * gone_across) * down <= (1 + 2 * gone_down) * across)
      side = to.x > from.x ? TW_SIDE_EAST : TW_SIDE_WEST;
    else
      side = to.y > from.y ? TW_SIDE_SOUTH : TW_SIDE_NORTH;
    step (at, side, user_data);
    at = tw_point_step (at, side);
  }
}

TwSide
tw_transform_side (TwTransform transform, TwSide side)
{
  if (tw_transform_swaps_axes (transform))
    return (side + (transform == TW_TRANSFORM_TURN_RIGHT ? 1 : 3)) % TW_N_SIDES;
  return tw_side_is_horizontal (side) == (transform == TW_TRANSFORM_MIRROR_DOWN) ? tw_side_opposite (side) : side;
}

TwPoint
tw_transform_point (TwTransform transform, TwPoint at, int width, int height)
{
  const TwPoint moved[TW_N_TRANSFORMS] = {
    { height - 1 - at.y, at.x }, { at.y, width - 1 - at.x }, { width - 1 - at.x, at.y }, { at.x, height - 1 - at.y }
  };

  return moved[transform];
}
