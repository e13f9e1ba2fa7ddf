#include "analysis/maze/open-ground.h"

#include "analysis/maze/areas.h"
#include "base/size-limits.h"
#include "model/events/quest.h"

/* In the order in which a party is taken to come upon them. */
typedef enum {
  WAY_OPEN,
  WAY_SUDDEN, /* a chute or a teleporter that takes whoever steps on it */
  WAY_HIDDEN, /* it needs a search, a key or an answer */
  N_WAY_KINDS
} WayKind;

typedef struct {
  TwLocation from, to;
  WayKind kind;
} Way;

typedef struct {
  const TwAdventure *adventure;
  TwOpenGround *grounds;
  gboolean *settled;             /* for each floor, whether what it shows is decided */
  GPtrArray *explored;           /* a TwRegion for each floor: where the party gets to by any means */
  GArray *landings[N_WAY_KINDS]; /* of TwLocation: where the ways from there lead, until they are followed */
  GArray *secret_ways;           /* of Way: all in the adventure, once they are needed */
} Search;

/* Whether it happens as soon as its rule passes. */
static gboolean
is_direct (const TwActionIter *iter)
{
  return iter->branch == TW_BRANCH_THEN && iter->path.depth == 0;
}

gboolean
tw_action_is_in_view (const TwActionIter *iter)
{
  TwActionKind kind = iter->action->kind;

  return (kind == TW_ACTION_STAIRS || kind == TW_ACTION_ELEVATOR || kind == TW_ACTION_EXIT) &&
         (iter->rule->when == TW_TRIGGER_OPEN ||
          ((iter->rule->when == TW_TRIGGER_ENTER || iter->rule->when == TW_TRIGGER_FACE) &&
           !tw_rule_is_locked (iter->rule))) &&
         is_direct (iter);
}

static WayKind
get_way_kind (const TwActionIter *iter)
{
  if (tw_action_is_in_view (iter))
    return WAY_OPEN;
  return tw_actions[iter->action->kind].motion == TW_MOTION_FORCED && iter->rule->when == TW_TRIGGER_ENTER &&
             !tw_rule_is_locked (iter->rule) && is_direct (iter)
           ? WAY_SUDDEN
           : WAY_HIDDEN;
}

static void
add_secret_gates (const TwAdventure *adventure, TwLocation from, GArray *ways)
{
  const TwFloor *floor = tw_adventure_get_floor (adventure, from.floor);
  TwPoint at = tw_location_get_point (from), next;

  for (TwSide side = 0; floor->gates->len && side < TW_N_SIDES; side++) {
    TwLocation to = tw_adventure_step (adventure, from, side);

    if (tw_floor_get_gate (floor, at, side) && !tw_floor_sees_through (at, side, &next, (gpointer) floor) &&
        tw_adventure_get_landing (adventure, to) == TW_LANDING_OPEN)
      g_array_append_vals (ways, &(Way){ from, to, WAY_HIDDEN }, 1);
  }
}

/* Fills `ways` with those of a tile's event and gates that end on an open tile. */
static GArray *
find_ways (const TwAdventure *adventure, TwLocation from, GArray *ways)
{
  const TwEvent *event = tw_adventure_get_event_at (adventure, from);

  g_array_set_size (ways, 0);
  add_secret_gates (adventure, from, ways);
  for (TwActionIter iter = { .event = event }; event && tw_action_iter_next (&iter);) {
    gboolean passes = iter.action->kind == TW_ACTION_PASS;

    for (int i = 0; i < (passes ? 1 : tw_action_count_destinations (iter.action)); i++) {
      TwLocation to = passes ? tw_adventure_step (adventure, from, tw_rule_get_side (iter.rule))
                             : tw_action_get_destination (iter.action, i, from);

      if (tw_adventure_get_landing (adventure, to) == TW_LANDING_OPEN)
        g_array_append_vals (ways, &(Way){ from, to, get_way_kind (&iter) }, 1);
    }
  }
  return ways;
}

static GArray *
locations_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (TwLocation));
}

static void
add_tiles (GArray *locations, const TwRegion *region, int floor)
{
  TW_FOR_EACH_POINT (at, tw_region_get_grid (region))
    if (tw_region_contains (region, at))
      g_array_append_vals (locations, &(TwLocation){ at.x, at.y, floor }, 1);
}

/* FALSE if the region has the tile already. Otherwise it gains it, and `pending` the tiles that it looks onto. */
static gboolean
visit (const TwAdventure *adventure, TwRegion *region, TwLocation at, GArray *pending)
{
  TwPoint point = tw_location_get_point (at), next;

  if (tw_region_contains (region, point))
    return FALSE;
  tw_region_set (region, point, TRUE);
  for (TwSide side = 0; side < TW_N_SIDES; side++)
    if (tw_floor_sees_through (point, side, &next, (gpointer) tw_adventure_get_floor (adventure, at.floor)) &&
        !tw_region_contains (region, next))
      g_array_append_vals (pending, &(TwLocation){ next.x, next.y, at.floor }, 1);
  return TRUE;
}

static gboolean
pop (GArray *pending, TwLocation *at)
{
  if (pending->len == 0)
    return FALSE;
  *at = g_array_index (pending, TwLocation, pending->len - 1);
  g_array_set_size (pending, pending->len - 1);
  return TRUE;
}

/* Shows all that the open ways lead to from `pending`, and settles those floors. One that is settled gains nothing, or
 * stairs from a secret floor would give away the room that they come up in. */
static void
show (Search *self, GArray *pending, gboolean is_secret)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (Way));
  gboolean touched[TW_MAX_FLOORS] = { FALSE };

  for (TwLocation at; pop (pending, &at);) {
    if (self->settled[at.floor] || !visit (self->adventure, self->grounds[at.floor].seen, at, pending))
      continue;
    self->grounds[at.floor].is_secret |= is_secret;
    touched[at.floor] = TRUE;
    find_ways (self->adventure, at, ways);
    for (guint i = 0; i < ways->len; i++)
      if (g_array_index (ways, Way, i).kind == WAY_OPEN)
        g_array_append_val (pending, g_array_index (ways, Way, i).to);
  }
  for (int i = 0; i < tw_adventure_count_floors (self->adventure); i++)
    self->settled[i] |= touched[i];
}

/* Walks from `pending` without using an event, and notes where the events on the way lead. */
static void
explore (Search *self, GArray *pending)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (Way));

  for (TwLocation at; pop (pending, &at);) {
    if (!visit (self->adventure, self->explored->pdata[at.floor], at, pending))
      continue;
    find_ways (self->adventure, at, ways);
    for (guint i = 0; i < ways->len; i++)
      g_array_append_val (self->landings[g_array_index (ways, Way, i).kind], g_array_index (ways, Way, i).to);
  }
}

static gboolean
is_moved_on (const TwAdventure *adventure, TwLocation at)
{
  g_autoptr (GArray) ways = find_ways (adventure, at, g_array_new (FALSE, FALSE, sizeof (Way)));

  for (guint i = 0; i < ways->len; i++)
    if (g_array_index (ways, Way, i).kind == WAY_SUDDEN)
      return TRUE;
  return FALSE;
}

/* What the party sees of a floor at whichever of the landings it arrives. One at least is on that floor. */
static void
show_common_view (Search *self, const GArray *landings, int index)
{
  const TwFloor *floor = tw_adventure_get_floor (self->adventure, index);
  g_autoptr (TwAreas) areas = tw_areas_new (floor);
  g_autofree gboolean *done = g_new0 (gboolean, areas->count + 1);
  g_autoptr (GArray) pending = locations_new ();
  g_autoptr (TwRegion) common = NULL;

  for (guint i = 0; i < landings->len && (!common || tw_region_count (common)); i++) {
    TwLocation at = g_array_index (landings, TwLocation, i);
    g_autoptr (TwRegion) view = NULL;

    if (at.floor != index || done[tw_areas_find (areas, tw_location_get_point (at))])
      continue;
    done[tw_areas_find (areas, tw_location_get_point (at))] = TRUE;
    view = tw_region_flood (floor->width, floor->height, tw_location_get_point (at), tw_floor_sees_through,
                            (gpointer) floor);
    if (!common)
      common = tw_region_copy (view);
    self->grounds[index].is_unsure |= !tw_region_equal (common, view);
    TW_FOR_EACH_POINT (tile, tw_floor_get_bounds (floor))
      tw_region_set (common, tile, tw_region_contains (common, tile) && tw_region_contains (view, tile));
  }
  g_assert (common);
  add_tiles (pending, common, index);
  self->settled[index] = FALSE;
  show (self, pending, TRUE);
  self->settled[index] = TRUE;
}

/* Settles the floors that the party first stands on at these landings. */
static void
land (Search *self, const GArray *landings)
{
  g_autoptr (GArray) stands = locations_new ();
  gboolean is_new[TW_MAX_FLOORS] = { FALSE };
  int n_floors = tw_adventure_count_floors (self->adventure);

  for (guint i = 0; i < landings->len; i++) {
    TwLocation at = g_array_index (landings, TwLocation, i);

    if (self->settled[at.floor])
      continue;
    self->grounds[at.floor].is_secret = TRUE;
    if (!is_moved_on (self->adventure, at)) {
      is_new[at.floor] = TRUE;
      g_array_append_val (stands, at);
    }
  }
  for (int i = 0; i < n_floors; i++)
    self->settled[i] |= is_new[i];
  for (int i = 0; i < n_floors; i++)
    if (is_new[i])
      show_common_view (self, stands, i);
}

/* Follows every way from `pending`, always those first that are the easiest to come upon. */
static void
follow_ways (Search *self, GArray *pending)
{
  explore (self, pending);
  for (WayKind kind = 0; kind < N_WAY_KINDS;) {
    g_autoptr (GArray) landings = self->landings[kind];

    self->landings[kind] = locations_new ();
    kind = landings->len ? 0 : kind + 1;
    land (self, landings);
    explore (self, landings);
  }
}

static const GArray *
get_secret_ways (Search *self)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (Way));

  if (self->secret_ways)
    return self->secret_ways;
  self->secret_ways = g_array_new (FALSE, FALSE, sizeof (Way));
  for (int floor = 0; floor < tw_adventure_count_floors (self->adventure); floor++) {
    TW_FOR_EACH_POINT (at, tw_floor_get_bounds (tw_adventure_get_floor (self->adventure, floor))) {
      find_ways (self->adventure, tw_location (at, floor), ways);
      for (guint i = 0; i < ways->len; i++)
        if (g_array_index (ways, Way, i).kind != WAY_OPEN)
          g_array_append_val (self->secret_ways, g_array_index (ways, Way, i));
    }
  }
  return self->secret_ways;
}

/* What lies behind a secret way from one area into another. A floor of one area has nothing to give away. */
static TwRegion *
find_hidden (Search *self, const TwAreas *areas, int index)
{
  const TwFloor *floor = tw_adventure_get_floor (self->adventure, index);
  const GArray *ways = get_secret_ways (self);
  g_autoptr (GArray) pending = locations_new ();
  TwRegion *hidden = tw_region_new (floor->width, floor->height);

  for (guint i = 0; areas->count > 1 && i < ways->len; i++) {
    const Way *way = &g_array_index (ways, Way, i);

    if (way->to.floor == index &&
        (way->from.floor != index || tw_areas_find (areas, tw_location_get_point (way->from)) !=
                                       tw_areas_find (areas, tw_location_get_point (way->to))))
      g_array_append_val (pending, way->to);
  }
  for (TwLocation at; pop (pending, &at);)
    visit (self->adventure, hidden, at, pending);
  return hidden;
}

/* For a floor with no landing. A lone tile that is walled all round is a pillar, whatever it hides. */
static void
show_without_a_start (Search *self, int index)
{
  const TwFloor *floor = tw_adventure_get_floor (self->adventure, index);
  g_autoptr (TwAreas) areas = tw_areas_new (floor);
  g_autoptr (TwRegion) hidden = find_hidden (self, areas, index);
  g_autoptr (GArray) pending = locations_new ();
  TwOpenGround *ground = &self->grounds[index];

  TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor))
    if (!tw_region_contains (hidden, at) &&
        tw_areas_count_tiles (areas, tw_areas_find (areas, at)) > (areas->count > 1))
      g_array_append_vals (pending, &(TwLocation){ at.x, at.y, index }, 1);
  show (self, pending, ground->is_secret);
  self->settled[index] = TRUE;
  ground->is_unsure = tw_region_count (hidden) > 0;
  add_tiles (pending, ground->seen, index);
  follow_ways (self, pending);
}

/* A floor that nothing leads to is no secret, since it may only be waiting for its stairs. The ways out of ground that
 * is never reached still say where the party would land. */
static void
settle_the_rest (Search *self)
{
  g_autoptr (GArray) pending = locations_new ();

  for (int i = 0; i < tw_adventure_count_floors (self->adventure); i++) {
    const TwFloor *floor = tw_adventure_get_floor (self->adventure, i);

    if (!self->settled[i])
      show_without_a_start (self, i);
    TW_FOR_EACH_POINT (at, tw_floor_get_bounds (floor))
      if (tw_tile_get (tw_floor_get (floor, at), TW_FIELD_EVENT) && !tw_tile_is_solid (tw_floor_get (floor, at)))
        g_array_append_vals (pending, &(TwLocation){ at.x, at.y, i }, 1);
    follow_ways (self, pending);
  }
}

static void
clear_ground (gpointer ground)
{
  g_free (((TwOpenGround *) ground)->seen);
}

GArray *
tw_adventure_find_open_ground (const TwAdventure *adventure)
{
  int n_floors = tw_adventure_count_floors (adventure);
  GArray *grounds = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (TwOpenGround)), n_floors);
  g_autoptr (GPtrArray) explored = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) starts = locations_new ();
  g_autoptr (GArray) pending = NULL;
  gboolean settled[TW_MAX_FLOORS] = { FALSE };
  Search self = { adventure, (TwOpenGround *) grounds->data, settled, explored, { NULL }, NULL };

  g_array_set_clear_func (grounds, clear_ground);
  for (WayKind kind = 0; kind < N_WAY_KINDS; kind++)
    self.landings[kind] = locations_new ();
  for (int i = 0; i < n_floors; i++) {
    const TwFloor *floor = tw_adventure_get_floor (adventure, i);

    self.grounds[i].seen = tw_region_new (floor->width, floor->height);
    g_ptr_array_add (explored, tw_region_new (floor->width, floor->height));
  }
  for (int i = 0; i < (int) adventure->entrances->len; i++)
    if (tw_adventure_get_landing (adventure, tw_adventure_get_entrance (adventure, i)->at) == TW_LANDING_OPEN)
      g_array_append_vals (starts, &tw_adventure_get_entrance (adventure, i)->at, 1);

  show (&self, pending = g_array_copy (starts), FALSE);
  follow_ways (&self, starts);
  settle_the_rest (&self);

  for (WayKind kind = 0; kind < N_WAY_KINDS; kind++)
    g_array_unref (self.landings[kind]);
  g_clear_pointer (&self.secret_ways, g_array_unref);
  return grounds;
}
