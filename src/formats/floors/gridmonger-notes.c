/* The annotations of a Gridmonger level. */

#include "formats/floors/gridmonger.h"

#include "model/maze/note.h"

#include <glib/gi18n.h>

/* In Gridmonger's order. Each sign is the nearest that common fonts have. */
static const struct {
  const char *sign, *name;
} icons[] = {
  { "⚐", N_ ("Axe") },      { "†", N_ ("Sword") },  { "≈", N_ ("Water drop") },   { "☞", N_ ("Sign") },
  { "☗", N_ ("Helmet") },   { "↯", N_ ("Power") },  { "☠", N_ ("Skull") },        { "✲", N_ ("Bug") },
  { "✹", N_ ("Bomb") },     { "✺", N_ ("Mine") },   { "♞", N_ ("Paw") },          { "▣", N_ ("Crate") },
  { "✚", N_ ("Medicine") }, { "♥", N_ ("Heart") },  { "⚗", N_ ("Flask") },        { "⚷", N_ ("Key") },
  { "▤", N_ ("Book") },     { "⚒", N_ ("Armour") }, { "▼", N_ ("Shield") },       { "♛", N_ ("Trophy") },
  { "⚑", N_ ("Flag") },     { "$", N_ ("Money") },  { "◆", N_ ("Jewel") },        { "☾", N_ ("Bed") },
  { "⊔", N_ ("Mug") },      { "⌂", N_ ("House") },  { "♜", N_ ("Fort") },         { "⚖", N_ ("Temple") },
  { "✎", N_ ("School") },   { "■", N_ ("Disk") },   { "♟", N_ ("Person") },       { "☸", N_ ("Ship") },
  { "♠", N_ ("Pine") },     { "♣", N_ ("Tree") },   { "☯", N_ ("Yin and yang") }, { "⚔", N_ ("Crossed axes") },
  { "♨", N_ ("Fire") },     { "☀", N_ ("Sun") },    { "☄", N_ ("Torch") },        { "♖", N_ ("Tower") },
};

static char *
make_label (const TwGmmNote *note)
{
  switch (note->kind) {
  case TW_GMM_INDEXED:
    return g_strdup_printf ("%d", note->number);
  case TW_GMM_ID:
    return g_strdup (note->id);
  case TW_GMM_ICON:
    return g_strdup (note->number < (int) G_N_ELEMENTS (icons) ? icons[note->number].sign : "?");
  case TW_GMM_LABEL:
    return g_strdup (note->text);
  default:
    return g_strdup ("");
  }
}

/* Gridmonger spells a line break as \n. */
static char *
break_lines (const char *text, const char *separator)
{
  g_auto (GStrv) lines = g_strsplit (text, "\\n", -1);

  return g_strjoinv (separator, lines);
}

static TwNote *
make_note (const TwGmmNote *note)
{
  g_autofree char *raw_label = make_label (note);
  g_autofree char *label = g_strdelimit (break_lines (raw_label, " "), "\r\n", ' ');
  g_autofree char *text = break_lines (note->kind == TW_GMM_LABEL ? "" : note->text, "\n");

  if (note->kind == TW_GMM_ICON && !*text && note->number < (int) G_N_ELEMENTS (icons))
    return tw_note_new (note->at, label, _ (icons[note->number].name));
  return tw_note_new (note->at, label, text);
}

void
tw_gmm_build_notes (TwGmmImport *self, const TwGmmLevel *level, TwFloor *floor)
{
  for (guint i = 0; i < level->notes->len; i++) {
    const TwGmmNote *annotation = &g_array_index (level->notes, TwGmmNote, i);
    g_autoptr (TwNote) note = make_note (annotation);

    if (!tw_floor_contains (floor, note->at) || tw_floor_get_note (floor, note->at) ||
        (!*note->label && !*note->text)) {
      self->losses[TW_GMM_LOST_NOTES]++;
      continue;
    }
    self->losses[TW_GMM_LOST_ICONS] += annotation->kind == TW_GMM_ICON;
    tw_floor_put_note (floor, note->at, note);
  }
}
