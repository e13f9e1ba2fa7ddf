#include "edit/maze/maze-tracing.h"

#include <glib/gi18n.h>
#include <math.h>

/* In tiles: how near a grid crossing a dragged point jumps to it, and how far from the pin one can scale. */
#define SNAP_REACH 0.14
#define LEAST_LEVER 0.5
#define LEAST_FACTOR 0.02

static TwDocument *
get_document (TwMazeEditor *editor)
{
  return tw_editor_get_document (TW_EDITOR (editor));
}

static TwPoint
get_pin (TwMazeEditor *editor)
{
  return tw_maze_editor_get_tracing_view (editor)->pin;
}

const TwTracing *
tw_maze_get_tracing (TwMazeEditor *editor)
{
  const TwFloor *floor = tw_maze_editor_get_floor (editor);

  return floor && floor->tracing.picture ? &floor->tracing : NULL;
}

static TwFloor *
begin_step (TwMazeEditor *editor, const char *name, gboolean repeats)
{
  g_autofree char *run = g_strdup_printf ("%s %u", name, tw_maze_editor_get_floor (editor)->part.id);

  tw_document_begin_run (get_document (editor), name, repeats ? run : NULL);
  tw_maze_editor_get_tracing_view (editor)->hidden = FALSE;
  return tw_maze_editor_edit_floor (editor);
}

static void
commit (TwMazeEditor *editor)
{
  tw_document_commit (get_document (editor), tw_editor_get_place (TW_EDITOR (editor)));
}

gboolean
tw_maze_trace (TwMazeEditor *editor, const TwPicture *picture, GError **error)
{
  TwFloor *floor = begin_step (editor, _ ("Choose Tracing"), FALSE);
  TwTracing *tracing = &floor->tracing;
  gboolean lined_up =
    tracing->picture && tracing->picture->width == picture->width && tracing->picture->height == picture->height;

  if (!tracing->picture)
    tracing->opacity = TW_TRACING_OPACITY;
  /* The picture that it replaces no longer counts toward the limits. */
  tw_set_picture (&tracing->picture, NULL);
  if (!tw_adventure_check_picture (tw_maze_editor_get_adventure (editor), picture, error)) {
    tw_document_cancel (get_document (editor));
    return FALSE;
  }
  tw_set_picture (&tracing->picture, picture);
  if (!lined_up)
    tw_tracing_fit (tracing, floor->width, floor->height);
  commit (editor);
  return TRUE;
}

void
tw_maze_remove_tracing (TwMazeEditor *editor)
{
  tw_tracing_clear (&begin_step (editor, _ ("Remove Tracing"), FALSE)->tracing);
  commit (editor);
}

void
tw_maze_fit_tracing (TwMazeEditor *editor)
{
  TwFloor *floor = begin_step (editor, _ ("Fit Tracing"), FALSE);

  tw_tracing_fit (&floor->tracing, floor->width, floor->height);
  commit (editor);
}

void
tw_maze_move_tracing (TwMazeEditor *editor, double east, double south)
{
  tw_tracing_move (&begin_step (editor, _ ("Move Tracing"), TRUE)->tracing, east, south);
  commit (editor);
}

void
tw_maze_scale_tracing (TwMazeEditor *editor, double across, double down)
{
  tw_tracing_scale (&begin_step (editor, _ ("Scale Tracing"), TRUE)->tracing, get_pin (editor), across, down);
  commit (editor);
}

void
tw_maze_stretch_tracing (TwMazeEditor *editor, double wider, double higher)
{
  TwRect box = tw_maze_get_tracing (editor)->box;

  tw_maze_scale_tracing (editor, 1 + wider * TW_TRACING_UNIT / box.width, 1 + higher * TW_TRACING_UNIT / box.height);
}

void
tw_maze_set_tracing_opacity (TwMazeEditor *editor, int per_cent)
{
  begin_step (editor, _ ("Change Tracing Opacity"), TRUE)->tracing.opacity = CLAMP (per_cent, 0, 100);
  commit (editor);
}

static gboolean
scales (const TwStroke *stroke)
{
  return stroke->start.shift || stroke->start.control;
}

static const char *
begin (TwEditor *editor, TwStroke *stroke)
{
  if (!tw_maze_get_tracing (TW_MAZE_EDITOR (editor))) {
    tw_editor_refuse (editor, _ ("Choose a picture to trace first"));
    return NULL;
  }
  tw_maze_editor_get_tracing_view (TW_MAZE_EDITOR (editor))->hidden = FALSE;
  return scales (stroke) ? _ ("Scale Tracing") : _ ("Move Tracing");
}

static double
get_factor (double from, double to)
{
  return fabs (from) < LEAST_LEVER ? 1 : fmax (LEAST_FACTOR, to / from);
}

static void
update (TwEditor *editor, TwStroke *stroke)
{
  TwPoint pin = get_pin (TW_MAZE_EDITOR (editor));
  double from_x = stroke->start.spot.x - pin.x, from_y = stroke->start.spot.y - pin.y;
  double x = stroke->current.spot.x - pin.x, y = stroke->current.spot.y - pin.y;
  double lever = hypot (from_x, from_y);
  TwTracing *tracing;

  if (x == from_x && y == from_y)
    return;
  if (hypot (x - round (x), y - round (y)) < SNAP_REACH) {
    x = round (x);
    y = round (y);
  }
  tracing = &tw_maze_editor_edit_floor (TW_MAZE_EDITOR (editor))->tracing;
  if (!scales (stroke)) {
    tw_tracing_move (tracing, x - from_x, y - from_y);
  } else if (stroke->start.control) {
    tw_tracing_scale (tracing, pin, get_factor (from_x, x), get_factor (from_y, y));
  } else if (lever > 0) {
    double factor = get_factor (lever, (x * from_x + y * from_y) / lever);

    tw_tracing_scale (tracing, pin, factor, factor);
  }
}

static void
end (TwEditor *editor, const TwStroke *stroke, gboolean cancelled)
{
  if (!cancelled && !scales (stroke))
    tw_maze_editor_get_tracing_view (TW_MAZE_EDITOR (editor))->pin =
      (TwPoint){ (int) ceil (stroke->current.spot.x - 0.5), (int) ceil (stroke->current.spot.y - 0.5) };
}

const TwTool tw_tool_tracing = {
  .id = "tracing",
  .label = N_ ("Line Up a Tracing"),
  .key = "i",
  .hint = N_ ("Drag to move · Shift scales about the pin · Ctrl stretches"),
  .is_shape = TRUE,
  .begin = begin,
  .update = update,
  .end = end,
};
