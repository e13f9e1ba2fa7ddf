#include "edit/walk.h"

#include "edit/walk-words.h"
#include "model/event-words.h"

#include <glib/gi18n.h>

static void
clear_news (gpointer news)
{
  g_free (((TwNews *) news)->text);
}

static void
clear_offer (gpointer offer)
{
  g_free (((TwOffer *) offer)->label);
}

TwWalk *
tw_walk_new (guint64 seed)
{
  TwWalk *self = g_new0 (TwWalk, 1);

  self->log = g_array_new (FALSE, FALSE, sizeof (TwNews));
  self->offers = g_array_new (FALSE, FALSE, sizeof (TwOffer));
  self->fights = g_array_new (FALSE, FALSE, sizeof (TwFight));
  self->found = g_ptr_array_new_with_free_func (g_free);
  self->outcome = tw_outcome_new ();
  self->secrets = g_hash_table_new (NULL, NULL);
  self->random = tw_random_seeded (seed);
  self->party.picks_up = TRUE;
  g_array_set_clear_func (self->log, clear_news);
  g_array_set_clear_func (self->offers, clear_offer);
  return self;
}

void
tw_walk_stop (TwWalk *self)
{
  g_array_set_size (self->offers, 0);
  g_array_set_size (self->fights, 0);
  g_hash_table_remove_all (self->secrets);
  g_clear_pointer (&self->party.keys, g_hash_table_unref);
  g_clear_pointer (&self->maze, tw_maze_free);
}

void
tw_walk_free (TwWalk *self)
{
  tw_walk_stop (self);
  g_array_unref (self->log);
  g_array_unref (self->offers);
  g_array_unref (self->fights);
  g_ptr_array_unref (self->found);
  g_hash_table_unref (self->secrets);
  tw_outcome_free (self->outcome);
  g_free (self);
}

gboolean
tw_walk_is_held (const TwWalk *self)
{
  return self->finished || self->fights->len > 0;
}

static void
begin_command (TwWalk *self)
{
  self->fresh = self->log->len;
  self->strides++;
  self->stride = (TwStride){ .from = self->at, .faced = self->facing, .way = TW_NO_SIDE };
}

static gboolean
is_in_rock (const TwWalk *self)
{
  return tw_adventure_get_landing (self->maze->adventure, self->at) != TW_LANDING_OPEN;
}

/* FALSE if the party had it already. */
static gboolean
gain_key (TwWalk *self, const char *name)
{
  const TwAdventure *adventure = self->maze->adventure;
  char *copy;

  for (int i = 0; i < (int) adventure->start_keys->len; i++)
    if (g_str_equal (name, tw_adventure_get_start_key (adventure, i)))
      return FALSE;
  if (g_ptr_array_find_with_equal_func (self->found, name, g_str_equal, NULL))
    return FALSE;
  copy = g_strdup (name);
  g_ptr_array_add (self->found, copy);
  g_hash_table_add (self->party.keys, copy);
  return TRUE;
}

static void
begin_fight (TwWalk *self, const TwAction *action)
{
  const TwAdventure *adventure = self->maze->adventure;
  TwFight fight = { .encounter = {
                      { TW_PARTY_SIZE, action->amount }, action->choice, (guint32) tw_random_next (&self->random) } };
  int set, map;

  if (!tw_battlemap_ref_resolve (&action->battlemap, adventure, &set, &map)) {
    tw_walk_say (self, TW_NEWS_FAULT, "%s", _ ("A fight begins, but it names no battlemap that exists."));
    return;
  }
  fight.set = tw_adventure_get_set (adventure, set);
  fight.map = tw_battlemap_set_get_map (fight.set, map);
  g_array_append_val (self->fights, fight);
  tw_walk_report_fight (self, &fight);
}

static void
play_action (TwWalk *self, const TwAction *action, TwTrigger when)
{
  tw_walk_report_action (self, action);
  if (action->kind == TW_ACTION_GIVE && action->key && *action->key && gain_key (self, action->key)) {
    tw_walk_say (self, TW_NEWS_GAIN, _ ("You gain “%s”."), action->key);
  } else if (action->kind == TW_ACTION_COMBAT) {
    begin_fight (self, action);
  } else if (action->kind == TW_ACTION_SPINNER) {
    /* Its choices are any way, and then one, two and three quarter turns. */
    self->facing =
      (self->facing + (action->choice ? action->choice : tw_random_between (&self->random, 0, 3))) % TW_N_SIDES;
    self->stride.jumped = TRUE;
  } else if (tw_actions[action->kind].motion == TW_MOTION_FORCED && when == TW_TRIGGER_ENTER) {
    tw_walk_say (self, TW_NEWS_DANGER, "%s",
                 action->kind == TW_ACTION_CHUTE ? _ ("You fall down a chute.") : _ ("You are teleported."));
    self->stride.jumped = TRUE;
  }
}

static gpointer
name_secret (const TwWalk *self, TwSide side)
{
  return GINT_TO_POINTER (tw_maze_get_number (self->maze, self->at) * TW_N_SIDES + side);
}

/* TRUE if it is new. */
static gboolean
add_offer (TwWalk *self, TwMove move)
{
  for (guint i = 0; i < self->offers->len; i++) {
    const TwMove *old = &g_array_index (self->offers, TwOffer, i).move;

    if (old->action == move.action && tw_location_equal (old->to, move.to))
      return FALSE;
  }
  g_array_append_vals (self->offers, &(TwOffer){ move, tw_walk_label_move (self, &move) }, 1);
  return TRUE;
}

/* Movement leaves out an offer that has nowhere to go, and the designer should hear of it. */
static void
report_lost_offers (TwWalk *self, TwTrigger when)
{
  const GPtrArray *actions = self->outcome->actions;

  for (guint i = actions->len; i > 0; i--) {
    const TwAction *action = actions->pdata[i - 1];
    gboolean offered = action->kind == TW_ACTION_EXIT || tw_actions[action->kind].motion == TW_MOTION_NONE;

    if (tw_actions[action->kind].motion == TW_MOTION_FORCED && when == TW_TRIGGER_ENTER)
      return;
    for (guint move = 0; move < self->outcome->moves->len; move++)
      offered |= g_array_index (self->outcome->moves, TwMove, move).action == action;
    if (!offered) {
      g_autofree char *words = tw_action_describe (action, self->maze->adventure);

      /* Translators: %s is an action, such as "Stairs (1 floor down)". */
      tw_walk_say (self, TW_NEWS_FAULT, _ ("%s leads to no open tile."), words);
    }
  }
}

/* TRUE if there is a new offer. */
static gboolean
play_outcome (TwWalk *self, TwTrigger when)
{
  const TwOutcome *outcome = self->outcome;
  gboolean offered = FALSE;

  for (guint i = 0; i < outcome->actions->len; i++)
    play_action (self, outcome->actions->pdata[i], when);
  report_lost_offers (self, when);
  for (guint i = 0; i < outcome->moves->len; i++) {
    TwMove move = g_array_index (outcome->moves, TwMove, i);

    if (move.action->kind == TW_ACTION_PASS && when == TW_TRIGGER_SEARCH) {
      g_hash_table_add (self->secrets, name_secret (self, move.side));
      tw_walk_say (self, TW_NEWS_GAIN, "%s", _ ("You find a secret door."));
    }
    offered |= add_offer (self, move);
  }
  if (outcome->exit)
    offered |= add_offer (self, (TwMove){ .to = self->at, .when = when, .side = TW_NO_SIDE });
  return offered;
}

static gboolean
fire (TwWalk *self, TwTrigger when, TwSide side)
{
  if (is_in_rock (self))
    return FALSE;
  tw_maze_fire (self->maze, self->at, when, side, &self->party, self->outcome);
  return play_outcome (self, when);
}

static void
face (TwWalk *self)
{
  for (guint i = self->offers->len; i > 0; i--)
    if (g_array_index (self->offers, TwOffer, i - 1).move.when == TW_TRIGGER_FACE)
      g_array_remove_index (self->offers, i - 1);
  fire (self, TW_TRIGGER_FACE, self->facing);
}

static void
arrive (TwWalk *self, TwLocation at)
{
  TwArrival arrival;

  g_array_set_size (self->offers, 0);
  self->at = at;
  if (is_in_rock (self))
    return;
  arrival = tw_maze_arrive (self->maze, &self->at, &self->party, self->outcome);
  play_outcome (self, TW_TRIGGER_ENTER);
  if (arrival == TW_ARRIVAL_LOST)
    tw_walk_say (self, TW_NEWS_FAULT, "%s", _ ("That move leads to no open tile, so you stay where it starts."));
  else if (arrival == TW_ARRIVAL_LOOPS)
    tw_walk_say (self, TW_NEWS_FAULT, "%s", _ ("These moves go round for ever, so the walk has stopped them."));
  if (!tw_location_equal (self->at, at))
    tw_walk_report_place (self);
  face (self);
}

static void
forget (TwWalk *self)
{
  g_array_set_size (self->log, 0);
  g_ptr_array_set_size (self->found, 0);
  self->steps = 0;
  self->finished = FALSE;
  self->epoch++;
}

void
tw_walk_start (TwWalk *self, const TwAdventure *adventure, TwLocation at, TwSide facing)
{
  TwMaze *maze = tw_maze_new (adventure);
  g_auto (GStrv) known = tw_adventure_list_keys (adventure);
  g_autoptr (GPtrArray) found = NULL;

  tw_walk_stop (self);
  if (self->finished || self->adventure_id != adventure->part.id)
    forget (self);
  self->maze = maze;
  self->adventure_id = adventure->part.id;
  self->party.keys = tw_keys_new (adventure);
  found = g_steal_pointer (&self->found);
  self->found = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < found->len; i++)
    if (g_strv_contains ((const char *const *) known, found->pdata[i]))
      gain_key (self, found->pdata[i]);
  self->at = at;
  self->facing = facing;
  begin_command (self);
  tw_walk_report_place (self);
  arrive (self, at);
}

void
tw_walk_restart (TwWalk *self)
{
  const TwAdventure *adventure = self->maze->adventure;
  TwEntrance start = { .at = self->at, .facing = self->facing };
  TwStride stride = { self->at, self->facing, TW_NO_SIDE, .jumped = TRUE };

  for (int i = (int) adventure->entrances->len - 1; i >= 0; i--)
    if (tw_adventure_get_landing (adventure, tw_adventure_get_entrance (adventure, i)->at) == TW_LANDING_OPEN)
      start = *tw_adventure_get_entrance (adventure, i);
  self->finished = TRUE;
  tw_walk_start (self, adventure, start.at, start.facing);
  self->stride = stride;
}

/* A move through that side: a step, or a secret door that is on offer. */
static gboolean
has_move (const TwOutcome *outcome, TwSide side, gboolean secret)
{
  for (guint i = 0; i < outcome->moves->len; i++) {
    const TwMove *move = &g_array_index (outcome->moves, TwMove, i);

    if (move->side == side && (move->action ? secret && move->action->kind == TW_ACTION_PASS : !secret))
      return TRUE;
  }
  return FALSE;
}

static gboolean
knows_secret_door (TwWalk *self, TwSide side)
{
  for (guint i = 0; i < self->offers->len; i++) {
    const TwMove *move = &g_array_index (self->offers, TwOffer, i).move;

    if (move->action && move->action->kind == TW_ACTION_PASS && move->side == side)
      return TRUE;
  }
  if (!g_hash_table_contains (self->secrets, name_secret (self, side)))
    return FALSE;
  /* A key gained since may have closed it. */
  tw_maze_fire (self->maze, self->at, TW_TRIGGER_SEARCH, side, &self->party, self->outcome);
  return has_move (self->outcome, side, TRUE);
}

/* The party has got through, so any lock there has passed. */
static void
report_unlocking (TwWalk *self, TwSide side)
{
  const TwAdventure *adventure = self->maze->adventure;
  const TwEvent *event = tw_adventure_get_event_at (adventure, self->at);

  if (self->log->len > self->fresh ||
      tw_tile_get_side (tw_adventure_find_tile (adventure, self->at), side) != TW_EDGE_DOOR)
    return;
  for (guint i = 0; event && i < event->rules->len; i++) {
    const TwRule *rule = event->rules->pdata[i];

    if (rule->when == TW_TRIGGER_OPEN && tw_rule_get_side (rule) == side && tw_rule_is_locked (rule))
      tw_walk_say (self, TW_NEWS_PLAIN, _ ("“%s” unlocks the door."), rule->needs);
  }
}

static gboolean
try_side (TwWalk *self, TwSide side)
{
  const TwAdventure *adventure = self->maze->adventure;
  TwLocation to = tw_adventure_step (adventure, self->at, side);

  /* A party that stops walking through walls while it is in rock must still be able to get out. */
  if ((self->through_walls || is_in_rock (self)) && tw_adventure_find_tile (adventure, to))
    return TRUE;
  if (!self->through_walls && !is_in_rock (self)) {
    if (knows_secret_door (self, side))
      return TRUE;
    /* A door that offers something waits for the party's answer, and lets the next step through. */
    if (fire (self, TW_TRIGGER_OPEN, side))
      return FALSE;
    if (self->outcome->shut) {
      if (self->log->len == self->fresh)
        tw_walk_say (self, TW_NEWS_PLAIN, _ ("The door needs “%s”."), (const char *) self->outcome->missing->pdata[0]);
      return FALSE;
    }
    tw_maze_find_moves (self->maze, self->at, &self->party, FALSE, self->outcome);
    if (has_move (self->outcome, side, FALSE)) {
      report_unlocking (self, side);
      return TRUE;
    }
  }
  tw_walk_report_obstacle (self, side);
  return FALSE;
}

void
tw_walk_step (TwWalk *self, int turns)
{
  TwSide side = (self->facing + turns) & 3;

  if (tw_walk_is_held (self))
    return;
  begin_command (self);
  self->stride.way = side;
  self->stride.bumped = !try_side (self, side);
  if (!self->stride.bumped) {
    self->steps++;
    arrive (self, tw_adventure_step (self->maze->adventure, self->at, side));
  }
}

void
tw_walk_turn (TwWalk *self, int turns)
{
  if (tw_walk_is_held (self))
    return;
  begin_command (self);
  self->facing = (self->facing + turns) & 3;
  face (self);
}

static void
try_trigger (TwWalk *self, TwTrigger when, TwSide side, const char *in_vain)
{
  if (tw_walk_is_held (self))
    return;
  begin_command (self);
  if (!fire (self, when, side) && self->log->len == self->fresh)
    tw_walk_say (self, TW_NEWS_PLAIN, "%s", in_vain);
}

void
tw_walk_search (TwWalk *self)
{
  try_trigger (self, TW_TRIGGER_SEARCH, self->facing, _ ("You find nothing."));
}

void
tw_walk_use (TwWalk *self)
{
  try_trigger (self, TW_TRIGGER_USE, TW_NO_SIDE, _ ("Nothing happens."));
}

void
tw_walk_accept (TwWalk *self, guint offer)
{
  TwMove move;

  if (tw_walk_is_held (self) || offer >= self->offers->len)
    return;
  move = g_array_index (self->offers, TwOffer, offer).move;
  begin_command (self);
  if (!move.action) {
    self->finished = TRUE;
    g_array_set_size (self->offers, 0);
    tw_walk_say (self, TW_NEWS_GAIN,
                 ngettext ("You leave the maze after %d step.", "You leave the maze after %d steps.", self->steps),
                 self->steps);
    return;
  }
  self->steps++;
  self->at = move.to;
  if (move.action->kind == TW_ACTION_PASS) {
    self->stride.way = move.side;
  } else {
    self->stride.jumped = TRUE;
    tw_walk_report_place (self);
  }
  arrive (self, move.to);
}

void
tw_walk_end_fight (TwWalk *self)
{
  if (self->fights->len > 0)
    g_array_remove_index (self->fights, 0);
}

void
tw_walk_set_through_walls (TwWalk *self, gboolean through)
{
  self->through_walls = through;
}

void
tw_walk_take_all_keys (TwWalk *self)
{
  g_auto (GStrv) names = tw_adventure_list_keys (self->maze->adventure);

  begin_command (self);
  for (char **name = names; *name; name++)
    gain_key (self, *name);
  tw_walk_say (self, TW_NEWS_GAIN, "%s", *names ? _ ("You hold every key.") : _ ("This adventure has no keys."));
}
