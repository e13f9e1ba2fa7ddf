/* The part of walk.h that turns what the player does into moves of the rules. */

#include "edit/walk/walk-command.h"

#include "edit/walk/walk-words.h"
#include "render/sight/sight.h"

#include <glib/gi18n.h>

/* Steps. */

gboolean
tw_walk_knows_secret (const TwWalk *self, TwSite side)
{
  for (guint i = 0; i < self->secrets->len; i++) {
    const TwSite *site = &g_array_index (self->secrets, TwSite, i);

    if (site->side == side.side && tw_location_equal (site->at, side.at))
      return TRUE;
  }
  return FALSE;
}

static gboolean
offers_pass (TwWalk *self, TwLocation to)
{
  const TwAction *action = tw_game_find_offer (self->game, to);

  return action && action->kind == TW_ACTION_PASS;
}

/* A step at a `pass` that is on offer takes it, and one at a `pass` that a search has shown before searches first. */
static void
take_step (TwWalk *self, TwSide side, TwLocation to)
{
  if (!offers_pass (self, to) && tw_walk_knows_secret (self, (TwSite){ self->at, side }))
    tw_walk_play (self, (TwPlayMove){ .verb = TW_PLAY_SEARCH, .which = side });
  if (offers_pass (self, to))
    tw_walk_play (self, (TwPlayMove){ .verb = TW_PLAY_GO, .to = tw_location_to_place (to) });
  else
    tw_walk_play (self, (TwPlayMove){ .verb = TW_PLAY_STEP, .which = side });
}

/* A step into the archway takes the stairs. FALSE if there is none ahead. */
static gboolean
climb (TwWalk *self)
{
  TwLocation to;

  if (self->through_walls || tw_sight_find_archway (self->adventure, self->at, &to) != self->facing ||
      !tw_game_find_offer (self->game, to))
    return FALSE;
  tw_walk_choose (self, (TwPlayMove){ .verb = TW_PLAY_GO, .to = tw_location_to_place (to) });
  return TRUE;
}

void
tw_walk_step (TwWalk *self, int turns)
{
  TwSide side = (self->facing + turns) & 3;
  TwLocation to;

  if (tw_walk_is_held (self) || (turns == 0 && climb (self)))
    return;
  to = tw_adventure_step (self->adventure, self->at, side);
  tw_walk_begin_command (self);
  /* A party that stops walking through walls while it is in rock must still be able to get out. */
  if (!self->through_walls && !tw_walk_is_in_rock (self))
    take_step (self, side, to);
  else if (tw_adventure_find_tile (self->adventure, to))
    tw_walk_jump (self, to);
  else
    tw_log_add (self->log, TW_NEWS_PLAIN, "%s", _ ("The floor ends here."));
  self->stride.way = side;
  self->stride.bumped = !self->arrived;
  self->steps += self->arrived;
  tw_walk_end_command (self);
}

void
tw_walk_turn (TwWalk *self, int turns)
{
  if (tw_walk_is_held (self))
    return;
  tw_walk_begin_command (self);
  self->facing = (self->facing + turns) & 3;
  tw_walk_end_command (self);
}

/* Other moves. */

/* Ends the command, and says so if nothing came of it. */
static void
end_attempt (TwWalk *self, guint n_offers, const char *in_vain)
{
  tw_walk_end_command (self);
  if (self->log->len == self->fresh && self->offers->len <= n_offers)
    tw_log_add (self->log, TW_NEWS_PLAIN, "%s", in_vain);
}

static void
note_secret (TwWalk *self)
{
  if (!tw_walk_knows_secret (self, (TwSite){ self->at, self->facing }) &&
      offers_pass (self, tw_adventure_step (self->adventure, self->at, self->facing)))
    g_array_append_vals (self->secrets, &(TwSite){ self->at, self->facing }, 1);
}

void
tw_walk_search (TwWalk *self)
{
  if (tw_walk_is_held (self))
    return;
  tw_walk_begin_command (self);
  tw_walk_play (self, (TwPlayMove){ .verb = TW_PLAY_SEARCH, .which = self->facing });
  if (self->log->len > self->fresh)
    note_secret (self);
  end_attempt (self, self->offers->len, _ ("You find nothing."));
}

void
tw_walk_use (TwWalk *self)
{
  if (tw_walk_is_held (self))
    return;
  /* To the rules, working a lever on a wall is a search. */
  for (guint i = 0; i < self->offers->len; i++) {
    if (g_array_index (self->offers, TwOffer, i).move.verb == TW_PLAY_SEARCH) {
      tw_walk_accept (self, i);
      return;
    }
  }
  tw_walk_begin_command (self);
  tw_walk_play (self, (TwPlayMove){ .verb = TW_PLAY_USE });
  end_attempt (self, self->offers->len, _ ("Nothing happens."));
}

static void
make_move (TwWalk *self, TwPlayMove move)
{
  TwLocation to = tw_location_from_place (move.to);
  gboolean passes = move.verb == TW_PLAY_GO && offers_pass (self, to);

  if (passes)
    self->stride.way = tw_walk_find_side (self, to);
  else if (move.verb == TW_PLAY_STEP)
    self->stride.way = move.which;
  else if (move.verb == TW_PLAY_FACE || move.verb == TW_PLAY_SEARCH)
    self->facing = move.which;
  else if (move.verb == TW_PLAY_IN)
    self->facing = tw_adventure_get_entrance (self->adventure, (int) move.which)->facing;
  self->stride.jumped = (move.verb == TW_PLAY_GO && !passes) || move.verb == TW_PLAY_IN;
  tw_walk_play (self, move);
  if (move.verb == TW_PLAY_GO && !passes)
    self->facing = tw_adventure_find_view (self->adventure, self->at, self->facing);
  else if (move.verb == TW_PLAY_SEARCH)
    note_secret (self);
  self->stride.bumped = move.verb == TW_PLAY_STEP && !self->arrived;
  self->steps += self->arrived && move.verb != TW_PLAY_IN;
}

static void
choose (TwWalk *self, TwPlayMove move)
{
  make_move (self, move);
  if (move.verb == TW_PLAY_FACE || move.verb == TW_PLAY_SEARCH || move.verb == TW_PLAY_USE)
    end_attempt (self, self->offers->len, _ ("Nothing happens."));
  else
    tw_walk_end_command (self);
}

void
tw_walk_choose (TwWalk *self, TwPlayMove move)
{
  if (self->fights->len > 0)
    return;
  tw_walk_begin_command (self);
  choose (self, move);
}

void
tw_walk_accept (TwWalk *self, guint offer)
{
  if (offer < self->offers->len && !g_array_index (self->offers, TwOffer, offer).lacking)
    tw_walk_choose (self, g_array_index (self->offers, TwOffer, offer).move);
}

void
tw_walk_turn_exactly (TwWalk *self, TwSide facing)
{
  tw_walk_begin_command (self);
  self->facing = facing;
  tw_walk_read_game (self);
}

void
tw_walk_move_exactly (TwWalk *self, TwPlayMove move)
{
  tw_walk_begin_command (self);
  make_move (self, move);
  tw_walk_remember (self);
  tw_walk_read_game (self);
}

void
tw_walk_answer (TwWalk *self, const char *typed)
{
  if (tw_walk_is_held (self) || !tw_walk_has_riddle (self))
    return;
  tw_walk_begin_command (self);
  for (TwMatch match = 0; match < TW_N_MATCHES; match++) {
    for (TwPlayMove move = { .verb = TW_PLAY_ANSWER }; move.which < self->question->choices->len; move.which++) {
      const TwRule *choice = self->question->choices->pdata[move.which];

      if (tw_walk_is_answer (typed, choice->text ? choice->text : "", match) &&
          tw_play_can (&self->game->play, &move)) {
        choose (self, move);
        return;
      }
    }
  }
  self->asked = TRUE;
  if (!tw_walk_is_answer (typed, "", TW_MATCH_FOLDED))
    tw_log_add (self->log, TW_NEWS_PLAIN, _ ("You answer “%s”, and nothing happens."), typed);
}
