#include "model/maze/note.h"

#include <string.h>

static const TwMember members[] = {
  { TW_MEMBER_STRING, offsetof (TwNote, label) },
  { TW_MEMBER_STRING, offsetof (TwNote, text) },
  { TW_MEMBER_JSON, offsetof (TwNote, unknown) },
};
static const TwPartClass note_class = { sizeof (TwNote), members, G_N_ELEMENTS (members) };

TwNote *
tw_note_new (TwPoint at, const char *label, const char *text)
{
  TwNote *self = tw_part_new (&note_class);

  self->label = g_strdup (label);
  self->text = g_strdup (text);
  self->at = at;
  return self;
}

static char *
fold (const char *text)
{
  g_autofree char *lower = g_utf8_casefold (text, -1);
  g_autofree char *split = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
  GString *bare = g_string_new (NULL);

  for (const char *at = split; *at; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (bare, g_utf8_get_char (at));
  return g_string_free (bare, FALSE);
}

gboolean
tw_note_matches (const TwNote *self, const char *words)
{
  g_autofree char *both = g_strconcat (self->label, "\n", self->text, NULL);
  g_autofree char *content = fold (both);
  g_autofree char *folded = fold (words);
  g_auto (GStrv) wanted = g_strsplit (folded, " ", -1);

  for (char **word = wanted; *word; word++)
    if (!strstr (content, *word))
      return FALSE;
  return TRUE;
}

guint
tw_floor_seek_note (const TwFloor *floor, TwPoint at)
{
  guint low = 0, high = floor->notes->len;

  while (low < high) {
    guint middle = (low + high) / 2;
    TwPoint there = ((const TwNote *) floor->notes->pdata[middle])->at;

    if (there.y < at.y || (there.y == at.y && there.x < at.x))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const TwNote *
tw_floor_get_note (const TwFloor *floor, TwPoint at)
{
  guint index = tw_floor_seek_note (floor, at);
  const TwNote *note = index < floor->notes->len ? floor->notes->pdata[index] : NULL;

  return note && tw_point_equal (note->at, at) ? note : NULL;
}

void
tw_floor_put_note (TwFloor *floor, TwPoint at, const TwNote *note)
{
  const TwNote *old = tw_floor_get_note (floor, at);
  guint index = tw_floor_seek_note (floor, at);
  TwNote *copy = note ? tw_part_duplicate (note) : NULL;

  if (copy) {
    copy->at = at;
    /* Still the same note, so that writing it unchanged is no change. */
    copy->part.id = old ? old->part.id : copy->part.id;
  }
  if (old)
    g_ptr_array_remove_index (floor->notes, index);
  if (copy)
    g_ptr_array_insert (floor->notes, (int) index, copy);
}
