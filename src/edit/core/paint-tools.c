#include "edit/core/paint-tools.h"

#include "model/core/region.h"

#include <glib/gi18n.h>

static const TwPaintClass *
get_class (TwEditor *editor)
{
  return TW_EDITOR_GET_CLASS (editor)->paint;
}

static TwRect
get_bounds (TwEditor *editor)
{
  return tw_scene_get_bounds (tw_editor_get_scene (editor));
}

static TwMark
mark_between (TwEditor *editor, const TwInput *from, const TwInput *to)
{
  TwRect tiles = tw_rect_intersect (tw_rect_from_corners (from->spot.tile, to->spot.tile), get_bounds (editor));

  return (TwMark){ .kind = tw_rect_is_empty (tiles) ? TW_MARK_NONE : TW_MARK_TILES, .tiles = tiles };
}

TwMark
tw_hover_tile (TwEditor *editor, const TwStroke *stroke)
{
  return mark_between (editor, &stroke->current, &stroke->current);
}

TwMark
tw_hover_rectangle (TwEditor *editor, const TwStroke *stroke)
{
  return mark_between (editor, &stroke->start, &stroke->current);
}

static TwMark
hover_brush (TwEditor *editor, const TwStroke *stroke)
{
  gboolean on_map = tw_rect_contains (get_bounds (editor), stroke->current.spot.tile);

  return (on_map && get_class (editor)->hover ? get_class (editor)->hover : tw_hover_tile) (editor, stroke);
}

static TwMark
hover_rectangle (TwEditor *editor, const TwStroke *stroke)
{
  return (tw_editor_is_stroking (editor) ? tw_hover_rectangle : hover_brush) (editor, stroke);
}

static const char *
begin (TwEditor *editor, TwStroke *stroke)
{
  return get_class (editor)->begin (editor, stroke);
}

/* One tile to each step along the longer axis, so that a diagonal stays thin. */
static void
paint_line (TwEditor *editor, const TwStroke *stroke, TwPoint from, TwPoint to)
{
  TwRect bounds = get_bounds (editor);
  int across = ABS (to.x - from.x);
  int down = ABS (to.y - from.y);
  int steps = MAX (across, down);

  for (int i = 0; i <= steps; i++) {
    TwPoint at = from;

    if (i > 0) {
      at.x += tw_floor_div (2 * i * (to.x - from.x) + steps, 2 * steps);
      at.y += tw_floor_div (2 * i * (to.y - from.y) + steps, 2 * steps);
    }
    if (tw_rect_contains (bounds, at))
      get_class (editor)->paint (editor, stroke, at);
  }
}

static void
update_brush (TwEditor *editor, TwStroke *stroke)
{
  paint_line (editor, stroke, stroke->previous.spot.tile, stroke->current.spot.tile);
}

static void
update_line (TwEditor *editor, TwStroke *stroke)
{
  paint_line (editor, stroke, stroke->start.spot.tile, stroke->current.spot.tile);
}

static void
update_rectangle (TwEditor *editor, TwStroke *stroke)
{
  TwRect tiles = tw_hover_rectangle (editor, stroke).tiles;
  TwRect inside = tw_rect_grow (tiles, -1);

  TW_FOR_EACH_POINT (at, tiles)
    if (!stroke->current.shift || !tw_rect_contains (inside, at))
      get_class (editor)->paint (editor, stroke, at);
}

typedef struct {
  TwEditor *editor;
  TwPoint start;
} Fill;

static gboolean
spread (TwPoint from, TwSide side, TwPoint *to, gpointer user_data)
{
  const Fill *fill = user_data;

  return get_class (fill->editor)->spread (fill->editor, fill->start, from, side, to);
}

/* Fills once, on the press. */
static void
update_fill (TwEditor *editor, TwStroke *stroke)
{
  TwRect bounds = get_bounds (editor);
  TwPoint start = stroke->start.spot.tile;
  g_autoptr (TwRegion) reached = NULL;

  if (stroke->memory)
    return;
  stroke->memory = TRUE;
  reached = tw_region_flood (bounds.width, bounds.height, start, spread, &(Fill){ editor, start });
  TW_FOR_EACH_POINT (at, bounds)
    if (tw_region_contains (reached, at))
      get_class (editor)->paint (editor, stroke, at);
}

const TwTool tw_tool_brush = {
  .id = "brush",
  .label = N_ ("Brush"),
  .icon = "tw-brush-symbolic",
  .key = "b",
  .hint = N_ ("Drag to paint · Right-click picks"),
  .hover = hover_brush,
  .begin = begin,
  .update = update_brush,
};

const TwTool tw_tool_line = {
  .id = "line",
  .label = N_ ("Line"),
  .icon = "tw-line-symbolic",
  .key = "l",
  .hint = N_ ("Drag from one end to the other · Escape cancels"),
  .is_shape = TRUE,
  .hover = hover_brush,
  .begin = begin,
  .update = update_line,
};

const TwTool tw_tool_rectangle = {
  .id = "rectangle",
  .label = N_ ("Rectangle"),
  .icon = "tw-rectangle-symbolic",
  .key = "u",
  .hint = N_ ("Drag a rectangle · Shift for its outline only"),
  .is_shape = TRUE,
  .hover = hover_rectangle,
  .begin = begin,
  .update = update_rectangle,
};

const TwTool tw_tool_fill = {
  .id = "fill",
  .label = N_ ("Fill"),
  .icon = "tw-fill-symbolic",
  .key = "f",
  .hint = N_ ("Click to fill an area · Right-click picks"),
  .hover = hover_brush,
  .begin = begin,
  .update = update_fill,
};
