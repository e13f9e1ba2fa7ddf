/* Every text that players see, with its translations.
 *
 * An export can list them all and ask for each in a language, or take the whole adventure in one from languages.h:
 *
 *     g_autoptr (TwTexts) texts = tw_texts_new (adventure);
 *
 *     for (int i = 0; i < tw_texts_count (texts); i++)
 *       for (guint j = 0; j < texts->languages->len; j++)
 *         add (tw_text_in (tw_texts_get (texts, i), texts->languages->pdata[j])); */

#pragma once

#include "model/core/translation.h"
#include "model/events/event-table.h"

typedef enum {
  TW_TEXT_TITLE,
  TW_TEXT_FLOOR,   /* its name */
  TW_TEXT_ACTION,  /* a message, a name, a question, an ending or a chest's contents */
  TW_TEXT_ANSWER,  /* to a question or a riddle */
  TW_TEXT_KEY,     /* its name */
  TW_TEXT_ROW,     /* its name */
  TW_TEXT_CELL,    /* of a text column */
  TW_TEXT_DEFAULT, /* of a text column */
  TW_TEXT_PLACED,  /* a placed row's own value in a text column */
} TwTextHome;

/* Its pointers last for as long as its list does. */
typedef struct {
  TwTextHome home;
  const char *field;
  const char *source;            /* never empty */
  const GPtrArray *translations; /* may be NULL */

  int list;  /* a floor, the floor whose events these are, or a table */
  int index; /* an event's id, a row, or a placed row */
  int part;  /* an answer, a column, or which of an action's parameters */
  TwActionPath path;
} TwText;

/* A list holds a snapshot, so the adventure may be changed through its texts, in any order. */
typedef struct {
  TwAdventure *adventure;
  GArray *list;
  GPtrArray *languages; /* the adventure's own, and then any that only came with a pasted text */

  GStrv keys;
  GArray *sites; /* see text-words.c */
} TwTexts;

typedef enum {
  TW_UNTRANSLATED,
  TW_OUTDATED,
  TW_TRANSLATED
} TwTextState;

TwTexts *tw_texts_new (const TwAdventure *adventure);

/* All that a file may hold a translation of. A placed row's own value keeps one after its table has gone. */
TwTexts *tw_texts_new_for_reading (const TwAdventure *adventure);

/* Only those that have a translation, which is quick to find out where none does. */
TwTexts *tw_texts_new_translated (const TwAdventure *adventure);

void tw_texts_free (TwTexts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwTexts, tw_texts_free)

static inline int
tw_texts_count (const TwTexts *self)
{
  return (int) self->list->len;
}

static inline const TwText *
tw_texts_get (const TwTexts *self, int index)
{
  return &g_array_index (self->list, TwText, index);
}

/* For a text of an action or an answer. */
const TwAction *tw_text_get_action (const TwText *self, const TwAdventure *adventure);

/* NULL if it has none. */
const TwTranslation *tw_text_get_translation (const TwText *self, const char *language);
TwTextState tw_text_get_state (const TwText *self, const char *language);

/* What a player reads: the translation, even an outdated one, or else the text itself. `language` may be NULL. */
const char *tw_text_in (const TwText *self, const char *language);

/* Keeps a translation that was made from `source`. Empty words remove it. */
void tw_text_translate (const TwText *self, TwAdventure *adventure, const char *language, const char *words,
                        const char *source);

/* Gives each text the words at its index, unless those are NULL. Whatever refers to a key or a row follows. A name that
 * would be empty or taken stays as it is or, with `tell_apart`, has its old one in brackets. Returns how many stayed.
 */
int tw_texts_rewrite (const TwTexts *self, TwAdventure *adventure, const char *const *words, gboolean tell_apart);
