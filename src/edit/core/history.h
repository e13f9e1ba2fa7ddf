/* The steps that can be undone and redone, within a bound on the bytes that they hold. */

#pragma once

#include "edit/core/delta.h"
#include "edit/core/place.h"

#define TW_HISTORY_BYTES ((gsize) 256 << 20)

typedef struct {
  const char *name;
  TwPlace place;
  TwDelta *delta;
  guint64 revision; /* of the state on the other side of the step */
} TwStep;

typedef struct {
  GArray *steps;
  guint n_done;
  gsize n_bytes, most_bytes;
} TwHistory;

TwHistory tw_history_make (gsize most_bytes);
void tw_history_clear (TwHistory *self);

/* Takes over the step's delta, in place of whatever could be redone. Past the bound it forgets the oldest steps, but
 * never this one. */
void tw_history_push (TwHistory *self, TwStep step);

void tw_history_drop_redo (TwHistory *self);

/* The step that would be undone, or redone; NULL if there is none. */
TwStep *tw_history_peek (const TwHistory *self, gboolean redo);

/* Undoes or redoes that step on the part that `slot` points to. */
TwStep *tw_history_cross (TwHistory *self, gboolean redo, gpointer slot);
