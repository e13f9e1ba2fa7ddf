#include "edit/walk/walk.h"

#include "analysis/play/wanderers.h"
#include "edit/walk/walk-command.h"
#include "edit/walk/walk-words.h"

#include <glib/gi18n.h>
#include <string.h>

/* For one move, which a loop of teleports can make very long. */
#define LOG_BYTES (16 << 10)
#define MOST_FIGHTS 100
#define MOST_STEPS_BACK 1000

typedef struct {
  TwMoment moment;
  guint8 game[];
} Past;

static void
clear_offer (gpointer offer)
{
  g_free (((TwOffer *) offer)->label);
  g_free (((TwOffer *) offer)->lacking);
}

static void
clear_fight (gpointer fight)
{
  tw_part_unref (((TwFight *) fight)->action);
}

TwWalk *
tw_walk_new (guint64 seed)
{
  TwWalk *self = g_new0 (TwWalk, 1);

  self->log = tw_log_new ();
  self->offers = g_array_new (FALSE, FALSE, sizeof (TwOffer));
  self->fights = g_array_new (FALSE, FALSE, sizeof (TwFight));
  self->memory = tw_walk_memory_new ();
  self->secrets = g_array_new (FALSE, FALSE, sizeof (TwSite));
  self->chests = tw_part_list_new ();
  self->random = tw_random_seeded (seed);
  g_array_set_clear_func (self->offers, clear_offer);
  g_array_set_clear_func (self->fights, clear_fight);
  return self;
}

void
tw_walk_stop (TwWalk *self)
{
  if (self->game)
    tw_walk_memory_note_places (self->memory, self->game, self->secrets);
  g_array_set_size (self->offers, 0);
  g_array_set_size (self->fights, 0);
  g_array_set_size (self->secrets, 0);
  g_queue_clear_full (&self->history, g_free);
  g_clear_pointer (&self->before, tw_game_free);
  g_clear_pointer (&self->game, tw_game_free);
  self->adventure = NULL;
  self->question = NULL;
}

void
tw_walk_free (TwWalk *self)
{
  tw_walk_stop (self);
  g_array_unref (self->log);
  g_array_unref (self->offers);
  g_array_unref (self->fights);
  g_array_unref (self->secrets);
  g_ptr_array_unref (self->chests);
  tw_walk_memory_free (self->memory);
  g_free (self);
}

gboolean
tw_walk_is_held (const TwWalk *self)
{
  return self->state != TW_WALK_INSIDE || self->fights->len > 0;
}

gboolean
tw_walk_is_in_rock (const TwWalk *self)
{
  return tw_adventure_get_landing (self->adventure, self->at) != TW_LANDING_OPEN;
}

static void
add_loot (GPtrArray *loot, GHashTable *by_name, const char *table, char *name, int count)
{
  TwRowUse *use = g_hash_table_lookup (by_name, name);

  if (use)
    use->count += MIN (count, G_MAXINT - use->count);
  else
    g_hash_table_insert (by_name, name, tw_row_uses_add (loot, table, name, count));
}

GPtrArray *
tw_walk_list_loot (const TwWalk *self)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *loot = tw_part_list_new ();

  for (guint i = 0; i < self->chests->len; i++) {
    const TwAction *chest = self->chests->pdata[i];

    for (guint n = 0; n < chest->rows->len; n++) {
      const TwRowUse *use = chest->rows->pdata[n];

      if (tw_pack_find_key (self->game->pack, use->ref.row) < 0)
        add_loot (loot, by_name, use->ref.table, use->ref.row, use->count);
    }
    if (chest->text && *chest->text && tw_pack_find_key (self->game->pack, chest->text) < 0)
      add_loot (loot, by_name, "", chest->text, 1);
  }
  return loot;
}

/* Playing. */

static void
begin_fight (TwWalk *self, const TwAction *action)
{
  TwFight fight = { .encounter = {
                      { TW_PARTY_SIZE, action->amount }, action->choice, (guint32) tw_random_next (&self->random) } };
  int set, map;

  if (self->fights->len == MOST_FIGHTS)
    return;
  fight.action = tw_part_ref (action);
  if (tw_battlemap_ref_resolve (&action->battlemap, self->adventure, &set, &map)) {
    fight.set = tw_adventure_get_set (self->adventure, set);
    fight.map = tw_battlemap_set_get_map (fight.set, map);
  }
  g_array_append_val (self->fights, fight);
}

static const TwRowRef *
draw_monster (TwWalk *self, const GPtrArray *monsters)
{
  TwRowUse *const *use = (TwRowUse *const *) monsters->pdata;

  for (int lot = tw_random_between (&self->random, 1, tw_row_uses_sum (monsters)); lot > (*use)->count; use++)
    lot -= (*use)->count;
  return &(*use)->ref;
}

static void
meet_wanderers (TwWalk *self)
{
  const TwPalette *palette = tw_find_wanderers (self->adventure, self->at);
  g_autoptr (TwAction) combat = NULL;
  const TwRowRef *monster;

  if (!palette || tw_random_between (&self->random, 1, 100) > palette->chance)
    return;
  monster = draw_monster (self, palette->wandering);
  combat = tw_action_new (TW_ACTION_COMBAT);
  combat->amount = tw_row_uses_add (combat->rows, monster->table, monster->row, 1)->count;
  /* Translators: %s is the monster's name. */
  tw_log_add (self->log, TW_NEWS_DANGER, _ ("You meet a wandering monster: %s"), monster->row);
  begin_fight (self, combat);
}

static void
listen_to_game (gpointer user_data, TwPlayNews news, gsize number)
{
  TwWalk *self = user_data;
  const TwAction *action = news == TW_PLAY_ACTED ? tw_pack_get_part (self->game->pack, number)->action : NULL;

  self->arrived |= news == TW_PLAY_ARRIVED;
  self->stride.changed |= news == TW_PLAY_CHANGED || news == TW_PLAY_FOUND;
  self->stride.jumped |= news == TW_PLAY_FORCED;
  if (!action)
    return;
  self->asked |= action->kind == TW_ACTION_ASK;
  if (action->kind == TW_ACTION_COMBAT) {
    begin_fight (self, action);
  } else if (action->kind == TW_ACTION_CHEST) {
    g_ptr_array_add (self->chests, tw_part_ref (action));
  } else if (action->kind == TW_ACTION_SPINNER) {
    /* Its choices are any way, and then one, two and three quarter turns. */
    self->facing =
      (self->facing + (action->choice ? action->choice : tw_random_between (&self->random, 0, 3))) % TW_N_SIDES;
    self->stride.jumped = TRUE;
  }
}

static void
follow_game (TwWalk *self)
{
  TwLocation at = tw_game_get_location (self->game);
  TwPlayStatus status = tw_play_get_status (&self->game->play);

  if (status == TW_PLAY_FINISHED)
    self->state = self->game->pack->has_win ? TW_WALK_WON : TW_WALK_LEFT;
  else if (status == TW_PLAY_LOST)
    self->state = TW_WALK_LOST;
  else
    self->state = at.floor == TW_NO_FLOOR ? TW_WALK_OUTSIDE : TW_WALK_INSIDE;
  if (at.floor != TW_NO_FLOOR)
    self->at = at;
}

void
tw_walk_play (TwWalk *self, TwPlayMove move)
{
  TwLocation from = self->at;

  if (tw_walk_is_in_rock (self) ||
      !tw_game_tell_move (self->game, &move, &(TwAudience){ self->log, LOG_BYTES, listen_to_game, self }))
    return;
  follow_game (self);
  self->stepped |= move.verb == TW_PLAY_STEP && self->arrived &&
                   tw_location_equal (self->at, tw_adventure_step (self->adventure, from, move.which));
}

void
tw_walk_jump (TwWalk *self, TwLocation to)
{
  self->at = to;
  self->arrived = TRUE;
  if (tw_game_tell_jump (self->game, to, &(TwAudience){ self->log, LOG_BYTES, listen_to_game, self }))
    follow_game (self);
}

void
tw_walk_begin_command (TwWalk *self)
{
  self->fresh = self->log->len;
  self->strides++;
  self->stride = (TwStride){ .from = self->at, .faced = self->facing, .way = TW_NO_SIDE };
  self->arrived = self->stepped = self->asked = FALSE;
  self->moment = (TwMoment){ self->state,    self->at,           self->facing,      self->steps,
                             self->log->len, self->secrets->len, self->chests->len, self->random };
  memcpy (self->before->play.game, self->game->play.game, self->game->play.game_size);
}

void
tw_walk_remember (TwWalk *self)
{
  gsize size = self->game->play.game_size;
  Past *past;

  if (tw_location_equal (self->at, self->moment.at) &&
      memcmp (self->before->play.game, self->game->play.game, size) == 0)
    return;
  past = g_malloc (sizeof (Past) + size);
  past->moment = self->moment;
  memcpy (past->game, self->before->play.game, size);
  g_queue_push_head (&self->history, past);
  if (self->history.length > MOST_STEPS_BACK)
    g_free (g_queue_pop_tail (&self->history));
}

void
tw_walk_read_game (TwWalk *self)
{
  tw_walk_memory_note_keys (self->memory, self->game);
  g_array_set_size (self->offers, 0);
  self->question = tw_walk_is_in_rock (self) ? NULL : tw_game_get_question (self->game);
  if (!tw_walk_is_in_rock (self))
    tw_walk_list_offers (self);
}

/* A party that has come to face a side sees it unasked, unless that could change a key or win. */
void
tw_walk_end_command (TwWalk *self)
{
  if ((self->arrived || self->facing != self->stride.faced) && !tw_play_needs_look (&self->game->play, self->facing))
    tw_walk_play (self, (TwPlayMove){ .verb = TW_PLAY_FACE, .which = self->facing });
  if (self->stepped && !tw_walk_is_held (self))
    meet_wanderers (self);
  tw_walk_remember (self);
  tw_walk_read_game (self);
}

/* Starting. */

static void
forget (TwWalk *self)
{
  g_array_set_size (self->log, 0);
  g_ptr_array_set_size (self->chests, 0);
  tw_walk_memory_free (self->memory);
  self->memory = tw_walk_memory_new ();
  self->steps = 0;
  self->epoch++;
}

static void
set_up (TwWalk *self, const TwPack *pack, TwEntrance place, gboolean afresh)
{
  TwGame *game = tw_game_new (pack);

  tw_walk_stop (self);
  if (afresh)
    forget (self);
  self->game = game;
  self->before = tw_game_new (pack);
  self->adventure = pack->adventure;
  self->adventure_id = pack->adventure->part.id;
  self->state = TW_WALK_OUTSIDE;
  self->at = place.at;
  self->facing = place.facing;
  tw_walk_memory_recall (self->memory, game, self->secrets);
  tw_walk_begin_command (self);
}

static void
start (TwWalk *self, const TwPack *pack, TwEntrance place, gboolean afresh)
{
  set_up (self, pack, place, afresh);
  self->state = TW_WALK_INSIDE;
  tw_log_add_place (self->log, self->adventure, place.at);
  tw_walk_jump (self, place.at);
  tw_walk_end_command (self);
  g_queue_clear_full (&self->history, g_free);
}

void
tw_walk_start_outside (TwWalk *self, const TwPack *pack, TwEntrance place)
{
  set_up (self, pack, place, TRUE);
  tw_walk_read_game (self);
}

static const TwEntrance *
find_entrance (const TwAdventure *adventure)
{
  for (int i = 0; i < (int) adventure->entrances->len; i++)
    if (tw_adventure_get_landing (adventure, tw_adventure_get_entrance (adventure, i)->at) == TW_LANDING_OPEN)
      return tw_adventure_get_entrance (adventure, i);
  return NULL;
}

gboolean
tw_walk_start_at_entrance (TwWalk *self, const TwAdventure *adventure)
{
  const TwEntrance *entrance = find_entrance (adventure);
  g_autoptr (TwPack) pack = entrance ? tw_pack_new (adventure) : NULL;

  if (entrance)
    start (self, pack, *entrance, TRUE);
  return entrance != NULL;
}

void
tw_walk_start (TwWalk *self, const TwAdventure *adventure, TwLocation at, TwSide facing)
{
  g_autoptr (TwPack) pack = tw_pack_new (adventure);

  start (self, pack, (TwEntrance){ .at = at, .facing = facing },
         self->state == TW_WALK_WON || self->state == TW_WALK_LEFT || self->adventure_id != adventure->part.id);
}

void
tw_walk_restart (TwWalk *self)
{
  const TwEntrance *entrance = find_entrance (self->adventure);
  TwStride stride = { self->at, self->facing, TW_NO_SIDE, .jumped = TRUE };

  start (self, self->game->pack, entrance ? *entrance : (TwEntrance){ .at = self->at, .facing = self->facing }, TRUE);
  self->stride = stride;
}

/* The designer's own commands. */

void
tw_walk_take_back (TwWalk *self)
{
  g_autofree Past *past = g_queue_pop_head (&self->history);

  if (!past)
    return;
  tw_walk_begin_command (self);
  memcpy (self->game->play.game, past->game, self->game->play.game_size);
  self->stride.changed = TRUE;
  self->stride.jumped = !tw_location_equal (self->at, past->moment.at);
  self->state = past->moment.state;
  self->at = past->moment.at;
  self->facing = past->moment.facing;
  self->steps = past->moment.steps;
  self->random = past->moment.random;
  self->fresh = past->moment.n_lines;
  self->epoch++;
  g_array_set_size (self->log, past->moment.n_lines);
  g_array_set_size (self->secrets, past->moment.n_secrets);
  g_ptr_array_set_size (self->chests, (int) past->moment.n_chests);
  g_array_set_size (self->fights, 0);
  tw_walk_read_game (self);
}

void
tw_walk_say (TwWalk *self, TwNewsKind kind, const char *text)
{
  tw_walk_begin_command (self);
  tw_log_add (self->log, kind, "%s", text);
}

void
tw_walk_end_fight (TwWalk *self)
{
  if (self->fights->len == 0)
    return;
  g_array_remove_index (self->fights, 0);
  tw_log_add (self->log, TW_NEWS_GAIN, "%s", _ ("You win the fight."));
}

void
tw_walk_set_through_walls (TwWalk *self, gboolean through)
{
  self->through_walls = through;
}

void
tw_walk_take_all_keys (TwWalk *self)
{
  guint n_keys = self->game->pack->keys->len;

  if (tw_walk_is_over (self))
    return;
  tw_walk_begin_command (self);
  for (guint i = 0; i < n_keys; i++)
    tw_play_set_key (&self->game->play, i, TW_MAX_COUNT);
  tw_log_add (self->log, TW_NEWS_GAIN, "%s", n_keys ? _ ("You hold every key.") : _ ("This adventure has no keys."));
  self->stride.changed = TRUE;
  tw_walk_end_command (self);
}

void
tw_walk_set_key (TwWalk *self, guint index, guint value)
{
  if (tw_walk_is_over (self) || index >= self->game->pack->keys->len)
    return;
  tw_walk_begin_command (self);
  tw_play_set_key (&self->game->play, index, value);
  self->stride.changed = TRUE;
  tw_walk_end_command (self);
}
