#include "analysis/open-ground.h"

#include "model/event-words.h"
#include "model/quest.h"

typedef struct {
  const TwAdventure *adventure;
  GPtrArray *seen;
  GArray *pending; /* of TwLocation */
} Search;

/* Tiles that lead to each other both ways. */
typedef struct {
  TwPoint first;
  int size;
  gboolean entered; /* by a secret way, or by one that is shown only if its start is */
} Area;

typedef struct {
  int *of; /* for each tile, an index into the list; 0, which is no area, for rock */
  GArray *list;
  int width;
} Areas;

gboolean
tw_action_is_in_view (const TwActionIter *iter)
{
  TwActionKind kind = iter->action->kind;

  return (kind == TW_ACTION_STAIRS || kind == TW_ACTION_ELEVATOR || kind == TW_ACTION_EXIT) &&
         (iter->rule->when == TW_TRIGGER_OPEN ||
          ((iter->rule->when == TW_TRIGGER_ENTER || iter->rule->when == TW_TRIGGER_FACE) &&
           !tw_rule_is_locked (iter->rule))) &&
         iter->branch == TW_BRANCH_THEN;
}

static gboolean
sees_through (const TwFloor *floor, TwPoint from, TwSide side, TwPoint *to)
{
  return tw_tile_get_side (tw_floor_get (floor, from), side) != TW_EDGE_WALL && tw_floor_step (floor, from, side, to) &&
         !tw_tile_is_solid (tw_floor_get (floor, *to));
}

static void
reach (Search *search, TwLocation at)
{
  if (tw_adventure_get_landing (search->adventure, at) != TW_LANDING_OPEN ||
      tw_region_contains (search->seen->pdata[at.floor], tw_location_get_point (at)))
    return;
  tw_region_set (search->seen->pdata[at.floor], tw_location_get_point (at), TRUE);
  g_array_append_val (search->pending, at);
}

static void
spread (Search *search, gboolean takes_stairs)
{
  while (search->pending->len) {
    TwLocation at = g_array_index (search->pending, TwLocation, search->pending->len - 1);
    const TwFloor *floor = tw_adventure_get_floor (search->adventure, at.floor);
    const TwEvent *event = takes_stairs ? tw_adventure_get_event_at (search->adventure, at) : NULL;
    TwPoint next;

    g_array_set_size (search->pending, search->pending->len - 1);
    for (TwSide side = 0; side < TW_N_SIDES; side++)
      if (sees_through (floor, tw_location_get_point (at), side, &next))
        reach (search, tw_location (next, at.floor));
    for (TwActionIter iter = { .event = event }; event && tw_action_iter_next (&iter);)
      for (int i = 0; tw_action_is_in_view (&iter) && i < tw_action_count_destinations (iter.action); i++)
        reach (search, tw_action_get_destination (iter.action, i, at));
  }
}

static int *
index_at (const Areas *areas, TwPoint at)
{
  return &areas->of[at.y * areas->width + at.x];
}

static Area *
area_at (const Areas *areas, TwPoint at)
{
  return &g_array_index (areas->list, Area, *index_at (areas, at));
}

static void
add_area (Areas *areas, const TwFloor *floor, TwPoint first, GArray *queue)
{
  *index_at (areas, first) = (int) areas->list->len;
  g_array_append_val (g_array_set_size (queue, 0), first);
  for (guint i = 0; i < queue->len; i++) {
    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      TwPoint next, back;

      if (sees_through (floor, g_array_index (queue, TwPoint, i), side, &next) && !*index_at (areas, next) &&
          sees_through (floor, next, tw_side_opposite (side), &back)) {
        *index_at (areas, next) = (int) areas->list->len;
        g_array_append_val (queue, next);
      }
    }
  }
  g_array_append_vals (areas->list, &(Area){ first, (int) queue->len, FALSE }, 1);
}

static Areas
find_areas (const TwFloor *floor)
{
  Areas areas = { g_new0 (int, (gsize) floor->width * floor->height), g_array_new (FALSE, TRUE, sizeof (Area)),
                  floor->width };
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (TwPoint));

  g_array_set_size (areas.list, 1);
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor))
    if (!*index_at (&areas, at) && !tw_tile_is_solid (tw_floor_get (floor, at)))
      add_area (&areas, floor, at, queue);
  return areas;
}

/* Of two areas with a secret door or a one-way wall between them, the smaller is behind it. */
static void
mark_sides (const Areas *areas, const TwFloor *floor, TwPoint at, guint secret_sides)
{
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    TwPoint next;

    if (!tw_floor_step (floor, at, side, &next) || area_at (areas, next) == area_at (areas, at))
      continue;
    if (secret_sides >> side & 1 && area_at (areas, next)->size <= area_at (areas, at)->size)
      area_at (areas, next)->entered = TRUE;
    if (sees_through (floor, at, side, &next) && area_at (areas, next)->size <= area_at (areas, at)->size)
      area_at (areas, next)->entered = TRUE;
  }
}

static void
mark_landings (const TwAdventure *adventure, const Areas *areas, const TwEvent *event, TwLocation from)
{
  for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);) {
    for (int i = 0; !tw_action_is_in_view (&iter) && i < tw_action_count_destinations (iter.action); i++) {
      TwLocation to = tw_action_get_destination (iter.action, i, from);
      Area *area;

      if (tw_adventure_get_landing (adventure, to) != TW_LANDING_OPEN || !areas[to.floor].of)
        continue;
      area = area_at (&areas[to.floor], tw_location_get_point (to));
      area->entered |= to.floor != from.floor || area != area_at (&areas[to.floor], tw_location_get_point (from));
    }
  }
}

static void
mark_ways_in (const TwAdventure *adventure, const Areas *areas, int index)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, index);

  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor)) {
    const TwEvent *event = tw_adventure_get_event_at (adventure, tw_location (at, index));

    if (tw_tile_is_solid (tw_floor_get (floor, at)))
      continue;
    if (areas[index].of)
      mark_sides (&areas[index], floor, at, event ? tw_event_get_secret_sides (event) : 0);
    if (event)
      mark_landings (adventure, areas, event, tw_location (at, index));
  }
}

/* A lone tile that is walled all round is a pillar, and looks like one whether or not it hides something. */
static void
reach_areas (Search *search, const Areas *areas, int floor)
{
  const Area *largest = NULL;

  for (guint i = 1; i < areas->list->len; i++) {
    const Area *area = &g_array_index (areas->list, Area, i);

    if (!largest || area->size > largest->size)
      largest = area;
    if (!area->entered && area->size > 1)
      reach (search, tw_location (area->first, floor));
  }
  if (largest)
    reach (search, tw_location (largest->first, floor));
}

static void
guess_other_floors (Search *search)
{
  int n_floors = tw_adventure_count_floors (search->adventure);
  g_autofree Areas *areas = g_new0 (Areas, n_floors);

  for (int i = 0; i < n_floors; i++)
    if (tw_region_count (search->seen->pdata[i]) == 0)
      areas[i] = find_areas (tw_adventure_get_floor (search->adventure, i));
  for (int i = 0; i < n_floors; i++)
    mark_ways_in (search->adventure, areas, i);
  for (int i = 0; i < n_floors; i++) {
    if (!areas[i].of)
      continue;
    reach_areas (search, &areas[i], i);
    g_free (areas[i].of);
    g_array_unref (areas[i].list);
  }
  spread (search, FALSE);
}

/* Marks the floors that a floor's events lead to, and so on from those. With `seen`, only by the open ways there. */
static void
follow_floors (const TwAdventure *adventure, const GPtrArray *seen, int index, gboolean *reached)
{
  if (reached[index])
    return;
  reached[index] = TRUE;
  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (tw_adventure_get_floor (adventure, index))) {
    const TwEvent *event = tw_adventure_get_event_at (adventure, tw_location (at, index));

    if (!event || (seen && !tw_region_contains (seen->pdata[index], at)))
      continue;
    for (TwActionIter iter = { .event = event }; tw_action_iter_next (&iter);) {
      for (int i = 0; (!seen || tw_action_is_in_view (&iter)) && i < tw_action_count_destinations (iter.action); i++) {
        TwLocation to = tw_action_get_destination (iter.action, i, tw_location (at, index));

        if (tw_adventure_get_landing (adventure, to) == TW_LANDING_OPEN)
          follow_floors (adventure, seen, to.floor, reached);
      }
    }
  }
}

/* A floor that nothing leads to is not a secret: it may only be waiting for its stairs. */
static void
find_secret_floors (const Search *search, gboolean *secret)
{
  const TwAdventure *adventure = search->adventure;
  int n_floors = tw_adventure_count_floors (adventure);
  g_autofree gboolean *open = g_new0 (gboolean, n_floors);

  for (int i = 0; i < n_floors; i++)
    secret[i] = FALSE;
  for (int i = 0; i < MAX ((int) adventure->entrances->len, 1); i++) {
    int start = adventure->entrances->len ? tw_adventure_get_entrance (adventure, i)->at.floor : 0;

    if (start >= 0 && start < n_floors) {
      follow_floors (adventure, search->seen, start, open);
      follow_floors (adventure, NULL, start, secret);
    }
  }
  for (int i = 0; i < n_floors; i++)
    secret[i] &= !open[i];
}

GPtrArray *
tw_adventure_find_open_ground (const TwAdventure *adventure, gboolean *secret_floors)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (TwLocation));
  Search search = { adventure, g_ptr_array_new_with_free_func (g_free), pending };

  for (int i = 0; i < tw_adventure_count_floors (adventure); i++) {
    const TwFloor *floor = tw_adventure_get_floor (adventure, i);

    g_ptr_array_add (search.seen, tw_region_new (floor->width, floor->height));
  }
  for (guint i = 0; i < adventure->entrances->len; i++)
    reach (&search, tw_adventure_get_entrance (adventure, (int) i)->at);
  spread (&search, TRUE);
  guess_other_floors (&search);
  find_secret_floors (&search, secret_floors);
  return search.seen;
}
