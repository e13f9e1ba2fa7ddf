#include "model/maze/tracing.h"

#include "model/core/part.h"

#include <math.h>

static int
to_place (double value)
{
  return (int) lround (CLAMP (value, -TW_TRACING_LARGEST, TW_TRACING_LARGEST));
}

static int
to_length (double value)
{
  return MAX (to_place (value), TW_TRACING_SMALLEST);
}

void
tw_tracing_clear (TwTracing *self)
{
  tw_set_picture (&self->picture, NULL);
  tw_clear_json (&self->unknown);
  self->box = (TwRect){ 0 };
  self->opacity = 0;
}

void
tw_tracing_fit (TwTracing *self, int columns, int rows)
{
  double scale;

  if (!self->picture)
    return;
  scale = TW_TRACING_UNIT * MIN ((double) columns / self->picture->width, (double) rows / self->picture->height);
  self->box = (TwRect){ 0, 0, to_length (self->picture->width * scale), to_length (self->picture->height * scale) };
}

void
tw_tracing_move (TwTracing *self, double east, double south)
{
  if (!self->picture)
    return;
  self->box.x = to_place (self->box.x + east * TW_TRACING_UNIT);
  self->box.y = to_place (self->box.y + south * TW_TRACING_UNIT);
}

static void
scale_span (int *start, int *length, int pin, double factor)
{
  int scaled = to_length (*length * factor);

  *start = to_place (pin + (double) (*start - pin) * scaled / *length);
  *length = scaled;
}

void
tw_tracing_scale (TwTracing *self, TwPoint pin, double across, double down)
{
  if (!self->picture)
    return;
  scale_span (&self->box.x, &self->box.width, pin.x * TW_TRACING_UNIT, across);
  scale_span (&self->box.y, &self->box.height, pin.y * TW_TRACING_UNIT, down);
}

double
tw_tracing_get_pitch (const TwTracing *self, gboolean down)
{
  return TW_TRACING_UNIT *
         (down ? (double) self->picture->height / self->box.height : (double) self->picture->width / self->box.width);
}
