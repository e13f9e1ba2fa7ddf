/* What a designer has written about a tile, kept outside its 8 bytes. A label is printed on the map; a text is not. */

#pragma once

#include "model/maze/floor.h"

typedef struct {
  TwPart part;
  char *label, *text;  /* never NULL */
  JsonObject *unknown; /* keys of the file that this version does not know */
  TwPoint at;
} TwNote;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwNote, tw_part_unref)

TwNote *tw_note_new (TwPoint at, const char *label, const char *text);

/* Whether the label or the text holds the words, ignoring case and accents. */
gboolean tw_note_matches (const TwNote *self, const char *words);

/* A floor keeps its notes in row order, at most one to a tile. This is the index of the first at or after a tile. */
guint tw_floor_seek_note (const TwFloor *floor, TwPoint at);
const TwNote *tw_floor_get_note (const TwFloor *floor, TwPoint at);

/* Puts a copy of a note on a tile, in place of any that is there. NULL only removes. */
void tw_floor_put_note (TwFloor *floor, TwPoint at, const TwNote *note);
