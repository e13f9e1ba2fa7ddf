#include "formats/floors/micromouse.h"

#include "base/error.h"
#include "formats/core/losses.h"
#include "model/events/quest.h"

#define MAZ_SIDE 16
#define MAZ_BYTES 256

/* A .maz has no marks, since the contest's rules fix them. The mouse starts facing north. */
#define MAZ_START ((TwPoint){ 0, MAZ_SIDE - 1 })
#define MAZ_GOAL ((TwRect){ MAZ_SIDE / 2 - 1, MAZ_SIDE / 2 - 1, 2, 2 })

#define GOAL_EVENT 1

enum {
  LOST_DOORS,
  LOST_GRIDS,
  LOST_ONE_WAY,
  LOST_ROCK,
  LOST_DRESSING,
  LOST_EVENTS,
  LOST_GATES,
  LOST_ENTRANCES,
  LOST_NOTES,
  LOST_BATTLEMAPS,
  N_LOSSES
};

static const TwLoss loss_words[N_LOSSES] = {
  [LOST_DOORS] = { TW_CHANGED, NP_ ("%d door became an opening.", "%d doors became openings.") },
  [LOST_GRIDS] = { TW_CHANGED, NP_ ("%d grid became a wall.", "%d grids became walls.") },
  [LOST_ONE_WAY] = { TW_CHANGED, NP_ ("%d one-way edge became a wall.", "%d one-way edges became walls.") },
  [LOST_ROCK] = { TW_CHANGED, NP_ ("%d solid tile became a cell walled all round.",
                                   "%d solid tiles became cells walled all round.") },
  [LOST_DRESSING] = { TW_LEFT_OUT, NP_ ("%d tile lost its objects, fillings or palette.",
                                        "%d tiles lost their objects, fillings or palette.") },
  [LOST_EVENTS] = { TW_LEFT_OUT, NP_ ("%d tile lost its event.", "%d tiles lost their event.") },
  [LOST_GATES] = { TW_LEFT_OUT, NP_ ("%d gate was left out; its edge stays as it is drawn.",
                                     "%d gates were left out; their edges stay as they are drawn.") },
  [LOST_ENTRANCES] = { TW_LEFT_OUT, NP_ ("%d entrance was left out.", "%d entrances were left out.") },
  [LOST_NOTES] = { TW_LEFT_OUT, NP_ ("%d note was left out.", "%d notes were left out.") },
  [LOST_BATTLEMAPS] = { TW_LEFT_OUT, NP_ ("%d battlemap was left out.", "%d battlemaps were left out.") },
};

TwAdventure *
tw_micromouse_new (int width, int height, TwFloor **floor)
{
  TwAdventure *adventure = tw_adventure_new ();
  g_autofree char *name = tw_default_floor_name (0);

  g_ptr_array_add (adventure->floors, *floor = tw_floor_new_blank (name, width, height));
  return adventure;
}

void
tw_micromouse_add_goal (TwAdventure *adventure, TwPoint at)
{
  if (adventure->events->len == 0) {
    TwEvent *event = tw_event_new (_ ("Goal"));

    tw_rule_add (tw_event_add_rule (event, TW_TRIGGER_ENTER, TW_NO_SIDE, NULL), TW_BRANCH_THEN, TW_ACTION_EXIT);
    tw_events_put (adventure->events, GOAL_EVENT, event);
  }
  tw_tile_set (tw_adventure_edit_tile (adventure, tw_location (at, 0)), TW_FIELD_EVENT, GOAL_EVENT);
}

static gboolean
is_barred (const TwTile *tile, TwSide side)
{
  return tile && (tw_tile_is_solid (tile) || !tw_edge_is_passable (tw_tile_get_side (tile, side)));
}

gboolean
tw_micromouse_has_wall (const TwFloor *floor, TwPoint at, TwSide side)
{
  return is_barred (tw_floor_get (floor, at), side) ||
         is_barred (tw_floor_get_neighbour (floor, at, side), tw_side_opposite (side));
}

gboolean
tw_micromouse_is_goal (const TwAdventure *adventure, TwLocation at)
{
  const TwEvent *event = tw_adventure_get_event_at (adventure, at);

  for (TwActionIter iter = { .event = event }; event && tw_action_iter_next (&iter);)
    if (iter.action->kind == TW_ACTION_EXIT)
      return TRUE;
  return FALSE;
}

static void
count_edges (const TwFloor *floor, TwPoint at, int *losses)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    const TwTile *next = tw_floor_get_neighbour (floor, at, side);
    gboolean shared = next && !tw_tile_is_solid (next);
    TwEdge here = tw_tile_get_side (tw_floor_get (floor, at), side);
    TwEdge there = shared ? tw_tile_get_side (next, tw_side_opposite (side)) : here;

    if (shared && (side == TW_SIDE_NORTH || side == TW_SIDE_WEST))
      continue;
    if (tw_edge_is_passable (here) != tw_edge_is_passable (there))
      losses[LOST_ONE_WAY]++;
    else if (here == TW_EDGE_GRID || there == TW_EDGE_GRID)
      losses[LOST_GRIDS]++;
    else if (here == TW_EDGE_DOOR || there == TW_EDGE_DOOR)
      losses[LOST_DOORS]++;
  }
}

int
tw_micromouse_choose (const TwAdventure *adventure, const TwFormatOptions *options, gboolean marks, GError **error)
{
  TwTile bare = tw_tile_merge (tw_field_get_mask (TW_FIELD_EVENT), TW_TILE_ROCK, TW_TILE_ROCK);
  int losses[N_LOSSES] = { [LOST_BATTLEMAPS] = tw_adventure_count_battlemaps (adventure) };
  const TwFloor *floor;
  TwRect bounds;
  int index, count;

  if (!tw_format_choose_floors (adventure, options, &index, &count, error))
    return -1;
  floor = tw_adventure_get_floor (adventure, index);
  bounds = tw_floor_get_bounds (floor);
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    tw_tile_set_side (&bare, side, TW_EDGE_DOOR);

  TW_FOR_EACH_POINT (at, bounds) {
    const TwTile *tile = tw_floor_get (floor, at);
    gboolean is_goal =
      (marks || tw_rect_contains (MAZ_GOAL, at)) && tw_micromouse_is_goal (adventure, tw_location (at, index));

    if (tw_tile_is_solid (tile))
      losses[LOST_ROCK]++;
    else
      count_edges (floor, at, losses);
    losses[LOST_DRESSING] += !tw_tile_equal (tw_tile_merge (*tile, bare, bare), bare);
    losses[LOST_EVENTS] += tw_tile_get (tile, TW_FIELD_EVENT) && !is_goal;
  }
  for (int i = 0; !marks && i < (int) adventure->entrances->len; i++) {
    const TwEntrance *entrance = tw_adventure_get_entrance (adventure, i);
    gboolean is_start =
      tw_point_equal (tw_location_get_point (entrance->at), MAZ_START) && entrance->facing == TW_SIDE_NORTH;

    losses[LOST_ENTRANCES] += entrance->at.floor == index && !is_start;
  }
  losses[LOST_GATES] = (int) floor->gates->len;
  losses[LOST_NOTES] = (int) floor->notes->len;

  if (count > 1)
    tw_format_note (options, _ ("A micromouse maze has one floor: this is floor 1 of %d."), count);
  if (floor->wrap)
    tw_format_note (options, _ ("A micromouse maze does not wrap at its edges."));
  tw_losses_tell (options, loss_words, losses, N_LOSSES);
  return index;
}

/* Columns run from the west, and each from the south. A byte's bits are in the order of TwSide. */
static int
get_offset (TwPoint at)
{
  return at.x * MAZ_SIDE + MAZ_SIDE - 1 - at.y;
}

static TwAdventure *
read_maz (GBytes *bytes, const TwFormatOptions *options, GError **error)
{
  static const TwLoss kinds[] = {
    { TW_CHANGED, NP_ ("%d wall was in only one of two cells, and became a one-way edge.",
                       "%d walls were in only one of two cells, and became one-way edges.") },
    { TW_LEFT_OUT, NP_ ("%d cell has bits that are not walls, which were left out.",
                        "%d cells have bits that are not walls, which were left out.") },
  };
  gsize size;
  const guint8 *cells = g_bytes_get_data (bytes, &size);
  const TwRect bounds = { 0, 0, MAZ_SIDE, MAZ_SIDE };
  int counts[G_N_ELEMENTS (kinds)] = { 0 };
  TwAdventure *adventure;
  TwFloor *floor;

  if (size != MAZ_BYTES)
    return tw_fail_null (error, TW_ERROR_INVALID,
                         size < MAZ_BYTES
                           ? _ ("a .maz file has 256 bytes, and this has %lu; it may have been cut off")
                           : _ ("a .maz file has 256 bytes, and this has %lu; a maze drawn as text is a .txt file"),
                         (gulong) size);
  adventure = tw_micromouse_new (MAZ_SIDE, MAZ_SIDE, &floor);
  TW_FOR_EACH_POINT (at, bounds) {
    guint cell = cells[get_offset (at)];

    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      TwPoint next = tw_point_step (at, side);

      if (!(cell >> side & 1))
        continue;
      tw_tile_set_side (tw_floor_edit (floor, at), side, TW_EDGE_WALL);
      counts[0] += tw_rect_contains (bounds, next) && !(cells[get_offset (next)] >> tw_side_opposite (side) & 1);
    }
    counts[1] += cell >> TW_N_SIDES != 0;
  }
  tw_adventure_add_entrance (adventure, tw_location (MAZ_START, 0), TW_SIDE_NORTH);
  TW_FOR_EACH_POINT (at, MAZ_GOAL)
    tw_micromouse_add_goal (adventure, at);
  tw_losses_tell (options, kinds, counts, G_N_ELEMENTS (kinds));
  return adventure;
}

static GBytes *
write_maz (const TwAdventure *adventure, const TwFormatOptions *options, GError **error)
{
  int index = tw_micromouse_choose (adventure, options, FALSE, error);
  const TwFloor *floor = index >= 0 ? tw_adventure_get_floor (adventure, index) : NULL;
  guint8 cells[MAZ_BYTES] = { 0 };

  if (!floor)
    return NULL;
  if (floor->width != MAZ_SIDE || floor->height != MAZ_SIDE)
    return tw_fail_null (
      error, TW_ERROR_INVALID,
      _ ("a .maz file holds 16 × 16 cells, and floor %d is %d × %d; resize it, or export it as text"), index + 1,
      floor->width, floor->height);
  TW_FOR_EACH_POINT (at, ((TwRect){ 0, 0, MAZ_SIDE, MAZ_SIDE }))
    for (TwSide side = 0; side < TW_N_SIDES; side++)
      cells[get_offset (at)] |= tw_micromouse_has_wall (floor, at, side) << side;
  return g_bytes_new (cells, sizeof cells);
}

const TwFormat tw_format_maz = {
  .id = "maz",
  .label = N_ ("Micromouse Maze"),
  .extension = ".maz",
  .flags = TW_FORMAT_MAZE | TW_FORMAT_ONE_FLOOR,
  .read = read_maz,
  .write = write_maz,
};
