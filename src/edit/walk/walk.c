#include "edit/walk/walk.h"

#include "edit/walk/walk-events.h"
#include "edit/walk/walk-words.h"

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
  g_clear_pointer (&self->movement, tw_movement_index_free);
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
  TwMovementIndex *movement = tw_movement_index_new (adventure);
  g_auto (GStrv) known = tw_adventure_list_keys (adventure);
  g_autoptr (GPtrArray) found = NULL;

  tw_walk_stop (self);
  if (self->finished || self->adventure_id != adventure->part.id)
    forget (self);
  self->movement = movement;
  self->adventure_id = adventure->part.id;
  self->party.keys = tw_keys_new (adventure);
  found = g_steal_pointer (&self->found);
  self->found = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < found->len; i++)
    if (g_strv_contains ((const char *const *) known, found->pdata[i]))
      tw_walk_gain_key (self, found->pdata[i]);
  self->at = at;
  self->facing = facing;
  begin_command (self);
  tw_walk_report_place (self);
  tw_walk_arrive (self, at);
}

void
tw_walk_restart (TwWalk *self)
{
  const TwAdventure *adventure = self->movement->adventure;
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
  if (!g_hash_table_contains (self->secrets, tw_walk_name_secret (self, side)))
    return FALSE;
  /* A key gained since may have closed it. */
  tw_movement_index_fire (self->movement, self->at, TW_TRIGGER_SEARCH, side, &self->party, self->outcome);
  return has_move (self->outcome, side, TRUE);
}

/* The party has got through, so any lock there has passed. */
static void
report_unlocking (TwWalk *self, TwSide side)
{
  const TwAdventure *adventure = self->movement->adventure;
  const TwEvent *event = tw_adventure_get_event_at (adventure, self->at);

  if (self->log->len > self->fresh ||
      tw_tile_get_side (tw_adventure_find_tile (adventure, self->at), side) != TW_EDGE_DOOR)
    return;
  for (guint i = 0; event && i < event->rules->len; i++) {
    const TwRule *rule = event->rules->pdata[i];

    if (rule->when == TW_TRIGGER_OPEN && tw_rule_get_side (rule) == side && tw_rule_is_locked (rule))
      tw_walk_say (self, TW_NEWS_PLAIN, _ ("“%s” unlocks the door."), tw_lock_get_only_key (rule->needs));
  }
}

static gboolean
try_side (TwWalk *self, TwSide side)
{
  const TwAdventure *adventure = self->movement->adventure;
  TwLocation to = tw_adventure_step (adventure, self->at, side);

  /* A party that stops walking through walls while it is in rock must still be able to get out. */
  if ((self->through_walls || tw_walk_is_in_rock (self)) && tw_adventure_find_tile (adventure, to))
    return TRUE;
  if (!self->through_walls && !tw_walk_is_in_rock (self)) {
    if (knows_secret_door (self, side))
      return TRUE;
    /* A door that offers something waits for the party's answer, and lets the next step through. */
    if (tw_walk_fire (self, TW_TRIGGER_OPEN, side))
      return FALSE;
    if (self->outcome->shut) {
      if (self->log->len == self->fresh)
        tw_walk_say (self, TW_NEWS_PLAIN, _ ("The door needs “%s”."), (const char *) self->outcome->missing->pdata[0]);
      return FALSE;
    }
    tw_movement_index_find_moves (self->movement, self->at, &self->party, FALSE, self->outcome);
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
    tw_walk_arrive (self, tw_adventure_step (self->movement->adventure, self->at, side));
  }
}

void
tw_walk_turn (TwWalk *self, int turns)
{
  if (tw_walk_is_held (self))
    return;
  begin_command (self);
  self->facing = (self->facing + turns) & 3;
  tw_walk_face (self);
}

static void
try_trigger (TwWalk *self, TwTrigger when, TwSide side, const char *in_vain)
{
  if (tw_walk_is_held (self))
    return;
  begin_command (self);
  if (!tw_walk_fire (self, when, side) && self->log->len == self->fresh)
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
  tw_walk_arrive (self, move.to);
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
  g_auto (GStrv) names = tw_adventure_list_keys (self->movement->adventure);

  begin_command (self);
  for (char **name = names; *name; name++)
    tw_walk_gain_key (self, *name);
  tw_walk_say (self, TW_NEWS_GAIN, "%s", *names ? _ ("You hold every key.") : _ ("This adventure has no keys."));
}
