#include "formats/kinds/floor-kind.h"

#include "formats/core/losses.h"
#include "formats/kinds/map-kind.h"
#include "model/maze/note.h"
#include "render/maze/maze-scene.h"
#include "render/print/plate.h"

#include <glib/gi18n.h>

void
tw_map_note_secrets (const TwFormatOptions *options, const TwSecrets *secrets)
{
  static const TwLoss kinds[] = {
    { TW_LEFT_OUT, NP_ ("%d floor that only a secret way leads to was left out; choose it alone to get its map.",
                        "%d floors that only secret ways lead to were left out; choose one alone to get its map.") },
    { TW_CHANGED, NP_ ("%d floor has another title, since its number would give a secret floor away.",
                       "%d floors have other titles, since their numbers would give a secret floor away.") },
    { TW_CHANGED,
      NP_ ("It is not known where the party arrives on %d floor, so less of it is shown; an entrance settles that.",
           "It is not known where the party arrives on %d floors, so less of them is shown; an entrance settles "
           "that.") },
    { TW_CHANGED, NP_ ("%d tile that no open way leads to is shown as rock.",
                       "%d tiles that no open way leads to are shown as rock.") },
    { TW_CHANGED, NP_ ("%d secret door is a plain wall.", "%d secret doors are plain walls.") },
    { TW_CHANGED,
      NP_ ("%d one-way edge is the same from both sides.", "%d one-way edges are the same from both sides.") },
    { TW_LEFT_OUT,
      NP_ ("The event or lock of %d tile was left out.", "The events and locks of %d tiles were left out.") },
    { TW_LEFT_OUT, NP_ ("The lock of %d gate was left out.", "The locks of %d gates were left out.") },
    { TW_LEFT_OUT,
      NP_ ("The hazard or clue of %d tile was left out.", "The hazards and clues of %d tiles were left out.") },
    { TW_LEFT_OUT, NP_ ("%d note was left out.", "%d notes were left out.") },
  };
  const int counts[] = { secrets->floors,  secrets->renamed, secrets->unsure, secrets->tiles,   secrets->secret_doors,
                         secrets->one_way, secrets->events,  secrets->gates,  secrets->hazards, secrets->notes };

  tw_losses_tell (options, kinds, counts, G_N_ELEMENTS (kinds));
}

/* What the style leaves off a floor's map, counted over those that are shown. */
typedef struct {
  int texts, labels, event_tiles, gates, dressed_tiles;
} Words;

static void
count_words (const TwFloor *floor, Words *words)
{
  for (guint i = 0; i < floor->notes->len; i++) {
    const TwNote *note = floor->notes->pdata[i];

    words->texts += *note->text != '\0';
    words->labels += *note->label != '\0';
  }
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor)) {
    const TwTile *tile = tw_floor_get (floor, at);

    words->event_tiles += tw_tile_get (tile, TW_FIELD_EVENT) != 0;
    words->dressed_tiles +=
      tw_tile_get (tile, TW_FIELD_CEILING_POSITION) || tw_tile_get (tile, TW_FIELD_WALL_POSITION) ||
      tw_tile_get (tile, TW_FIELD_FLAT_MASK_PLACE) || tw_tile_get (tile, TW_FIELD_WALL_MASK_SIDES);
  }
  words->gates += (int) floor->gates->len;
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
  if (words->dressed_tiles && !style->dressed && style->look != TW_MAP_TEXTURED)
    tw_format_note (options,
                    ngettext ("The dressing of %d tile was left out.", "The dressing of %d tiles was left out.",
                              words->dressed_tiles),
                    words->dressed_tiles);
  if (words->event_tiles && !style->players && !(style->parts & TW_MAP_EVENTS))
    tw_format_note (options,
                    ngettext ("The event of %d tile is shown only as a symbol.",
                              "The events of %d tiles are shown only as symbols.", words->event_tiles),
                    words->event_tiles);
  if (words->gates && !(style->parts & TW_MAP_EVENTS))
    tw_format_note (
      options, ngettext ("%d gate is shown only as a symbol.", "%d gates are shown only as symbols.", words->gates),
      words->gates);
}

static GPtrArray *
make_plates (const TwAdventure *adventure, const TwFormatOptions *options, const TwMapStyle *style, gboolean only_one,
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

static void
choose (TwFormatOptions *options, TwMapIndex at)
{
  options->floor = at.index + 1;
}

static gboolean
is_chosen (const TwFormatOptions *options)
{
  return options->floor != 0;
}

/* A handout must not tell more by its file's name than by its title. */
static char *
name_choice (const TwAdventure *adventure, const TwFormatOptions *options)
{
  g_autoptr (TwAdventure) for_players = NULL;
  TwSecrets secrets;

  if (!options->floor)
    return NULL;
  if (options->style.players)
    for_players = tw_adventure_for_players (adventure, options->floor - 1, 1, FALSE, &secrets);
  return g_strdup (tw_adventure_get_floor (for_players ? for_players : adventure, options->floor - 1)->name);
}

static const TwMapPrinting printing = {
  .choose = choose,
  .is_chosen = is_chosen,
  .make_plates = make_plates,
  .name_choice = name_choice,
  .all_label = N_ ("All floors"),
  .one_label = N_ ("One floor"),
  .coordinates_label = N_ ("Coordinates"),
  .events_label = N_ ("Events in words"),
  .look_key = "print-floor-look",
  .has_notes = TRUE,
  .has_textures = TRUE,
};

static int
count_tiles (const TwPart *map)
{
  const TwFloor *floor = (const TwFloor *) map;

  return floor->width * floor->height;
}

static char *
describe (const TwAdventure *adventure, TwMapIndex at)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, at.index);

  /* Translators: a floor's number, width and height. */
  return g_strdup_printf (floor->wrap ? _ ("No. %d · %d × %d · wraps") : _ ("No. %d · %d × %d"), at.index + 1,
                          floor->width, floor->height);
}

static TwScene *
make_scene (const TwAdventure *adventure, TwMapIndex at, guint *stamp)
{
  TwMazeScene maze = tw_maze_scene (adventure, at.index);

  *stamp = tw_maze_scene_get_stamp (&maze);
  return g_memdup2 (&maze, sizeof maze);
}

const TwMapKind tw_floor_kind = {
  .title = N_ ("Floors"),
  .counted = { NP_ ("%d floor", "%d floors") },
  .format_flag = TW_FORMAT_MAZE,
  .list = G_STRUCT_OFFSET (TwAdventure, floors),
  .name = G_STRUCT_OFFSET (TwFloor, name),
  .printing = &printing,
  .check_room = tw_adventure_check_growth,
  .count_tiles = count_tiles,
  .describe = describe,
  .make_scene = make_scene,
};
