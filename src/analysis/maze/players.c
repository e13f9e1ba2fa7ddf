#include "analysis/maze/players.h"

#include "analysis/maze/open-ground.h"
#include "model/events/event-words.h"
#include "model/events/legend.h"
#include "model/events/quest.h"
#include "model/maze/note.h"

#include <glib/gi18n.h>

/* Water and fog are scenery. Any other filling may be a hazard. */
#define HARMLESS_FILLINGS (1U << 0 | 1U << 1 | 1U << 3)

/* The built-in pictures that mark a trap or a switch: pit, trapdoor, pressure plate, spiked pit and spinner; button. */
#define TELLING_FLAT_MASKS (1U << 1 | 1U << 2 | 1U << 3 | 1U << 11 | 1U << 12)
#define TELLING_WALL_MASKS (1U << 14)

/* Of the built-in objects: spider, bats and pendulum blade; lantern, chandelier and censer; stairs; lever. */
#define DANGEROUS_CEILING_OBJECTS (1U << 7 | 1U << 8 | 1U << 14)
#define HANGING_LIGHTS (1U << 1 | 1U << 2 | 1U << 13)
#define STAIRS_OBJECTS (1U << 1 | 1U << 2)
#define LEVER_OBJECTS (1U << 2)

/* The only events of the copy; the id of each is 1 + its index. */
static const struct {
  TwActionKind kind;
  int floors;
} ways[] = { { TW_ACTION_EXIT, 0 }, { TW_ACTION_STAIRS, 1 }, { TW_ACTION_STAIRS, -1 }, { TW_ACTION_ELEVATOR, 0 } };

typedef struct {
  const TwAdventure *adventure;
  const TwFloor *floor;
  int index;
  const TwRegion *seen; /* NULL for every open tile */
  TwSecrets *secrets;
} Source;

static void
add_ways (TwAdventure *copy)
{
  for (guint i = 0; i < G_N_ELEMENTS (ways); i++) {
    TwEvent *event = tw_event_new ("");
    TwAction *action =
      tw_rule_add (tw_event_add_rule (event, TW_TRIGGER_ENTER, TW_NO_SIDE, NULL), TW_BRANCH_THEN, ways[i].kind);

    if (ways[i].floors)
      tw_action_set_floors (action, ways[i].floors);
    tw_events_put (copy->events, (int) i + 1, event);
  }
}

/* The id in the copy of what shows of an event, or 0. */
static guint
find_way (const TwEvent *event, int floor, gboolean *has_secret)
{
  guint id = 0;

  *has_secret = tw_event_get_locked_sides (event) != 0;
  for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);) {
    const TwAction *action = iter.action;
    int floors = tw_action_leads_up (action, floor) ? -1 : 1;

    *has_secret |= !tw_action_is_in_view (&iter);
    for (guint i = 0; !id && tw_action_is_in_view (&iter) && i < G_N_ELEMENTS (ways); i++)
      if (ways[i].kind == action->kind && (!ways[i].floors || ways[i].floors == floors))
        id = i + 1;
  }
  return id;
}

static gboolean
is_shown (const Source *source, TwPoint at)
{
  return tw_floor_contains (source->floor, at) &&
         (source->seen ? tw_region_contains (source->seen, at) : !tw_tile_is_solid (tw_floor_get (source->floor, at)));
}

static gboolean
has_secret_gate (const Source *source, TwPoint at, TwSide side)
{
  const TwGate *gate = tw_floor_get_gate (source->floor, at, side);

  return gate && (gate->hidden || tw_tile_get_side (tw_floor_get (source->floor, at), side) == TW_EDGE_WALL);
}

static guint
get_secret_sides (const Source *source, TwPoint at)
{
  const TwEvent *event = tw_adventure_get_event_at (source->adventure, tw_location (at, source->index));
  guint sides = event ? tw_event_get_secret_sides (event) : 0;

  for (TwSide side = 0; side < TW_N_SIDES; side++)
    sides |= (guint) has_secret_gate (source, at, side) << side;
  return sides;
}

/* An edge looks the same from both sides: a door if either has one, then a grid, then a wall. With a hidden gate it is
 * a wall. */
static void
copy_sides (const Source *source, TwPoint at, TwTile *tile)
{
  guint secret_sides = get_secret_sides (source, at);

  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    TwSide back = tw_side_opposite (side);
    TwEdge near = tw_tile_get_side (tile, side);
    gboolean counts = side == TW_SIDE_NORTH || side == TW_SIDE_WEST;
    TwPoint next;
    gboolean shared = tw_floor_step (source->floor, at, side, &next) && is_shown (source, next);
    TwEdge far = shared ? tw_tile_get_side (tw_floor_get (source->floor, next), back) : near;
    const TwGate *gate = tw_floor_get_gate (source->floor, at, side);

    if (gate && gate->hidden)
      near = far = TW_EDGE_WALL;
    tw_tile_set_side (tile, side, MAX (near, far));
    source->secrets->one_way += counts && near != far;
    if (secret_sides >> side & 1)
      source->secrets->secret_doors += counts || !shared || !(get_secret_sides (source, next) >> back & 1);
    else if (gate)
      source->secrets->gates += counts || !shared;
  }
  tw_tile_set (tile, TW_FIELD_WALL_MASK_SIDES, tw_tile_get (tile, TW_FIELD_WALL_MASK_SIDES) & ~secret_sides);
}

/* Whether the field shows one of those built-in pictures. */
static gboolean
shows (const Source *source, const TwTile *tile, TwField field, guint pictures)
{
  const TwPalette *palette = tw_adventure_find_palette (source->adventure, (int) tw_tile_get (tile, TW_FIELD_PALETTE));
  guint number = tw_tile_get (tile, field);

  return pictures >> number & 1 && tw_palette_is_built_in (palette, tw_field_get_slots (field)->first + (int) number);
}

/* Where there is something to give away, any texture or hanging thing may be what marks it. */
static void
drop_hazards (const Source *source, TwTile *tile, gboolean has_secret)
{
  const TwTile before = *tile;

  tw_tile_set (tile, TW_FIELD_BOUNCE, 0);
  if (!(HARMLESS_FILLINGS >> tw_tile_get (tile, TW_FIELD_FILLING) & 1))
    tw_tile_set (tile, TW_FIELD_FILLING, 0);
  if (has_secret || shows (source, tile, TW_FIELD_FLAT_MASK, TELLING_FLAT_MASKS))
    tw_tile_set (tile, TW_FIELD_FLAT_MASK_PLACE, 0);
  if (has_secret || shows (source, tile, TW_FIELD_WALL_MASK, TELLING_WALL_MASKS))
    tw_tile_set (tile, TW_FIELD_WALL_MASK_SIDES, 0);
  if (has_secret ? !shows (source, tile, TW_FIELD_CEILING_OBJECT, HANGING_LIGHTS)
                 : shows (source, tile, TW_FIELD_CEILING_OBJECT, DANGEROUS_CEILING_OBJECTS))
    tw_tile_set (tile, TW_FIELD_CEILING_POSITION, 0);
  if (has_secret && !tw_tile_get (tile, TW_FIELD_EVENT) && shows (source, tile, TW_FIELD_FLOOR_OBJECT, STAIRS_OBJECTS))
    tw_tile_set (tile, TW_FIELD_FLOOR_POSITION, 0);
  if (has_secret && shows (source, tile, TW_FIELD_WALL_OBJECT, LEVER_OBJECTS))
    tw_tile_set (tile, TW_FIELD_WALL_POSITION, 0);
  source->secrets->hazards += !tw_tile_equal (before, *tile);
}

static TwTile
copy_tile (const Source *source, TwPoint at)
{
  TwTile tile = *tw_floor_get (source->floor, at);
  const TwEvent *event = tw_adventure_get_event_at (source->adventure, tw_location (at, source->index));
  gboolean has_secret = tw_tile_get (&tile, TW_FIELD_EVENT) != 0;

  if (!is_shown (source, at)) {
    source->secrets->tiles += !tw_tile_is_solid (&tile);
    return TW_TILE_ROCK;
  }
  copy_sides (source, at, &tile);
  tw_tile_set (&tile, TW_FIELD_EVENT, event ? find_way (event, source->index, &has_secret) : 0);
  source->secrets->events += has_secret;
  tw_tile_set (&tile, TW_FIELD_SPARE, 0);
  drop_hazards (source, &tile, has_secret || get_secret_sides (source, at));
  return tile;
}

/* A label with a text behind it, or a lone sign or number, marks something for the referee. */
static gboolean
names_a_place (const TwNote *note)
{
  int width = 0;

  for (const char *at = note->label; *at; at = g_utf8_next_char (at))
    if (g_unichar_isalpha (g_utf8_get_char (at)))
      width += 1 + g_unichar_iswide (g_utf8_get_char (at));
  return !*note->text && width > 1;
}

static TwFloor *
copy_floor (const Source *source)
{
  const TwFloor *floor = source->floor;
  TwFloor *copy = tw_floor_new_blank (floor->name, floor->width, floor->height);

  copy->wrap = floor->wrap;
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor))
    *tw_floor_edit (copy, at) = copy_tile (source, at);
  for (guint i = 0; i < floor->notes->len; i++) {
    const TwNote *note = floor->notes->pdata[i];

    if (names_a_place (note) && is_shown (source, note->at))
      g_ptr_array_add (copy->notes, tw_note_new (note->at, note->label, ""));
    else
      source->secrets->notes++;
  }
  return copy;
}

/* The N of a name such as "BN" or "BN copy", and what follows it; 0 for any other name. */
static int
parse_default_name (const char *name, const char **rest)
{
  gint64 number = *name && g_ascii_isdigit (name[1]) ? g_ascii_strtoll (name + 1, NULL, 10) : 0;
  g_autofree char *start = number > 0 && number < G_MAXINT ? tw_default_floor_name ((int) number - 1) : NULL;

  if (!start || !g_str_has_prefix (name, start))
    return 0;
  *rest = name + strlen (start);
  return (int) number;
}

/* The number that a floor's title shows, or 0. One without a name is called by its place. */
static int
get_number (const TwAdventure *adventure, int index, const char **rest)
{
  const char *name = tw_adventure_get_floor (adventure, index)->name;

  *rest = "";
  return *name ? parse_default_name (name, rest) : index + 1;
}

/* Marks the numbers that only secret floors hold. One with a name of its own holds that of its place. */
static void
find_gaps (const TwAdventure *adventure, const TwOpenGround *grounds, gboolean *gaps)
{
  for (int secret = TRUE; secret >= FALSE; secret--) {
    for (int i = 0; i < tw_adventure_count_floors (adventure); i++) {
      const char *rest;
      int number = get_number (adventure, i, &rest);

      if (grounds[i].is_secret == secret && number < TW_MAX_FLOORS)
        gaps[number || !secret ? number : i + 1] = secret;
    }
  }
}

/* A gap in the numbers would tell of a secret floor, so the others close ranks, and it has no number of its own. */
static char *
name_floor (const TwAdventure *adventure, const TwOpenGround *grounds, const gboolean *gaps, int index)
{
  const char *name = tw_adventure_get_floor (adventure, index)->name, *rest;
  int own = get_number (adventure, index, &rest), number = own;
  g_autofree char *start = NULL;

  if (!own)
    return g_strdup (name);
  if (grounds[index].is_secret)
    return g_strconcat (_ ("Hidden floor"), rest, NULL);
  for (int i = 1; i < MIN (own, TW_MAX_FLOORS); i++)
    number -= gaps[i];
  start = *name ? tw_default_floor_name (number - 1) : g_strdup_printf (_ ("floor %d"), number);
  return g_strconcat (start, rest, NULL);
}

static void
share_parts (GPtrArray *to, const GPtrArray *from)
{
  g_ptr_array_set_size (to, 0);
  for (guint i = 0; i < from->len; i++)
    g_ptr_array_add (to, tw_part_ref (from->pdata[i]));
}

TwAdventure *
tw_adventure_for_players (const TwAdventure *adventure, int first, int count, gboolean all_rooms, TwSecrets *secrets)
{
  g_autoptr (GArray) found = tw_adventure_find_open_ground (adventure);
  const TwOpenGround *grounds = (const TwOpenGround *) found->data;
  gboolean gaps[TW_MAX_FLOORS + 1] = { FALSE };
  TwAdventure *copy = tw_adventure_new ();

  find_gaps (adventure, grounds, gaps);
  *secrets = (TwSecrets){ 0 };
  tw_set_string (&copy->title, adventure->title);
  copy->origin = adventure->origin;
  share_parts (copy->palettes, adventure->palettes);
  add_ways (copy);
  for (int i = 0; i < tw_adventure_count_floors (adventure); i++) {
    Source source = { adventure, tw_adventure_get_floor (adventure, i), i, all_rooms ? NULL : grounds[i].seen,
                      secrets };
    gboolean wanted = i >= first && i < first + count;
    TwFloor *floor;

    secrets->is_secret[i] = wanted && count > 1 && grounds[i].is_secret;
    secrets->floors += secrets->is_secret[i];
    if (!wanted || secrets->is_secret[i]) {
      g_ptr_array_add (copy->floors, tw_floor_new ("", 1, 1, TW_GROUND_ROCK));
      continue;
    }
    g_ptr_array_add (copy->floors, floor = copy_floor (&source));
    g_free (floor->name);
    floor->name = name_floor (adventure, grounds, gaps, i);
    secrets->renamed += *source.floor->name && !g_str_equal (floor->name, source.floor->name);
    secrets->unsure += !all_rooms && grounds[i].is_unsure;
  }
  for (guint i = 0; i < adventure->entrances->len; i++) {
    const TwEntrance *entrance = tw_adventure_get_entrance (adventure, (int) i);

    tw_adventure_add_entrance (copy, entrance->at, entrance->facing);
  }
  return copy;
}
