#include "analysis/maze/movement.h"

TwKeys *
tw_keys_new (const TwAdventure *adventure)
{
  TwKeys *keys = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < (int) adventure->start_keys->len; i++)
    g_hash_table_add (keys, (gpointer) tw_adventure_get_start_key (adventure, i));
  return keys;
}

TwKeys *
tw_keys_new_all (const TwAdventure *adventure)
{
  g_auto (GStrv) names = tw_adventure_list_keys (adventure);
  TwKeys *keys = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **name = names; *name; name++)
    g_hash_table_add (keys, (gpointer) g_intern_string (*name));
  return keys;
}

static void
find_ways (const TwFloor *floor, guint8 *ways)
{
  int width = floor->width, height = floor->height;
  guint8 beyond = floor->wrap ? 0 : TW_WAY_SOLID;

  for (int i = 0; i < width * height; i++) {
    const TwTile *tile = &floor->tiles[i];
    guint way = tw_tile_get (tile, TW_FIELD_EVENT) ? TW_WAY_EVENT : 0;

    for (TwSide side = 0; side < TW_N_SIDES; side++)
      way |= (guint) tw_edge_is_passable (tw_tile_get_side (tile, side)) << side;
    ways[i] = tw_tile_is_solid (tile) ? TW_WAY_SOLID : way;
  }
  for (int y = 0, i = 0; y < height; y++) {
    for (int x = 0; x < width; x++, i++) {
      guint north = y ? ways[i - width] : ways[(height - 1) * width + x] | beyond;
      guint east = x + 1 < width ? ways[i + 1] : ways[i - x] | beyond;
      guint south = y + 1 < height ? ways[i + width] : ways[x] | beyond;
      guint west = x ? ways[i - 1] : ways[i + width - 1] | beyond;

      ways[i] &= ~(((north & TW_WAY_SOLID) << TW_SIDE_NORTH | (east & TW_WAY_SOLID) << TW_SIDE_EAST |
                    (south & TW_WAY_SOLID) << TW_SIDE_SOUTH | (west & TW_WAY_SOLID) << TW_SIDE_WEST) /
                   TW_WAY_SOLID);
    }
  }
}

TwMovementIndex *
tw_movement_index_new (const TwAdventure *adventure)
{
  TwMovementIndex *self = g_new0 (TwMovementIndex, 1);
  int n_floors = tw_adventure_count_floors (adventure);

  self->adventure = tw_part_ref (adventure);
  self->n_tiles = (int) tw_adventure_count_tiles (adventure);
  self->starts = g_new0 (int, n_floors + 1);
  self->ways = g_malloc0 (self->n_tiles + 1);
  for (int i = 0; i < n_floors; i++) {
    const TwFloor *floor = tw_adventure_get_floor (adventure, i);

    self->starts[i + 1] = self->starts[i] + floor->width * floor->height;
    find_ways (floor, self->ways + self->starts[i]);
  }
  return self;
}

void
tw_movement_index_free (TwMovementIndex *self)
{
  tw_part_unref ((gpointer) self->adventure);
  g_free (self->starts);
  g_free (self->ways);
  g_free (self);
}

TwLocation
tw_movement_index_get_location (const TwMovementIndex *self, int number)
{
  int low = 0, high = tw_adventure_count_floors (self->adventure) - 1, width;

  while (low < high) {
    int middle = (low + high + 1) / 2;

    if (self->starts[middle] <= number)
      low = middle;
    else
      high = middle - 1;
  }
  width = tw_adventure_get_floor (self->adventure, low)->width;
  number -= self->starts[low];
  return (TwLocation){ number % width, number / width, low };
}

TwOutcome *
tw_outcome_new (void)
{
  TwOutcome *self = g_new0 (TwOutcome, 1);

  self->moves = g_array_new (FALSE, FALSE, sizeof (TwMove));
  self->actions = g_ptr_array_new ();
  self->gifts = g_ptr_array_new ();
  self->missing = g_ptr_array_new ();
  return self;
}

void
tw_outcome_free (TwOutcome *self)
{
  g_array_unref (self->moves);
  g_ptr_array_unref (self->actions);
  g_ptr_array_unref (self->gifts);
  g_ptr_array_unref (self->missing);
  g_free (self);
}

static void
clear_offers (TwOutcome *self)
{
  g_array_set_size (self->moves, 0);
  self->exit = self->forced = FALSE;
  self->shut = 0;
  self->forced_to = TW_NO_LOCATION;
}

static void
clear (TwOutcome *self)
{
  clear_offers (self);
  g_ptr_array_set_size (self->actions, 0);
  g_ptr_array_set_size (self->gifts, 0);
  g_ptr_array_set_size (self->missing, 0);
  self->n_entry_gifts = 0;
}

/* One trigger on one tile. */
typedef struct {
  const TwAdventure *adventure;
  const TwEvent *event;
  TwLocation at;
  const TwParty *party;
  TwOutcome *outcome;
  gboolean arriving;
  TwTrigger when;
  TwSide side;
} Firing;

static gboolean
holds (const Firing *self, const char *key)
{
  if (g_strcmp0 (key, self->party->withheld) == 0)
    return FALSE;
  return g_hash_table_contains (self->party->keys, key) ||
         (self->party->picks_up && g_ptr_array_find_with_equal_func (self->outcome->gifts, key, g_str_equal, NULL));
}

static gboolean
is_fired (const Firing *self, const TwRule *rule)
{
  if (rule->when != self->when)
    return FALSE;
  if (self->when == TW_TRIGGER_ENTER || self->when == TW_TRIGGER_USE)
    return TRUE;
  return tw_rule_get_side (rule) == self->side || tw_rule_get_side (rule) == TW_NO_SIDE;
}

static void
offer (const Firing *self, const TwAction *action, TwSide side, TwLocation to)
{
  if (tw_adventure_get_landing (self->adventure, to) == TW_LANDING_OPEN)
    g_array_append_vals (self->outcome->moves, &(TwMove){ to, action, self->when, side }, 1);
}

/* FALSE after a forced move, which ends the rules. */
static gboolean
run_action (const Firing *self, const TwRule *rule, const TwAction *action)
{
  TwOutcome *outcome = self->outcome;
  TwMotion motion = tw_actions[action->kind].motion;
  TwSide side = tw_rule_get_side (rule);

  g_ptr_array_add (outcome->actions, (gpointer) action);
  if (motion == TW_MOTION_FORCED && self->when == TW_TRIGGER_ENTER) {
    TwLocation to = tw_action_get_destination (action, 0, self->at);

    if (self->arriving) {
      clear_offers (outcome);
      outcome->forced = TRUE;
      if (tw_adventure_get_landing (self->adventure, to) == TW_LANDING_OPEN)
        outcome->forced_to = to;
    }
    return FALSE;
  }
  if (action->kind == TW_ACTION_GIVE && action->key && *action->key)
    g_ptr_array_add (outcome->gifts, action->key);
  else if (action->kind == TW_ACTION_EXIT)
    outcome->exit = TRUE;
  else if (action->kind == TW_ACTION_PASS)
    offer (self, action, side, tw_adventure_step (self->adventure, self->at, side));
  for (int i = 0; i < tw_action_count_destinations (action); i++)
    if (!action->stops || action->stops[i] != self->at.floor)
      offer (self, action, side, tw_action_get_destination (action, i, self->at));
  return motion != TW_MOTION_FORCED;
}

static void
fire (const Firing *self)
{
  gboolean running = TRUE;

  if (self->when == TW_TRIGGER_OPEN &&
      (self->side == TW_NO_SIDE ||
       tw_tile_get_side (tw_adventure_find_tile (self->adventure, self->at), self->side) != TW_EDGE_DOOR))
    return;
  /* A door's locks hold it shut even when an earlier rule has ended the actions. */
  for (guint i = 0; i < self->event->rules->len && (running || self->when == TW_TRIGGER_OPEN); i++) {
    const TwRule *rule = self->event->rules->pdata[i];
    const GPtrArray *actions = rule->actions[TW_BRANCH_THEN];

    if (!is_fired (self, rule))
      continue;
    if (tw_lock_get_only_key (rule->needs) && !holds (self, tw_lock_get_only_key (rule->needs))) {
      actions = rule->actions[TW_BRANCH_ELSE];
      g_ptr_array_add (self->outcome->missing, (gpointer) tw_lock_get_only_key (rule->needs));
      if (self->when == TW_TRIGGER_OPEN)
        self->outcome->shut |= 1U << self->side;
    }
    for (guint next = 0; running && next < actions->len; next++)
      running = run_action (self, rule, actions->pdata[next]);
  }
  if (self->when == TW_TRIGGER_ENTER)
    self->outcome->n_entry_gifts = self->outcome->gifts->len;
}

static void
fire_all (Firing *self)
{
  guint fired[TW_N_TRIGGERS] = { [TW_TRIGGER_ENTER] = G_MAXUINT };

  fire (self);
  for (guint i = 0; !self->outcome->forced && i < self->event->rules->len; i++) {
    const TwRule *rule = self->event->rules->pdata[i];

    self->when = rule->when;
    self->side = rule->when == TW_TRIGGER_USE ? TW_NO_SIDE : tw_rule_get_side (rule);
    if (!(fired[self->when] & 1U << self->side))
      fire (self);
    fired[self->when] |= 1U << self->side;
  }
}

void
tw_movement_index_find_moves (const TwMovementIndex *self, TwLocation at, const TwParty *party, gboolean arriving,
                              TwOutcome *outcome)
{
  guint ways = self->ways[tw_movement_index_get_number (self, at)];
  const TwEvent *event = ways & TW_WAY_EVENT ? tw_adventure_get_event_at (self->adventure, at) : NULL;

  clear (outcome);
  if (event)
    fire_all (&(Firing){ self->adventure, event, at, party, outcome, arriving, TW_TRIGGER_ENTER, TW_NO_SIDE });
  for (TwSide side = 0; side < TW_N_SIDES && !outcome->forced; side++)
    if (ways & ~outcome->shut & 1U << side)
      g_array_append_vals (outcome->moves,
                           &(TwMove){ .to = tw_adventure_step (self->adventure, at, side), .side = side }, 1);
}

void
tw_movement_index_fire (const TwMovementIndex *self, TwLocation at, TwTrigger when, TwSide side, const TwParty *party,
                        TwOutcome *outcome)
{
  const TwEvent *event = tw_adventure_get_event_at (self->adventure, at);

  clear (outcome);
  if (event)
    fire (&(Firing){ self->adventure, event, at, party, outcome, TRUE, when, side });
}

TwArrival
tw_movement_index_arrive (const TwMovementIndex *self, TwLocation *at, TwParty *party, TwOutcome *outcome)
{
  g_autoptr (GHashTable) passed = g_hash_table_new (NULL, NULL);

  clear (outcome);
  while (g_hash_table_add (passed, GINT_TO_POINTER (tw_movement_index_get_number (self, *at)))) {
    const TwEvent *event = tw_adventure_get_event_at (self->adventure, *at);
    guint n_gifts = outcome->gifts->len;

    clear_offers (outcome);
    if (event)
      fire (&(Firing){ self->adventure, event, *at, party, outcome, TRUE, TW_TRIGGER_ENTER, TW_NO_SIDE });
    /* With a new key the same tiles may act differently, so passing them again is not yet a loop. */
    for (guint i = n_gifts; party->picks_up && i < outcome->gifts->len; i++)
      if (g_hash_table_add (party->keys, outcome->gifts->pdata[i]))
        g_hash_table_remove_all (passed);
    if (!outcome->forced)
      return TW_ARRIVAL_STANDS;
    if (outcome->forced_to.floor == TW_NO_FLOOR)
      return TW_ARRIVAL_LOST;
    *at = outcome->forced_to;
  }
  return TW_ARRIVAL_LOOPS;
}
