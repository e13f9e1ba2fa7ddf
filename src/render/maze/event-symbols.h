/* The symbols of events, marked doors and entrances, for the map and for the panels that show them. */

#pragma once

#include "model/events/event-words.h"
#include "render/core/painter.h"

/* A TwEventSymbol, or one of these. */
enum {
  TW_BADGE_ENTRANCE = TW_N_EVENT_SYMBOLS, /* plus the side that it faces */
  TW_BADGE_LANDING = TW_BADGE_ENTRANCE + TW_N_SIDES,
  TW_BADGE_LINK,     /* a sample of a link line */
  TW_BADGE_BARRIER,  /* a sample of the lines of a gate where nothing is drawn */
  TW_BADGE_UNDEFINED /* plus the id that the table lacks */
};

TwColour tw_badge_get_colour (guint badge, const TwTheme *theme);

/* A TwSymbolFunc. */
void tw_badge_draw (cairo_t *cr, const TwTheme *theme, guint badge);

void tw_badge_paint (TwPainter *painter, TwPoint corner, int size, guint badge);

/* On a square of floor. */
cairo_surface_t *tw_badge_render (guint badge, const TwTheme *theme, int size);
