#include "edit/core/wall-path.h"

#include <math.h>

/* All in tiles. */
#define DECIDING 0.5 /* a press that moves less than this is a click */
#define GRAZE 0.35   /* either end of a stroke takes in an edge of which it covers more than this */
#define LAG 0.7      /* the path steps to the next corner when the hand is this far towards it */
#define DRIFT 0.5    /* two stretches that the hand drew this near to one line are one wall */
#define STRIDE 0.1   /* a fast move is followed in pieces of this length */

/* Positions are indexed by axis: 0 for x and 1 for y. */
typedef struct {
  int corner[2];
  int axis;      /* along which the corner was reached, or for the first one, left */
  double beside; /* where the hand was then, on the other axis */
} Step;

/* A straight stretch. It ends at the line of the next. */
typedef struct {
  int axis, line;
  int length;
  double beside; /* the mean of its steps' */
} Run;

#define LAST(array, Type, back) (&g_array_index (array, Type, (array)->len - 1 - (back)))

GArray *
tw_wall_path_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Step));
}

static void
locate (const TwSpot *spot, TwRect bounds, double hand[2])
{
  hand[0] = CLAMP (spot->x, bounds.x, bounds.x + bounds.width);
  hand[1] = CLAMP (spot->y, bounds.y, bounds.y + bounds.height);
}

/* The corner at which a stroke ends, if it reaches `end` from the direction of `other`. */
static int
reach (double end, double other)
{
  return (int) (end > other ? ceil (end - GRAZE) : floor (end + GRAZE));
}

static void
set_out (GArray *path, const double press[2], const double hand[2])
{
  int axis = fabs (hand[1] - press[1]) > fabs (hand[0] - press[0]);
  Step first = { .axis = axis, .beside = press[!axis] };

  first.corner[axis] = reach (press[axis], hand[axis]);
  first.corner[!axis] = (int) lround (press[!axis]);
  if (fabs (hand[axis] - press[axis]) >= DECIDING)
    g_array_append_val (path, first);
}

/* Takes one step towards the hand, or one back. FALSE if the hand is near enough. */
static gboolean
catch_up (GArray *path, const double hand[2])
{
  Step step = *LAST (path, Step, 0);
  double off[2] = { hand[0] - step.corner[0], hand[1] - step.corner[1] };
  int way_back = path->len > 1 ? LAST (path, Step, 1)->corner[step.axis] - step.corner[step.axis] : 0;
  int axis = fabs (off[1]) > fabs (off[0]);

  if (fabs (off[axis]) <= LAG)
    return FALSE;
  if (off[step.axis] * way_back > 0.5) {
    g_array_set_size (path, path->len - 1);
    return TRUE;
  }
  step.corner[axis] += off[axis] > 0 ? 1 : -1;
  step.axis = axis;
  step.beside = hand[!axis];
  g_array_append_val (path, step);
  return TRUE;
}

void
tw_wall_path_follow (TwStroke *stroke, TwRect bounds)
{
  double press[2], from[2], to[2];
  int pieces;

  locate (&stroke->start.spot, bounds, press);
  locate (&stroke->previous.spot, bounds, from);
  locate (&stroke->current.spot, bounds, to);
  pieces = (int) ceil (hypot (to[0] - from[0], to[1] - from[1]) / STRIDE);
  for (int i = 1; i <= pieces; i++) {
    double hand[2] = { from[0] + (to[0] - from[0]) * i / pieces, from[1] + (to[1] - from[1]) * i / pieces };

    if (stroke->path->len == 0)
      set_out (stroke->path, press, hand);
    while (stroke->path->len > 0 && catch_up (stroke->path, hand))
      continue;
  }
}

/* One step says little of where the hand meant its line, but several do. */
static void
lengthen (Run *run, int length, double beside)
{
  run->beside = (run->beside * run->length + beside * length) / (run->length + length);
  run->length += length;
  if (run->length > 1)
    run->line = (int) lround (run->beside);
}

/* Whether the run so far back is one step sideways, which a hand that goes on at `beside` only drifted into. */
static gboolean
is_drift (GArray *runs, guint back, double beside)
{
  return runs->len > back + 1 && LAST (runs, Run, back)->length == 1 &&
         fabs (LAST (runs, Run, back + 1)->beside - beside) < DRIFT;
}

static void
straighten_last (GArray *runs)
{
  if (runs->len > 0 && is_drift (runs, 1, LAST (runs, Run, 0)->beside)) {
    lengthen (LAST (runs, Run, 2), LAST (runs, Run, 0)->length, LAST (runs, Run, 0)->beside);
    g_array_set_size (runs, runs->len - 2);
  }
}

static GArray *
list_runs (const GArray *path, const double hand[2])
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));

  /* The first corner is no step, but gives the way until there is one. */
  for (guint i = path->len > 1; i < path->len; i++) {
    const Step *step = &g_array_index (path, Step, i);

    if (runs->len == 0 || LAST (runs, Run, 0)->axis != step->axis) {
      straighten_last (runs);
      g_array_append_vals (runs, &(Run){ .axis = step->axis, .line = step->corner[!step->axis] }, 1);
    }
    lengthen (LAST (runs, Run, 0), 1, step->beside);
  }
  straighten_last (runs);
  if (is_drift (runs, 0, hand[LAST (runs, Run, 0)->axis]) && LAST (runs, Run, 1)->length > 1)
    g_array_set_size (runs, runs->len - 1);
  return runs;
}

/* Adds the edge that leaves a corner, unless it is the way back along the last one. */
static void
add_edge (GArray *sides, const int corner[2], TwSide way, gboolean on_left)
{
  static const TwPoint right_of[TW_N_SIDES] = { { 0, -1 }, { 0, 0 }, { -1, 0 }, { -1, -1 } };
  TwWallSide right = { { corner[0] + right_of[way].x, corner[1] + right_of[way].y }, (way + 3) % TW_N_SIDES };
  TwWallSide left = { tw_point_step (right.tile, right.side), tw_side_opposite (right.side) };
  const TwWallSide *other = on_left ? &right : &left;
  const TwWallSide *last = sides->len > 0 ? LAST (sides, TwWallSide, 0) : NULL;

  if (last && tw_point_equal (last->tile, other->tile) && last->side == other->side)
    g_array_set_size (sides, sides->len - 1);
  else
    g_array_append_vals (sides, on_left ? &left : &right, 1);
}

GArray *
tw_wall_path_list_sides (const TwStroke *stroke, TwRect bounds)
{
  static const TwSide ways[2][2] = { { TW_SIDE_WEST, TW_SIDE_EAST }, { TW_SIDE_NORTH, TW_SIDE_SOUTH } };
  const TwSpot *press = &stroke->start.spot;
  const int pressed[2] = { press->tile.x, press->tile.y };
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (TwWallSide));
  g_autoptr (GArray) runs = NULL;
  gboolean on_left = FALSE;
  double hand[2];
  int at[2];

  if (!stroke->path || stroke->path->len == 0)
    return g_array_append_vals (sides, &(TwWallSide){ press->tile, press->side }, 1);

  locate (&stroke->current.spot, bounds, hand);
  runs = list_runs (stroke->path, hand);
  memcpy (at, g_array_index (stroke->path, Step, 0).corner, sizeof at);
  for (guint i = 0; i < runs->len; i++) {
    const Run *run = &g_array_index (runs, Run, i);
    int axis = run->axis;
    int end = i + 1 < runs->len ? run[1].line : reach (hand[axis], at[axis]);
    gboolean forward = end > at[axis];

    at[!axis] = run->line;
    /* Going east, the left hand is the lower y; going south, it is the higher x. */
    if (sides->len == 0)
      on_left = (pressed[!axis] < run->line) == (forward != axis);
    for (; at[axis] != end; at[axis] += forward ? 1 : -1)
      add_edge (sides, at, ways[axis][forward], on_left);
  }
  return sides;
}

TwMark
tw_wall_path_mark (const GArray *sides, TwMarkKind kind, gboolean removes)
{
  TwMark mark = { .kind = TW_MARK_NONE };

  for (guint i = 0; i < sides->len; i++) {
    const TwWallSide *edge = &g_array_index (sides, TwWallSide, i);
    TwRect tile = { edge->tile.x, edge->tile.y, 1, 1 };

    mark = (TwMark){ kind, edge->side == mark.side ? tw_rect_unite (mark.tiles, tile) : tile, edge->side, removes };
  }
  return mark;
}

static double
next_corner (double position, int step)
{
  return step ? round (position + 0.25 * step) + 0.9 * step : position;
}

TwSpot
tw_wall_path_step (TwSpot from, TwSide way)
{
  TwPoint step = tw_point_step ((TwPoint){ 0, 0 }, way);

  return tw_spot_at (next_corner (from.x, step.x), next_corner (from.y, step.y));
}
