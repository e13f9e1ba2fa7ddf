#include "edit/walk/walk-events.h"

#include "edit/walk/walk-words.h"
#include "model/events/event-words.h"

#include <glib/gi18n.h>

gboolean
tw_walk_is_in_rock (const TwWalk *self)
{
  return tw_adventure_get_landing (self->movement->adventure, self->at) != TW_LANDING_OPEN;
}

gboolean
tw_walk_gain_key (TwWalk *self, const char *name)
{
  const TwAdventure *adventure = self->movement->adventure;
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
  const TwAdventure *adventure = self->movement->adventure;
  TwFight fight = { .encounter = {
                      { TW_PARTY_SIZE, action->amount }, action->choice, (guint32) tw_random_next (&self->random) } };
  g_autofree char *words = NULL;
  int set, map;

  if (!tw_battlemap_ref_resolve (&action->battlemap, adventure, &set, &map)) {
    tw_walk_say (self, TW_NEWS_FAULT, "%s", _ ("A fight begins, but it names no battlemap that exists."));
    return;
  }
  fight.set = tw_adventure_get_set (adventure, set);
  fight.map = tw_battlemap_set_get_map (fight.set, map);
  g_array_append_val (self->fights, fight);
  words = tw_fight_describe (&fight);
  tw_walk_say (self, TW_NEWS_DANGER, "%s", words);
}

static void
play_action (TwWalk *self, const TwAction *action, TwTrigger when)
{
  tw_walk_report_action (self, action);
  if (action->kind == TW_ACTION_GIVE && action->key && *action->key && tw_walk_gain_key (self, action->key)) {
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

gpointer
tw_walk_name_secret (const TwWalk *self, TwSide side)
{
  return GINT_TO_POINTER (tw_movement_index_get_number (self->movement, self->at) * TW_N_SIDES + side);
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
      g_autofree char *words = tw_action_describe (action, self->movement->adventure);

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
      g_hash_table_add (self->secrets, tw_walk_name_secret (self, move.side));
      tw_walk_say (self, TW_NEWS_GAIN, "%s", _ ("You find a secret door."));
    }
    offered |= add_offer (self, move);
  }
  if (outcome->exit)
    offered |= add_offer (self, (TwMove){ .to = self->at, .when = when, .side = TW_NO_SIDE });
  return offered;
}

gboolean
tw_walk_fire (TwWalk *self, TwTrigger when, TwSide side)
{
  if (tw_walk_is_in_rock (self))
    return FALSE;
  tw_movement_index_fire (self->movement, self->at, when, side, &self->party, self->outcome);
  return play_outcome (self, when);
}

void
tw_walk_face (TwWalk *self)
{
  for (guint i = self->offers->len; i > 0; i--)
    if (g_array_index (self->offers, TwOffer, i - 1).move.when == TW_TRIGGER_FACE)
      g_array_remove_index (self->offers, i - 1);
  tw_walk_fire (self, TW_TRIGGER_FACE, self->facing);
}

void
tw_walk_arrive (TwWalk *self, TwLocation at)
{
  TwArrival arrival;

  g_array_set_size (self->offers, 0);
  self->at = at;
  if (tw_walk_is_in_rock (self))
    return;
  arrival = tw_movement_index_arrive (self->movement, &self->at, &self->party, self->outcome);
  play_outcome (self, TW_TRIGGER_ENTER);
  if (arrival == TW_ARRIVAL_LOST)
    tw_walk_say (self, TW_NEWS_FAULT, "%s", _ ("That move leads to no open tile, so you stay where it starts."));
  else if (arrival == TW_ARRIVAL_LOOPS)
    tw_walk_say (self, TW_NEWS_FAULT, "%s", _ ("These moves go round for ever, so the walk has stopped them."));
  if (!tw_location_equal (self->at, at))
    tw_walk_report_place (self);
  tw_walk_face (self);
}
