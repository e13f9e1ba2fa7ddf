/* A floor's tracing on the map. A scene shows it only if it is given a view, so exports and thumbnails never do. */

#pragma once

#include "render/core/painter.h"

/* Starts as all zeros. */
typedef struct {
  gboolean hidden;
  gboolean shows_pin;
  TwPoint pin; /* the grid crossing that the picture is scaled about */

  /* The picture last painted, then each halving of it that a zoom has needed. */
  TwPicture *picture;
  GPtrArray *levels;
} TwTracingView;

void tw_tracing_view_clear (TwTracingView *self);
