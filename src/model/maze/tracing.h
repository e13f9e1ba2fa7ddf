/* A picture laid under a floor, to draw over. Only the editor shows it. */

#pragma once

#include "base/picture.h"
#include "model/core/geometry.h"

#include <json-glib/json-glib.h>

/* Places and sizes are whole thousandths of a tile, so that they save exactly. */
#define TW_TRACING_UNIT 1000
#define TW_TRACING_SMALLEST (TW_TRACING_UNIT / 10)
#define TW_TRACING_LARGEST (4096 * TW_TRACING_UNIT)
#define TW_TRACING_OPACITY 60

/* All zero without a picture. */
typedef struct {
  TwPicture *picture;
  JsonObject *unknown; /* keys of the file that this version does not know */
  TwRect box;          /* what the picture covers */
  int opacity;         /* per cent */
} TwTracing;

void tw_tracing_clear (TwTracing *self);

/* These keep the box within the limits, and do nothing without a picture. Distances and the pin are in tiles. */

/* As large as fits on a floor, in proportion, from the north-west corner. */
void tw_tracing_fit (TwTracing *self, int columns, int rows);
void tw_tracing_move (TwTracing *self, double east, double south);

/* What lies under the pin stays there. */
void tw_tracing_scale (TwTracing *self, TwPoint pin, double across, double down);

/* How many of the picture's pixels there are to a tile. It needs a picture. */
double tw_tracing_get_pitch (const TwTracing *self, gboolean down);
