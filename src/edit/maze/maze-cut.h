/* Where the clipboard's tiles came from. If they were cut, their first paste is a move, and links follow them. */

#pragma once

#include "edit/maze/block.h"

typedef struct _TwCut TwCut;

/* For tiles that have been copied as `text`. */
TwCut *tw_cut_new (const TwAdventure *adventure, int floor_index, const TwRegion *region, const char *text);
void tw_cut_free (TwCut *self);

/* These tell it what has happened since. They take NULL for no cut. */

/* Clearing the same tiles straight after the copy is what makes it a cut. */
void tw_cut_note_clear (TwCut *self, const TwAdventure *before, const TwAdventure *after, int floor_index,
                        const TwRegion *region);

/* Other tiles were put down. If it was where the cut ones had been, links to there are now theirs. */
void tw_cut_note_cover (TwCut *self, const TwFloor *floor, const TwRegion *region);

/* A paste began, or was turned. */
void tw_cut_note_pasting (TwCut *self, const char *text);
void tw_cut_note_turn (TwCut *self, TwTransform transform);

/* An undo or a redo arrived at this state. */
void tw_cut_note_travel (TwCut *self, const TwAdventure *adventure);

/* Whether the waiting paste is these tiles, and they can still move as they were. */
gboolean tw_cut_is_moving (const TwCut *self, const TwAdventure *adventure);

/* These need that to be so. The first two come before and after the step that puts the tiles down. */
void tw_cut_note_dropping (TwCut *self, const TwAdventure *before);
void tw_cut_note_dropped (TwCut *self, const TwAdventure *after);

/* In place of tw_block_paste. After a failure, roll the transaction back. */
gboolean tw_cut_place (const TwCut *self, TwAdventure *adventure, int floor_index, TwPoint corner, guint layers,
                       GError **error);
