/* A plate's legend, notes and events, set in columns that run on from page to page. */

#pragma once

#include "render/print/printed-page.h"

typedef struct _TwKey TwKey;

TwKey *tw_key_new (const TwPlate *plate, const TwType *type, double width);
void tw_key_free (TwKey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwKey, tw_key_free)

/* The height of what is still to be placed, were it all on one page, of the sections before `end`. */
double tw_key_measure (const TwKey *self, TwKeySection end);

/* Places as much as fits between `top` and `bottom`, and returns whether that was the last of it. */
gboolean tw_key_place (TwKey *self, TwPrintedPage *page, double x, double top, double bottom);
