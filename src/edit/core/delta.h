/* The difference between two states of a part. Applying it turns either state into the other, so one delta serves for
 * both undo and redo, and no feature writes an inverse. */

#pragma once

#include "model/core/part.h"

typedef struct _TwDelta TwDelta;

/* NULL if nothing differs. The delta is first applied to `after`. */
TwDelta *tw_delta_new (gconstpointer before, gconstpointer after);
void tw_delta_free (TwDelta *self);

/* At least the memory that it keeps alive. */
gsize tw_delta_get_size (const TwDelta *self);

/* `slot` points to the pointer to the part. */
void tw_delta_apply (TwDelta *self, gpointer slot);
