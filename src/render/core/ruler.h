/* The column and row numbers along the top and the left of a view. */

#pragma once

#include "render/core/scene.h"
#include "render/core/viewport.h"

#include <pango/pangocairo.h>

#define TW_RULER_WIDTH 30
#define TW_RULER_HEIGHT 22

TwRect tw_ruler_get_box (const TwViewport *viewport, gboolean vertical);

/* Draws the numbers and ticks, with no background. The layout gives the font. */
void tw_ruler_draw (cairo_t *cr, PangoLayout *layout, const TwScene *scene, const TwViewport *viewport,
                    const TwTheme *theme, gboolean vertical);

/* Every tile is numbered if there is room, and otherwise every 2nd, 5th, 10th, … */
int tw_ruler_choose_interval (double cell, double room);
