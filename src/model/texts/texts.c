#include "model/texts/texts.h"

#include "model/data/table.h"
#include "model/events/keys.h"
#include "model/maze/placed-row.h"
#include "model/texts/languages.h"

typedef struct {
  TwTexts *texts;
  gboolean all;
  gboolean every_own_value; /* whatever its column is, or if that has gone */
} Listing;

static void
note_language (TwTexts *self, const char *language)
{
  if (!g_ptr_array_find_with_equal_func (self->languages, language, g_str_equal, NULL))
    g_ptr_array_add (self->languages, (gpointer) language);
}

static void
add (const Listing *listing, TwText text, const char *field, const char *source, const GPtrArray *translations)
{
  if (!source || !*source || !(listing->all || tw_translations_find (translations, field, NULL)))
    return;
  text.field = field;
  text.source = source;
  text.translations = translations;
  g_array_append_val (listing->texts->list, text);
  for (guint i = 0; translations && i < translations->len; i++)
    note_language (listing->texts, ((const TwTranslation *) translations->pdata[i])->language);
}

static void
list_event (const Listing *listing, int floor, const TwEvent *event)
{
  for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);) {
    const TwAction *action = iter.action;
    const TwParam *const *params = tw_actions[action->kind].params;
    TwText text = { .home = TW_TEXT_ACTION, .list = floor, .index = event->id, .path = iter.path };

    /* A custom action's name is for the engine. */
    for (; action->kind != TW_ACTION_CUSTOM && params[text.part]; text.part++)
      if (params[text.part]->type == TW_PARAM_TEXT || params[text.part]->type == TW_PARAM_NAME)
        add (listing, text, params[text.part]->key, TW_ACTION_TEXT (action, params[text.part]), action->translations);
    text.home = TW_TEXT_ANSWER;
    for (text.part = 0; text.part < (int) action->choices->len; text.part++) {
      const TwRule *choice = action->choices->pdata[text.part];

      add (listing, text, "text", choice->text, choice->translations);
    }
  }
}

/* All of them are in the order of their names, so that one keeps its place when it is declared. */
static void
list_keys (const Listing *listing, const TwAdventure *adventure)
{
  g_autoptr (GHashTable) declared = g_hash_table_new (g_str_hash, g_str_equal);
  TwText text = { .home = TW_TEXT_KEY };

  for (guint i = 0; i < adventure->keys->len; i++) {
    const TwDeclaredKey *key = adventure->keys->pdata[i];

    if (listing->all)
      g_hash_table_insert (declared, key->name, key->translations);
    else
      add (listing, text, "name", key->name, key->translations);
  }
  if (listing->all)
    listing->texts->keys = tw_adventure_list_keys (adventure);
  for (char **name = listing->texts->keys; name && *name; name++)
    add (listing, text, "name", *name, g_hash_table_lookup (declared, *name));
}

static void
list_table (const Listing *listing, int index, const TwTable *table)
{
  int columns[TW_MAX_COLUMNS], n_columns = 0;
  TwCells cells;

  for (int i = 0; i < (int) table->columns->len; i++) {
    const TwColumn *column = tw_table_get_column (table, i);

    if (column->type != TW_COLUMN_TEXT)
      continue;
    columns[n_columns++] = i;
    add (listing, (TwText){ .home = TW_TEXT_DEFAULT, .list = index, .part = i }, "default", column->fallback,
         column->translations);
  }
  for (int i = 0; i < (int) table->rows->len; i++) {
    const TwRow *row = tw_table_get_row (table, i);

    if (!listing->all && !row->translations->len)
      continue;
    add (listing, (TwText){ .home = TW_TEXT_ROW, .list = index, .index = i }, TW_NAME_HEADING, row->name,
         row->translations);
    tw_row_get_all (row, &cells, (int) table->columns->len);
    for (const int *column = columns; column < columns + n_columns; column++)
      add (listing, (TwText){ .home = TW_TEXT_CELL, .list = index, .index = i, .part = *column },
           tw_table_get_column (table, *column)->name, cells.of[*column], row->translations);
  }
}

static void
list_placed (const Listing *listing, const TwAdventure *adventure, int floor)
{
  const GPtrArray *list = tw_adventure_get_floor (adventure, floor)->placed;

  for (int i = 0; i < (int) list->len; i++) {
    const TwPlacedRow *placed = list->pdata[i];

    for (guint value = 0; value < placed->values->len; value++) {
      const TwOwnValue *own = placed->values->pdata[value];
      const TwColumn *column = tw_adventure_find_column (adventure, placed->ref.table, own->column);

      if (listing->every_own_value || (column && column->type == TW_COLUMN_TEXT) ||
          tw_translations_find (placed->translations, own->column, NULL))
        add (listing, (TwText){ .home = TW_TEXT_PLACED, .list = floor, .index = i }, own->column, own->value,
             placed->translations);
    }
  }
}

static TwTexts *
list_texts (const TwAdventure *original, gboolean all, gboolean every_own_value)
{
  TwTexts *self = g_new0 (TwTexts, 1);
  const TwAdventure *adventure = self->adventure = tw_part_duplicate (original);
  Listing listing = { self, all, every_own_value };

  self->list = g_array_new (FALSE, FALSE, sizeof (TwText));
  self->languages = g_ptr_array_new ();
  for (guint i = 0; i < adventure->languages->len; i++)
    note_language (self, ((const TwLanguage *) adventure->languages->pdata[i])->name);

  add (&listing, (TwText){ .home = TW_TEXT_TITLE }, "title", adventure->title, adventure->translations);
  for (int i = 0; i < tw_adventure_count_floors (adventure); i++) {
    const TwFloor *floor = tw_adventure_get_floor (adventure, i);

    add (&listing, (TwText){ .home = TW_TEXT_FLOOR, .list = i }, "name", floor->name, floor->translations);
  }
  for (int i = 0; i < tw_adventure_count_tables (adventure); i++)
    for (guint event = 0; event < tw_adventure_get_events (adventure, i)->len; event++)
      list_event (&listing, i, tw_adventure_get_events (adventure, i)->pdata[event]);
  list_keys (&listing, adventure);
  for (int i = 0; i < (int) adventure->tables->len; i++)
    list_table (&listing, i, tw_adventure_get_table (adventure, i));
  for (int i = 0; i < tw_adventure_count_floors (adventure); i++)
    list_placed (&listing, adventure, i);
  return self;
}

TwTexts *
tw_texts_new (const TwAdventure *adventure)
{
  return list_texts (adventure, TRUE, FALSE);
}

TwTexts *
tw_texts_new_for_reading (const TwAdventure *adventure)
{
  return list_texts (adventure, TRUE, TRUE);
}

TwTexts *
tw_texts_new_translated (const TwAdventure *adventure)
{
  return list_texts (adventure, FALSE, FALSE);
}

void
tw_texts_free (TwTexts *self)
{
  g_clear_pointer (&self->sites, g_array_unref);
  g_strfreev (self->keys);
  g_ptr_array_unref (self->languages);
  g_array_unref (self->list);
  tw_part_unref (self->adventure);
  g_free (self);
}

const TwAction *
tw_text_get_action (const TwText *self, const TwAdventure *adventure)
{
  const TwActionStep *step = &self->path.steps[self->path.depth];
  const TwRule *rule = tw_event_get_rules_at (tw_adventure_find_event (adventure, self->list, self->index), &self->path)
                         ->pdata[step->rule];

  return rule->actions[step->branch]->pdata[step->action];
}

const TwTranslation *
tw_text_get_translation (const TwText *self, const char *language)
{
  return language ? tw_translations_find (self->translations, self->field, language) : NULL;
}

TwTextState
tw_text_get_state (const TwText *self, const char *language)
{
  const TwTranslation *translation = tw_text_get_translation (self, language);

  if (!translation)
    return TW_UNTRANSLATED;
  return g_str_equal (translation->source, self->source) ? TW_TRANSLATED : TW_OUTDATED;
}

const char *
tw_text_in (const TwText *self, const char *language)
{
  const TwTranslation *translation = tw_text_get_translation (self, language);

  return translation ? translation->text : self->source;
}
