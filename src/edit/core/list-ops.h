/* What the editors and the operations of floors, battlemaps and boards do alike with their lists of parts. */

#pragma once

#include "edit/core/map-editing.h"

/* Finds the part with the id, or else the one nearest to the index, and sets both. They become 0 and -1 if the list is
 * empty or NULL. */
void tw_parts_locate (const GPtrArray *list, guint *id, int *index);

/* The first of `make_name`'s names, from that of `index` on, that no part has. `member` is the offset of a name. */
char *tw_parts_choose_name (const GPtrArray *list, gsize member, char *(*make_name) (int index), int index);

/* "Crypt" becomes "Crypt copy". */
void tw_parts_name_as_copy (char **name);

/* The kind of map that an editor edits, which of them it shows, and the list that holds it, or NULL. */
const TwMapKind *tw_maps_get_kind (TwEditor *editor);
TwMapIndex tw_maps_get_shown (TwEditor *editor);
const GPtrArray *tw_maps_get_list (TwEditor *editor);
void tw_maps_show (TwEditor *editor, int index);

/* Begin a step, and end it, keeping links whole: at the shown map, or at another, which is then shown. */
TwAdventure *tw_maps_begin (TwEditor *editor, const char *step);
void tw_maps_commit (TwEditor *editor);
void tw_maps_commit_at (TwEditor *editor, TwPlace place);

/* Each of the rest is one step, acts on the shown map, and leaves the editor showing the result. One that fails changes
 * nothing. */

/* These go after the shown map, and fail past a limit. `step` is translated. */
gboolean tw_maps_insert (TwEditor *editor, const char *step, const TwPart *map, GError **error);
gboolean tw_maps_add (TwEditor *editor, GError **error);
gboolean tw_maps_duplicate (TwEditor *editor, GError **error);

/* Keeping links whole can take more events than a table has room for. These two then have the editor refuse. */
gboolean tw_maps_delete (TwEditor *editor);
void tw_maps_move (TwEditor *editor, int to);

void tw_maps_rename (TwEditor *editor, const char *name);
