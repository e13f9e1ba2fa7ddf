#include "analysis/play/ways.h"

#include <string.h>

static void
note_arrival (void *user_data, TwPlayNews news, G_GNUC_UNUSED size_t number)
{
  TwWays *self = user_data;

  if ((news == TW_PLAY_ARRIVED || news == TW_PLAY_LOOPED) && self->arrival.floor == TW_NO_FLOOR)
    self->arrival = tw_game_get_location (self->game);
  else if (news == TW_PLAY_LOOPED)
    self->forced_to = tw_game_get_location (self->game);
}

TwWays *
tw_ways_new (const TwPack *frozen)
{
  TwWays *self = g_new0 (TwWays, 1);

  self->to = g_array_new (FALSE, FALSE, sizeof (TwLocation));
  self->asked = g_array_new (FALSE, FALSE, sizeof (size_t));
  self->game = tw_game_new (frozen);
  self->game->play.tell = note_arrival;
  self->game->play.user_data = self;
  return self;
}

void
tw_ways_free (TwWays *self)
{
  g_array_unref (self->to);
  g_array_unref (self->asked);
  tw_game_free (self->game);
  g_free (self);
}

static void
jump (TwWays *self, TwLocation at, unsigned most_forced)
{
  TwPlayPlace place = tw_location_to_place (at);

  self->arrival = self->forced_to = TW_NO_LOCATION;
  self->game->play.most_forced = most_forced;
  tw_play_jump (&self->game->play, &place);
  self->game->play.most_forced = 1;
}

gboolean
tw_ways_is_forced (TwWays *self, TwLocation at)
{
  jump (self, at, 1);
  return tw_play_get_status (&self->game->play) == TW_PLAY_LOST;
}

/* Returns whether the party is still on its tile. If not, `arrival` is the first that it came to, if any. */
static gboolean
try_move (TwWays *self, TwPlayVerb verb, unsigned which)
{
  self->arrival = TW_NO_LOCATION;
  tw_play_move (&self->game->play, &(TwPlayMove){ .verb = verb, .which = which });
  return self->arrival.floor == TW_NO_FLOOR && tw_play_get_status (&self->game->play) == TW_PLAY_PLAYING;
}

static void
add_arrival (TwWays *self)
{
  if (self->arrival.floor != TW_NO_FLOOR)
    g_array_append_val (self->to, self->arrival);
}

static gboolean
is_new_question (TwWays *self, size_t question)
{
  for (guint i = 0; i < self->asked->len; i++)
    if (g_array_index (self->asked, size_t, i) == question)
      return FALSE;
  g_array_append_val (self->asked, question);
  return TRUE;
}

/* Adds what is on offer, and what each answer brings. No key changes, so a question is the same whenever it is put. */
static void
add_offers (TwWays *self)
{
  TwPlay *play = &self->game->play;
  const TwAction *question = tw_game_get_question (self->game);
  g_autofree guint8 *state = NULL;
  TwPlayPlace place;

  for (size_t i = 0; tw_play_get_offer (play, i, &place); i++)
    g_array_append_vals (self->to, (TwLocation[]){ tw_location_from_place (place) }, 1);
  self->has_exit |= tw_play_get_exit (play) != 0;
  if (!question || !is_new_question (self, tw_play_get_question (play)))
    return;
  state = g_memdup2 (play->game, play->game_size);
  for (guint i = 0; i < question->choices->len; i++) {
    memcpy (play->game, state, play->game_size);
    if (try_move (self, TW_PLAY_ANSWER, i))
      add_offers (self);
    else
      add_arrival (self);
  }
}

/* A trigger has the number of the move that fires it. */
static void
fire_rules (TwWays *self, TwLocation at, const TwEvent *event)
{
  guint fired[TW_N_TRIGGERS] = { [TW_TRIGGER_ENTER] = G_MAXUINT };

  for (guint i = 0; i < event->rules->len; i++) {
    const TwRule *rule = event->rules->pdata[i];
    TwSide own = rule->when == TW_TRIGGER_USE ? TW_SIDE_NORTH : tw_rule_get_side (rule);

    for (TwSide side = 0; side < TW_N_SIDES; side++) {
      if ((own != side && own != TW_NO_SIDE) || fired[rule->when] & 1U << side)
        continue;
      fired[rule->when] |= 1U << side;
      jump (self, at, 0);
      if (try_move (self, (TwPlayVerb) rule->when, side))
        add_offers (self);
    }
  }
}

void
tw_ways_find (TwWays *self, TwLocation at)
{
  const TwEvent *event = tw_adventure_get_event_at (self->game->pack->adventure, at);

  g_array_set_size (self->to, 0);
  g_array_set_size (self->asked, 0);
  self->has_exit = FALSE;
  if (event) {
    jump (self, at, 0);
    add_offers (self);
    fire_rules (self, at, event);
  }
  for (TwSide side = 0; side < TW_N_SIDES; side++) {
    jump (self, at, 0);
    /* A door that offers or asks something lets the second step through. */
    if (try_move (self, TW_PLAY_STEP, side))
      try_move (self, TW_PLAY_STEP, side);
    add_arrival (self);
  }
}
