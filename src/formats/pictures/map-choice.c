#include "formats/pictures/map-choice.h"

#include "base/error.h"
#include "formats/core/battle-choice.h"
#include "formats/pictures/printout-write.h"
#include "model/maze/note.h"
#include "render/print/atlas.h"

#define DEFAULT_CELL 32
#define DEFAULT_SIDE 4096

int
tw_picture_get_default_cell (const TwScene *scene)
{
  int longest = MAX (scene->columns, scene->rows);

  return MIN (DEFAULT_CELL, DEFAULT_SIDE / longest);
}

gboolean
tw_picture_check_cell_from (const TwScene *scene, int least, int cell, GError **error)
{
  int longest = MAX (scene->columns, scene->rows);
  int most = MIN (TW_MAX_EXPORT_CELL, TW_MAX_EXPORT_SIDE / longest);

  if (cell < least || cell > most)
    return tw_fail (error, TW_ERROR_LIMIT, _ ("this picture can have from %d to %d pixels to a tile, not %d"), least,
                    most, cell);
  return TRUE;
}

gboolean
tw_picture_check_cell (const TwScene *scene, int cell, GError **error)
{
  return tw_picture_check_cell_from (scene, 1, cell, error);
}

void
tw_map_note_secrets (const TwFormatOptions *options, const TwSecrets *secrets)
{
  if (secrets->floors)
    tw_format_note (options,
                    ngettext ("%d floor that only a secret way leads to was left out; choose it alone to get its map.",
                              "%d floors that only secret ways lead to were left out; choose one alone to get its map.",
                              secrets->floors),
                    secrets->floors);
  if (secrets->renamed)
    tw_format_note (options,
                    ngettext ("%d floor has another title, since its number would give a secret floor away.",
                              "%d floors have other titles, since their numbers would give a secret floor away.",
                              secrets->renamed),
                    secrets->renamed);
  if (secrets->unsure)
    tw_format_note (
      options,
      ngettext (
        "It is not known where the party arrives on %d floor, so less of it is shown; an entrance settles that.",
        "It is not known where the party arrives on %d floors, so less of them is shown; an entrance settles "
        "that.",
        secrets->unsure),
      secrets->unsure);
  if (secrets->tiles)
    tw_format_note (options,
                    ngettext ("%d tile that no open way leads to is shown as rock.",
                              "%d tiles that no open way leads to are shown as rock.", secrets->tiles),
                    secrets->tiles);
  if (secrets->secret_doors)
    tw_format_note (
      options, ngettext ("%d secret door is a plain wall.", "%d secret doors are plain walls.", secrets->secret_doors),
      secrets->secret_doors);
  if (secrets->one_way)
    tw_format_note (options,
                    ngettext ("%d one-way edge is the same from both sides.",
                              "%d one-way edges are the same from both sides.", secrets->one_way),
                    secrets->one_way);
  if (secrets->events)
    tw_format_note (options,
                    ngettext ("The event or lock of %d tile was left out.",
                              "The events and locks of %d tiles were left out.", secrets->events),
                    secrets->events);
  if (secrets->hazards)
    tw_format_note (options,
                    ngettext ("The hazard or clue of %d tile was left out.",
                              "The hazards and clues of %d tiles were left out.", secrets->hazards),
                    secrets->hazards);
  if (secrets->notes)
    tw_format_note (options, ngettext ("%d note was left out.", "%d notes were left out.", secrets->notes),
                    secrets->notes);
}

/* What the style leaves off a floor's map, counted over those that are shown. */
typedef struct {
  int texts, labels, event_tiles;
} Words;

static void
count_words (const TwFloor *floor, Words *words)
{
  for (guint i = 0; i < floor->notes->len; i++) {
    const TwNote *note = floor->notes->pdata[i];

    words->texts += *note->text != '\0';
    words->labels += *note->label != '\0';
  }
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor))
    words->event_tiles += tw_tile_get (tw_floor_get (floor, at), TW_FIELD_EVENT) != 0;
}

static void
note_words (const TwFormatOptions *options, const TwMapStyle *style, const Words *words)
{
  if (words->texts && !(style->parts & TW_MAP_NOTES))
    tw_format_note (
      options, ngettext ("The text of %d note was left out.", "The texts of %d notes were left out.", words->texts),
      words->texts);
  if (words->labels && style->hide_labels)
    tw_format_note (options, ngettext ("%d label was left out.", "%d labels were left out.", words->labels),
                    words->labels);
  if (words->event_tiles && !style->players && !(style->parts & TW_MAP_EVENTS))
    tw_format_note (options,
                    ngettext ("The event of %d tile is shown only as a symbol.",
                              "The events of %d tiles are shown only as symbols.", words->event_tiles),
                    words->event_tiles);
}

static GPtrArray *
choose_floors (const TwAdventure *adventure, const TwFormatOptions *options, const TwMapStyle *style, gboolean only_one,
               GError **error)
{
  int n_battlemaps = tw_adventure_count_battlemaps (adventure);
  g_autoptr (TwAdventure) for_players = NULL;
  Words words = { 0 };
  GPtrArray *plates;
  TwSecrets secrets = { 0 };
  int first, count;

  if (!tw_format_choose_floors (adventure, options, &first, &count, error))
    return NULL;
  if (only_one && count > 1) {
    tw_format_note (options, _ ("A picture shows one floor: this is floor 1 of %d."), count);
    count = 1;
  }
  if (!only_one && !options->floor && n_battlemaps)
    tw_format_note (options, ngettext ("%d battlemap was left out.", "%d battlemaps were left out.", n_battlemaps),
                    n_battlemaps);
  if (style->players) {
    adventure = for_players = tw_adventure_for_players (adventure, first, count, FALSE, &secrets);
    tw_map_note_secrets (options, &secrets);
  }
  plates = g_ptr_array_new ();
  for (int i = first; i < first + count; i++) {
    if (secrets.is_secret[i])
      continue;
    g_ptr_array_add (plates, tw_floor_plate_new (adventure, i, style));
    count_words (tw_adventure_get_floor (adventure, i), &words);
  }
  note_words (options, style, &words);
  return plates;
}

static GPtrArray *
choose_battlemaps (const TwAdventure *adventure, const TwFormatOptions *options, const TwMapStyle *style,
                   gboolean only_one, GError **error)
{
  TwBattleChoice choice;
  GPtrArray *plates;

  if (!tw_battle_choose (adventure, options, &choice, error))
    return NULL;
  if (only_one && choice.count > 1) {
    tw_format_note (options, _ ("A picture shows one battlemap: this is map 1 of %d."), choice.count);
    choice.count = 1;
  }
  if (style->look == TW_MAP_INK)
    tw_format_note (options, _ ("The tiles’ art was left out; this is a plan of what blocks."));
  plates = g_ptr_array_new ();
  for (int i = choice.first; i < choice.first + choice.count; i++)
    g_ptr_array_add (plates, tw_battle_plate_new (adventure, choice.set_index, i, style));
  return plates;
}

static gboolean
wants_battlemaps (const TwAdventure *adventure, const TwFormatOptions *options)
{
  return options->set || options->set_number || options->map ||
         (!options->floor && tw_adventure_count_floors (adventure) == 0 && tw_adventure_count_sets (adventure) > 0);
}

static GPtrArray *
choose_plates (const TwAdventure *adventure, const TwFormatOptions *options, gboolean only_one, GError **error)
{
  TwMapStyle style = options->style;

  style.parts = style.parts ? style.parts & TW_MAP_ALL : only_one ? 0 : TW_MAP_ALL;
  if (wants_battlemaps (adventure, options))
    return choose_battlemaps (adventure, options, &style, only_one, error);
  return choose_floors (adventure, options, &style, only_one, error);
}

TwPlate *
tw_map_choose_plate (const TwAdventure *adventure, const TwFormatOptions *options, int *cell, GError **error)
{
  g_autoptr (GPtrArray) plates = choose_plates (adventure, options, TRUE, error);
  g_autoptr (TwPlate) plate = plates ? plates->pdata[0] : NULL;

  if (!plate)
    return NULL;
  *cell = options->cell ? options->cell : tw_picture_get_default_cell (plate->scene);
  return tw_picture_check_cell (plate->scene, *cell, error) ? g_steal_pointer (&plate) : NULL;
}

TwPrintout *
tw_map_make_poster (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  int cell;
  TwPlate *plate = tw_map_choose_plate (adventure, options, &cell, error);

  return plate ? tw_poster_new (plate, cell) : NULL;
}

TwPrintout *
tw_map_make_atlas (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  GPtrArray *plates = choose_plates (adventure, options, FALSE, error);

  return plates ? tw_atlas_new (plates, error) : NULL;
}
