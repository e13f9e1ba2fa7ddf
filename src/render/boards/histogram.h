/* A census histogram: a pale bar for the playable boards with each count, and inside it a strong one for those kept. */

#pragma once

#include "analysis/boards/census.h"
#include "render/core/theme.h"

#include <pango/pango.h>

void tw_histogram_draw (const TwHistogram *self, cairo_t *cr, PangoLayout *layout, int width, int height,
                        const TwTheme *theme);

/* The bar at, or nearest to, a distance from the left. */
int tw_histogram_find_bar (const TwHistogram *self, double x, int width);
