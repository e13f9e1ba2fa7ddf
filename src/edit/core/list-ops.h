/* What the editors and the operations of floors, battlemaps and boards do alike with their lists of parts. */

#pragma once

#include "edit/core/editor.h"

/* Finds the part with the id, or else the one nearest to the index, and sets both. They become 0 and -1 if the list is
 * empty or NULL. */
void tw_parts_locate (const GPtrArray *list, guint *id, int *index);

/* The first of `make_name`'s names, from that of `index` on, that no part has. `member` is the offset of a name. */
char *tw_parts_choose_name (const GPtrArray *list, gsize member, char *(*make_name) (int index), int index);

/* "Crypt" becomes "Crypt copy". */
void tw_parts_name_as_copy (char **name);

/* Commits at the part that is shown. */
void tw_parts_commit (TwEditor *editor);

/* Commits, and shows that part of the list. Undoing an addition takes the part away, and so goes back to the index that
 * was shown. */
void tw_parts_commit_at (TwEditor *editor, const GPtrArray *list, int index);
