/* The inside of the editor of things, and what its files share. Only files of this folder, and their test, include it.
 */

#pragma once

#include "edit/core/selection.h"
#include "edit/maze/maze-state.h"
#include "edit/things/thing-deed.h"
#include "edit/things/thing-tools.h"
#include "render/things/wiring.h"

/* What the hand has taken hold of: for the length of a drag, or while it `waits` for a click. */
typedef struct {
  TwDeed deed; /* TW_DEED_NONE for nothing */
  gboolean waits;
  gboolean by_stub; /* a click follows the wire */
  gboolean joins;   /* it finishes what the last step placed */
  gboolean is_own;  /* the tool that places its kind holds it, and moves or wires it in place of making a new one */
  gboolean steps;   /* arrow keys move it, whichever way the cursor faces */
  TwSpot grip;
  int grip_floor;
  guint64 revision; /* it is let go if the adventure changes */
  TwClip *clip;
} TwHold;

/* What a deed makes of an adventure. */
typedef struct {
  TwDeed deed;
  TwAdventure *before, *after; /* `after` is NULL if it is refused */
  TwThing result;
  char *refusal;
} TwTrial;

struct _TwThingEditor {
  TwMazeEditor maze;

  const TwTool *tool; /* as of the last change */
  const TwThingOffer *offers[TW_N_OFFER_TOOLS];
  guint table_id, row_id; /* what the offer of a row places */

  TwThing selected, selected_before;
  guint selected_floor; /* the id of its floor */
  guint64 joinable;     /* the revision that typing or a second click may add to */

  TwHold hold;
  TwPoint let_go_at;      /* no ghost hides what was made there, until the pointer has left */
  gboolean selects_tiles; /* in this stroke of the Pointer */
  TwTrial trial;

  int cell; /* the size of a tile when the map was last drawn */
  TwWiring *wirings[2];
};

/* Whether a thing that has just been placed with a click needs a second. */
static inline gboolean
tw_thing_awaits_half (const TwWiring *wiring)
{
  return wiring->thing.kind == TW_THING_SMALL_KEY_DOOR ||
         tw_thing_is_loose (wiring->adventure, wiring->thing, wiring->wires);
}

/* thing-editor.c */

void tw_thing_editor_select (TwThingEditor *self, TwThing thing);
void tw_thing_editor_hold (TwThingEditor *self, TwDeed deed, const TwSpot *grip);
void tw_thing_editor_let_go (TwThingEditor *self);

/* Call after editing the selected thing, with the hold from before. One that has just been placed goes on waiting for
 * the click for its other half, unless the edit has given it that. */
void tw_thing_editor_keep_waiting (TwThingEditor *self, TwHold hold);

/* What a click would select; with `after`, the next. Things of a hidden layer are passed over. */
TwThing tw_thing_editor_find (TwThingEditor *self, const TwSpot *spot, const TwThing *after);

/* It lasts until the next call. */
const TwTrial *tw_thing_editor_try (TwThingEditor *self, const TwDeed *deed);

/* Makes a deed one step, or with `joins` part of the last, and selects its result. If it cannot, it says why. */
gboolean tw_thing_editor_do (TwThingEditor *self, const TwDeed *deed, gboolean joins);

/* The same for a changed copy of the adventure. */
gboolean tw_thing_editor_commit (TwThingEditor *self, const char *name, const TwAdventure *after, TwThing result,
                                 gboolean joins);
void tw_thing_editor_refuse (TwThingEditor *self, const GError *error);

/* thing-tools.c */

/* What letting go, or a click, would do with what is held. */
TwDeed tw_thing_editor_get_deed (TwThingEditor *self);

/* What a click with a placing tool would do. */
TwDeed tw_thing_editor_get_click (TwThingEditor *self, const TwInput *input);

/* Untranslated. NULL leaves it to the tool. */
const char *tw_thing_editor_get_hint (TwThingEditor *self, gboolean by_keyboard);

/* thing-overlay.c */

/* The selected thing's wires on the shown floor, or NULL. They last until the next call. */
const TwWiring *tw_thing_editor_get_wiring (TwThingEditor *self);

/* The wire that a press would take hold of, or NULL. */
const TwStrand *tw_thing_editor_find_strand (TwThingEditor *self, const TwInput *input);
void tw_thing_editor_draw_selected (TwThingEditor *self, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme);
void tw_thing_editor_draw_pointed (TwThingEditor *self, cairo_t *cr, const TwViewport *viewport, const TwTheme *theme);

/* thing-selection.c */

/* That of tiles, with a selected thing taken first. */
const TwSelectionClass *tw_thing_selection_get_class (void);
void tw_thing_editor_follow (TwThingEditor *self, int wire);

/* edge-locks.c */

/* Within a transaction: removes the locks, written as rules, of the edges that it has erased or redrawn. */
void tw_edge_locks_follow_drawing (TwEditor *editor);
