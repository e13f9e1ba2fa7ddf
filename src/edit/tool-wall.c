/* The wall tool paints a straight run of edges along the grid line where the drag began. */

#include "edit/maze-tools.h"
#include "edit/wall-run.h"

#include <glib/gi18n.h>
#include <math.h>

/* All in tiles. A press this near a corner is on two lines, and the drag chooses between them once it has gone
 * DECIDING far. A drag takes an edge in only if it covers more than GRAZE of it, so corner to corner is exact. */
#define CORNER_REACH 0.3
#define DECIDING 0.5
#define GRAZE 0.3

typedef enum {
  AXIS_UNDECIDED,
  AXIS_HORIZONTAL,
  AXIS_VERTICAL
} Axis;

static gboolean
is_near_line (double position)
{
  return fabs (position - round (position)) < CORNER_REACH;
}

void
tw_wall_run_decide_axis (TwStroke *stroke)
{
  const TwSpot *start = &stroke->start.spot;
  double across = fabs (stroke->current.spot.x - start->x);
  double down = fabs (stroke->current.spot.y - start->y);
  gboolean horizontal = tw_side_is_horizontal (start->side);

  if (stroke->memory != AXIS_UNDECIDED || MAX (across, down) < DECIDING)
    return;
  if (is_near_line (start->x) && is_near_line (start->y))
    horizontal = across >= down;
  stroke->memory = horizontal ? AXIS_HORIZONTAL : AXIS_VERTICAL;
}

TwSide
tw_wall_run_get_side (const TwStroke *stroke)
{
  const TwSpot *start = &stroke->start.spot;

  if (stroke->memory == AXIS_UNDECIDED)
    return start->side;
  if (stroke->memory == AXIS_HORIZONTAL)
    return start->y - start->tile.y <= 0.5 ? TW_SIDE_NORTH : TW_SIDE_SOUTH;
  return start->x - start->tile.x < 0.5 ? TW_SIDE_WEST : TW_SIDE_EAST;
}

TwRect
tw_wall_run_get_tiles (const TwStroke *stroke, TwRect bounds)
{
  const TwSpot *start = &stroke->start.spot;
  gboolean horizontal = tw_side_is_horizontal (tw_wall_run_get_side (stroke));
  double from = horizontal ? start->x : start->y;
  double to = horizontal ? stroke->current.spot.x : stroke->current.spot.y;
  int first = (int) floor (MIN (from, to) + GRAZE);
  int last = (int) floor (MAX (from, to) - GRAZE);
  TwRect run = { start->tile.x, start->tile.y, 1, 1 };

  if (stroke->memory != AXIS_UNDECIDED && first <= last)
    run = horizontal ? (TwRect){ first, run.y, last - first + 1, 1 } : (TwRect){ run.x, first, 1, last - first + 1 };
  return tw_rect_intersect (run, bounds);
}

static TwMark
hover (TwEditor *editor, const TwStroke *stroke)
{
  TwMazeEditor *maze = TW_MAZE_EDITOR (editor);
  TwMazeOptions options = tw_maze_editor_get_options (maze);
  TwRect run = tw_wall_run_get_tiles (stroke, tw_floor_get_bounds (tw_maze_editor_get_floor (maze)));
  gboolean both_sides = options.both_sides && !stroke->start.shift && !stroke->current.shift;

  if (tw_rect_is_empty (run))
    return (TwMark){ .kind = TW_MARK_NONE };
  return (TwMark){ both_sides ? TW_MARK_EDGE : TW_MARK_SIDE, run, tw_wall_run_get_side (stroke),
                   options.edge == TW_EDGE_NOTHING };
}

static const char *
begin (TwEditor *editor, G_GNUC_UNUSED TwStroke *stroke)
{
  static const char *const names[TW_N_EDGES] = { N_ ("Erase Wall"), N_ ("Draw Wall"), N_ ("Draw Grid"),
                                                 N_ ("Draw Door") };

  if (!tw_maze_editor_check_layer (TW_MAZE_EDITOR (editor), TW_LAYER_WALLS))
    return NULL;
  return _ (names[tw_maze_editor_get_options (TW_MAZE_EDITOR (editor)).edge]);
}

static void
set_side (TwTile *tile, TwSide side, const TwMazeOptions *options)
{
  tw_tile_set_side (tile, side, options->edge);
  if (options->edge == TW_EDGE_GRID)
    tw_tile_set (tile, TW_FIELD_GRID_TEXTURE, tw_tile_get (&options->values, TW_FIELD_GRID_TEXTURE));
}

static void
update (TwEditor *editor, TwStroke *stroke)
{
  TwMazeOptions options = tw_maze_editor_get_options (TW_MAZE_EDITOR (editor));
  TwFloor *shown = tw_maze_editor_edit_floor (TW_MAZE_EDITOR (editor));
  TwMark mark;

  tw_wall_run_decide_axis (stroke);
  mark = hover (editor, stroke);
  TW_FOR_EACH_POINT (at, mark.tiles) {
    TwPoint beyond;

    set_side (tw_floor_edit (shown, at), mark.side, &options);
    if (mark.kind == TW_MARK_EDGE && tw_floor_step (shown, at, mark.side, &beyond))
      set_side (tw_floor_edit (shown, beyond), tw_side_opposite (mark.side), &options);
  }
}

const TwTool tw_tool_wall = {
  .id = "wall",
  .label = N_ ("Wall"),
  .icon = "tw-wall-symbolic",
  .key = "w",
  .hint = N_ ("Drag along a line to draw · Shift for one side · Right-click picks"),
  .is_shape = TRUE,
  .hover = hover,
  .begin = begin,
  .update = update,
};
