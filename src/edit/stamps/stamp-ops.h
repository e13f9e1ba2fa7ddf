/* Making stamps, taking one in hand, and changes to those that the adventure keeps, each of which is one step. */

#pragma once

#include "edit/maze/maze-editor.h"
#include "model/adventure/stamp.h"

/* Of the selection, which must be there. It has all that it needs in any adventure. NULL if the editor has refused. */
TwStamp *tw_stamp_from_selection (TwMazeEditor *editor, const char *name);

/* A copy of one of the adventure's stamps that has that too. */
TwStamp *tw_stamp_make_whole (const TwStamp *stamp, const TwAdventure *adventure);

/* An adventure with only this stamp, as a file. Fails if that could not be read back. */
GBytes *tw_stamp_write (const TwStamp *stamp, GError **error);

/* Its tiles with the palettes and fillings that they would have in the adventure, to draw. */
TwAdventure *tw_stamp_dress (const TwStamp *stamp, const TwAdventure *adventure);

/* Of the tiles that belong to it. */
TwRect tw_stamp_get_bounds (const TwStamp *stamp);

/* It follows the pointer as a paste does, and each click puts a copy down. */
void tw_stamp_take_in_hand (const TwStamp *stamp, TwMazeEditor *editor);

/* There it uses the adventure's own palettes and fillings, however they change. */
gboolean tw_stamps_add (TwDocument *document, const TwStamp *stamp, GError **error);

/* These go by a part's id, and do nothing if the adventure has no such stamp. */
void tw_stamps_rename (TwDocument *document, guint id, const char *typed_name);
void tw_stamps_delete (TwDocument *document, guint id);
