/* Plain text on a map, with a halo that lifts it off what is under it. */

#pragma once

#include "model/core/geometry.h"
#include "render/core/theme.h"

#include <pango/pangocairo.h>

#define TW_MAP_FONT "Cantarell, Sans"

typedef struct {
  const TwTheme *theme;
  const char *text;
  double size;
  TwRect room;       /* it stays inside this, on two smaller lines if need be, and else shortened */
  int centre;        /* and is as near this x as it can be */
  gboolean scalable; /* for a page: no hinting, and real text in place of outlines */
} TwLabel;

/* A TwDrawFunc. */
void tw_label_draw (cairo_t *cr, gconstpointer label);

/* A copy with U+FFFD for each of Unicode's noncharacters, any of which would make cairo fail a whole PDF. */
char *tw_make_printable (const char *text);

/* Sets a layout's text, made printable. */
void tw_layout_set_printable (PangoLayout *layout, const char *text);

/* A context whose text has the same shape at any scale. */
PangoContext *tw_scalable_context_new (void);
