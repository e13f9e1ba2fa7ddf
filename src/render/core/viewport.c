#include "render/core/viewport.h"

#include <math.h>

#define MARGIN 20
#define KEEP_IN_SIGHT 48
#define LARGEST_FIT 64
/* A scene of only a few tiles may have larger ones, up to this many pixels in all. */
#define SMALL_SCENE_FIT 560

static const int zoom_steps[] = { TW_MIN_CELL, 2,  3,  4,  6,  8,  10, 12,  16,  20,
                                  24,          32, 40, 48, 64, 80, 96, 128, 160, TW_MAX_CELL };

TwSpot
tw_viewport_locate (const TwViewport *self, double x, double y)
{
  return tw_spot_at ((x - self->corner.x) / self->cell, (y - self->corner.y) / self->cell);
}

TwRect
tw_viewport_get_pixels (const TwViewport *self, TwRect tiles)
{
  return (TwRect){ self->corner.x + tiles.x * self->cell, self->corner.y + tiles.y * self->cell,
                   tiles.width * self->cell, tiles.height * self->cell };
}

void
tw_viewport_fit (TwViewport *self)
{
  int across = (self->view.width - 2 * MARGIN) / MAX (1, self->columns);
  int down = (self->view.height - 2 * MARGIN) / MAX (1, self->rows);
  int cell = MIN (across, down);
  int largest = SMALL_SCENE_FIT / MAX (1, MAX (self->columns, self->rows));

  self->cell = CLAMP (cell, TW_MIN_CELL, CLAMP (largest, LARGEST_FIT, 2 * LARGEST_FIT));
  self->corner.x = self->view.x + (self->view.width - self->columns * self->cell) / 2;
  self->corner.y = self->view.y + (self->view.height - self->rows * self->cell) / 2;
}

void
tw_viewport_zoom (TwViewport *self, int cell, double x, double y)
{
  TwSpot fixed = tw_viewport_locate (self, x, y);

  self->cell = CLAMP (cell, TW_MIN_CELL, TW_MAX_CELL);
  self->corner = (TwPoint){ (int) lround (x - fixed.x * self->cell), (int) lround (y - fixed.y * self->cell) };
  tw_viewport_pan (self, 0, 0);
}

int
tw_viewport_step_cell (const TwViewport *self, int steps)
{
  int last = G_N_ELEMENTS (zoom_steps) - 1;
  int at = 0;

  while (at < last && zoom_steps[at] < self->cell)
    at++;
  if (steps > 0 && zoom_steps[at] > self->cell)
    at--;
  return steps ? zoom_steps[CLAMP (at + steps, 0, last)] : self->cell;
}

static int
keep_in_sight (int corner, int length, int view_start, int view_length)
{
  int shortest = MIN (length, view_length);
  int keep = MIN (KEEP_IN_SIGHT, shortest);

  return CLAMP (corner, view_start + keep - length, view_start + view_length - keep);
}

void
tw_viewport_pan (TwViewport *self, int dx, int dy)
{
  self->corner.x = keep_in_sight (self->corner.x + dx, self->columns * self->cell, self->view.x, self->view.width);
  self->corner.y = keep_in_sight (self->corner.y + dy, self->rows * self->cell, self->view.y, self->view.height);
}

static int
shift_to_show (int start, int length, int view_start, int view_length)
{
  int before = view_start - start;
  int after = start + length - view_start - view_length;

  if (MAX (before, after) > 2 * length + MARGIN)
    return (before - after) / 2;
  if (before > 0)
    return before + MARGIN;
  return after > 0 ? -after - MARGIN : 0;
}

void
tw_viewport_reveal (TwViewport *self, TwPoint tile)
{
  TwRect box = tw_viewport_get_pixels (self, (TwRect){ tile.x, tile.y, 1, 1 });

  tw_viewport_pan (self, shift_to_show (box.x, box.width, self->view.x, self->view.width),
                   shift_to_show (box.y, box.height, self->view.y, self->view.height));
}

/* The range takes in the present view, so that zooming about the pointer is never pushed back by a scrollbar. */
TwScrollRange
tw_viewport_get_range (const TwViewport *self, gboolean vertical)
{
  int value = vertical ? self->view.y - self->corner.y : self->view.x - self->corner.x;
  int page = vertical ? self->view.height : self->view.width;
  int length = (vertical ? self->rows : self->columns) * self->cell;

  return (TwScrollRange){ MIN (value, -MARGIN), MAX (value + page, length + MARGIN), value, page };
}

void
tw_viewport_scroll_to (TwViewport *self, gboolean vertical, int value)
{
  if (vertical)
    self->corner.y = self->view.y - value;
  else
    self->corner.x = self->view.x - value;
}
